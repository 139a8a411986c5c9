#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/base/numbers.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

/// A bump of X, which is about 1 high and lies around X = 0.
struct Bump {
    const char* formula;
    double area;
};

std::vector<Bump> bumps() {
    const double root_pi = std::sqrt(std::numbers::pi);
    return {{"step(X+1)*step(1-X)", 2},
            {"step(X+1)-step(X-1)", 2},
            {"step(1-abs(X))", 2},
            {"step(1-X*X)", 2},
            {"(sign(X+1)-sign(X-1))/2", 2},
            {"(1-sign((X+1)*(X-1)))/2", 2},
            {"max(0,1-abs(X))", 1},
            {"max(0,min(1+X,1-X))", 1},
            {"min(1,max(0,X+1))-min(1,max(0,X))", 1},
            {"max(0,1-sqrt(X^2))", 1},
            {"max(0,1-X^2)", 4.0 / 3},
            {"step(1-X^2)*sqrt(1-X^2)", std::numbers::pi / 2},
            {"exp(-X^2)", root_pi},
            {"exp(-X*X)", root_pi},
            {"2^(-X^2)", root_pi / std::sqrt(std::numbers::ln2)},
            {"X*X*exp(-X^2)", root_pi / 2},
            {"exp(-abs(X))", 2},
            {"step(X)*exp(-X)", 1},
            {"step(X)*X*exp(-X)", 1},
            {"(tanh(X+1)-tanh(X-1))/2", 2},
            {"1-tanh(X)^2", 2},
            {"1/cosh(X)^2", 2},
            {"1/(1+exp(-X-1))-1/(1+exp(1-X))", 2},
            {"1/(1+X^2)^3", 3 * std::numbers::pi / 8},
            {"1/(1+X^8)", std::numbers::pi / 4 / std::sin(std::numbers::pi / 8)}};
}

std::string replaced(std::string text, char letter, const std::string& by) {
    for (std::size_t at = text.find(letter); at != std::string::npos; at = text.find(letter, at + by.size()))
        text.replace(at, 1, by);
    return text;
}

std::string bump_of(const Bump& bump, const std::string& name, double centre, double width) {
    return "(" + replaced(bump.formula, 'X', "((" + name + "-" + exact_text(centre) + ")/" + exact_text(width) + ")") +
           ")";
}

/// Models with `@` for a formula. Each has a free unit mass or inertia `q1` that starts at the rate 1.
const std::string coasting = R"({"id": "q1", "type": "mass", "at": [0, 0], "mass": 1, "start_rate": 1})";
const std::string forced = R"("parts": [)" + coasting + R"(, {"id": "f", "type": "force", "on": "q1", "value": "@"})";
const std::string controlled = R"("inputs": {"u": 0}, "parts": [)" + coasting +
                               R"(, {"id": "f", "type": "force", "on": "q1", "value": "u"},
                                    {"id": "k", "type": "controller", "input": "u", "law": )";
const std::vector<std::string> driven_models{
    forced + "]",
    forced + R"(, {"id": "stiff", "type": "rod", "cells": 1, "capacity": 1, "conductance": 1e9,
                   "left": {"temperature": 0}, "right": {"heat_flow": 0}}])",
    forced + R"(, {"id": "far", "type": "stop", "on": "q1", "min": -1}])",
    R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
       {"id": "a", "type": "link", "hinge": "o", "length": 1, "mass": 1, "com": 0, "inertia": 1, "coordinate": "q1",
        "start_rate": 1}, {"id": "m", "type": "torque", "on": "a", "value": "@"}])",
    R"("parts": [{"id": "c", "type": "chain", "count": 3, "mass": 1, "stiffness": 0, "start_rate": 1,
                  "force": "step(1-i)*@"}])",
    controlled + R"("@"}])",
    R"("outputs": {"y": "@"}, )" + controlled + R"("y"}])"};

double last_rate(const std::string& model, const std::string& formula, double duration) {
    return simulate(plant_from(replaced(model, '@', formula)), duration, duration, {"q1_dot"})["q1_dot"][1];
}

