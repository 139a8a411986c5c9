#include <cmath>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class SimulateCommand : public testing::Test {
protected:
    /// With the options in one text, split at blanks.
    static Outcome run(const std::string& path, const std::string& options, const Launch& launch = {}) {
        std::vector<std::string> arguments = split(options, ' ');
        arguments.insert(arguments.begin(), {"simulate", path});
        return run_oscilla(arguments, launch);
    }

    ScratchFolder folder;
    std::string text = R"({"oscilla": 1, "parameters": {"m": 1, "c": "4*m"}, "inputs": {"F": 0}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]},
        {"id": "block", "type": "mass", "at": [1, 0], "mass": "m", "coordinate": "φ", "start": 0.5},
        {"id": "coil", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"},
        {"id": "push", "type": "force", "on": "block", "value": "F"},
        {"id": "upper", "type": "link", "hinge": "wall", "length": 1, "mass": 1},
        {"id": "lower", "type": "link", "hinge": "upper", "length": 1, "mass": 1}]})";
    std::string model = folder.write("Übung 5 (neu).oscilla", text);
};

}  // namespace

/// The hook's acceleration 20·cos(10·t) falls below −g at 0.2083 s.
TEST_F(SimulateCommand, AWarningGoesToStandardErrorAndTheTableIsWhole) {
    const Outcome outcome = run(folder.write("shaken.oscilla", R"~({"oscilla": 1, "parts": [
        {"id": "hook", "type": "anchor", "at": [0, 2], "motion": [0, "-0.2*cos(10*t)"]},
        {"id": "y", "type": "mass", "at": [0, 1], "mass": 1, "track": "pi/2"},
        {"id": "rope", "type": "rope", "route": ["hook", "y"]}]})~"),
                                "--duration 1 --interval 0.5");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 4);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("warning"), HasSubstr("'rope'"), HasSubstr("0.208")));
}

TEST_F(SimulateCommand, WritesTheStateAsCsv) {
    const Outcome outcome = run(model, "--duration 2 --interval 0.1");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, StartsWith("t,φ,upper,lower,φ_dot,upper_dot,lower_dot\n0,0.5,0,0,0,0,0\n0.1,"));
    const Table table = table_from_csv(outcome.out);
    EXPECT_EQ(table.rows(), 21U);
    EXPECT_LT(table.distance("φ", [](double t) { return 0.5 * std::cos(2 * t); }), 1e-8);
}

TEST_F(SimulateCommand, TakesSignalsToleranceAndOtherValues) {
    const Table table = table_from_csv(run(model,
                                           "--set m=4 --set c=9*m --set F=18*step(t)*2 --signals coil.force,φ "
                                           "--tolerance 1e-13 --duration 2 --interval 0.1")
                                           .out);
    EXPECT_THAT(table.names, ElementsAre("t", "coil.force", "φ"));
    EXPECT_LT(table.distance("φ", [](double t) { return 1 - 0.5 * std::cos(3 * t); }), 1e-11);
}

TEST_F(SimulateCommand, GermanLocaleChangesNoByte) {
    ASSERT_EQ(run_command({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder.path("de_DE")}).status, 0);
    const Launch german{{"LOCPATH=" + folder.path(""), "LC_ALL=de_DE"}};
    ASSERT_EQ(run_command({"locale", "decimal_point"}, german).out, ",\n");
    const std::string options = "--duration 1.5 --interval 0.25 --set m=0.5";
    EXPECT_THAT(run(model, options, german).out, AllOf(HasSubstr("\n1.25,"), testing::Eq(run(model, options).out)));
}

TEST_F(SimulateCommand, BadInputNamesFilePlaceAndCauseAndLeavesTheOutputFileAlone) {
    const auto with = [&](const std::string& old, const std::string& fresh) {
        return std::string(text).replace(text.find(old), old.size(), fresh);
    };
    const std::vector<std::array<std::string, 3>> cases{
        {with(R"("m", "coordinate")", R"(0, "coordinate")"), "line 3, part 'block', field 'mass'", "greater than 0"},
        {with(R"("m", "coordinate")", R"("-m", "coordinate")"), "part 'block', field 'mass'", "but is -1"},
        {with(R"("to": "block", )", ""), "part 'coil', field 'to'", "is missing"},
        {with(R"("from": "wall")", R"("from": "block")"), "part 'coil'", "same body"},
        {with(R"("hinge": "wall")", R"("hinge": "lower")"), "part 'upper'", "cycle"},
        {with("start", "strat"), "part 'block'", "Did you mean 'start'"},
        {text.substr(0, text.find("stiffness")), "line 4", "cut off"},
        {with(R"("value": "F")", R"("value": "1e4*φ^3")"), "at t = 0.03", "part 'block': the run blows up"}};
    const std::string kept = folder.write("kept.csv", "old");
    for (const auto& [bytes, place, cause] : cases) {
        const Outcome outcome = run(folder.write("bad.oscilla", bytes), "--duration 1 --interval 0.01 -o " + kept);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.oscilla: "), HasSubstr(place), HasSubstr(cause)));
        EXPECT_EQ(folder.read("kept.csv"), "old");
        EXPECT_EQ(folder.names().size(), 3U);
    }
}

