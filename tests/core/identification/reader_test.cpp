#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/data_table.h"
#include "tests/core/identification/tables.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {

using testing::HasSubstr;

TEST(Reader, AnyMixOfSeparatorMarkQuotesAndLineEndsGivesTheSameNumbers) {
    std::mt19937 random(3);
    const auto one_of = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
    for (int round = 0; round < 200; ++round) {
        const std::string separator = one_of({",", ";", "\t", " ", "|", ", ", "   "});
        const std::string quote = one_of({"", "", "\""});
        const bool has_commas = random() % 2 == 0 && (separator[0] != ',' || !quote.empty());
        const std::string end = one_of({"\n", "\r\n", "\r", "\r\r\n"});
        std::string text =
            one_of({"", "\xEF\xBB\xBF"}) + one_of({"", ("Experiment 3 of 12 May" + end).append(end), "# gain 2" + end});
        if (random() % 2 == 0) text += join({"t", "x", "F"}, separator).append(end);
        std::vector<std::vector<double>> columns(3);
        for (int row = 0; row < 12; ++row) {
            std::vector<std::string> cells;
            for (std::vector<double>& column : columns) {
                column.push_back(&column == columns.data() ? row / 4.0
                                                           : (static_cast<double>(random() % 2'000'000) - 1e6) / 1e4);
                std::string cell = exact_text(column.back());
                if (has_commas) std::ranges::replace(cell, '.', ',');
                cells.push_back(cell.insert(0, quote).append(quote));
            }
            text += join(cells, separator) + end + one_of({"", "", "", end});
        }
        SCOPED_TRACE(text);
        const DataTable table = read_table(text);
        ASSERT_EQ(table.columns.size(), 3U);
        for (std::size_t k = 0; k < 3; ++k) EXPECT_EQ(table.columns[k].values, columns[k]);
    }
}

TEST(Reader, ReadsUtf16AndWindows1252) {
    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("t\tx\r\n0\t1,5\r\n1\t2,5\r\n")) wide.append({letter, '\0'});
    EXPECT_EQ(understood(wide), "t|x\n0,1.5\n1,2.5\n");
    EXPECT_EQ(understood("t;H\xF6he (\xB0)\n0;1\n1;2\n"), "t|Höhe (°)\n0,1\n1,2\n");
}

TEST(Reader, FindsTheUnitInAHeaderOrInARowOfItsOwn) {
    const DataTable table = read_table("Zeit in ms;x [cm];phi_deg;F / N;v (m/s) Run 1;n\n0;1;2;3;4;5\n1;1;2;3;4;5\n");
    std::vector<std::string> units;
    for (const DataTable::Column& column : table.columns) units.push_back(column.unit);
    EXPECT_THAT(units, testing::ElementsAre("ms", "cm", "deg", "N", "m/s", ""));
    EXPECT_EQ(understood("Time,Channel A\n(ms),(V)\n\n0,1.5\n1,2.5\n"), "Time (ms)|Channel A (V)\n0,1.5\n1,2.5\n");
    EXPECT_EQ(understood("x-axis,1,2\nsecond,Volt,Volt\n0,1.5,2\n1,2.5,3\n2,1,1\n"),
              "x-axis (second)|1 (Volt)|2 (Volt)\n0,1.5,2\n1,2.5,3\n2,1,1\n");
}

TEST(Reader, RunsSideBySideKeepTheirNamesAndLengths) {
    EXPECT_EQ(understood("Run 1,,Run 2,\nt,x,t,x\n0,1.5,0,7\n1,2.5,2,8\n,,4,9\n"),
              "Run 1: t|Run 1: x|Run 2: t|Run 2: x\n0,1.5,0,7\n1,2.5,2,8\n,,4,9\n");
}

TEST(Reader, SettingsBesideTheDataAreNoColumns) {
    std::string text = "Record Length,20,,0,0.5\nSource,CH1,,1,0.5\nScale,2.5,,2,0.5\n";
    for (int row = 3; row < 20; ++row) text += ",,," + std::to_string(row) + ",0.5\n";
    EXPECT_THAT(understood(text), testing::StartsWith("column 1|column 2\n0,0.5\n1,0.5\n2,0.5\n3,0.5\n"));
    EXPECT_THAT(notes_on(text), HasSubstr("beside the data"));
}

