#include <gmock/gmock.h>

#include "core/analysis/design/controllers.h"
#include "core/analysis/loops/root_locus.h"
#include "core/model/examples.h"
#include "tests/core/analysis/textbook_models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

SharedPlant under_controller(const SharedPlant& plant, Record fields, const char* input = "F") {
    Document document = *plant->document;
    fields.set("input", input);
    document.parts.push_back({"control", "controller", std::move(fields)});
    return plant_from(std::move(document));
}

/// The loop of 1/(s² + d·s + c) under a controller with these fields.
ControlLoop oscillator_loop(double d, double c, const Record& fields) {
    return break_loop(under_controller(oscillator(1, d, c), fields), {}, "F");
}

double omega_of(const ResponsePoint& point) { return 2 * pi * point.frequency; }

std::string spelled(const std::vector<Message>& sentences) {
    std::string text;
    for (const Message& sentence : sentences) text += spell(sentence) + ' ';
    return text;
}

TEST(LoopMargins, OfAnIntegratorWithTwoLagsAreTheTextbooks) {
    // L = K/(s·(s + 1)·(s + 2)), with K chosen so that |L| = 1 at ω = 1.
    const double gain = std::sqrt(10.0);
    const Margins margins = find_margins(oscillator_loop(3, 2, {{"error", "-q"}, {"integral", gain}}));
    ASSERT_EQ(margins.gain_crossovers.size(), 1);
    ASSERT_EQ(margins.phase_crossovers.size(), 1);
    const double reserve = pi / 4 - std::atan(0.5);
    EXPECT_NEAR(omega_of(margins.gain_crossovers[0].point), 1, 1e-12);
    EXPECT_NEAR(margins.gain_crossovers[0].phase_margin, reserve * 180 / pi, 1e-9);
    EXPECT_NEAR(margins.gain_crossovers[0].delay_margin, reserve, 1e-10);
    EXPECT_NEAR(omega_of(margins.phase_crossovers[0].point), std::sqrt(2.0), 1e-12);
    EXPECT_NEAR(margins.upper_gain_margin()->gain_margin(), 6 / gain, 1e-11);
    EXPECT_EQ(margins.lower_gain_margin(), nullptr);
    EXPECT_EQ(margins.stability, Stability::stable);
    EXPECT_TRUE(margins.notes.empty());
}

TEST(LoopMargins, AResonanceUnderAnIntegratorCrossesThreeTimes) {
    // |L| = 1 where x = ω² solves x³ − (2 − d²)·x² + x − K² = 0, and the phase is −180° at ω = 1, where |L| = K/d.
    const double d = 0.1;
    const Margins margins = find_margins(oscillator_loop(d, 1, {{"error", "-q"}, {"integral", 0.2}}));
    ASSERT_EQ(margins.gain_crossovers.size(), 3);
    double sum = 0;
    double product = 1;
    for (const GainCrossover& crossover : margins.gain_crossovers) {
        const double omega = omega_of(crossover.point);
        sum += omega * omega;
        product *= omega * omega;
        EXPECT_NEAR(crossover.phase_margin, 90 - std::atan2(d * omega, 1 - omega * omega) * 180 / pi, 1e-8);
    }
    EXPECT_NEAR(sum, 2 - d * d, 1e-11);
    EXPECT_NEAR(product, 0.04, 1e-12);
    EXPECT_NEAR(margins.phase_crossovers.at(0).gain_margin(), 0.5, 1e-11);
    EXPECT_THAT(spelled(margins_verdict(margins)), HasSubstr("unstable, so these margins are no reserve"));
}

