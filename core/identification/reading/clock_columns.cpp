#include "core/identification/reading/clock_columns.h"

#include <algorithm>
#include <cmath>

namespace oscilla::reading {
namespace {

constexpr double seconds_per_hour = 3600;
constexpr double seconds_per_day = 86400;

bool has_date(double time) { return std::abs(time) > 100 * seconds_per_day; }

/// How far the times go, back and forth. Infinite if a date exists only in the other reading.
double travel(const std::vector<double>& times, const std::vector<double>& other) {
    double sum = 0;
    double last = NAN;
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (std::isnan(times[row]) && !std::isnan(other[row])) return INFINITY;
        if (std::isnan(times[row])) continue;
        if (!std::isnan(last)) sum += std::abs(times[row] - last);
        last = times[row];
    }
    return sum;
}

/// After how many seconds a clock begins again that goes from `last` to `time`; 0 if it has not done so.
double period_between(double last, double time) {
    if (!(time < last) || time < 0) return 0;
    const auto is_near = [&](double period, double most_step) {
        return time + period >= last && time + period - last < most_step;
    };
    if (last <= seconds_per_hour && is_near(seconds_per_hour, 300)) return seconds_per_hour;  // it shows no hours
    if (last < 13 * seconds_per_hour && is_near(seconds_per_day / 2, seconds_per_hour + 1)) return seconds_per_day / 2;
    return last < seconds_per_day + seconds_per_hour && is_near(seconds_per_day, seconds_per_day / 2) ? seconds_per_day
                                                                                                      : 0;
}

/// 23:59 before 00:00 can only be hours and minutes.
bool passes_midnight_in_minutes(const std::vector<double>& times) {
    double last = NAN;
    bool passes = false;
    for (const double time : times) {
        if (60 * time > seconds_per_day) return false;
        passes = passes || (time < last && 60 * (time - last) + seconds_per_day <= 2 * seconds_per_hour);
        if (!std::isnan(time)) last = time;
    }
    return passes;
}

}  // namespace

bool holds_only_dates(const ClockColumn& column) {
    const auto is_date = [](double time) {
        return std::isnan(time) || (has_date(time) && std::fmod(time, seconds_per_day) == 0);
    };
    return std::ranges::all_of(column.day_first, is_date) && std::ranges::all_of(column.month_first, is_date);
}

void add_dates(ClockColumn& times, const ClockColumn& dates) {
    if (std::ranges::any_of(times.day_first, has_date) || std::ranges::any_of(times.month_first, has_date)) return;
    const auto is_given = [&](std::size_t row) {
        return !std::isnan(dates.day_first[row]) || !std::isnan(dates.month_first[row]);
    };
    const double scale = times.doubtful ? 60 : 1;  // beside a date, 12:30 is a time of day
    std::size_t dated = 0;
    while (dated + 1 < dates.day_first.size() && !is_given(dated)) ++dated;
    double turns = 0;  // of the clock, s, while the date stays: some loggers write only the date on which they began
    double last = NAN;
    for (std::size_t row = 0; row < times.day_first.size(); ++row) {
        const double time = scale * times.day_first[row];
        if (is_given(row) && dates.day_first[row] != dates.day_first[dated] &&
            dates.month_first[row] != dates.month_first[dated]) {
            dated = row;
            turns = 0;
            last = NAN;
        }
        turns += period_between(last, time);
        if (!std::isnan(time)) last = time;
        times.day_first[row] = dates.day_first[dated] + turns + time;
        times.month_first[row] = dates.month_first[dated] + turns + time;
    }
    times.doubtful = false;
    times.first = dates.first + " " + times.first;
}

std::vector<double> elapsed_seconds(ClockColumn column, const std::string& name, std::vector<Message>& notes) {
    const double day_first = travel(column.day_first, column.month_first);
    const double month_first = travel(column.month_first, column.day_first);
    std::vector<double> times = std::move(month_first < day_first ? column.month_first : column.day_first);
    if (std::isfinite(day_first + month_first) && std::abs(day_first - month_first) > 1) {
        notes.push_back(
            month_first < day_first
                ? say("the dates in column '%1' were read with the month first, which makes the record shorter.", name)
                : say("the dates in column '%1' were read with the day first, which makes the record shorter.", name));
    }
    if (column.doubtful && passes_midnight_in_minutes(times)) {
        for (double& time : times) time *= 60;
    } else if (column.doubtful) {
        notes.push_back(
            say("%1 in column '%2' was read as minutes and seconds. If it is hours and minutes, "
                "convert the column from min.",
                column.first, name));
    }
    double start = NAN;
    double last = NAN;
    for (double& time : times) {
        if (std::isnan(time)) continue;
        if (std::isnan(start)) start = time;
        start -= period_between(last, time);
        last = time;
        // The date has cost the fraction its last digits.
        const double grain = std::abs(time) > 1e6 ? 1e6 : 1e9;
        time = std::round((time - start) * grain) / grain;
    }
    notes.push_back(say("column '%1' holds clock times. They count in seconds from %2.", name, column.first));
    return times;
}

}  // namespace oscilla::reading
