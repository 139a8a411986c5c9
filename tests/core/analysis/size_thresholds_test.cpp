#include <random>

#include <gmock/gmock.h>

#include "core/analysis/design/controllers.h"
#include "core/analysis/poles/pole_count.h"
#include "core/analysis/reports/findings.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/pade_stepper.h"
#include "core/analysis/responses/time_response.h"
#include "tests/core/analysis/textbook_models.h"

// Each test stands on both sides of a size at which a method changes.
namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// The k-th eigenvalue of the second difference between two fixed ends.
double second_difference(int k, int count) { return 4 * std::pow(std::sin(k * pi / (2 * (count + 1))), 2); }

double mode_share(int k, int count, int output) {
    return 2.0 / (count + 1) * std::sin(k * pi / (count + 1)) * std::sin(output * k * pi / (count + 1));
}

/// The step and the impulse response of a mass in `uniform_chain`, as the sum of its modes.
std::array<double, 2> chain_response(int count, double damping, int output, double t) {
    std::array<double, 2> sum{};
    for (int k = 1; k <= count; ++k) {
        const double half = damping * second_difference(k, count) / 4;
        const double square = 25 * second_difference(k, count);
        const Complex fast = -half - std::sqrt(Complex(half * half - square));
        const Complex slow = square / fast;
        const Complex share = mode_share(k, count, output) / 2 / (slow - fast);
        sum[0] += (share * ((std::exp(slow * t) - 1.0) / slow - (std::exp(fast * t) - 1.0) / fast)).real();
        sum[1] += (share * (std::exp(slow * t) - std::exp(fast * t))).real();
    }
    return sum;
}

void expect_response(const TimeResponse& response, const std::function<std::array<double, 2>(double)>& exact) {
    EXPECT_TRUE(response.notes.empty());
    for (std::size_t k = 1; k < response.time.size(); ++k) {
        const auto [step, impulse] = exact(response.time[k]);
        EXPECT_NEAR(response.step[k], step, 1e-6 * largest_magnitude(response.step));
        EXPECT_NEAR(response.impulse[k], impulse, 1e-6 * largest_magnitude(response.impulse));
    }
}

SharedPlant damped_chain(int count, const std::string& damping, const std::string& more = "") {
    return uniform_chain(count, R"(, "damping": ")" + damping + '"' + more);
}

TEST(SizeThresholds, AChainsTimeResponseIsTheSumOfItsModes) {
    for (const int count : {100, 101, 301}) {
        for (const double damping : {0.0, 0.2, 3000.0}) {
            SCOPED_TRACE(testing::Message() << count << ' ' << damping);
            const LinearModel model = linearise(damped_chain(count, exact_text(damping)), {}, {"q50"});
            expect_response(time_response({model, 0, 0}, 100, 7),
                            [&](double t) { return chain_response(count, damping, 50, t); });
        }
    }
}

TEST(SizeThresholds, ARodsTimeResponseIsTheSumOfItsModes) {
    for (const int cells : {200, 201, 3000}) {
        SCOPED_TRACE(cells);
        const LinearModel model = linearise(uniform_rod(cells, held_ends), {}, {"T3"});
        expect_response(time_response({model, 0, 0}, cells * cells / 200.0, 20), [&](double t) {
            std::array<double, 2> sum{};
            for (int k = 1; k <= cells; ++k) {
                const double rate = 20 * second_difference(k, cells);
                sum[0] -= 20 * mode_share(k, cells, 3) * std::expm1(-rate * t) / rate;
                sum[1] += 20 * mode_share(k, cells, 3) * std::exp(-rate * t);
            }
            return sum;
        });
    }
}

TEST(SizeThresholds, AResponseTooLongToStepFallsBackOnTheExponentialOrSaysSo) {
    const LinearModel model = linearise(uniform_chain(101), {}, {"q50"});
    expect_response(time_response({model, 0, 0}, 1e5, 3), [](double t) { return chain_response(101, 0, 50, t); });
    PadeStepper stepper(model.a, 101, {.interval = 1e5, .intervals = 1, .growing_rate = 0, .most_work = 0}, {});
    ResponseState state{std::vector<double>(202), model.b.dense_column(0)};
    stepper.advance(state);
    EXPECT_TRUE(stepper.unresolved_since());
}

