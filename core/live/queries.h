#pragma once

#include "core/live/model.h"
#include "core/live/reply.h"

namespace oscilla::live {

// Each of these names its `step` and `values` and leaves the run alone, so the page can put it to a second engine.

/// The rows of `oscilla simulate`.
void answer_table(Model& model, const Value& query, Reply& reply);
/// Poles, modes and the Bode plot.
void answer_linear(Model& model, const Value& query, Reply& reply);

/// What a student has typed, as a number in `unit`. It may name another unit of the same kind, or be a formula of
/// numbers. Throws `Error`.
double read_answer(const std::string& text, const std::string& unit);

}  // namespace oscilla::live
