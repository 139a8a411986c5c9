#include "core/model/examples.h"

#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/models.h"
#include "tests/support/program.h"

/// What the examples' notes tell their readers.
namespace oscilla::test {
namespace {

SharedPlant example_with(const std::string& name, const Record& changes = {}) {
    Document document = load_model("example:" + name);
    for (const Member& change : changes.members()) set_value(document, change.key, change.value);
    return plant_from(std::move(document));
}

double peak_between(const Table& run, const std::string& name, double from, double to) {
    double peak = 0;
    for (std::size_t k = 0; k < run.rows(); ++k) {
        if (run["t"][k] >= from && run["t"][k] <= to) peak = std::max(peak, std::abs(run[name][k]));
    }
    return peak;
}

}  // namespace

TEST(Examples, EachHasNotesAndMovesAndPlotsWhatExists) {
    ASSERT_GE(examples().size(), 9U);
    for (const Example& example : examples()) {
        SCOPED_TRACE(example.name);
        const SharedPlant plant = example_with(std::string(example.name));
        EXPECT_NE(plant->document->title, "");
        EXPECT_NE(plant->document->notes, "");
        for (const Plot& plot : plant->document->plots.value_or(std::vector<Plot>{})) {
            for (const std::string& name : plot.curves) EXPECT_TRUE(plant->system->names.find(name)) << name;
            EXPECT_TRUE(plot.part.empty() || plant->document->part(plot.part) != nullptr);
        }
        const Table run = simulate(plant, 10, 10);
        EXPECT_NE(run.columns[1][0], run.columns[1][1]);
    }
}

TEST(Examples, EveryFileIsInTheGallery) {
    for (const auto& file : std::filesystem::directory_iterator(source_path("resources/examples"))) {
        if (file.path().extension() != ".oscilla") continue;
        EXPECT_EQ(load_model("example:" + file.path().stem().string()), load_model(file.path().string()));
    }
}

TEST(Examples, WeaklyCoupledTwinsHandOverTheirMotionInHalfABeat) {
    const double half_beat = std::acos(-1.0) / (std::sqrt(50) - std::sqrt(40));
    const Table run = simulate(example_with("two-mass", {{"m2", 1}, {"c3", 40}, {"c2", 5}}), 5, 0.01);
    const auto around = [&](const char* name) { return peak_between(run, name, half_beat - 0.25, half_beat + 0.25); };
    EXPECT_LT(around("q1"), 0.2 * around("q2"));
}

TEST(Examples, DriveTrainHasTheCurvesOfTheTwoMassOscillator) {
    EXPECT_THAT(simulate(example_with("drive-train"), 10, 0.5)["phi2"],
                testing::Pointwise(testing::DoubleNear(1e-8), simulate(example_with("two-mass"), 10, 0.5)["q2"]));
}

TEST(Examples, HighRiseResonatesWhereItsNotesSay) {
    // det(K − ω²·M) = 0 is ω⁴ − 550·ω² + 40000 = 0.
    for (const auto& [text, sign] : {std::pair("9.3", -1), std::pair("21.5", 1)}) {
        const double omega = std::sqrt(275 + sign * std::sqrt(275 * 275 - 40000));
        EXPECT_NEAR(omega, std::stod(text), 0.05);
        EXPECT_THAT(load_model("example:high-rise").notes, testing::HasSubstr(text));
        const auto sway = [](double gusts) {
            return peak_between(simulate(example_with("high-rise", {{"Omega", gusts}}), 30, 0.02, {"q1"}, 1e-6), "q1",
                                25, 30);
        };
        EXPECT_GT(sway(omega), std::max(sway(0.9 * omega), sway(1.1 * omega)));
    }
}

TEST(Examples, CantileverTipSettlesByItsSpringsInSeries) {
    EXPECT_NEAR(simulate(example_with("cantilever"), 60, 60)["q3"][1], 1 + 1.0 / 2 + 1.0 / 3, 1e-7);
}

TEST(Examples, HeatRodWithoutLossSettlesOnAStraightLine) {
    const Table run = simulate(example_with("heat-rod", {{"lambda_U", 0}}), 1000, 1000);
    for (int i = 1; i <= 20; ++i) EXPECT_NEAR(run["T" + std::to_string(i)][1], 100 - 100.0 * i / 21, 1e-6);
}

TEST(Examples, WaveTravelsFortyMassesASecondAndReturnsUpsideDown) {
    const Table run = simulate(example_with("wave"), 2, 1, {"q40", "q80"});
    EXPECT_NEAR(run["q80"][1], 0.3, 0.01);
    EXPECT_NEAR(run["q40"][2], -0.3, 0.01);
}

TEST(Examples, CartAndPoleKeepTheirCommonCentre) {
    const Table run = simulate(example_with("cart-pole"), 10, 0.1, {"cart.x", "pole.x"});
    const auto moment = [&](std::size_t k) { return 2 * run["cart.x"][k] + 0.6 * run["pole.x"][k]; };
    for (std::size_t k = 0; k < run.rows(); ++k) EXPECT_NEAR(moment(k), moment(0), 1e-6);
}

TEST(Examples, DoublePendulumsAHairApartPartWays) {
    Document document = load_model("example:double-pendulum");
    const Table one = simulate(plant_from(document), 20, 20);
    document.part("upper")->fields.set("start", one["phi"][0] + 1e-4);
    EXPECT_GT(std::abs(simulate(plant_from(document), 20, 20)["gamma"][1] - one["gamma"][1]), 0.5);
}

TEST(Examples, ElasticPendulumSwingsUpOnlyWhenTuned) {
    EXPECT_GT(simulate(example_with("elastic-pendulum"), 30, 0.05).peak("x"), 0.5);
    EXPECT_LT(simulate(example_with("elastic-pendulum", {{"c", 15}}), 30, 0.05).peak("x"), 0.1);
}

}  // namespace oscilla::test
