#include <cmath>

#include <gmock/gmock.h>

#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/json.h"
#include "core/dynamics/constraints/loop_projection.h"
#include "core/formula/parser.h"
#include "core/model/examples.h"
#include "core/model/json.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

/// The engine's answers at a random state. Derived equations leave out the coordinates that couplings decide, so they
/// can agree only where these obey their couplings.
struct EnginePoint {
    EnginePoint(SharedPlant given, std::uint32_t seed)
        : plant(std::move(given)), engine(plant), state(plant->start), rates(state.size()) {
        test::Dice dice(seed);
        for (int slot = 0; slot < plant->system->states(); ++slot) state[slot] += dice.between(-0.3, 0.3);
        if (plant->system->has_couplings()) obey_couplings();
        engine.evaluate(time, state.data(), rates.data());
    }

    void obey_couplings() {
        LoopProjection loops(*plant);
        EXPECT_FALSE(loops.close(time, state));
        for (const int q : loops.dependent_coordinates(time, state)) state[plant->system->rate_slot(q)] = 0;
        loops.complete_rates(time, state);
    }

    double value(const Value& formula) {
        std::vector<double> signals;
        const Program program(parse_formula(formula.text()), [&](const std::string& name) {
            signals.push_back(engine.signal(plant->system->signal(name)));
            return Address{Bank::signal, static_cast<int>(signals.size()) - 1};
        });
        return program.run(Variables<double>{.signals = signals.data()});
    }

    void expect_rates_from(const Scheme& scheme) const {
        State derived(state.size(), std::nan(""));
        formulation_from(scheme, plant)(time, state.data(), engine.inputs(), derived.data());
        for (int slot = 0; slot < plant->system->first_controller_slot(); ++slot) {
            EXPECT_NEAR(derived[slot], rates[slot], 1e-9 * (1 + std::abs(rates[slot])))
                << plant->system->state_name(slot);
        }
    }

    double time = 0.7;
    SharedPlant plant;
    Dynamics<double> engine;
    State state, rates;
};

SharedPlant tree_to_derive(std::uint32_t seed) {
    return test::plant_from(test::random_tree(
        seed, {.bodies = 1 + static_cast<int>(seed % 5), .parameters = seed % 2 == 0, .shuffled = seed % 3 == 0}));
}

TEST(DerivedRoutes, LagrangeNewtonEulerAndTheEngineAgreeOnRandomTrees) {
    for (std::uint32_t seed = 1; seed <= 30; ++seed) {
        SCOPED_TRACE(seed);
        const EnginePoint point(tree_to_derive(seed), seed);
        point.expect_rates_from(lagrange_scheme(*point.plant));
        point.expect_rates_from(newton_euler_scheme(*point.plant));
    }
}

TEST(DerivedRoutes, TheShownHingeForcesAreTheEnginesOnRandomTrees) {
    int hinges = 0;
    for (std::uint32_t seed = 31; seed <= 45; ++seed) {
        SCOPED_TRACE(seed);
        const EnginePoint point(tree_to_derive(seed), seed);
        const Derivation derivation = derive(*point.plant);
        ConstraintForces forces(derivation, point.plant);
        forces.move_to(point.plant, point.time, point.state);
        for (int body = 0; body < point.plant->system->missing_body(); ++body) {
            if (!point.plant->bodies[body].is_link()) continue;
            const int part = point.plant->system->bodies[body].part;
            const Vec2 expected = point.engine.mechanics().hinge_force(body);
            std::array<Vec2, 2> sums{};  // on the link, and on what it hangs from
            for (std::size_t k = 0; k < derivation.loads.size(); ++k) {
                const Derivation::Load& load = derivation.loads[k];
                if (load.part != part || !load.label.name().starts_with("H_")) continue;
                sums[load.body_part == part ? 0 : 1] += forces.arrow(k).value * forces.arrow(k).direction;
            }
            EXPECT_LT(norm(sums[0] - expected), 1e-9 * (1 + norm(expected)));
            EXPECT_EQ(sums[1], -sums[0]);
            ++hinges;
        }
    }
    EXPECT_GT(hinges, 10);
}

void expect_json_holds(EnginePoint& point) {
    const Value json = read_json(equations_as_json(*point.plant));
    const auto near = [](double got, double wanted) { EXPECT_NEAR(got, wanted, 1e-8 * (1 + std::abs(wanted))); };
    const System& system = *point.plant->system;
    for (std::size_t k = 0; k < json["f"].list().size(); ++k) near(point.value(json["f"].item(k)), point.rates[k]);
    if (system.coordinates == 0) return;
    near(point.value(json["T"]), point.value("energy.kinetic"));
    near(point.value(json["V"]), point.value("energy.potential"));
    near(2 * point.value(json["R"]), point.rates[system.dissipated_slot()]);
    const Value& regressor = json["regressor"];
    for (int row = 0; row < system.coordinates; ++row) {
        double left = point.value(json["g"].item(row));
        for (int k = 0; k < system.coordinates; ++k) {
            left += point.value(json["M"].item(row).item(k)) * point.rates[system.coordinates + k];
        }
        near(left, point.value(json["Q"].item(row)));
        if (regressor.empty()) continue;
        double product = 0;
        for (std::size_t k = 0; k < regressor["parameters"].list().size(); ++k) {
            product +=
                point.value(regressor["matrix"].item(row).item(k)) * point.value(regressor["parameters"].item(k));
        }
        near(product, -point.value(regressor["rest"].item(row)));
    }
}