std::int64_t count_steps(const std::string& model, double duration) {
    Integrator integrator(plant_from(model), {.horizon = duration});
    while (integrator.end() < duration && integrator.control().steps < 100'000) integrator.step();
    return integrator.control().steps;
}

}  // namespace

TEST(NarrowFeatures, RandomPulseGivesItsImpulseHoweverItIsWritten) {
    Dice dice(11);
    for (const Bump& bump : bumps()) {
        for (const std::string& model : driven_models) {
            const double width = std::pow(10.0, dice.between(-5, -1));
            const std::string pulse = bump_of(bump, "t", dice.between(10, 90), width) + "/" + exact_text(width);
            EXPECT_NO_THROW(EXPECT_NEAR(last_rate(model, pulse, 100), 1 + bump.area, 1e-6) << pulse << model)
                << pulse << model;
        }
    }
}

/// Under the force −q̇·b(q) the mass loses the momentum ∫b dq.
TEST(NarrowFeatures, RandomBrakingZoneTakesItsImpulseHoweverItIsWritten) {
    Dice dice(12);
    for (const Bump& bump : bumps()) {
        for (const std::string& model : driven_models) {
            const double width = std::pow(10.0, dice.between(-5, -1));
            const double impulse = dice.between(0.1, 0.5);
            const std::string brake = "(-q1_dot*" + exact_text(impulse / width / bump.area) + "*" +
                                      bump_of(bump, "q1", dice.between(10, 40), width) + ")";
            EXPECT_NO_THROW(EXPECT_NEAR(last_rate(model, brake, 100), 1 - impulse, 2e-6) << brake << model)
                << brake << model;
        }
    }
}

TEST(NarrowFeatures, PulseWhoseTermsCancelGivesItsImpulse) {
    Dice dice(13);
    for (int k = 0; k < 12; ++k) {
        const double centre = dice.between(10, 90);
        const double half = std::pow(10.0, dice.between(-2, 0));
        const auto written = [&](const std::string& text) {
            return replaced(replaced(text, 'C', exact_text(centre)), 'H', exact_text(half));
        };
        for (const char* pulse :
             {"(max(0,t-C+H)-2*max(0,t-C)+max(0,t-C-H))/H^2", "(abs(t-C+H)-2*abs(t-C)+abs(t-C-H))/2/H^2",
              "step(-(t^2-2*C*t+C^2-H^2))/2/H", "exp(-(t^2-2*C*t+C^2)/H^2)/H/sqrt(pi)",
              "((t-C+H)/abs(t-C+H)-(t-C-H)/abs(t-C-H))/4/H"})
            EXPECT_NEAR(last_rate(forced + "]", written(pulse), 100), 2, 1e-6) << written(pulse);
    }
}

TEST(NarrowFeatures, NarrowHillThrowsBackWhatIsTooSlowForIt) {
    for (const double width : {0.1, 1e-3, 1e-5}) {
        const std::string hill = replaced("6*(q1-5)/W^2*exp(-((q1-5)/W)^2)", 'W', exact_text(width));
        EXPECT_NEAR(last_rate(forced + "]", hill, 10), -1, 1e-6) << width;
    }
}

TEST(NarrowFeatures, ZoneOfTimeAndStateTogetherIsFelt) {
    // Its argument grows at the rate 1 + q̇, so q̇ + q̇²/2 grows by the force times the width: from 1.5 to 4.
    EXPECT_NEAR(last_rate(forced + "]", "1250*step(0.001-abs(t+q1-60))", 100), 2, 1e-6);
}

TEST(NarrowFeatures, ControllerFeelsAZoneOfASignalAndOfItsOwnLimit) {
    EXPECT_NEAR(last_rate(controlled + R"("@"}])", "-250*q1_dot*step(0.001-abs(q1.x-30))", 100), 0.5, 1e-6);
    // The work is ∫(1e-4 − x²) dx·1.125e6 = 1.5.
    EXPECT_NEAR(last_rate(controlled + R"("@", "lower_limit": 0, "limit": 1e9}])", "1.125e6*(1e-4-(q1-30)^2)", 100), 2,
                1e-6);
}

