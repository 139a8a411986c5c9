#include <cmath>
#include <numbers>
#include <utility>

#include <gtest/gtest.h>

#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using std::numbers::pi;

/// The anchor `o` at the origin, and the given parts.
SharedPlant anchored(const std::string& parts, const std::string& before = "") {
    return plant_from(before + R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, )" + parts + "]");
}

double at_start(const SharedPlant& plant, const std::string& name) { return simulate(plant, 0, 1, {name})[name][0]; }

}  // namespace

TEST(Masses, DampedOscillatorFollowsItsClosedForm) {
    const Table run = simulate(anchored(R"(
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 2, "start": 0.1},
        {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": 50},
        {"id": "d", "type": "damper", "from": "q", "to": "o", "damping": 12})"),
                               3, 0.01, {"q", "q_dot", "q_ddot", "s.force", "d.force", "q.x"});
    const auto q = [](double t) { return 0.1 * std::exp(-3 * t) * (std::cos(4 * t) + 0.75 * std::sin(4 * t)); };
    const auto v = [](double t) { return -0.625 * std::exp(-3 * t) * std::sin(4 * t); };
    EXPECT_LT(run.distance("q", q), 1e-8);
    EXPECT_LT(run.distance("q.x", [&](double t) { return 1 + q(t); }), 1e-8);
    EXPECT_LT(run.distance("q_ddot", [&](double t) { return -25 * q(t) - 6 * v(t); }), 1e-7);
    EXPECT_LT(run.distance("s.force", [&](double t) { return 50 * q(t); }), 1e-7);
    EXPECT_LT(run.distance("d.force", [&](double t) { return 12 * v(t); }), 1e-7);
}

TEST(Masses, ResonanceGrowsLinearly) {
    const Table run = simulate(anchored(R"(
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": 4},
        {"id": "f", "type": "force", "on": "q", "value": "F"})",
                                        R"~("inputs": {"F": "cos(2*t)"},)~"),
                               30, 0.1);
    EXPECT_LT(run.distance("q", [](double t) { return t * std::sin(2 * t) / 4; }), 1e-6);
}

TEST(Springs, RowStaysLinearWhenAMassPassesTheWallOrStartsOnIt) {
    for (const std::string place : {"0.1", "0"}) {
        const Table run = simulate(anchored(R"({"id": "q", "type": "mass", "at": [)" + place + R"(, 0], "mass": 1,
            "start": 1}, {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": 1})"),
                                   7, 0.1);
        EXPECT_LT(run.distance("q", [](double t) { return std::cos(t); }), 1e-7) << place;
    }
}

TEST(Springs, SpringAcrossATrackPullsByItsTrueLength) {
    const SharedPlant plant = anchored(R"({"id": "q", "type": "mass", "at": [0, 3], "mass": 1, "start": 4},
        {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": 10})");
    EXPECT_NEAR(at_start(plant, "s.force"), 10 * (5 - 3), 1e-12);
    EXPECT_NEAR(at_start(plant, "q_ddot"), -20 * 0.8, 1e-12);
}

TEST(Springs, SpringOfNoLengthPassesThroughItsAnchor) {
    const Table run = simulate(anchored(R"(
        {"id": "b", "type": "mass", "at": [0, 0], "mass": 1, "track": "free", "start_rate": [2, 0]},
        {"id": "s", "type": "spring", "from": "o", "to": "b", "stiffness": 4, "rest_length": 0})",
                                        R"("gravity": 0,)"),
                               5, 0.1);
    EXPECT_LT(run.distance("b_x", [](double t) { return std::sin(2 * t); }), 1e-7);
}

TEST(Springs, NanometreMotionFarFromTheOriginKeepsItsDigits) {
    const Table run = simulate(anchored(R"({"id": "q", "type": "mass", "at": [1000, 0], "mass": 1, "start": 1e-9},
        {"id": "s", "type": "spring", "from": "o", "to": "q", "stiffness": 1})"),
                               20, 0.1);
    EXPECT_LT(run.distance("q", [](double t) { return 1e-9 * std::cos(t); }), 1e-13);
}

TEST(Links, PendulumAtRestCarriesItsWeight) {
    const SharedPlant plant = anchored(R"({"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 2},
                                          {"id": "b", "type": "link", "hinge": "a", "length": 1, "mass": 3})");
    EXPECT_NEAR(at_start(plant, "a.force_y"), 5 * 9.81, 1e-12);
    EXPECT_NEAR(at_start(plant, "b.force_y"), 3 * 9.81, 1e-12);
    EXPECT_EQ(at_start(plant, "a.force_x"), 0);
}

TEST(Links, BarReleasedLevelLoadsItsHingeWithAQuarterOfItsWeight) {
    const SharedPlant plant =
        anchored(R"({"id": "a", "type": "link", "hinge": "o", "length": 2, "mass": 4, "start": "pi/2"})");
    EXPECT_NEAR(at_start(plant, "a.force_y"), 9.81, 1e-12);
    EXPECT_NEAR(at_start(plant, "a_ddot"), -1.5 * 9.81 / 2, 1e-12);
    EXPECT_NEAR(at_start(plant, "a.x"), 2, 1e-12);
}