TEST(Reader, AStatedIntervalBecomesTheTimes) {
    EXPECT_EQ(
        understood("Logger\t\nSamples\t3\nX0\t1,0E+0\nDelta_X\t2,5E-1\nX_Value\tForce\tComment\n\t1,5\n\t2,5\n\t0,5\n"),
        "t (s)|Force\n1,1.5\n1.25,2.5\n1.5,0.5\n");
    EXPECT_EQ(understood("# Sample rate: 2 kHz\nx\n0.5\n0.1\n0.7\n"), "t (s)|x\n0,0.5\n0.0005,0.1\n0.001,0.7\n");
}

TEST(Reader, ASerialLogLosesItsChatterAndSaysWhere) {
    const std::string log = "3,0.52\nready\n10,1.50,7\n20,1.60,8\nsensor timeout\n30,1.70,9\n40,1.80,9\n50,1.";
    EXPECT_EQ(understood(log), "column 1|column 2|column 3\n10,1.5,7\n20,1.6,8\n30,1.7,9\n40,1.8,9\n");
    EXPECT_THAT(notes_on(log),
                testing::AllOf(HasSubstr("line 2, 5."), HasSubstr("middle of it: line 8."), HasSubstr("line 1.")));
    EXPECT_EQ(understood("23:59:59.500 -> x = 1.5 cm y: 2\n00:00:00.250 -> x = 2.5 cm y: 3\n"),
              "time|x (cm)|y\n0,1.5,2\n0.75,2.5,3\n");
}

TEST(Reader, ALastNumberThatLacksFiguresIsCutOff) {
    EXPECT_EQ(read_table("t,x\n0,1.25\n1,1.35\n2,1.45\n3,1.5").rows(), 3U);
    EXPECT_EQ(read_table("t,x\n0,1.25\n1,1.35\n2,1.45\n3,1.55").rows(), 4U);
}

TEST(Reader, ClockTimesCountFromTheFirstThroughMidnightAndMonthEnds) {
    EXPECT_EQ(understood("when;T\n28.02.2024 23:59:58,5;1\n01.03.2024 00:00:00,0;2\n"), "when|T\n0,1\n86401.5,2\n");
    EXPECT_EQ(understood("when,T\n1/2/2024 11:59:00 PM,1\n1/3/2024 12:01:00 AM,2\n"), "when|T\n0,1\n120,2\n");
    EXPECT_EQ(understood("when,T\n2024-03-31T01:59:00+01:00,1\n2024-03-31T03:00:00+02:00,2\n"), "when|T\n0,1\n60,2\n");
}

TEST(Reader, AColumnOfDatesJoinsTheTimesOfDayBesideIt) {
    EXPECT_EQ(understood("Date,Time,y\n2025-03-29,23:59:59.5,1\n2025-03-30,00:00:00.0,2\n2025-04-01,00:00:01,3\n"),
              "Date|Time|y\n2025-03-29,0,1\n2025-03-30,0.5,2\n2025-04-01,172801.5,3\n");
    const auto times = [](const std::string& text, int column) { return read_table(text).columns.at(column).values; };
    EXPECT_EQ(times("Zeit;Datum;T\n23:50;31.12.2024;1\n00:10;01.01.2025;2\n", 0), (std::vector{0.0, 1200.0}));
    EXPECT_EQ(times("1/2/2024 11:59:00 PM 1.5\n1/3/2024 12:01:00 AM 2.5\n", 1), (std::vector{0.0, 120.0}));
    EXPECT_EQ(times("d,t,y\n2025-03-29,23:59:59,1\n2025-03-29,00:00:01,2\n", 1), (std::vector{0.0, 2.0}));
    EXPECT_EQ(times("day,y\n2025-03-29,1\n2025-03-31,2\n", 0), (std::vector{0.0, 172800.0}));
}

