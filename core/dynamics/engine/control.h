#pragma once

#include <algorithm>
#include <cmath>

#include "core/dynamics/plant.h"

/// The law of a `controller` part. `S` is double, `Dual` or `Traced`.
namespace oscilla {

/// What a relay or sampled controller keeps in the state from one switch or sample to the next.
struct HeldValue {
    static constexpr int is_on = 0;
    static constexpr int demand = 1;  ///< without the input's own value
    static constexpr int integral_rate = 2;
    static constexpr int filter_rate = 3;
    static constexpr int count = 4;
};

template <class S>
S limited(const Plant::Controller& controller, const S& demand) {
    if (value_of(demand) > controller.high) return controller.high;
    return value_of(demand) < controller.low ? S(controller.low) : demand;
}
inline Traced limited(const Plant::Controller& controller, const Traced& demand) {
    const Traced capped = std::isfinite(controller.high) ? apply(Op::min, demand, Traced(controller.high)) : demand;
    return std::isfinite(controller.low) ? apply(Op::max, capped, Traced(controller.low)) : capped;
}

/// The demand v = `bias` + K_P·e + K_I·z + K_D·ḟ, of which the input u gets what lies within its limits.
/// The filtered error follows T·ḟ = e − f. The integral follows ż = e + (u − v)/K_P, so that it does not wind up at a
/// limit; K_P counts there with the sign of K_I, and K_I·T stands in for a K_P of 0.
/// `states` and `rates` begin at the first state of all controllers.
template <class S>
S control(const System::Controller& layout, const Plant::Controller& gains, const S& bias, const S& error,
          const S* states, S* rates) {
    S demand = bias + gains.proportional * error;
    if (const int f = layout.filter_state; f >= 0) {
        rates[f] = (error - states[f]) / gains.filter;
        demand += gains.derivative * rates[f];
    }
    if (const int z = layout.integral_state; z >= 0) {
        demand += gains.integral * states[z];
        const double tracking = gains.proportional != 0 ? gains.proportional : gains.integral * gains.filter;
        rates[z] = error;
        if (gains.integral != 0)
            rates[z] += (limited(gains, demand) - demand) / std::copysign(tracking, gains.integral);
    }
    return demand;
}

/// Relative to their size, or to 0.001 for smaller ones.
inline bool hardly_differ(double a, double b, double tolerance) {
    return std::abs(a - b) <= tolerance * std::max(std::min(std::abs(a), std::abs(b)), 1e-3);
}
inline bool hardly_differ(const Traced& a, const Traced& b, double tolerance) {
    return hardly_differ(value_of(a), value_of(b), tolerance);
}
inline bool hardly_differ(Dual a, Dual b, double tolerance) {
    return hardly_differ(a.value, b.value, tolerance) && hardly_differ(a.slope, b.slope, tolerance);
}

}  // namespace oscilla
