#include "core/identification/reading/time_stamps.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/base/numbers.h"
#include "core/identification/mapping.h"

namespace oscilla::reading {
namespace {

/// Unix times from 1995 to 2099, s.
constexpr double earliest_stamp = 8e8, latest_stamp = 4.1e9;

bool has_two_figures(double value) { return std::abs(rounded(value, 2) - value) < 1e-4 * value; }

/// Such numbers could also be the seconds since midnight. So their step must be too short for that, or be a round
/// number only in the other reading.
bool counts_days(double first, double step) {
    const bool is_date =
        (first > 3e4 && first < 7.4e4) || (first > 7.2e5 && first < 7.7e5) || (first > 2.44e6 && first < 2.49e6);
    if (!is_date || !(step > 0)) return false;
    const bool is_round_in_seconds = has_two_figures(step) || has_two_figures(1 / step);
    return !is_round_in_seconds && (step < 1e-5 || (step < 0.05 && has_two_figures(86400 * step)));
}

}  // namespace

void recognise_time_stamps(DataTable& table) {
    const int index = guess_time_column(table);
    if (index < 0 || !table.columns[index].unit.empty()) return;
    DataTable::Column& column = table.columns[index];
    std::vector<double> times;
    std::ranges::copy_if(column.values, std::back_inserter(times), [](double time) { return std::isfinite(time); });
    if (times.size() < 2) return;
    const double first = times.front();
    for (const auto& [unit, per_second] : {std::pair{"ms", 1e3}, {"µs", 1e6}, {"ns", 1e9}}) {
        if (first > earliest_stamp * per_second && first < latest_stamp * per_second) column.unit = unit;
    }
    if (!column.unit.empty()) {
        table.notes.push_back(
            say("column '%1' states no unit. Its numbers look like Unix times in %2, and were read so.", column.name,
                column.unit));
    } else if (counts_days(first, (times.back() - first) / static_cast<double>(times.size() - 1))) {
        column.unit = "d";
        table.notes.push_back(
            say("column '%1' states no unit. Its numbers look like dates in days, as spreadsheets count them, and were "
                "read so.",
                column.name));
    }
}

}  // namespace oscilla::reading
