#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace oscilla {
namespace {

using testing::HasSubstr;
using testing::Not;

test::Outcome run_in(const std::string& language, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--language", language});
    return test::run_oscilla(std::move(arguments));
}

TEST(LanguageOption, FollowsTheSystemsPreferencesUnlessItIsGiven) {
    const auto listed = [](const std::string& preferred, const std::string& locale, std::vector<std::string> call) {
        return test::run_oscilla(std::move(call), {{"LANGUAGE=" + preferred, "LC_ALL=" + locale}}).out;
    };
    EXPECT_THAT(listed("", "de_AT.UTF-8", {"examples"}), HasSubstr("Zweimassenschwinger"));
    EXPECT_THAT(listed("fr:de:en", "fr_FR.UTF-8", {"examples"}), HasSubstr("Zweimassenschwinger"));
    EXPECT_THAT(listed("", "fr_FR.UTF-8", {"examples"}), HasSubstr("Two-mass oscillator"));
    EXPECT_THAT(listed("", "de_DE.UTF-8", {"--language", "en", "examples"}), HasSubstr("Two-mass oscillator"));
    EXPECT_THAT(listed("", "C", {"examples", "--language=de"}), HasSubstr("Zweimassenschwinger"));
    EXPECT_EQ(run_in("fr", {"examples"}).status, 2);
}

TEST(LanguageOption, TranslatesMessagesHelpAndComplaintsAboutTheCall) {
    const test::ScratchFolder folder;
    const std::string model = folder.write(
        "m.oscilla", R"({"oscilla": 1, "parts": [{"id": "m", "type": "mass", "at": [0, 0], "mass": -2}]})");
    EXPECT_THAT(run_in("de", {"analyze", model}).err,
                HasSubstr("Zeile 1, Bauteil „m“, Feld „mass“: muss größer als 0 sein, ist aber -2."));
    EXPECT_THAT(run_in("de", {"analyze", folder.path("none.oscilla")}).err, HasSubstr("nicht gefunden"));
    EXPECT_THAT(run_in("de", {"simulate", "example:beats"}).err, HasSubstr("--duration muss angegeben werden"));
    EXPECT_THAT(run_in("de", {"analyze", model, "--modes", "0"}).err, HasSubstr("liegt nicht zwischen 1 und 200"));
    EXPECT_THAT(run_in("de", {"derive", model, "--format", "x"}).err, HasSubstr("x ist nicht in"));
    const std::string help = run_in("de", {"simulate", "--help"}).out;
    EXPECT_THAT(help, HasSubstr("Sekunden zwischen den Zeilen"));
    for (const char* english : {"Usage", "Options", "REQUIRED", " the "}) EXPECT_THAT(help, Not(HasSubstr(english)));
}

TEST(LanguageOption, ChangesNothingThatProgramsRead) {
    const std::vector<std::vector<std::string>> calls{
        {"examples", "beats"},
        {"simulate", "example:two-mass", "--duration", "1", "--interval", "0.5"},
        {"analyze", "example:stick-slip", "--format", "json"},
        {"derive", "example:balanced-cart-pole", "--format", "json"},
        {"derive", "example:balanced-cart-pole", "--format", "python"},
        {"lqr", "example:two-mass", "--input", "F1", "--format", "model"}};
    for (const std::vector<std::string>& call : calls) {
        const test::Outcome english = run_in("en", call);
        ASSERT_EQ(english.status, 0) << english.err;
        EXPECT_EQ(run_in("de", call).out, english.out);
    }
    const test::ScratchFolder folder;
    for (const auto& [model, kind] : {std::pair{"example:double-pendulum", "time"}, {"example:two-mass", "bode"}}) {
        for (const std::string language : {"en", "de"})
            run_in(language, {"plot", model, "--kind", kind, "--duration", "1", "-o", folder.path(language + ".csv")});
        EXPECT_EQ(folder.read("de.csv"), folder.read("en.csv"));
    }
}

TEST(LanguageOption, TheGermanLatexCompilesWithItsUmlautsAndQuotationMarks) {
    const test::ScratchFolder folder;
    run_in("de", {"derive", "example:double-pendulum", "--format", "latex", "-o", folder.path("d.tex")});
    EXPECT_THAT(folder.read("d.tex"), HasSubstr("Lineares Gleichungssystem für die Zwangskräfte"));
    EXPECT_THAT(folder.read("d.tex"), Not(HasSubstr("[U+")));
    const test::Outcome compiled =
        test::run_command({"pdflatex", "-halt-on-error", "-output-directory", folder.path(""), folder.path("d.tex")});
    EXPECT_EQ(compiled.status, 0) << compiled.out;
    EXPECT_THAT(compiled.out, Not(HasSubstr("Missing character")));
}

TEST(LanguageOption, TranslatesTheReportAndTheWebPage) {
    const test::ScratchFolder folder;
    run_in("de", {"report", "example:resonance", "--duration", "1", "-o", folder.path("r.pdf")});
    const std::string report = test::run_command({"pdftotext", folder.path("r.pdf"), "-"}).out;
    for (const char* german : {"Resonanz", "Bewegungsgleichungen", "Dämpfungsgrad"})
        EXPECT_THAT(report, HasSubstr(german));
    EXPECT_THAT(report, Not(HasSubstr(" the ")));
    run_in("de", {"render", "example:resonance", "--duration", "0.2", "-o", folder.path("p.html")});
    EXPECT_THAT(folder.read("p.html"), testing::AllOf(HasSubstr("lang=\"de\""), HasSubstr("Abspielen")));
}

}  // namespace
}  // namespace oscilla
