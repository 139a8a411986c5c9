#include "core/analysis/design/lqr.h"

#include <algorithm>
#include <cmath>

namespace oscilla {
namespace {

/// K = bᵀ·P/R, where P solves Aᵀ·P + P·A − P·b·bᵀ·P/R + Q = 0. The columns of [I; P] span the stable subspace of the
/// Hamiltonian [A, −b·bᵀ/R; −Q, −Aᵀ]. Empty if that subspace gives no P.
std::vector<double> riccati_gain(const DenseMatrix& a, const std::vector<double>& b, const std::vector<double>& q,
                                 double r) {
    const int n = a.rows();
    const double push = largest_magnitude(b);
    // Scaling Q and R alike leaves K as it is, and evens out the two corners.
    const double even = push > 0 && largest_magnitude(q) > 0 ? push / std::sqrt(largest_magnitude(q) * r) : 1;
    DenseMatrix hamiltonian(2 * n, 2 * n);
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < n; ++i) {
            hamiltonian(i, j) = a(i, j);
            hamiltonian(n + j, n + i) = -a(i, j);
            hamiltonian(i, n + j) = -b[i] * b[j] / (r * even);
        }
        hamiltonian(n + j, j) = -q[j] * even;
    }
    const std::vector<double> scale = balance(hamiltonian);
    const DenseMatrix subspace = stable_subspace(hamiltonian);
    if (subspace.columns() != n) return {};
    DenseMatrix right(n, 1);
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < n; ++i) right(j, 0) += b[i] * scale[n + i] * subspace(n + i, j) / (r * even);
    }
    const std::optional<DenseMatrix> solved = solve_dense(subspace.block(0, 0, n, n).transposed(), right);
    if (!solved) return {};
    std::vector<double> gain = solved->column(0);
    for (int k = 0; k < n; ++k) gain[k] /= scale[k];
    return std::isfinite(inner_product(gain, gain)) ? gain : std::vector<double>();
}

/// Without a gain where the loop is not safely stable.
StateFeedback closed_by(const DenseMatrix& a, const std::vector<double>& b, std::vector<double> gain) {
    if (gain.empty()) return {};
    DenseMatrix closed = a;
    for (int j = 0; j < a.rows(); ++j) {
        for (int i = 0; i < a.rows(); ++i) closed(i, j) -= b[i] * gain[j];
    }
    Poles poles = poles_of(closed);
    // Rounding moves a mode that stays on the imaginary axis by its square root, to either side.
    const double fastest = std::abs(poles.values.back());
    const bool safe = std::ranges::all_of(
        poles.values, [&](Complex pole) { return pole.real() < -2e-8 * std::abs(pole) - 1e-13 * fastest; });
    return safe ? StateFeedback{std::move(gain), std::move(poles)} : StateFeedback();
}

}  // namespace

void check_lqr_size(int states) {
    if (states > max_lqr_states)
        throw Error(say("an LQR is designed for up to %1 states, and the model has %2.", max_lqr_states, states));
}

void check_weight_count(const std::vector<double>& state_weights, const System& system) {
    const int n = system.states();
    if (std::ssize(state_weights) == n) return;
    throw Error(say("%1 state weights are given, but the model has %2 states, from %3 to %4.",
                    static_cast<double>(state_weights.size()), n, system.state_name(0), system.state_name(n - 1)));
}

StateFeedback design_lqr(const LinearModel& model, int input, const std::vector<double>& state_weights,
                         double input_weight) {
    const int n = model.states();
    check_lqr_size(n);
    check_weight_count(state_weights, model.system());
    if (std::ranges::min(state_weights) < 0 || input_weight <= 0)
        throw Error(say("no state weight may be negative, and the input weight must be greater than 0."));
    const DenseMatrix a = model.a.dense();
    const std::vector<double> b = model.b.dense_column(input);
    StateFeedback feedback = closed_by(a, b, riccati_gain(a, b, state_weights, input_weight));
    if (!feedback.gain.empty()) return feedback;

    const std::string& name = model.system().inputs[input].name;
    if (closed_by(a, b, riccati_gain(a, b, std::vector<double>(n, 1), 1)).gain.empty())
        throw Error(say(
            "no feedback to %1 makes the model stable: it cannot move a mode that does not die out by itself.", name));
    throw Error(
        say("these weights leave a mode undamped. Give every state that drifts or swings a weight above 0, and "
            "choose weights of more similar size."));
}

}  // namespace oscilla
