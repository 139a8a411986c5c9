#include "core/analysis/linearization/newton_step.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/matrices/resolvent.h"

namespace oscilla {
namespace {

constexpr int most_unknowns_by_svd = 64;
constexpr int most_free_directions = 16;

NewtonStep step_by_svd(const SparseMatrix& a, int n, const std::vector<double>& rates) {
    const int size = a.rows() - n;
    DenseMatrix matrix(size, size);
    std::vector<double> right(size);
    for (int i = 0; i < size; ++i) {
        double largest = 0;
        for (const auto& [column, value] : a.row(n + i)) {
            if (column >= n && column < 2 * n) continue;
            matrix(i, unknown_of(column, n)) = value;
            largest = std::max(largest, std::abs(value));
        }
        if (largest == 0) continue;
        for (int j = 0; j < size; ++j) matrix(i, j) /= largest;
        right[i] = -rates[n + i] / largest;
    }
    const SingularValues svd = singular_values(matrix);
    const int rank = svd.rank(1e-14);
    NewtonStep step{std::vector<double>(size), {}, size - rank};
    for (int k = 0; k < rank; ++k)
        add_multiple(step.change, inner_product(svd.u.column(k), right) / svd.values[k], svd.v.column(k));
    for (int k = rank; k < size; ++k) step.free_directions.push_back(svd.v.column(k));
    return step;
}

NewtonStep step_in_band(const SparseMatrix& a, int n, std::vector<double> rates) {
    Resolvent resolvent(a, n);
    NewtonStep step{.freedoms = resolvent.factorise(0, resolvent.rounding())};
    rates.resize(a.rows());
    resolvent.solve(rates);
    rates.erase(rates.begin() + n, rates.begin() + 2 * n);
    step.change = std::move(rates);
    for (int k = 0; k < std::min(step.freedoms, most_free_directions); ++k)
        step.free_directions.push_back(resolvent.null_vector(k));
    return step;
}

/// With many free bodies or insulated rods, each finds its own least change.
void change_by_subsystems(const SparseMatrix& a, int n, const std::vector<double>& rates,
                          const std::vector<double>& weights, NewtonStep& step) {
    for_each_subsystem(a, n, [&](const Subsystem& part) {
        if (std::ranges::all_of(part.unknowns, [&](int unknown) { return step.change[unknown] == 0; })) return;
        std::vector<double> own_rates(part.coordinates);
        std::vector<double> own_weights;
        for (const int unknown : part.unknowns) {
            own_rates.push_back(rates[n + unknown]);
            own_weights.push_back(weights[unknown]);
        }
        const NewtonStep own = newton_step(part.a, part.coordinates, own_rates, own_weights);
        for (std::size_t k = 0; k < own.change.size(); ++k) step.change[part.unknowns[k]] = own.change[k];
    });
}

}  // namespace

NewtonStep newton_step(const SparseMatrix& a, int coordinates, const std::vector<double>& rates,
                       const std::vector<double>& weights) {
    NewtonStep step = a.rows() - coordinates <= most_unknowns_by_svd ? step_by_svd(a, coordinates, rates)
                                                                     : step_in_band(a, coordinates, rates);
    if (step.freedoms == 0) return step;
    if (step.freedoms > std::ssize(step.free_directions) && CouplingGraph(a, coordinates).groups().size() > 1) {
        change_by_subsystems(a, coordinates, rates, weights, step);
        return step;
    }
    const auto weighted = [&](std::vector<double> vector, double power) {
        for (std::size_t k = 0; k < vector.size(); ++k) vector[k] *= std::pow(weights[k], power);
        return vector;
    };
    std::vector<std::vector<double>> basis;
    for (const std::vector<double>& direction : step.free_directions) {
        std::vector<double> next = weighted(direction, 0.5);
        orthogonalise(next, basis);
        const double length = std::sqrt(inner_product(next, next));
        for (double& entry : next) entry /= length;
        if (length > 0) basis.push_back(std::move(next));
    }
    std::vector<double> change = weighted(step.change, 0.5);
    orthogonalise(change, basis);
    step.change = weighted(change, -0.5);
    return step;
}

}  // namespace oscilla
