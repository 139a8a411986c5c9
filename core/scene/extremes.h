#pragma once

#include <optional>

#include "core/scene/figure.h"
#include "core/scene/instant.h"

namespace oscilla {

/// The largest values of a run so far. They set the magnification, the arrows' lengths and the colour scale.
struct Extremes {
    double body_swing = 0;  ///< the largest displacement of a body, as a share of the room that it has in the picture
    double chain_swing =
        0;  ///< the same for chains and beams, and for the ends of a spring that close in on each other
    double force = 0;
    double torque = 0;
    double net_force = 0;
    double contact_force = 0;
    double speed = 0;
    double moment = 0, shear = 0, line_load = 0;  ///< of beams
    double heat_flow = 0;
    double coldest = std::numeric_limits<double>::infinity();
    double hottest = -std::numeric_limits<double>::infinity();

    /// Of each body that has a track, and after the bodies, of what moves along each of the figure's walls.
    std::vector<std::optional<Travel>> travels{};

    void widen(const Figure& figure, const Instant& instant);

    /// The ends of the colour scale: round numbers, never equal.
    [[nodiscard]] std::pair<double, double> temperature_range() const;
};

/// The view's own factor, or else a round one that makes small motion visible. It applies to chains always, and to
/// beams and bodies where the figure is linear. Motion is drawn reduced where masses would run into a neighbour.
double magnification(const Figure& figure, const Extremes& extremes);

}  // namespace oscilla
