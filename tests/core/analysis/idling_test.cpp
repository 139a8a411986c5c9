#include <gmock/gmock.h>

#include "core/analysis/design/defaults.h"
#include "core/analysis/design/observer.h"
#include "core/analysis/design/synthesis.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

SharedPlant running_motor() {
    return plant_from(R"("inputs": {"U": 6}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0.25},
        {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "constant": 0.5, "resistance": 1.5,
         "inductance": 0.5}])");
}

/// The plant is 4/(s·(s + 1)·(s + 2)), so the poles −2, −3 and −4 need 24/4 on the angle.
TEST(Idling, AMotorsControllerIsDesignedWithoutItsVoltage) {
    const ControllerDesign design = design_controller(
        running_motor(), State(5),
        {.method = DesignMethod::placement, .input = "U", .output = "phi", .poles = {{-2, 0}, {-3, 0}, {-4, 0}}}, {},
        {});
    EXPECT_NEAR(design.feedback.gain[0], 6, 1e-9);
    EXPECT_EQ(design.closed->document->inputs["U"].number(), 0);
    EXPECT_THAT(design.feedback.notes.front().id, testing::HasSubstr("cannot rest"));
}

TEST(Idling, AMotorThatRunsAtASteadySpeedIsLinearisedWithoutItsVoltage) {
    const LinearModel model = linearised_or_idle(running_motor(), {}, {});
    EXPECT_THAT(model.notes.front().id, testing::HasSubstr("cannot rest"));
    EXPECT_DOUBLE_EQ(model.a.at(1, 2), 0.5 / 0.25);
    EXPECT_DOUBLE_EQ(model.a.at(2, 1), -0.5 / 0.5);
    EXPECT_DOUBLE_EQ(model.a.at(2, 2), -1.5 / 0.5);
    EXPECT_DOUBLE_EQ(model.b.at(2, 0), 1 / 0.5);
}

/// The load's moment is 2 kg · 10 m/s² · 0.05 m, which takes 2 A and so 4 V.
TEST(Idling, AHoistsControllerIsDesignedAboutTheVoltageThatHoldsItsLoad) {
    for (const std::string voltage : {"0", "9"}) {
        const SharedPlant plant = plant_from(R"("gravity": 10, "inputs": {"U": )" + voltage + R"(}, "parts": [
            {"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "y", "type": "mass", "at": [0.05, -0.5], "track": "pi/2", "mass": 2},
            {"id": "phi", "type": "link", "hinge": "o", "length": 0.05, "mass": 1, "com": 0, "inertia": 0.005},
            {"id": "rope", "type": "rope", "route": [{"around": "phi", "radius": 0.05, "sense": "clockwise"}, "y"]},
            {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "constant": 0.5, "resistance": 2, "inductance": 0.01}])");
        const ControllerDesign design = design_controller(plant, plant->start, {.input = "U", .output = "y"});
        EXPECT_NEAR(design.closed->document->inputs["U"].number(), 4, 1e-12);
        EXPECT_EQ(design.feedback.poles.stability, Stability::stable);
        EXPECT_THAT(spell(design.feedback.notes.front()), testing::HasSubstr("U = 4,"));
    }
}

SharedPlant motor_in_a_room() {
    Document document = *running_motor()->document;
    document.inputs = {{"T0", 20}, {"U", 6}};
    const Document warm = document_from(R"("parts": [{"id": "T", "type": "heat_mass", "capacity": 4000},
        {"id": "wall", "type": "conductor", "from": "T", "to": {"temperature": "T0"}, "conductance": 4}])");
    document.parts.insert(document.parts.end(), warm.parts.begin(), warm.parts.end());
    return plant_from(document);
}

TEST(Idling, OnlyTheInputThatPreventsRestIsSwitchedOff) {
    EXPECT_NEAR(linearised_or_idle(motor_in_a_room(), {}, {"T"}).output_values[0], 20, 1e-9);
}

TEST(Idling, AMotorsSpeedIsTunedBesideASlowTemperature) {
    const ControllerDesign design =
        design_controller(motor_in_a_room(), {}, {.method = DesignMethod::pid, .input = "U", .output = "phi_dot"});
    EXPECT_EQ(design.closed->document->inputs["U"], Value(0));
    EXPECT_EQ(design.feedback.poles.stability, Stability::marginal);  // the angle is free
}

/// With the plant's polynomial s³ + 3s² + 2s, the first gain is the difference of the sums of the poles.
TEST(Idling, ARunningMotorGetsAnObserver) {
    const Observer observer = design_observer(running_motor(), {}, "phi", {{-2, 0}, {-3, 0}, {-4, 0}});
    EXPECT_NEAR(observer.design.gain[0], 9 - 3, 1e-9);
}

TEST(Idling, AMassThatSpeedsUpForEverIsRefused) {
    const SharedPlant plant = plant_from(R"("inputs": {"F": 6}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "push", "type": "force", "on": "q", "value": "F"}])");
    EXPECT_THAT(refusal_of([&] { linearised_or_idle(plant, {}, {}); }), testing::HasSubstr("no equilibrium"));
}

}  // namespace
}  // namespace oscilla::test
