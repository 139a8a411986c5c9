#pragma once

#include <optional>

#include "core/derivation/scheme.h"

namespace oscilla {

/// The equations of motion as matrix · groups + rest = 0, in the model's own names. Only the groups hold parameters.
struct RegressorFormulas {
    std::vector<Expression> groups;
    std::vector<std::vector<Expression>> matrix;  ///< row by row
    std::vector<Expression> rest;
};

/// There is one row for each coordinate that no linear coupling decides. Not set for a model with multipliers,
/// contacts, beams or no coordinates, or if a parameter cannot be drawn out of a function. Throws `Error` for a model
/// that is too large.
std::optional<RegressorFormulas> regressor_formulas(const Plant& plant, const Checkpoint& checkpoint = {});

}  // namespace oscilla
