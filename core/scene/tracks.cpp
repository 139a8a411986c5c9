#include "core/scene/tracks.h"

#include <algorithm>

#include "core/scene/outline.h"
#include "core/scene/scene.h"

namespace oscilla {

TrackPoint track_point(const Figure& figure, int body, double coordinate) {
    const Plant& plant = *figure.plant;
    const Plant::Body& given = plant.bodies[body];
    TrackPoint point{coordinate, coordinate * given.track, given.track};
    if (given.is_curved) {
        const auto is_defined = [&](double q) { return norm(plant.along_track(body, q)) < 1e150; };
        const double q = is_defined(coordinate) ? coordinate : plant.start[given.coordinate];
        const Variables<double> variables{.settings = plant.settings.data(), .signals = &q};
        const System::Path& path = *plant.system->bodies[body].path;
        const Vec2 tangent{path.tangent[0].program.run(variables), path.tangent[1].program.run(variables)};
        point = {q, plant.along_track(body, q),
                 std::isfinite(norm(tangent)) ? rotated(normalized(tangent), given.track) : given.track};
    }
    point.centre += given.origin - plant.bodies[given.hinge.body].origin;
    point.up = figure.bodies[body].track.side * perpendicular(point.along);
    return point;
}

TrackPoint placed(const Figure& figure, const Mechanics<double>& pose, int body, const TrackPoint& point) {
    const int carrier = figure.plant->bodies[body].hinge.body;
    const Vec2 turn = pose.body(carrier).attitude;
    return {point.coordinate, pose.position({carrier, point.centre}), rotated(point.along, turn),
            rotated(point.up, turn)};
}

TrackPoint track_point(const Figure& figure, const Mechanics<double>& pose, int body) {
    const Vec2 along = normalized(pose.tangent(body));
    return {pose.travel(body)[0], pose.position({body, {}}), along,
            figure.bodies[body].track.side * perpendicular(along)};
}

CurvePiece follow_curve(const Figure& figure, int body, double end, double farthest) {
    const Plant& plant = *figure.plant;
    const double step = track_step * figure.unit;
    const TrackPoint first = track_point(figure, body, plant.start[plant.bodies[body].coordinate]);
    CurvePiece piece{{first}};
    const double way = end > first.coordinate ? 1 : -1;
    double stride = 1e-4 * step;
    while (static_cast<double>(piece.points.size()) * step < farthest && piece.points.back().coordinate != end) {
        const TrackPoint last = piece.points.back();
        const Vec2 here = plant.along_track(body, last.coordinate);
        // The stride grows slowly, since it must not leap over a cusp, where the curve stands still.
        for (int pass = 0; pass < (piece.points.size() == 1 ? 80 : 2); ++pass) {
            const double chord = norm(plant.along_track(body, last.coordinate + way * stride) - here);
            stride *= std::isfinite(chord) ? std::clamp(step / chord, 0.2, 1.25) : 0.2;
        }
        const double q = stride < way * (end - last.coordinate) ? last.coordinate + way * stride : end;
        const TrackPoint next = track_point(figure, body, q);
        if (next.coordinate != q || !(dot(next.along, last.along) > -0.9) ||
            !(norm(next.centre - last.centre) < 20 * step))
            break;
        piece.points.push_back(next);
        piece.is_closed = piece.points.size() > 4 && dot(next.along, first.along) > 0.5 &&
                          distance_to_segment(first.centre, last.centre, next.centre) < 0.1 * step;
        if (piece.is_closed) break;
    }
    return piece;
}

std::vector<TrackPoint> sample_track(const Figure& figure, int body, Travel range) {
    if (!figure.plant->bodies[body].is_curved)
        return {track_point(figure, body, range.low), track_point(figure, body, range.high)};
    const double farthest = 60 * figure.unit;
    std::vector<TrackPoint> points = follow_curve(figure, body, range.low, farthest).points;
    std::ranges::reverse(points);
    const std::vector<TrackPoint> ahead = follow_curve(figure, body, range.high, farthest).points;
    points.insert(points.end(), ahead.begin() + (points.size() + ahead.size() > 2 ? 1 : 0), ahead.end());
    return points;
}

Travel drawn_travel(const Figure& figure, const Extremes& extremes, double magnification, int body) {
    const Plant::Body& given = figure.plant->bodies[body];
    const double start = figure.plant->start[given.coordinate];
    const Travel travel =
        extremes.travels.size() == figure.bodies.size() + figure.surfaces.size() && extremes.travels[body]
            ? *extremes.travels[body]
            : Travel{start, start};
    return {drawn_coordinate(figure, given, 0, travel.low, magnification),
            drawn_coordinate(figure, given, 0, travel.high, magnification)};
}

Travel drawn_range(const Figure& figure, const Extremes& extremes, double magnification, int body) {
    const Plant::Body& given = figure.plant->bodies[body];
    const Figure::Body& shown = figure.bodies[body];
    Travel range = shown.track.shown;
    if (!given.is_curved && figure.plant->bodies[given.hinge.body].coordinate >= 0) return range;
    const Travel travel = drawn_travel(figure, extremes, magnification, body);
    const double margin = given.is_curved ? 0.03 * (travel.high - travel.low) : shown.half.x;
    range.include(std::max(travel.low - margin, std::min(shown.track.room.low, range.low)));
    range.include(std::min(travel.high + margin, std::max(shown.track.room.high, range.high)));
    if (const double period = shown.track.period; period > 0 && range.high - range.low > period) {
        const double start = figure.plant->start[given.coordinate];
        return {start, start + period};
    }
    return range;
}

}  // namespace oscilla
