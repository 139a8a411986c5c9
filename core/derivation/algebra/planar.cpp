#include "core/derivation/algebra/planar.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace oscilla::derivation {
namespace {

/// The product rule: a leg changes in itself, and turns.
template <class Differentiate>
Planar differentiated(const Planar& vector, Differentiate differentiate) {
    Planar result;
    for (const Leg& leg : vector) {
        const Pair change = Pair{differentiate(leg.own.x), differentiate(leg.own.y)} +
                            differentiate(leg.angle) * perpendicular(leg.own);
        if (!change.x.is_zero() || !change.y.is_zero()) result.push_back({change, leg.angle});
    }
    return result;
}

}  // namespace

Planar operator+(Planar a, const Planar& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Planar operator*(const Symbolic& factor, Planar vector) {
    for (Leg& leg : vector) leg.own = factor * leg.own;
    return vector;
}

Planar perpendicular(Planar vector) {
    for (Leg& leg : vector) leg.own = perpendicular(leg.own);
    return vector;
}

Planar turned(Planar vector, const Leg& axis) {
    for (Leg& leg : vector) leg = {rotated(leg.own, axis.own), leg.angle + axis.angle};
    return vector;
}

bool turns(const Algebra& algebra, const Planar& vector) {
    return std::ranges::any_of(vector, [&](const Leg& leg) { return !algebra.is_constant(leg.angle); });
}

Symbolic cross(const Algebra& algebra, const Planar& a, const Planar& b) { return dot(algebra, perpendicular(a), b); }

Planar unit_vector(Algebra& algebra, const Quantity& angle) {
    if (!angle.program.uses(Bank::setting)) {
        const double quarters = 2 * angle.program.run(Variables<double>{}) / std::numbers::pi;
        if (std::abs(quarters) < 1e3 && std::abs(quarters - std::round(quarters)) < 1e-14) {
            const std::array<Pair, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
            return {{axes[(std::lround(quarters) % 4 + 4) % 4], 0}};
        }
    }
    return {{{1, 0}, algebra.of(angle)}};
}

Pair components(const Algebra& algebra, const Planar& vector) {
    Pair sum;
    for (const Leg& leg : vector) {
        const auto [cosine, sine] = algebra.turn(leg.angle);
        sum += rotated(leg.own, Pair{cosine, sine});
    }
    return {sum.x.expanded(), sum.y.expanded()};
}

Symbolic dot(const Algebra& algebra, const Planar& a, const Planar& b) {
    std::vector<Symbolic> terms;
    const bool is_square = &a == &b;  // whose terms come in equal pairs
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = is_square ? i : 0; j < b.size(); ++j) {
            const auto [cosine, sine] = algebra.turn(b[j].angle - a[i].angle);
            const Symbolic term = dot(a[i].own, b[j].own) * cosine - cross(a[i].own, b[j].own) * sine;
            terms.push_back(is_square && j > i ? 2 * term : term);
        }
    }
    return Symbolic::total(terms).expanded();
}

Planar velocity_of(Algebra& algebra, const Planar& position) {
    return differentiated(position, [&](const Symbolic& value) { return algebra.rate(value); });
}

Planar derivative(Algebra& algebra, const Planar& vector, const std::string& name) {
    return differentiated(vector, [&](const Symbolic& value) { return algebra.derivative(value, name); });
}

}  // namespace oscilla::derivation
