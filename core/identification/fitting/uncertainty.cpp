#include "core/identification/fitting/uncertainty.h"

#include <algorithm>
#include <cmath>

namespace oscilla::fitting {
namespace {

/// Central differences give a singular value of 0 as 10⁻⁶ or less.
constexpr double least_singular_value = 1e-5;

/// The lengths of the Jacobian's columns; 0 for one that is nothing but rounding.
Vector column_lengths(const NormalEquations& normal) {
    double longest = largest_magnitude(normal.shared.entries());
    for (const NormalEquations::Piece& piece : normal.pieces)
        longest = std::max(longest, largest_magnitude(piece.own.entries()));
    Vector lengths;
    for (int k = 0; k < normal.shared.rows(); ++k)
        lengths.push_back(normal.shared(k, k) > 1e-15 * longest ? std::sqrt(normal.shared(k, k)) : 0);
    return lengths;
}

/// `projector` maps onto the directions that cost nothing.
std::vector<std::vector<int>> linked_sets(const DenseMatrix& projector) {
    constexpr double least_share = 2e-4;
    std::vector<int> open;
    for (int k = 0; k < projector.rows(); ++k) {
        if (projector(k, k) > least_share * least_share) open.push_back(k);
    }
    std::vector<std::vector<int>> sets;
    while (!open.empty()) {
        std::vector<int> set{open[0]};
        open.erase(open.begin());
        for (std::size_t next = 0; next < set.size(); ++next) {
            std::erase_if(open, [&, known = set[next]](int k) {
                const bool linked =
                    std::abs(projector(k, known)) > 0.01 * std::sqrt(projector(k, k) * projector(known, known));
                if (linked) set.push_back(k);
                return linked;
            });
        }
        std::ranges::sort(set);
        sets.push_back(std::move(set));
    }
    return sets;
}

}  // namespace

Uncertainty uncertainty_of(const NormalEquations& normal, double variance) {
    const int n = normal.shared.rows();
    const Vector lengths = column_lengths(normal);
    DenseMatrix matrix = reduced(normal, 1e-13).matrix;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j)
            matrix(i, j) = lengths[i] * lengths[j] > 0 ? matrix(i, j) / (lengths[i] * lengths[j]) : 0;
    }
    const SingularValues parts = singular_values(matrix);
    DenseMatrix inverse(n, n);
    DenseMatrix projector(n, n);
    for (int k = 0; k < n; ++k) {
        const bool is_free = parts.values[k] < least_singular_value * least_singular_value;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j)
                (is_free ? projector : inverse)(i, j) +=
                    parts.v(i, k) * parts.v(j, k) / (is_free ? 1 : parts.values[k]);
        }
    }
    Uncertainty result{
        {}, std::vector<Vector>(n, Vector(n, NAN)), linked_sets(projector), n > 0 ? std::sqrt(parts.values.back()) : 1};
    for (int k = 0; k < n; ++k)
        result.errors.emplace_back(normal.sizes[k] * std::sqrt(variance * inverse(k, k)) / lengths[k]);
    for (const std::vector<int>& set : result.undetermined) {
        for (const int k : set) result.errors[k].reset();
    }
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (result.errors[i] && result.errors[j])
                result.correlations[i][j] = inverse(i, j) / std::sqrt(inverse(i, i) * inverse(j, j));
        }
    }
    return result;
}

}  // namespace oscilla::fitting
