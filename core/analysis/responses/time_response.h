#pragma once

#include "core/analysis/poles/poles.h"

namespace oscilla {

/// From rest, at equal steps from 0 to the duration.
struct TimeResponse {
    std::vector<double> time;
    std::vector<double> step;     ///< to a unit step of the input
    std::vector<double> impulse;  ///< to a unit impulse, without the impulse that D passes straight on
    std::vector<Message> notes;   ///< why it may be wrong
};

/// By the matrix exponential up to 200 states, and by a `PadeStepper` beyond. Where that would take too long, a model
/// of up to `max_dense_states` falls back on the exponential, and a larger one gets a note.
TimeResponse time_response(const Channel& channel, double duration, int intervals, const Poll& poll = {});

/// In s: until the slowest motion has died out, an unstable one has grown, or a lasting one has swung a number of
/// times.
double suggested_duration(const Poles& poles);
/// Enough to draw the oscillations that last, within bounds.
int suggested_intervals(const Poles& poles, double duration);

}  // namespace oscilla