TEST(NarrowFeatures, EveryZoneOfARowCounts) {
    const double share = 2 * std::acos(0.9999);  // of each period of the cosine
    EXPECT_NEAR(last_rate(forced + "]", "-q1_dot*step(-cos(q1)-0.9999)*step(20*pi-q1)", 200), 1 - 10 * share, 1e-6);
}

TEST(NarrowFeatures, AnchorThatTwitchesKicksWhatIsSprungToIt) {
    const Table run = simulate(plant_from(R"~("parts": [{"id": "q", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "o", "type": "anchor", "at": [0, 0], "motion": ["max(0,t-49.99)-2*max(0,t-50)+max(0,t-50.01)", 0]},
        {"id": "c", "type": "spring", "from": "o", "to": "q", "stiffness": 1}])~"),
                               60, 60, {"q"});
    EXPECT_NEAR(run["q"][1], 2 * (1 - std::cos(0.01)) * std::sin(10), 1e-10);
}

TEST(NarrowFeatures, RoundingNoiseOfAFormulaDoesNotShortenTheSteps) {
    for (const char* noisy : {"5e3*(abs(t-59.99)-2*abs(t-60)+abs(t-60.01))", "(t+1.1)^2-t^2-2.2*t-1.21"}) {
        const std::string model = R"~("parts": [{"id": "c", "type": "chain", "count": 10, "mass": 1, "stiffness": 100,
            "damping": 0.1, "force": "step(1-i)*(@)"}])~";
        EXPECT_LT(count_steps(replaced(model, '@', noisy), 100), 5000) << noisy;
    }
}

TEST(NarrowFeatures, PolesThatCancelAndKinksAtRestCostFewSteps) {
    for (const char* force : {"sin(t-5.3)/(t-5.3)", "-q1-q1_dot*abs(q1_dot)-3*q1_dot", "step(q1-q1)-1", "sqrt(t)",
                              "asin(sin(t))", "-q1-q1_dot-max(0,q1)^1.5"})
        EXPECT_LT(count_steps(replaced(forced + "]", '@', force), 100), 3000) << force;
}

TEST(NarrowFeatures, BallSettlesOnAStiffHertzianContact) {
    const Table run =
        simulate(plant_from(replaced(forced + "]", '@', "-9.81+1e6*max(0,-q1)^1.5*(1-0.1*q1_dot)")), 200, 200, {"q1"});
    EXPECT_NEAR(run["q1"][1], -std::pow(9.81e-6, 2.0 / 3), 1e-9);
}

TEST(ErrorScales, TinyVibrationBesideAFlywheelKeepsItsAccuracy) {
    const Table run = simulate(plant_from(R"("gravity": 0, "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "wheel", "type": "link", "hinge": "o", "length": 1, "mass": 1, "com": 0, "inertia": 1, "start_rate": 300},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 1e-8},
        {"id": "c", "type": "spring", "from": "o", "to": "q", "stiffness": 100}])"),
                               20, 0.1, {"q"});
    EXPECT_LT(run.distance("q", [](double t) { return 1e-8 * std::cos(10 * t); }), 1e-13);
}

TEST(ErrorScales, StiffMountIsNotResolvedMoreFinelyThanItsLoad) {
    const std::string mounted = R"("parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "cart", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "c", "type": "spring", "from": "o", "to": "cart", "stiffness": 1e8},
        {"id": "d", "type": "damper", "from": "o", "to": "cart", "damping": 1e5},
        {"id": "arm", "type": "link", "hinge": "cart", "length": 1, "mass": 1, "start": 1})";
    EXPECT_LT(count_steps(mounted + "]", 10), 8000);
    const Table run = simulate(plant_from(mounted + R"(, {"id": "q", "type": "mass", "at": [2, 0], "mass": 1,
        "start": 1e-8}, {"id": "soft", "type": "spring", "from": "o", "to": "q", "stiffness": 10000}])"),
                               1, 0.1, {"q"});
    EXPECT_LT(run.distance("q", [](double t) { return 1e-8 * std::cos(100 * t); }), 1e-12);
}

