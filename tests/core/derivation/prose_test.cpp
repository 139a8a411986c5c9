#include "core/derivation/math/prose.h"

#include <gmock/gmock.h>

namespace oscilla::test {
namespace {

/// Kinds by a letter, and items in brackets.
std::string outline(const Math& value) {
    std::string text = value.kind == Math::Kind::bold ? '*' + value.text : value.text;
    if (value.kind == Math::Kind::word) text = '"' + text + '"';
    if (value.kind == Math::Kind::fraction) text = "frac";
    if (value.kind == Math::Kind::power) text = "power";
    if (value.kind == Math::Kind::root) text = "root";
    if (value.kind == Math::Kind::matrix) text = "columns" + std::to_string(value.columns);
    for (const Math& item : value.items) text += (&item == value.items.data() ? "[" : " ") + outline(item);
    return value.items.empty() ? text : text + ']';
}

}  // namespace

TEST(Prose, FormulasAreReadAsTexReadsThem) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(m \ddot q_1 = -c q)", R"([m q_1_ddot = "−" c q])"},
        {R"(\dot{\mathbf x}^2_{i+1})", R"([power[*x_i+1_dot "2"]])"},
        {R"(\hat x_1 \vec{F_a})", "[x\u0302_1 F\u20D7_a]"},
        {R"(\dot{\bar x} \tilde{\dot x}_i)", "[x\u0304_dot x\u0307\u0303_i]"},
        {R"(a \ll b \gg c \propto \mp d)", R"([a ≪ b ≫ c ∝ "∓" d])"},
        {R"(\frac12 x^23.5)", R"([frac["1" "2"] power[x "2"] "3.5"])"},
        {R"(\sqrt{\omega - \Omega})", "[root[[ω − Ω]]]"},
        {R"(\sin\left(\varphi\right))", R"(["sin" ([[φ]]])"},
        {R"(\begin{bmatrix} a & b \\ c & d \\ \end{bmatrix})", "[columns2[[a] [b] [c] [d]]]"}};
    for (const auto& [latex, expected] : cases) EXPECT_EQ(outline(read_latex(latex)), expected) << latex;
}

TEST(Prose, LinesAreParagraphsAndDollarsCanBeText) {
    const Prose prose = read_prose("It costs \\$5, <b>\n\nso $a$.$$b$$");
    EXPECT_TRUE(prose.fault.empty());
    ASSERT_EQ(prose.paragraphs.size(), 3U);
    EXPECT_EQ(prose.paragraphs[0].pieces.at(0).text, "It costs $5, <b>");
    EXPECT_EQ(outline(prose.paragraphs[1].pieces.at(1)), "a[a]");  // with its LaTeX
    EXPECT_TRUE(prose.paragraphs[2].is_display);
}

TEST(Prose, FaultyFormulaStaysTextAndIsExplained) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"$a", "not closed"},
        {R"($\farc{a}{b}$)", R"('\farc' is not known)"},
        {"$(a$", "lacks a ')'"},
        {"$a}$", "stray '}'"},
        {"$a^$", "ends too early"},
        {R"($\dot 2$)", "single letter"},
        {R"($\begin{bmatrix} a & b \\ c \end{bmatrix}$)", "differ in length"},
        {'$' + std::string(100'000, '(') + '$', "nested deeper"}};
    for (const auto& [text, words] : cases) {
        const Prose prose = read_prose(text);
        EXPECT_THAT(spell(prose.fault), testing::HasSubstr(words));
        EXPECT_EQ(prose.paragraphs.at(0).pieces.at(1 - (text == "$a" ? 1 : 0)).text, text);
    }
}

}  // namespace oscilla::test
