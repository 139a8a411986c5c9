#include <numbers>

#include <gmock/gmock.h>

#include "core/analysis/reports/findings.h"
#include "core/analysis/responses/frequency_response.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// G(iω) from the first input.
Complex gain_at(const LinearModel& model, double omega) {
    const Channel channel(model, 0, 0);
    const ResponsePoint point =
        frequency_response(channel, find_roots(channel, find_poles(model)), {omega / (2 * std::numbers::pi)})[0];
    return std::polar(point.magnitude, point.phase * std::numbers::pi / 180);
}

TEST(LinearMechanisms, AParallelogramHasOneCoordinateAndTheFrequencyOfItsPendulum) {
    const SharedPlant plant = plant_from(R"("gravity": 10, "inputs": {"u": 0}, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0], "motion": ["u", 0]},
        {"id": "b", "type": "anchor", "at": [2, 0], "motion": ["u", 0]},
        {"id": "left", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start": 0.6},
        {"id": "coupler", "type": "link", "hinge": "left", "length": 2, "mass": 2, "start": "pi/2"},
        {"id": "right", "type": "link", "hinge": "b", "length": 1, "mass": 1, "start": 0.6},
        {"id": "joint", "type": "pin", "from": "coupler", "to": "right"}])");
    const Findings findings = gather_findings(linearise(plant, {}, {"right"}));
    ASSERT_EQ(findings.model.states(), 2);
    EXPECT_EQ(findings.model.system().state_name(1), "left_dot");
    EXPECT_NEAR(findings.model.plant_state()[1], std::numbers::pi / 2, 1e-12);
    EXPECT_NEAR(findings.modes.vibrations.at(0).value, 30 / (8.0 / 3), 1e-9);
    // 8/3·φ̈ + 30·φ = −3·ü
    EXPECT_LT(std::abs(gain_at(findings.model, 2) - 3 * 4 / (30 - 8.0 / 3 * 4)), 1e-9);
}

TEST(LinearMechanisms, AnAnchorThatMovesAloneBendsItsLoop) {
    const SharedPlant plant = plant_from(R"("gravity": 0, "inputs": {"u": 0}, "parts": [
        {"id": "x", "type": "mass", "at": [1, 0], "mass": 1}, {"id": "w", "type": "anchor", "at": [3, 0]},
        {"id": "c", "type": "spring", "from": "x", "to": "w", "stiffness": 4}, {"id": "y", "type": "mass", "at": [0, 0], "mass": 2},
        {"id": "a", "type": "anchor", "at": [0, 0], "motion": ["u", 0]}, {"id": "p", "type": "pin", "from": "a", "to": "y"},
        {"id": "k", "type": "spring", "from": "y", "to": "x", "stiffness": 5},
        {"id": "d", "type": "damper", "from": "y", "to": "x", "damping": 1}])");
    const Complex s(0, 2);
    EXPECT_LT(std::abs(gain_at(linearise(plant, {}, {"x"}), 2) - (s + 5.0) / (s * s + s + 9.0)), 1e-9);
    EXPECT_LT(std::abs(gain_at(linearise(plant, {}, {"y"}), 2) - 1.0), 1e-9);
}

TEST(LinearMechanisms, AShakenBaseHasTheTextbooksTransmissibilityAndItsAssumptionsAreStated) {
    Document document = document_from(R"json("gravity": 0, "inputs": {"u": "0.1*sin(9*t)"}, "parts": [
        {"id": "a", "type": "anchor", "at": [0, 0], "motion": ["u", 0]}, {"id": "x", "type": "mass", "at": [1, 0], "mass": 2},
        {"id": "c", "type": "spring", "from": "a", "to": "x", "stiffness": 50},
        {"id": "d", "type": "damper", "from": "a", "to": "x", "damping": 3},
        {"id": "f", "type": "friction", "on": "x", "force": 1}, {"id": "s", "type": "stop", "on": "x", "max": 0.5}])json");
    const LinearModel model = linearise(plant_from(document));
    const Complex s(0, 4);
    EXPECT_EQ(model.equilibrium.state[0], 0);
    EXPECT_LT(std::abs(gain_at(model, 4) - (3.0 * s + 50.0) / (2.0 * s * s + 3.0 * s + 50.0)), 1e-12);
    EXPECT_THAT(spell(model.notes.at(0)), HasSubstr("friction 'f' is left out"));
    EXPECT_THAT(spell(model.notes.at(1)), HasSubstr("stop 's'"));
    EXPECT_THAT(refusal_of([&] { linearise(plant_from(document), {}, {"d.force"}); }), HasSubstr("velocity"));
    document.part("s")->fields.set("max", -0.5);
    EXPECT_THAT(refusal_of([&] { linearise(plant_from(document)); }), HasSubstr("beyond this stop"));
}

