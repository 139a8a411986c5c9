#include <cmath>
#include <map>
#include <numbers>

#include <gmock/gmock.h>

#include "core/analysis/checks/plausibility.h"
#include "core/analysis/poles/modes.h"
#include "core/analysis/poles/poles.h"
#include "core/analysis/responses/transfer.h"
#include "core/base/text.h"
#include "core/derivation/derivation.h"
#include "core/identification/estimate.h"
#include "core/identification/experiment.h"
#include "core/model/examples.h"
#include "core/model/lesson.h"
#include "tests/app/claims.h"
#include "tests/support/program.h"

/// What the lessons tell their students, each claim at the step that makes it.
namespace oscilla::test {
namespace {

using std::numbers::pi;
using testing::HasSubstr;

double slowest_time_constant(const SharedPlant& plant) { return 1 / find_modes(linearise(plant)).decays.at(0).value; }

/// When the lower angle is first a radian off, with both angles `offset` off at the start.
double forecast_horizon(const SharedPlant& plant, double offset) {
    Document other = *plant->document;
    other.part("arm1")->fields.set("start", plant->start[0] + offset);
    other.part("arm2")->fields.set("start", plant->start[1] + offset);
    const Table run = simulate(plant, 12, 0.02, {"gamma"}, 1e-11);
    const Table twin = simulate(plant_from(other), 12, 0.02, {"gamma"}, 1e-11);
    std::size_t k = 0;
    while (k + 1 < run.rows() && std::abs(run["gamma"][k] - twin["gamma"][k]) < 1) ++k;
    return run["t"][k];
}

constexpr double copper_diffusivity = 400 / (8960 * 385.0);

}  // namespace

TEST(Lessons, EveryStepRunsAndPointsAtWhatExists) {
    const std::map<std::string, Derivation::Method> routes{{"lagrange", Derivation::Method::lagrange},
                                                           {"newton-euler", Derivation::Method::newton_euler},
                                                           {"algorithmic", Derivation::Method::algorithmic}};
    for (const std::string name :
         {"two-mass", "double-pendulum", "cantilever", "heat-rod", "rolling", "forced", "impact", "motor"}) {
        const Outcome listed = run_oscilla({"steps", "example:lesson-" + name});
        EXPECT_EQ(listed.status, 0) << listed.err;
        const Document model = load_model("example:lesson-" + name);
        EXPECT_EQ(std::ranges::count(listed.out, '\n'), std::ssize(model.lesson.steps));
        for (int k = 0; k < std::ssize(model.lesson.steps); ++k) {
            SCOPED_TRACE(name + ' ' + std::to_string(k + 1));
            const SharedPlant plant = plant_from(at_step(model, k));
            for (const Plot& plot : plant->document->plots.value_or(std::vector<Plot>())) {
                for (const std::string& curve : plot.curves) EXPECT_TRUE(plant->system->names.find(curve)) << curve;
            }
            const std::vector<std::string> path = split(plant->document->view.panel, '/');
            if (name != "rolling" && name != "impact") {                             // where nothing can rest
                EXPECT_EQ(refusal_of([&] { linearise(plant, plant->start); }), "");  // as the Analysis panel asks
            }
            if (path.size() < 3) continue;
            const Derivation derivation = derive(*plant);
            const auto route = std::ranges::find(derivation.routes, routes.at(path[1]), &Derivation::Route::method);
            ASSERT_NE(route, derivation.routes.end());
            const auto& lines = route->steps.at(std::stoul(path[2]) - 1).lines;
            EXPECT_GE(std::ranges::count(lines, Derivation::Line::Kind::equation, &Derivation::Line::kind) +
                          std::ranges::count(lines, Derivation::Line::Kind::instant, &Derivation::Line::kind),
                      path.size() > 3 ? std::stoi(path[3]) : 0);
        }
    }
}

TEST(Lessons, CommandsTakeTheModelAsAStepSetsIt) {
    const std::vector<std::string> call{"simulate", "example:lesson-two-mass", "--duration", "2", "--interval", "0.1"};
    const auto with = [&](const std::vector<std::string>& more) {
        std::vector<std::string> arguments = call;
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run_oscilla(arguments);
    };
    const Table run = table_from_csv(with({"--step", "6", "--set", "c2=24"}).out);
    EXPECT_LT(run.distance("q2", [](double t) { return 0.2 * std::cos(8 * t); }), 1e-6);
    for (const char* wrong : {"0", "13"}) {
        EXPECT_EQ(with({"--step", wrong}).status, 1);
        EXPECT_THAT(with({"--step", wrong}).err, HasSubstr("the lesson ends with step 12"));
    }
    const ScratchFolder folder;
    const std::string file = folder.write("mine.oscilla", run_oscilla({"examples", "lesson-two-mass"}).out);
    EXPECT_THAT(run_oscilla({"identify", file, "--step", "12", "--save", file}).err, HasSubstr("would overwrite"));
    EXPECT_THAT(run_oscilla({"analyze", "example:two-mass", "--step", "1"}).err, HasSubstr("has no lesson"));
    EXPECT_THAT(run_oscilla({"steps", "example:lesson-two-mass", "--texts"}).out, HasSubstr("7\tBeats\n\tWe weaken"));
}

TEST(Lessons, StepsCommandTellsWhatIsWrongAndWhere) {
    const ScratchFolder folder;
    const Outcome outcome =
        run_oscilla({"steps", folder.write("faulty.oscilla", R"({"oscilla": 1, "parameters": {"m": 1},
        "parts": [{"id": "a", "type": "mass", "at": [0, 0], "mass": "m"}],
        "lesson": [{"set": {"n": 1}}, {"answer": "$\\farc$"}, {"set": {"m": -1}}]})")});
    EXPECT_EQ(outcome.status, 1);
    for (const char* words :
         {"lesson.1.set.n", "lesson.2.answer", "'lesson.3': the model cannot run", "greater than 0"})
        EXPECT_THAT(outcome.err, HasSubstr(words));
}

TEST(TwoMassLesson, EnergyForcesAndModes) {
    EXPECT_LT(simulate(claiming("two-mass", 2, "1.17 J"), 4, 0.1, {"energy.total"})
                  .distance("energy.total", [](double) { return 1.17; }),
              1e-6);
    EXPECT_NEAR(value_at(claiming("two-mass", 3, "3 m/s²"), "q2_ddot", 0), 3, 1e-12);
    EXPECT_NEAR(value_at(claiming("two-mass", 3, "−7.8 m/s²"), "q1_ddot", 0), -7.8, 1e-12);
    for (const double coupling : {10, 50}) {
        EXPECT_LT(simulate(claiming("two-mass", 5, "4 rad/s", {{"c2", coupling}}), 6, 0.1)
                      .distance("q2", [](double t) { return 0.2 * std::cos(4 * t); }),
                  1e-6);
    }
    EXPECT_LT(simulate(claiming("two-mass", 6, "6 rad/s"), 6, 0.1)
                  .distance("q2", [](double t) { return 0.2 * std::cos(6 * t); }),
              1e-6);
    // The envelope of q₂ is sin(t/4), which is 1 at 2π s.
    EXPECT_LT(simulate(claiming("two-mass", 7, "6.3 s"), 13, 0.1)
                  .distance("q2", [](double t) { return 0.3 * std::sin(t / 4) * std::sin(4.25 * t); }),
              1e-6);
}

TEST(TwoMassLesson, PolesAbsorberAndFit) {
    for (const double middle : {0.0, 0.5}) {
        const Poles poles = find_poles(linearise(claiming("two-mass", 9, "0.2 s⁻¹", {{"d2", middle}})));
        EXPECT_NEAR(poles.values.at(0).real(), -0.2, 1e-9);
        EXPECT_NEAR(poles.values.at(3).real(), -0.2 - middle, 1e-9);
    }
    const Table shaken = simulate(claiming("two-mass", 10, "swings by 0.2 m"), 20, 0.01);
    EXPECT_LT(reach_between(shaken, "q1", 18, 20), 1e-3);
    EXPECT_NEAR(reach_between(shaken, "q2", 18, 20), 0.2, 1e-3);

    Document document = *claiming("two-mass", 12, "within 1 %")->document;
    attach_measurements(document);
    const Estimate estimate = identify(plant_from(document), FitMethod::simulation);
    const std::vector<double> truth{1, 2, 40, 15, 25, 0.3, 0.1, 0.2};
    for (std::size_t k = 0; k < truth.size(); ++k) {
        const Estimate::Quantity& found = estimate.parameters.at(k);
        EXPECT_NEAR(found.value / truth[k], 1, k < 5 ? 0.01 : 0.1) << found.name;
        EXPECT_EQ(found.error.value_or(0) / truth[k] > 0.005, k >= 5) << found.name;
    }
}

TEST(PendulumLesson, HingeForcesAndSmallSwings) {
    const SharedPlant level = claiming("double-pendulum", 6, "2.8 N");
    EXPECT_NEAR(value_at(level, "H1_y", 0), 2 * 9.81 / 7, 1e-9);
    EXPECT_NEAR(reach_between(simulate(level, 2.1, 0.002, {"arm1.force_y"}), "arm1.force_y", 1.9, 2.1) / (2 * 9.81), 6,
                0.15);

    const Modes modes =
        find_modes(linearise(claiming("double-pendulum", 8, "at 0.43 Hz, or against each other at 1.14 Hz")));
    const double slow = 3 * (1 - 2 / std::sqrt(7)) * 9.81;
    EXPECT_NEAR(modes.vibrations.at(0).value, slow, 1e-9);
    EXPECT_NEAR(modes.vibrations.at(1).value, 3 * (1 + 2 / std::sqrt(7)) * 9.81, 1e-9);
    EXPECT_NEAR(modes.vibrations[0].frequency().value_or(0), 0.43, 0.005);
    EXPECT_NEAR(modes.vibrations[1].frequency().value_or(0), 1.14, 0.005);
    EXPECT_NEAR(modes.vibrations[0].shape[0], 0.7, 0.002);

    const Table wide = simulate(claiming("double-pendulum", 9, "about 3 % longer"), 50, 0.01);
    std::vector<double> crossings;
    for (std::size_t k = 1; k < wide.rows(); ++k) {
        if (wide["phi"][k - 1] > 0 && wide["phi"][k] <= 0) crossings.push_back(wide["t"][k]);
    }
    EXPECT_NEAR(crossings.at(19) / 19.25 / (2 * pi / std::sqrt(slow)), 1.03, 0.005);
}

TEST(PendulumLesson, ForecastGrowsWithTheLogarithmAndEnergyStays) {
    EXPECT_LT(forecast_horizon(claiming("double-pendulum", 10, "a few seconds"), 0.004), 5);
    EXPECT_NEAR(forecast_horizon(claiming("double-pendulum", 11, "about 4 s"), 1e-3), 4, 0.5);
    EXPECT_NEAR(forecast_horizon(claiming("double-pendulum", 11, "About 9 s"), 1e-6), 9, 0.5);
    const double height = 1.5 * 0.5 + 0.5 * std::sqrt(0.75);  // of both centres together
    EXPECT_LT(simulate(claiming("double-pendulum", 12, "constant"), 60, 0.5, {"energy.total"})
                  .distance("energy.total", [height](double) { return 9.81 * height; }),
              1e-4);
}

TEST(CantileverLesson, MatricesAndStaticDeflections) {
    EXPECT_NEAR(value_at(claiming("cantilever", 2, "1.83 m"), "q3", 60), 11.0 / 6, 1e-6);
    EXPECT_NEAR(value_at(claiming("cantilever", 2, "1 m and 1.5 m"), "q1", 60), 1, 1e-6);
    const LinearModel model = linearise(claiming("cantilever", 6, "-9 q_1 + 6 q_2 - 9 \\dot q_1 + 6 \\dot q_2"));
    const LinearModel stiffer = linearise(claiming("cantilever", 6, "four entries", {{"c3", 5}}));
    const std::vector<double> fourth_row{-9, 6, 0, -9, 6, 0};
    int changed = 0;
    for (int row = 0; row < 6; ++row) {
        EXPECT_NEAR(model.a.at(3, row), fourth_row[row], 1e-12);
        EXPECT_NEAR(model.b.at(row, 2), row == 5 ? 3 : 0, 1e-12);
        EXPECT_EQ(model.c.at(0, row), row == 1 ? 1 : 0);
        for (int column = 0; column < 6; ++column)
            changed += model.a.at(row, column) != stiffer.a.at(row, column) ? 1 : 0;
    }
    EXPECT_EQ(changed, 4);
    const SharedPlant pushed = claiming("cantilever", 7, "Only the tip, with 3 m/s²");
    EXPECT_NEAR(value_at(pushed, "q3_ddot", 0), 3, 1e-12);
    EXPECT_EQ(value_at(pushed, "q2_ddot", 0), 0);
    EXPECT_NEAR(value_at(claiming("cantilever", 9, "The same"), "y", 60), 1.5, 1e-6);
    EXPECT_NEAR(value_at(claiming("cantilever", 9, "1, 1.5 and 1.5", {{"F1", 1}, {"F2", 0}}), "y", 60), 1, 1e-6);
}

TEST(CantileverLesson, SensorInANodeIsBlind) {
    // det(K − ω²M) = 0 has the root ω² = 9 and those of ω⁴ − 24ω² + 18.
    const Modes modes = find_modes(linearise(claiming("cantilever", 10, "0.14, 0.48 and 0.77 Hz")));
    const std::vector<std::pair<double, double>> roots{
        {12 - std::sqrt(126), 0.14}, {9, 0.48}, {12 + std::sqrt(126), 0.77}};
    for (std::size_t k = 0; k < roots.size(); ++k) {
        EXPECT_NEAR(modes.vibrations.at(k).value, roots[k].first, 1e-9);
        EXPECT_NEAR(std::sqrt(roots[k].first) / (2 * pi), roots[k].second, 0.005);
    }
    const SharedPlant blind = claiming("cantilever", 11, "four of the six");
    const Table run = simulate(blind, 10, 0.05);
    EXPECT_LT(run.peak("q2"), 1e-7);
    EXPECT_GT(reach_between(run, "q1", 7, 10), 0.3);
    EXPECT_EQ(observable_states(linearise(blind)), 4);
    EXPECT_EQ(observable_states(linearise(claiming("cantilever", 12, "all six"), {}, {"q3"})), 6);
}

TEST(RodLesson, OneCellTheEndsAndTheSteadyState) {
    const double capacity = 8960 * 385 * 1e-4 * 0.5;
    EXPECT_NEAR(capacity, 172, 0.5);
    EXPECT_LT(simulate(claiming("heat-rod", 2, "539 s"), 2500, 100)
                  .distance("T1", [](double t) { return 60 - 40 * std::exp(-t / 539); }),
              1e-4);
    const LinearModel five = linearise(claiming("heat-rod", 4, "0.8 W/K"));
    EXPECT_NEAR(five.a.at(1, 2) * capacity / 5, 0.4, 1e-12);
    EXPECT_NEAR(five.b.at(0, 0) * capacity / 5, 0.8, 1e-12);
    for (const int cells : {1, 3, 20}) {
        const SharedPlant plant = claiming("heat-rod", 7, "6.4 W", {{"N", cells}});
        EXPECT_NEAR(value_at(plant, "TM", 2e4), 60, 1e-5);
        EXPECT_NEAR((100 - value_at(plant, "T1", 2e4)) * 0.16 * cells, 6.4, 1e-4);
    }
    EXPECT_NEAR(20 + 40 / std::cosh(std::sqrt(10.0) / 4), 50.1, 0.05);
    EXPECT_NEAR(value_at(claiming("heat-rod", 10, "50.1 °C"), "TM", 1500), 50.1, 0.05);
}

TEST(RodLesson, TimeConstantsConvergeAtSecondOrder) {
    const double exact = 0.25 / (pi * pi * copper_diffusivity);
    EXPECT_NEAR(copper_diffusivity, 116e-6, 0.5e-6);
    EXPECT_NEAR(exact, 218.4, 0.05);
    for (const auto& [cells, percent] : {std::pair{5, 3.4}, {10, 0.8}, {20, 0.2}}) {
        const SharedPlant plant = claiming("heat-rod", 8, "3.4 % too slow, ten 0.8 % and twenty 0.2 %", {{"N", cells}});
        EXPECT_NEAR(100 * (slowest_time_constant(plant) / exact - 1), percent, 0.05);
    }
    EXPECT_NEAR(4 * exact, 874, 0.5);
    EXPECT_NEAR(slowest_time_constant(claiming("heat-rod", 9, "874 s")) / 874, 1, 0.003);
    // Euler's method is stable while the step is below twice the shortest time constant.
    EXPECT_NEAR(2 / find_modes(linearise(claiming("heat-rod", 11, "2.7 s", {{"N", 20}}))).decays.back().value, 2.7,
                0.01);
    EXPECT_NEAR(2 / find_modes(linearise(claiming("heat-rod", 11, "27 ms"), {}, {"TM"})).decays.back().value, 0.027,
                1e-4);
    for (const int cells : {20, 3}) {
        for (const Check& check : check_plausibility(claiming("heat-rod", 12, "cell size", {{"N", cells}}), 1200))
            EXPECT_EQ(check.verdict == Verdict::failed, cells == 3 && check.kind == CheckKind::cells);
    }
}

}  // namespace oscilla::test
