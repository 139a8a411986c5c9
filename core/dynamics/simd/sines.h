#pragma once

#include <array>
#include <numbers>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {

/// `sines_and_cosines` is right to 10⁻¹⁵ for angles below this.
inline constexpr double largest_quick_angle = 1e8;

/// Σ ±zᵏ/(2k + First)! for k = 0 … 10, starting with +, in Estrin's order, whose products do not wait for each other.
template <int First>
OSCILLA_INLINE Lanes alternating_series(Lanes z) {
    constexpr auto c = [] {
        std::array<double, 11> terms{};
        double factorial = 1;
        for (int n = 2; n <= First; ++n) factorial *= n;
        for (int k = 0; k < 11; ++k) {
            terms[k] = (k % 2 == 0 ? 1 : -1) / factorial;
            factorial *= (2 * k + First + 1) * (2 * k + First + 2);
        }
        return terms;
    }();
    const Lanes z2 = z * z;
    const Lanes z4 = z2 * z2;
    const Lanes low = (c[0] + c[1] * z) + (c[2] + c[3] * z) * z2;
    const Lanes middle = (c[4] + c[5] * z) + (c[6] + c[7] * z) * z2;
    const Lanes high = (c[8] + c[9] * z) + c[10] * z2;
    return (low + middle * z4) + high * (z4 * z4);
}

/// Both at once, for several angles and without a branch: the standard library would take half the time of a
/// pendulum's step. Whole half turns are taken out, which only changes the sign, and Taylor's series does the rest.
OSCILLA_INLINE void sines_and_cosines(Lanes angle, Lanes& sine, Lanes& cosine) {
    constexpr double rounder = 0x1.8p52;  // adding it leaves the nearest whole number in the last bits
    // π in three pieces. The first two are short, so that their multiples are exact.
    constexpr std::array pi{0x1.921fb5p1, 0x1.110b46p-25, 0x1.1a62633145c07p-53};
    const Lanes marked = angle * std::numbers::inv_pi + rounder;
    const Lanes turns = marked - rounder;
    const Lanes rest = angle - turns * pi[0] - turns * pi[1] - turns * pi[2];
    const LaneBits sign = __builtin_bit_cast(LaneBits, marked) << 63U;
    const auto one = __builtin_bit_cast(Lanes, __builtin_bit_cast(LaneBits, Lanes{} + 1.0) ^ sign);
    sine = (one * rest) * alternating_series<1>(rest * rest);
    cosine = one * alternating_series<0>(rest * rest);
}

}  // namespace oscilla
