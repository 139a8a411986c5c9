#include "core/analysis/poles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/modes.h"
#include "core/analysis/resolvent.h"

namespace oscilla {
namespace {

constexpr int slowest_poles = 20;

struct ZeroPoles {
    int count = 0;
    bool chained = false;  ///< they share an eigenvector
};

/// Rounding splits a double pole at 0 by 1e-8 and could make it look unstable. Singular values tell it reliably:
/// each round removes the null space, and a second round finds what was chained to it.
ZeroPoles count_zero_poles(DenseMatrix a) {
    ZeroPoles zeros;
    double negligible = 0;
    while (a.rows() > 0) {
        const SingularValues svd = singular_values(a);
        if (zeros.count == 0) negligible = 2e-15 * std::sqrt(a.rows()) * svd.values[0];
        const auto rank =
            static_cast<int>(std::ranges::count_if(svd.values, [&](double value) { return value > negligible; }));
        if (rank == a.rows()) break;
        zeros = {zeros.count + a.rows() - rank, zeros.count > 0};
        const DenseMatrix rest = svd.v.block(0, 0, a.rows(), rank);
        a = rest.transposed() * a * rest;
    }
    return zeros;
}

void sort_poles(std::vector<Complex>& values) {
    std::ranges::sort(values, {}, [](Complex pole) { return std::tuple(std::abs(pole), pole.real(), -pole.imag()); });
}

Poles judged(std::vector<Complex> values, bool drifts, bool complete) {
    sort_poles(values);
    Stability stability = drifts ? Stability::drifting : Stability::stable;
    for (const Complex pole : values) {
        if (pole.real() >= 0)
            stability = std::max(stability, pole.real() > 0 ? Stability::unstable : Stability::marginal);
    }
    return {std::move(values), stability, complete};
}

/// Roughly the largest |s|.
double fastest_rate(const SparseMatrix& a, int coordinates) {
    double fastest = 0;
    for (int row = coordinates; row < a.rows(); ++row) {
        for (const auto& [column, value] : a.row(row))
            fastest = std::max(fastest, column < coordinates ? std::sqrt(std::abs(value)) : std::abs(value));
    }
    return fastest > 0 ? fastest : 1;
}

/// Shift and invert: the poles nearest a small σ are the largest eigenvalues of (σ·I − A)⁻¹.
Poles slowest_poles_of(const LinearModel& model, const Poll& poll) {
    const int n = model.system().coordinates;
    std::vector<Complex> values;
    if (model.states() == model.system().temperatures && model.plant->controllers.empty()) {
        for (const Mode& mode : find_modes(model, slowest_poles, poll).decays) values.emplace_back(0.0 - mode.value);
        return judged(values, false, false);
    }
    Resolvent resolvent(model.a, n);
    const bool singular = resolvent.factorise(0, resolvent.rounding()) > 0;
    const double shift = singular ? fastest_rate(model.a, n) / std::pow(model.states(), n > 0 ? 1 : 2) : 0;
    if (singular) resolvent.factorise(shift);
    const auto invert = [&](std::vector<double>& vector) {
        if (poll) poll();
        resolvent.solve(vector);
    };
    for (const Complex value : dominant_eigensystem(invert, model.states(), slowest_poles, false).values) {
        const Complex pole = shift - 1.0 / value;
        const double real = std::abs(pole.real()) < 1e-8 * std::abs(pole) ? 0 : pole.real();
        values.push_back(std::abs(pole) < 1e-4 * shift ? Complex() : Complex(real, pole.imag() + 0.0));
    }
    return judged(values, false, false);
}

}  // namespace

Poles poles_of(DenseMatrix a) {
    std::vector<Complex> values = eigensystem(a, false).values;
    if (values.empty()) return {};
    sort_poles(values);
    balance(a);
    const double size = largest_magnitude(a.entries());
    const ZeroPoles zeros = std::abs(values[0]) <= 1e-4 * size ? count_zero_poles(a) : ZeroPoles();
    for (int k = 0; k < std::ssize(values); ++k) {
        // Half of a conjugate pair is no pole at 0, whatever its singular value.
        const bool splits_pair = k + 1 == zeros.count && values[k].imag() > 0;
        if (k < zeros.count && !splits_pair) values[k] = 0;
        const double rounding = 1e-12 * std::abs(values[k]) + 1e-15 * a.rows() * size;
        if (values[k].imag() != 0 && std::abs(values[k].real()) < rounding) values[k].real(0);
    }
    return judged(std::move(values), zeros.chained, true);
}

Poles find_poles(const LinearModel& model, const Poll& poll) {
    return model.states() <= max_dense_states ? poles_of(model.a.dense()) : slowest_poles_of(model, poll);
}

Message stability_verdict(const Poles& poles) {
    if (poles.stability == Stability::unstable) return say("Unstable: a small deviation grows.");
    if (poles.values.empty()) return say("The poles of this large model lie too close together to be found.");
    if (!poles.complete)
        return say("None of the %1 slowest poles is unstable. The others are not computed.",
                   static_cast<double>(poles.values.size()));
    if (poles.stability == Stability::drifting) return say("Drifting: nothing holds or slows a free motion.");
    if (poles.stability == Stability::marginal)
        return say("Marginally stable: some deviations neither grow nor die out.");
    return say("Stable: every small deviation dies out.");
}

double pole_frequency(Complex pole) { return std::abs(pole) / (2 * std::numbers::pi); }

double damping_ratio(Complex pole) { return (0.0 - pole.real()) / std::abs(pole); }

/// Inverse iteration, a hair beside the pole.
std::vector<Complex> pole_shape(const LinearModel& model, Complex pole) {
    const int n = model.system().coordinates;
    Resolvent resolvent(model.a, n);
    double hair = 1e-9 * std::abs(pole) + 1e-13 * fastest_rate(model.a, n);
    while (resolvent.factorise(pole + hair) > 0) hair *= 100;
    std::vector<Complex> shape(model.states());
    for (int k = 0; k < model.states(); ++k) shape[k] = 1.3 + std::sin(0.7 * k * k + 1);
    for (int round = 0; round < 3; ++round) {
        resolvent.solve(shape);
        Complex largest;
        for (int k = 0; k < model.system().first_controller_slot(); ++k) {
            if ((k < n || k >= 2 * n) && std::abs(shape[k]) > std::abs(largest)) largest = shape[k];
        }
        if (largest == Complex()) break;
        for (Complex& entry : shape) entry /= largest;
    }
    return shape;
}

}  // namespace oscilla
