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

}  // namespace
}  // namespace oscilla::test
