#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/model/json.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;

/// 1/(s² + 3·s + 2) from F to q, with further parts.
std::string two_lags_file(const ScratchFolder& folder, const std::string& parts = "") {
    return folder.write("lags.oscilla", R"({"oscilla": 1, "inputs": {"F": 0}, "parts": [
        {"id": "wall", "type": "anchor", "at": [0, 0]}, {"id": "q", "type": "mass", "at": [1, 0], "mass": 1, "start": 1},
        {"id": "s", "type": "spring", "from": "wall", "to": "q", "stiffness": 2},
        {"id": "k", "type": "damper", "from": "wall", "to": "q", "damping": 3},
        {"id": "push", "type": "force", "on": "q", "value": "F"})" +
                                            parts + "]}");
}

TEST(LoopCommands, GiveTheMarginsTheLocusAndTheirFigures) {
    const ScratchFolder folder;
    const std::string model =
        two_lags_file(folder, R"(, {"id": "i", "type": "controller", "input": "F", "error": "-q", "integral": 2})");
    const Value margins = read_json(run_oscilla({"margins", model, "--format", "json"}).out);
    EXPECT_NEAR(margins["gain_margin"].number(), 3, 1e-10);
    EXPECT_NEAR(margins["phase_crossovers"].item(0)["frequency"].number(), std::sqrt(0.5) / std::numbers::pi, 1e-10);
    EXPECT_EQ(margins["stability"], Value("stable"));
    EXPECT_THAT(run_oscilla({"margins", model}).out, HasSubstr("any factor below 3."));
    const Outcome locus = run_oscilla({"locus", model});
    EXPECT_THAT(locus.err, HasSubstr("Stable for 0 < k < 3."));
    EXPECT_NEAR(table_from_csv(locus.out)["real"].at(2), -2, 1e-12);
    for (const char* kind : {"loop-bode", "loop-nyquist", "locus", "diagram"}) {
        EXPECT_EQ(run_oscilla({"plot", model, "--kind", kind, "-o", folder.path("figure.svg")}).status, 0) << kind;
        EXPECT_THAT(folder.read("figure.svg"), HasSubstr("<svg"));
    }
    EXPECT_EQ(run_oscilla({"plot", model, "--kind", "diagram", "-o", folder.path("figure.csv")}).status, 2);
}

TEST(DesignCommands, SaveTheirPolesWithTheModelAndUseThemAgain) {
    const ScratchFolder folder;
    const std::string placed = folder.path("placed.oscilla");
    const std::string observed = folder.path("observed.oscilla");
    run_oscilla(
        {"place", two_lags_file(folder), "--input", "F", "--poles", "-3+-4i", "--format", "model", "-o", placed});
    run_oscilla({"observer", placed, "--output", "q", "--poles", "-10,-10", "--format", "model", "-o", observed});
    const Value feedback = read_json(run_oscilla({"place", observed, "--input", "F", "--format", "json"}).out);
    EXPECT_NEAR(feedback["K"].item(0).number(), 25 - 2, 1e-10);
    EXPECT_NEAR(feedback["K"].item(1).number(), 6 - 3, 1e-10);
    EXPECT_NEAR(read_json(run_oscilla({"observer", observed, "--format", "json"}).out)["L"].item(0).number(), 17,
                1e-10);
    const Table run = table_from_csv(run_oscilla({"observer", observed, "--duration", "1", "--intervals", "10"}).out);
    for (std::size_t k = 0; k <= 10; ++k) {  // the error starts at 1 with the rate −17
        const double time = run["t"].at(k);
        EXPECT_NEAR(run["q"][k] - run["q.estimate"][k], (1 - 7 * time) * std::exp(-10 * time), 1e-4);
    }
    const auto phase_margin = [](std::vector<std::string> call) {
        call.insert(call.end(), {"--format", "json"});
        return read_json(run_oscilla(std::move(call)).out)["phase_margin"].number(NAN);
    };
    EXPECT_NEAR(phase_margin({"margins", observed, "--design"}), phase_margin({"margins", observed}), 1e-6);
}

/// The plant is 4/(s·(s + 1)·(s + 2)).
TEST(DesignCommands, SwitchARunningMotorOffAndSaySo) {
    const ScratchFolder folder;
    const std::string motor = folder.write("motor.oscilla", R"({"oscilla": 1, "inputs": {"U": 6}, "parts": [
        {"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.2, "mass": 1, "com": 0, "inertia": 0.25},
        {"id": "dc", "type": "motor", "on": "phi", "voltage": "U", "constant": 0.5, "resistance": 1.5,
         "inductance": 0.5}]})");
    const Outcome placed = run_oscilla({"place", motor, "--input", "U", "--poles", "-2,-3,-4", "--format", "json"});
    EXPECT_THAT(placed.err, HasSubstr("U = 0"));
    EXPECT_NEAR(read_json(placed.out)["K"].item(0).number(), 24.0 / 4, 1e-9);
    EXPECT_EQ(run_oscilla({"pid", motor, "--input", "U", "--output", "phi_dot"}).status, 0);
}

TEST(DesignCommands, SayWhatIsWrong) {
    const Outcome blind = run_oscilla({"observer", "example:cart-pole", "--output", "phi"});
    EXPECT_EQ(blind.status, 1);
    EXPECT_THAT(blind.err, HasSubstr("does not show the mode at s = 0, which lies mainly in x."));
    EXPECT_THAT(run_oscilla({"margins", "example:cart-pole"}).err, HasSubstr("no controller drives F"));
    EXPECT_EQ(run_oscilla({"place", "example:cart-pole", "--input", "F", "--poles", "fast"}).status, 2);
}

}  // namespace
}  // namespace oscilla::test
