#pragma once

#include <span>

/// Of measured values, among which NaN is a gap.
namespace oscilla {

/// Both are 0 if there are only gaps.
double mean_of(std::span<const double> values);
double standard_deviation(std::span<const double> values);

/// Of the difference, where both have a value; NaN if they nowhere do.
double rms_between(std::span<const double> a, std::span<const double> b);

/// Whether the values are hardly correlated with the few that follow each of them.
bool looks_like_noise(std::span<const double> values);

}  // namespace oscilla