TEST(LoopMargins, APeakThatBarelyPassesOneGivesTwoCrossoversAndOneBelowGivesNone) {
    const double d = 0.3;
    const double touching = d * std::sqrt(1 - d * d / 4);
    const auto crossovers = [&](double gain) {
        return find_margins(oscillator_loop(d, 1, {{"error", "-q"}, {"proportional", gain}})).gain_crossovers;
    };
    const double gain = touching * (1 + 1e-6);
    const std::vector<GainCrossover> found = crossovers(gain);
    ASSERT_EQ(found.size(), 2);
    const double half_width = std::sqrt(gain * gain - touching * touching);
    EXPECT_NEAR(std::pow(omega_of(found[0].point), 2), 1 - d * d / 2 - half_width, 1e-10);
    EXPECT_NEAR(std::pow(omega_of(found[1].point), 2), 1 - d * d / 2 + half_width, 1e-10);
    EXPECT_TRUE(crossovers(touching * (1 - 1e-6)).empty());
}

TEST(LoopMargins, AnUnstablePlantNeedsALeastGain) {
    // 12/((s − 2)·(s + 3)) is −2 at the frequency 0.
    const Margins plain = find_margins(oscillator_loop(1, -6, {{"error", "-q"}, {"proportional", 12}}));
    EXPECT_EQ(plain.unstable_open_poles, 1);
    EXPECT_EQ(plain.stability, Stability::stable);
    EXPECT_EQ(plain.lower_gain_margin()->point.frequency, 0);
    EXPECT_NEAR(plain.lower_gain_margin()->gain_margin(), 0.5, 1e-12);
    EXPECT_EQ(plain.upper_gain_margin(), nullptr);
    // By Routh, s³ + 3·s² + (5·k − 1)·s + 6·k is stable for k > 1/3, where ω² = 2/3.
    const Margins integral =
        find_margins(oscillator_loop(3, -1, {{"error", "-q"}, {"proportional", 5}, {"integral", 6}}));
    EXPECT_NEAR(integral.lower_gain_margin()->gain_margin(), 1.0 / 3, 1e-11);
    EXPECT_NEAR(omega_of(integral.lower_gain_margin()->point), std::sqrt(2.0 / 3), 1e-11);
}

TEST(LoopMargins, AnUndampedLoopLiesOnTheEdgeWithoutSpuriousCrossovers) {
    for (const double c : {0.0, 4.0, -4.0}) {
        const Margins margins = find_margins(oscillator_loop(0, c, {{"error", "-q"}, {"proportional", 5}}));
        ASSERT_EQ(margins.gain_crossovers.size(), 1) << c;
        EXPECT_NEAR(omega_of(margins.gain_crossovers[0].point), std::sqrt(c + 5), 1e-10);
        EXPECT_EQ(margins.gain_crossovers[0].phase_margin, 0);
        EXPECT_EQ(margins.phase_crossovers.size(), c < 0 ? 1 : 0);
        EXPECT_EQ(margins.stability, Stability::marginal);
    }
}

TEST(LoopMargins, AnLqrHasKalmansSixtyDegreesAndHalfItsGainToSpare) {
    const SharedPlant open = plant_from(load_model("example:cart-pole"));
    const LinearModel model = linearise(open, open->start);
    Dice dice(5);
    for (int trial = 0; trial < 8; ++trial) {
        std::vector<double> weights(4);
        for (double& weight : weights) weight = std::pow(10, dice.between(-1, 2));
        const SharedPlant closed =
            plant_from(with_state_feedback(*open->document, "F", model, design_lqr(model, 0, weights, 1).gain, {}));
        const Margins margins = find_margins(break_loop(closed, open->start, "F"));
        EXPECT_GE(std::abs(margins.least_phase_margin()->phase_margin), 60 - 1e-3);
        EXPECT_LE(margins.lower_gain_margin()->gain_margin(), 0.5 + 1e-5);
        EXPECT_EQ(margins.upper_gain_margin(), nullptr);
        EXPECT_EQ(margins.unstable_open_poles, 1);
    }
}