/// Two masses with one start and one force move as one body, whatever joins them.
TEST(ErrorScales, OneStrongDamperOrSpringDoesNotSpoilAChain) {
    for (const char* count : {"30", "32"}) {
        for (const char* joint : {R"~("stiffness": 100, "damping": "1e4*step(i-N/2-1)*step(N/2+1-i)")~",
                                  R"~("stiffness": "100+1e7*step(i-N/2-1)*step(N/2+1-i)")~"}) {
            const std::string model = R"~("parts": [{"id": "c", "type": "chain", "count": N, "mass": 1,
                "start": "sin(5*pi*i/(N+1))", )~" +
                                      std::string(joint) + "}]";
            const double angle = 5 * std::numbers::pi / (std::stod(count) + 1);
            const auto mode = [&](double t) { return std::sin(3 * angle) * std::cos(20 * std::sin(angle / 2) * t); };
            EXPECT_LT(simulate(plant_from(replaced(model, 'N', count)), 3, 0.5, {"q3"}).distance("q3", mode), 2e-8)
                << count << joint;
        }
    }
}

TEST(Impacts, DampedBallOnAnElasticStopComesToRest) {
    for (const char* height : {"1", "0.001"}) {
        const Table run = simulate(plant_from(replaced(R"("parts": [{"id": "w", "type": "anchor", "at": [0, 2]},
            {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "track": "pi/2", "start": H},
            {"id": "d", "type": "damper", "from": "w", "to": "q", "damping": 1},
            {"id": "s", "type": "stop", "on": "q", "min": 0}])",
                                                       'H', height)),
                                   600, 600, {"q", "q_dot", "energy.dissipated"});
        EXPECT_NEAR(run["q"][1], 0, 1e-12);
        EXPECT_EQ(run["q_dot"][1], 0);
        EXPECT_NEAR(run["energy.dissipated"][1], 9.81 * std::stod(height), 1e-6);
    }
}

TEST(Impacts, TinyUndampedBounceGoesOn) {
    const Table run = simulate(plant_from(R"("parts": [{"id": "s", "type": "stop", "on": "q", "min": 0},
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "track": "pi/2", "start": 1e-8}])"),
                               0.2, 0.2, {"energy.total"});
    EXPECT_NEAR(run["energy.total"][1], 9.81e-8, 1e-11);
}

TEST(Impacts, WorkOfAShakenAnchorCountsAtAnyRestitution) {
    for (const char* restitution : {"1", "0.7"}) {
        const Table run = simulate(plant_from(replaced(R"~("parts": [
            {"id": "o", "type": "anchor", "at": [0, 0], "motion": ["0.05*sin(10*t)", 0]},
            {"id": "a", "type": "link", "hinge": "o", "length": 0.5, "mass": 1, "start": 0.15, "com": 0.5, "inertia": 0},
            {"id": "s", "type": "stop", "on": "a", "min": -0.1, "restitution": E}])~",
                                                       'E', restitution)),
                                   5, 5, {"energy.total", "energy.supplied", "energy.dissipated"});
        EXPECT_NEAR(run["energy.total"][1] - run["energy.total"][0],
                    run["energy.supplied"][1] - run["energy.dissipated"][1], 1e-6);
    }
}

