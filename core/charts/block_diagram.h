#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/formula/expression.h"

namespace oscilla {

/// What the block diagram of a control loop says. The formulas are as the model has them, and one that is not set has
/// no block or term.
struct BlockDiagram {
    struct Relay {
        Expression on, off, band;
    };

    std::string input;
    std::optional<Expression> own_value{};  ///< of the input, which the controller adds to
    /// The error is the set point less what is measured. Both are set, or neither.
    std::optional<Expression> set_point{}, measured{};
    std::optional<Expression> proportional{}, integral{}, derivative{};
    Expression filter{};
    std::optional<Relay> relay{};
    std::optional<Expression> law{};
    std::optional<Expression> sample_time{};
    std::optional<Expression> low{}, high{};

    bool has_linear_plant = false;
    /// Of the plant from the input to what is measured, from the highest power of s down. Empty if it is not written.
    std::vector<double> numerator{}, denominator{};
    /// The parameters that the formulas use.
    std::vector<std::pair<std::string, double>> values{};
};

}  // namespace oscilla
