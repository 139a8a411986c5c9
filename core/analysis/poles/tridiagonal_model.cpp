#include "core/analysis/poles/tridiagonal_model.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oscilla {

TridiagonalModel::Symmetric TridiagonalModel::Symmetric::plus(double factor, const Symmetric& other) const {
    Symmetric sum = *this;
    add_multiple(sum.diagonal, factor, other.diagonal);
    add_multiple(sum.beside, factor, other.beside);
    return sum;
}

bool TridiagonalModel::Symmetric::is_definite(double shift, double share) const {
    double pivot = 1;
    double before = 0;
    for (std::size_t k = 0; k < diagonal.size(); ++k) {
        const double magnitude = std::abs(diagonal[k]) + std::abs(before) + std::abs(beside[k]) + 1e-250;
        pivot = diagonal[k] + shift + share * magnitude - before * (before / pivot);
        if (!(pivot > 0)) return false;
        before = beside[k];
    }
    return true;
}

int TridiagonalModel::Symmetric::sign() const {
    constexpr double rounding = 2e-15;
    return is_definite(0, -rounding) ? 1 : is_definite(0, rounding) ? 0 : -1;
}

std::optional<TridiagonalModel> TridiagonalModel::of(const Subsystem& part) {
    const int n = part.coordinates;
    const auto size = static_cast<int>(part.unknowns.size());
    if (n != 0 && n != size) return std::nullopt;
    TridiagonalModel model;
    model.has_inertia_ = n > 0;
    // Of K and of D: left of the diagonal, on it, and right of it.
    using Row = std::array<std::array<double, 3>, 2>;
    Row previous{};
    for (int k = 0; k < size; ++k) {
        Row row{};
        for (const auto& [column, value] : part.a.row(n + k)) {
            const int distance = unknown_of(column, n) - k;
            if (std::abs(distance) > 1) return std::nullopt;
            row.at(n > 0 && column >= n ? 1 : 0).at(distance + 1) -= value;
        }
        const double crosswise = previous[0][2] * row[1][0];
        if (std::abs(crosswise - previous[1][2] * row[0][0]) > 1e-13 * std::abs(crosswise)) return std::nullopt;
        for (std::size_t which = 0; which < 2; ++which) {
            Symmetric& matrix = which == 0 ? model.stiffness_ : model.damping_;
            const double upper = previous.at(which)[2];
            const double lower = row.at(which)[0];
            if ((upper > 0) != (lower > 0) || (upper < 0) != (lower < 0)) return std::nullopt;
            if (k > 0) matrix.beside.back() = std::copysign(std::sqrt(upper * lower), upper);
            matrix.diagonal.push_back(row.at(which)[1]);
            matrix.beside.push_back(0);
        }
        previous = row;
    }
    return model;
}

Stability TridiagonalModel::stability() const {
    const int held = stiffness_.sign();
    if (held < 0) return Stability::unstable;
    if (!has_inertia_) return held > 0 ? Stability::stable : Stability::marginal;
    const int damped = damping_.sign();
    if (damped < 0) return Stability::unknown;
    const double strongest = largest_magnitude(damping_.diagonal);
    if (held > 0) return damped > 0 ? Stability::stable : strongest > 0 ? Stability::bounded : Stability::marginal;
    if (damped > 0) return Stability::marginal;
    // A motion that neither K nor D resists is one that their sum does not resist.
    const double even = strongest > 0 ? largest_magnitude(stiffness_.diagonal) / strongest : 0;
    return stiffness_.plus(even, damping_).sign() > 0 ? Stability::marginal : Stability::drifting;
}

/// s² + s·D + K is indefinite at s = 0 and definite for a large s, so it is singular in between.
std::optional<double> TridiagonalModel::divergence() const {
    if (stiffness_.sign() >= 0) return std::nullopt;
    const auto is_beyond = [&](double s) {
        return stiffness_.plus(s, damping_).is_definite(has_inertia_ ? s * s : s, 0);
    };
    double low = 1e-100;
    double high = 1e100;
    for (int halving = 0; halving < 62; ++halving) {
        const double middle = std::sqrt(low * high);
        (is_beyond(middle) ? high : low) = middle;
    }
    return high;
}

std::vector<Complex> TridiagonalModel::rightmost_poles(int count) const {
    count = std::min(count, static_cast<int>(stiffness_.diagonal.size()));
    std::vector<Complex> poles = tridiagonal_eigensystem(stiffness_.diagonal, stiffness_.beside, count).values;
    for (Complex& pole : poles) pole = -pole.real();
    if (stiffness_.sign() == 0) poles.front() = 0;
    return poles;
}

}  // namespace oscilla
