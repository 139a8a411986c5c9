#include <thread>

#include <gmock/gmock.h>

#include "core/derivation/constraint_forces.h"
#include "core/derivation/formats/documents.h"
#include "core/derivation/formats/json.h"
#include "core/derivation/math/values.h"
#include "core/model/examples.h"
#include "core/model/json.h"
#include "tests/support/models.h"

namespace oscilla {
namespace {

using testing::HasSubstr;
using testing::Not;

SharedPlant example_to_derive(const std::string& name) { return test::plant_from(load_model("example:" + name)); }
std::string page_of(const SharedPlant& plant) { return text_document(derive(*plant), plant); }
Value json_of(const SharedPlant& plant) { return read_json(equations_as_json(*plant)); }

SharedPlant links_in_series(int count) {
    Document document = test::document_from(R"("parts": [{"id": "p0", "type": "anchor", "at": [0, 0]}])");
    for (int k = 1; k <= count; ++k) {
        document.parts.push_back(
            {"p" + std::to_string(k), "link", {{"hinge", "p" + std::to_string(k - 1)}, {"length", 1}, {"mass", 1}}});
    }
    return test::plant_from(document);
}

SharedPlant with_value(const std::string& example, const std::string& name, const Value& value) {
    Document document = load_model("example:" + example);
    set_value(document, name, value);
    return test::plant_from(document);
}

TEST(TextbookForm, ABaseExcitationStandsOnTheRightSide) {
    const std::string page = page_of(example_to_derive("quarter-car"));
    EXPECT_THAT(page, HasSubstr("The anchor ‘road’ moves up by u"));
    EXPECT_THAT(page, HasSubstr("+ c₁ z₁ − c₂ (z₂ − z₁) = c₁ u\n"));
}

TEST(TextbookForm, ARodBeginsWithTheHeatEquationAndItsBoundaryConditions) {
    const SharedPlant plant =
        test::plant_from(R"("parameters": {"h": 5, "L": 2}, "inputs": {"P": 3, "T_a": 20}, "parts": [
        {"id": "r", "type": "rod", "cells": 9, "length": "L", "area": 1, "density": 1, "specific_heat": 1, "conductivity": 1,
         "left": {"heat_flow": "P"}, "right": {"temperature": "T_a", "conductance": "h"}}])");
    const Derivation derivation = derive(*plant);
    std::vector<std::string> lines;
    for (const Derivation::Line& line : derivation.routes.at(0).steps.at(0).lines) {
        if (line.kind == Derivation::Line::Kind::equation) lines.push_back(as_text(line.math));
    }
    EXPECT_EQ(lines.at(0), "ρ c A ∂T/∂t = k A ∂²T/∂z²");
    EXPECT_EQ(lines.at(1), "−k A ∂T/∂z(0, t) = P");
    EXPECT_EQ(lines.at(2), "k A ∂T/∂z(L, t) = h (T_a − T(L, t))");
}

TEST(TextbookForm, AChainNamesTheWaveEquationThatItApproaches) {
    EXPECT_THAT(page_of(example_to_derive("wave")),
                testing::AllOf(HasSubstr("m ∂²q/∂t² = Δ² c ∂²q/∂z²"), HasSubstr("q(L, t) = 0")));
}

TEST(TextbookForm, WhatIsNotLinearIsNotCalledSo) {
    EXPECT_THAT(page_of(example_to_derive("stick-slip")), testing::Not(HasSubstr("The model is linear")));
    EXPECT_THAT(page_of(example_to_derive("kapitza")), testing::Not(HasSubstr("The inputs enter linearly")));
}

TEST(TextbookForm, InputsAreSplitOffOnlyWhereTheyEnterAffinely) {
    const auto driven_by = [](const std::string& force) {
        return test::plant_from(R"("inputs": {"v": 2, "w": 3}, "parts": [
            {"id": "q", "type": "mass", "at": [0, 0], "mass": 1, "start": 1},
            {"id": "push", "type": "force", "on": "q", "value": ")" +
                                force + "\"}]");
    };
    for (const char* force : {"1/v", "q/v^2", "w/v", "v^-1", "1/sin(v)", "1/(v*w)", "1/(v+q)", "v*w", "log(v)",
                              "sqrt(v)", "abs(v)", "step(v)", "2^v", "v*(1/v+1)"}) {
        EXPECT_THAT(page_of(driven_by(force)), HasSubstr("The inputs enter nonlinearly")) << force;
        EXPECT_TRUE(json_of(driven_by(force))["B"].empty()) << force;
    }
    for (const char* force : {"v/q", "(v+w)/(1+q^2)", "v*step(q)"})
        EXPECT_THAT(page_of(driven_by(force)), HasSubstr("The inputs enter linearly")) << force;
}

TEST(TextbookForm, TheDriftHoldsNoInputThatAnAnchorsMotionHides) {
    const std::string page = page_of(test::plant_from(R"J("parameters": {"c": 2}, "inputs": {"v": 2}, "parts": [
        {"id": "w", "type": "anchor", "at": [0, 0], "motion": ["v*sin(t)", 0]},
        {"id": "q", "type": "mass", "at": [1, 0], "mass": 1},
        {"id": "s", "type": "spring", "from": "w", "to": "q", "stiffness": "c"}])J"));
    const std::size_t split = page.find("The inputs enter linearly");
    ASSERT_NE(split, std::string::npos);
    const std::string parts = page.substr(split, page.find("Newton", split) - split);
    EXPECT_THAT(parts, HasSubstr("c sin"));
    EXPECT_THAT(parts, Not(HasSubstr("w₁")));
}

TEST(TextbookForm, NothingIsSaidOfItselfAndNoLetterMeansTwoThings) {
    EXPECT_THAT(page_of(example_to_derive("resonance")), Not(HasSubstr("q = q\n")));
    const std::string page = page_of(example_to_derive("four-bar"));
    EXPECT_THAT(page, HasSubstr("Γ₁ = "));
    EXPECT_THAT(page, Not(HasSubstr("Φ")));
    EXPECT_THAT(page_of(test::plant_from(R"("parameters": {"M": 2},
        "parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": "M"}])")),
                HasSubstr("is not the model’s own M"));
}

TEST(TextbookForm, AnAnchorsRatesAreWrittenOutOnlyWhileTheyAreShort) {
    EXPECT_THAT(page_of(example_to_derive("quarter-car")), HasSubstr("ü follow by the chain rule"));
    EXPECT_THAT(page_of(example_to_derive("kapitza")), Not(HasSubstr("chain rule")));
}

TEST(TextbookForm, TheTwoMassOscillatorKeepsItsDifferencesInBrackets) {
    const std::string page = page_of(example_to_derive("two-mass"));
    EXPECT_THAT(page, HasSubstr("V = ½ c₁ q₁² + ½ c₂ (q₂ − q₁)² + ½ c₃ q₂²\n"));
    EXPECT_THAT(page, HasSubstr("m₂ q̈₂ + d₂ (q̇₂ − q̇₁) + d₃ q̇₂ + c₂ (q₂ − q₁) + c₃ q₂ = F₂\n"));
}

TEST(TextbookForm, TheDoublePendulumCouplesThroughTheDifferenceOfItsAngles) {
    const SharedPlant plant = example_to_derive("double-pendulum");
    const std::string page = page_of(plant);
    EXPECT_THAT(page, HasSubstr("(J₁ + m₁ s₁² + m₂ l₁²) φ̈ + m₂ l₁ s₂ γ̈ cos(φ − γ) + m₂ l₁ s₂ γ̇² sin(φ − γ) + "
                                "(m₁ s₁ + m₂ l₁) g sin φ = 0\n"));
    EXPECT_THAT(page, Not(HasSubstr("sin²")));
    EXPECT_THAT(derive(*plant).constraints.unknowns, testing::ElementsAre("H_1x", "H_1y", "H_2x", "H_2y"));
    EXPECT_EQ(json_of(plant)["regressor"]["parameters"].list().size(), 5);
}

TEST(TextbookForm, ABobsAngularAccelerationStaysAnUnknown) {
    EXPECT_THAT(derive(*example_to_derive("cart-pole")).constraints.unknowns, testing::Contains("phi_ddot"));
    const SharedPlant bar = example_to_derive("double-pendulum");
    Document document = *bar->document;
    set_value(document, "m1", 3);
    EXPECT_TRUE(have_same_equations(*bar, *assemble(document, bar)));
    set_value(document, "J2", 0.1);
    const SharedPlant before = assemble(document, bar);
    set_value(document, "J2", 0);
    const SharedPlant bob = assemble(document, before);
    EXPECT_FALSE(have_same_equations(*before, *bob));
    EXPECT_THAT(derive(*bob).constraints.unknowns, testing::Contains("gamma_ddot"));
}

TEST(TextbookForm, APendulumAtRestHangsFromItsHingeByItsWeight) {
    const SharedPlant plant = links_in_series(2);
    const std::string solution = as_text(ConstraintForces(derive(*plant), plant).lines().back());
    EXPECT_THAT(solution, testing::ContainsRegex("H_1y ⎥ = ⎢ +19.62 "));
    EXPECT_THAT(solution, testing::ContainsRegex("H_2y ⎦ +⎣ +9.81 "));
}

TEST(TextbookForm, GravityIsASymbolOnThePageAndANumberInJsonWhichKeepsTheConstants) {
    const SharedPlant plant = test::plant_from(R"("parameters": {"m": 2}, "parts": [
        {"id": "q", "type": "mass", "at": [4, 7], "mass": "m", "track": 1.5707963267948966}])");
    EXPECT_THAT(page_of(plant), HasSubstr("V = m g q\n"));
    EXPECT_EQ(json_of(plant)["V"].text(), "m*9.81*q+7*m*9.81");
}

