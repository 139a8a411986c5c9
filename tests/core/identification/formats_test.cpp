#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "tests/core/identification/tables.h"
#include "tests/support/program.h"
#include "tests/support/zip.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

std::string sample_file(const std::string& name) {
    return read_file(source_path("tests/fuzz/samples/measurements/" + name), 1);
}

std::string labview_file(const std::string& segments) {
    return "LabVIEW Measurement\t\nSeparator\tTab\nDate\t2024/03/01\nTime\t08:00:00\n***End_of_Header***\t\n" +
           segments;
}

std::string labview_segment(const std::string& tags, const std::string& rows,
                            const std::string& names = "X_Value\tx\tComment") {
    return "\t\nChannels\t1\t\nSamples\t2\t\n" + tags + "***End_of_Header***\t\t\n" + names + "\n" + rows;
}

struct TestSheet {
    std::vector<std::vector<std::string>> rows;  ///< of cells as XML
    std::string state = "visible";
};

/// Its sheets are called S1, S2, …, and its style 1 has the number format `format`.
std::string workbook_of(const std::vector<TestSheet>& sheets, const std::string& format = "General",
                        const std::string& settings = "") {
    std::vector<ZipMember> members;
    std::string list;
    std::string links;
    for (const TestSheet& sheet : sheets) {
        const std::string name = "S" + std::to_string(members.size() + 1);
        list += join({"<sheet name='", name, "' state='", sheet.state, "' r:id='", name, "'/>"}, "");
        links += join({"<Relationship Id='", name, "' Target='", name, ".xml'/>"}, "");
        std::string rows;
        for (const std::vector<std::string>& row : sheet.rows) rows += "<row>" + join(row, "") + "</row>";
        members.push_back({"xl/" + name + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"});
    }
    members.push_back({"xl/workbook.xml", "<workbook>" + settings + "<sheets>" + list + "</sheets></workbook>"});
    members.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"});
    members.push_back({"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format +
                                            "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs></styleSheet>"});
    return zipped(members);
}

std::string xml_number(double value) { return "<c><v>" + exact_text(value) + "</v></c>"; }
std::string xml_styled(double value) { return "<c s='1'><v>" + rounded_text(value, 15) + "</v></c>"; }
std::string xml_words(const std::string& text) { return "<c t='inlineStr'><is><t>" + text + "</t></is></c>"; }

}  // namespace

TEST(Labview, TheFilesOwnTimesCountAndNotDeltaX) {
    const std::string file = labview_file(labview_segment("X0\t0\nDelta_X\t1\n", "0.00\t1.5\n0.02\t2.5\n0.05\t3.5\n"));
    EXPECT_EQ(understood(file), "X_Value|x\n0,1.5\n0.02,2.5\n0.05,3.5\n");
    EXPECT_EQ(read_table(file).columns[0].unit, "s");
}

TEST(Labview, UnitsCommentsAndDecimalCommasAreRead) {
    const DataTable table = read_table(sample_file("labview.lvm"));
    EXPECT_EQ(understood(sample_file("labview.lvm")),
              "t (s)|Force (Newtons)|Position (mm)|Comment\n"
              "0,1.25,1.125,start\n0.5,2.25,1.375,\n1,1.25,2.125,\n1.5,2.25,2.375,\n");
    EXPECT_EQ(table.columns[table.find("Force")].unit, "N");
    EXPECT_EQ(table.lines, (std::vector{15, 16, 27, 28}));
}

TEST(Labview, SegmentsFollowEachOtherByTheirStartOrTheirTimeStamp) {
    const auto times = [](const std::string& start, const std::string& stamp, int block = 0) {
        const std::string first = labview_segment("Time\t09:00:00\nX0\t0\nDelta_X\t1\n", "\t1\n\t2\n\t3\n");
        const std::string second = labview_segment("Time\t" + stamp + "\nX0\t" + start + "\n", "\t4\n\t5\n");
        return read_table(labview_file(first + second), {.block = block}).columns[0].values;
    };
    EXPECT_THAT(times("7", "09:00:07"), testing::ElementsAre(0, 1, 2, 7, 8));
    EXPECT_THAT(times("0", "09:00:00"), testing::ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(times("0", "09:00:03.01"), testing::ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(times("0", "09:00:04.5"), testing::ElementsAre(0, 1, 2, 4.5, 5.5));
    EXPECT_THAT(times("0", "09:20:00"), testing::ElementsAre(0, 1, 2));
    EXPECT_THAT(times("0", "09:20:00", 2), testing::ElementsAre(0, 1));
}

TEST(Labview, EachRateGetsItsOwnTimesAndASpectrumNone) {
    EXPECT_EQ(understood(labview_file(labview_segment("Delta_X\t1\t2\n", "\t1\t7\n\t2\t8\n", "X_Value\ta\tb"))),
              "t (s)|a|t (s) #2|b\n0,1,0,7\n1,2,2,8\n");
    const std::string special = "***Start_Special***\n5\t6\n***End_Special***\n";
    const DataTable table =
        read_table(labview_file(labview_segment("X_Dimension\tFrequency\n", "0\t1\n" + special + "5\t2\n")));
    EXPECT_EQ(table.columns[0].unit, "");
    EXPECT_EQ(table.rows(), 2U);
}

TEST(Xlsx, HiddenSheetsAndThoseOfTextAreNotChosen) {
    const TestSheet data{
        {{xml_words("t"), xml_words("x")}, {xml_number(0), xml_number(1)}, {xml_number(1), xml_number(2)}}};
    const TestSheet prose{std::vector(50, std::vector{xml_words("a property"), xml_words("its value")})};
    const TestSheet lookup{std::vector(50, std::vector{xml_number(5), xml_number(6)}), "veryHidden"};
    const std::string book = workbook_of({prose, lookup, data});
    EXPECT_EQ(understood(book), "t|x\n0,1\n1,2\n");
    EXPECT_EQ(read_table(book, {.sheet = "S2"}).rows(), 50U);
    EXPECT_THAT(refusal_to_read(workbook_of({prose, lookup})), HasSubstr("sheet 'S1': the file holds no rows"));
}

TEST(Xlsx, TimesInAnyFormatGiveTheirSeconds) {
    std::mt19937 random(7);
    for (const auto& [format, start, tolerance] :
         std::vector<std::tuple<std::string, double, double>>{{"[ss].00", 0, 2e-9},
                                                              {"[h]:mm:ss", 99.99999, 1e-6},
                                                              {"[mm]", -1e-5, 2e-9},
                                                              {"ss.000", 0, 2e-9},
                                                              {"mm:ss.000", 0, 2e-9},
                                                              {"h.mm.ss", 0.99999, 2e-9},
                                                              {"[$-409]h:mm:ss\\ AM/PM;@", 0.5, 2e-9},
                                                              {"d/m\\ h:mm", 45000.99999, 2e-5}}) {
        const double step = std::pow(10.0, std::uniform_real_distribution(-2.0, 0.0)(random)) / 3;
        TestSheet sheet;
        for (int row = 0; row < 40; ++row)
            sheet.rows.push_back({xml_styled(start + row * step / 86400), xml_number(row)});
        const DataTable table = read_table(workbook_of({sheet}, format));
        ASSERT_EQ(table.rows(), 40U) << format;
        for (int row = 0; row < 40; ++row) EXPECT_NEAR(table.columns[0].values[row], row * step, tolerance) << format;
    }
}

TEST(Xlsx, LettersInAFormatOfNumbersMakeNoTime) {
    for (const char* format : {"General", "0.0\" m:ss\"", "0.00\\ \\m\\m", "[Red]0.0", "0.00E+00", "\"yy\"0", "0.0 s"})
        EXPECT_EQ(understood(workbook_of({{{{xml_styled(1.5)}, {xml_styled(2.5)}}}}, format)), "column 1\n1.5\n2.5\n");
}

TEST(Xlsx, DatesCountFrom1900Or1904) {
    const TestSheet sheet{{{xml_styled(43831.5), xml_number(1)}, {xml_styled(43832), xml_number(2)}}};
    EXPECT_THAT(notes_on(workbook_of({sheet}, "yyyy-mm-dd")), HasSubstr("2020-01-01 12:00:00"));
    EXPECT_THAT(notes_on(workbook_of({sheet}, "yyyy-mm-dd", "<workbookPr date1904='1'/>")),
                HasSubstr("2024-01-02 12:00:00"));
}

TEST(Xlsx, RichTextKeepsItsBlanksAndLosesItsEscapes) {
    const std::string runs = "<c t='inlineStr'><is><r><t>x</t></r><r><t> </t></r><r><t>in cm</t></r></is></c>";
    const TestSheet sheet{{{xml_words("Time_x000D_\n(ms)"), runs, xml_words("a_x005F_x0041_")},
                           {xml_number(0), xml_number(1), xml_number(2)}}};
    EXPECT_EQ(understood(workbook_of({sheet})), "Time (ms)|x in cm|a_x0041_\n0,1,2\n");
}

TEST(Xlsx, FormulasWithoutAValueAreToldOf) {
    const auto book = [](const std::string& value, const std::string& settings) {
        const std::string formula = "<c r='B1'><f>2*A1</f>" + value + "</c>";
        return workbook_of({{{{xml_number(1), formula}, {xml_number(2), formula}}}}, "General", settings);
    };
    const std::string recalculated = "<calcPr fullCalcOnLoad='1'/>";
    for (const std::string& file : {book("", ""), book("<v/>", ""), book("<v>0</v>", recalculated)}) {
        EXPECT_THAT(notes_on(file), HasSubstr("2 of them, from cell B1"));
        EXPECT_EQ(read_table(file).columns.size(), 1U);
    }
    EXPECT_EQ(understood(book("<v>0</v>", "")), "column 1|column 2\n1,0\n2,0\n");
    EXPECT_EQ(understood(book("<v>4</v>", recalculated)), "column 1|column 2\n1,4\n2,4\n");
    EXPECT_THAT(refusal_to_read(workbook_of({{{{"<c><f>1</f></c>"}}}})), HasSubstr("formulas"));
}

TEST(Xls, IsReadAndTellsWhatItCannotRead) {
    const std::string book = sample_file("workbook.xls");
    EXPECT_EQ(understood(book), "clock|Höhe (cm)|n\n0,1.234,1\n1,2.345,2\n3,-3,3\n");
    EXPECT_THAT(notes_on(book), HasSubstr("formulas"));
    EXPECT_THAT(refusal_of([&] { read_table(book, {.sheet = "Fast"}); }), HasSubstr("whole seconds"));
    EXPECT_THAT(refusal_to_read(book.substr(0, 2000)), HasSubstr("damaged"));
}

TEST(Matlab, EveryVersionGivesTheSameTableWithTheTimesFirst) {
    for (const std::string version : {"4", "5", "7", "7.3"})
        EXPECT_EQ(understood(sample_file("matlab-" + version + ".mat")), "t|phi\n0,1.5\n0.125,2.5\n0.25,-3\n")
            << version;
    EXPECT_EQ(understood(sample_file("octave.mat")),
              "t|phi|xy 1|xy 2|n|F\n0,1.5,1,4,7,0.5\n0.125,2.5,2,5,8,\n0.25,-3,3,6,9,\n");
}

TEST(Matlab, StructsAndCellsAreOpenedAndLengthsKeptApart) {
    const std::string file = sample_file("matlab-struct.mat");
    EXPECT_EQ(understood(file),
              "scope.time|scope.signals.1.values 1|scope.signals.1.values 2|scope.signals.1.values 3|"
              "scope.signals.2.values\n0,1,2,3,7\n1,4,5,6,8\n");
    EXPECT_THAT(notes_on(file), HasSubstr("Left out: z."));
    EXPECT_EQ(understood(file, {.sheet = "c"}), "t (s)|c\n0,1\n0.25,2\n0.5,3\n0.75,4\n");
}

TEST(Matlab, AFileThatIsCutOffGivesNoFalseNumbers) {
    for (const std::string version : {"4", "5", "7"}) {
        const std::string file = sample_file("matlab-" + version + ".mat");
        for (std::size_t size = version == "4" ? 24 : 128; size < file.size(); ++size) {
            refusal_of([&] {
                EXPECT_THAT(understood(file.substr(0, size)),
                            testing::AnyOf("phi\n1.5\n2.5\n-3\n", "t|phi\n0,1.5\n0.125,2.5\n0.25,-3\n"))
                    << version << " at " << size;
            });
        }
    }
}

TEST(Matlab, AChangedByteInCompressedNumbersIsNoticed) {
    const std::string file = sample_file("matlab-7.mat");
    for (std::size_t at = 128; at < file.size(); ++at) {
        std::string changed = file;
        changed[at] ^= 0x10;
        refusal_of([&] { EXPECT_EQ(understood(changed), "t|phi\n0,1.5\n0.125,2.5\n0.25,-3\n") << at; });
    }
}

TEST(Matlab, ANameLongerThanTheFileIsDamage) {
    std::string file = sample_file("matlab-4.mat");
    file[67] = '\x7F';  // the highest byte in the length of the second name
    EXPECT_THAT(refusal_to_read(file), HasSubstr("damaged"));
}

TEST(Phyphox, ASavedStateHasTheColumnsOfItsExport) {
    std::string state = sample_file("state.phyphox");
    const std::string table = "Time (s)|Acceleration x (m/s^2)\n0,1.5\n0.5,\n1,-3\n";
    EXPECT_EQ(understood(state), table);
    EXPECT_EQ(understood(zipped({{"a.phyphox", state}, {"res/a.png", "\x89PNG"}})), table);
    EXPECT_EQ(understood(state, {.sheet = "Peaks"}), "Frequency (Hz)\n2\n4\n");
    EXPECT_EQ(understood(state.erase(state.find("<export>")) + "</phyphox>"), "acc_time|accX\n0,1.5\n0.5,\n1,-3\n");
    EXPECT_THAT(refusal_to_read(state), HasSubstr("cut off"));
    EXPECT_THAT(refusal_to_read("<phyphox/>"), HasSubstr("no measurements"));
}

TEST(Cassy, EachRunIsASheetWhetherZippedOrNot) {
    const std::string file = sample_file("cassy.labx");
    for (const std::string& bytes : {file, zipped({{"data.xml", file}})}) {
        EXPECT_EQ(understood(bytes), "Zeit t (ms)|Winkel α (°)\n0,1.234\n10,\n20,3\n");
        EXPECT_EQ(understood(bytes, {.sheet = "1"}), "Zeit t (ms)|Winkel α (°)\n0,5\n10,6\n");
    }
}

TEST(Archive, GivesItsFullestFileAndAsksOnlyAboutThatOne) {
    EXPECT_EQ(read_table(sample_file("phyphox.zip")).columns[0].name, "Time (s)");
    const ZipMember plain{"a.csv", "t,x\n0,1.5\n1,2.5\n"};
    EXPECT_EQ(understood(zipped({{"meta/time.csv", "1,2,3\n4,5,6\n7,8,9\n"}, {"b.txt", "1\t1,234\n"}, plain})),
              "t|x\n0,1.5\n1,2.5\n");
    const std::string open = zipped({plain, {"b.txt", "1\t1,234\n2\t2,345\n3\t3,456\n"}});
    EXPECT_THROW(read_table(open), Ambiguity);
    EXPECT_EQ(read_table(open, {.decimal = "comma"}).rows(), 3U);
    std::string damaged = zipped({plain});
    damaged[damaged.find("1.5")] = '7';
    EXPECT_THAT(refusal_to_read(damaged), HasSubstr("damaged"));
}

TEST(OtherFormats, AreRefusedByName) {
    const std::string rows = "\n1 2\n3 4\n5 6\n";
    for (const auto& [start, name] :
         std::vector<std::pair<std::string, std::string>>{{"%PDF-1.4", "PDF"},
                                                          {"\x89PNG", "PNG"},
                                                          {"TDSm", "TDMS"},
                                                          {"RIFF1234WAVEfmt ", "WAV"},
                                                          {"<?xml version='1.0'?><a>", "XML"}})
        EXPECT_THAT(refusal_to_read(start + rows), HasSubstr(name));
    EXPECT_THAT(refusal_to_read(zipped({{"content.xml", rows}})), HasSubstr("OpenDocument"));
    std::mt19937 random(11);
    for (int round = 0; round < 50; ++round) {
        std::string noise(2000, ' ');
        for (char& letter : noise) letter = static_cast<char>(random());
        EXPECT_THAT(refusal_to_read(noise.insert(0, rows)), HasSubstr("no text file"));
    }
}

}  // namespace oscilla::test