TEST(DerivedRoutes, TheFormulasInJsonHoldOnRandomTrees) {
    for (std::uint32_t seed = 46; seed <= 57; ++seed) {
        SCOPED_TRACE(seed);
        const test::TreeRecipe recipe{.bodies = 1 + static_cast<int>(seed % 3),
                                      .springs = seed % 2 == 0,
                                      .dampers = seed % 2 == 0,
                                      .parameters = true};
        EnginePoint point(test::plant_from(test::random_tree(seed, recipe)), seed);
        expect_json_holds(point);
    }
}

TEST(DerivedRoutes, AllAgreeOnEveryExample) {
    for (const Example& example : examples()) {
        SCOPED_TRACE(example.name);
        EnginePoint point(test::plant_from(std::string(example.text)), 1);
        EXPECT_FALSE(derive(*point.plant).routes.empty());
        if (point.plant->contacts.empty()) point.expect_rates_from(lagrange_scheme(*point.plant));
        if (point.plant->system->is_constrained()) continue;
        point.expect_rates_from(newton_euler_scheme(*point.plant));
        if (point.plant->system->states() < 50) expect_json_holds(point);
    }
}

TEST(DerivedRoutes, AllAgreeOnRandomTreesOnAShakenGround) {
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        Document document = test::random_tree(seed, {.bodies = 2});
        document.inputs.set("u", "0.1*sin(3*t)");
        document.part("ground")->fields.set("motion", List{"u", "u^2+t/10"});
        const EnginePoint point(test::plant_from(document), seed);
        point.expect_rates_from(lagrange_scheme(*point.plant));
        point.expect_rates_from(newton_euler_scheme(*point.plant));
    }
}

TEST(DerivedRoutes, TheShownForcesOfPinsFrictionAndStopsBalanceTheEquations) {
    EnginePoint point(test::plant_from(R"("parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "p", "type": "link", "hinge": "a", "length": 0.5, "mass": 1, "start": 2, "start_rate": 3},
        {"id": "r", "type": "link", "hinge": "p", "length": 1.5, "mass": 1, "start": 1.4},
        {"id": "x", "type": "mass", "at": [1.5, 0], "mass": 1}, {"id": "w", "type": "pin", "from": "r", "to": "x"},
        {"id": "f", "type": "friction", "on": "r", "force": 0.3}, {"id": "g", "type": "friction", "on": "x", "force": 2},
        {"id": "s", "type": "stop", "on": "p", "min": -1}])"),
                      1);
    const Value json = read_json(equations_as_json(*point.plant));
    const std::map<std::string, std::string> signals{{"lambda_1", "w.force_x"},
                                                     {"lambda_2", "w.force_y"},
                                                     {"M_R1", "f.torque"},
                                                     {"F_R2", "g.force"},
                                                     {"M_B1", "s.torque"}};
    ASSERT_EQ(json["constraints"].list().size(), signals.size());
    EXPECT_NEAR(point.value(json["constraints"].item(0)["condition"]), point.value("x.x-r.x"), 1e-12);
    for (int row = 0; row < 3; ++row) {
        double left = point.value(json["g"].item(row));
        for (int k = 0; k < 3; ++k) left += point.value(json["M"].item(row).item(k)) * point.rates[3 + k];
        const Expression force = substitute(parse_formula(json["Q"].item(row).text()), [&](const std::string& name) {
            return signals.contains(name) ? std::optional(Expression::named(signals.at(name))) : std::nullopt;
        });
        EXPECT_NEAR(left, point.value(to_text(force)), 1e-9);
    }
    EXPECT_THAT(test::refusal_of([&] { lagrange_scheme(*point.plant); }), testing::HasSubstr("'f'"));
}

TEST(DerivedRoutes, AllAgreeOnOddParts) {
    for (const char* model :
         {// a rod of two materials with a jump on a cell's centre, convection, heating, and a chain beside it
          R"J("parameters": {"k": 3, "h": 0.2}, "inputs": {"P": "1+t", "air": 20}, "parts": [
                {"id": "r", "type": "rod", "cells": 5, "length": 0.3, "area": 0.1, "perimeter": 1, "transfer": "h", "density": 2,
                 "specific_heat": "1+i", "conductivity": "k+step(z-0.15)", "heating": "P*z", "ambient": "air",
                 "left": {"heat_flow": "P"}, "right": {"temperature": "air", "conductance": "h"}},
                {"id": "c", "type": "chain", "count": 2, "mass": "k*i", "stiffness": [1, "k", "k+h"], "force": "i*sin(t)"}])J",
          // a tilted track, a spring of rest length 0, and a force with every kind of function
          R"J("parameters": {"a": 0.3, "m": 2, "c": 5}, "parts": [
                {"id": "w", "type": "anchor", "at": [0, 1]},
                {"id": "x", "type": "mass", "at": [1, 0], "mass": "m+1", "track": "a"},
                {"id": "p", "type": "link", "hinge": "x", "length": "2^a", "mass": "m"},
                {"id": "s", "type": "spring", "from": "w", "to": "p", "stiffness": "c", "rest_length": 0},
                {"id": "f", "type": "force", "on": "p", "direction": "pi/3",
                 "value": "-sign(x_dot)*abs(x)^1.5+max(p,x)*atan2(x,2)-step(x)/(m-c)+(x+p)^40"}])J"}) {
        EnginePoint point(test::plant_from(model), 2);
        point.expect_rates_from(lagrange_scheme(*point.plant));
        point.expect_rates_from(newton_euler_scheme(*point.plant));
        expect_json_holds(point);
        EXPECT_FALSE(derive(*point.plant).routes.empty());
    }
}

}  // namespace
}  // namespace oscilla
