#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// x′ = u − x, from 0.
std::string lag_under(const std::string& fields) {
    return R"("inputs": {"u": 0}, "parts": [{"id": "x", "type": "state", "rate": "u-x"},
        {"id": "ctl", "type": "controller", "input": "u", )" +
           fields + "}]";
}

TEST(Switching, ARelayCyclesWithThePeriodOfItsTwoExponentials) {
    Dice dice(3);
    for (int trial = 0; trial < 10; ++trial) {
        const double low = std::round(dice.between(10, 40)) / 100, high = std::round(dice.between(45, 90)) / 100;
        const double first = -std::log(1 - high), falling = std::log(high / low);
        const double period = falling + std::log((1 - low) / (1 - high));
        const Table run =
            simulate(plant_from(lag_under(R"("error": ")" + std::to_string((low + high) / 2) +
                                          R"(-x", "relay": {"on": 1, "band": )" + std::to_string(high - low) + "}")),
                     20, 0.1, {"x"}, 1e-11);
        const auto exact = [&](double t) {
            const double phase = std::fmod(t - first, period);
            if (t < first) return 1 - std::exp(-t);
            return phase < falling ? high * std::exp(-phase) : 1 - (1 - low) * std::exp(falling - phase);
        };
        EXPECT_LT(run.distance("x", exact), 1e-8) << low << " to " << high;
    }
}

TEST(Switching, ARelayFollowsItsErrorWhileNothingElseMoves) {
    const Table run = simulate(plant_from(R"~("inputs": {"u": 0}, "parts": [{"id": "x", "type": "state", "rate": "u"},
        {"id": "ctl", "type": "controller", "input": "u", "error": "sin(2*pi*t)-0.5", "relay": {"on": 3}}])~"),
                               100, 1, {"x"});
    EXPECT_LT(run.distance("x", [](double t) { return t; }), 1e-8);
}

TEST(Switching, ASampledLoopFollowsItsDifferenceEquationAlsoWhereThatIsUnstable) {
    for (const double gain : {2.0, 8.0}) {
        const Table run =
            simulate(plant_from(lag_under(R"~("error": "step(t-0.9)-x", "sample_time": 0.3, "proportional": )~" +
                                          std::to_string(gain))),
                     4.5, 0.3, {"x"}, 1e-11);
        double x = 0;
        for (std::size_t k = 0; k < run.rows(); ++k) {
            ASSERT_NEAR(run["x"][k], x, 1e-8 * (1 + std::abs(x))) << k;
            x = std::exp(-0.3) * x + (1 - std::exp(-0.3)) * gain * ((k >= 3 ? 1 : 0) - x);
        }
    }
}

TEST(Switching, ASampledRelayWaitsForItsSample) {
    const Table run =
        simulate(plant_from(lag_under(R"("error": "0.5-x", "sample_time": 0.5, "relay": {"on": 1})")), 1.4, 0.1, {"x"});
    EXPECT_LT(
        run.distance("x", [](double t) { return (1 - std::exp(-std::min(t, 1.0))) * std::exp(-std::max(t - 1, 0.0)); }),
        1e-8);
}

TEST(Switching, ARelayBreaksABlockLooseAtOnce) {
    const Table run =
        simulate(plant_from(R"("inputs": {"F": 0}, "parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 2},
        {"id": "push", "type": "force", "on": "q", "value": "F"}, {"id": "rub", "type": "friction", "on": "q", "force": 1},
        {"id": "ctl", "type": "controller", "input": "F", "error": "t-0.37", "relay": {"on": 5}}])"),
                 1, 0.1, {"q_dot"});
    EXPECT_LT(run.distance("q_dot", [](double t) { return 2 * std::max(t - 0.37, 0.0); }), 1e-10);
}

TEST(Switching, ARunRepeatsFromACheckpointToTheLastBit) {
    for (const char* fields : {R"("relay": {"on": 1, "band": 0.1})", R"("integral": 2, "sample_time": 0.07)"}) {
        const SharedPlant plant = plant_from(lag_under(std::string(R"("error": "0.5-x", )") + fields));
        Integrator first(plant), second(plant);
        State once, again;
        first.advance(2, once);
        second.resume(plant, std::nullopt, first.checkpoint());
        first.advance(9, once);
        second.advance(9, again);
        EXPECT_EQ(once, again);
    }
}

TEST(Switching, ARelayWithoutABandThatSlidesSaysSo) {
    EXPECT_THAT(refusal_of([] { simulate(plant_from(lag_under(R"("error": "0.5-x", "relay": {"on": 1})")), 5, 1); }),
                AllOf(HasSubstr("ctl"), HasSubstr("Widen its band")));
}

TEST(Switching, AnAlgebraicLoopWithoutASolutionIsNamedAndASampleTimeBreaksIt) {
    EXPECT_THAT(refusal_of([] { simulate(plant_from(lag_under(R"("law": "u+1")")), 1, 1); }),
                AllOf(HasSubstr("ctl"), HasSubstr("algebraic loop")));
    const Table run = simulate(plant_from(lag_under(R"("law": "u+1", "sample_time": 0.3)")), 1, 1, {"u"});
    EXPECT_EQ(run["u"].back(), 4);
}

}  // namespace
}  // namespace oscilla::test
