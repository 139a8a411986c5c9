#include <algorithm>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/model/json.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

TEST(AnalyzeCommand, WritesTheCantileversOutputMatrixInEveryFormat) {
    const auto written = [](const char* format) {
        return run_oscilla({"analyze", "example:cantilever", "--format", format}).out;
    };
    EXPECT_EQ(read_json(written("json"))["C"], Value(List{Value(List{0, 1, 0, 0, 0, 0})}));
    EXPECT_THAT(written("text"), HasSubstr("C (1 × 6)"));
    EXPECT_THAT(written("matlab"), HasSubstr("C = [0, 1, 0, 0, 0, 0];"));
    EXPECT_THAT(written("numpy"), HasSubstr("C = np.array([[0, 1, 0, 0, 0, 0]], dtype=float)"));
    EXPECT_THAT(written("latex"), HasSubstr("0 & 1 & 0 & 0 & 0 & 0"));
}

TEST(AnalyzeCommand, TakesTheUsersOutputsAndPose) {
    const Outcome outcome = run_oscilla(
        {"analyze", "example:cart-pole", "--near", "phi=0.9*pi", "--outputs", "pole.x,atan2(x,1)", "--format", "json"});
    const Value result = read_json(outcome.out);
    EXPECT_NEAR(result["equilibrium"]["phi"].number(), std::numbers::pi, 1e-14);
    EXPECT_EQ(result["C"].item(0), Value(List{1, -1, 0, 0}));
    EXPECT_EQ(result["outputs"].item(1), Value("atan2(x,1)"));
    EXPECT_TRUE(result["natural_frequencies"].item(0).empty());
    EXPECT_THAT(outcome.err, HasSubstr("not unique"));
}

TEST(AnalyzeCommand, FailsWhereThereIsNoEquilibrium) {
    const Outcome outcome = run_oscilla({"analyze", "example:cart-pole", "--set", "F=1"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("no equilibrium"));
}

TEST(AnalyzeCommand, ListsTheEntriesOfALargeMatrix) {
    const Value a =
        read_json(run_oscilla({"analyze", "example:heat-rod", "--set", "N=2000", "--format", "json"}).out)["A"];
    EXPECT_EQ(a["shape"], Value(List{2000, 2000}));
    EXPECT_EQ(a["entries"].list().size(), 3 * 2000 - 2);
    EXPECT_EQ(a["entries"].item(1), Value(List{0, 1, 20}));
}

TEST(ResponseCommand, GivesTheStaticGainAndAQuarterTurnAtResonance) {
    const Table table = table_from_csv(run_oscilla({"response", "example:resonance", "--set", "c=4*pi^2", "--input",
                                                    "F", "--output", "q", "--frequencies", "1,0"})
                                           .out);
    EXPECT_NEAR(table["magnitude"][0], 1 / (0.8 * 2 * std::numbers::pi), 1e-12);
    EXPECT_NEAR(table["phase"][0], -90, 1e-9);
    EXPECT_NEAR(table["magnitude"][1], 1 / std::pow(2 * std::numbers::pi, 2), 1e-12);
    const Table step = table_from_csv(
        run_oscilla({"response", "example:resonance", "--input", "F", "--output", "q", "--duration", "100"}).out);
    EXPECT_NEAR(step["step"].back(), 1.0 / 40, 1e-12);
}

TEST(SweepCommand, LeavesAGapForAFailedRunAndSaysWhy) {
    const Outcome outcome =
        run_oscilla({"sweep", "example:two-mass", "--vary", "m1=0:1:2", "--measure", "max(q1)", "--duration", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "m1,max(q1)\n0,\n1,0.3\n");
    EXPECT_THAT(outcome.err, HasSubstr("m1 = 0: "));
}

TEST(VerifyCommand, FailsAtALooseToleranceOnly) {
    EXPECT_EQ(run_oscilla({"verify", "example:beats", "--duration", "30"}).status, 0);
    const Outcome loose = run_oscilla({"verify", "example:beats", "--duration", "30", "--tolerance", "0.01"});
    EXPECT_EQ(loose.status, 1);
    EXPECT_THAT(loose.out, HasSubstr("FAIL  Energy balance"));
}

TEST(DesignCommands, WriteModelsThatReachTheirSetPoints) {
    const ScratchFolder folder;
    const std::string path = folder.path("closed.oscilla");
    const auto final_value = [&](const char* signal) {
        return table_from_csv(
                   run_oscilla({"simulate", path, "--duration", "40", "--interval", "40", "--signals", signal})
                       .out)[signal]
            .back();
    };
    run_oscilla({"lqr", "example:cart-pole", "--input", "F", "--near", "phi=3", "--limit", "50", "--format", "model",
                 "-o", path});
    EXPECT_NEAR(final_value("phi"), std::numbers::pi, 1e-5);
    run_oscilla({"pid", "example:heat-rod", "--input", "T0", "--output", "T10", "--set-point", "33", "--format",
                 "model", "-o", path});
    EXPECT_NEAR(final_value("T10"), 33, 1e-5);
}

TEST(PidCommand, ANoteOnBothLoopsIsGivenOnce) {
    const std::string notes = run_oscilla({"pid", "example:cart-pole", "--input", "F", "--output", "phi"}).err;
    ASSERT_THAT(notes, testing::HasSubstr("not unique"));
    EXPECT_EQ(notes.find("not unique"), notes.rfind("not unique"));
}

TEST(SignalCommands, FindTheDriveOfAForcedOscillator) {
    const Table spectrum =
        table_from_csv(run_oscilla({"spectrum", "example:resonance", "--signal", "F", "--duration", "16"}).out);
    EXPECT_NEAR(std::ranges::max(spectrum["amplitude"]), 2, 1e-6);
    const Table section = table_from_csv(
        run_oscilla({"poincare", "example:resonance", "--trigger", "F", "--level", "1", "--duration", "3"}).out);
    EXPECT_THAT(section["t"], testing::Pointwise(testing::DoubleNear(1e-9), {1.0 / 12, 13.0 / 12, 25.0 / 12}));
}

TEST(AnalysisCommands, AWrongCallEndsWithStatusTwoAndAWrongNameWithOne) {
    using Call = std::vector<std::string>;
    for (const Call& call :
         {Call{"sweep", "example:beats", "--vary", "c=1:2", "--measure", "max(phi1)", "--duration", "1"},
          Call{"sweep", "example:beats", "--vary", "c=1:2:3", "--measure", "max(phi1)"},
          Call{"response", "example:resonance", "--input", "F", "--output", "q", "--frequencies", "-1"},
          Call{"analyze", "example:beats", "--format", "xml"}, Call{"verify", "example:beats"}})
        EXPECT_EQ(run_oscilla(call).status, 2) << call.back();
    for (const Call& call : {Call{"response", "example:resonance", "--input", "G", "--output", "q"},
                             Call{"analyze", "example:beats", "--near", "c=1"},
                             Call{"lqr", "example:resonance", "--input", "F", "--state-weights", "1,2,3"}})
        EXPECT_EQ(run_oscilla(call).status, 1) << call.back();
}

}  // namespace
}  // namespace oscilla::test
