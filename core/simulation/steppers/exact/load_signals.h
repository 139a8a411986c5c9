#pragma once

#include <array>
#include <vector>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// A function over a stretch of time, 0 ≤ θ ≤ 1, as a sum of Chebyshev's T_k(2θ − 1).
struct SignalSeries {
    static constexpr std::size_t most_terms = 16;
    using Terms = std::array<double, most_terms>;

    Terms terms{};
    std::size_t count = 0;  ///< of those that are not 0

    [[nodiscard]] double at(double theta) const;
    /// The same function over the first `share` of the stretch.
    [[nodiscard]] SignalSeries up_to(double share) const;
    /// The factors of 1, θ, θ² and so on.
    [[nodiscard]] Terms powers() const;
};

/// The signals of a plant's loads, which are formulas of time and inputs, as polynomials over one step.
class LoadSignals {
public:
    void clear() { programs_.clear(); }
    /// Returns its index, which equal signals share.
    std::size_t add(const Program& signal);

    /// Returns the largest ratio of a polynomial's error to what the tolerance allows.
    double fit(Dynamics<double>& dynamics, double begin, double end, double tolerance);

    // After `fit`:
    [[nodiscard]] const std::vector<SignalSeries>& series() const { return series_; }
    /// The highest of any, and 0 if all are constant.
    [[nodiscard]] std::size_t degree() const;

private:
    std::vector<Program> programs_;
    std::vector<SignalSeries> series_;
};

}  // namespace oscilla
