#pragma once

#include <cstdint>

#include "core/analysis/linear_model.h"
#include "render/charts/chart.h"

namespace oscilla {

enum class LinearFigure : std::uint8_t { poles, modes, bode, nyquist, step, impulse };

/// The chart, or the two of a Bode plot, from an input to the model's first output. Throws `Error` where the figure
/// needs an input and there is none.
std::vector<Chart> linear_figure(const LinearModel& model, LinearFigure figure, int input = 0, const Poll& poll = {});

}  // namespace oscilla
