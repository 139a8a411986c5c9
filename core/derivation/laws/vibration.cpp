#include "core/derivation/laws/vibration.h"

#include <cmath>
#include <tuple>

namespace oscilla::derivation {
namespace {

constexpr int longest_entry = 60;
constexpr int longest_mode_formula = 48;

Symbolic entry_of(const SmallMotion& motion, const Terms& terms) { return motion.rest->simplified(total(terms)); }

/// factor·√inside, with the root below the line where it holds only a denominator: d/(2√(c·m)).
Symbolic times_root(const EquilibriumFormulas& rest, const Symbolic& factor, const Symbolic& inside) {
    if (inside == 1) return factor;
    const Symbolic below = 1 / inside;
    bool is_polynomial = !inside.is_number();
    try {  // then it has a value with all names 0
        std::ignore = below.evaluated([](const std::string&) { return std::optional(Symbolic()); }, rest.valuation());
    } catch (const Error&) {
        is_polynomial = false;
    }
    if (!is_polynomial) return factor * inside.inverse(Op::sqrt);
    const double number = rest.number(below.monomials([](const std::string&) { return true; }).front().number);
    for (int k = 1; k <= 12; ++k) {  // √(3·c), not 3·√(c/3)
        if (std::abs(k * number - std::round(k * number)) < 1e-12)
            return k * factor / (k * k * below).inverse(Op::sqrt);
    }
    return factor / below.inverse(Op::sqrt);
}

/// (n₀ + n₁·r)/(d₀ + d₁·r) as p + q·r, where r² is `inside`.
std::array<Symbolic, 2> rationalised(const std::array<Symbolic, 2>& n, const std::array<Symbolic, 2>& d,
                                     const Symbolic& inside, const EquilibriumFormulas& rest) {
    if (d[1].is_zero()) return {rest.simplified(n[0] / d[0]), rest.simplified(n[1] / d[0])};
    const Symbolic below = rest.simplified(d[0] * d[0] - d[1] * d[1] * inside);
    return {rest.simplified(rest.simplified(n[0] * d[0] - n[1] * d[1] * inside) / below),
            rest.simplified(rest.simplified(n[1] * d[0] - n[0] * d[1]) / below)};
}

void add_mode_formulas(const SmallMotion& motion, const std::array<int, 2>& rows, TwoModes& modes) {
    const EquilibriumFormulas& rest = *motion.rest;
    const auto [outside, inside] = (modes.b * modes.b - 4 * modes.a * modes.c).split_square(rest.valuation());
    const auto if_short =
        [&, &inside = inside](const std::array<Symbolic, 2>& terms) -> std::optional<std::array<Symbolic, 2>> {
        const std::array result{terms[0], times_root(rest, terms[1], inside)};
        return result[0].length() + result[1].length() <= longest_mode_formula ? std::optional(result) : std::nullopt;
    };
    for (const int k : {0, 1}) {
        const Symbolic spread = (2 * k - 1) * outside / (2 * modes.a);
        const std::array square{rest.simplified(modes.b / (2 * modes.a) + (inside == 1 ? spread : 0)),
                                inside == 1 ? Symbolic() : rest.simplified(spread)};
        TwoModes::Root& root = modes.roots[k];
        root.square_formula = if_short(square);
        if (!root.square_formula || !std::isfinite(root.ratio)) continue;
        const auto entry = [&](int column, int sign) {
            const Symbolic mass = total(motion.M[rows[k]][column]);
            return std::array{rest.simplified(sign * (total(motion.K[rows[k]][column]) - square[0] * mass)),
                              rest.simplified(-sign * square[1] * mass)};
        };
        root.ratio_formula = if_short(rationalised(entry(0, -1), entry(1, 1), inside, rest));
    }
}

}  // namespace

Symbolic short_root(const EquilibriumFormulas& rest, const Symbolic& square) {
    const auto [outside, inside] = square.split_square(rest.valuation());
    const Symbolic drawn_out = times_root(rest, outside, inside);
    const Symbolic whole = rest.simplified(square).inverse(Op::sqrt);
    return whole.length() < drawn_out.length() ? whole : drawn_out;
}

Oscillator oscillator_of(const SmallMotion& motion) {
    const EquilibriumFormulas& rest = *motion.rest;
    const Symbolic mass = entry_of(motion, motion.M[0][0]).held();
    const Symbolic damping = entry_of(motion, motion.D[0][0]).held();
    const Symbolic stiffness = entry_of(motion, motion.K[0][0]).held();
    if (stiffness.is_zero()) return {0, std::nullopt};
    if (rest.number(stiffness) < 0) return {};
    if (mass.length() + stiffness.length() > 2 * longest_entry)
        return {(stiffness / mass).inverse(Op::sqrt), damping / (2 * (stiffness * mass).inverse(Op::sqrt))};
    if (rest.number(stiffness) == 0) return {short_root(rest, stiffness / mass), std::nullopt};
    const auto [outside, inside] = (1 / (4 * stiffness * mass)).split_square(rest.valuation());
    return {short_root(rest, stiffness / mass), times_root(rest, rest.simplified(damping * outside).held(), inside)};
}

TwoModes two_modes_of(const SmallMotion& motion) {
    const EquilibriumFormulas& rest = *motion.rest;
    std::array<Symbolic, 4> m;
    std::array<Symbolic, 4> k;
    int length = 0;
    for (const int entry : {0, 1, 2, 3}) {
        m[entry] = entry_of(motion, motion.M[entry / 2][entry % 2]);
        k[entry] = entry_of(motion, motion.K[entry / 2][entry % 2]);
        length += m[entry].plain().length() + k[entry].plain().length();
    }
    TwoModes modes{m[0] * m[3] - m[1] * m[2], k[0] * m[3] + k[3] * m[0] - k[1] * m[2] - k[2] * m[1],
                   k[0] * k[3] - k[1] * k[2]};
    const bool is_short = length <= 2 * longest_entry;
    for (Symbolic* coefficient : {&modes.a, &modes.b, &modes.c}) {
        if (is_short) *coefficient = rest.simplified(*coefficient);
    }
    const double a = rest.number(modes.a);
    const double b = rest.number(modes.b);
    const double c = rest.number(modes.c);
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < -1e-12 * b * b) return modes;
    // The smaller root comes from their product, since a difference would cancel.
    const double larger = (b + std::copysign(discriminant > 1e-14 * b * b ? std::sqrt(discriminant) : 0, b)) / (2 * a);
    const double smaller = larger == 0 ? 0 : c / (a * larger);
    std::array<int, 2> rows{};
    for (const double square : {std::min(smaller, larger), std::max(smaller, larger)}) {
        std::array<double, 4> left{};  // K − ω²·M
        for (const int entry : {0, 1, 2, 3}) {
            left[entry] = rest.number(k[entry]) - square * rest.number(m[entry]);
            if (std::abs(left[entry]) <= 1e-10 * std::abs(rest.number(k[entry]))) left[entry] = 0;
        }
        const int row = rows[modes.roots.size()] = left[0] == 0 && left[1] == 0 ? 1 : 0;
        modes.roots.push_back({square, -left[2 * row] / left[2 * row + 1]});
    }
    try {
        if (is_short) add_mode_formulas(motion, rows, modes);
    } catch (const Error&) {  // too many terms, which leaves the numbers
        return modes;
    }
    return modes;
}

}  // namespace oscilla::derivation
