#pragma once

#include "core/scene/figure.h"

namespace oscilla {

/// In modules, from the pitch line.
inline constexpr double addendum = 0.8;
inline constexpr double dedendum = 1;
/// From the pitch line to the back of a rack or an internal gear.
inline constexpr double gear_backing = 3;
inline constexpr int most_teeth = 400;

/// The corners of some teeth, whose middles lie at whole numbers: x in pitches, and y in modules toward the tips.
std::vector<Vec2> tooth_profile(int first, int last);

/// Where a point of that profile lies on a gear about the origin, whose tooth 0 points in the direction `angle`.
Vec2 on_gear(const Figure::Gear& gear, double angle, Vec2 point);
/// To the tips, or to the back of an internal gear.
double outer_radius(const Figure::Gear& gear);

/// The direction of a gear's tooth 0. The teeth keep to the gaps of its partner, so where no whole numbers of teeth
/// give the ratio, they creep along the rim.
double gear_angle(const Figure& figure, const Mechanics<double>& pose, int gear);

/// The direction from a gear's centre to where it touches another.
Vec2 toward_mesh(const Figure& figure, const Mechanics<double>& pose, int gear, int other);
/// Which of its teeth points in a direction, with the fraction between two.
double tooth_at(const Figure& figure, const Mechanics<double>& pose, int gear, Vec2 heading);
/// How far the teeth of one gear are from the middles of another's gaps, in pitches.
double mesh_error(const Figure& figure, const Mechanics<double>& pose, int gear, int other);

/// A rack in the picture, with `tooth_profile`'s x along it.
struct Rack {
    Vec2 zero;   ///< the middle of its tooth 0, on the pitch line
    Vec2 along;  ///< a quarter turn clockwise from its tips
    double module;
    int first, last;  ///< its teeth

    [[nodiscard]] Vec2 place(Vec2 point) const;
};

/// It is long enough for that travel of its slider.
Rack rack_of(const Figure& figure, const Mechanics<double>& pose, const Figure::Transmission& shown, Travel travel);

}  // namespace oscilla
