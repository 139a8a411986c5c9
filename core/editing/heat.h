#pragma once

#include "core/editing/handles.h"

/// Gestures that join heat masses, rods and what heats them.
namespace oscilla {

/// A heat mass, or a place on a rod.
struct ThermalSite {
    Value place;  ///< as a field names it
    int rod;
    Vec2 spot;
    double distance;  ///< from the point that it was found for, to its outline
};

/// Each heat mass, and the place on each rod that is nearest to `point`; the nearest first.
std::vector<ThermalSite> thermal_sites(const EditContext& canvas, Vec2 point);

/// The sound damper or friction whose symbol is nearest to `point`, within `reach`; else −1.
int dissipator_near(const EditContext& canvas, Vec2 point, double reach);

/// The ends of a conductor, or the end of the arrow from a damper or friction to what it heats.
std::vector<Handle> thermal_handles(const EditContext& canvas, int part);
/// Such a handle, let go at `point`. In empty space a conductor's end becomes a given temperature, and an arrow goes.
Dragged reconnect_thermal(const EditContext& canvas, const Handle& handle, Vec2 point);

/// A given temperature, which is a new input with the value 20 °C, or else the ambient that the model has.
Value ambient_place(Document& document);

}  // namespace oscilla