TEST(SizeThresholds, AGrowingModeThatTheInputHardlyMovesStillTakesOver) {
    // The conductance leaves 10⁻³⁰ of the input for the last cell, which then grows with 1/s.
    const LinearModel model = linearise(plant_from(R"~("inputs": {"u": 0}, "parts": [
        {"id": "a", "type": "chain", "count": 101, "mass": 1, "stiffness": 100, "damping": 100, "force": "u*step(1-i)"},
        {"id": "x", "type": "mass", "at": [0, 1], "mass": 1},
        {"id": "f", "type": "force", "on": "x", "value": "x + 1e-30*u"}])~"),
                                        {}, {"x"});
    EXPECT_NEAR(time_response({model, 0, 0}, 100, 2).step[2] / (1e-30 * std::cosh(100)), 1, 1e-6);
}

/// One spring of −3·c in a long chain has a mode that falls off by 1/(2·3 + 1) from mass to mass.
TEST(SizeThresholds, ANegativeSpringMakesAChainOfAnyLengthUnstable) {
    for (const int count : {60, 301, 5000}) {
        const LinearModel model =
            linearise(uniform_chain(count, R"~(, "stiffness": "50-200*step(i-30)*step(30-i)")~"), {}, {"q1"});
        const Poles poles = find_poles(model);
        EXPECT_EQ(poles.stability, Stability::unstable) << count;
        EXPECT_NEAR(std::ranges::max(poles.values, {}, [](Complex pole) { return pole.real(); }).real(),
                    std::sqrt(25 * (7 + 1.0 / 7 - 2)), 1e-9);
        EXPECT_NEAR(find_modes(model).vibrations[0].value, -25 * (7 + 1.0 / 7 - 2), 1e-9);
    }
}