TEST(TextbookForm, ADrawnModelHasTheEquationsOfItsTwinInTheGallery) {
    // Elsewhere on the canvas, in another order, with some springs reversed and an anchor for each.
    const SharedPlant drawn =
        test::plant_from(R"("parameters": {"m1": 1, "m2": 2, "c1": 1, "d1": 1, "c2": 1, "d2": 1, "c3": 1, "d3": 1},
        "inputs": {"F1": 0, "F2": 0}, "parts": [
        {"id": "a", "type": "mass", "at": [0.30000000000000004, 1.7], "mass": "m1", "coordinate": "q1"},
        {"id": "b", "type": "mass", "at": [1.85, 1.7], "mass": "m2", "coordinate": "q2"},
        {"id": "w1", "type": "anchor", "at": [-1.1, 1.7]}, {"id": "w2", "type": "anchor", "at": [3.3, 1.7]},
        {"id": "w3", "type": "anchor", "at": [2.9, 1.7]},
        {"id": "s3", "type": "spring", "from": "w2", "to": "b", "stiffness": "c3"},
        {"id": "s2", "type": "spring", "from": "b", "to": "a", "stiffness": "c2"},
        {"id": "s1", "type": "spring", "from": "w1", "to": "a", "stiffness": "c1"},
        {"id": "k2", "type": "damper", "from": "b", "to": "a", "damping": "d2"},
        {"id": "k3", "type": "damper", "from": "b", "to": "w3", "damping": "d3"},
        {"id": "k1", "type": "damper", "from": "a", "to": "w1", "damping": "d1"},
        {"id": "f2", "type": "force", "on": "b", "value": "F2"}, {"id": "f1", "type": "force", "on": "a", "value": "F1"}])");
    const auto up_to_regressor = [](const std::string& page) {
        const std::size_t from = page.find("Lagrange II");
        return page.substr(from, page.find("Parameter equation") - from);
    };
    EXPECT_EQ(up_to_regressor(page_of(drawn)), up_to_regressor(page_of(example_to_derive("two-mass"))));
}

