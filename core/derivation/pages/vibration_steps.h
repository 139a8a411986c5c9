#pragma once

#include "core/derivation/laws/small_motion.h"
#include "core/derivation/pages/route_writer.h"

namespace oscilla::derivation {

/// What follows from M, D and K: the natural frequencies and modes, the forced response and the stability.
void write_vibration(RouteWriter& route, Algebra& algebra, const SmallMotion& motion);

Math four_digits(double number);
/// Ends an equation with its number and unit. A last side that is a number already gives way to it.
void add_number(std::vector<Math>& sides, double number, const std::string& unit = {});

}  // namespace oscilla::derivation
