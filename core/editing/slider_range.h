#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// The stretch of a slider.
struct SliderRange {
    double low = 0;
    double high = 1;
    bool logarithmic = false;  ///< its lowest position is `low`, or 0 if `reaches_zero`
    bool reaches_zero = false;
    bool whole = false;

    /// Positions run from 0 to 1. Values come out round.
    [[nodiscard]] double value_at(double position) const;
    [[nodiscard]] double position_of(double value) const;
    [[nodiscard]] bool contains(double value) const {
        return (value >= low && value <= high) || (reaches_zero && value == 0);
    }
};

/// A parameter's own bounds, or else a range around its value that suits what it is used for.
SliderRange slider_range(const Plant& plant, const std::string& name);

}  // namespace oscilla