TEST(Reader, AClockThatBeginsAgainGoesOnCounting) {
    const auto step = [](const std::string& from, const std::string& to) {
        return read_table("t;x\n" + from + ";1\n" + to + ";2\n").columns[0].values[1];
    };
    EXPECT_EQ(step("23:59:58", "00:00:01"), 3);
    EXPECT_EQ(step("24:00:00", "00:00:01"), 1);
    EXPECT_EQ(step("12:59:58", "01:00:01"), 3);
    EXPECT_EQ(step("59:59.5", "00:00.5"), 1);
    EXPECT_EQ(step("23:55", "00:05"), 600);
    EXPECT_EQ(step("10:00:05", "10:00:01"), -4);
}

TEST(Reader, NamesMayHoldTheBlanksThatSeparateThem) {
    const std::string rows = "0 1.5 7\n1 2.5 8\n";
    for (const auto& [header, names] : std::vector<std::pair<std::string, std::string>>{
             {"Elapsed time   Cart position   Force", "Elapsed time|Cart position|Force"},
             {"Elapsed time\tCart position\tForce", "Elapsed time|Cart position|Force"},
             {"Time (s) Position x (m) Net force [N]", "Time (s)|Position x (m)|Net force [N]"},
             {"# Zeit in s Weg s in cm Kraft F/N", "Zeit in s|Weg s in cm|Kraft F/N"},
             {"t x F\n(s) (m) (N)", "t (s)|x (m)|F (N)"}})
        EXPECT_EQ(understood(std::string(header).append("\n").append(rows)), names + "\n0,1.5,7\n1,2.5,8\n");
    EXPECT_EQ(understood("t       y\n0\t1.5\n1\t2.5\n"), "t|y\n0,1.5\n1,2.5\n");
    EXPECT_EQ(understood("First run\n0\t1.5\n1\t2.5\n"), "column 1|column 2\n0,1.5\n1,2.5\n");
}

TEST(Reader, UnitsMayBeSpeltOut) {
    for (const auto& [words, symbol] :
         std::vector<std::pair<std::string, std::string>>{{"centimeters", "cm"},
                                                          {"Millimetres", "mm"},
                                                          {"Mikrosekunden", "µs"},
                                                          {"kilonewtons", "kN"},
                                                          {"meters per second", "m/s"},
                                                          {"metres per second squared", "m/s²"},
                                                          {"radians/sec", "rad/s"},
                                                          {"Grad pro Sekunde", "°/s"},
                                                          {"degrees Celsius", "°C"},
                                                          {"deg F", "°F"},
                                                          {"newton-metres", "Nm"},
                                                          {"revolutions per minute", "rpm"},
                                                          {"inches", "in"}}) {
        for (const std::string& header : {"x (" + words + ")", "x in " + words, "x\ns," + words})
            EXPECT_EQ(read_table("t," + header + "\n0,1.5\n1,2.5\n").columns[1].unit, symbol) << header;
    }
    EXPECT_EQ(read_table("t,second run\n0,1.5\n1,2.5\n").columns[1].unit, "");
}

TEST(Reader, UnitsMayBeInCapitalsOrFullWidthBrackets) {
    const DataTable table = read_table("TIME (MS),X (Mm),Weg（cm）,G (mS)\n0,1.5,2,3\n1,2.5,3,4\n");
    std::vector<std::string> units;
    for (const DataTable::Column& column : table.columns) units.push_back(column.unit);
    EXPECT_THAT(units, testing::ElementsAre("ms", "mm", "cm", "mS"));
}

TEST(Reader, ASpreadsheetsNegativeNumbersAreNegative) {
    EXPECT_EQ(understood("t;x\n(1);(2)\n0;(3,5)\n1;2,5-\n2;1,5\n"), "t (1)|x (2)\n0,-3.5\n1,-2.5\n2,1.5\n");
}

TEST(Reader, ASpoiltFirstRowIsNoHeader) {
    EXPECT_EQ(understood("t,x,n\n#DIV/0!,10,0\n1,9.5,1\n2,8.5,2\n"), "t|x|n\n1,9.5,1\n2,8.5,2\n");
}

TEST(Reader, TextStaysTextAndAStrayWordIsAReportedGap) {
    const std::string text = "t,x,remark\n0,1.5,=start\n1,ovf,\"a, b\"\n2,NaN,ok\n3,2.5,ok\n4,2.5,ok\nMean,2,\n";
    EXPECT_EQ(understood(text), "t|x|remark\n0,1.5,'=start\n1,,\"a, b\"\n2,,ok\n3,2.5,ok\n4,2.5,ok\n");
    EXPECT_THAT(notes_on(text), testing::AllOf(HasSubstr("'ovf'"), HasSubstr("below the table: line 7")));
}

