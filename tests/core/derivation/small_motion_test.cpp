#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "core/analysis/linearization/linear_model.h"
#include "core/base/numbers.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/math/values.h"
#include "core/formula/parser.h"
#include "core/model/examples.h"
#include "core/model/json.h"
#include "core/model/quantity.h"
#include "tests/core/derivation/coupled_models.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla {
namespace {

using testing::HasSubstr;

Value small_motion_of(const SharedPlant& plant, const State& near = {}) {
    return read_json(equations_as_json(*plant, near))["small_motion"];
}

std::string small_motion_page(const SharedPlant& plant, const State& near = {}) {
    const std::string all = text_document(with_small_motion(derive(*plant), plant, near), plant);
    return all.substr(all.find("Small motion\n"));
}

/// With the plant's parameters, and the coordinates of `state`.
double value_at(const Value& formula, const SharedPlant& plant, const State& state) {
    if (formula.is_number()) return formula.number();
    if (const std::string& text = formula.text(); text.size() > max_formula_length) {  // is read in two pieces
        const auto piece = [&](const std::string& part) { return value_at(Value(part), plant, state); };
        std::vector<std::size_t> open;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == ')' || text[at] == ',') {  // the end of a bracket or of an argument
                const std::size_t from = open.back();
                open.pop_back();
                if (at - from > 1000)
                    return piece(text.substr(0, from) + exact_text(piece(text.substr(from, at - from))) +
                                 text.substr(at));
            }
            if (text[at] == '(' || text[at] == ',') open.push_back(at + 1);
            if (open.empty() && at > text.size() / 4 && (text[at] == '+' || text[at] == '-') && text[at - 1] != 'e' &&
                text[at - 1] != '^')
                return piece(text.substr(0, at)) + piece("0" + text.substr(at));
        }
    }
    Dynamics<double> engine(plant);
    State rates(state.size());
    engine.evaluate(0, state.data(), rates.data());
    std::vector<double> signals;
    const Program program(parse_formula(formula.text()), [&](const std::string& name) {
        signals.push_back(engine.signal(plant->system->signal(name)));
        return Address{Bank::signal, static_cast<int>(signals.size()) - 1};
    });
    return program.run(Variables<double>{.signals = signals.data()});
}

/// M·A₂₁ = −K and M·A₂₂ = −D, with the lower blocks of the numeric A. False if there is no equilibrium.
bool expect_numeric_linear_model(const SharedPlant& plant, const State& near = {}) {
    const Value json = read_json(equations_as_json(*plant, near));
    const Value& found = json["small_motion"];
    LinearModel model;
    if (!test::refusal_of([&] { model = linearise(plant, near, {plant->system->state_name(0)}); }).empty()) {
        EXPECT_TRUE(found.empty());
        return false;
    }
    EXPECT_FALSE(found.empty()) << json["why_no_small_motion"].text();
    if (found.empty()) return false;
    const State& rest = model.plant_state();
    for (const Member& each : found["equilibrium"].record().members())
        EXPECT_NEAR(value_at(each.value, plant, rest), rest[plant->system->slot_of(plant->system->signal(each.key))],
                    1e-7);
    EXPECT_EQ(found["equilibrium"].record().members().size(), json["coordinates"].list().size());
    const int n = model.system().coordinates;
    const auto entry = [&](const char* key, int row, int column) {
        return value_at(found[key].item(row).item(column), plant, rest);
    };
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < 2 * n; ++column) {
            double sum = entry(column < n ? "K" : "D", row, column % n);
            double size = 1 + std::abs(sum);
            for (int k = 0; k < n; ++k) {
                const double term = entry("M", row, k) * model.a.at(n + k, column);
                sum += term;
                size += std::abs(term);
            }
            EXPECT_NEAR(sum, 0, 1e-7 * size) << row << ", " << column;
        }
    }
    if (n == 1 && entry("K", 0, 0) > 1e-6) {
        const double omega = std::sqrt(-model.a.at(1, 0));
        EXPECT_NEAR(value_at(found["omega0"], plant, rest), omega, 1e-7 * omega);
        EXPECT_NEAR(value_at(found["zeta"], plant, rest), -model.a.at(1, 1) / (2 * omega), 1e-7);
    }
    return true;
}

SharedPlant hanging_on(const std::string& elements, const std::string& anchor = "") {
    return test::plant_from(R"json("gravity": "g", "parameters": {"g": 9.81, "m": 2, "c": 80, "d": 1, "k": 500, "W": 3},
        "inputs": {"u": "0.1*sin(W*t)"}, "parts": [{"id": "o", "type": "anchor", "at": [0, 0])json" +
                            anchor + R"json(},
        {"id": "block", "type": "mass", "at": [0, -1], "mass": "m", "coordinate": "x", "track": "-pi/2"},)json" +
                            elements + "]");
}

