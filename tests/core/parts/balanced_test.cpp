#include <cmath>

#include <gmock/gmock.h>

#include "core/derivation/formats/json.h"
#include "core/dynamics/engine/dynamics.h"
#include "core/model/json.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

double largest_rate_at_start(const SharedPlant& plant) {
    State rates(plant->system->slots());
    Dynamics<double>(plant).evaluate(0, plant->start.data(), rates.data());
    double largest = 0;
    for (const double rate : rates) largest = std::max(largest, std::abs(rate));
    return largest;
}

/// Links in a row at any angles, each with a point mass, a hinge spring and a spring to the ground.
Document sprung_links(int count, std::uint32_t seed) {
    Dice dice(seed);
    Document document{.balanced = true, .parameters = {{"m", dice.between(0.5, 2)}, {"c", dice.between(50, 200)}}};
    document.parts.push_back({"p0", "anchor", {{"at", Vec2{}}}});
    for (int k = 1; k <= count; ++k) {
        const std::string id = "p" + std::to_string(k);
        const std::string parent = "p" + std::to_string(k - 1);
        const List zeros{0, "pi/2", "pi", "-pi/2", dice.between(-3, 3)};
        document.parts.push_back(
            {id, "link", {{"hinge", parent}, {"length", 0.8}, {"mass", 1}, {"zero", zeros[dice.below(zeros.size())]}}});
        document.parts.push_back(
            {"w" + id, "mass", {{"on", id}, {"at", Vec2{0.5, 0.1}}, {"track", "fixed"}, {"mass", "m"}}});
        document.parts.push_back({"t" + id, "torsion_spring", {{"from", parent}, {"to", id}, {"stiffness", 30}}});
        document.parts.push_back(
            {"s" + id, "spring", {{"from", "p0"}, {"to", "w" + id}, {"stiffness", "c"}, {"axis", "pi/2"}}});
        if (dice.below(3) == 0) document.parts.back().fields.set("rest_length", 0.25);
    }
    return document;
}

TEST(Balanced, AnyRowOfLinksRestsAsDrawnAndItsEquationsSaySo) {
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        const int count = seed == 10 ? 5 : 1 + static_cast<int>(seed % 3);
        Document document = sprung_links(count, seed);
        SCOPED_TRACE(seed);
        EXPECT_LT(largest_rate_at_start(plant_from(document)), 1e-9);
        const Value equations = read_json(equations_as_json(*plant_from(document), {}));
        EXPECT_EQ(equations["notes"].empty(), count < 5);
        if (count < 5) set_value(document, "m", 3.3);  // a closed form follows its parameters
        Document values{.parameters = document.parameters};
        for (const Value& name : equations["states"].list()) values.parameters.push_back({name.text(), 0});
        for (const Value& bias : equations["g"].list()) {
            const std::string& formula = bias.text();
            EXPECT_NEAR(assemble(values)->evaluate(formula, NAN), 0, 1e-9) << formula;
        }
    }
}

std::string hanging_on(const std::string& first, const std::string& second) {
    return R"("balanced": true, "parts": [{"id": "top", "type": "anchor", "at": [0, 1]},
        {"id": "x", "type": "mass", "at": [0, 0], "mass": 2, "track": "pi/2"},
        {"id": "one", "type": "spring", "from": "top", "to": "x", )" +
           first + R"(},
        {"id": "two", "type": "spring", "from": "top", "to": "x", )" +
           second + "}]";
}

TEST(Balanced, ALawTakesItsShareOfLeastEnergy) {
    // Least energy asks for the same tension over slope in both: s/3 in the cubic one, s in the linear one.
    const SharedPlant plant = plant_from(hanging_on(R"("law": "5000*stretch^3")", R"("stiffness": 70)"));
    EXPECT_LT(largest_rate_at_start(plant), 1e-12);
    EXPECT_NEAR(plant->elements[0].preload, 3 * plant->elements[1].preload, 1e-7);
    EXPECT_LT(largest_rate_at_start(plant_from(hanging_on(R"~("law": "3*tanh(100*stretch)")~", R"("stiffness": 70)"))),
              1e-12);
}

TEST(Balanced, APinCarriesWhatItCan) {
    // A level bar hangs by its tip from a link, so the spring has nothing to do.
    const SharedPlant plant = plant_from(R"("balanced": true, "parts": [{"id": "a", "type": "anchor", "at": [0, 0]},
        {"id": "b", "type": "anchor", "at": [1, 1]},
        {"id": "bar", "type": "link", "hinge": "a", "length": 1, "mass": 2, "zero": "pi/2"},
        {"id": "stay", "type": "link", "hinge": "b", "length": 1, "mass": 1},
        {"id": "pin", "type": "pin", "from": "bar", "to": "stay"},
        {"id": "coil", "type": "torsion_spring", "from": "a", "to": "bar", "stiffness": 9}])");
    EXPECT_NEAR(plant->elements[0].preload, 0, 1e-14);
}

TEST(Balanced, WhatCannotBeHeldIsNamed) {
    using testing::HasSubstr;
    const auto refusal = [](const std::string& model) { return refusal_of([&] { plant_from(model); }); };
    const std::string slack = R"("stiffness": 70, "rest_length": 1)";
    EXPECT_THAT(refusal(hanging_on(slack, slack)), HasSubstr("no preload holds 'x'"));
    EXPECT_THAT(refusal(hanging_on(R"~("law": "3*tanh(stretch)")~", slack)),
                HasSubstr("the law of 'one' never reaches"));
    EXPECT_EQ(refusal(hanging_on(R"("stiffness": 19.62, "rest_length": 0)", slack)), "");
}

}  // namespace

}  // namespace oscilla::test
