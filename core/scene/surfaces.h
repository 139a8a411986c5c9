#pragma once

#include "core/scene/extremes.h"

/// Where the walls and circles of contacts lie in the picture, and the sizes that bodies take from them.
namespace oscilla {

/// Of the largest circle that contacts have about a point. Not set if none ends there.
std::optional<double> contact_radius(const Plant& plant, const Plant::Point& centre);
/// How wide its contacts make a mass along its track; 0 if they do not say.
double contact_width(const Plant& plant, int body);

/// Whether so many things collide that the names, marks and traces of free bodies and forces would hide them.
inline bool is_crowded(const Figure& figure) { return figure.gaps > 20; }

double bob_radius(const Figure& figure, int link);
double bar_half_width(const Figure& figure, int link);
/// Of a mass that is fixed to a body.
double point_mass_radius(const Figure& figure, int part);

/// The points of a contact's two surfaces that are nearest to each other.
struct Touch {
    Vec2 from, to;
    Vec2 normal;

    [[nodiscard]] double gap() const { return dot(to - from, normal); }
};
Touch touch_of(const Figure& figure, const Mechanics<double>& pose, int contact);

/// The circle that a contact holds against one of its surfaces.
const Figure::Surface& opposite_surface(const Figure& figure, int contact, int surface);

/// A wall in the picture. Places along it count from `origin` in the direction ⊥`facing`.
struct WallLine {
    Vec2 origin, facing;

    [[nodiscard]] double place_of(Vec2 point) const { return cross(facing, point - origin); }
    [[nodiscard]] Vec2 at(double place) const { return origin + place * perpendicular(facing); }
};
WallLine wall_line(const Mechanics<double>& pose, const Figure::Surface& wall);

/// The stretch of a wall that lies before the circles of its contacts in this pose.
Travel covered_stretch(const Figure& figure, const Mechanics<double>& pose, int wall);
/// How much of a wall is drawn: all that the run has covered, but not past its corners.
Travel drawn_stretch(const Figure& figure, const Extremes& extremes, const Mechanics<double>& pose, int wall);

}  // namespace oscilla
