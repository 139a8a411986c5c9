#include <cmath>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/model/json.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// ω = √(c/m) is 2, 3, 4 or 5 rad/s. The motor's figure would tell its current of 1.75 A.
class ExerciseCommand : public testing::Test {
protected:
    Outcome run(std::vector<std::string> options) {
        options.insert(options.begin(), {"exercise", model_, "--language", "en"});
        return run_oscilla(std::move(options));
    }

    std::vector<std::string> pages(const std::string& name) {
        std::vector<std::string> texts =
            split(run_command({"pdftotext", "-layout", folder_.path(name), "-"}).out, '\f');
        texts.pop_back();
        return texts;
    }

    ScratchFolder folder_;
    std::string model_ = folder_.write("m.oscilla", R"json({"oscilla": 1, "title": "Swing / <i>", "gravity": 0,
        "parameters": {"m": 1, "w": 2, "c": "m*w^2"},
        "parts": [{"id": "o", "type": "anchor", "at": [0, 0]}, {"id": "p", "type": "anchor", "at": [3, 0]},
                  {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "x", "start": 0.1},
                  {"id": "coil", "type": "spring", "from": "o", "to": "block", "stiffness": "c"},
                  {"id": "arm", "type": "link", "hinge": "p", "length": 0.5, "mass": 1},
                  {"id": "motor", "type": "motor", "on": "arm", "voltage": 7, "resistance": 4, "constant": 1}],
        "exercise": {"text": "<b>]]> {1:NM:=3} \\( {{m}} with $a < \\frac{1}{2} \\text{{2:NM:=1}$", "vary": {"w": {"from": 2, "to": 5, "step": 1}},
            "questions": [{"text": "How fast?", "answer": "max(x_dot)", "unit": "mm/s", "duration": 3},
                          {"text": "What current?", "answer": "max(motor.current)", "duration": 0.1}]}})json");
    std::string students_ = folder_.write("class.txt", "Jürgen <b>&amp; %1\r\n=cmd()\r\n");
};

TEST_F(ExerciseCommand, ASeedIsDecimalAndAStudentListedTwiceIsNoted) {
    EXPECT_THAT(run({"--seed", "0815"}).out, HasSubstr("815"));
    EXPECT_THAT(run({"--students", folder_.write("twice.txt", "17\n18\n17\n")}).err, HasSubstr("'17' is in the list"));
}

TEST_F(ExerciseCommand, TheFigureDoesNotTellWhetherABlockSlides) {
    ASSERT_EQ(run_oscilla({"exercise", "example:rough-slope", "--language", "de", "-o", folder_.path("s.pdf")}).status,
              0);
    EXPECT_THAT(pages("s.pdf").front(), testing::Not(testing::ContainsRegex("(gleitet|haftet)( *\n|  )")));
}

TEST_F(ExerciseCommand, EachStudentHasASheetAndOnlyTheKeyHasTheAnswers) {
    const Outcome outcome = run({"--students", students_, "-o", folder_.path("s.pdf")});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const std::vector<std::string> sheets = pages("s.pdf");
    ASSERT_EQ(sheets.size(), 2U);
    EXPECT_THAT(sheets[0], HasSubstr("Jürgen <b>&amp; %1"));
    EXPECT_THAT(sheets[1], testing::AllOf(HasSubstr("=cmd()"), HasSubstr("{1:NM:=3}"), HasSubstr("How fast?"),
                                          testing::Not(HasSubstr("1.75"))));
    const std::string key = join(pages("s-key.pdf"), "");
    const Value json = read_json(run({"--count", "2"}).out);
    const int speed = 100 * static_cast<int>(json["variants"].item(1)["parameters"]["w"].number());
    EXPECT_THAT(key, testing::ContainsRegex("=cmd\\(\\) +" + std::to_string(speed) + " +1.75"));
    EXPECT_THAT(key, testing::AllOf(HasSubstr("Worked solution"), HasSubstr("Equations of motion")));

    ASSERT_EQ(run({"--append-key", "-o", folder_.path("one.pdf")}).status, 0);
    EXPECT_THAT(pages("one.pdf").at(1), HasSubstr("Key: Swing"));
    EXPECT_THAT(folder_.names(), testing::ElementsAre("class.txt", "m.oscilla", "one.pdf", "s-key.pdf", "s.pdf"));
}

/// Python parses the XML, and looks for gaps wherever Moodle's importer would begin one.
TEST_F(ExerciseCommand, MoodleFindsOnlyTheGapsOfTheQuestions) {
    ASSERT_EQ(run({"--students", students_, "-o", folder_.path("q.xml")}).status, 0);
    const Outcome read = run_command({"python3", "-c", R"py(
import base64, html, re, sys
from xml.etree import ElementTree
quiz = ElementTree.parse(sys.argv[1])
assert quiz.findtext("question[@type='category']/category/text") == "$course$/Swing // \u2039i\u203a"
for question in quiz.findall("question[@type='cloze']"):
    text = question.findtext("questiontext/text")
    assert "<b>" not in text and text.count("\\(") == text.count("\\)") and "\\(a &lt; \\frac{1}{2}" in text
    assert base64.b64decode(question.findtext("questiontext/file[@name='figure.png']")).startswith(b"\x89PNG")
    assert len(re.findall(r"\{\d*:[A-Z]", html.unescape(text))) == 2
    print(*(round(float(x), 5) for gap in re.findall(r"\{1:NUMERICAL:=([-\d.e]+):([-\d.e]+)\}", text) for x in gap))
)py",
                                      folder_.path("q.xml")});
    ASSERT_EQ(read.status, 0) << read.err;
    const int w = static_cast<int>(read_json(run({}).out)["variants"].item(0)["parameters"]["w"].number());
    const std::vector<std::string> first = split(split(read.out, '\n').at(0), ' ');
    ASSERT_EQ(first.size(), 4U);
    EXPECT_NEAR(std::stod(first[0]), 100 * w, 1e-3);
    EXPECT_NEAR(std::stod(first[1]), w, 1e-3);
    EXPECT_NEAR(std::stod(first[2]), 1.75, 1e-5);
}

TEST_F(ExerciseCommand, WrongCallsChangeNoFile) {
    const std::string sheets = folder_.write("s.pdf", "old");
    for (const std::vector<std::string>& options :
         std::vector<std::vector<std::string>>{{"--format", "pdf"},
                                               {"--count", "0"},
                                               {"--seed", "-1"},
                                               {"--count", "2", "--students", students_},
                                               {"--append-key"},
                                               {"-o", sheets, "--key", sheets},
                                               {"--students", students_, "-o", students_}})
        EXPECT_EQ(run(options).status, 2) << options[0];
    EXPECT_EQ(run({"-o", sheets, "--key", folder_.path("missing/k.pdf")}).status, 1);
    EXPECT_THAT(run_oscilla({"exercise", "example:beats", "-o", sheets, "--language", "de"}).err,
                HasSubstr("keine Aufgabe"));
    EXPECT_EQ(folder_.read("s.pdf"), "old");
    EXPECT_THAT(folder_.names(), testing::ElementsAre("class.txt", "m.oscilla", "s.pdf"));
}

}  // namespace
}  // namespace oscilla::test
