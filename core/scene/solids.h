#pragma once

#include <array>
#include <string>

#include "core/scene/extremes.h"
#include "core/scene/scene.h"

namespace oscilla {

/// A coil's usual length for each turn, as a share of its diameter.
inline constexpr double coil_pitch = 0.5;

/// The inner diameter of a ring over its outer one.
inline constexpr double ring_bore = 0.86;

/// A simple body in space, for the 3D formats. The model moves in the plane z = 0, and z points at the viewer.
struct Solid {
    // clang-format off
    enum class Form : std::uint8_t {
        box, ball,
        cylinder, cone, coil,                // along their own x axis
        wedge, ring, gear, ring_gear, rack,  // outlines in x and y; a wedge falls toward +x, and a rack's teeth are on top
    };
    // clang-format on

    std::string name;  ///< its part's id; further solids of a part add ".1", ".2", …
    Form form = Form::box;
    Vec2 centre;
    std::array<double, 3> size{};  ///< along its own axes, m
    double heading = 0;            ///< of its x axis, about z
    double roll = 0;               ///< about its x axis
    bool is_facing = false;        ///< its x axis is turned along z, as that of a wheel
    double depth = 0;              ///< z of its centre
    int turns = 0;                 ///< of a coil; the teeth of a gear or rack
    Paint paint;
};

/// The model at one moment. Every instant of a model gives the same solids in the same order, and a body's first
/// solid has that body's centre and angle.
std::vector<Solid> solids_of(const Figure& figure, const Instant& instant, const Extremes& extremes);

}  // namespace oscilla
