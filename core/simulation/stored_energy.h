#pragma once

#include <optional>

#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

/// A law whose integral has no finite value at this evaluation, so that the potential energy has none.
std::optional<Problem> law_without_energy(Dynamics<double>& now);

}  // namespace oscilla
