#include <numbers>

#include "core/analysis/loops/root_locus.h"
#include "core/analysis/poles/poles.h"
#include "tests/app/claims.h"

/// What the lesson on speed control tells its students. Its inputs step on at t = 0.5 s, but for the last.
namespace oscilla::test {
namespace {

using std::numbers::pi;

/// Of the motor by itself, as a share of the final speed.
double motor_step_response(double t) { return t < 0 ? 0 : 1 - 9.0 / 8 * std::exp(-t) + std::exp(-9 * t) / 8; }

double fastest_swing(const SharedPlant& plant) {
    return std::ranges::max(find_poles(linearise(plant)).values, {}, [](Complex pole) { return pole.imag(); }).imag();
}

GainCrossover speed_loop_crossover(const SharedPlant& plant) {
    return find_margins(break_loop(plant, plant->start, "U")).gain_crossovers.at(0);
}

}  // namespace

TEST(MotorLesson, TheMotorByItself) {
    EXPECT_LT(simulate(claiming("motor", 4, "(s + 1)(s + 9)"), 8, 0.1, {"omega"})
                  .distance("omega", [](double t) { return 10 * motor_step_response(t - 0.5); }),
              1e-5);
    const SharedPlant heavy = claiming("motor", 2, "10 rad/s");
    EXPECT_NEAR(value_at(heavy, "omega", 40), 10, 1e-5);
    EXPECT_NEAR(value_at(heavy, "motor.current", 40), 0, 1e-5);
    const LinearModel model = linearise(claiming("motor", 3, "-1.5 \\omega - 10 i + 5 U"));
    const auto is_near = [](const std::vector<double>& row) {
        return testing::Pointwise(testing::DoubleNear(1e-12), row);
    };
    EXPECT_THAT(model.a.dense_row(1), is_near({0, 0, 6}));
    EXPECT_THAT(model.a.dense_row(2), is_near({0, -1.5, -10}));
    EXPECT_NEAR(model.b.at(1, 1), 20, 1e-12);
    EXPECT_NEAR(model.b.at(2, 0), 5, 1e-12);
    EXPECT_EQ(fastest_swing(claiming("motor", 4, "0.56 H", {{"L", 0.55}})), 0);
    EXPECT_GT(fastest_swing(claiming("motor", 4, "0.56 H", {{"L", 0.56}})), 0);
    EXPECT_NEAR(value_at(claiming("motor", 5, "8 rad/s"), "omega", 25), 8, 1e-5);
    EXPECT_NEAR(value_at(claiming("motor", 5, "0.3 A"), "motor.current", 25), 0.3, 1e-5);
}

TEST(MotorLesson, ProportionalControlLeavesAnError) {
    EXPECT_NEAR(value_at(claiming("motor", 6, "only 8 rad/s"), "omega", 5.9), 8, 1e-5);
    EXPECT_NEAR(value_at(claiming("motor", 6, "0.4 rad/s"), "omega", 10), 7.6, 1e-5);
    EXPECT_EQ(fastest_swing(claiming("motor", 7, "0.53", {{"K_P", 0.53}})), 0);
    for (const double gain : {0.54, 5.0})
        EXPECT_NEAR(fastest_swing(claiming("motor", 7, "meet at −5", {{"K_P", gain}})), std::sqrt(30 * gain - 16),
                    1e-9);
}

TEST(MotorLesson, IntegralActionRemovesItUpToHurwitzsLimit) {
    const SharedPlant tuned = claiming("motor", 8, "−3 and −6");
    const auto speed = [](double t) { return t < 0.5 ? 0 : 10 * std::pow(1 - std::exp(1.5 - 3 * t), 2); };
    EXPECT_LT(simulate(tuned, 5, 0.1, {"omega"}).distance("omega", speed), 1e-5);
    EXPECT_NEAR(value_at(tuned, "omega", 25), 10, 1e-5);
    const SharedPlant edge = claiming("motor", 9, "5.2 rad/s");
    EXPECT_NEAR(fastest_swing(edge), std::sqrt(27), 1e-9);
    const Table run = simulate(edge, 10, 0.01, {"omega"});
    EXPECT_NEAR(reach_between(run, "omega", 8, 10), reach_between(run, "omega", 3, 5), 0.01);
}

TEST(MotorLesson, MarginAndLimit) {
    const double omega = std::sqrt((std::hypot(81, 90) - 81) / 2);
    const double margin = 90 - std::atan(omega / 9) * 180 / pi;
    EXPECT_NEAR(omega, 4.5, 0.05);
    EXPECT_NEAR(margin, 64, 0.5);
    const GainCrossover found = speed_loop_crossover(claiming("motor", 10, "64°"));
    EXPECT_NEAR(found.point.frequency, omega / (2 * pi), 1e-6);
    EXPECT_NEAR(found.phase_margin, margin, 1e-4);

    EXPECT_NEAR(4 / 0.3 * motor_step_response(1.24), 9, 0.015);
    for (const double gain : {1.5, 5.0}) {
        const Table run = simulate(claiming("motor", 11, "1.24 s", {{"K_P", gain}}), 1.74, 0.02, {"omega", "U"});
        EXPECT_EQ(run.peak("U"), 4);
        EXPECT_LT(run.peak("omega"), 9);
    }
}

TEST(MotorLesson, SampledSpeedIsASumOfStepResponses) {
    std::vector<double> jumps;  // of the voltage, at each sample from t = 0.6 s on
    const auto speed = [&](double t) {
        double sum = 0;
        for (int k = 0; k < std::ssize(jumps); ++k) sum += jumps[k] / 0.3 * motor_step_response(t - 0.6 - 0.2 * k);
        return sum;
    };
    double integral = 0;
    double voltage = 0;
    for (int k = 0; k < 25; ++k) {
        const double error = 10 - speed(0.6 + 0.2 * k);
        jumps.push_back(1.5 * (error + integral) - voltage);
        voltage += jumps.back();
        integral += 0.2 * error;
    }
    const SharedPlant sampled = claiming("motor", 12, "about 25° of the 64°. So the overshoot grows from 6 % to 30 %");
    const Table run = simulate(sampled, 5, 0.01, {"omega"});
    EXPECT_LT(run.distance("omega", speed), 1e-5);
    EXPECT_NEAR(run.peak("omega"), 13.0, 0.05);
    EXPECT_NEAR(std::exp(-4.5 * pi / std::sqrt(45 - 4.5 * 4.5)), 0.06, 0.005);  // of 45/(s² + 9·s + 45)
    EXPECT_NEAR(speed_loop_crossover(sampled).phase_margin, 64 - 25, 2.5);
}

}  // namespace oscilla::test
