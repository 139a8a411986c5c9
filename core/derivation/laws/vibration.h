#pragma once

#include <array>

#include "core/derivation/laws/small_motion.h"

namespace oscilla::derivation {

/// Of M·ẍ + D·ẋ + K·x in one coordinate.
struct Oscillator {
    std::optional<Symbolic> omega0;  ///< √(K/M); not set where K < 0
    std::optional<Symbolic> zeta;    ///< D/(2√(K·M)); not set unless K > 0
};
Oscillator oscillator_of(const SmallMotion& motion);

/// Of det(K − ω²·M) = a·ω⁴ − b·ω² + c = 0 in two coordinates.
struct TwoModes {
    struct Root {
        double square;  ///< ω²
        double ratio;   ///< x₂/x₁; infinite where x₁ stays 0, and NaN where any shape is a mode
        /// As sums of a term without a root and one with; not set where these would be long.
        std::optional<std::array<Symbolic, 2>> square_formula{}, ratio_formula{};
    };

    Symbolic a, b, c;
    std::vector<Root> roots{};  ///< ascending; none where they are complex
};
TwoModes two_modes_of(const SmallMotion& motion);

/// √square, with all that can be drawn out of it in front.
Symbolic short_root(const EquilibriumFormulas& rest, const Symbolic& square);

}  // namespace oscilla::derivation