TEST_F(SimulateCommand, UnknownNamesAreRefusedBeforeAnyOutput) {
    const std::vector<std::array<std::string, 3>> cases{
        {model, " --signals coil.froce", "Did you mean 'coil.force'"},
        {model, " --set k=1", "no parameter 'k'"},
        {model, " --set m=1,5", "with a point"},
        {folder.path("none"), "", "No such file"},
        {"example:two-mas", "", "Did you mean 'two-mass'"},
        {model, " -o " + folder.path("none/a.csv"), "a.csv: cannot be written"}};
    for (const auto& [path, more, words] : cases) {
        const Outcome outcome = run(path, "--duration 1 --interval 1" + more);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }
}

TEST_F(SimulateCommand, WrongCallExitsWithTwo) {
    for (const char* options :
         {"--duration 1", "--duration 1 --interval 0", "--duration -1 --interval 1", "--duration 1,5 --interval 1",
          "--duration nan --interval 1", "--duration 1 --interval 1 --set m", "--duration 1 --interval 1 --fast"}) {
        const Outcome outcome = run(model, options);
        EXPECT_EQ(outcome.status, 2) << options;
        EXPECT_EQ(outcome.out, "");
        EXPECT_NE(outcome.err, "");
    }
}

TEST_F(SimulateCommand, OutputFileGetsWhatStandardOutputWould) {
    EXPECT_EQ(run(model, "--duration 1 --interval 0.5 -o " + folder.write("a.csv", "old")).out, "");
    EXPECT_EQ(folder.read("a.csv"), run(model, "--duration 1 --interval 0.5").out);
}

TEST_F(SimulateCommand, OutputFileMayNotBeTheModel) {
    const std::string path = folder.write("a.oscilla", text);
    const Outcome outcome = run(path, "--duration 1 --interval 1 -o " + folder.path("./a.oscilla"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("would overwrite the model"));
    EXPECT_EQ(folder.read("a.oscilla"), text);
}

TEST(ExamplesCommand, ListsEveryExampleAndPrintsOneAsAFile) {
    const std::string list = run_oscilla({"examples"}).out;
    for (const Example& example : examples()) EXPECT_THAT(list, HasSubstr(std::string(example.name) + "  "));
    EXPECT_EQ(read_document(run_oscilla({"examples", "wave"}).out), load_model("example:wave"));
    EXPECT_EQ(run_oscilla({"examples", "nothing"}).status, 1);
}

TEST(ExamplesCommand, ListsTheSameLinesUnderTheirTopics) {
    const std::string plain = run_oscilla({"examples"}).out;
    const std::string grouped = run_oscilla({"examples", "--topics"}).out;
    EXPECT_THAT(plain, testing::StartsWith("two-mass                Two-mass oscillator\ndrive-train "));
    EXPECT_THAT(grouped, HasSubstr("\n\nRolling and sliding:\nrolling-disc            Disc on a spring\n"));
    EXPECT_EQ(std::ranges::count(plain, '\n'), std::ssize(examples()));
    EXPECT_EQ(std::ranges::count(grouped, '\n'), std::ssize(examples()) + 2 * std::ssize(topic_headings()) - 1);
    EXPECT_EQ(run_oscilla({"examples", "wave", "--topics"}).status, 2);
}

TEST(CommandLine, AMistypedSubcommandOrExampleGetsAHint) {
    const Outcome mistyped = run_oscilla({"analyse", "example:two-mass"});
    EXPECT_EQ(mistyped.status, 2);
    EXPECT_THAT(mistyped.err, HasSubstr("'analyze'"));
    EXPECT_THAT(run_oscilla({"analyze", "two-mass"}).err, HasSubstr("example:two-mass"));
}

TEST(CommandLine, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(run_oscilla({"--version"}).out, testing::MatchesRegex("oscilla [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(run_oscilla({"--help"}).out, AllOf(HasSubstr("simulate"), HasSubstr("examples")));
    const Outcome help = run_oscilla({"simulate", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--duration"));
}

}  // namespace oscilla::test