TEST(TextbookForm, EachTermNamesItsPart) {
    const SharedPlant plant = example_to_derive("two-mass");
    const Derivation derivation = derive(*plant);
    const Math& potential = derivation.routes[0].steps[1].lines[2].math.items[2];
    std::vector<std::string> ids;
    for (const Math& term : potential.items) ids.push_back(plant->document->parts[term.parts.at(0)].id);
    EXPECT_THAT(ids, testing::ElementsAre("spring1", "spring2", "spring3"));
    EXPECT_EQ(as_text(with_numbers(potential, derivation, *plant)), "20 q₁² + 7.5 (q₂ − q₁)² + 12.5 q₂²");
    EXPECT_EQ(as_latex(potential.items[1]), R"(\tfrac{1}{2}\,c_{2}\,(q_{2} - q_{1})^{2})");
}

TEST(TextbookForm, TheOrderOfTermsIsTheSameEveryTimeAndOnEveryThread) {
    const SharedPlant plant = example_to_derive("cart-pole");
    std::vector<std::string> pages(4);
    std::vector<std::jthread> threads;
    threads.reserve(pages.size());
    for (std::string& page : pages) threads.emplace_back([&plant, &page] { page = page_of(plant); });
    threads.clear();
    EXPECT_THAT(pages, testing::Each(page_of(plant)));
}

TEST(TextbookForm, TheCantileverHasSixStatesAndThreeInputs) {
    const std::string page = page_of(example_to_derive("cantilever"));
    for (const char* size : {"ℝ⁶ˣ⁶", "ℝ⁶ˣ³", "[ 0  1  0  0  0  0 ] ∈ ℝ¹ˣ⁶"}) EXPECT_THAT(page, HasSubstr(size));
}

TEST(TextbookForm, ARodOfAMillionCellsShowsTheSamePatternAsOneOfTwenty) {
    const std::string small = page_of(example_to_derive("heat-rod"));
    const std::string large = page_of(with_value("heat-rod", "N", 1e6));
    EXPECT_EQ(std::ranges::count(small, '\n'), std::ranges::count(large, '\n'));
    for (const char* line :
         {"u = (T₀, T_U, T_R)ᵀ", "C T\u0307_i = λ (T_(i−1) − 2 T_i + T_(i+1)) − λ_U (T_i − T_U)", "⋱"}) {
        EXPECT_THAT(large, HasSubstr(line));
    }
}

