#include "core/base/text.h"

#include <gtest/gtest.h>

#include "core/base/language.h"
#include "core/base/message.h"

namespace oscilla::test {

TEST(Text, EveryCharacterSurvivesUtf8) {
    for (char32_t letter = 1; letter <= 0x10FFFF; letter += letter < 0x900 ? 1 : 251) {
        if (letter >= 0xD800 && letter < 0xE000) continue;
        std::string text;
        append_utf8(text, letter);
        std::size_t at = 0;
        ASSERT_EQ(next_code_point(text, at), letter);
        ASSERT_EQ(at, text.size());
    }
}

TEST(Text, OverlongSurrogateAndCutOffSequencesAreBroken) {
    for (const char* bytes : {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xE2\x82", "\x80", "\xF4\x90\x80\x80"}) {
        std::size_t at = 0;
        EXPECT_EQ(next_code_point(bytes, at), broken_character);
        EXPECT_EQ(at, 1U);
    }
}

TEST(Text, FilesOfAllCommonEncodingsDecodeToUtf8) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBF{φ}"), "{φ}");
    EXPECT_EQ(decode_text(std::string("\xFF\xFE{\0\xC6\x03\x35\xD8\x11\xDF", 10)), "{φ\U0001D711");
    EXPECT_EQ(decode_text(std::string("\xFE\xFF\0{\x03\xC6", 6)), "{φ");
    EXPECT_EQ(decode_text(std::string("{\0}\0", 4)), "{}");
    EXPECT_EQ(decode_text("20 \xB0, 5 \x80, \xDC-Boot"), "20 °, 5 €, Ü-Boot");
}

TEST(Text, OneUnitAmongManyNumbersKeepsItsMeaning) {
    std::string rows;
    for (int row = 0; row < 30'000; ++row) rows += "0.25;1.5\n";
    for (const auto& [windows, utf8] : {std::pair{"t (\xB5s)\n", "t (µs)\n"}, {"a (m/s\xB2)\n", "a (m/s²)\n"}}) {
        EXPECT_TRUE(decode_text(windows + rows) == utf8 + rows) << utf8;
        EXPECT_TRUE(decode_text(rows + windows) == rows + utf8) << utf8;
        EXPECT_TRUE(decode_text(utf8 + rows) == utf8 + rows) << utf8;
    }
}

TEST(Text, ABrokenCharacterSpoilsNoOther) {
    EXPECT_EQ(decode_text("\xE4\x81\xE4\n"), "ä\uFFFDä\n");
    EXPECT_EQ(decode_text(std::string("\xFF\xFE\x35\xD8x\0y", 7)), "\uFFFDx");
    EXPECT_EQ(decode_text("φ = \xE2\x88"), "φ = \xE2\x88");
    EXPECT_EQ(decode_text(""), "");
}

TEST(Text, TrimmingTakesNoBreakSpacesToo) {
    EXPECT_EQ(trimmed("\u00A0 a b\t\r\n"), "a b");
    EXPECT_EQ(trimmed(" \u202F"), "");
}

TEST(Text, JoinUndoesSplit) {
    EXPECT_EQ(split(",a,,b", ','), (std::vector<std::string>{"", "a", "", "b"}));
    EXPECT_EQ(join(split(",a,,b,", ','), ","), ",a,,b,");
}

TEST(Text, OnlyACloseWordIsSuggested) {
    const std::vector<std::string> known{"start", "start_rate", "stiffness", "mass"};
    EXPECT_EQ(nearest_word("strat", known), "start");
    EXPECT_EQ(nearest_word("Stifness", known), "stiffness");
    EXPECT_EQ(nearest_word("MASS", known), "mass");
    EXPECT_EQ(nearest_word("colour", known), "");
}

TEST(Messages, NameTheTimeThePlaceAndTheCause) {
    const Problem problem{{Section::part, "mass1", "mass", 7}, say("is %1.", -2), 1.25};
    EXPECT_EQ(describe(problem), "at t = 1.25 s, line 7, part 'mass1', field 'mass': is -2.");
}

TEST(Messages, TranslationMayReorderTheArguments) {
    set_translator([](const char*, const char*) { return std::string("%2 vor %1, 100 %"); });
    EXPECT_EQ(spell(say("%1 after %2", "a", "b")), "b vor a, 100 %");
    {
        const InEnglish for_programs;
        EXPECT_EQ(spell(say("%1 after %2", "a", "b")), "a after b");
    }
    set_translator(nullptr);
}

TEST(Messages, UsersTextStaysOnOneShortLineAndIsNotExpanded) {
    EXPECT_EQ(spell(say("%1 %2", "%2\n\x1B", "x")), "%2   x");
    EXPECT_LT(spell(say("%1", std::string(5000, 'a'))).size(), 300U);
}

}  // namespace oscilla::test
