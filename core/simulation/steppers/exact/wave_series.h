#pragma once

#include <array>
#include <cstddef>

/// The weights of Chebyshev's series for exp(τ·A) along the imaginary axis, which are integrals of Bessel's functions.
namespace oscilla {

inline constexpr std::size_t most_wave_terms = 48;
/// With some to spare, since an integral draws on the higher ones.
using WaveWeights = std::array<double, most_wave_terms + 4>;

/// For a sum of weights times `factors`: the factors with which they give its integral over x.
inline WaveWeights factors_of_integral(const WaveWeights& factors) {
    WaveWeights sums{0, 2 * factors[0]};
    for (std::size_t k = 2; k < sums.size(); ++k) sums[k] = 2 * factors[k - 1] + sums[k - 2];
    return sums;
}

/// ∫₀ˣ J_k = 2·Σ J_{k+1+2j}. Bessel's J_k come from their ratios, with J₀ + 2·Σ J_2k = 1.
inline WaveWeights wave_weights(double x) {
    WaveWeights bessel{1};
    double ratio = 0;
    for (std::size_t k = bessel.size() - 1; k > 0; --k)
        bessel[k] = ratio = x / (2 * static_cast<double>(k) - x * ratio);
    double sum = 1;
    for (std::size_t k = 1; k < bessel.size(); ++k) {
        bessel[k] *= bessel[k - 1];
        if (k % 2 == 0) sum += 2 * bessel[k];
    }
    WaveWeights weights{};
    for (std::size_t k = weights.size() - 2; k-- > 0;) weights[k] = 2 / sum * bessel[k + 1] + weights[k + 2];
    return weights;
}

/// The factors of a series of only `terms`, of which all but the first count twice. For a mode with |λ| ≪ ρ, p_k is p₀
/// for even k and k·λ/ρ·p₀ for odd k. So the last two terms can stand in for all that follow. Without that, the slow
/// motion beside one stiff spring or damper would lose the same bit in each of very many steps.
inline WaveWeights truncated(WaveWeights weights, std::size_t terms) {
    for (std::size_t k = 1; k < weights.size(); ++k) weights[k] *= 2;
    for (std::size_t k = terms; k < weights.size(); ++k) {
        const std::size_t kept = terms - 2 + (k - terms) % 2;
        weights[kept] += k % 2 == 0 ? weights[k] : weights[k] * static_cast<double>(k) / static_cast<double>(kept);
    }
    return weights;
}

}  // namespace oscilla