TEST(Regressor, SingleParametersComeInFileOrder) {
    const Value regressor = json_of(example_to_derive("two-mass"))["regressor"];
    EXPECT_EQ(regressor["parameters"], Value(List{"m1", "m2", "c1", "c2", "c3", "d1", "d2", "d3"}));
    EXPECT_EQ(regressor["rest"], Value(List{"-F1", "-F2"}));
}

TEST(Regressor, SpringsSideBySideCannotBeToldApart) {
    const Value regressor = json_of(test::plant_from(R"("parameters": {"m": 1, "a": 2, "b": 3}, "parts": [
        {"id": "w", "type": "anchor", "at": [0, 0]}, {"id": "q", "type": "mass", "at": [1, 0], "mass": "m"},
        {"id": "s", "type": "spring", "from": "w", "to": "q", "stiffness": "a"},
        {"id": "r", "type": "spring", "from": "w", "to": "q", "stiffness": "b"}])"))["regressor"];
    EXPECT_EQ(regressor["parameters"], Value(List{"m", "a+b"}));
}

TEST(Regressor, AParameterInsideAFunctionOfTheMotionIsNamed) {
    const SharedPlant plant = test::plant_from(R"J("parameters": {"m": 1, "k": 2}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": "m"},
        {"id": "f", "type": "force", "on": "q", "value": "-tanh(k*q_dot)"}])J");
    EXPECT_THAT(page_of(plant), HasSubstr("because k cannot be drawn out"));
    EXPECT_TRUE(json_of(plant)["regressor"].empty());
}

TEST(StateSpace, DryFrictionByAFormulaIsNotLinear) {
    const Value json = json_of(test::plant_from(R"J("parts": [{"id": "q", "type": "mass", "at": [0, 0], "mass": 1},
        {"id": "f", "type": "force", "on": "q", "value": "-sign(q_dot)"}])J"));
    EXPECT_TRUE(json["A"].empty());
    EXPECT_EQ(json["f"], Value(List{"q_dot", "-sign(q_dot)"}));
}

TEST(DerivationLimits, WhatIsTooLargeIsRefusedWithTheLimit) {
    EXPECT_THAT(test::refusal_of([] { derive(*links_in_series(21)); }), HasSubstr("20 links in series"));
    EXPECT_THAT(test::refusal_of([] { equations_as_json(*with_value("wave", "N", 501)); }), HasSubstr("1002 states"));
}

TEST(DerivationLimits, AFormulaWithoutAValueIsPlacedAndAHugeOneStaysInItsBrackets) {
    const auto driven_by = [](const std::string& force) {
        return test::plant_from(R"("parameters": {"a": 1, "b": 1, "c": 1, "d": 1, "e": 1, "f": 1}, "parts": [
            {"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "push", "type": "force", "on": "q", "value": ")" +
                                force + "\"}]");
    };
    for (const char* force : {"9^(9^9)*q", "q/(t-t)"}) {
        EXPECT_THAT(test::refusal_of([&] { derive(*driven_by(force)); }), HasSubstr("part 'push', field 'value'"));
    }
    const std::string page = page_of(driven_by("(a+b+c+d+e+f+q)^16"));
    EXPECT_THAT(page, HasSubstr("(q + a + b + c + d + e + f)¹⁶"));
    EXPECT_THAT(page, HasSubstr("too many terms"));
}

TEST(DerivationLimits, ASumOfAnyLengthHasAValue) {
    const Program program(to_expression(math::sum(std::vector(200'000, math::name("t")))),
                          [](const std::string&) { return Address{Bank::time}; });
    EXPECT_EQ(program.run(Variables<double>{.time = 1}), 200'000);
}

TEST(DerivationLimits, ACheckpointCancels) {
    int calls = 0;
    const auto cancel = [&] {
        if (++calls == 100) throw Error(say("cancelled."));
    };
    EXPECT_THAT(test::refusal_of([&] { derive(*example_to_derive("cantilever"), cancel); }), HasSubstr("cancelled"));
    EXPECT_EQ(calls, 100);
}

TEST(DerivationLimits, AControllerIsSaidToBeLeftOut) {
    const SharedPlant plant = test::plant_from(R"("inputs": {"F": 0}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "f", "type": "force", "on": "q", "value": "F"},
        {"id": "pid", "type": "controller", "input": "F", "error": "1-q", "integral": 2}])");
    EXPECT_THAT(page_of(plant), HasSubstr("open loop"));
    EXPECT_THAT(json_of(plant)["notes"].item(0).text(), HasSubstr("pid"));
    EXPECT_EQ(json_of(plant)["states"], Value(List{"q", "q_dot"}));
}

}  // namespace
}  // namespace oscilla
