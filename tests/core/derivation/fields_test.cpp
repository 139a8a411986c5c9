#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/base/numbers.h"
#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/code.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/formats/notebook.h"
#include "core/derivation/solver.h"
#include "core/formula/parser.h"
#include "core/model/json.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* dc_motor = R"("parameters": {"J": 0.01, "b": 0.1, "k": 0.3, "R": 2, "L": 0.5}, "inputs": {"U": 0},
    "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
    {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": "J"},
    {"id": "bearing", "type": "torsion_damper", "from": "o", "to": "phi", "damping": "b"},
    {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "resistance": "R", "inductance": "L", "constant": "k"}])";

constexpr const char* beam_with_absorber = R"("parameters": {"l": 2, "EI": 400, "mu": 3, "m": 0.5, "c": 70, "d": 2},
    "gravity": 0, "parts": [
    {"id": "arm", "type": "beam", "length": "l", "elements": 2, "bending_stiffness": "EI", "mass_per_length": "mu"},
    {"id": "y", "type": "mass", "at": ["l", -1], "mass": "m", "track": "pi/2", "start": 0.1},
    {"id": "coil", "type": "spring", "from": "arm", "to": "y", "stiffness": "c"},
    {"id": "pot", "type": "damper", "from": "arm", "to": "y", "damping": "d"}])";

std::string all_pages(const std::string& model) {
    const SharedPlant plant = plant_from(model);
    return text_document(with_small_motion(derive(*plant), plant), plant);
}

double with_parameters(const Value& formula, const Plant& plant) {
    const Program program(parse_formula(formula.text()), [&](const std::string& name) {
        return Address{Bank::setting, plant.system->signal(name).index};
    });
    return program.run(Variables<double>{plant.settings.data()});
}

/// The results of a route's step, by its heading.
std::vector<Math> results_of(const Derivation& derivation, const std::string& heading) {
    std::vector<Math> results;
    for (const Derivation::Step& step : derivation.routes.front().steps) {
        for (const Derivation::Line& line : step.lines) {
            if (spell(step.heading) == heading && line.rank == Derivation::Line::Rank::result)
                results.push_back(line.math);
        }
    }
    return results;
}

/// Both derived schemes give the engine's rates in random states.
void expect_rates_of_the_engine(const std::string& model, std::mt19937& random) {
    SCOPED_TRACE(model);
    const SharedPlant plant = plant_from(model);
    const System& system = *plant->system;
    std::uniform_real_distribution<double> deviation(-0.05, 0.05);
    State state = plant->start;
    for (int slot = 0; slot < system.states(); ++slot) state[slot] += deviation(random);
    Dynamics<double> engine(plant);
    State expected(system.slots());
    engine.evaluate(0.3, state.data(), expected.data());
    for (const auto route : {lagrange_scheme, newton_euler_scheme}) {
        State derived(system.slots(), NAN);
        formulation_from(route(*plant, {}), plant)(0.3, state.data(), engine.inputs(), derived.data());
        for (int slot = 0; slot < system.states(); ++slot)
            EXPECT_NEAR(derived[slot], expected[slot], 1e-8 * (1 + std::abs(expected[slot])))
                << system.state_name(slot);
    }
}

}  // namespace

TEST(MotorEquations, HaveTheTextbooksStateMatrices) {
    const SharedPlant plant = plant_from(dc_motor);
    const Value json = read_json(equations_as_json(*plant));
    EXPECT_EQ(json["states"], Value(List{"phi", "phi_dot", "dc.current"}));
    const std::vector<std::vector<double>> A{{0, 1, 0}, {0, -0.1 / 0.01, 0.3 / 0.01}, {0, -0.3 / 0.5, -2 / 0.5}};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t k = 0; k < 3; ++k)
            EXPECT_NEAR(with_parameters(json["A"].item(row).item(k), *plant), A[row][k], 1e-12);
        EXPECT_NEAR(with_parameters(json["B"].item(row).item(0), *plant), row == 2 ? 1 / 0.5 : 0, 1e-12);
    }
}

TEST(MotorEquations, ShowKirchhoffsLawWithAndWithoutInductance) {
    EXPECT_THAT(all_pages(dc_motor), AllOf(HasSubstr("L i̇₁ = U − k φ̇ − R i₁"), HasSubstr("M_M1 = k i₁")));
    std::string without = dc_motor;
    without.replace(without.find("\"L\": 0.5"), 8, "\"L\": 0");
    EXPECT_THAT(all_pages(without), AllOf(HasSubstr("R i_M1 = U − k φ̇"), Not(HasSubstr("i̇"))));
}

