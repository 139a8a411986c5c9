#pragma once

#include <vector>

namespace oscilla {

/// A measured quantity as a function of time: straight from sample to sample, and level beyond both ends.
class Samples {
public:
    /// There is at least one sample, the times ascend strictly, and all numbers are finite.
    Samples(std::vector<double> times, std::vector<double> values);

    struct Reading {
        double value;
        double slope;  ///< at a sample, that of the piece after it
    };
    [[nodiscard]] Reading at(double time) const;
    /// The first sample after `time` at which the slope changes; infinite if there is none.
    [[nodiscard]] double next_corner(double time) const;

    [[nodiscard]] const std::vector<double>& times() const { return times_; }
    [[nodiscard]] const std::vector<double>& values() const { return values_; }

private:
    /// How many samples lie at or before `time`, to within rounding.
    [[nodiscard]] std::size_t reached(double time) const;

    std::vector<double> times_, values_;
    std::vector<double> slopes_;   ///< for each count of samples reached
    std::vector<double> corners_;  ///< the same
    double rate_;                  ///< samples per second, on average
    double rounding_;
};

}  // namespace oscilla
