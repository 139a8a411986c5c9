#include <cmath>
#include <limits>

#include <boost/numeric/odeint/integrate/integrate_n_steps.hpp>
#include <gmock/gmock.h>

#include "core/dynamics/engine/batch_dynamics.h"
#include "core/simulation/stepper.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// q̈ = −q + 3·sin 2t from q = 0 and q̇ = −2 has the solution −sin 2t.
double error_under_odeint(Stepper& stepper, const SharedPlant& plant, int steps) {
    RightSide right_side{Dynamics<double>(plant), Dynamics<Dual>(plant)};
    State state = plant->start;
    stepper.forget();
    boost::numeric::odeint::integrate_n_steps(std::ref(stepper), std::ref(right_side), state, 0.0, 3.0 / steps, steps);
    return std::hypot(state[0] + std::sin(6), state[1] + 2 * std::cos(6));
}

/// With a loose mass on a stop beside it, which keeps a model from collocation.
Document for_general_steppers(Document document) {
    document.parts.push_back({"idle", "mass", {{"at", Vec2{-9, -9}}, {"mass", 1}}});
    document.parts.push_back({"idle_stop", "stop", {{"on", "idle"}, {"min", -1}}});
    return document;
}

}  // namespace

TEST(Steppers, EachHasItsOrderUnderOdeint) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start_rate": -2},
        {"id": "c", "type": "spring", "from": "wall", "to": "q", "stiffness": 1},
        {"id": "F", "type": "force", "on": "q", "value": "3*sin(2*t)"}])~");
    const auto order_of = [&](const std::unique_ptr<Stepper>& stepper, int steps) {
        return std::log2(error_under_odeint(*stepper, plant, steps) / error_under_odeint(*stepper, plant, 2 * steps));
    };
    EXPECT_NEAR(order_of(make_stiff_stepper(*plant->system), 100), 4, 0.3);
    EXPECT_NEAR(order_of(make_fifth_order_stepper(), 60), 5, 0.3);
    EXPECT_NEAR(order_of(make_eighth_order_stepper(*plant->system), 10), 8, 0.4);
    EXPECT_NEAR(order_of(make_collocation_stepper(*plant->system, 1e-14, false), 1), 16, 2);
    EXPECT_NEAR(order_of(make_collocation_stepper(*plant->system, 1e-14, true), 1), 15, 2);
}

TEST(Steppers, CollocationAndOrderEightGiveTheSameMotionOfRandomTrees) {
    for (std::uint32_t seed = 0; seed < 14; ++seed) {
        const Document document = random_tree(seed, {.bodies = 5,
                                                     .springs = seed % 2 == 0,
                                                     .dampers = seed % 3 == 0,
                                                     .drives = seed % 5 < 2,
                                                     .shuffled = true,
                                                     .carriers = seed >= 7,
                                                     .couplings = seed >= 10});
        const SharedPlant plant = plant_from(document);
        const SharedPlant general = plant_from(for_general_steppers(document));
        ASSERT_NE(BatchDynamics::of(plant), nullptr) << seed;
        ASSERT_EQ(make_collocation_stepper(*general->system, 1e-9, false), nullptr);
        std::vector<std::string> names = state_names(*plant->system);
        names.insert(names.end(), {"energy.dissipated", "energy.supplied"});
        const double duration = seed < 7 ? 1.5 : 0.4;
        const Table side_by_side = simulate(plant, duration, 0.037, names);
        const Table in_turn = simulate(general, duration, 0.037, names, 1e-12);
        for (const std::string& name : names)
            ASSERT_THAT(side_by_side[name], testing::Pointwise(testing::DoubleNear(1e-6), in_turn[name]))
                << seed << name;
    }
}

TEST(Steppers, RadauAndRosenbrockGiveTheSameMotionOfAStiffCartInFarFewerSteps) {
    const Document document = document_from(R"("parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "x", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "c", "type": "spring", "from": "wall", "to": "x", "stiffness": 1e7},
        {"id": "d", "type": "damper", "from": "wall", "to": "x", "damping": 1e5},
        {"id": "a", "type": "link", "hinge": "x", "length": 1, "mass": 1, "start": 0.5},
        {"id": "b", "type": "link", "hinge": "a", "length": 1, "mass": 1, "start": 1}])");
    Integrator radau(plant_from(document));
    Integrator rosenbrock(plant_from(for_general_steppers(document)));
    State one;
    State other;
    for (const double time : {1e-6, 1e-4, 0.013, 0.4, 0.77, 1.5}) {
        radau.advance(time, one);
        rosenbrock.advance(time, other);
        for (int k = 0; k < 3; ++k) EXPECT_NEAR(one[k], other[k], k == 0 ? 1e-10 : 1e-7) << time << " " << k;
    }
    EXPECT_TRUE(radau.control().stiff && rosenbrock.control().stiff);
    EXPECT_LT(5 * radau.control().steps, rosenbrock.control().steps);
}

/// A tape has no gates, so before t = 1 it gives this force no value.
TEST(Steppers, TheGeneralOnesStandInWhereATapeIsNotValid) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "F", "type": "force", "on": "q", "value": "step(t-1)*sqrt(t-1)"}])~");
    EXPECT_LT(simulate(plant, 3, 0.1, {"q_dot"})
                  .distance("q_dot", [](double t) { return std::pow(std::max(t - 1, 0.0), 1.5) / 1.5; }),
              1e-8);
}

/// Prothero and Robinson's problem, v̇ = λ·(sin t − v) + cos t, from harmless to stiff, through every stepper.
TEST(Steppers, RowsBetweenStepsKeepTheToleranceAtEveryStiffness) {
    for (const bool is_general : {false, true}) {
        for (int power = 0; power < 16; ++power) {
            const double rate = std::pow(2.5, power);
            const Document document{.parameters = {{"rate", rate}},
                                    .parts = {{"wall", "anchor", {{"at", Vec2{}}}},
                                              {"q", "mass", {{"at", Vec2{1, 0}}, {"mass", 1}}},
                                              {"d", "damper", {{"from", "wall"}, {"to", "q"}, {"damping", rate}}},
                                              {"F", "force", {{"on", "q"}, {"value", "cos(t) + rate*sin(t)"}}}}};
            const SharedPlant plant = plant_from(is_general ? for_general_steppers(document) : document);
            for (const double tolerance : {1e-6, 1e-9}) {
                const Table run = simulate(plant, 10, 0.0137, {"q_dot"}, tolerance);
                EXPECT_LT(run.distance("q_dot", [](double t) { return std::sin(t); }), 20 * tolerance)
                    << rate << " " << is_general;
            }
        }
    }
}

TEST(Denormals, NoneRunAheadOfAWaveAndTheCallerStillHasThem) {
    Integrator integrator(plant_from(R"~("parts": [{"id": "c", "type": "chain", "count": 400, "mass": 1,
        "stiffness": 1e4, "start": "step(1.5 - i)"}])~"));
    State state;
    integrator.advance(0.2, state);
    EXPECT_EQ(state[399], 0);
#if defined(__SSE2__)
    EXPECT_TRUE(std::ranges::none_of(state, [](double value) { return std::fpclassify(value) == FP_SUBNORMAL; }));
#endif
    const volatile double least = std::numeric_limits<double>::min();
    EXPECT_GT(least / 4, 0);
}

}  // namespace oscilla::test