TEST(StateEquations, ATankIsALagAboutItsLevel) {
    const std::string tank = R"~("parameters": {"A": 3, "k": 0.2, "q": 0.4}, "parts": [
        {"id": "h", "type": "state", "start": 1, "rate": "(q-k*sqrt(h))/A"}])~";
    const SharedPlant plant = plant_from(tank);
    EXPECT_NEAR(with_parameters(read_json(equations_as_json(*plant))["small_motion"]["D"].item(0).item(0), *plant), 3,
                1e-12);
    // The level is (q/k)² = 4, and τ = 2·A·√h/k.
    EXPECT_THAT(all_pages(tank), AllOf(HasSubstr("A ḣ = "), HasSubstr("= 60 s"), Not(HasSubstr("Lagrange")),
                                       Not(HasSubstr("linear already"))));
}

TEST(StateEquations, AStateMayBeNamedLikeTheRateOfAnother) {
    std::mt19937 random(1);
    const std::string model = R"("parts": [{"id": "x", "type": "state", "start": 1, "rate": "2*x_dot"},
        {"id": "x_dot", "type": "state", "rate": "-3*x"}])";
    expect_rates_of_the_engine(model, random);
    EXPECT_THAT(notebook_file(notebook_cells(plant_from(model), 1)), HasSubstr("x: 2*x_dot"));
}

TEST(StateEquations, AUnitStaysTextInANotebook) {
    const auto cells =
        notebook_cells(plant_from(R"("parts": [{"id": "c", "type": "state", "rate": 1, "unit": "$\" + \\"}])"), 1);
    EXPECT_THAT(cells.back().source, HasSubstr(R"("\\$\" + \\": [c])"));
}

TEST(HeatEquations, EachTermOfABalanceBelongsToItsPart) {
    const SharedPlant plant =
        plant_from(R"("parameters": {"C": 25, "G": 2, "A": 0.1, "d": 20}, "inputs": {"P": 5}, "parts": [
        {"id": "oil", "type": "heat_mass", "capacity": "C", "heating": "P", "coordinate": "theta"},
        {"id": "wall", "type": "conductor", "from": "oil", "to": {"temperature": 10}, "conductance": "G"},
        {"id": "glow", "type": "conductor", "from": "oil", "to": {"temperature": 0}, "radiation": "A"},
        {"id": "pot", "type": "damper", "from": "o", "to": "x", "damping": "d", "heats": "oil"},
        {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "x", "type": "mass", "at": [1, 0], "mass": 2}])");
    const Derivation derivation = derive(*plant);
    const std::vector<Math> balances = results_of(derivation, "Heat balances");
    ASSERT_EQ(balances.size(), 1U);
    const std::vector<Math>& terms = balances[0].items.back().items;
    ASSERT_EQ(terms.size(), 4U);
    for (int part = 0; part < 4; ++part) EXPECT_EQ(terms[part].parts, std::vector{part});
    EXPECT_EQ(as_text(terms[3]), "d ẋ²");
    EXPECT_THAT(text_document(derivation, plant), Not(HasSubstr("cell")));
}

TEST(HeatEquations, AHeatMassThatNothingFeelsLeavesTheOscillatorsFormulas) {
    const SharedPlant plant = plant_from(R"("parameters": {"m": 2, "c": 800}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "x", "type": "mass", "at": [1, 0], "mass": "m"},
        {"id": "coil", "type": "spring", "from": "o", "to": "x", "stiffness": "c"},
        {"id": "pot", "type": "damper", "from": "o", "to": "x", "damping": 20, "heats": "oil"},
        {"id": "oil", "type": "heat_mass", "capacity": 25}])");
    EXPECT_NEAR(with_parameters(read_json(equations_as_json(*plant))["small_motion"]["omega0"], *plant), 20, 1e-12);
}

TEST(HeatEquations, ABrakesPowerEntersTheCellThatItHeats) {
    const std::string brake = R"("parts": [{"id": "x", "type": "mass", "at": [0, 0], "mass": 2, "start_rate": 3},
        {"id": "pad", "type": "friction", "on": "x", "force": 4, "heats": {"part": "bar", "at": 0.65}},
        {"id": "bar", "type": "rod", "cells": 10, "capacity": 2, "conductance": 1, "coordinate": "T",
         "left": {"heat_flow": 0}, "right": {"heat_flow": 0}}])";
    EXPECT_THAT(all_pages(brake),
                AllOf(HasSubstr("C₇ Ṫ₇ = λ₆ (T₆ − T₇) − λ₇ (T₇ − T₈) + P_D1"), HasSubstr("P_D1 = −ẋ F_R1")));
    const Value rates = read_json(equations_as_json(*plant_from(brake)))["first_order"];
    EXPECT_THAT(rates["T7"].text(), HasSubstr("x_dot*F_R1"));
    EXPECT_THAT(rates["T6"].text(), Not(HasSubstr("F_R1")));
}

