#include "core/base/samples.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oscilla {

Samples::Samples(std::vector<double> times, std::vector<double> values)
    : times_(std::move(times)),
      values_(std::move(values)),
      slopes_(times_.size() + 1),
      corners_(times_.size() + 1, std::numeric_limits<double>::infinity()),
      rate_(times_.size() > 1 ? static_cast<double>(times_.size() - 1) / (times_.back() - times_.front()) : 0),
      rounding_(1e-14 * std::max(-times_.front(), times_.back())) {
    for (std::size_t k = 1; k < times_.size(); ++k)
        slopes_[k] = (values_[k] - values_[k - 1]) / (times_[k] - times_[k - 1]);
    for (std::size_t k = times_.size(); k-- > 0;)
        corners_[k] = slopes_[k] != slopes_[k + 1] ? times_[k] : corners_[k + 1];
}

std::size_t Samples::reached(double time) const {
    time += rounding_;
    if (!(time >= times_.front())) return 0;
    if (time >= times_.back()) return times_.size();
    // Most records are sampled evenly, so the search is seldom needed.
    const std::size_t guess = std::min(static_cast<std::size_t>((time - times_.front()) * rate_), times_.size() - 2);
    if (times_[guess] <= time && time < times_[guess + 1]) return guess + 1;
    return std::ranges::upper_bound(times_, time) - times_.begin();
}

Samples::Reading Samples::at(double time) const {
    const std::size_t count = reached(time);
    if (count == 0) return {values_.front(), 0};
    return {values_[count - 1] + slopes_[count] * (time - times_[count - 1]), slopes_[count]};
}

double Samples::next_corner(double time) const { return corners_[reached(time)]; }

}  // namespace oscilla
