#include "core/base/numbers.h"

#include <cmath>

#include <gtest/gtest.h>

#include "core/base/csv.h"
#include "core/base/vector2.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {

TEST(Numbers, ExactTextReadsBackToTheSameDouble) {
    Dice dice(1);
    for (int k = 0; k < 5000; ++k) {
        const double number = dice.between(-10, 10) / 3 * std::pow(10.0, dice.between(-300, 300));
        ASSERT_EQ(read_number(exact_text(number)), number);
    }
    EXPECT_EQ(exact_text(0.1), "0.1");
    EXPECT_EQ(exact_text(-0.0), "0");
}

TEST(Numbers, RoundedTextHasNoTrailingZerosAndAShortExponent) {
    EXPECT_EQ(rounded_text(0.25, 4), "0.25");
    EXPECT_EQ(rounded_text(19999.7, 3), "20000");
    EXPECT_EQ(rounded_text(4e6, 3), "4e6");
    EXPECT_EQ(rounded_text(-1.2345e-7, 2), "-1.2e-7");
}

TEST(Numbers, OnlyAWholeFiniteNumberIsRead) {
    EXPECT_EQ(read_number("+1.5e2"), 150);
    EXPECT_EQ(read_number("-.5"), -0.5);
    for (const char* text : {"", "1,5", "1.5 m", "nan", "inf", "1e999", "+-1", "0x10", "1.2.3"}) {
        EXPECT_FALSE(read_number(text)) << text;
    }
}

TEST(Numbers, NiceNeighboursEncloseANumberWithinOneStepOfTheSeries) {
    EXPECT_EQ(nice_below(0.3), 0.2);
    EXPECT_EQ(nice_above(0.3), 0.5);
    EXPECT_EQ(nice_below(1000), 1000);
    EXPECT_EQ(nice_above(1000), 1000);
    Dice dice(2);
    for (int k = 0; k < 1000; ++k) {
        const double number = std::pow(10.0, dice.between(-20, 20));
        ASSERT_LE(nice_below(number), number);
        ASSERT_GE(nice_above(number), number);
        ASSERT_LE(nice_above(number), 2.5001 * nice_below(number));
    }
}

TEST(Csv, HeaderQuotesSeparatorsAndDisarmsSpreadsheetFormulas) {
    const std::vector<std::string> names{"t", "a,b", "say \"x\"", "=1+1"};
    EXPECT_EQ(csv_header(names), "t,\"a,b\",\"say \"\"x\"\"\",'=1+1\n");
}

TEST(Csv, NumberWithoutAValueLeavesItsCellEmpty) {
    std::string text;
    append_csv_row(text, std::vector<double>{0.5, std::nan(""), -2});
    EXPECT_EQ(text, "0.5,,-2\n");
}

TEST(Vectors, RightAnglesGiveExactDirections) {
    EXPECT_EQ(direction(std::acos(0.0)), (Vec2{0, 1}));
    EXPECT_EQ(direction(std::acos(-1.0)), (Vec2{-1, 0}));
    EXPECT_EQ(rotated(Vec2{2, 1}, Vec2{0, 1}), perpendicular(Vec2{2, 1}));
}

}  // namespace oscilla::test
