#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// Whether a signal that stays between `low` and `high` changes by no more than the errors of a run at rest could make
/// it. A plot shows such a signal as constant.
bool is_only_noise(const SharedPlant& plant, Signal signal, double low, double high);

}  // namespace oscilla
