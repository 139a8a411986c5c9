#include "core/simulation/steppers/collocation/newton_solver.h"

#include "core/dynamics/engine/jacobian.h"
#include "core/simulation/steppers/collocation/rule.h"

namespace oscilla {
namespace {

// Here a `Batch` is four complex numbers.

OSCILLA_INLINE Batch complex_product(const Batch& a, const Batch& b) {
    Batch product;
    product.part[0] = a.part[0] * b.part[0] - a.part[1] * b.part[1];
    product.part[1] = a.part[0] * b.part[1] + a.part[1] * b.part[0];
    return product;
}

OSCILLA_INLINE Lanes squared_magnitudes(const Batch& a) { return a.part[0] * a.part[0] + a.part[1] * a.part[1]; }

OSCILLA_INLINE Batch complex_inverse(Batch a) {
    const Lanes factor = 1.0 / squared_magnitudes(a);
    a.part[0] *= factor;
    a.part[1] *= -factor;
    return a;
}

}  // namespace

NewtonSolver::NewtonSolver(const System& system)
    : coordinates_(system.coordinates),
      unknowns_(system.states() - system.coordinates),
      point_(system.slots()),
      jacobian_(unknowns_ * system.states()),
      rates_(unknowns_),
      factors_(unknowns_ * unknowns_),
      pivots_(unknowns_) {}

void NewtonSolver::prepare(BatchDynamics& dynamics, const Plant& plant, const Step& step) {
    if (!is_constant_) {
        is_constant_ = has_constant_jacobian(plant);
        // Rounding would tell where a constant one was taken, and a run must repeat from any checkpoint.
        point_ = is_constant_ ? plant.start : step.from;
        for (std::size_t k = 0; !is_constant_ && k < coordinates_; ++k)
            point_[k] += step.size / 2 * step.from[coordinates_ + k];
        differentiate(dynamics, step, step.begin + step.size / 2);
        size_ = 0;
    }
    if (std::exchange(size_, step.size) != step.size) at_full_width([&] { factorise(step.size); });
}

/// By differences, eight columns at a time. Their error only slows the iteration a little.
void NewtonSolver::differentiate(BatchDynamics& dynamics, const Step& step, double time) {
    const std::size_t states = coordinates_ + unknowns_;
    Batch* state = dynamics.state();
    std::ranges::copy(point_, state);
    dynamics.set_times(is_constant_ ? 0 : time);
    dynamics.evaluate();
    for (std::size_t row = 0; row < unknowns_; ++row) rates_[row] = dynamics.rate(coordinates_ + row);
    for (std::size_t first = 0; first < states; first += Batch::size) {
        const std::size_t end = std::min(first + Batch::size, states);
        for (std::size_t k = first; k < end; ++k)
            state[k].set(k - first,
                         point_[k] + (is_constant_ ? 1 : 1e-10 + 1e-7 * (step.scale_of(k) + std::abs(point_[k]))));
        dynamics.evaluate();
        for (std::size_t k = first; k < end; ++k) {
            const double per_nudge = 1 / (state[k][k - first] - point_[k]);
            for (std::size_t row = 0; row < unknowns_; ++row)
                jacobian_[k * unknowns_ + row] =
                    per_nudge * (dynamics.rate(coordinates_ + row)[k - first] - rates_[row][0]);
        }
        std::copy(&point_[first], &point_[end], state + first);
    }
}

/// Gauss's elimination, with the same exchanges of rows for all four.
void NewtonSolver::factorise(double size) {
    const std::size_t n = unknowns_;
    Batch once;
    Batch unit;
    for (std::size_t k = 0; k < lane_count; ++k) {
        once.set(k, size * radau_eigenvectors().eigenvalues[k].real());
        once.set(lane_count + k, size * radau_eigenvectors().eigenvalues[k].imag());
        unit.set(k, 1);
    }
    const Batch twice = complex_product(once, once);
    const auto row_of = [&](std::size_t row) { return &factors_[row * n]; };
    for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < n; ++j)
            row_of(i)[j] =
                -jacobian_[(coordinates_ + j) * n + i] * once - (j < coordinates_ ? jacobian_[j * n + i] : 0) * twice;
        row_of(i)[i] += unit;
    }
    for (std::size_t k = 0; k < n; ++k) {
        pivots_[k] = k;
        for (std::size_t i = k + 1; i < n; ++i) {
            if (squared_magnitudes(row_of(i)[k])[0] > squared_magnitudes(row_of(pivots_[k])[k])[0]) pivots_[k] = i;
        }
        if (pivots_[k] != k) std::swap_ranges(row_of(k), row_of(k) + n, row_of(pivots_[k]));
        const Batch* pivot = row_of(k);
        row_of(k)[k] = complex_inverse(pivot[k]);
        for (std::size_t i = k + 1; i < n; ++i) {
            Batch* row = row_of(i);
            const Batch factor = row[k] = complex_product(row[k], pivot[k]);
            for (std::size_t j = k + 1; j < n; ++j) row[j] -= complex_product(factor, pivot[j]);
        }
    }
}

void NewtonSolver::solve(Batch* residuals) const {
    at_full_width([this, x = residuals, n = unknowns_, &vectors = radau_eigenvectors()] {
        for (std::size_t i = 0; i < n; ++i) x[i] = combined(vectors.from_nodes, x[i]);
        for (std::size_t i = 0; i < n; ++i) {
            Batch sum = std::exchange(x[pivots_[i]], Batch(x[i]));
            for (std::size_t j = 0; j < i; ++j) sum -= complex_product(factors_[i * n + j], x[j]);
            x[i] = sum;
        }
        for (std::size_t i = n; i-- > 0;) {
            Batch sum = x[i];
            for (std::size_t j = n; --j > i;) sum -= complex_product(factors_[i * n + j], x[j]);
            x[i] = complex_product(sum, factors_[i * n + i]);
        }
        for (std::size_t i = 0; i < n; ++i) x[i] = combined(vectors.to_nodes, x[i]);
    });
}

}  // namespace oscilla
