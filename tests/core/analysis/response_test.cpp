#include <gmock/gmock.h>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/time_response.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

std::vector<ResponsePoint> response_of(const SharedPlant& plant, const std::string& output,
                                       std::vector<double> frequencies = {}, State near = {}) {
    const LinearModel model = linearise(plant, std::move(near), {output});
    const Channel channel(model, 0, 0);
    const Roots roots =
        frequencies.empty() || model.states() <= max_dense_states ? find_roots(channel, find_poles(model)) : Roots();
    if (frequencies.empty()) frequencies = suggested_frequencies(roots);
    return frequency_response(channel, roots, frequencies);
}

TEST(FrequencyResponse, AnOscillatorFollowsItsFormulaAndItsSharpPeakIsResolved) {
    double peak = 0;
    for (const ResponsePoint& point : response_of(oscillator(2, 0.002, 50), "q")) {
        const double omega = 2 * pi * point.frequency;
        const Complex expected = 1.0 / Complex(50 - 2 * omega * omega, 0.002 * omega);
        EXPECT_NEAR(point.magnitude / std::abs(expected), 1, 1e-10);
        EXPECT_NEAR(point.phase, std::arg(expected) * 180 / pi, 1e-8);
        peak = std::max(peak, point.magnitude);
    }
    EXPECT_NEAR(peak, 1 / (0.002 * 5), 0.01);
}

TEST(FrequencyResponse, ATunedAbsorberStillsTheMachineAndCarriesTheWholeForce) {
    Document document = load_model("example:tuned-absorber");
    set_value(document, "d2", 0);
    const double tuned = std::sqrt(39.48) / (2 * pi);
    EXPECT_LT(response_of(plant_from(document), "q1", {tuned})[0].magnitude, 1e-15);
    EXPECT_NEAR(response_of(plant_from(document), "spring2.force", {tuned})[0].magnitude, 1, 1e-12);
    const LinearModel model = linearise(plant_from(document), {}, {"q1"});
    const Zeros zeros = find_zeros({model, 0, 0});
    ASSERT_EQ(zeros.values.size(), 2);
    EXPECT_NEAR(std::abs(zeros.values[0] - Complex(0, std::sqrt(39.48))), 0, 1e-12);
    EXPECT_NEAR(zeros.gain, 1.0 / 5, 1e-14);
}

/// Den Hartog: tuned to 1/(1 + μ), every damping gives the height √(1 + 2/μ) at the same two frequencies.
TEST(FrequencyResponse, AnOptimalAbsorberPassesThroughDenHartogsFixedPoints) {
    const double mu = 0.2;
    Document document = load_model("example:tuned-absorber");
    set_value(document, "d1", 0);
    set_value(document, "c2", 197.4 / 5 / std::pow(1 + mu, 2));
    for (const double damping : {0.3, 3.0}) {
        set_value(document, "d2", damping);
        for (const double side : {-1, 1}) {
            const double omega = std::sqrt(197.4 / 5 * (1 + side * std::sqrt(mu / (2 + mu))) / (1 + mu));
            EXPECT_NEAR(197.4 * response_of(plant_from(document), "q1", {omega / (2 * pi)})[0].magnitude,
                        std::sqrt(1 + 2 / mu), 1e-10);
        }
    }
}

TEST(FrequencyResponse, TheFarEndOfAChainLagsHalfATurnForEachResonanceBelow) {
    for (const int count : {12, 1000}) {
        std::vector<double> between;
        for (const int passed : {count - 1, 3, count / 2})
            between.push_back(10 * std::sin((passed + 0.5) * pi / 2 / (count + 1)) / (2 * pi));
        const std::vector<ResponsePoint> points =
            response_of(uniform_chain(count), "q" + std::to_string(count), between);
        EXPECT_NEAR(points[0].phase, -180.0 * (count - 1), 1e-6);
        EXPECT_NEAR(points[1].phase, -180.0 * 3, 1e-6);
        EXPECT_NEAR(points[2].phase, -90.0 * count, 1e-6);
    }
}

TEST(FrequencyResponse, AHeatWaveLagsInProportionToItsDepth) {
    for (const int cells : {100, 2000}) {
        // T_k = u·e^(−κk) with cosh κ = 1 + iωC/2λ, long before the far end.
        const Complex kappa = std::acosh(Complex(1, 2 * pi * 2 / 80));
        const ResponsePoint point = response_of(uniform_rod(cells, held_ends), "T50", {1})[0];
        EXPECT_NEAR(point.magnitude / std::exp(-50 * kappa.real()), 1, 1e-9);
        EXPECT_NEAR(point.phase, -50 * kappa.imag() * 180 / pi, 1e-6);
    }
}