TEST(LinearMechanisms, ABeadOnASteadilyTurningRodIsSoftenedByTheCentrifugalForce) {
    Document document = document_from(R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 2, "mass": 1}, {"id": "turn", "type": "drive", "on": "phi", "value": "3*t"},
        {"id": "r", "type": "mass", "on": "phi", "at": [0.5, 0], "mass": 2},
        {"id": "c", "type": "spring", "from": "o", "to": "r", "stiffness": 50}])");
    const Findings turning = gather_findings(linearise(plant_from(document)));
    ASSERT_EQ(turning.model.states(), 2);
    EXPECT_NEAR(turning.model.equilibrium.state[0], 0.5 * 9 / (25 - 9), 1e-10);
    EXPECT_NEAR(turning.modes.vibrations.at(0).value, 25 - 9, 1e-9);
    EXPECT_THAT(spell(turning.model.notes.at(0)), HasSubstr("'turn' keeps its speed"));

    document.gravity = 10;  // which differs along the motion
    const Findings still = gather_findings(linearise(plant_from(document)));
    EXPECT_NEAR(still.modes.vibrations.at(0).value, 25, 1e-9);
    EXPECT_THAT(spell(still.model.notes.at(0)), HasSubstr("'turn' is taken to stand still"));
}

/// ω = Ω·√(R/l)
TEST(LinearMechanisms, ACentrifugalPendulumIsTunedToTheSpeedOfItsRotor) {
    const Findings findings =
        gather_findings(linearise(plant_from(R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "rotor", "type": "link", "hinge": "o", "length": 0.4, "mass": 1}, {"id": "turn", "type": "drive", "on": "rotor", "value": "7*t"},
        {"id": "bob", "type": "link", "hinge": "rotor", "length": 0.1, "mass": 1, "com": 0.1, "inertia": 0}])")));
    EXPECT_NEAR(findings.modes.vibrations.at(0).value, 49 * 4, 1e-8);
}

TEST(LinearMechanisms, ADrivenInputAndAnIdealPulleyGiveTheTextbooksResponse) {
    const SharedPlant plant = plant_from(R"("inputs": {"u": 0}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "y", "type": "mass", "at": [-0.2, -2], "mass": 3, "track": "pi/2"},
        {"id": "s", "type": "mass", "at": [0.2, -3], "mass": 1, "track": "-pi/2"}, {"id": "winch", "type": "drive", "on": "s", "value": "u"},
        {"id": "p", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0},
        {"id": "rope", "type": "rope", "route": ["y", {"around": "p", "radius": 0.2, "sense": "clockwise"}]},
        {"id": "c", "type": "spring", "from": {"around": "p", "radius": 0.2, "sense": "clockwise"}, "to": "s", "stiffness": 48}])");
    const LinearModel model = linearise(plant, {}, {"y"});
    ASSERT_EQ(model.states(), 2);
    EXPECT_NEAR(model.equilibrium.state[0], -3 * 9.81 / 48, 1e-10);
    EXPECT_LT(std::abs(gain_at(model, 2) - 48.0 / (48 - 3 * 4)), 1e-9);
}

TEST(LinearMechanisms, AWheelInABowlAndABlockOnAWedgeSwingAsInTheTextbook) {
    const auto squares = [](const std::string& model) {
        return gather_findings(linearise(plant_from(model))).modes.vibrations;
    };
    EXPECT_NEAR(
        squares(
            R"("parts": [{"id": "s", "type": "wheel", "at": [0, 0], "radius": 0.2, "mass": 2, "surface_radius": 1, "track": 0.6}])")
            .at(0)
            .value,
        2 * 9.81 / (3 * 0.8), 1e-9);
    EXPECT_NEAR(squares(R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": 3},
        {"id": "s", "type": "mass", "on": "x", "at": [1, 0], "track": 0.5, "mass": 1},
        {"id": "c", "type": "spring", "from": "x", "to": "s", "stiffness": 40, "axis": 0.5}])")
                    .back()
                    .value,
                40 / (1 - std::pow(std::cos(0.5), 2) / 4), 1e-9);
}

}  // namespace
}  // namespace oscilla::test