TEST(Reader, ThousandsAreToldFromDecimalsOrAskedAbout) {
    EXPECT_EQ(understood("t;n\n0,5;1.234,5\n1,5;1.250\n"), "t|n\n0.5,1234.5\n1.5,1250\n");
    const std::string open = "t\tn\n1\t1,234\n2\t2,500\n";
    EXPECT_THAT(refusal_to_read(open), HasSubstr("line 2: '1,234' in column 'n' can mean 1.234 or 1234"));
    EXPECT_EQ(understood(open, {.decimal = "comma"}), "t|n\n1,1.234\n2,2.5\n");
    EXPECT_EQ(understood(open, {.decimal = "point"}), "t|n\n1,1234\n2,2500\n");
    EXPECT_THROW(read_table("3,25\n4,50\n"), Ambiguity);
    EXPECT_THAT(refusal_to_read("t,x\n0,5,1,25\n1,5,2,75\n"), HasSubstr("both the separator and the decimal mark"));
}

TEST(Reader, OfTablesBelowEachOtherOneIsTakenAndTheOthersAreOffered) {
    const std::string text = "t,x\n0,1.5\n1,1.5\n2,1.5\n\nt,x\n0,2.5\n1,2.5\n2,2.5\n3,2.5\n";
    const DataTable table = read_table(text);
    EXPECT_EQ(table.lines, (std::vector{7, 8, 9, 10}));
    ASSERT_EQ(table.alternatives.size(), 1U);
    EXPECT_EQ(read_table(text, table.alternatives[0].dialect).lines, (std::vector{2, 3, 4}));
    EXPECT_EQ(read_table("t,x\n0,1.5\n1,1.5\n2,1.5\nt,x\n3,2.5\n").rows(), 4U);
}

TEST(Reader, AWorkbookGivesItsLargestSheet) {
    const std::string bytes = read_file(source_path("tests/core/identification/workbook.xlsx"), 1);
    EXPECT_EQ(understood(bytes), "clock|x (cm)|F (N)\n0,1.234,1500\n0.5,2.345,\n1,-3,2.5\n");
    EXPECT_EQ(understood(bytes, {.sheet = "Notes"}), "a|b\n1,2\n");
    EXPECT_THAT(refusal_to_read(bytes.substr(0, bytes.size() / 2)), HasSubstr("damaged"));
}

TEST(Reader, WhatIsNoTableIsRefusedWithTheCause) {
    EXPECT_THAT(refusal_to_read(""), HasSubstr("empty"));
    EXPECT_THAT(refusal_to_read("just\nwords\n"), HasSubstr("no rows of numbers"));
    EXPECT_THAT(refusal_to_read("ab" + std::string(300, '\1')), HasSubstr("no text file"));
}

TEST(Reader, JumbledBytesGiveATableOrAnError) {
    std::mt19937 random(5);
    const std::string letters = "0011223,,..;;\t  \n\n\n\r\"-:e#=x/(";
    for (int round = 0; round < 3000; ++round) {
        std::string text(random() % 70, ' ');
        for (char& letter : text) letter = letters[random() % letters.size()];
        refusal_of([&] {
            const DataTable table = read_table(text);
            for (const DataTable::Column& column : table.columns) EXPECT_EQ(column.values.size(), table.rows()) << text;
        });
    }
}

TEST(Reader, BlanksAroundANameDoNotHideItsColumn) {
    const DataTable table = read_table(read_file(source_path("tests/fuzz/samples/measurements/blank-before-name"), 1));
    EXPECT_EQ(table.columns.at(0).name, "219 PM");
    EXPECT_EQ(table.find(" 219 PM"), 0);
}

TEST(Reader, AValueThatOverflowsInTheColumnsUnitIsLeftEmpty) {
    EXPECT_EQ(understood("t,F\n0,1 N\n1,2 N\n2,1e308 kN\n3,4 N\n"), "t|F (N)\n0,1\n1,2\n2,\n3,4\n");
}

}  // namespace oscilla::test
