#include <cmath>

#include <gmock/gmock.h>

#include "core/derivation/scheme.h"
#include "tests/core/derivation/coupled_models.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla {
namespace {

/// Every kind of part and function, under names that are keywords, macros or Greek, and a title full of markup.
constexpr const char* awkward_model = R"J({"oscilla": 1,
  "title": "50% */ \"\"\" $x_1^2$ \\input{none} & # <Größe> 摆\n%{ \\",
  "parameters": {"lambda": 2, "end": 0.7, "double": 3, "μ": 0.1, "mu": 0.4, "p": 1.5, "np": 0.2, "NAN": 0.3, "step": 2,
                 "long_name": 0.25, "w1": 1.1, "unused": 1},
  "inputs": {"u": "sin(step*t+1)+step(t+1)", "if": 3},
  "parts": [
    {"id": "a_%", "type": "anchor", "at": [0, 1]},
    {"id": "cart#1", "type": "mass", "at": [1, 0], "mass": "lambda", "coordinate": "x", "start": 0.2, "start_rate": -0.4},
    {"id": "φ", "type": "link", "hinge": "cart#1", "length": "end", "mass": "p", "start": 0.9, "start_rate": 1.2},
    {"id": "for", "type": "link", "hinge": "φ", "length": "w1", "mass": "1/3", "com": "w1", "inertia": 0, "start": -0.5},
    {"id": "s", "type": "spring", "from": "a_%", "to": "for", "stiffness": "double", "rest_length": "long_name"},
    {"id": "k", "type": "damper", "from": "a_%", "to": "for", "damping": "μ"},
    {"id": "f", "type": "force", "on": "cart#1",
     "value": "u-mu*sign(x_dot)-abs(x)^1.5+max(x,np)*min(φ,NAN)-(-x)^2+2^-x^2+atan2(x,2)*asin(x)/pi--x"},
    {"id": "c", "type": "chain", "count": 2, "mass": "1/2", "stiffness": "i*mu", "start": "i/10"},
    {"id": "r", "type": "rod", "cells": 7, "capacity": "p", "conductance": "lambda", "loss": "np", "start": "10*i",
     "left": {"temperature": "if"}, "right": {"heat_flow": "u"}}]})J";

/// `printed` is what an exported program prints: each state, its start and its rate.
void expect_the_engines_rates(const test::Outcome& printed, const std::string& model = awkward_model) {
    ASSERT_EQ(printed.status, 0) << printed.err;
    const SharedPlant plant = test::plant_from(model);
    State rates(plant->start.size());
    Dynamics<double>(plant).evaluate(0, plant->start.data(), rates.data());
    const test::Table table = test::table_from_csv(printed.out);
    const std::vector<Scheme::Rate> states = lagrange_scheme(*plant).rates;
    ASSERT_EQ(table.rows(), states.size()) << printed.out;
    for (std::size_t k = 0; k < table.rows(); ++k) {
        const int slot = states[k].slot;
        EXPECT_EQ(table["start"][k], plant->start[slot]);
        EXPECT_NEAR(table["rate"][k], rates[slot], 1e-11 * (1 + std::abs(rates[slot]))) << k;
    }
}

/// Returns the path of the file.
std::string derived_file(const test::ScratchFolder& folder, const std::string& format, const std::string& name,
                         const std::string& model = {}) {
    const test::Outcome outcome =
        test::run_oscilla({"derive", model.empty() ? folder.write("m.oscilla", awkward_model) : model, "--format",
                           format, "-o", folder.path(name)});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return folder.path(name);
}

TEST(DeriveCommand, ThePythonRunsAndGivesTheEnginesRates) {
    const test::ScratchFolder folder;
    expect_the_engines_rates(
        test::run_command({"/usr/bin/python3", "-W", "error", derived_file(folder, "python", "model.py")}));
}

TEST(DeriveCommand, TheOctaveRunsAndGivesTheEnginesRates) {
    const test::ScratchFolder folder;
    derived_file(folder, "octave", "my_model.m");
    const test::Outcome outcome =
        test::run_command({"octave-cli", "--norc", "--no-history", "--path", folder.path(""), "--eval", "my_model"});
    expect_the_engines_rates(outcome);
    EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("warning")));
}

