// How the step loop crosses the switches and narrow peaks of formulas of the state.
//
// An attempt that holds a switch is spoilt by it, but shows roughly where it is. The next one ends just before, and is
// extended along its interpolant to the first instant past the switch. So no stage mixes the two sides.

#include <algorithm>
#include <cmath>

#include "core/simulation/error_control.h"
#include "core/simulation/integrator.h"
#include "core/simulation/rounded_roots.h"

namespace oscilla {
namespace {

/// Of the way to a switch. An aim that keeps overshooting gets the second, which ends the step well before it.
constexpr double aimed_share = 0.98, cautious_share = 0.7;
constexpr int most_close_aims = 3;
/// An interpolant is about as accurate this share of its step beyond the end as it is within.
constexpr double longest_extension = 0.04;
/// From this count of `StepControl::close_switches` on, such switches are no longer located.
constexpr int most_close_switches = 4;
/// A switch counts as chatter within so many tolerances of a step's begin, and a step that goes further ends it.
constexpr double chatter_distance = 1e3;
/// After so many steps in a row that chatter or are singular, the roots in formulas are rounded.
constexpr int steps_before_rounding = 10;

}  // namespace

/// A pole is smooth at no scale, so the search gives up near the rounding of t, and ever sooner if that goes on.
double Integrator::shortest_stretch() const {
    const double shortest = std::max(1e-13 * step_.begin, 1e-18);
    return control_.singular_steps == 0 ? shortest : std::ldexp(shortest, control_.singular_steps);
}

DiscontinuityDetector::Limit Integrator::limit_along(double from, double to) {
    const auto state_at = [this](double time, State& state) { interpolate_step(time, state); };
    return detector_.limit_along(right_side_, state_at, from, to, shortest_stretch());
}

/// Whether the attempt that ends at `end` has to be repeated with `approach.longest`.
bool Integrator::must_shorten(double end, Approach& approach) {
    const DiscontinuityDetector::Limit limit = limit_along(step_.begin, end);
    is_singular_ = is_singular_ || limit.is_singular;
    if (limit.cause == nullptr) return false;
    const double distance = limit.end - step_.begin;
    if (limit.is_near_switch) {
        // Switches that keep coming before the state has moved by the tolerance are noise, or a sliding motion.
        const double clock = limit.cause->reads_time ? step_.size / (1 + step_.begin) : 0;
        const double tolerances = std::max(travel_of(*plant().system, step_), clock) / settings_.tolerance;
        const double rounding = std::max(2e-15 * step_.begin, 1e-18);
        const double way = tolerances * distance / step_.size;
        const bool is_close = way <= 1 || distance <= rounding;
        approach.is_close = approach.is_close || (is_close && limit.after);
        if (limit.after && way <= chatter_distance) count_chatter(limit.cause->place);
        if (distance <= rounding || (is_close && control_.close_switches >= most_close_switches)) {
            approach.is_unavoidable = step_.size <= 4 * rounding;
            if (tolerances <= 1 || approach.is_unavoidable) return false;
            approach.longest = std::max(0.8 * step_.size / tolerances, 2 * rounding);
            // An attempt that was far too long for stability seems to begin with a switch too.
            control_.size = std::max(0.1 * step_.size, approach.longest);
            return true;
        }
    }
    if (limit.after) {
        approach.longest = distance * (++approach.aims <= most_close_aims ? aimed_share : cautious_share);
    } else {
        control_.size = distance;
    }
    return true;
}

/// After the step is accepted.
void Integrator::finish_approach(const Approach& approach) {
    control_.close_switches =
        std::clamp(control_.close_switches + (approach.is_close ? 2 : -1), 0, 2 * most_close_switches);
    const bool is_stuck = control_.close_switches >= most_close_switches ||
                          std::max(control_.chatter, control_.singular_steps) >= steps_before_rounding;
    if (is_stuck && !control_.rounds_roots && !settings_.formulation) {
        if (!has_roots_) has_roots_ = with_rounded_roots(given_, settings_.tolerance) != given_;
        control_.rounds_roots = *has_roots_;
    }
    if (control_.chatter > 0 && (step_.size > 1e-5 * (step_.begin + 1e-3) ||
                                 travel_of(*plant().system, step_) > chatter_distance * settings_.tolerance))
        control_.chatter = 0;
    const double farthest = std::min(end_ + longest_extension * step_.size, approach.latest);
    if (approach.aims == 0 || farthest <= end_) return;
    right_side_.latest = farthest;
    const std::optional<double> after = limit_along(end_, farthest).after;
    is_extended_ = after.has_value();
    if (after) {
        interpolate_step(end_ = *after, settled_);
    } else {
        control_.size = std::min(control_.size, 2 * step_.size);
    }
}

}  // namespace oscilla
