#pragma once

#include "core/scene/extremes.h"

namespace oscilla {

/// A point of the way that a body's centre goes.
struct TrackPoint {
    double coordinate;
    Vec2 centre;
    Vec2 along;  ///< in which the coordinate grows
    Vec2 up{};   ///< away from what the body rests on

    /// On what the body rests on.
    [[nodiscard]] Vec2 foot(const Figure::Track& track) const { return centre - track.sole * up; }
};

/// As an arm of the body's carrier, in the zero pose. Where a curve is not defined, the point of the start stands in.
TrackPoint track_point(const Figure& figure, int body, double coordinate);
/// The same in the picture.
TrackPoint placed(const Figure& figure, const Mechanics<double>& pose, int body, const TrackPoint& point);
/// Where the body is.
TrackPoint track_point(const Figure& figure, const Mechanics<double>& pose, int body);

/// Of the small wheels under a mass.
inline double roller_radius(const Figure& figure, int body) {
    return (figure.bodies[body].look == Look::cart ? 0.075 : 0.045) * figure.unit;
}

/// Points of a curve lie this share of the figure's unit apart.
inline constexpr double track_step = 0.025;

/// Points from the start to the coordinate `end`, or else to a cusp, to where the curve is not defined or closes, or
/// for the length `farthest`.
struct CurvePiece {
    std::vector<TrackPoint> points;
    bool is_closed = false;
};
CurvePiece follow_curve(const Figure& figure, int body, double end, double farthest);

/// The two ends of a straight track, or many points of a curve, as by `track_point`.
std::vector<TrackPoint> sample_track(const Figure& figure, int body, Travel range);

/// The coordinates that a body has had in a run so far, as they are drawn.
Travel drawn_travel(const Figure& figure, const Extremes& extremes, double magnification, int body);
/// How much of its track is drawn, so that the track need not grow while the body moves.
Travel drawn_range(const Figure& figure, const Extremes& extremes, double magnification, int body);

}  // namespace oscilla
