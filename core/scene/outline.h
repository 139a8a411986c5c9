#pragma once

#include "core/scene/figure.h"

namespace oscilla {

/// What turns a body's arms into the picture. A block on a curved track follows the tangent.
Vec2 drawn_attitude(const Figure& figure, const Mechanics<double>& pose, int body);

/// Where the end of an arm is drawn.
Vec2 drawn_place(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 arm);

/// Empty for a round body and a plain bar.
std::vector<Vec2> drawn_corners(const Figure& figure, const Mechanics<double>& pose, int body);

/// The point of a body that is nearest to a place on it; the place itself if that lies inside. Both are arms.
Vec2 nearest_arm(const Figure& figure, int body, Vec2 arm);

/// 0 inside its outline.
double distance_to_body(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 point);

/// How far it is from a place to its body's outline, in a direction of the zero pose; 0 from outside.
double outline_reach(const Figure& figure, const Plant::Point& from, Vec2 heading);
/// The same for a point and a direction of the picture.
double outline_reach(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 point, Vec2 heading);

/// The direction nearest to `wanted`, both from +x, in which a symbol at that distance from a body's origin lies on no
/// neighbouring wheel or rack.
double clear_direction(const Figure& figure, int body, double distance, double wanted);

/// From its origin to the farthest point of its outline.
double outer_radius(const Figure::Body& shown);

/// Turned back by the angle whose cosine and sine are `turn`.
inline Vec2 unrotated(Vec2 vector, Vec2 turn) { return rotated(vector, Vec2{turn.x, -turn.y}); }
inline double heading_of(Vec2 vector) { return std::atan2(vector.y, vector.x); }

/// The side of a track that is up, or left for a vertical one.
Vec2 upper_side(Vec2 track);

}  // namespace oscilla
