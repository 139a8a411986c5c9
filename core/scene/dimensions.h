#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// A named distance along a link, at which a part is attached.
struct Dimension {
    Expression formula;
    double distance;
    int part;
    int end;  ///< 1 for the part's field `to`, and else 0
};

/// Each distance once, the shortest first. The hinge and the tip are left out.
std::vector<Dimension> dimensions_of(const Plant& plant, int link);

}  // namespace oscilla