TEST(Links, WideSwingHasThePeriodOfTheEllipticIntegral) {
    double arithmetic = 1;  // T = 2π·√(l/g) / AGM(1, cos(φ₀/2))
    double geometric = std::cos(1.5);
    for (int k = 0; k < 10; ++k) {
        geometric = std::sqrt(std::exchange(arithmetic, (arithmetic + geometric) / 2) * geometric);
    }
    const double period = 2 * pi * std::sqrt(0.7 / 9.81) / arithmetic;
    const Table run = simulate(
        anchored(R"({"id": "a", "type": "link", "hinge": "o", "length": 0.7, "mass": 1, "com": 0.7, "inertia": 0,
                     "start": 3})"),
        period, period / 4, {"a", "a.force_y"});
    EXPECT_LT(run.distance("a", [&](double t) { return 3 * std::cos(2 * pi * t / period); }), 1e-5);
    EXPECT_NEAR(run["a.force_y"][1], 9.81 * (3 - 2 * std::cos(3)), 1e-6);
}

TEST(Links, FlywheelRunsUpAgainstItsBearingAndItsAngleIsNeverWrapped) {
    const Table run = simulate(anchored(R"(
        {"id": "w", "type": "link", "hinge": "o", "length": 1, "mass": 1, "com": 0, "inertia": 2},
        {"id": "d", "type": "torsion_damper", "from": "o", "to": "w", "damping": 1},
        {"id": "m", "type": "torque", "on": "w", "value": 5})"),
                               10, 0.5, {"w", "energy.supplied"});
    const auto angle = [](double t) { return 5 * t - 10 * (1 - std::exp(-t / 2)); };
    EXPECT_LT(run.distance("w", angle), 1e-6);
    EXPECT_LT(run.distance("energy.supplied", [&](double t) { return 5 * angle(t); }), 1e-5);
}

TEST(Links, LongHangingChainOfLinksCarriesItsWholeWeight) {
    std::string parts = R"({"id": "a0", "type": "link", "hinge": "o", "length": 1, "mass": 1})";
    for (int k = 1; k < 2000; ++k) {
        parts += R"(, {"type": "link", "length": 1, "mass": 1, "id": "a)" + std::to_string(k) + R"(", "hinge": "a)" +
                 std::to_string(k - 1) + "\"}";
    }
    EXPECT_NEAR(simulate(anchored(parts), 0.01, 0.01, {"a0.force_y"})["a0.force_y"][1], 2000 * 9.81, 1e-6);
}

TEST(Chains, ModesHaveTheirClosedFormBetweenWallsAndWithAFreeEnd) {
    for (const auto& [right, wavenumber] : {std::pair("fixed", 3 * pi / 21), std::pair("free", 3 * pi / 41)}) {
        Document document = document_from(R"~("parameters": {"k": 0}, "parts": [{"id": "c", "type": "chain",
            "count": 20, "mass": 2, "stiffness": 50, "start": "sin(k*i)"}])~");
        set_value(document, "k", wavenumber);
        document.parts[0].fields.set("right", right);
        const double omega = 2 * 5 * std::sin(wavenumber / 2);
        const double amplitude = std::sin(20 * wavenumber);
        const Table run = simulate(plant_from(document), 10, 0.1, {"q20"});
        EXPECT_LT(run.distance("q20", [&](double t) { return amplitude * std::cos(omega * t); }), 1e-7) << right;
    }
}

TEST(Chains, ChainMovesAsTheSameMassesDrawnOneByOne) {
    const std::vector<std::string> names{"q1", "q2_ddot", "energy.total", "energy.dissipated", "energy.supplied"};
    const Table chain = simulate(plant_from(R"~("parts": [{"id": "c", "type": "chain", "count": 2, "mass": "i",
        "stiffness": [4, 5, 6], "damping": "i/10", "force": [0, "sin(t)"], "start": [1, 0], "start_rate": [0, 2]}])~"),
                                 5, 1, names);
    const Table drawn = simulate(anchored(R"~({"id": "e", "type": "anchor", "at": [3, 0]},
        {"id": "q1", "type": "mass", "at": [1, 0], "mass": 1, "start": 1},
        {"id": "q2", "type": "mass", "at": [2, 0], "mass": 2, "start_rate": 2},
        {"id": "s1", "type": "spring", "from": "o", "to": "q1", "stiffness": 4},
        {"id": "s2", "type": "spring", "from": "q2", "to": "q1", "stiffness": 5},
        {"id": "s3", "type": "spring", "from": "q2", "to": "e", "stiffness": 6},
        {"id": "d1", "type": "damper", "from": "o", "to": "q1", "damping": 0.1},
        {"id": "d2", "type": "damper", "from": "q1", "to": "q2", "damping": 0.2},
        {"id": "d3", "type": "damper", "from": "e", "to": "q2", "damping": 0.3},
        {"id": "f", "type": "force", "on": "q2", "value": "sin(t)"})~"),
                                 5, 1, names);
    for (const std::string& name : names) EXPECT_NEAR(chain[name].back(), drawn[name].back(), 1e-7) << name;
}

TEST(Pulls, PointerDragsABodyLikeASpringAndItsWorkIsSupplied) {
    for (const char* part : {R"({"id": "q1", "type": "mass", "at": [0, 0], "mass": 2})",
                             R"({"id": "c", "type": "chain", "count": 1, "mass": 2, "stiffness": 0})"}) {
        const SharedPlant plant = anchored(part);
        Integrator integrator(plant);
        integrator.resume(plant, Pull{.part = 1, .target = {3, 0}, .stiffness = 8}, integrator.checkpoint());
        State state;
        integrator.advance(1, state);
        EXPECT_NEAR(state[0], 3 * (1 - std::cos(2)), 1e-7);
        EXPECT_NEAR(state[plant->system->supplied_slot()], std::pow(6 * std::sin(2), 2), 1e-6);
    }
}

}  // namespace oscilla::test
