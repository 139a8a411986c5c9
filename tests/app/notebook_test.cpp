#include "core/derivation/formats/notebook.h"

#include <cmath>
#include <regex>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/core/derivation/coupled_models.h"
#include "tests/support/models.h"
#include "tests/support/program.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

/// SymPy derives the equations and SciPy integrates them, so the two runs share only the energies.
void expect_notebook_repeats_run(Document document, double duration) {
    document.view.span = duration;
    const test::ScratchFolder folder;
    const test::Outcome written = test::run_oscilla({"derive", folder.write("m.oscilla", write_document(document)),
                                                     "--format", "notebook", "-o", folder.path("m.ipynb")});
    ASSERT_EQ(written.status, 0) << written.err;
    const test::Outcome run = test::run_command(
        {"/usr/bin/python3", test::source_path("tests/app/run_notebook.py").string(), folder.path("m.ipynb")},
        {.environment = {"MPLCONFIGDIR=" + folder.path("")}});
    ASSERT_EQ(run.status, 0) << run.err;
    const test::Table notebook = test::table_from_csv(run.out);
    const SharedPlant plant = test::plant_from(document);
    const test::Table engine = test::simulate(plant, duration, duration / 10, {}, 1e-11);
    ASSERT_EQ(notebook.rows(), 11);
    const std::vector<Scheme::Rate> states = lagrange_scheme(*plant).rates;
    for (std::size_t slot = 0; slot < states.size(); ++slot) {
        const std::string name = plant->system->state_name(states[slot].slot);
        for (std::size_t k = 0; k < notebook.rows(); ++k) {
            ASSERT_NEAR(notebook["slot" + std::to_string(slot)][k], engine[name][k], 1e-6 * (1 + engine.peak(name)))
                << name << " at " << engine["t"][k];
        }
    }
}

TEST(Notebook, RepeatsTheExamples) {
    for (const std::string name : {"quarter-car", "kapitza", "four-bar", "maxwell", "heat-rod"}) {
        SCOPED_TRACE(name);
        expect_notebook_repeats_run(load_model("example:" + name), 1);
    }
}

TEST(Notebook, RepeatsWheelsPathsRopesAndDrives) {
    for (const std::string name : {"tackle", "odd paths", "swinging Atwood", "crane", "unbalance"}) {
        SCOPED_TRACE(name);
        expect_notebook_repeats_run(test::document_from(test::coupled_models().at(name)), 0.5);
    }
}

TEST(Notebook, RepeatsMotorsStatesAndHeatNetworks) {
    expect_notebook_repeats_run(
        test::document_from(R"J("parameters": {"k": 0.3}, "inputs": {"U": "6*sin(3*t)"}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "arm", "type": "link", "hinge": "o", "length": 0.5, "mass": 1},
        {"id": "disc", "type": "link", "hinge": "arm", "length": 0.1, "mass": 0.5, "com": 0, "inertia": 0.02},
        {"id": "base", "type": "motor", "on": "arm", "voltage": "h", "resistance": 2, "constant": "k"},
        {"id": "dc", "type": "motor", "on": "disc", "voltage": "U", "resistance": 1, "inductance": 0.1, "constant": "k"},
        {"id": "bearing", "type": "torsion_damper", "from": "arm", "to": "disc", "damping": 0.05, "heats": "oil"},
        {"id": "oil", "type": "heat_mass", "capacity": 0.5, "start": 200, "heating": "dc.current^2"},
        {"id": "glow", "type": "conductor", "from": "oil", "to": {"temperature": 20}, "conductance": 0.1, "radiation": 0.01},
        {"id": "h", "type": "state", "start": 1, "rate": "(oil/100-sqrt(h))/k", "unit": "$"}])J"),
        1);
}

TEST(Notebook, RepeatsRandomTrees) {
    for (std::uint32_t seed = 1; seed <= 2; ++seed)
        expect_notebook_repeats_run(test::random_tree(seed, {.bodies = 3, .parameters = true}), 1);
}