TEST(LoopMargins, OfRandomChainsAreAllThatAFineScanOfTheirFormulaFinds) {
    Dice dice(19);
    for (int trial = 0; trial < 6; ++trial) {
        const double damping = dice.between(0.2, 2);
        const PidGains gains{dice.between(20, 300), dice.between(5, 100), dice.between(1, 10), 0.02};
        const SharedPlant closed = plant_from(
            with_pid(*uniform_chain(3, R"(, "damping": )" + exact_text(damping))->document, {"F", "q3", 0, gains}));
        // From the first mass to the third, between two walls.
        const auto loop_at = [&](double omega) {
            const Complex s(0, omega);
            const Complex link = 50.0 + damping * s;
            const Complex own = 2.0 * s * s + 2.0 * link;
            return (gains.proportional + gains.integral / s + gains.derivative * s / (1.0 + gains.filter * s)) * link *
                   link / (own * (own * own - 2.0 * link * link));
        };
        std::size_t gain_crossings = 0;
        std::size_t phase_crossings = 0;
        Complex last = loop_at(1e-3);
        for (int k = 1; k <= 15'000; ++k) {
            const Complex here = loop_at(1e-3 * std::pow(1.001, k));
            gain_crossings += (std::abs(last) > 1) != (std::abs(here) > 1) ? 1 : 0;
            phase_crossings += here.real() < -1 / widest_gain_margin && last.imag() * here.imag() < 0 ? 1 : 0;
            last = here;
        }
        const Margins margins = find_margins(break_loop(closed, {}, "F"));
        EXPECT_EQ(margins.gain_crossovers.size(), gain_crossings);
        EXPECT_EQ(margins.phase_crossovers.size(), phase_crossings);
        for (const GainCrossover& at : margins.gain_crossovers)
            EXPECT_LT(std::abs(loop_at(omega_of(at.point)) + std::polar(1.0, at.phase_margin * pi / 180)), 1e-8);
        for (const PhaseCrossover& at : margins.phase_crossovers)
            EXPECT_LT(std::abs(at.gain_margin() * loop_at(omega_of(at.point)) + 1.0), 1e-8);
    }
}

TEST(LoopMargins, OfALongRodApproachThoseOfTheHeatEquation) {
    // With one end insulated, T(l)/T(0) = 1/cosh √(τ·s), which is −1/cosh π at ω·τ = 2·π².
    const SharedPlant rod = plant_from(R"("inputs": {"u": 0}, "parts": [{"id": "rod", "type": "rod", "cells": 60,
        "length": 1, "area": 1, "conductivity": 1, "density": 1, "specific_heat": 1, "start": 0,
        "left": {"temperature": "u"}, "right": {"heat_flow": 0}}])");
    const Margins margins =
        find_margins(break_loop(under_controller(rod, {{"error", "-T60"}, {"proportional", 1}}, "u"), {}, "u"));
    EXPECT_NEAR(margins.upper_gain_margin()->gain_margin(), std::cosh(pi), 0.03);
    EXPECT_NEAR(omega_of(margins.upper_gain_margin()->point), 2 * pi * pi, 0.03);
    EXPECT_TRUE(margins.notes.empty());
}

TEST(LoopMargins, ASpeedLoopIsStableAlthoughItsPositionDrifts) {
    const Margins margins = find_margins(oscillator_loop(0, 0, {{"law", "-3*q_dot"}}));
    EXPECT_NEAR(omega_of(margins.gain_crossovers.at(0).point), 3, 1e-12);
    EXPECT_NEAR(margins.gain_crossovers[0].phase_margin, 90, 1e-9);
    EXPECT_EQ(margins.stability, Stability::stable);
    EXPECT_THAT(spelled(margins.notes), HasSubstr("The mode at s = 0 lies outside the loop"));
}

TEST(LoopMargins, ALoopThatHoldsASpeedIsTakenAtAStandstill) {
    // L = (3·s + 6)/(s·(s + 2)) = 3/s
    const Margins margins =
        find_margins(oscillator_loop(2, 0, {{"error", "5 - q_dot"}, {"proportional", 3}, {"integral", 6}}));
    EXPECT_NEAR(omega_of(margins.gain_crossovers.at(0).point), 3, 1e-10);
    EXPECT_EQ(margins.stability, Stability::stable);
    EXPECT_THAT(spell(margins.notes.at(0)), HasSubstr("at a standstill"));
}

