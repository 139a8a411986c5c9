#pragma once

#include <array>
#include <span>

namespace oscilla::fitting {

/// Derivatives of noisy samples, from a polynomial of degree 5 that is fitted to those around each: the filter of
/// Savitzky and Golay, for any spacing. The window is about the one that best predicts a sample that is left out.
class Smoother {
public:
    static constexpr std::size_t fewest_samples = 9;

    /// Both must outlive it.
    Smoother(std::span<const double> times, std::span<const double> values);

    /// The value, the rate and the acceleration at a sample.
    [[nodiscard]] std::array<double, 3> at(std::size_t index) const { return fit(index, half_width_, false); }
    /// How many samples the window has on each side.
    [[nodiscard]] std::size_t half_width() const { return half_width_; }

private:
    [[nodiscard]] std::array<double, 3> fit(std::size_t index, std::size_t half_width, bool leaves_it_out) const;

    std::span<const double> times_, values_;
    std::size_t half_width_ = fewest_samples / 2;
};

}  // namespace oscilla::fitting
