#pragma once

#include <span>
#include <vector>

namespace oscilla {

/// The rows whose measured value stands apart both from the rest of the record and from a fitted curve, as that of an
/// overload or a dropout does. The curve may be spoilt by them. NaN is a gap.
std::vector<std::size_t> find_outliers(std::span<const double> measured, std::span<const double> modelled);

}  // namespace oscilla