TEST(Notebook, RepeatsLawsChainsRodsAndInputsThatSwitch) {
    expect_notebook_repeats_run(test::document_from(R"J(
      "parameters": {"k": "2*n", "n": 1.5},
      "inputs": {"pulse": "1e4*step(t-0.30005)*step(0.3001-t)", "late": "step(t-0.5)*sqrt(t-0.5)", "level": 30},
      "parts": [
        {"id": "road", "type": "anchor", "at": [0, 0], "motion": ["0.1*abs(t-0.4)+0.2*max(t,0.7)^2", 0]},
        {"id": "y", "type": "mass", "at": [1, 0], "mass": "1/2"},
        {"id": "s", "type": "spring", "from": "road", "to": "y", "law": "k*sign(stretch)*abs(stretch)^n+exp(-stretch^2)"},
        {"id": "d", "type": "damper", "from": "road", "to": "y", "law": "rate*abs(rate)+min(rate,0)"},
        {"id": "f", "type": "force", "on": "y", "value": "pulse+late-(-y)^2+2^-y^2+atan2(y,2)/pi--y_dot/(2*n)"},
        {"id": "c", "type": "chain", "count": 8, "mass": "1/i", "stiffness": "i*k", "damping": 0.1, "right": "free",
         "force": "y/i", "start": "i/10"},
        {"id": "r", "type": "rod", "cells": 4, "capacity": "n", "conductance": "k+z", "loss": 0.2, "start": "10*i",
         "left": {"temperature": "level", "conductance": 2}, "right": {"heat_flow": "late"}}])J"),
                                1);
}

TEST(Notebook, RepeatsABalancedBarWithAMassAtItsTip) {
    expect_notebook_repeats_run(
        test::document_from(R"J("balanced": true, "parameters": {"l": 1.2, "m": 2, "c": 900}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "floor", "type": "anchor", "at": [0.4, -0.6]},
        {"id": "bar", "type": "link", "hinge": "wall", "length": "l", "mass": 1, "zero": 0, "start": 0.1},
        {"id": "tip", "type": "mass", "track": "fixed", "on": "bar", "at": ["l", 0], "mass": "m"},
        {"id": "coil", "type": "spring", "from": "floor", "to": {"part": "bar", "at": ["l/3", 0]}, "stiffness": "c"}])J"),
        1);
}

TEST(Notebook, EveryWordOfItsOwnCodeCanBeAParameter) {
    Document document = load_model("example:four-bar");
    std::set<std::string> words{"lambda", "lambda_", "λ", "E", "I", "N", "S", "gamma", "array", "x0", "None"};
    const std::regex word("[A-Za-z][A-Za-z0-9_]*");
    for (const NotebookCell& cell : notebook_cells(test::plant_from(document), 1)) {
        if (cell.is_code)
            words.insert(std::sregex_token_iterator(cell.source.begin(), cell.source.end(), word),
                         std::sregex_token_iterator());
    }
    Record torque{{"on", std::ranges::find(document.parts, "link", &Part::type)->id}};
    for (const std::string& name : words) {
        Document longer = document;
        longer.parameters.push_back({name, 1e-5 * static_cast<double>(document.parameters.size())});
        torque.set("value", name);
        longer.parts.push_back({"by " + name, "torque", torque});
        if (assemble(longer)->problems.empty()) document = std::move(longer);
    }
    EXPECT_GT(document.parameters.size(), 100);
    expect_notebook_repeats_run(document, 0.3);
}

TEST(Notebook, UsersTextStaysText) {
    Document document = load_model("example:two-mass");
    document.title = "$x$ <b> \\(a\\) *\"\"\"*";
    document.notes = "[a](b)\n# `c`";
    document.parts.back().id = "a\nraise SystemExit(3) \\";
    const std::string opening = notebook_cells(test::plant_from(document), 1).front().source;
    for (const char* markup : {"$", "<b>", "\\", "*", "[", "`", "\n#"})
        EXPECT_THAT(opening, testing::Not(testing::HasSubstr(markup)));
    expect_notebook_repeats_run(document, 0.5);
}

TEST(Notebook, WhatItCannotRepeatIsRefused) {
    const auto refusal = [](const Document& document) {
        return test::refusal_of([&] { notebook_cells(test::plant_from(document), 1); });
    };
    EXPECT_THAT(refusal(load_model("example:stick-slip")), testing::HasSubstr("friction and stops"));
    EXPECT_THAT(refusal(load_model("example:balanced-cart-pole")), testing::HasSubstr("no controllers"));
    Document rod = load_model("example:heat-rod");
    set_value(rod, "N", 301);
    EXPECT_THAT(refusal(rod), testing::HasSubstr("the limit for a notebook is 300"));
    EXPECT_THAT(refusal(test::document_from(R"J("parts": [
        {"id": "hook", "type": "anchor", "at": [0, 0], "motion": ["abs(t-1)", 0]},
        {"id": "arm", "type": "link", "hinge": "hook", "length": 1, "mass": 1}])J")),
                testing::HasSubstr("part 'hook': its velocity can jump"));
    Document kerb = load_model("example:quarter-car");
    kerb.parts.front().fields.set("motion", List{0, "0.1*step(t-0.5)"});
    kerb.parts.back().fields.set("from", "road");
    EXPECT_THAT(refusal(kerb), testing::HasSubstr("it jumps by 0.1 m"));
}

}  // namespace

}  // namespace oscilla