TEST(HeatEquations, RandomNetworksHaveTheEnginesRates) {
    std::mt19937 random(19);
    const auto size = [&] { return rounded_text(std::uniform_real_distribution<double>(0.5, 3)(random), 3); };
    const std::vector<std::string> places{R"("a")", R"("oil")", R"({"part": "bar", "at": 0.1})",
                                          R"({"part": "bar", "at": 0.9})", R"({"temperature": "300+t"})"};
    for (int trial = 0; trial < 8; ++trial) {
        std::string model =
            R"("parts": [{"id": "a", "type": "heat_mass", "start": 400, "heating": "x*oil", "capacity": )" + size() +
            R"(}, {"id": "bar", "type": "rod", "cells": 3, "capacity": "i", "conductance": 2, "heating": "a/50",
            "left": {"heat_flow": 0}, "right": {"temperature": 5}},
            {"id": "oil", "type": "heat_mass", "capacity": 2}, {"id": "o", "type": "anchor", "at": [0, 0]},
            {"id": "x", "type": "mass", "at": [1, 0], "mass": 2, "start_rate": 3},
            {"id": "pot", "type": "damper", "from": "o", "to": "x", "damping": 2, "heats": )" +
            places[random() % 4] +
            R"(}, {"id": "pack", "type": "series", "from": "o", "to": "x", "stages": [{"stiffness": 9, "damping": 1, "start": 0.2},
            {"damping": 4}], "heats": )" +
            places[random() % 4] + "}";
        for (int k = 0; k < 4; ++k) {
            const std::size_t from = random() % 5;
            model += R"(, {"type": "conductor", "id": "path)" + std::to_string(k) + R"(", "from": )" + places[from];
            model += R"(, "to": )" + places[(from + 1 + random() % 4) % 5];
            model += (k % 2 == 0 ? R"(, "conductance": )" : R"(, "radiation": )") + size() + "}";
        }
        expect_rates_of_the_engine(model + "]", random);
    }
}

TEST(BeamEquations, RandomBeamsWithBodiesAndLoadsHaveTheEnginesRates) {
    std::mt19937 random(19);
    const std::vector<std::string> ends{"clamped", "pinned", "free"};
    const std::vector<std::string> loads{"0", "p*F", "p*sin(pi*z/l)*cos(3*t)+step(z-0.7)", "p*exp(-(z-2*t)^2)"};
    for (std::size_t trial = 0; trial < 8; ++trial) {
        const std::string z = rounded_text(std::uniform_real_distribution<double>(0.2, 1.8)(random), 3);
        std::string model = R"("parameters": {"l": 2, "p": 5}, "inputs": {"F": "1+t"}, "balanced": )";
        model += trial % 2 == 0 ? "true" : "false";
        model +=
            R"(, "parts": [{"id": "span", "type": "beam", "length": "l", "bending_stiffness": "40+9*z", "damping": 0.01,
            "mass_per_length": 3, "masses": [{"at": 0.4, "mass": 1}], "elements": )" +
            std::to_string(2 + random() % 3);
        model += R"(, "left": ")" + ends[random() % 3] + R"(", "right": ")" + ends[random() % 3];
        model += R"(", "load": ")" + loads[trial / 2] +
                 R"("}, {"id": "y", "type": "mass", "mass": 2, "track": "pi/2", "at": [)" + z;
        model +=
            R"(, -1]}, {"id": "coil", "type": "spring", "stiffness": 90, "to": "y", "from": {"part": "span", "at": [)" +
            z;
        model +=
            R"(, 0]}}, {"id": "pot", "type": "damper", "damping": 3, "from": "y", "to": {"part": "span", "at": [0.1, 0]}},
            {"id": "pack", "type": "series", "from": "span", "to": "y", "stages": [{"stiffness": 9}, {"damping": 4}]},
            {"id": "push", "type": "force", "on": {"part": "span", "at": [1.3, 0]}, "value": "F", "direction": 1}])";
        expect_rates_of_the_engine(model, random);
    }
}

