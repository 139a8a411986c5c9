#include <gmock/gmock.h>

#include "core/analysis/design/controllers.h"
#include "core/analysis/runs/measure.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/core/analysis/textbook_models.h"

namespace oscilla::test {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

TEST(Lqr, AFreeMassGetsTheTextbookGainsAtAnyScale) {
    for (const double m : {1.0, 1e-6, 1e6}) {
        for (const double r : {1.0, 1e-6, 1e4}) {
            const std::vector<double> gain = design_lqr(linearise(oscillator(m, 0, 0)), 0, {4, 0}, r).gain;
            EXPECT_NEAR(gain[0] / std::sqrt(4 / r), 1, 1e-8) << m << ' ' << r;
            EXPECT_NEAR(gain[1] / std::sqrt(2 * m * std::sqrt(4 / r)), 1, 1e-8) << m << ' ' << r;
        }
    }
}

TEST(Lqr, WithoutStateWeightsItMirrorsTheUnstablePole) {
    const StateFeedback feedback = design_lqr(linearise(oscillator(1, 1, -6)), 0, {0, 0}, 1);  // poles 2 and −3
    EXPECT_NEAR(std::abs(feedback.poles.values[0] + 2.0), 0, 1e-10);
    EXPECT_NEAR(std::abs(feedback.poles.values[1] + 3.0), 0, 1e-10);
}

TEST(Lqr, SaysWhyThereIsNone) {
    const LinearModel symmetric =
        linearise(plant_from(R"("inputs": {"F": 0}, "parts": [{"id": "c", "type": "chain", "count": 3,
        "mass": 1, "stiffness": 1, "force": [0, "F", 0]}])"));
    EXPECT_THAT(refusal_of([&] { design_lqr(symmetric, 0, std::vector(6, 1.0), 1); }), HasSubstr("cannot move a mode"));
    const LinearModel free = linearise(oscillator(1, 0, 0));
    EXPECT_THAT(refusal_of([&] { design_lqr(free, 0, {0, 1}, 1); }), HasSubstr("weights leave a mode undamped"));
    EXPECT_THAT(refusal_of([&] { design_lqr(free, 0, {1}, 1); }), HasSubstr("the model has 2 states"));
}

TEST(Lqr, AppliedAndSavedItBalancesTheCartPoleWithinItsLimit) {
    const SharedPlant open = plant_from(load_model("example:cart-pole"));
    const LinearModel model = linearise(open, open->start);
    const StateFeedback feedback = design_lqr(model, 0, {10, 100, 1, 1}, 0.1);
    const auto closed = [&](double limit) {
        return plant_from(
            read_document(write_document(with_state_feedback(*open->document, "F", model, feedback.gain, limit))));
    };
    const Table run = simulate(closed(30), 20, 0.01, {"phi", "F"});
    EXPECT_NEAR(run["phi"].back(), pi, 1e-6);
    EXPECT_EQ(run.peak("F"), 30);
    EXPECT_NEAR(std::abs(find_poles(linearise(closed(30), open->start)).values[0] - feedback.poles.values[0]), 0, 1e-4);
    EXPECT_GT(simulate(closed(3), 3, 0.1).distance("phi", [](double) { return pi; }), 2);
}

TEST(Lqr, OfManyStatesFitsInOneFormula) {
    const LinearModel model = linearise(uniform_rod(70, held_ends));
    const StateFeedback feedback = design_lqr(model, 0, std::vector(70, 1.0), 0.01);
    const SharedPlant closed =
        plant_from(with_state_feedback(*model.plant->document, "u", model, feedback.gain, std::nullopt));
    EXPECT_NEAR(std::abs(find_poles(linearise(closed)).values[0] / feedback.poles.values[0]), 1, 1e-4);
}

TEST(Pid, PlacesThePolesOfItsCharacteristicPolynomial) {
    // s·(s² + 6·s + 1) + 10·s + 6 = (s + 1)(s + 2)(s + 3)
    const SharedPlant closed = plant_from(with_pid(*oscillator(1, 6, 1)->document, {"F", "q", 2, {10, 6, 0}, 2.5}));
    const LinearModel model = linearise(closed);
    EXPECT_NEAR(model.equilibrium.state[0], 2, 1e-12);
    EXPECT_EQ(model.system().state_name(2), "pid.integral");
    std::vector<double> real;
    for (const Complex pole : find_poles(model).values) real.push_back(pole.real());
    EXPECT_THAT(real, Pointwise(DoubleNear(1e-10), {-1, -2, -3}));
}

TEST(Pid, ThatCannotReachItsSetPointRestsAtItsLimitAndSaysSo) {
    const LinearModel model =
        linearise(plant_from(with_pid(*oscillator(1, 6, 1)->document, {"F", "q", 2, {10, 6, 1}, 0.5})));
    EXPECT_NEAR(model.equilibrium.state[0], 0.5, 1e-12);
    ASSERT_EQ(model.notes.size(), 1);
    EXPECT_THAT(spell(model.notes[0]), HasSubstr("at its limit"));
}

TEST(Pid, TunedItBringsARodAMassAndAnUprightPendulumToTheSetPoint) {
    const auto settles = [](const SharedPlant& plant, const char* input, const char* output, double set_point) {
        const PidGains gains = tune_pid(linearise(plant, plant->start, {output}), 0);
        const SharedPlant closed = plant_from(with_pid(*plant->document, {input, output, set_point, gains}));
        EXPECT_NEAR(measure_run(closed, {{Statistic::final, output}}, 40).values[0], set_point, 1e-4) << output;
    };
    settles(uniform_rod(20, held_ends), "u", "T10", 70);
    settles(oscillator(2, 0, 50), "F", "-q", 0.3);
    settles(pendulum("0", 3), "M", "phi", 3.3);
}

TEST(Pid, AppliedAgainItReplacesTheOldOneAndItsParameters) {
    const Document open = *oscillator(1, 6, 1)->document;
    const Document once = with_pid(open, {"F", "q", 1, {1, 2, 3}});
    EXPECT_EQ(with_pid(with_pid(open, {"F", "q", 5, {4, 0, 9}}), {"F", "q", 1, {1, 2, 3}}), once);
    EXPECT_EQ(with_open_loop(once, "F"), open);
}

TEST(BalancedCartPole, StandsAgainAfterAPoke) {
    const SharedPlant plant = plant_from(load_model("example:balanced-cart-pole"));
    Integrator run(plant);
    State state;
    run.advance(8, state);
    run.resume(plant, Pull{.part = 1, .arm = {0, -1}, .target = {0.3, 1}, .stiffness = 20, .damping = 1}, {8, state});
    run.advance(8.3, state);
    EXPECT_GT(std::abs(state[1] - pi), 0.02);
    run.resume(plant, std::nullopt, {8.3, state});
    run.advance(25, state);
    EXPECT_NEAR(state[0], 0, 1e-5);
    EXPECT_NEAR(state[1], pi, 1e-5);
}

}  // namespace
}  // namespace oscilla::test
