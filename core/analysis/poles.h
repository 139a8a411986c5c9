#pragma once

#include <cstdint>

#include "core/analysis/linear_model.h"

namespace oscilla {

/// Up to this many states all poles and zeros are found; beyond, only the slowest poles.
inline constexpr int max_dense_states = 600;

enum class Stability : std::uint8_t {
    stable,    ///< every deviation dies out
    marginal,  ///< some stay, none grows
    drifting,  ///< a repeated pole at 0 lets one grow in proportion to time, as for a free mass
    unstable,
};

struct Poles {
    std::vector<Complex> values;  ///< 1/s, by magnitude; a real part that is mere rounding is 0
    Stability stability = Stability::stable;
    bool complete = true;
};

Poles find_poles(const LinearModel& model, const Poll& poll = {});
/// The eigenvalues of any matrix, tidied in the same way.
Poles poles_of(DenseMatrix a);

/// One sentence on what the poles mean.
Message stability_verdict(const Poles& poles);

/// |s|/2π in Hz.
double pole_frequency(Complex pole);
/// −Re s/|s|; NaN at 0.
double damping_ratio(Complex pole);

/// The eigenvector v of a pole s, for the motion Re(v·e^(s·t)). Its largest coordinate or temperature is 1.
std::vector<Complex> pole_shape(const LinearModel& model, Complex pole);

}  // namespace oscilla
