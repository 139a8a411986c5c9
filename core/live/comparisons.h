#pragma once

#include "core/live/run.h"

namespace oscilla::live {

/// Gives the run the linear ghost and the twins that its step of the lesson shows. They start with the run, or where
/// `from_start` is false, go on from where they are with the run's present values. Throws `Error` where the model
/// has no linear ghost.
void add_comparisons(Run& run, bool from_start);

}  // namespace oscilla::live
