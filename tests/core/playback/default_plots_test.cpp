#include <gmock/gmock.h>

#include "core/playback/plots.h"
#include "core/playback/tempo.h"
#include "tests/support/models.h"

namespace oscilla::test {
namespace {

using testing::ElementsAre;

const std::string stiff_beam =
    R"({"id": "b", "type": "beam", "elements": 3, "bending_stiffness": 400, "mass_per_length": 1})";
const std::string cooling_block = R"({"id": "T", "type": "heat_mass", "capacity": 6000, "start": 90},
    {"id": "air", "type": "conductor", "from": "T", "to": {"temperature": 20}, "conductance": 10})";

/// It runs up with the time constant J·R/k² = 0.02 s.
std::string small_motor(const std::string& inductance) {
    return R"({"id": "o", "type": "anchor", "at": [0, 0]},
        {"id": "phi", "type": "link", "hinge": "o", "length": 0.1, "mass": 1, "com": 0, "inertia": 1e-4},
        {"id": "m", "type": "motor", "on": "phi", "voltage": 6, "resistance": 2, "constant": 0.1, "inductance": )" +
           inductance + "}";
}

SharedPlant plant_of_parts(const std::string& parts) { return plant_from(R"("parts": [)" + parts + "]"); }
Plot over_time(std::vector<std::string> names) { return {PlotKind::time, std::move(names)}; }

std::vector<Plot> offered_plots(const std::string& parts, int part) {
    std::vector<Plot> plots;
    for (const PlotOffer& offer : plots_for_part(*plant_of_parts(parts), part)) plots.push_back(offer.plot);
    return plots;
}

}  // namespace

TEST(DefaultPlots, ABeamShowsItsDeflectionAndNeverItsAmplitudes) {
    const Plot profile{PlotKind::profile, {}, "b"};
    const Plot map{PlotKind::map, {}, "b"};
    const std::string probed = stiff_beam + R"(, {"id": "tip", "type": "probe", "on": "b", "at": 1})";
    EXPECT_THAT(plots_of(*plant_of_parts(stiff_beam)), ElementsAre(profile, map));
    EXPECT_THAT(plots_of(*plant_of_parts(probed)), ElementsAre(over_time({"tip"}), profile));
    EXPECT_THAT(offered_plots(stiff_beam, 0), ElementsAre(profile, map));
    EXPECT_THAT(offered_plots(probed, 0), ElementsAre(over_time({"tip"}), profile, map));
}

TEST(DefaultPlots, AHeatMassHasATemperatureAndNoProfile) {
    EXPECT_THAT(plots_of(*plant_of_parts(cooling_block)), ElementsAre(over_time({"T"}), over_time({"air.flow"})));
    EXPECT_THAT(offered_plots(cooling_block, 0), ElementsAre(over_time({"T"})));
    EXPECT_THAT(offered_plots(cooling_block, 1), ElementsAre(over_time({"air.flow"})));
    EXPECT_EQ(first_row(*plant_of_parts(cooling_block + ", " + stiff_beam)), "b");
}

TEST(DefaultPlots, AMotorShowsItsSpeedAndCurrent) {
    for (const char* inductance : {"0", "1e-3"}) {
        EXPECT_THAT(plots_of(*plant_of_parts(small_motor(inductance))),
                    ElementsAre(over_time({"phi_dot"}), over_time({"m.current"})));
        EXPECT_THAT(offered_plots(small_motor(inductance), 2),
                    testing::IsSupersetOf({over_time({"m.rate"}), over_time({"m.current"}), over_time({"m.torque"})}));
    }
}

TEST(DefaultPlots, EachStateHasAPlotUntilTheyAreMany) {
    const std::string two =
        R"({"id": "x", "type": "state", "rate": 1, "unit": "m"}, {"id": "y", "type": "state", "rate": 1})";
    EXPECT_THAT(plots_of(*plant_of_parts(two)), ElementsAre(over_time({"x"}), over_time({"y"})));
    EXPECT_THAT(plots_of(*plant_of_parts(two + R"(, {"id": "u", "type": "state", "rate": 1, "unit": "m"},
                    {"id": "v", "type": "state", "rate": 1}, {"id": "w", "type": "state", "rate": 1})")),
                ElementsAre(over_time({"x", "u"}), over_time({"y", "v", "w"})));
}

TEST(Pacing, BeamsHeatMassesMotorsAndStatesSetThePace) {
    const std::vector<std::pair<std::string, double>> scales{
        {stiff_beam, 6.283 / (3.516 * 20)},
        {cooling_block, 600},
        {small_motor("0"), 0.02},
        {small_motor("1e-3"), 0.02},
        {R"({"id": "x", "type": "state", "start": 1, "rate": "-x/300"})", 300},
        {R"({"id": "x", "type": "state", "start": 1, "rate": "100*y"}, {"id": "y", "type": "state", "rate": "-100*x"})",
         0.06283}};
    for (const auto& [parts, time] : scales) {
        const Tempo tempo = tempo_of(plant_of_parts(parts));
        EXPECT_THAT(tempo.span / time, testing::AllOf(testing::Gt(3), testing::Lt(16))) << parts;
        EXPECT_THAT(tempo.span / tempo.speed, testing::AllOf(testing::Gt(1.5), testing::Lt(80))) << parts;
    }
}

}  // namespace oscilla::test
