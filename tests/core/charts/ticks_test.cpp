#include "core/charts/ticks.h"

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "core/base/text.h"

namespace oscilla {
namespace {

std::string tick_labels(const Ticks& ticks) {
    std::vector<std::string> labels;
    for (const Tick& tick : ticks.marks) {
        if (!tick.label.empty()) labels.push_back(tick.label);
    }
    return join(labels, " ");
}

TEST(Ticks, AreRoundAndShareTheirDecimals) {
    EXPECT_EQ(tick_labels(choose_ticks({-0.11, 0.11}, 5)), "−0.10 −0.05 0 0.05 0.10");
    EXPECT_EQ(tick_labels(choose_ticks({0, 10}, 5)), "0 2 4 6 8 10");
}

TEST(Ticks, DegreesCountInQuarterTurns) { EXPECT_EQ(tick_labels(choose_ticks({-190, 10}, 3, true)), "−180 −90 0"); }

TEST(Ticks, LogarithmicAxesAreLabelledAtDecades) {
    EXPECT_EQ(tick_labels(choose_ticks({-1, 2, true}, 6)), "0.1 1 10 100");
    EXPECT_EQ(tick_labels(choose_ticks({-12, 0, true}, 5)), "10⁻¹² 10⁻¹⁰ 10⁻⁸ 10⁻⁶ 10⁻⁴ 10⁻² 10⁰");
    EXPECT_EQ(tick_labels(choose_ticks({0, 1, true}, 5)), "1 2 5 10");
    EXPECT_EQ(tick_labels(choose_ticks({std::log10(3.0), std::log10(4.0), true}, 2.5)), "3.0 3.5 4.0");
}

TEST(Ticks, TheTitleTakesTheCommonFactorAndTheOffset) {
    const Ticks ticks = choose_ticks({293 - 2e-6, 293 + 2e-6}, 2.5);
    EXPECT_EQ(tick_labels(ticks), "−2 0 2");
    EXPECT_EQ(ticks.offset, 293);
    EXPECT_EQ(ticks.exponent, -6);
    EXPECT_THAT(plain_text(axis_title({name_notation("T"), "K"}, ticks)), testing::StartsWith("T − 293 (10"));
}

TEST(Ticks, AnyRangeGetsShortLabelsThatReadBackToTheirValues) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int trial = 0; trial < 2000; ++trial) {
        const double low = unit(random) * std::pow(10.0, 100 * unit(random));
        const AxisRange range{low, low + std::abs(low) * std::pow(10.0, 7 * unit(random) - 4)};
        const Ticks ticks = choose_ticks(range, 5 + 4 * unit(random));
        ASSERT_GE(ticks.marks.size(), 2U);
        ASSERT_LE(ticks.marks.size(), 13U);
        for (const Tick& tick : ticks.marks) {
            const double read = tick.label.starts_with("−") ? -std::stod(tick.label.substr(3)) : std::stod(tick.label);
            ASSERT_NEAR(ticks.offset + read * std::pow(10.0, ticks.exponent), tick.value, 1e-3 * range.span());
            ASSERT_NEAR(range.share_of(tick.value), 0.5, 0.501);
            ASSERT_LE(tick.label.size(), tick.label.starts_with("−") ? 11 : 9);
        }
    }
}

}  // namespace
}  // namespace oscilla