TEST(FrequencyResponse, OnAPoleItIsInfiniteUnlessTheOutputDoesNotSeeIt) {
    const SharedPlant free = oscillator(2, 4, 0);
    EXPECT_EQ(response_of(free, "q", {0})[0].magnitude, HUGE_VAL);
    EXPECT_NEAR(response_of(free, "q_dot", {0})[0].magnitude, 0.25, 1e-8);
    EXPECT_NEAR(response_of(free, "q", {1e-9})[0].phase, -90, 1e-6);
    EXPECT_NEAR(response_of(pendulum(), "phi", {0.1}, {3})[0].phase, -180, 1e-9);
}

TEST(FrequencyResponse, ThePolesAndZerosOfRandomTreesGiveTheDirectSolution) {
    int compared = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const SharedPlant plant = plant_from(random_tree(seed, {.bodies = 3}));
        std::optional<LinearModel> model;
        if (!refusal_of([&] { model = linearise(plant); }).empty()) continue;
        const Channel channel(*model, 0, static_cast<int>(seed) % model->c.rows());
        const Roots roots = find_roots(channel, find_poles(*model));
        const ResponsePoint point = frequency_response(channel, roots, {0.37})[0];
        Complex product = roots.zeros.gain;
        for (const Complex zero : roots.zeros.values) product *= Complex(0, 2 * pi * 0.37) - zero;
        for (const Complex pole : roots.poles.values) product /= Complex(0, 2 * pi * 0.37) - pole;
        EXPECT_NEAR(std::abs(product), point.magnitude, 1e-6 * point.magnitude + 1e-12) << seed;
        ++compared;
    }
    EXPECT_GE(compared, 10);
}

TEST(TransferFunction, OfTheUprightCartPoleLosesTheCartsDoublePoleForTheAngle) {
    Document document = load_model("example:cart-pole");
    set_value(document, "b", 0);
    const LinearModel model = linearise(plant_from(document), {0, 3});
    const double square = (2 + 0.6) * 9.81 / 2;
    const TransferFunction angle = transfer_function(find_poles(model), find_zeros({model, 0, 1}));
    EXPECT_THAT(angle.numerator, Pointwise(DoubleNear(1e-12), {0.5}));
    EXPECT_THAT(angle.denominator, Pointwise(DoubleNear(1e-12), {1.0, 0.0, -square}));
    const TransferFunction place = transfer_function(find_poles(model), find_zeros({model, 0, 0}));
    EXPECT_THAT(place.numerator, Pointwise(DoubleNear(1e-12), {0.5, 0.0, -9.81 / 2}));
    EXPECT_EQ(polynomial_text({-1, 0, 2.5, -1}, 3), "−s³ + 2.5 s − 1");
}

TEST(TimeResponse, AnOscillatorHasTheTextbookStepAndImpulseResponse) {
    const LinearModel model = linearise(oscillator(2, 4, 50));
    const TimeResponse response = time_response({model, 0, 0}, 5, 7);
    const double omega = std::sqrt(24.0);
    for (std::size_t k = 0; k < response.time.size(); ++k) {
        const double t = response.time[k];
        EXPECT_NEAR(response.step[k], (1 - std::exp(-t) * (std::cos(omega * t) + std::sin(omega * t) / omega)) / 50,
                    1e-14);
        EXPECT_NEAR(response.impulse[k], std::exp(-t) * std::sin(omega * t) / (2 * omega), 1e-14);
    }
}

TEST(TimeResponse, AStepAtTheEndOfALongRodSpreadsAsTheErrorFunction) {
    const LinearModel model = linearise(uniform_rod(400, held_ends), {}, {"T40"});
    const TimeResponse response = time_response({model, 0, 0}, 60, 4);
    for (std::size_t k = 1; k < response.time.size(); ++k) {
        const double depth = 40 / std::sqrt(4 * 20 * response.time[k]);
        EXPECT_NEAR(response.step[k], std::erfc(depth), 2e-4);
        EXPECT_NEAR(response.impulse[k], depth * std::exp(-depth * depth) / std::sqrt(pi) / response.time[k], 2e-5);
    }
}

TEST(Drive, AtAClickedFrequencyTheRunSettlesToTheBodePlotsAmplitude) {
    const SharedPlant driven = plant_from(driven_at(*oscillator(2, 4, 50, "5"), 0, 0.5, 3));
    EXPECT_NEAR(*drive_frequency(*driven, 0), 0.5, 1e-12);
    const Complex gain = 1.0 / Complex(50 - 2 * pi * pi, 4 * pi);
    EXPECT_NEAR(simulate(driven, 30, 30)["q"][1], 0.1 + 3 * gain.imag(), 1e-8);

    const Document again = driven_at(*driven, 0, 2, 99);
    EXPECT_EQ(again.inputs, driven->document->inputs);
    EXPECT_EQ(again.parameter("f")->value, Value(2));
}

}  // namespace
}  // namespace oscilla::test
