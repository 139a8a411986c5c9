#pragma once

#include "core/identification/data_table.h"

namespace oscilla::reading {

/// A column of clock times as its cells read: seconds since 1970, or without a date since midnight. NaN is a gap.
struct ClockColumn {
    std::vector<double> day_first;    ///< for each row
    std::vector<double> month_first;  ///< the same, but 1/2/2024 is in January
    bool doubtful = false;            ///< 12:30 was taken for minutes and seconds, and may be hours and minutes
    std::string first;                ///< the text of its first time
};

bool holds_only_dates(const ClockColumn& column);

/// Gives the times of day the dates of another column, where they have none.
void add_dates(ClockColumn& times, const ClockColumn& dates);

/// Seconds from the first, which go on counting where the clock begins again. What was decided goes into `notes`.
std::vector<double> elapsed_seconds(ClockColumn column, const std::string& name, std::vector<Message>& notes);

}  // namespace oscilla::reading
