#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

/// One rod with the given fields, and the probe `p` at `z`.
SharedPlant probed_rod(const std::string& fields, const std::string& z = "0") {
    return plant_from(R"("parts": [{"id": "p", "type": "probe", "on": "rod", "at": )" + z +
                      R"(}, {"id": "rod", "type": "rod", )" + fields + "}]");
}

double settled(const SharedPlant& plant) { return simulate(plant, 1e7, 1e7, {"p"})["p"][1]; }

}  // namespace

TEST(Rods, InsulatedCellCoolsByNewtonsLaw) {
    const Table run = simulate(probed_rod(R"("cells": 1, "capacity": 10, "conductance": 1, "loss": 2, "start": 90,
        "left": {"heat_flow": 0}, "right": {"heat_flow": 0})"),
                               20, 1, {"p"});
    EXPECT_LT(run.distance("p", [](double t) { return 20 + 70 * std::exp(-t / 5); }), 1e-6);
}

TEST(Rods, AllHeatThatGoesInIsStored) {
    const Table run = simulate(probed_rod(R"~("cells": 4, "capacity": "i", "conductance": [1, 50, 2, 700, 3],
        "start": 0, "heating": "z*t", "left": {"heat_flow": "cos(t)"}, "right": {"heat_flow": -2})~"),
                               10, 1);
    for (std::size_t k = 0; k < run.rows(); ++k) {
        const double t = run["t"][k];
        EXPECT_NEAR(run["T1"][k] + 2 * run["T2"][k] + 3 * run["T3"][k] + 4 * run["T4"][k], std::sin(t) - 2 * t + t * t,
                    1e-6);
    }
}

TEST(Rods, LayeredWallWithConvectionSettlesByItsResistancesInSeries) {
    const std::string wall = R"~("cells": 10, "area": 2, "conductivity": "1 + 3*step(z - 0.5)", "density": 10,
        "specific_heat": 10, "left": {"temperature": 100}, "right": {"temperature": 0, "conductance": 16})~";
    const double flow = 100 / (0.5 / 2 + 0.5 / 8 + 1.0 / 16);
    EXPECT_NEAR(settled(probed_rod(wall, "0")), 100, 1e-6);
    EXPECT_NEAR(settled(probed_rod(wall, "0.32")), 100 - flow * 0.32 / 2, 1e-6);
    EXPECT_NEAR(settled(probed_rod(wall, "0.98")), flow * (1.0 / 16 + 0.02 / 8), 1e-6);
    EXPECT_NEAR(settled(probed_rod(wall, "1")), flow / 16, 1e-6);
}

TEST(Rods, HeatedFaceIsHotterThanItsCell) {
    EXPECT_NEAR(settled(probed_rod(R"("cells": 3, "length": 2, "area": 1, "conductivity": 4, "density": 1,
        "specific_heat": 1, "left": {"heat_flow": 10}, "right": {"temperature": 0})")),
                10.0 * 2 / 4, 1e-6);
}

TEST(Rods, FinConvergesToTheHyperbolicCosineWithSecondOrder) {
    const auto error = [](const std::string& cells) {
        const double m = std::sqrt(25 * 0.04 / (200 * 1e-4));
        const SharedPlant fin = probed_rod(R"("length": 0.2, "area": 1e-4, "conductivity": 200, "density": 2700,
            "specific_heat": 900, "perimeter": 0.04, "transfer": 25, "left": {"temperature": 120},
            "right": {"heat_flow": 0}, "cells": )" +
                                               cells,
                                           "0.2");
        return settled(fin) - (20 + 100 / std::cosh(m * 0.2));
    };
    EXPECT_LT(std::abs(error("40")), 0.01);
    EXPECT_NEAR(error("20") / error("40"), 4, 0.05);
}

TEST(Rods, SineProfileDecaysAtTheRateOfTheHeatEquation) {
    const Table run = simulate(probed_rod(R"~("cells": 1001, "area": 1, "conductivity": 3, "density": 2,
        "specific_heat": 5, "start": "sin(pi*z)", "left": {"temperature": 0}, "right": {"temperature": 0})~",
                                          "0.5"),
                               1, 0.1, {"p"});
    EXPECT_LT(run.distance("p", [](double t) { return std::exp(-0.3 * std::pow(std::numbers::pi, 2) * t); }), 1e-6);
}

/// NAFEMS benchmark T3: 36.6 °C at 0.08 m after 32 s.
TEST(Rods, SteelBarWithASineAtOneEndMeetsThePublishedBenchmark) {
    const Table run = simulate(probed_rod(R"~("cells": 200, "length": 0.1, "area": 1, "conductivity": 35,
        "density": 7200, "specific_heat": 440.5, "start": 0, "left": {"temperature": 0},
        "right": {"temperature": "100*sin(pi*t/40)"})~",
                                          "0.08"),
                               32, 32, {"p"});
    EXPECT_NEAR(run["p"][1], 36.6, 0.02);
}

}  // namespace oscilla::test