/// Over half a period, sin^n has the mean Γ((n + 1)/2)/(√π·Γ(n/2 + 1)).
TEST(NarrowFeatures, PulseOfNestedPowersOrManyFactorsGivesItsImpulse) {
    std::string product = "S^16";
    for (int k = 1; k < 40; ++k) product += "*S^16";
    const std::vector<std::pair<std::string, double>> pulses{{"(((S^16)^16)^16)^4", 16384},
                                                             {"((((S*S)^8+0)^16)^16)^16", 65536},
                                                             {"(" + product + ")^16", 10240},
                                                             {product, 640},
                                                             {"S^16*S^2", 18}};
    for (const auto& [pulse, n] : pulses) {
        const double area =
            10 * std::exp(std::lgamma((n + 1) / 2) - std::lgamma(n / 2 + 1)) / std::sqrt(std::numbers::pi);
        for (const char* sine : {"sin(pi*t/10)", "sin(pi*t/10+0.7)"})
            EXPECT_NEAR(last_rate(forced + "]", replaced(pulse, 'S', sine), 10), 1 + area, 1e-6) << n << sine;
        const std::string brake = "-q1_dot*step(10-q1)*0.1*" + replaced(pulse, 'S', "sin(pi*q1/10)");
        EXPECT_NEAR(last_rate(forced + "]", brake, 20), 1 - 0.1 * area, 1e-6) << n;
    }
}

TEST(NarrowFeatures, HighDegreeWithoutAPeakCostsFewSteps) {
    for (const char* force : {"-q1-q1^17", "-q1*(1+q1^16)", "-q1-q1_dot+sin(t)^9*cos(t)^9"})
        EXPECT_LT(count_steps(replaced(forced + "]", '@', force), 20), 3000) << force;
}

TEST(NarrowFeatures, BoundedPulseWithAnInfiniteSlopeIsCrossedAtAnyTolerance) {
    const std::vector<std::pair<std::string, double>> pulses{
        {"max(0,1-abs(t-3.3)*1000)^0.1*1000", 2 / 1.1}, {"step(t-3)/sqrt(abs(t-3)+1e-12)", 2 * std::sqrt(7.0) - 2e-6}};
    for (const auto& [pulse, area] : pulses) {
        for (const double tolerance : {1e-9, 1e-11, 1e-13}) {
            Integrator run(plant_from(replaced(R"("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
                {"id": "f", "type": "force", "on": "q", "value": "@"}])",
                                               '@', pulse)),
                           {.tolerance = tolerance, .horizon = 10});
            State state;
            EXPECT_NO_THROW(run.advance(10, state); EXPECT_NEAR(state[1], area, 1e-6) << pulse) << pulse << tolerance;
        }
    }
}

/// Under the force −|v|^p, a unit mass with the rate 1 comes to rest after the way 1/(2 − p).
TEST(RootsAtZero, PowerLawDamperBringsAMassToRestHoweverItIsWritten) {
    for (const double p : {0.1, 0.3, 0.5, 0.8}) {
        for (const char* law :
             {"-sign(V)*abs(V)^P", "-V*abs(V)^(P-1)", "sign(-V)*(V^2)^(P/2)", "-2^P*sign(V)*abs(V/2)^P"}) {
            const std::string force = replaced(replaced(law, 'V', "q1_dot"), 'P', exact_text(p));
            const std::string model = replaced(forced + "]", '@', force);
            EXPECT_NO_THROW(EXPECT_NEAR(simulate(plant_from(model), 50, 50, {"q1"})["q1"][1], 1 / (2 - p), 1e-7)
                                << force;
                            EXPECT_LT(count_steps(model, 50), 5000) << force)
                << force;
        }
    }
}

/// The value is that of SciPy's solve_ivp.
TEST(RootsAtZero, PowerLawDamperIsDrivenFromRestAndRepeatsFromACheckpoint) {
    const SharedPlant plant = plant_from(R"~("parts": [{"id": "w", "type": "anchor", "at": [0, 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1000},
        {"id": "f", "type": "force", "on": "q", "value": "5000*sin(6*t)"},
        {"id": "c", "type": "spring", "from": "w", "to": "q", "stiffness": 40000},
        {"id": "d", "type": "damper", "from": "w", "to": "q", "law": "2000*sign(rate)*abs(rate)^0.3"}])~");
    Integrator run(plant);
    State state;
    run.advance(0.01, state);
    Integrator again(plant);
    again.resume(plant, std::nullopt, run.checkpoint());
    run.advance(10, state);
    EXPECT_NEAR(state[0], 0.46719, 1e-5);
    State repeated;
    again.advance(10, repeated);
    EXPECT_EQ(repeated, state);
}

}  // namespace oscilla::test
