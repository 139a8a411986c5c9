#pragma once

#include "core/analysis/design/lqr.h"

namespace oscilla {

/// With one input, the poles of more states than this cannot be told from rounding.
inline constexpr int max_placed_states = 30;

/// Throws `Error` beyond that.
void check_placement_size(int states);

/// Poles as (Re s, Im s ≥ 0). One off the real axis stands for its conjugate too.
using PoleList = std::vector<Vec2>;

/// Reads "-2±3i, -5". A pair may also be written "-2+-3i", as one of its poles or as both, and with j. Where
/// semicolons part the poles, a comma is a decimal mark. Throws `Error` for anything else.
PoleList read_poles(std::string_view text);
std::string pole_list_text(const PoleList& poles);

/// Each pair is followed by its conjugate.
std::vector<Complex> with_conjugates(const PoleList& poles);

/// The open loop's poles, mirrored into the left half-plane and moved left by `shift` times the geometric mean of the
/// three slowest that are not 0. None is repeated.
PoleList suggested_poles(const Poles& open, double shift);

/// `index` counts as in `with_conjugates`. A pair that is brought onto the real axis becomes two real poles, and a real
/// pole that leaves it pairs up with the nearest other one, if there is one.
PoleList with_pole_moved(PoleList poles, int index, Vec2 to);

/// The feedback that gives A − b·K these poles. Throws `Error` for a wrong number of poles, and for a mode that the
/// input cannot move, which it names.
StateFeedback place_poles(const LinearModel& model, int input, const PoleList& poles);

/// Its dual: the gain l that gives A − l·c these poles, for the model's first output.
StateFeedback place_observer_poles(const LinearModel& model, const PoleList& poles);

}  // namespace oscilla
