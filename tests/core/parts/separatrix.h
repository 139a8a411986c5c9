#pragma once

#include <cmath>

#include "core/base/vector2.h"

namespace oscilla::test {

/// The solution of θ̈ = −ω²·sin θ that leaves θ = 0 at the rate 2ω, which is just enough to reach the top.
struct Separatrix {
    double omega;

    [[nodiscard]] double angle(double t) const { return 2 * std::atan(std::sinh(omega * t)); }
    [[nodiscard]] double rate(double t) const { return 2 * omega / std::cosh(omega * t); }
    /// The force that carries a mass round with it, at `radius` from the hinge and under the gravity `g`.
    [[nodiscard]] Vec2 force(double t, double mass, double radius, double g) const {
        const Vec2 tangent = direction(angle(t));
        return mass * (radius * (-omega * omega * tangent.y * tangent + rate(t) * rate(t) * perpendicular(tangent)) +
                       Vec2{0, g});
    }
};

}  // namespace oscilla::test
