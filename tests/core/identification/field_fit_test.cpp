#include <cmath>

#include "tests/core/identification/fit_support.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

Document free_motor() {
    return document_from(R"("parameters": {"J": 0.01, "k": 0.2, "R": 3, "L": 0.5}, "inputs": {"U": 6}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": "J"},
        {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "resistance": "R", "inductance": "L", "constant": "k"}])");
}

/// Its poles are −2 and −4, and it ends at 30 rad/s. The angle and the current, from `begin` after it was switched on.
std::string run_up(double begin) {
    return noisy_csv({"phi", "Current (A)"}, 150, 0.02, 0.002, [begin](int row) {
        const double t = begin + 0.02 * row;
        return std::vector{30 * (t + std::exp(-2 * t) - 0.25 * std::exp(-4 * t) - 0.75),
                           6 * (std::exp(-2 * t) - std::exp(-4 * t))};
    });
}

}  // namespace

TEST(MotorFit, AngleAndCurrentGiveItsConstantsByBothMethods) {
    const SharedPlant plant = measured(free_motor(), run_up(0), {{"J", 0.02}, {"k", 0.1}, {"R", 1.5}, {"L", 0.8}});
    expect_values(identify(plant, FitMethod::simulation), {0.01, 0.2, 3, 0.5}, 0.01);
    expect_values(identify(plant, FitMethod::regressor), {0.01, 0.2, 3, 0.5}, 0.05);
}

TEST(MotorFit, ARecordMayBeginWhileTheCurrentFlows) {
    const SharedPlant plant = measured(free_motor(), run_up(0.1), {{"k", 0.1}, {"R", 1.5}, {"L", 0.8}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {0.2, 3, 0.5}, 0.02);
    EXPECT_NEAR(estimate.start[plant->system->inner_slot()], 6 * (std::exp(-0.2) - std::exp(-0.4)), 0.01);
    EXPECT_THAT(notes_of(estimate), HasSubstr("current of a motor"));
    EXPECT_TRUE(assemble(with_estimate(*plant, estimate))->problems.empty());
}

TEST(MotorFit, AnAngleThatNoRecordShowsKeepsItsStart) {
    Document document = free_motor();
    document.part("phi")->fields.set("start", 0.5);
    for (const unsigned seed : {1U, 2U, 3U}) {
        const auto speed_and_current = [](int row) {
            const double slow = std::exp(-0.04 * row);
            return std::vector{30 * (1 - slow) * (1 - slow), 6 * slow * (1 - slow)};
        };
        const SharedPlant plant =
            measured(document, noisy_csv({"phi_dot", "Current (A)"}, 150, 0.02, 0.02, speed_and_current, seed),
                     {{"J", 0.02}, {"k", 0.1}, {"R", 1.5}, {"L", 0.8}});
        const Estimate estimate = identify(plant, FitMethod::simulation);
        expect_values(estimate, {0.01, 0.2, 3, 0.5}, 0.05);
        EXPECT_NEAR(estimate.start[0], 0.5, 1e-6) << seed;
    }
}

TEST(StateFit, TheLevelOfATankGivesItsOutflowAndItsStart) {
    const Document tank = document_from(R"~("parameters": {"k": 0.2}, "parts": [
        {"id": "h", "type": "state", "start": 1, "rate": "-k*sqrt(h)", "unit": "m"}])~");
    const auto level = [](int row) { return std::vector{100 * std::pow(1.2 - 0.15 * 0.05 * row, 2)}; };
    const SharedPlant plant = measured(tank, noisy_csv({"Level (cm)"}, 120, 0.05, 0.1, level), {{"k", 0.1}});
    for (const FitMethod method : {FitMethod::simulation, FitMethod::regressor}) {
        const Estimate estimate = identify(plant, method);
        expect_values(estimate, {0.3}, 0.01);
        const SharedPlant fitted = plant_from(with_estimate(*plant, estimate));
        EXPECT_NEAR(fitted->start[0], 1.44, 0.005);
    }
}

/// The difference of the two decays with G·(1/10 + 1/30), toward their mean of 40 °C.
TEST(HeatFit, OneTemperatureGivesTheConductanceAndTheOthersStart) {
    const Document blocks = document_from(R"("parameters": {"G": 1}, "parts": [
        {"id": "hot", "type": "heat_mass", "capacity": 10, "start": 80}, {"id": "cold", "type": "heat_mass", "capacity": 30, "start": 5},
        {"id": "bar", "type": "conductor", "from": "hot", "to": "cold", "conductance": "G"}])");
    const auto hot = [](int row) { return std::vector{40 + 60 * std::exp(-0.4 * 0.1 * row)}; };
    const SharedPlant plant = measured(blocks, noisy_csv({"Temperature (°C)"}, 100, 0.1, 0.05, hot), {{"G", 1}});
    const Estimate estimate = identify(plant, FitMethod::simulation);
    expect_values(estimate, {3}, 0.01);
    EXPECT_NEAR(plant_from(with_estimate(*plant, estimate))->start[1], 20, 0.2);
}

/// A cantilever that rings in its first mode, with βL = 1.8751, from a start that the model does not have.
TEST(BeamFit, TheRingingOfItsTipGivesItsStiffnessAndDamping) {
    const Document beam = document_from(R"("parameters": {"EI": 4, "tau": 0.004}, "parts": [
        {"id": "arm", "type": "beam", "elements": 3, "bending_stiffness": "EI", "mass_per_length": 1, "damping": "tau"},
        {"id": "tip", "type": "probe", "on": "arm", "at": 1}])");
    const double omega = 1.8751041 * 1.8751041 * 2;
    const double decay = 0.01 * omega * omega / 2;
    const auto tip = [&](int row) {
        const double t = 0.04 * row;
        return std::vector{0.02 * std::exp(-decay * t) * std::cos(std::sqrt(omega * omega - decay * decay) * t + 0.5)};
    };
    const SharedPlant plant =
        measured(beam, noisy_csv({"Position (m)"}, 100, 0.04, 5e-5, tip), {{"EI", 3}, {"tau", 0.004}});
    EXPECT_EQ(plant->document->measurements.channels.back().name, "tip");
    expect_values(identify(plant, FitMethod::simulation), {4, 0.01}, 0.02);
    EXPECT_THAT(refusal_of([&] { identify(plant, FitMethod::regressor); }), HasSubstr("every mode of a beam"));
}

}  // namespace oscilla::test
