#include <iomanip>
#include <map>
#include <sstream>

#include "tests/core/identification/fit_support.h"

namespace oscilla::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string with_decimals(double number, int decimals, int width = 0) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << std::setfill('0') << std::setw(width) << number;
    return text.str();
}

/// A fit to the free swing of `fitted_oscillator` with c = 50 and d = 0.1, in 600 rows at 100 Hz.
Estimate fit_of_swing(const std::function<std::string(double)>& stamp, const std::map<int, double>& faults = {}) {
    std::mt19937 random(5);
    std::normal_distribution<double> noise(0, 1e-3);
    std::string csv = "time,q\n";
    for (int row = 0; row < 600; ++row) {
        const double t = 0.01 * row;
        const double q = std::exp(-0.025 * t) * std::cos(std::sqrt(25 - 0.025 * 0.025) * t) + noise(random);
        csv += stamp(t) + "," + with_decimals(faults.contains(row) ? faults.at(row) : q, 5) + "\n";
    }
    const SharedPlant plant = measured(document_from(fitted_oscillator), csv, {{"c", 40}, {"d", 0.2}});
    Estimate estimate = identify(plant, FitMethod::simulation);
    std::ranges::copy(plant->document->measurements.table->notes, std::back_inserter(estimate.notes));
    return estimate;
}

std::string plain_seconds(double t) { return with_decimals(t, 2); }

TEST(TimeStamps, UnixTimesAndSerialDaysAreRecognised) {
    for (const double per_second : {1e3, 1e6, 1e9}) {
        const Estimate estimate = fit_of_swing([&](double t) { return with_decimals((1.7e9 + t) * per_second, 0); });
        expect_values(estimate, {50, 0.1}, 0.01);
        EXPECT_THAT(notes_of(estimate), HasSubstr("Unix times"));
    }
    for (const double day : {46000.5, 739000.25}) {
        const Estimate estimate = fit_of_swing([&](double t) { return with_decimals(day + t / 86400, 10); });
        expect_values(estimate, {50, 0.1}, 0.01);
        EXPECT_THAT(notes_of(estimate), HasSubstr("dates in days"));
    }
}

TEST(TimeStamps, OtherStampsAreSecondsAndTheReportSaysSo) {
    const Estimate of_day = fit_of_swing([](double t) { return with_decimals(46000.5 + t, 2); });
    expect_values(of_day, {50, 0.1}, 0.01);
    EXPECT_THAT(notes_of(of_day), HasSubstr("taken for seconds"));
    EXPECT_THAT(notes_of(fit_of_swing([](double t) { return with_decimals(1000 * t, 0); })), HasSubstr("lasts 5990 s"));
    EXPECT_THAT(notes_of(fit_of_swing(plain_seconds)), Not(testing::AnyOf(HasSubstr("no unit"), HasSubstr("outlier"))));
}

TEST(TimeStamps, DurationsWithDaysAreRead) {
    expect_values(fit_of_swing([](double t) { return "0 days 00:00:" + with_decimals(t, 6, 9); }), {50, 0.1}, 0.01);
    const DataTable table = read_table("time,q\n-1 days +23:59:59.5,1\n0 days 00:00:00,2\n1 days 00:00:01,3\n");
    EXPECT_THAT(table.columns[0].values, testing::ElementsAre(0, 0.5, 86401.5));
}

TEST(Outliers, OverloadsAndDropoutsAreLeftOutAndTheirLinesNamed) {
    std::map<int, double> burst{{0, -9999}, {400, 3}};
    for (int row = 200; row < 230; ++row) burst[row] = -9999;
    const std::vector<std::pair<std::map<int, double>, std::string>> cases{
        {{{300, 99.99}}, "line 302."}, {{{63, 0}, {64, 0}}, "line 65–66."}, {burst, "line 2, 202–231."}};
    for (const auto& [faults, lines] : cases) {
        const Estimate estimate = fit_of_swing(plain_seconds, faults);
        expect_values(estimate, {50, 0.1}, 0.01);
        EXPECT_THAT(notes_of(estimate), HasSubstr("outlier: " + lines));
    }
}

}  // namespace

}  // namespace oscilla::test
