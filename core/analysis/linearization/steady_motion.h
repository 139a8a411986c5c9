#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// The rates of all coordinates while the drives of `plant` run at constant speeds and all else is at rest on its
/// carrier. It is empty unless the forces are the same all along that motion, as for a bead on a rod that turns in a
/// level plane. `resting` is the same plant with `Plant::supports_rest`.
std::vector<double> steady_rates(const Plant& plant, const Plant& resting);

}  // namespace oscilla
