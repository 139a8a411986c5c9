#pragma once

#include <cstdint>

#include "core/analysis/linearization/linear_model.h"
#include "core/charts/chart.h"

namespace oscilla {

enum class LinearFigure : std::uint8_t { poles, modes, bode, nyquist, step, impulse };

/// The chart, or the two of a Bode plot, from an input to the model's first output. Throws `Error` where the figure
/// needs an input and there is none. `notes` gets what the user should know before trusting a response.
std::vector<Chart> linear_figure(const LinearModel& model, LinearFigure figure, int input = 0, const Poll& poll = {},
                                 std::vector<Message>* notes = nullptr);

}  // namespace oscilla
