#pragma once

#include <cmath>

namespace oscilla {

/// A vector of the plane: x right, y up. The scalar is a double, or a `Dual` where derivatives are wanted.
template <class S>
struct Vector2 {
    S x{};
    S y{};

    Vector2& operator+=(const Vector2& b) { return *this = *this + b; }
    Vector2& operator-=(const Vector2& b) { return *this = *this - b; }
    friend Vector2 operator+(const Vector2& a, const Vector2& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vector2 operator-(const Vector2& a, const Vector2& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vector2 operator-(const Vector2& a) { return {-a.x, -a.y}; }
    friend Vector2 operator*(const S& factor, const Vector2& a) { return {factor * a.x, factor * a.y}; }
    friend Vector2 operator/(const Vector2& a, const S& divisor) { return {a.x / divisor, a.y / divisor}; }
    friend S dot(const Vector2& a, const Vector2& b) { return a.x * b.x + a.y * b.y; }
    friend S cross(const Vector2& a, const Vector2& b) { return a.x * b.y - a.y * b.x; }
    /// Turned a quarter anticlockwise.
    friend Vector2 perpendicular(const Vector2& a) { return {-a.y, a.x}; }
    /// Turned by the angle whose cosine and sine are `turn`.
    friend Vector2 rotated(const Vector2& a, const Vector2& turn) {
        return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
    }
    bool operator==(const Vector2&) const = default;
};

using Vec2 = Vector2<double>;

inline double norm(Vec2 a) { return std::hypot(a.x, a.y); }

/// The direction of `a`, or +x if it has none.
inline Vec2 normalized(Vec2 a) { return norm(a) > 0 ? a / norm(a) : Vec2{1, 0}; }

/// The direction at `angle` from +x. Multiples of a right angle come out exact.
inline Vec2 direction(double angle) {
    const auto clean = [](double value) { return std::abs(value) < 1e-15 ? 0.0 : value; };
    return {clean(std::cos(angle)), clean(std::sin(angle))};
}

}  // namespace oscilla
