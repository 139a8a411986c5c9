#pragma once

#include <cstdint>

#include "core/analysis/matrices/dense.h"

namespace oscilla {

/// Up to this many states all poles and zeros are found.
inline constexpr int max_dense_states = 600;

/// In an order in which the verdict on a whole is the greatest of those on its independent parts.
enum class Stability : std::uint8_t {
    stable,    ///< every deviation dies out
    bounded,   ///< none grows, but the model is too large to tell whether all die out
    marginal,  ///< some stay, none grows
    drifting,  ///< a repeated pole at 0 lets one grow in proportion to time, as for a free mass
    unknown,   ///< the model is too large to tell
    unstable,
};

struct Poles {
    std::vector<Complex> values;  ///< 1/s, by magnitude; a real part that is mere rounding is 0
    Stability stability = Stability::stable;
    bool complete = true;
};

/// All eigenvalues of a matrix.
Poles poles_of(DenseMatrix a);

/// By magnitude, with the upper of a conjugate pair first.
void sort_poles(std::vector<Complex>& values);
/// As far as these poles tell. `drifts` says that poles at 0 share an eigenvector.
Stability stability_of(const std::vector<Complex>& poles, bool drifts);

}  // namespace oscilla
