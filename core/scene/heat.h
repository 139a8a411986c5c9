#pragma once

#include "core/scene/figure.h"

namespace oscilla {

// In units:
inline constexpr double rod_half_height = 0.19;
/// Of the box that stands for a given temperature.
inline constexpr double reservoir_half = 0.15;

/// The centre of a heat mass, or the point z of a rod's axis.
Vec2 spot_on_rod(const Figure& figure, int rod, double z);
/// The same for one of the system's thermal places.
Vec2 thermal_spot(const Figure& figure, int place);
/// Where heat that comes from a point enters there.
Figure::ThermalPort thermal_port(const Figure& figure, int place, Vec2 from);
/// Where the line from a port's centre toward a point leaves it.
Vec2 port_edge(const Figure::ThermalPort& port, Vec2 toward);

/// The thermal place that gets what a part dissipates, or −1.
int heated_place(const System& system, int part);
/// The middle of the symbol of a damper or a friction.
Vec2 dissipation_spot(const Figure& figure, const Mechanics<double>& pose, int part);

}  // namespace oscilla
