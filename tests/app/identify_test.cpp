#include <cmath>

#include <gmock/gmock.h>

#include "core/base/csv.h"
#include "core/model/json.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

/// A bob of 0.25 m swings through a small angle at ω = √(g/l). The file has milliseconds and degrees.
class IdentifyCommand : public testing::Test {
protected:
    IdentifyCommand() {
        std::string csv = "Time (ms),Angle (°),Remark\n";
        for (int row = 0; row < 200; ++row) {
            append_csv_row(csv, std::vector{20.0 * row, std::cos(std::sqrt(9.81 / 0.25) * 0.02 * row)});
            csv.insert(csv.size() - 1, ",fine");
        }
        data = folder.write("swing.csv", csv);
    }

    ScratchFolder folder;
    std::string model = folder.write("bob.oscilla", R"({"oscilla": 1, "parameters": {"l": 1}, "parts": [
        {"id": "pivot", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "pivot", "length": "l", "mass": 1, "com": "l", "inertia": 0}]})");
    std::string data;
};

}  // namespace

TEST_F(IdentifyCommand, BothMethodsFindThePendulumsLengthThroughTheHeadersUnits) {
    for (const char* method : {"simulation", "regressor"}) {
        const Outcome outcome = run_oscilla(
            {"identify", model, data, "--fit", "l", "--map", "phi=2", "--method", method, "--format", "json"});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        const Value result = read_json(outcome.out);
        EXPECT_NEAR(result["parameters"]["l"]["value"].number(), 0.25, 1e-4);
        EXPECT_NEAR(result["start"]["phi"].number(), std::acos(-1.0) / 180, 1e-5);
        EXPECT_THAT(outcome.err, testing::HasSubstr("converted from ms to s"));
    }
}

TEST_F(IdentifyCommand, ASlidingBlocksStoppingDistanceGivesItsFriction) {
    std::string csv = "t,q\n";
    for (int row = 0; row < 150; ++row) {
        const double sliding = std::min(0.02 * row, 2.5);  // from 2 m/s against 0.8 N
        append_csv_row(csv, std::vector{0.02 * row, 2 * sliding - 0.4 * sliding * sliding});
    }
    const std::string block = folder.write("block.oscilla", R"({"oscilla": 1, "parameters": {"F": 0.3}, "parts": [
        {"id": "q", "type": "mass", "at": [0, 0], "mass": 1}, {"id": "floor", "type": "friction", "on": "q", "force": "F"}]})");
    const Outcome outcome = run_oscilla(
        {"identify", block, folder.write("slide.csv", csv), "--fit", "F", "--map", "q=q", "--format", "json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_NEAR(read_json(outcome.out)["parameters"]["F"]["value"].number(), 0.8, 1e-5);
}

TEST_F(IdentifyCommand, ASavedModelFindsItsDataAgain) {
    const std::string saved = folder.path("fitted.oscilla");
    ASSERT_EQ(run_oscilla({"identify", model, data, "--fit", "l", "--to", "2", "--save", saved}).status, 0);
    EXPECT_EQ(read_json(folder.read("fitted.oscilla"))["measurements"]["file"].text(), "swing.csv");
    EXPECT_THAT(run_oscilla({"identify", saved}).out, testing::HasSubstr("which was not fitted"));
}

TEST_F(IdentifyCommand, ARefusalNamesTheFileAndTheCause) {
    const auto refusal = [&](const char* fit, const char* map) {
        const Outcome outcome = run_oscilla({"identify", model, data, "--fit", fit, "--map", map});
        EXPECT_EQ(outcome.status, 1);
        return outcome.err;
    };
    EXPECT_THAT(refusal("l", "phi=Remark"), testing::HasSubstr("swing.csv: line 2: column 'Remark' holds text"));
    EXPECT_THAT(refusal("l", "phi=Speed"), testing::HasSubstr("swing.csv: there is no column 'Speed'"));
    EXPECT_THAT(refusal("k", "phi=2"), testing::HasSubstr("bob.oscilla: there is no parameter 'k'"));
    EXPECT_EQ(run_oscilla({"table", data, "-o", data}).status, 1);
}

TEST_F(IdentifyCommand, TableNamesTheOptionThatSettlesAnAmbiguity) {
    const std::string open = folder.write("open.txt", "t\tn\n1\t1,234\n2\t2,500\n");
    EXPECT_THAT(run_oscilla({"table", open}).err, testing::HasSubstr("--decimal comma"));
    EXPECT_EQ(run_oscilla({"table", open, "--decimal", "comma"}).out, "t,n\n1,1.234\n2,2.5\n");
}

}  // namespace oscilla::test
