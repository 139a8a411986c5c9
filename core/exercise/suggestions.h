#pragma once

#include "core/analysis/matrices/sparse.h"
#include "core/dynamics/plant.h"

/// What the studio offers to whoever makes an exercise.
namespace oscilla {

/// Questions in the user's language that the model can answer with its own values, and not just by 0 or a start value.
/// A peak is looked for within `span` seconds.
std::vector<Exercise::Question> suggested_questions(const SharedPlant& plant, double span, const Poll& poll = {});

/// Round values within about 30 % of a parameter's or input's own, and within its bounds.
Exercise::Grid suggested_grid(const Plant& plant, const std::string& name);

}  // namespace oscilla