TEST(BeamEquations, ABodyHangsOnTheDeflectionAtItsPlace) {
    const SharedPlant plant = plant_from(beam_with_absorber);
    const Derivation derivation = derive(*plant);
    const std::vector<Math> motion = results_of(derivation, "Equations of motion");
    ASSERT_EQ(motion.size(), 1U);
    EXPECT_EQ(as_text(motion[0]), "m ÿ − d (ẇ₁ − ẏ) − c (w₁ − y) = 0");
    for (const Derivation::Load& load : derivation.loads) EXPECT_EQ(load.body_part, 1) << "a beam is no wall";
    EXPECT_THAT(all_pages(beam_with_absorber), HasSubstr("the modes of a beam have no formulas"));
}

/// The roots are those of any textbook on vibration.
TEST(BeamEquations, TheSupportsDecideTheFrequencyEquation) {
    const auto page = [](const std::string& left, const std::string& right) {
        return all_pages(
            R"("parts": [{"id": "b", "type": "beam", "bending_stiffness": 4, "mass_per_length": 1, "elements": 6, "left": ")" +
            left + R"(", "right": ")" + right + R"("}])");
    };
    EXPECT_THAT(page("clamped", "free"),
                AllOf(HasSubstr("cos(β L) cosh(β L) = −1"), HasSubstr("1.875"), HasSubstr("7.032"),
                      HasSubstr("v₁ = ψ₁ = 0"), HasSubstr("leaves 12 of each")));
    EXPECT_THAT(page("pinned", "pinned"),
                AllOf(HasSubstr("sin(β L) = 0"), HasSubstr("3.142"), HasSubstr("v₁ = v_N = 0")));
    EXPECT_THAT(page("clamped", "pinned"), AllOf(HasSubstr("tan(β L) = tanh(β L)"), HasSubstr("3.927")));
    EXPECT_THAT(page("free", "free"), AllOf(HasSubstr("cosh(β L) = 1"), HasSubstr("4.73"), HasSubstr("rigid body")));
    EXPECT_THAT(
        all_pages(R"("parts": [{"id": "b", "type": "beam", "bending_stiffness": "4+z", "mass_per_length": 1}])"),
        AllOf(Not(HasSubstr("frequency equation")), HasSubstr("Gauss")));
}

TEST(BeamEquations, NumbersOfModesAreNeverPassedOffAsFormulas) {
    const SharedPlant plant = plant_from(beam_with_absorber);
    EXPECT_THAT(python_code(*plant, lagrange_scheme(*plant)), HasSubstr("only for the present values"));
    const Value json = read_json(equations_as_json(*plant));
    EXPECT_THAT(json["notes"].item(0).text(), HasSubstr("only for the present values"));
    EXPECT_TRUE(json["regressor"].empty());
    EXPECT_THAT(refusal_of([&] { notebook_cells(plant, 1); }), AllOf(HasSubstr("arm"), HasSubstr("python")));
    const auto with = [&](const char* name) {
        std::vector<double> settings = plant->settings;
        settings[plant->system->signal(name).index] *= 2;
        return with_settings(*plant, settings);
    };
    EXPECT_FALSE(have_same_equations(*plant, *with("EI")));
    EXPECT_TRUE(have_same_equations(*plant, *with("c")));
}

TEST(SwitchingEquations, ShowTheLawsOfARelayAndOfSampling) {
    const auto room = [](const std::string& fields) {
        return R"("inputs": {"Q": 0}, "parts": [{"id": "room", "type": "heat_mass", "capacity": 100, "heating": "Q"},
            {"id": "dial", "type": "controller", "input": "Q", "error": "20-room", )" +
               fields + "}]";
    };
    const std::string relay = room(R"("relay": {"on": 50, "band": 2})");
    EXPECT_THAT(all_pages(relay),
                AllOf(HasSubstr("e = 20 − T_room"), HasSubstr("e > 1 ⇒ r = 50"), HasSubstr("e < −1 ⇒ r = 0")));
    EXPECT_THAT(refusal_of([&] { notebook_cells(plant_from(relay), 1); }), HasSubstr("no controllers"));
    EXPECT_THAT(all_pages(room(R"("sample_time": 0.5, "proportional": 3, "integral": 2)")),
                AllOf(HasSubstr("v_j = 3 e_j + 2 z_j"), HasSubstr("= z_j + T_A e_j")));
}

}  // namespace oscilla::test
