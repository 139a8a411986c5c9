#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

/// A named distance along a link, at which a part is attached.
struct Dimension {
    Expression formula;
    double distance;
    int part;
    int end;  ///< 1 for the part's field `to`, −1 where no one field holds it, and else 0
};

/// Each distance once, the shortest first. The hinge and the tip are left out.
std::vector<Dimension> dimensions_of(const Plant& plant, int link);

/// A named distance from the centre of any other body, in its x or y.
struct Offset {
    Expression formula;  ///< of its size
    Vec2 arm;
};

/// Each formula once, the shortest first.
std::vector<Offset> offsets_of(const Plant& plant, int body);

}  // namespace oscilla