TEST(LoopMargins, AFedBackAccelerationGivesAMarginAtInfinity) {
    // L = −0.25·s²/(s² + 3·s + 2): four times the gain cancels the mass.
    const ControlLoop loop = oscillator_loop(3, 2, {{"law", "0.25*q_ddot"}});
    const Margins margins = find_margins(loop);
    EXPECT_EQ(margins.upper_gain_margin()->point.frequency, HUGE_VAL);
    EXPECT_NEAR(margins.upper_gain_margin()->gain_margin(), 4, 1e-9);
    EXPECT_NEAR(trace_root_locus(loop).stable.at(0).high, 4, 1e-9);
}

TEST(LoopMargins, AHoldDelaysByHalfASample) {
    // L = 3·e^(−s·T/2)/s
    const auto margins_at = [](double sample_time) {
        return find_margins(oscillator_loop(0, 0, {{"law", "-3*q_dot"}, {"sample_time", sample_time}}));
    };
    const Margins quick = margins_at(0.1);
    EXPECT_NEAR(quick.least_phase_margin()->phase_margin, 90 - 0.15 * 180 / pi, 1e-9);
    EXPECT_NEAR(quick.upper_gain_margin()->gain_margin(), pi / 0.3, 1e-9);
    EXPECT_EQ(quick.stability, Stability::stable);
    EXPECT_THAT(spelled(quick.notes), testing::AllOf(HasSubstr("0.05 s"), HasSubstr("may be much lower"),
                                                     testing::Not(HasSubstr("far off"))));
    EXPECT_THAT(spelled(margins_at(0.5).notes), HasSubstr("may be far off"));
    EXPECT_FALSE(margins_at(0.8).stability);  // the delay would be stable, but the pole is z = −1.4
}

TEST(LoopMargins, OfASampledPidAreThoseOfItsZTransform) {
    const double period = 0.03;
    const Margins margins = find_margins(oscillator_loop(
        3, 2, {{"error", "-q"}, {"proportional", 20}, {"integral", 30}, {"derivative", 4}, {"sample_time", period}}));
    const GainCrossover crossover = margins.gain_crossovers.at(0);
    const Complex z = std::polar(1.0, omega_of(crossover.point) * period);
    const auto held_lag = [&](double rate) {
        return (1 - std::exp(-rate * period)) / rate / (z - std::exp(-rate * period));
    };
    const Complex controller = 20.0 + 30 * period / (z - 1.0) + 4.0 * (z - 1.0) / ((0.01 + period) * z - 0.01);
    const Complex loop = controller * (held_lag(1) - held_lag(2));
    EXPECT_NEAR(std::abs(loop), 1, 0.005);
    EXPECT_NEAR(std::arg(-loop) * 180 / pi, crossover.phase_margin, 0.2);
}

TEST(LoopMargins, TheVerdictWithAHoldIsThatOfTheSampledRun) {
    for (const auto& [sample_time, stability] : {std::pair(0.05, Stability::stable), {0.15, Stability::unstable}}) {
        // Half a sample's delay takes K_P·T/2 off the damping of 0.4.
        const SharedPlant plant = under_controller(
            oscillator(1, 0.4, 1, "0", 1), {{"error", "-q"}, {"proportional", 8}, {"sample_time", sample_time}});
        EXPECT_EQ(find_margins(break_loop(plant, {}, "F")).stability, stability);
        EXPECT_EQ(simulate(plant, 20, 0.05, {"q"}).peak("q") > 2, stability == Stability::unstable);
    }
}

TEST(LoopMargins, OfARelayAreThoseOfThePlantAlone) {
    const ControlLoop loop =
        oscillator_loop(3, 2, {{"error", "1 - q"}, {"relay", Record{{"on", 5}, {"off", 0}, {"band", 0.1}}}});
    EXPECT_NEAR(loop_response(loop, {0})[0].magnitude, 0.5, 1e-12);
    const Margins margins = find_margins(loop);
    EXPECT_FALSE(margins.stability.has_value());
    EXPECT_THAT(spelled(margins.notes), HasSubstr("no linear model"));
    EXPECT_THAT(refusal_of([&] { trace_root_locus(loop); }), HasSubstr("no root locus"));
}

