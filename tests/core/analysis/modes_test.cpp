#include <gmock/gmock.h>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/responses/transfer.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

TEST(Modes, AUniformChainHasTheFrequenciesAndShapesOfSines) {
    for (const int count : {1, 7, 40, 2000}) {
        const Modes modes = find_modes(linearise(uniform_chain(count)));
        ASSERT_EQ(modes.vibrations.size(), count <= max_dense_modes ? count : 20);
        for (int k = 1; k <= std::ssize(modes.vibrations); ++k) {
            const Mode& mode = modes.vibrations[k - 1];
            const double angle = k * pi / (count + 1);
            EXPECT_NEAR(*mode.frequency() / (10 * std::sin(angle / 2) / (2 * pi)), 1, 1e-9) << count << ' ' << k;
            for (int i = 0; i < count; i += 1 + count / 9)
                EXPECT_NEAR(mode.shape[i], mode.shape[0] * std::sin((i + 1) * angle) / std::sin(angle), 1e-6);
        }
    }
}

TEST(Modes, AFreeChainHasARigidBodyModeAndDrifts) {
    for (const int count : {6, 500}) {
        const LinearModel model =
            linearise(uniform_chain(count, R"~(, "right": "free", "stiffness": "50*step(i-2)")~"));
        const Modes modes = find_modes(model);
        EXPECT_EQ(modes.vibrations[0].frequency(), 0.0);
        EXPECT_THAT(modes.vibrations[0].shape, testing::Each(testing::DoubleNear(1, 1e-8)));
        EXPECT_NEAR(std::sqrt(modes.vibrations[1].value), 10 * std::sin(pi / (2 * count)), 1e-10);
        const Poles poles = find_poles(model);
        EXPECT_EQ(poles.values[0], Complex());
        EXPECT_EQ(poles.stability, Stability::drifting);
    }
}

TEST(Modes, EqualPartsGiveRepeatedFrequenciesWithIndependentShapes) {
    for (const std::string count : {"3", "400"}) {
        const std::string chain = R"("type": "chain", "mass": 1, "stiffness": 1, "count": )" + count + "}";
        std::string model = R"("parts": [{"id": "a", "coordinate": "a", )";
        model.append(chain).append(R"(, {"id": "b", "coordinate": "b", )").append(chain).append("]");
        const Modes modes = find_modes(linearise(plant_from(model)));
        EXPECT_NEAR(modes.vibrations[0].value, std::pow(2 * std::sin(pi / 2 / (std::stoi(count) + 1)), 2), 1e-13);
        EXPECT_NEAR(modes.vibrations[1].value, modes.vibrations[0].value, 1e-13);
        EXPECT_NEAR(inner_product(modes.vibrations[0].shape, modes.vibrations[1].shape), 0, 1e-9);
    }
}

TEST(Modes, ADoublePendulumOfBobsHasTwoPlusMinusRootTwo) {
    const SharedPlant plant = plant_from(R"("gravity": 1, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "u", "type": "link", "hinge": "a", "length": 1, "mass": 1, "com": 1, "inertia": 0},
        {"id": "l", "type": "link", "hinge": "u", "length": 1, "mass": 1, "com": 1, "inertia": 0}])");
    const Modes hanging = find_modes(linearise(plant));
    EXPECT_NEAR(hanging.vibrations[0].value, 2 - std::sqrt(2), 1e-13);
    EXPECT_NEAR(hanging.vibrations[1].value, 2 + std::sqrt(2), 1e-13);
    EXPECT_NEAR(hanging.vibrations[0].shape[1] / hanging.vibrations[0].shape[0], std::sqrt(2), 1e-12);
    const Modes upright = find_modes(linearise(plant, {3, 3}));
    EXPECT_NEAR(upright.vibrations[0].value, -2 - std::sqrt(2), 1e-12);
    EXPECT_FALSE(upright.vibrations[0].frequency());
}

TEST(Modes, AControllersProportionalGainIsStiffnessAndItsDerivativeGainIsNot) {
    const SharedPlant plant =
        test::plant_from(R"("inputs": {"F": 0}, "parts": [{"id": "w", "type": "anchor", "at": [0, 0]},
        {"id": "x", "type": "mass", "at": [1, 0], "mass": 1}, {"id": "f", "type": "force", "on": "x", "value": "F"},
        {"id": "c", "type": "spring", "from": "w", "to": "x", "stiffness": 100},
        {"id": "pd", "type": "controller", "input": "F", "error": "-x", "proportional": 44, "derivative": 2, "filter": 0.001}])");
    EXPECT_NEAR(find_modes(linearise(plant)).vibrations.at(0).value, 100 + 44, 1e-9);
}

TEST(Modes, AMassOnASlackSlantedSpringIsFreeAcrossIt) {
    const LinearModel model =
        linearise(plant_from(R"("gravity": 0, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "m", "type": "mass", "at": [0.3, 0.7], "mass": 2, "track": "free"},
        {"id": "s", "type": "spring", "from": "a", "to": "m", "stiffness": 50}])"));
    const Modes modes = find_modes(model);
    EXPECT_EQ(modes.vibrations[0].frequency(), 0.0);
    EXPECT_NEAR(modes.vibrations[1].value, 25, 1e-12);
    EXPECT_EQ(find_poles(model).stability, Stability::drifting);
}

