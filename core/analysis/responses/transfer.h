#pragma once

#include "core/analysis/poles/poles.h"

namespace oscilla {

/// Beyond this many states a polynomial's coefficients say little.
inline constexpr int max_transfer_states = 20;

/// G(s) = gain·Π(s − zero)/Π(s − pole) over all the model's poles. One that the channel cannot move or see has a zero
/// on it.
struct Zeros {
    std::vector<Complex> values;
    double gain = 0;  ///< 0 where the input does not reach the output
};

/// For a model of up to `max_dense_states`.
Zeros find_zeros(const Channel& channel);

/// Coefficients from the highest power of s down, with equal poles and zeros cancelled.
struct TransferFunction {
    std::vector<double> numerator;
    std::vector<double> denominator;
};

TransferFunction transfer_function(const Poles& poles, const Zeros& zeros);

/// "2 s² + 0.5 s + 3"
std::string polynomial_text(const std::vector<double>& coefficients, int digits);

/// An orthonormal basis of the space that a balanced A spreads the seeds over, in the order in which it does: the
/// orthogonal staircase, which needs no powers of A.
std::vector<std::vector<double>> reachable_basis(const DenseMatrix& a, const std::vector<std::vector<double>>& seeds);

/// The dimension of the states that the inputs can reach, and that the outputs reveal: `states()` if all.
/// For a model of up to `max_dense_states`.
int controllable_states(const LinearModel& model, std::optional<int> only_input = std::nullopt);
int observable_states(const LinearModel& model, std::optional<int> only_output = std::nullopt);

}  // namespace oscilla
