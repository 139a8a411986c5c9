#include "core/model/quantity.h"

#include <numbers>

#include <gmock/gmock.h>

#include "core/model/examples.h"
#include "tests/support/models.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {
namespace {

TEST(TypedValues, NumbersAreReadInAnyUsualSpellingAndUnit) {
    constexpr double pi = std::numbers::pi;
    const std::vector<std::tuple<const char*, const char*, double>> cases{
        {"2,5", "kg", 2.5},          {" 500 g ", "kg", 0.5},  {"0,125", "kg", 0.125},  {"1234,567", "m", 1234.567},
        {"−3e-2", "m", -0.03},       {"12mm", "m", 0.012},    {"2 kN/m", "N/m", 2000}, {"3 N/mm", "N/m", 3000},
        {"4 Ns/m", "N·s/m", 4},      {"30°", "rad", pi / 6},  {"90", "rad", pi / 2},   {"1.5 rad", "rad", 1.5},
        {"60 rpm", "rad/s", 2 * pi}, {"2 Hz", "1/s", 4 * pi}, {"300 K", "°C", 26.85},  {"1 cm^2", "m²", 1e-4},
        {"5 µm", "m", 5e-6},         {"+.5", "", 0.5},        {"1,5e3", "", 1500}};
    for (const auto& [text, unit, number] : cases)
        EXPECT_NEAR(read_quantity(text, unit).number(NAN) / number, 1, 1e-14) << text;
}

TEST(TypedValues, FormulasStayText) {
    for (const char* text : {"2*m1", "1/3", "pi/6", "-c1", "max(1,2)", "2^e"})
        EXPECT_EQ(read_quantity(text, "rad").text(), text);
    EXPECT_TRUE(read_quantity("  ", "m").empty());
}

TEST(TypedValues, WhatIsAmbiguousOrDoesNotFitIsQuestioned) {
    const auto refusal = [](const char* text) { return refusal_of([&] { read_quantity(text, "kg"); }); };
    EXPECT_THAT(refusal("1,000"), testing::HasSubstr("1.000 or 1000"));
    EXPECT_THAT(refusal("-12,500 g"), testing::HasSubstr("two ways"));
    EXPECT_THAT(refusal("1.000,5"), testing::HasSubstr("no number"));
    EXPECT_THAT(refusal("3 cm"), testing::HasSubstr("'cm' is no unit"));
    for (const char* text : {"2*", "1e999", "1e308 t", ",", "((", "1 000"}) EXPECT_NE(refusal(text), "") << text;
}

TEST(TypedValues, BracketsAloneAreNoUnit) {
    for (const char* unit : {"", "N/m", "rad"})
        EXPECT_THAT(refusal_of([&] { read_quantity("4)", unit); }), testing::HasSubstr("unit")) << unit;
}

TEST(TypedValues, WhatIsShownReadsBackToSixDigits) {
    Dice dice(3);
    for (int k = 0; k < 500; ++k) {
        const double number = dice.between(-1, 1) * std::pow(10, dice.between(-12, 12));
        const char* unit = k % 2 == 0 ? "rad" : "N/m";
        EXPECT_NEAR(read_quantity(quantity_text(number, unit), unit).number(), number, 1e-5 * std::abs(number));
    }
}

TEST(TypedValues, AParameterHasTheUnitOfTheFieldThatItFills) {
    EXPECT_EQ(usage_of(load_model("example:drive-train"), "c2").unit, "N·m/rad");
    EXPECT_EQ(usage_of(load_model("example:cantilever"), "r3").unit, "N·s/m");
    EXPECT_EQ(usage_of(load_model("example:heat-rod"), "TR").unit, "°C");
    EXPECT_THAT(usage_of(load_model("example:two-mass"), "m2").parts, testing::ElementsAre("mass2"));
}

}  // namespace
}  // namespace oscilla::test
