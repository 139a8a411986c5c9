#pragma once

#include "core/scene/extremes.h"
#include "core/scene/scene.h"

namespace oscilla {

/// The recent path of a body's tip or centre, oldest point first.
struct Trace {
    int part;
    std::vector<Vec2> points;
};

struct DrawingOptions {
    Extremes extremes;
    /// Metres per pixel of the picture, which keeps labels legible and leaves out finer detail. 0 if unknown.
    double pixel = 0;
    bool labels = true;
    bool velocities = false;  ///< an arrow for each body's velocity
    bool forces = false;      ///< an arrow for the net force on each body
    std::vector<Trace> traces;
    Box window{};          ///< unless it is empty, bodies, springs and dampers far outside it are left out
    bool readings = true;  ///< labels tell the present temperatures, currents and the like
};

/// The picture of one moment. The instant must be one of the figure's plant.
Scene draw(const Figure& figure, const Instant& instant, const DrawingOptions& options);

/// "× 20" where motion is not drawn to scale, else empty.
Notation magnification_note(const Figure& figure, const Extremes& extremes);

}  // namespace oscilla