TEST(Modes, ALargeChainWithAOneSidedForceNeedsNoSymmetry) {
    // A force from the last mass on one that is not part of the chain leaves the chain's own frequencies as they are.
    const Modes modes = find_modes(
        linearise(plant_from(R"("parts": [{"id": "c", "type": "chain", "count": 500, "mass": 2, "stiffness": 50},
        {"id": "p", "type": "mass", "at": [0, 1], "mass": 1}, {"id": "f", "type": "force", "on": "p", "value": "q500 - 30*p"}])")));
    ASSERT_EQ(modes.vibrations.size(), 20);
    for (int k = 1; k <= 20; ++k)
        EXPECT_NEAR(std::sqrt(modes.vibrations[k - 1].value), 10 * std::sin(k * pi / 1002), 1e-8);
}

TEST(Modes, ABadlyScaledModelKeepsItsSlowModeAndSaysSo) {
    const Modes modes =
        find_modes(linearise(plant_from(R"("parts": [{"id": "c", "type": "chain", "count": 2, "mass": [1, 1e-9],
        "stiffness": [4, 1e9], "right": "free"}])")));
    EXPECT_NEAR(modes.vibrations[0].value, 4, 1e-5);
    EXPECT_NEAR(modes.vibrations[1].value / 1e18, 1, 1e-6);
    ASSERT_EQ(modes.notes.size(), 1);
    EXPECT_THAT(spell(modes.notes[0]), HasSubstr("badly scaled"));
}

TEST(Modes, ARodDecaysInSines) {
    for (const int cells : {10, 3000}) {
        const LinearModel model = linearise(uniform_rod(cells, held_ends + R"(, "loss": 0.5)"));
        const Modes modes = find_modes(model);
        const Poles poles = find_poles(model);
        for (int k = 1; k <= 10; ++k) {
            const double rate = 0.25 + 80 * std::pow(std::sin(k * pi / 2 / (cells + 1)), 2);
            EXPECT_NEAR(modes.decays[k - 1].value, rate, 1e-11);
            EXPECT_NEAR(poles.values[k - 1].real(), -rate, 1e-11);
        }
        EXPECT_NEAR(modes.decays[0].shape[0] / modes.decays[0].shape[1], 0.5 / std::cos(pi / (cells + 1)), 1e-6);
    }
}

TEST(Modes, AModelStartedInOneStaysInIt) {
    Document document = load_model("example:two-mass");
    for (const char* name : {"d1", "d2", "d3"}) set_value(document, name, 0);
    const LinearModel model = linearise(plant_from(document));
    const Mode mode = find_modes(model).vibrations[1];
    const State start = vibration_motion(model, mode).at(0);
    const Table run = simulate(plant_from(starting_in(*model.plant, start)), 5, 0.1);
    EXPECT_GT(std::abs(start[0]), 0.1);
    EXPECT_LT(run.distance("q2", [&](double t) { return start[1] * std::cos(std::sqrt(mode.value) * t); }), 1e-7);
}

TEST(Poles, AnOscillatorHasItsFrequencyAndDampingRatio) {
    const Poles poles = find_poles(linearise(oscillator(2, 4, 50)));
    EXPECT_NEAR(pole_frequency(poles.values[0]), 5 / (2 * pi), 1e-14);
    EXPECT_NEAR(damping_ratio(poles.values[0]), 0.2, 1e-14);
    EXPECT_EQ(poles.stability, Stability::stable);
    EXPECT_EQ(find_poles(linearise(oscillator(2, -1e-6, 50))).stability, Stability::unstable);
    EXPECT_EQ(find_poles(linearise(uniform_chain(30))).stability, Stability::marginal);
    EXPECT_EQ(find_poles(linearise(oscillator(2, 4, 0))).stability, Stability::marginal);
    EXPECT_EQ(find_poles(linearise(oscillator(2, 0, 0))).stability, Stability::drifting);
}

TEST(Poles, TheSlowestOfALargeDampedChainAreThoseOfItsModes) {
    const Poles poles = find_poles(linearise(uniform_chain(1000, R"(, "damping": 5)")));
    ASSERT_EQ(poles.values.size(), 20);
    EXPECT_FALSE(poles.complete);
    for (int k = 1; k <= 10; ++k) {
        const double omega = 10 * std::sin(k * pi / 2002);
        EXPECT_NEAR(std::abs(poles.values[2 * k - 1]) / omega, 1, 1e-7);
        EXPECT_NEAR(damping_ratio(poles.values[2 * k - 1]) / (0.05 * omega), 1, 1e-4);
    }
}

TEST(Poles, AModelStartedInOneFollowsItsExponential) {
    const LinearModel model = linearise(plant_from(load_model("example:two-mass")));
    const ModalMotion motion = pole_motion(model, find_poles(model).values[2]);
    const Table run = simulate(plant_from(starting_in(*model.plant, motion.at(0))), 4, 0.1);
    EXPECT_GT(run.peak("q1"), 0.1);
    EXPECT_LT(run.distance("q2", [&](double t) { return motion.at(t)[1]; }), 1e-7);
}

TEST(Controllability, TheMiddleOfASymmetricChainReachesOnlyTheSymmetricModes) {
    const LinearModel model =
        linearise(plant_from(R"("inputs": {"middle": 0, "end": 0}, "parts": [{"id": "c", "type": "chain", "count": 5,
        "mass": 3, "stiffness": 7, "damping": 0.1, "force": ["end", 0, "middle", 0, 0]}])"),
                  {}, {"q3", "q1"});
    EXPECT_EQ(controllable_states(model, 0), 6);
    EXPECT_EQ(controllable_states(model, 1), 10);
    EXPECT_EQ(observable_states(model, 0), 6);
    EXPECT_EQ(observable_states(model), 10);
    EXPECT_EQ(controllable_states(linearise(uniform_rod(80, held_ends))), 80);  // where [B AB …] has lost its rank
}

}  // namespace
}  // namespace oscilla::test
