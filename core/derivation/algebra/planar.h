#pragma once

#include "core/base/vector2.h"
#include "core/derivation/algebra/algebra.h"

namespace oscilla::derivation {

using Pair = Vector2<Symbolic>;

/// The vector `own`, turned by `angle`.
struct Leg {
    Pair own;
    Symbolic angle;
};

/// A vector of the plane as a sum of legs. Products of two then come out as cos(φ − γ) at once, and there is no
/// sin² + cos² to simplify.
using Planar = std::vector<Leg>;

Planar operator+(Planar a, const Planar& b);
Planar operator*(const Symbolic& factor, Planar vector);
Planar perpendicular(Planar vector);

/// Turned by the angle of the unit vector `axis` from +x.
Planar turned(Planar vector, const Leg& axis);
/// Whether the angle of one of its legs changes.
bool turns(const Algebra& algebra, const Planar& vector);
/// The z of a × b.
Symbolic cross(const Algebra& algebra, const Planar& a, const Planar& b);

/// The unit vector at an angle from +x, exact at right angles even where these are given as 1.5707963267948966.
Planar unit_vector(Algebra& algebra, const Quantity& angle);

/// In the inertial frame, multiplied out.
Pair components(const Algebra& algebra, const Planar& vector);
Symbolic dot(const Algebra& algebra, const Planar& a, const Planar& b);

Planar velocity_of(Algebra& algebra, const Planar& position);
Planar derivative(Algebra& algebra, const Planar& vector, const std::string& name);

}  // namespace oscilla::derivation