TEST(DeriveCommand, AFileNameThatCannotBeCalledIsToldWithOneThatCan) {
    const test::ScratchFolder folder;
    const auto told = [&](const char* command, const char* format, const std::string& name) {
        return test::run_oscilla({command, "example:two-mass", "--format", format, "-o", folder.path(name)}).err;
    };
    for (const auto& [given, usable] : {std::pair<std::string, std::string>{"two-mass", "two_mass"},
                                        {"2 masses", "n2_masses"},
                                        {"end", "end_"},
                                        {"rhs", "rhs_"}}) {
        EXPECT_THAT(told("derive", "octave", given + ".m"), testing::HasSubstr("Rename it to '" + usable + ".m'"));
        std::filesystem::rename(folder.path(given + ".m"), folder.path(usable + ".m"));
    }
    EXPECT_EQ(told("derive", "octave", "mass.m"), "");
    const test::Outcome called = test::run_command({"octave-cli", "--norc", "--no-history", "--path", folder.path(""),
                                                    "--eval", "two_mass; n2_masses; end_; rhs_; mass"});
    EXPECT_EQ(called.status, 0) << called.err;
    EXPECT_THAT(called.err, testing::Not(testing::HasSubstr("warning")));
    EXPECT_THAT(told("analyze", "matlab", "a-b.m"), testing::HasSubstr("'a_b.m'"));
    EXPECT_THAT(told("analyze", "numpy", "numpy.py"), testing::HasSubstr("'numpy_.py'"));
    EXPECT_THAT(told("derive", "python", "two-mass.py"), testing::HasSubstr("'two_mass.py'"));
    EXPECT_EQ(told("derive", "python", "dynamics.py"), "");
}

TEST(DeriveCommand, TheCCompilesWithoutWarningsAndGivesTheEnginesRates) {
    const test::ScratchFolder folder;
    const test::Outcome compiled =
        test::run_command({"gcc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                           derived_file(folder, "c", "model.c"), "-lm", "-o", folder.path("model")});
    ASSERT_EQ(compiled.status, 0) << compiled.err;
    expect_the_engines_rates(test::run_command({folder.path("model")}));
}

TEST(DeriveCommand, TheCodeOfCoupledModelsHasOnlyTheirIndependentStates) {
    for (const char* name : {"swinging Atwood", "loaded bodies"}) {
        const test::ScratchFolder folder;
        const std::string model = "{\"oscilla\": 1, " + test::coupled_models().at(name) + "}";
        const std::string file = folder.write("m.oscilla", model);
        const test::Outcome compiled =
            test::run_command({"gcc", "-std=c99", "-Wall", "-Wextra", "-Werror",
                               derived_file(folder, "c", "model.c", file), "-lm", "-o", folder.path("model")});
        ASSERT_EQ(compiled.status, 0) << compiled.err;
        expect_the_engines_rates(test::run_command({folder.path("model")}), model);
        expect_the_engines_rates(
            test::run_command({"/usr/bin/python3", derived_file(folder, "python", "model.py", file)}), model);
        derived_file(folder, "octave", "model.m", file);
        expect_the_engines_rates(
            test::run_command({"octave-cli", "--norc", "--no-history", "--path", folder.path(""), "--eval", "model"}),
            model);
    }
}

TEST(DeriveCommand, TheLatexCompilesAndStaysWithinItsMargins) {
    for (const char* model : {"", "example:double-pendulum", "example:cantilever"}) {
        const test::ScratchFolder folder;
        const test::Outcome outcome = test::run_command({"pdflatex", "-interaction=nonstopmode", "-halt-on-error",
                                                         "-no-shell-escape", "-output-directory", folder.path(""),
                                                         derived_file(folder, "latex", "model.tex", model)});
        ASSERT_EQ(outcome.status, 0) << outcome.out;
        EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("Overfull \\hbox")));
        EXPECT_THAT(folder.read("model.pdf"), testing::StartsWith("%PDF"));
    }
}

TEST(DeriveCommand, BothFormulationsRunAsTheEngineDoes) {
    const std::vector<std::string> call{
        "simulate", "example:double-pendulum", "--duration", "2", "--interval", "0.5", "--tolerance", "1e-11"};
    const test::Table engine = test::table_from_csv(test::run_oscilla(call).out);
    for (const char* formulation : {"lagrange", "newton-euler"}) {
        std::vector<std::string> arguments = call;
        arguments.insert(arguments.end(), {"--formulation", formulation});
        const test::Table derived = test::table_from_csv(test::run_oscilla(arguments).out);
        ASSERT_EQ(derived.rows(), 5);
        for (std::size_t k = 0; k < derived.rows(); ++k) EXPECT_NEAR(derived["gamma"][k], engine["gamma"][k], 1e-8);
    }
}

TEST(DeriveCommand, AnUnknownFormatIsAWrongCallAndTooLargeAModelIsRefused) {
    EXPECT_EQ(test::run_oscilla({"derive", "example:two-mass", "--format", "fortran"}).status, 2);
    const test::Outcome outcome =
        test::run_oscilla({"derive", "example:heat-rod", "--set", "N=100000", "--format", "c"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("the limit for writing out every equation is 1000"));
    EXPECT_EQ(outcome.out, "");
}

}  // namespace
}  // namespace oscilla
