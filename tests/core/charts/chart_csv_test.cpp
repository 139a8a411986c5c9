#include "core/charts/chart_csv.h"

#include <cmath>

#include <gmock/gmock.h>

namespace oscilla {
namespace {

Chart two_tabulated_curves() {
    return {.x = {name_notation("t"), "s"},
            .y = {{}, "m"},
            .curves = {{.name = name_notation("q1"), .x = {0, 0.5}, .y = {1.25, NAN}},
                       {.name = {{"=a, b"}}, .x = {0, 0.5}, .y = {-2, 1e-7}}}};
}

TEST(ChartCsv, CurvesShareTheirTimesAndANameIsNoFormula) {
    EXPECT_EQ(chart_csv(two_tabulated_curves(), false), "t (s),q₁ (m),\"'=a, b (m)\"\n0,1.25,-2\n0.5,,1e-07\n");
}

TEST(ChartCsv, AGermanSpreadsheetGetsSemicolonsAndDecimalCommas) {
    EXPECT_EQ(chart_csv(two_tabulated_curves(), true),
              "\xEF\xBB\xBFt (s);q₁ (m);\"'=a, b (m)\"\n0;1,25;-2\n0,5;;1e-07\n");
}

TEST(ChartCsv, CurvesWithOtherTimesGetAColumnOfThem) {
    const Chart chart{.curves = {{.x = {1, 2}, .y = {3, 4}}, {.x = {5}, .y = {6}}}};
    EXPECT_EQ(chart_csv(chart, false), "x,y,x,y\n1,3,5,6\n2,4,,\n");
}

TEST(ChartCsv, AMapHasARowForEachTime) {
    const Chart chart{.x = {name_notation("t"), "s"},
                      .y = {name_notation("z"), "m"},
                      .map = ColourMap{2, 2, {1, 2, 3, 0.1F}, 0, 4, 0, 1, {name_notation("T"), "°C"}}};
    EXPECT_EQ(chart_csv(chart, false), "t (s),T at z = 0.25 m (°C),T at z = 0.75 m (°C)\n1,1,3\n3,2,0.1\n");
}

}  // namespace
}  // namespace oscilla
