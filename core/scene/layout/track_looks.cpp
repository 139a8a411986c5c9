// On which side of its track a body lies, and how much of the track is shown.

#include <algorithm>
#include <map>

#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"
#include "core/scene/tracks.h"

namespace oscilla {
namespace {

/// A rider lies on the side of its track that faces away from its carrier, and on a wedge it lies on top.
double side_of(const Figure& figure, int index) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    const Plant::Body& carrier = plant.bodies[body.hinge.body];
    if (body.radius > 0) return 1;
    const Vec2 along = track_point(figure, index, 0).along;
    const double offset = cross(along, body.hinge.arm);
    const bool is_on_wedge = figure.bodies[body.hinge.body].look == Look::wedge && is_inclined_on_carrier(plant, index);
    if (carrier.coordinate >= 0 && !body.is_curved && !is_on_wedge && std::abs(offset) > 0.01 * figure.unit)
        return std::copysign(1.0, offset);
    return std::copysign(1.0, cross(along, upper_side(along)));
}

/// A block leaves room for its carrier beneath it. One whose track leads through the carrier runs in a slot or on a
/// rod.
void fit_rider(Figure& figure, int index) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    Figure::Body& shown = figure.bodies[index];
    const Figure::Body& carrier = figure.bodies[body.hinge.body];
    if (shown.track.look != TrackLook::surface || body.radius > 0 || body.is_curved) return;
    if (carrier.look == Look::wedge && is_inclined_on_carrier(plant, index)) return;
    const Vec2 up = track_point(figure, index, 0).up;
    const double height = dot(body.hinge.arm, up);
    const bool is_bar = carrier.look == Look::bar || carrier.look == Look::bob;
    const double own = is_bar                      ? 0.03 * figure.unit
                       : carrier.look == Look::box ? std::abs(up.x) * carrier.half.x + std::abs(up.y) * carrier.half.y
                       : carrier.radius > 0        ? carrier.radius
                                                   : 0.4 * height;
    if (height - own < 0.03 * figure.unit) {
        shown.track.look = is_bar ? TrackLook::wire : TrackLook::slot;
    } else if (height - own < (carrier.look == Look::box || is_bar ? 2 : 1) * shown.half.y) {
        const double share = (height - own) / shown.half.y;
        shown.half = {given_width(plant, index) > 0 ? shown.half.x : std::clamp(share, 0.5, 1.3) * shown.half.x,
                      height - own};
    }
}

/// Weights that hang side by side are made narrow enough to pass each other.
void part_weights(Figure& figure) {
    const Plant& plant = *figure.plant;
    std::vector<int> weights;
    for (int k = 0; k < plant.system->missing_body() && plant.system->has_couplings(); ++k) {
        if (figure.bodies[k].look == Look::block && figure.bodies[k].track.look == TrackLook::none &&
            plant.bodies[k].has_track())
            weights.push_back(k);
    }
    for (const int k : weights) {
        Vec2& half = figure.bodies[k].half;
        for (const int other : weights) {
            const double room = 0.43 * std::abs(plant.bodies[other].origin.x - plant.bodies[k].origin.x);
            if (room > 0.04 * figure.unit && given_width(plant, k) == 0) half.y = std::min(half.y, room);
        }
    }
}

/// As far beyond the coordinate 0 as the start is before it, and all of a closed wire.
void show_curve(Figure& figure, int index) {
    const Plant::Body& body = figure.plant->bodies[index];
    Figure::Track& track = figure.bodies[index].track;
    const double farthest = 16 * figure.unit;
    const CurvePiece ahead = follow_curve(figure, index, HUGE_VAL, farthest);
    const double start = ahead.points.front().coordinate;
    if (ahead.is_closed) track.period = ahead.points.back().coordinate - start;
    if (ahead.is_closed && (track.look == TrackLook::wire || figure.bodies[body.hinge.body].radius > 0)) {
        track.shown = {start, start + track.period};
        return;
    }
    std::vector<TrackPoint> points = follow_curve(figure, index, -HUGE_VAL, farthest).points;
    std::ranges::reverse(points);
    const std::ptrdiff_t at_start = std::ssize(points) - 1;
    points.insert(points.end(), ahead.points.begin() + 1, ahead.points.end());
    std::ptrdiff_t at_zero = std::ranges::lower_bound(points, 0.0, {}, &TrackPoint::coordinate) - points.begin();
    if (at_zero == 0 || at_zero == std::ssize(points)) at_zero = at_start;
    const double steps = std::max(1.15 * static_cast<double>(std::abs(at_start - at_zero)) + 0.3 / track_step,
                                  (body.radius > 0 ? 1.2 : 1.8) / track_step);
    const auto coordinate = [&](double way) {
        return points[std::clamp<std::ptrdiff_t>(at_zero + static_cast<std::ptrdiff_t>(way * steps), 0,
                                                 std::ssize(points) - 1)]
            .coordinate;
    };
    track.shown = {coordinate(-1), coordinate(1)};
}

