#include <complex>
#include <numbers>

#include "core/analysis/poles/exact_beam.h"
#include "core/analysis/poles/poles.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/dynamics/beams/beam.h"
#include "tests/app/claims.h"

/// What the examples with beams, heat masses, motors and states tell their readers.
namespace oscilla::test {
namespace {

using std::numbers::pi;

constexpr std::array cantilever_roots{1.875104069, 4.694091133, 7.854757438, 10.99554073, 14.13716839};

double response_magnitude_at(const SharedPlant& plant, const std::string& output, double frequency) {
    const LinearModel model = linearise(plant, {}, {output});
    const Channel channel(model, 0, 0);
    return frequency_response(channel, find_roots(channel, find_poles(model)), {frequency}).at(0).magnitude;
}

}  // namespace

TEST(FieldExamples, PluckedCantileverRingsInItsModes) {
    const Modes modes = find_modes(linearise(noting("plucked-cantilever", "1.02, 6.40 and 17.9 Hz")));
    const std::array said{1.02, 6.40, 17.9};
    for (std::size_t k = 0; k < said.size(); ++k) {
        const double exact = std::pow(cantilever_roots[k], 2) / std::sqrt(0.3) / (2 * pi);
        EXPECT_NEAR(exact / said[k], 1, 0.002);
        EXPECT_NEAR(modes.vibrations.at(k).frequency().value_or(0) / exact, 1, 0.001);
    }
    // Mode k has the share 12/(βL)⁴ of a static deflection by a force at the tip.
    EXPECT_NEAR(12 / std::pow(cantilever_roots[0], 4), 0.97, 0.001);
    const auto series = [](double t) {
        double sum = 0;
        for (const double root : cantilever_roots) {
            const double omega = root * root / std::sqrt(0.3);
            const double decay = 0.001 * omega * omega / 2;
            const double swing = std::sqrt(omega * omega - decay * decay);
            sum += 1.2 / std::pow(root, 4) * std::exp(-decay * t) *
                   (std::cos(swing * t) + decay / swing * std::sin(swing * t));
        }
        return sum;
    };
    EXPECT_LT(simulate(noting("plucked-cantilever", "97 %", {{"a", 1}}), 1, 0.05, {"tip"}).distance("tip", series),
              5e-5);
    const Modes weighted = find_modes(linearise(noting("plucked-cantilever", "lowers every βL", {{"m", 0.1}})));
    for (std::size_t k = 0; k < said.size(); ++k) EXPECT_LT(weighted.vibrations[k].value, modes.vibrations[k].value);
}

TEST(FieldExamples, AbsorberHoldsTheBeamAsTheExactReceptanceSays) {
    const double omega = 3 * pi;
    const Complex bending = 2335.0 * Complex(1, 0.004 * omega);
    const Complex beta = std::pow(10 * omega * omega / bending, 0.25);
    const Complex receptance = (std::tan(2.0 * beta) - std::tanh(2.0 * beta)) / (4.0 * bending * std::pow(beta, 3));
    const auto exact = [&](double stiffness) {
        const Complex link(stiffness, omega);
        const Complex follows = link / (link - 2 * omega * omega);
        const double middle = 20 / std::abs(1.0 / receptance - 2 * omega * omega * follows);
        return std::pair(middle, middle * std::abs(follows));
    };
    const SharedPlant tuned = noting("beam-absorber", "within 6 mm while they swing by 11 cm");
    EXPECT_NEAR(exact(177.7).first, 0.006, 0.0005);
    EXPECT_NEAR(exact(177.7).second, 0.11, 0.005);
    EXPECT_NEAR(exact(1).first, 0.26, 0.005);
    EXPECT_NEAR(20 * response_magnitude_at(tuned, "middle", 1.5) / exact(177.7).first, 1, 0.001);
    EXPECT_NEAR(20 * response_magnitude_at(tuned, "y", 1.5) / exact(177.7).second, 1, 0.001);
    EXPECT_NEAR(
        20 * response_magnitude_at(noting("beam-absorber", "26 cm", {{"c", 1}}), "middle", 1.5) / exact(1).first, 1,
        0.005);
}

TEST(FieldExamples, BrakeTurnsTheDrumsEnergyIntoHeat) {
    for (const double torque : {9000, 30000})
        EXPECT_NEAR(value_at(noting("disc-brake", "by 75 K", {{"G", 0}, {"M0", torque}}), "T", 6), 20 + 75, 1e-4);
    EXPECT_NEAR(value_at(noting("disc-brake", "300 K", {{"G", 0}, {"omega0", 20}}), "T", 10), 20 + 300, 1e-3);
    EXPECT_NEAR(value_at(noting("disc-brake", "180 kJ"), "energy.dissipated", 5), 180e3, 0.1);
    // The power falls linearly from 90 kW to 0 in 4 s, into a first-order lag of 60 W/K and 40 s.
    const auto temperature = [](double t) {
        const double braked = std::clamp(t - 1, 0.0, 4.0);
        const double rise = 90e3 / 60 * (11 * (1 - std::exp(-braked / 40)) - braked / 4);
        return 20 + rise * std::exp(-std::max(t - 5, 0.0) / 40);
    };
    EXPECT_LT(simulate(noting("disc-brake", "C/G = 40 s"), 20, 0.5).distance("T", temperature), 1e-4);
}

TEST(FieldExamples, ThermostatCyclesBetweenItsThresholds) {
    const double warm_up = 2000 * std::log(15.0 / 9);
    const double off = 2000 * std::log(21.0 / 19);
    const double on = 2000 * std::log(11.0 / 9);
    EXPECT_NEAR(off, 200, 0.5);
    EXPECT_NEAR(on, 401, 0.5);
    const auto temperature = [&](double t) {
        if (t < warm_up) return 30 - 15 * std::exp(-t / 2000);
        const double phase = std::fmod(t - warm_up, off + on);
        return phase < off ? 21 * std::exp(-phase / 2000) : 30 - 11 * std::exp((off - phase) / 2000);
    };
    EXPECT_LT(simulate(noting("thermostat", "on for 401 s and off for 200 s"), 4000, 20).distance("T", temperature),
              1e-5);
    for (const auto& [outside, least] : {std::pair(-9.1, 3000), {-8.9, 0}}) {
        const Table run = simulate(noting("thermostat", "−9 °C", {{"T_out", outside}}), 12000, 20, {"Q"});
        EXPECT_EQ(std::ranges::min(run["Q"]), least);
    }
}

TEST(FieldExamples, MotorRunsUpSagsUnderLoadAndHasAnAbsorber) {
    EXPECT_NEAR(value_at(noting("motor-shaft", "12 rad/s, or 688°/s", {{"M0", 0}}), "phi2_dot", 20), 12, 1e-4);
    const Table loaded = simulate(noting("motor-shaft", "0.5 A and a third of the speed"), 30, 30);
    EXPECT_NEAR(loaded["motor.current"][1], 0.5, 1e-5);
    EXPECT_NEAR(loaded["phi1_dot"][1], 8, 1e-4);
    EXPECT_NEAR(loaded["phi1"][1] - loaded["phi2"][1], 0.25 / 2, 1e-5);
    EXPECT_NEAR(response_magnitude_at(noting("motor-shaft", "5.8 rad/s"), "phi1_dot", std::sqrt(2 / 0.06) / (2 * pi)),
                0, 1e-9);
    const auto ringing = [](double resistance) {
        const Poles poles = find_poles(linearise(noting("motor-shaft", "rings longer", {{"R", resistance}})));
        return -std::ranges::max(poles.values, {}, [](Complex pole) { return pole.imag(); }).real();
    };
    EXPECT_LT(ringing(16), ringing(4) / 3);
}

TEST(FieldExamples, TankDrainsAlongAParabolaAndStaysEmpty) {
    const double empty = 25 * std::sqrt(2 / 9.81);
    EXPECT_NEAR(empty, 11.3, 0.05);
    const auto level = [empty](double t) { return std::pow(std::max(1 - t / empty, 0.0), 2); };
    EXPECT_LT(simulate(noting("tank", "11.3 s"), 100, 0.25).distance("h", level), 1e-6);
    EXPECT_NEAR(value_at(noting("tank", "29 %"), "h", 0.29 * empty), 0.5, 0.005);
    EXPECT_NEAR(value_at(noting("tank", "32 cm", {{"q", 0.01}}), "h", 150), 2.5 * 2.5 / (2 * 9.81), 1e-6);
}

TEST(CantileverLesson, TheBeamAgreesWithTheMassesAtTheTipOnly) {
    const SharedPlant pushed = claiming("cantilever", 13, "only 2.7 cm, where the first mass has 10 cm");
    const Table run = simulate(pushed, 40, 40);
    std::vector<double> amplitudes;
    for (int k = 1; k <= pushed->beams.at(0).count(); ++k) amplitudes.push_back(run["bar_" + std::to_string(k)][1]);
    EXPECT_NEAR(run["q1"][1], 0.1, 1e-5);
    EXPECT_NEAR(run["q3"][1], 1.1 / 6, 1e-5);
    for (const double z : {1, 2, 3})
        EXPECT_NEAR(deflection_at(pushed->beams[0], amplitudes.data(), z), 1.1 / 6 * z * z * (9 - z) / 54, 1e-5);
    EXPECT_NEAR(1.1 / 6 * 8 / 54, 0.027, 0.0005);
}

TEST(CantileverLesson, ThreeElementsComeCloseWhereThreeMassesDoNot) {
    const Modes both = find_modes(linearise(claiming("cantilever", 14, "0.24 Hz against 0.14 Hz")));
    EXPECT_NEAR(both.vibrations.at(0).value, 12 - std::sqrt(126), 1e-9);
    EXPECT_NEAR(both.vibrations.at(1).value, std::pow(cantilever_roots[0], 4) * 2 / 11, 1e-3);
    EXPECT_NEAR(both.vibrations[1].frequency().value_or(0), 0.24, 0.005);

    // The textbook's ω·√(μ·L⁴/EI) for three elements, and the errors that the step gives for them.
    const std::vector<std::pair<double, double>> expected{{3.5164, 0.01}, {22.107, 0.3}, {62.466, 1.2}};
    const LinearModel model = linearise(claiming("cantilever", 15, "0.01 %, 0.3 % and 1.2 %"));
    std::vector<BetaLength> roots;
    for (const Mode& mode : find_modes(model).vibrations) {
        if (const std::optional<BetaLength> root = beta_length(model, mode)) roots.push_back(*root);
    }
    for (std::size_t k = 0; k < expected.size(); ++k) {
        const auto [frequency, percent] = expected[k];
        EXPECT_NEAR(std::pow(roots.at(k).computed, 2) / frequency, 1, 2e-5);
        EXPECT_NEAR(roots[k].exact.value_or(0), cantilever_roots.at(k), 1e-8);
        EXPECT_NEAR(100 * (frequency / std::pow(cantilever_roots.at(k), 2) - 1) / percent, 1, 0.1);
    }
}

}  // namespace oscilla::test