const char* const spring_and_damper =
    R"json({"id": "coil", "type": "spring", "from": "o", "to": "block", "stiffness": "c"},
    {"id": "pot", "type": "damper", "from": "o", "to": "block", "damping": "d"})json";

/// A uniform bar on the anchor `o`.
SharedPlant bar_with(const std::string& fields, const std::string& others, double c = 90) {
    return test::plant_from(
        R"json("gravity": "g", "parameters": {"g": 9.81, "m": 2, "l": 1.5, "a": 0.8, "Q": 4, "c": )json" +
        std::to_string(c) + R"json(},
        "parts": [{"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "bar", "type": "link", "hinge": "o", "length": "l", "mass": "m", "coordinate": "phi")json" +
        fields + "}," + others + "]");
}

TEST(SmallMotion, TheFormulasAreTheNumericLinearModelOnRandomTrees) {
    int compared = 0;
    for (std::uint32_t seed = 1; seed <= 36; ++seed) {
        SCOPED_TRACE(seed);
        const SharedPlant plant = test::plant_from(test::random_tree(
            seed, {.bodies = 1 + static_cast<int>(seed % 3), .drives = seed % 4 == 0, .parameters = seed % 5 != 0}));
        compared += expect_numeric_linear_model(plant, plant->start) ? 1 : 0;
    }
    EXPECT_GE(compared, 18);
}

TEST(SmallMotion, TheFormulasAreTheNumericLinearModelWithWheelsRopesAndDrives) {
    int compared = 0;
    for (const auto& [name, text] : test::coupled_models()) {
        SCOPED_TRACE(name);
        const SharedPlant plant = test::plant_from(text);
        if (plant->system->inner_count == 0) compared += expect_numeric_linear_model(plant) ? 1 : 0;
    }
    EXPECT_GE(compared, 12);
}

TEST(SmallMotion, TheFormulasAreTheNumericLinearModelOnRandomMechanisms) {
    int compared = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        const SharedPlant plant = test::plant_from(test::random_tree(
            seed,
            {.bodies = 1, .drives = false, .parameters = seed % 3 != 0, .carriers = true, .couplings = seed % 2 == 0}));
        compared += expect_numeric_linear_model(plant, plant->start) ? 1 : 0;
    }
    EXPECT_GE(compared, 8);
}

TEST(SmallMotion, EveryExampleHasItsPageAndAgreesWithTheAnalysis) {
    for (const Example& example : examples()) {
        SCOPED_TRACE(example.name);
        const SharedPlant plant = test::plant_from(std::string(example.text));
        const System& system = *plant->system;
        if (!has_small_motion(derive(*plant)) || !system.beams.empty()) continue;
        const bool rests = test::refusal_of([&] { linearise(plant, {}, {system.state_name(0)}); }).empty();
        const std::string page = small_motion_page(plant);
        if (system.coordinates == 0 && page.find("no finite slope") != std::string::npos) continue;  // as √h has at 0
        EXPECT_THAT(page, HasSubstr(rests ? "Equations of small motion" : "cannot be derived"));
        if (system.controllers.empty() && system.inner_count == 0) expect_numeric_linear_model(plant);
    }
}

TEST(SmallMotion, AHangingMassHasTheTextbooksFormulas) {
    const std::string page = small_motion_page(hanging_on(spring_and_damper));
    for (const char* line :
         {"m g/c = 0.2453 m", "√(c/m) = 6.325 rad/s", "d/(2 √(c m)) = 0.03953", "linear already", "it is stable"})
        EXPECT_THAT(page, HasSubstr(line));
}

TEST(SmallMotion, AShakenAnchorActsThroughSpringAndDamper) {
    const SharedPlant plant = hanging_on(spring_and_damper, R"json(, "motion": [0, "u"])json");
    EXPECT_THAT(small_motion_page(plant), testing::AllOf(HasSubstr("= −c u − d u̇"), HasSubstr("√(1 + (2 ζ η)²) V(η)")));
}

TEST(SmallMotion, LawsHaveTheirSlopeAtTheEquilibrium) {
    for (const std::string law :
         {"c*stretch + k*stretch^3", "k*stretch*abs(stretch)", "k*tanh(stretch)", "k*max(stretch, 0)^1.5",
          "c*(exp(stretch) - 1)", "k*atan(stretch)", "k*min(stretch, 1)", "k*sinh(stretch)/sqrt(1 + stretch^2)"}) {
        SCOPED_TRACE(law);
        EXPECT_TRUE(expect_numeric_linear_model(hanging_on(
            R"json({"id": "pot", "type": "damper", "from": "o", "to": "block", "law": "d*rate + k*rate*abs(rate)"},
            {"id": "coil", "type": "spring", "from": "o", "to": "block", "law": ")json" +
            law + "\"}")));
    }
}

TEST(SmallMotion, AnEquilibriumWithoutClosedFormIsANumberAndGoesByItsName) {
    const Value found = small_motion_of(hanging_on(
        R"json({"id": "coil", "type": "spring", "from": "o", "to": "block", "law": "c*stretch + k*stretch^3"})json"));
    const double x = found["equilibrium"]["x"].number();
    EXPECT_NEAR(80 * x + 500 * x * x * x, 2 * 9.81, 1e-9);
    EXPECT_THAT(found["K"].item(0).item(0).text(), HasSubstr("x^2"));
}

TEST(SmallMotion, AnUprightBarIsStableAboveACriticalStiffness) {
    const std::string spring = R"json({"id": "wall", "type": "anchor", "at": [-1, "a"]},
        {"id": "coil", "type": "spring", "from": "wall", "to": {"part": "bar", "at": ["a", 0]}, "stiffness": "c"})json";
    const std::string stiff = small_motion_page(bar_with(R"json(, "zero": "pi")json", spring));
    EXPECT_THAT(stiff, testing::AllOf(HasSubstr("c a² > ½ m g l"), HasSubstr("it is stable")));
    EXPECT_THAT(small_motion_page(bar_with(R"json(, "zero": "pi")json", spring, 10)), HasSubstr("it is unstable"));
}

TEST(SmallMotion, ANegativeDampingBreaksAConditionThatReadsForwards) {
    Document document = *hanging_on(spring_and_damper)->document;
    set_value(document, "d", -1);
    EXPECT_THAT(small_motion_page(test::plant_from(document)),
                testing::AllOf(HasSubstr("d > 0"), HasSubstr("unstable")));
}

TEST(SmallMotion, InNumbersAValueStandsOnce) {
    const Math line =
        math::equation({math::letter("M"), math::name("m"), math::row({math::number(2), math::word("kg")})});
    const Math shown = with_numbers(line, [](const std::string&) { return std::optional(2.0); });
    EXPECT_EQ(compare(shown, math::equation({line.items.front(), line.items.back()})), 0);
}

TEST(SmallMotion, InNumbersADifferenceKeepsItsOrder) {
    const Math difference = math::sum({math::number(1), math::negated(math::letter("eta"))});
    EXPECT_EQ(compare(with_numbers(difference, [](const std::string&) { return std::optional<double>(); }), difference),
              0);
}

TEST(SmallMotion, SimpleFractionsOfALengthStayFractions) {
    const std::string page =
        small_motion_page(bar_with("", R"json({"id": "wall", "type": "anchor", "at": [-1, "-3*l/4"]},
        {"id": "pot", "type": "damper", "from": "wall", "to": {"part": "bar", "at": ["3*l/4", 0]}, "axis": 0,
         "damping": "Q"})json"));
    EXPECT_THAT(page, testing::AllOf(HasSubstr("(9/16) Q l²"), testing::Not(HasSubstr("0.5625"))));
}

TEST(SmallMotion, ATorqueHoldsABarAtAnArcSineOnEitherBranch) {
    const SharedPlant plant = bar_with("", R"json({"id": "twist", "type": "torque", "on": "bar", "value": "Q"})json");
    for (const double near : {0.0, 3.0}) {
        EXPECT_THAT(small_motion_of(plant, {near})["equilibrium"]["phi"].text(), HasSubstr("asin"));
        EXPECT_TRUE(expect_numeric_linear_model(plant, {near}));
    }
}

TEST(SmallMotion, WhatIsZeroOnlyForThePresentNumbersStaysAFormula) {
    const SharedPlant plant = hanging_on(
        std::string(spring_and_damper) +
        R"json(, {"id": "lift", "type": "force", "on": "block", "direction": "pi/2", "value": "19.62*d"})json");
    EXPECT_THAT(small_motion_of(plant)["equilibrium"]["x"].text(), testing::AllOf(HasSubstr("m*g"), HasSubstr("d")));
}

TEST(SmallMotion, AnInnerStateAddsARowWithoutMass) {
    const Value found = small_motion_of(hanging_on(R"json({"id": "pad", "type": "series", "from": "o", "to": "block",
        "stages": [{"stiffness": "c"}, {"stiffness": "k", "damping": "d"}]})json"));
    ASSERT_EQ(found["coordinates"].list().size(), 2U);
    EXPECT_EQ(found["M"].item(1).item(1).text(), "0");
    EXPECT_EQ(found["K"].item(0).item(0).text(), "c");
    EXPECT_TRUE(found["omega0"].empty());
}

TEST(SmallMotion, AFallingMassHasNoneAndSaysWhy) {
    const SharedPlant plant =
        hanging_on(R"json({"id": "pot", "type": "damper", "from": "o", "to": "block", "damping": "d"})json");
    EXPECT_TRUE(small_motion_of(plant).empty());
    EXPECT_THAT(small_motion_page(plant), HasSubstr("loads on x do not balance"));
}

}  // namespace

}  // namespace oscilla
