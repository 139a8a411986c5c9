#include "core/formula/parser.h"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/formula/notation.h"
#include "core/formula/program.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Every name has the value 3.
double value_with_threes(const std::string& text) {
    const Program program(parse_formula(text), [](const std::string&) { return Address{Bank::time}; });
    return program.run(Variables<double>{.time = 3});
}

std::string complaint(const std::string& text) {
    return refusal_of([&] { parse_formula(text); });
}

std::string nested(const std::string& opening, int levels) {
    std::string text;
    for (int k = 0; k < levels; ++k) text += opening;
    return text + "x" + std::string(levels, ')');
}

}  // namespace

TEST(Parser, OperatorsBindAsInMathematics) {
    const std::vector<std::pair<std::string, double>> cases{
        {"-2^2", -4},   {"2^3^2", 512},  {"2*-3+1", -5}, {"2^-1", 0.5},      {"1-2-3", -4}, {"8/4/2", 1},
        {"1+2*x", 7},   {"-x^2", -9},    {"--x", 3},     {"(1+2)*(x-1)", 6}, {"+x", 3},     {".5e1 + 2.", 7},
        {"1E-1*10", 1}, {"2^-x^0*4", 2}, {"x-(1+1)", 1}, {" 2 \t*\n x ", 6}};
    for (const auto& [text, value] : cases) EXPECT_DOUBLE_EQ(value_with_threes(text), value) << text;
}

TEST(Parser, FunctionsHaveTheirTextbookValues) {
    constexpr double pi = std::numbers::pi;
    const std::vector<std::pair<std::string, double>> cases{{"sin(pi/6)", 0.5},        {"cos(pi/x)", 0.5},
                                                            {"tan(pi/4)", 1},          {"asin(0.5)", pi / 6},
                                                            {"acos(0.5)", pi / 3},     {"atan(1)", pi / 4},
                                                            {"sinh(log(2))", 0.75},    {"cosh(log(2))", 1.25},
                                                            {"tanh(log(2))", 0.6},     {"exp(1)", std::numbers::e},
                                                            {"sqrt(x^2+16)", 5},       {"abs(-x)", 3},
                                                            {"sign(-x)", -1},          {"sign(0)", 0},
                                                            {"step(x-3)", 1},          {"step(-1e-300)", 0},
                                                            {"min(x,2)", 2},           {"max(1,x,2)", 3},
                                                            {"atan2(x,-x)", 0.75 * pi}};
    for (const auto& [text, value] : cases) EXPECT_NEAR(value_with_threes(text), value, 1e-14) << text;
}

TEST(Parser, NoFunctionHidesAnUndefinedValue) {
    for (const char* text : {"min(sqrt(-x),1)", "min(1,sqrt(-x))", "max(sqrt(-x),1)", "max(1,sqrt(-x))",
                             "step(sqrt(-x))", "sign(sqrt(-x))"}) {
        EXPECT_TRUE(std::isnan(value_with_threes(text))) << text;
    }
}

TEST(Parser, NamesThatOtherToolsReserveAreOrdinary) {
    EXPECT_THAT(names_in(parse_formula("I*E + N*S/gamma - lambda*φ_1 + arm.x*I")),
                ElementsAre("I", "E", "N", "S", "gamma", "lambda", "φ_1", "arm.x"));
    for (const char* text : {"", "1a", "_a", "a b", "a-b", "a.x"}) EXPECT_FALSE(is_name(text)) << text;
}

TEST(Parser, OperatorsPastedFromAWordProcessorAreUnderstood) { EXPECT_EQ(value_with_threes("2·x\u00A0− 4×2"), -2); }

TEST(Parser, MistakesAreExplained) {
    const std::vector<std::pair<std::string, std::string>> cases{{"1,5", "with a point"},
                                                                 {"sin(1,5)", "with a point"},
                                                                 {"2*(1,5)", "with a point"},
                                                                 {"2x", "operator such as *"},
                                                                 {"2(3)", "operator such as *"},
                                                                 {"x**2", "with ^"},
                                                                 {"ln(2)", "'log'"},
                                                                 {"sqr(2)", "'sqrt'"},
                                                                 {"(1+2", "ends too early"},
                                                                 {"1+", "ends too early"},
                                                                 {"1+2)", "from ')' on"},
                                                                 {" ", "is empty"},
                                                                 {"1e999", "1e999"},
                                                                 {"1.2.3", "1.2.3"},
                                                                 {"max(1)", "two arguments"},
                                                                 {"atan2(1,2,3)", "two arguments"},
                                                                 {"5%", "from '%' on"},
                                                                 {std::string("1\0+2", 4), "cannot be read"}};
    for (const auto& [text, words] : cases) EXPECT_THAT(complaint(text), HasSubstr(words)) << text;
}

TEST(Parser, FormulasRunUpToTheStatedLimitsAndAreRefusedBeyond) {
    EXPECT_EQ(value_with_threes(nested("1+x/3*(", max_formula_depth)), 3 + max_formula_depth);
    EXPECT_THAT(complaint(nested("(", max_formula_depth + 1)), HasSubstr("200 levels"));
    EXPECT_THAT(complaint(std::string(5000, '-') + "1"), HasSubstr("200 levels"));
    std::string sum = " x";
    while (sum.size() < max_formula_length) sum += "+x";
    EXPECT_EQ(value_with_threes(sum), 15000);
    EXPECT_THAT(complaint(sum + " "), HasSubstr("10000 characters"));
}

TEST(Notation, NamesAreSetAsATextbookWritesThem) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"m1", "m₁"},           {"phi12", "φ₁₂"},      {"Omega", "Ω"},     {"lambda_U", "λ_U"},         {"TU", "T_U"},
        {"q1_dot", "q\u0307₁"}, {"x_ddot", "x\u0308"}, {"arm.x", "arm.x"}, {"cart_speed", "cart_speed"}};
    for (const auto& [name, text] : cases) EXPECT_EQ(plain_text(name_notation(name)), text);
}

TEST(Notation, LabelsKeepTheBracketsThatMatter) {
    EXPECT_EQ(plain_text(formula_notation(parse_formula("(a+b)/(2*3)-(c1-1)"))), "(a + b)/(2·3) − (c₁ − 1)");
    EXPECT_EQ(plain_text(formula_notation(parse_formula("a^(b+1)"))), "a^(b + 1)");
    EXPECT_EQ(plain_text(formula_notation(parse_formula("(-2)^2"))), "(−2)^2");
    EXPECT_EQ(plain_text(formula_notation(parse_formula("-k*x"))), "−k\u2009x");
    EXPECT_EQ(plain_text(formula_notation(parse_formula("y-(-k*x)"))), "y − (−k\u2009x)");
    EXPECT_EQ(plain_text(name_notation("EI1")), "EI₁");
}

}  // namespace oscilla::test
