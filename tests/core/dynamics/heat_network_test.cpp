#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

std::string with_rod(int cells, const std::string& parts) {
    return R"("parts": [{"id": "bar", "type": "rod", "length": 0.1, "area": 1e-4, "conductivity": 400, "density": 9000,
        "specific_heat": 400, "left": {"heat_flow": 0}, "right": {"heat_flow": 0}, "cells": )" +
           std::to_string(cells) + "}, " + parts + "]";
}

/// The rod holds 36 J/K. The fine one is stiff, and is solved in a band with the disc beside its cell.
TEST(HeatNetwork, ABrakeWarmsARodByTheEnergyThatTheDiscLoses) {
    for (const int cells : {5, 400}) {
        const Table run = simulate(plant_from(with_rod(cells, R"({"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0.5, "start_rate": 60},
            {"id": "brake", "type": "friction", "on": "phi", "force": 10, "heats": {"part": "bar", "at": 0.03}})")),
                                   200, 2, {"energy.kinetic", "energy.heat", "T1"});
        for (std::size_t k = 0; k < run.rows(); ++k)
            ASSERT_NEAR(run["energy.kinetic"][k] + run["energy.heat"][k], 900, 1e-5);
        EXPECT_NEAR(run["T1"].back(), 45, 1e-6);
    }
}

TEST(HeatNetwork, RandomNetworksKeepTheirHeatAndTheirBounds) {
    Dice dice(11);
    for (int trial = 0; trial < 10; ++trial) {
        std::string parts = R"({"id": "n0", "type": "heat_mass", "capacity": 9, "start": 700})";
        for (int k = 1; k < 5; ++k) {
            const auto number = [&](double low, double high) { return std::to_string(dice.between(low, high)); };
            const std::string id = "n" + std::to_string(k);
            parts.append(R"(, {"type": "heat_mass", "id": ")")
                .append(id)
                .append(R"(", "capacity": )")
                .append(number(0.1, 20));
            parts.append(R"(}, {"type": "conductor", "id": "g)").append(id).append(R"(", "to": ")").append(id);
            parts.append(R"(", "conductance": )")
                .append(number(0, 5))
                .append(R"(, "radiation": )")
                .append(number(0, 0.1));
            parts.append(R"(, "from": )")
                .append(k == 4 ? R"({"part": "bar", "at": )" + number(0, 0.1) + "}"
                               : "\"n" + std::to_string(static_cast<int>(dice.between(0, k))) + '"')
                .append("}");
        }
        const Table run = simulate(plant_from(with_rod(6, parts)), 20, 1, {"energy.heat", "n0", "n3"});
        EXPECT_LT(run.peak("energy.heat"), 1e-6);
        EXPECT_LE(std::max(run.peak("n0"), run.peak("n3")), 700);
        EXPECT_GE(std::ranges::min(run["n3"]), 20 - 1e-7);
    }
}

TEST(HeatNetwork, ASliderMovesAConductorToAnotherCell) {
    Document document =
        document_from(R"("parameters": {"z0": 0.01}, )" + with_rod(5, R"({"id": "g", "type": "conductor",
        "from": {"temperature": 90}, "to": {"part": "bar", "at": "z0"}, "conductance": 1})"));
    const SharedPlant first = plant_from(document);
    set_value(document, "z0", 0.06);
    EXPECT_EQ(first->system->thermal_places[0].cell, 0);
    EXPECT_EQ(assemble(document, first)->system->thermal_places[0].cell, 3);
}

TEST(HeatNetwork, ARunBelowAbsoluteZeroSaysSo) {
    const auto warnings = std::make_shared<Warnings>();
    State state;
    Integrator(plant_from(R"("parts": [{"id": "ice", "type": "heat_mass", "capacity": 1, "heating": -100}])"),
               {.horizon = 5, .warnings = warnings})
        .advance(5, state);
    ASSERT_EQ(warnings->list().size(), 1U);
    EXPECT_NEAR(warnings->list()[0].time.value(), 2.9315, 1e-4);
}

TEST(HeatNetwork, MistakesNameThePartAndTheCause) {
    const auto refusal = [](const std::string& part) {
        return refusal_of([&] { plant_from(with_rod(3, "{" + part + "}")); });
    };
    const std::string block = R"("id": "block", "type": "heat_mass")";
    const std::string strap = R"("id": "strap", "type": "conductor", "conductance": 1, "from": )";
    EXPECT_THAT(refusal(block), AllOf(HasSubstr("block"), HasSubstr("capacity"), HasSubstr("missing")));
    EXPECT_THAT(refusal(block + R"(, "capacity": 0)"), HasSubstr("greater than 0"));
    EXPECT_THAT(refusal(block + R"(, "capacity": 1, "start": -300)"), HasSubstr("below absolute zero"));
    EXPECT_THAT(refusal(strap + R"({"temperature": -274}, "to": {"part": "bar", "at": 0})"),
                AllOf(HasSubstr("strap"), HasSubstr("below absolute zero")));
    EXPECT_THAT(refusal(strap + R"({"temperature": 0}, "to": {"part": "bar", "at": 0.2})"), HasSubstr("off the rod"));
    EXPECT_THAT(refusal(strap + R"({"temperature": 0}, "to": "bar")"), HasSubstr("many temperatures"));
}

TEST(State, ATinyOneIsAsAccurateAsALargeOne) {
    const Table run = simulate(plant_from(R"("parts": [{"id": "Q", "type": "state", "start": 1e-7, "rate": "-3*Q"}])"),
                               3, 0.1, {"Q"});
    EXPECT_LT(run.distance("Q", [](double t) { return 1e-7 * std::exp(-3 * t); }), 1e-14);
}

}  // namespace
}  // namespace oscilla::test
