#pragma once

#include <optional>
#include <vector>

namespace oscilla {

/// What was done to times that a file gives with too few digits. The lengths are in the unit of the times.
struct TimeRepair {
    double resolution;               ///< the last digit of the most coarsely written time
    std::optional<double> interval;  ///< between the rows, if they proved to be evenly spaced
    double uncertainty = 0;          ///< the share by which the true interval can differ from that
};

/// If the times are those of evenly spaced rows, rounded or cut to the digits that they show, they become the even
/// ones. Otherwise, where rows often share a time, these rows are spread over the last digit of that time.
/// `places` counts the rows in the file, so that one without a time leaves its place free. The times do not descend.
/// Not set if they are left as they are.
std::optional<TimeRepair> repair_rounded_times(std::vector<double>& times, const std::vector<std::size_t>& places);

}  // namespace oscilla
