#pragma once

#include <cmath>

namespace oscilla {

/// A value with its derivative along one direction. Running a computation on these gives exact derivatives.
struct Dual {
    double value = 0;
    double slope = 0;

    Dual() = default;
    Dual(double constant) : value(constant) {}  // NOLINT(google-explicit-constructor): constants mix in freely
    Dual(double at, double derivative) : value(at), slope(derivative) {}

    Dual& operator+=(Dual b) { return *this = *this + b; }
    Dual& operator-=(Dual b) { return *this = *this - b; }
    friend Dual operator-(Dual a) { return {-a.value, -a.slope}; }
    friend Dual operator+(Dual a, Dual b) { return {a.value + b.value, a.slope + b.slope}; }
    friend Dual operator-(Dual a, Dual b) { return {a.value - b.value, a.slope - b.slope}; }
    friend Dual operator*(Dual a, Dual b) { return {a.value * b.value, a.slope * b.value + a.value * b.slope}; }
    friend Dual operator/(Dual a, Dual b) {
        const double quotient = a.value / b.value;
        return {quotient, (a.slope - quotient * b.slope) / b.value};
    }
    friend Dual sin(Dual a) { return {std::sin(a.value), std::cos(a.value) * a.slope}; }
    friend Dual cos(Dual a) { return {std::cos(a.value), -std::sin(a.value) * a.slope}; }
    friend Dual sqrt(Dual a) {
        const double root = std::sqrt(a.value);
        return {root, a.slope == 0 ? 0 : a.slope / (2 * root)};
    }
};

inline double value_of(double number) { return number; }
inline double value_of(Dual number) { return number.value; }

}  // namespace oscilla