TEST(BrokenLoop, SaysWhyThereIsNone) {
    EXPECT_THAT(refusal_of([] { break_loop(oscillator(1, 1, 1), {}, "F"); }), HasSubstr("no controller drives F"));
    EXPECT_THAT(refusal_of([] { oscillator_loop(1, 1, {{"error", "-q"}}); }), HasSubstr("comes back"));
    EXPECT_THAT(refusal_of([] {
                    oscillator_loop(1, 1, {{"error", "9 - q"}, {"proportional", 5}, {"limit", 1}});
                }),
                HasSubstr("F is at its limit"));
}

TEST(RootLocusOfALoop, BreaksAwayAndCrossesWhereTheTextbookSays) {
    const ControlLoop loop = oscillator_loop(3, 2, {{"error", "-q"}, {"integral", 1}});
    const RootLocus locus = trace_root_locus(loop);
    ASSERT_EQ(locus.branches.size(), 3);
    EXPECT_EQ(spell(root_locus_verdict(locus)), "Stable for 0 < k < 6.");
    double last_real = 0;
    for (std::size_t k = 0; k < locus.factors.size(); ++k) {
        for (const std::vector<Complex>& branch : locus.branches) {
            const Complex s = branch[k];
            EXPECT_LE(std::abs(s * (s + 1.0) * (s + 2.0) + locus.factors[k]), 1e-9 * (1 + locus.factors[k]));
            EXPECT_LE(std::abs(s - branch[k - (k > 0 ? 1 : 0)]), 0.05 * std::max(std::abs(s), 0.3));
        }
        if (locus.branches[0][k].imag() == 0) last_real = locus.factors[k];
    }
    const double breakaway = 2 / std::sqrt(27.0);
    EXPECT_NEAR(last_real, breakaway, 1e-3);
    EXPECT_NEAR(factor_at(loop, 1 / std::sqrt(3.0) - 1), breakaway, 1e-12);
    EXPECT_NEAR(std::abs(std::arg(locus.branches[0].back() + 1.0)), pi / 3, 1e-3);  // the asymptote from −1
}

TEST(RootLocusOfALoop, FindsBothRangesOfALoopThatIsUnstableBetweenThem) {
    // s³ + (1 + k)·s² + (1 + k)·s + 6.25·k is stable where (1 + k)² > 6.25·k.
    const RootLocus locus = trace_root_locus(
        oscillator_loop(1, 1, {{"error", "-q"}, {"proportional", 1}, {"integral", 6.25}, {"law", "-q_dot"}}));
    EXPECT_EQ(spell(root_locus_verdict(locus)), "Stable for 0 < k < 0.25; k > 4.");
}

TEST(RootLocusOfALoop, HasThePolesOfTheModelWithItsGainsScaled) {
    Document document = with_pid(*oscillator(1, 1, 4)->document, {"F", "q", 0, {3, 2, 1, 0.05}});
    document.part("pid")->fields.set("integral", "K_P/2");
    document.part("pid")->fields.set("law", "-0.1*q_dot - d*q");
    const Document scaled = with_scaled_gains(document, "F", 2.5);
    EXPECT_EQ(scaled.parameter("K_D")->value, Value(2.5));
    EXPECT_EQ(scaled.parameter("K_P")->value, Value(3));
    const std::vector<Complex> expected = find_poles(linearise(plant_from(scaled))).values;
    const std::vector<Complex> found = closed_loop_poles(break_loop(plant_from(document), {}, "F"), 2.5).values;
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t k = 0; k < found.size(); ++k) EXPECT_LT(std::abs(found[k] - expected[k]), 1e-9);
}

}  // namespace
}  // namespace oscilla::test