TEST(SizeThresholds, TheVerdictOnALargeModelCoversItsFastPoles) {
    const auto verdict = [](const SharedPlant& plant) { return find_poles(linearise(plant, {}, {"t"})).stability; };
    const std::string unheld = R"~(, "right": "free", "stiffness": "50*step(i-2)")~";
    for (const int count : {30, 301}) {
        SCOPED_TRACE(count);
        EXPECT_EQ(verdict(damped_chain(count, "0.2")), Stability::stable);
        EXPECT_EQ(verdict(damped_chain(count, "0")), Stability::marginal);
        EXPECT_EQ(verdict(damped_chain(count, "-0.2")), Stability::unstable);
        EXPECT_EQ(verdict(damped_chain(count, "0.2-30*step(i-9)*step(9-i)")), Stability::unstable);
        EXPECT_EQ(verdict(damped_chain(count, "5-5.1*step(i-9)*step(9-i)")), Stability::stable);
        EXPECT_EQ(verdict(damped_chain(count, "10*step(1-i)")), count > 300 ? Stability::bounded : Stability::stable);
        EXPECT_EQ(verdict(damped_chain(count, "10*step(i-2)")), Stability::stable);
        EXPECT_EQ(verdict(damped_chain(count, "1", unheld)), Stability::marginal);
        EXPECT_EQ(verdict(damped_chain(count, "step(i-2)", unheld)), Stability::drifting);
        EXPECT_EQ(verdict(uniform_rod(2 * count, held_ends)), Stability::stable);
        EXPECT_EQ(verdict(uniform_rod(2 * count, insulated_ends)), Stability::marginal);
    }
    EXPECT_EQ(verdict(damped_chain(10'001, "10*step(1-i)")), Stability::bounded);
}

TEST(SizeThresholds, ASmallUnstablePartBesideALargeStableOneIsFound) {
    const Poles poles = find_poles(linearise(plant_from(R"~("parts": [
        {"id": "a", "type": "chain", "count": 400, "mass": 1, "stiffness": 1, "damping": 1},
        {"id": "x", "type": "mass", "at": [0, 1], "mass": 1},
        {"id": "f", "type": "force", "on": "x", "value": "0.02*x_dot - 10000.0001*x"}])~")));
    EXPECT_EQ(poles.stability, Stability::unstable);
    EXPECT_NEAR(std::abs(poles.values.back() - Complex(0.01, -100)), 0, 1e-10);
}

/// Against LAPACK's eigenvalues, on chains with random dampers and a feedback from afar.
TEST(SizeThresholds, CountingFindsAsManyGrowingPolesAsTheEigenvaluesShow) {
    std::mt19937 random(3);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int round = 0; round < 30; ++round) {
        const int n = 5 + round;
        const double damping = std::pow(10, between(-4, 0));
        SparseMatrix a(2 * n);
        for (int k = 0; k < 2 * n; ++k) {
            if (k < n) a.append(n + k, 1);
            if (k > n) a.append(k - n - 1, 1);
            if (k >= n) a.append(k - n, -2);
            if (k >= n && k + 1 < 2 * n) a.append(k - n + 1, 1);
            if (k >= n) a.append(k, -damping * between(-0.5, 1));
            if (k == n) a.append(n + n / 2, between(-3, 3) * damping);
            a.finish_row();
        }
        const std::vector<Complex> all = poles_of(a.dense()).values;
        EXPECT_EQ(count_poles(a, n, {std::abs(all[0]) / 2, -1e-7}, {}),
                  std::ranges::count_if(all, [](Complex pole) { return damping_ratio(pole) < -1e-7; }))
            << round;
    }
}

/// u = −K·T₃ on a long rod: the wave ρ^k lags half a turn at cell 3 where ρ = r·e^(−iπ/3) and ρ + 1/ρ − 2 is
/// imaginary, so r = 2 − √3, and the loop is stable up to K = 1/r³.
TEST(SizeThresholds, AProportionalLoopOnARodIsStableUpToItsCriticalGain) {
    const double critical = std::pow(2 + std::sqrt(3), 3);
    for (const int cells : {60, 601}) {
        const SharedPlant open = uniform_rod(cells, held_ends);
        for (const double share : {0.99, 1.01}) {
            const SharedPlant closed = plant_from(with_pid(*open->document, {"u", "T3", 0, {share * critical}}));
            EXPECT_EQ(find_poles(linearise(closed, {}, {"t"})).stability,
                      share < 1 ? Stability::stable : Stability::unstable)
                << cells;
        }
    }
}

TEST(SizeThresholds, ATunedLoopIsStableByAllItsEigenvaluesOrThereIsNone) {
    const auto tuned = [](const SharedPlant& plant, const char* input, const char* output) -> std::optional<Stability> {
        PidGains gains;
        if (!refusal_of([&] { gains = tune_pid(linearise(plant, {}, {output}), 0); }).empty()) return std::nullopt;
        const SharedPlant closed = plant_from(with_pid(*plant->document, {input, output, 0, gains}));
        return stability_of(eigensystem(linearise(closed, {}, {"t"}).a.dense(), false).values, false);
    };
    EXPECT_EQ(tuned(uniform_rod(601, held_ends), "u", "T100"), Stability::stable);
    EXPECT_NE(tuned(damped_chain(301, "0.1"), "F", "q10"), Stability::unstable);
}

TEST(SizeThresholds, TheFrequencyResponseOfAChainIsTheSumOfItsModesAndKeepsItsBranch) {
    for (const int count : {40, 301}) {
        const LinearModel model = linearise(damped_chain(count, "20"), {}, {"q5", "q5_dot", "-q5", "q5 - q6"});
        const Poles poles = find_poles(model);
        const double omega = 1e-3;
        Complex sum;
        for (int k = 1; k <= count; ++k)
            sum +=
                mode_share(k, count, 5) / (Complex(50, 20 * omega) * second_difference(k, count) - 2 * omega * omega);
        for (const auto& [output, lead] : {std::pair(0, 0), {1, 90}, {2, -180}}) {
            const Channel channel(model, 0, output);
            const ResponsePoint point = frequency_response(channel, find_roots(channel, poles), {omega / (2 * pi)})[0];
            EXPECT_NEAR(point.magnitude / std::abs(sum), output == 1 ? omega : 1, 1e-8);
            EXPECT_NEAR(point.phase, std::arg(sum) * 180 / pi + lead, 1e-6) << count;
            EXPECT_TRUE(frequency_response_notes(channel, poles.stability).empty());
        }
        EXPECT_EQ(frequency_response_notes({model, 0, 3}, poles.stability).size(), count > 300 ? 1 : 0);
    }
}

TEST(SizeThresholds, AnLqrMovesThePolesAsTheReturnDifferenceSaysAndEndsAtItsLimit) {
    // At s = 0, Π(closed poles/open poles)² = 1 + Q·G(0)²/R, with Q on the first cell alone and G(0) = n/(n + 1).
    std::vector<double> weights(300);
    weights[0] = 8;
    const StateFeedback feedback = design_lqr(linearise(uniform_rod(300, held_ends), {}, {"t"}), 0, weights, 1);
    double ratio = 1;
    for (int k = 1; k <= 300; ++k) ratio *= std::abs(feedback.poles.values[k - 1]) / (20 * second_difference(k, 300));
    EXPECT_NEAR(ratio * ratio, 1 + 8 * std::pow(300.0 / 301, 2), 1e-6);
    const LinearModel larger = linearise(damped_chain(151, "20"), {}, {"t"});
    EXPECT_THAT(refusal_of([&] { design_lqr(larger, 0, std::vector(302, 1.0), 1); }), HasSubstr("up to 300 states"));
}

/// From one end to the other G = 20ⁿ/Π(s + λ), with a static gain of 1/(n + 1).
TEST(SizeThresholds, ATransferFunctionIsWrittenUpToItsLimit) {
    const Findings findings = gather_findings(linearise(uniform_rod(20, held_ends), {}, {"T20"}));
    ASSERT_EQ(findings.transfers.size(), 1);
    const TransferFunction& function = findings.transfers[0].function;
    ASSERT_EQ(function.numerator.size(), 1);
    EXPECT_NEAR(function.numerator[0] / std::pow(20, 20), 1, 1e-12);
    EXPECT_NEAR(function.numerator[0] / function.denominator.back(), 1.0 / 21, 1e-12);
    EXPECT_TRUE(gather_findings(linearise(uniform_rod(21, held_ends), {}, {"T20"})).transfers.empty());
}

/// A sensor at a third of a rod misses every third mode.
TEST(SizeThresholds, ASensorOnANodeMissesThatModeAtAnySize) {
    for (const int cells : {11, 599}) {
        const int third = (cells + 1) / 3;
        const LinearModel model = linearise(uniform_rod(cells, held_ends), {}, {"T" + std::to_string(third)});
        EXPECT_EQ(controllable_states(model), cells);
        EXPECT_EQ(observable_states(model), cells - (third - 1));
    }
    EXPECT_FALSE(gather_findings(linearise(uniform_rod(601, held_ends), {}, {"T1"})).observable);
}

TEST(SizeThresholds, EachOfManyInsulatedRodsKeepsItsHeat) {
    for (const auto& [rods, cells] : {std::pair(16, 4), {13, 5}, {17, 4}, {40, 3}}) {
        Document document = document_from(R"("parts": [])");
        for (int k = 0; k < rods; ++k) {
            Part rod = uniform_rod(cells, insulated_ends + R"(, "start": "i*i")")->document->parts[0];
            rod.id += std::to_string(k);
            rod.fields.set("coordinate", "T" + std::to_string(k) + "_");
            document.parts.push_back(std::move(rod));
        }
        const SharedPlant plant = plant_from(document);
        const Equilibrium rest = find_equilibrium(plant, plant->start);
        EXPECT_EQ(rest.freedoms, rods);
        for (int k = 0; k < rods * cells; ++k) EXPECT_NEAR(rest.state[k], (cells + 1) * (2 * cells + 1) / 6.0, 1e-10);
    }
}

TEST(SizeThresholds, ARingTooLargeForAllItsModesSaysThatTwinsMayBeMissing) {
    for (const int count : {300, 301}) {
        const std::string last = std::to_string(count);
        std::string ring = R"~("parts": [{"id": "c", "type": "chain", "mass": 1, "right": "free", "count": )~";
        ring.append(last).append(R"~(, "stiffness": "step(i-2)", "force": "(step(1-i) - step(i-)~").append(last);
        ring.append("))*(q").append(last).append(R"~( - q1)"}])~");
        const Modes modes = find_modes(linearise(plant_from(ring)));
        EXPECT_NEAR(std::sqrt(modes.vibrations[1].value), 2 * std::sin(pi / count), 1e-8);
        if (count == 300) {
            EXPECT_NEAR(modes.vibrations[2].value, modes.vibrations[1].value, 1e-12);
        } else {
            EXPECT_THAT(spell(modes.notes.back()), HasSubstr("found by iteration"));
        }
    }
}

}  // namespace
}  // namespace oscilla::test