void show_line(Figure& figure, int index) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    Figure::Body& shown = figure.bodies[index];
    const bool rides = plant.bodies[body.hinge.body].coordinate >= 0;
    const double reach = shown.half.x + (shown.hemmed ? 0.3 : rides ? 0.5 : 0.9) * figure.unit;
    shown.track.shown = {-reach, reach};
    if (!rides) return;
    // A rider seldom climbs a wedge, and spare room uphill would draw the triangle's centroid off the wedge's place.
    if (figure.bodies[body.hinge.body].look == Look::wedge && is_inclined_on_carrier(plant, index)) {
        const double uphill = shown.half.x + 0.3 * figure.unit;
        shown.track.shown = body.track.y > 0 ? Travel{-reach, uphill} : Travel{-uphill, reach};
    }
    const double start = std::clamp(plant.start[body.coordinate], -1e3 * figure.unit, 1e3 * figure.unit);
    for (const double side : {-1.0, 1.0}) shown.track.shown.include(start + side * (shown.half.x + 0.2 * figure.unit));
}

/// A track ends at the wall that a spring pulls it toward, and reaches up to a pulley.
void bound_by_span(Figure& figure, const Plant::Measure& span, bool is_rope) {
    const Plant& plant = *figure.plant;
    for (const bool at_from : {true, false}) {
        const int index = (at_from ? span.from : span.to).body;
        const int other = (at_from ? span.to : span.from).body;
        const Plant::Body& body = plant.bodies[index];
        if (!body.has_track() || body.is_curved || plant.bodies[body.hinge.body].coordinate >= 0 ||
            plant.bodies[other].has_track() || std::abs(dot(span.axis, body.track)) < 0.95 ||
            plant.bodies[other].coordinate_count() > 1)
            continue;
        Figure::Track& track = figure.bodies[index].track;
        const double gap =
            dot(plant.bodies[other].origin + (at_from ? span.to : span.from).arm - body.origin, body.track);
        const double end = std::copysign(
            std::max(std::abs(gap) - (span.wraps ? figure.bodies[other].radius : 0), figure.bodies[index].half.x), gap);
        (gap > 0 ? track.room.high : track.room.low) = end;
        if (is_rope || body.radius > 0) (gap > 0 ? track.shown.high : track.shown.low) = end;
    }
}

/// Of several bodies on one slope, the first shows its angle.
void mark_slopes(Figure& figure) {
    constexpr std::size_t most = 6;
    const Plant& plant = *figure.plant;
    std::vector<int> marked;
    for (int k = 0; k < plant.system->missing_body() && marked.size() < most; ++k) {
        const Plant::Body& body = plant.bodies[k];
        Figure::Track& track = figure.bodies[k].track;
        const bool is_on_wedge =
            body.has_track() && figure.bodies[body.hinge.body].look == Look::wedge && is_inclined_on_carrier(plant, k);
        const bool is_on_slope = plant.bodies[body.hinge.body].coordinate < 0 && !body.is_curved &&
                                 std::abs(body.track.y) > 0.02 && std::abs(body.track.x) > 0.1 &&
                                 track.side * body.track.x > 0;
        if ((track.look != TrackLook::surface && track.look != TrackLook::floor) || !(is_on_wedge || is_on_slope))
            continue;
        track.shows_slope = std::ranges::none_of(marked, [&](int other) {
            return plant.bodies[other].hinge.body == body.hinge.body &&
                   std::abs(cross(plant.bodies[other].track, body.track)) < 1e-9;
        });
        if (track.shows_slope) marked.push_back(k);
    }
}

}  // namespace

void lay_out_tracks(Figure& figure) {
    const Plant& plant = *figure.plant;
    part_weights(figure);
    std::map<std::array<double, 4>, int> starters;
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        if (!body.has_track()) continue;
        Figure::Body& shown = figure.bodies[k];
        shown.track.side = side_of(figure, k);
        if (!shown.hemmed && body.hinge.body == plant.system->missing_body())
            shown.track.lane = starters[{body.origin.x, body.origin.y, body.track.x, body.track.y}]++;
        if (plant.bodies[body.hinge.body].coordinate >= 0) {
            fit_rider(figure, k);
        } else if (shown.rough && shown.track.look != TrackLook::none && !body.is_curved) {
            shown.track.look = TrackLook::surface;
        }
        if (shown.track.look == TrackLook::surface) shown.track.sole = shown.half.y;
        if (body.is_curved) {
            show_curve(figure, k);
        } else {
            show_line(figure, k);
        }
    }
    for (const Plant::Contact& stop : plant.contacts) {
        const Plant::Body& body = plant.bodies[stop.body];
        if (stop.kind != ContactKind::stop || !body.has_track() ||
            figure.bodies[stop.body].track.look == TrackLook::slot)
            continue;
        const double margin = body.is_curved ? 0 : figure.bodies[stop.body].half.x + 0.1 * figure.unit;
        for (const double limit : {stop.min - margin, stop.max + margin}) {
            if (std::abs(limit) < 30 * (body.is_curved ? 1 : figure.unit))
                figure.bodies[stop.body].track.shown.include(limit);
        }
    }
    for (const Plant::Measure* span : all_spans(plant)) bound_by_span(figure, *span, false);
    for (const Plant::Measure* span : rope_spans(plant)) bound_by_span(figure, *span, true);
    mark_slopes(figure);
}

}  // namespace oscilla
