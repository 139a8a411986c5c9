// The walls and circles of contacts: which are the same, which the bodies show already, and how far a wall reaches.

#include <algorithm>
#include <set>

#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"

namespace oscilla {
namespace {

/// Lengths that differ by less than this share of the unit look the same.
constexpr double unseen = 0.004;

/// A point of an anchor that is met along one line only is shown as a wall across that line.
Figure::Surface surface_of_end(const Figure& figure, const Plant::Measure& ends, bool is_first) {
    const Plant::Point& at = is_first ? ends.from : ends.to;
    const double radius = std::clamp(is_first ? ends.from_radius : ends.to_radius, 0.0, 1e6 * figure.unit);
    if (is_first && ends.turns) return {.at = {at.body, at.arm + radius * ends.axis}, .facing = ends.axis};
    const bool is_buffer = ends.is_flat && !ends.turns && radius == 0 && figure.plant->bodies[at.body].coordinate < 0;
    return {.at = at, .radius = radius, .facing = !is_buffer ? Vec2{} : is_first ? ends.axis : -ends.axis};
}

bool is_same_surface(const Figure::Surface& a, const Figure::Surface& b, double unit) {
    if (a.at.body != b.at.body || norm(a.facing - b.facing) > 1e-9) return false;
    const Vec2 offset = a.at.arm - b.at.arm;
    return (a.is_wall() ? std::abs(dot(offset, a.facing)) : norm(offset) + std::abs(a.radius - b.radius)) < 1e-9 * unit;
}

/// Whether the body's own look ends where this circle does, in each direction in which it can be met.
bool looks_like_circle(const Figure& figure, const Figure::Surface& circle, const Plant::Measure& ends) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[circle.at.body];
    const Figure::Body& shown = figure.bodies[circle.at.body];
    const auto fits = [&](double length) { return std::abs(length - circle.radius) < unseen * figure.unit; };
    if (body.coordinate < 0) return false;
    if (circle.radius == 0 || (circle.at.arm == Vec2{} && fits(shown.radius))) return true;
    if (shown.look == Look::bob && norm(circle.at.arm - body.tip) < unseen * figure.unit)
        return fits(bob_radius(figure, circle.at.body));
    for (const System::PointMass& point : plant.system->point_masses) {
        if (plant.point_masses[plant.system->primitives[point.part].point_mass].at == circle.at)
            return fits(point_mass_radius(figure, point.part));
    }
    if (shown.look == Look::bar && shown.corners.empty())
        return fits(bar_half_width(figure, circle.at.body)) &&
               norm(circle.at.arm - nearest_arm(figure, circle.at.body, circle.at.arm)) < unseen * figure.unit;
    const Vec2 outward = ends.from.body == circle.at.body ? ends.axis : -ends.axis;
    return ends.is_flat && body.angle.empty() && fits(outline_reach(figure, circle.at, outward));
}

void collect_surfaces(Figure& figure) {
    const Plant& plant = *figure.plant;
    std::vector<std::vector<int>> of_body(plant.bodies.size());
    const auto note = [&](int contact, bool is_first) {
        const Plant::Measure& ends = plant.contacts[contact].surfaces();
        Figure::Surface surface = surface_of_end(figure, ends, is_first);
        std::vector<int>& known = of_body[surface.at.body];
        auto found = std::ranges::find_if(
            known, [&](int other) { return is_same_surface(figure.surfaces[other], surface, figure.unit); });
        if (found == known.end()) {
            surface.is_outline = !surface.is_wall();
            found = known.insert(found, static_cast<int>(figure.surfaces.size()));
            figure.surfaces.push_back(std::move(surface));
        }
        Figure::Surface& shared = figure.surfaces[*found];
        shared.is_outline = shared.is_outline && looks_like_circle(figure, shared, ends);
        shared.contacts.push_back(contact);
        return *found;
    };
    figure.touching.assign(plant.contacts.size(), {-1, -1});
    for (int k = 0; k < std::ssize(plant.contacts); ++k) {
        if (plant.contacts[k].kind != ContactKind::gap) continue;
        figure.touching[k].first = note(k, true);
        figure.touching[k].second = note(k, false);
        ++figure.gaps;
    }
}

/// The stretch of a wall that is an edge of its body, or the wall that holds a spring. It is empty if there is none.
Travel edge_on_wall(const Figure& figure, const Figure::Surface& wall) {
    const Figure::Body& shown = figure.bodies[wall.at.body];
    std::vector<Vec2> points = shown.corners;
    if (shown.look == Look::bar && points.empty()) {
        const Vec2 side = bar_half_width(figure, wall.at.body) * wall.facing;
        const Vec2 tip = figure.plant->bodies[wall.at.body].tip;
        points = {side, tip + side, {}, tip};
    }
    for (const Figure::Fixture& fixture : shown.fixtures) {
        const Vec2 half = fixture.size * perpendicular(fixture.facing);
        if (fixture.look == Look::wall) points.insert(points.end(), {fixture.arm - half, fixture.arm + half});
    }
    Travel edge{HUGE_VAL, -HUGE_VAL};
    for (const Vec2 point : points) {
        if (std::abs(dot(point - wall.at.arm, wall.facing)) < unseen * figure.unit)
            edge.include(cross(wall.facing, point - wall.at.arm));
    }
    return edge;
}

/// A wall reaches past what starts before it and past a dome on it, and a track that leads to it ends there.
void show_wall(Figure& figure, const Mechanics<double>& start, int index) {
    Figure::Surface& wall = figure.surfaces[index];
    wall.shown = edge_on_wall(figure, wall);
    wall.is_outline = wall.shown.low < wall.shown.high;
    if (wall.is_outline) return;
    const WallLine line = wall_line(start, wall);
    wall.shown = covered_stretch(figure, start, index);
    if (std::max(wall.shown.low, -wall.shown.high) < 4 * figure.unit) wall.shown.include(0);
    for (const Figure::Surface& dome : figure.surfaces) {
        const Vec2 centre = start.position(dome.at);
        if (figure.plant->bodies[dome.at.body].coordinate >= 0 ||
            std::abs(dot(centre - line.origin, line.facing)) >= dome.radius)
            continue;
        for (const double side : {-1.0, 1.0})
            wall.shown.include(line.place_of(centre) + side * (dome.radius + 0.5 * figure.unit));
    }
    for (const int contact : wall.contacts) {
        const Figure::Surface& circle = opposite_surface(figure, contact, index);
        const Plant::Body& body = figure.plant->bodies[circle.at.body];
        Figure::Body& shown = figure.bodies[circle.at.body];
        const bool runs_up = body.has_track() && !body.is_curved && std::abs(dot(body.track, line.facing)) > 0.99;
        const double place = line.place_of(start.position(circle.at));
        const double reach = runs_up ? std::max(shown.track.sole, shown.half.y) : circle.radius + 0.9 * figure.unit;
        for (const double side : {-1.0, 1.0}) wall.shown.include(place + side * reach);
        const bool is_fixed = figure.plant->bodies[wall.at.body].is_at_rest();
        if (!runs_up || !is_fixed || figure.plant->bodies[body.hinge.body].coordinate >= 0) continue;
        const double end = dot(line.origin - body.origin, body.track);
        const bool is_ahead = dot(body.track, line.facing) < 0;
        (is_ahead ? shown.track.room.high : shown.track.room.low) = end;
        if (std::abs(end) < 30 * figure.unit) (is_ahead ? shown.track.shown.high : shown.track.shown.low) = end;
    }
}

/// Two walls that keep their places against each other and hold the same body end where they meet.
void join_corners(Figure& figure, const Mechanics<double>& start, const std::vector<int>& walls) {
    const Plant& plant = *figure.plant;
    std::vector<std::set<int>> held(figure.surfaces.size());
    for (const int wall : walls) {
        for (const int contact : figure.surfaces[wall].contacts)
            held[wall].insert(opposite_surface(figure, contact, wall).at.body);
    }
    for (const int index : walls) {
        Figure::Surface& wall = figure.surfaces[index];
        if (wall.is_outline) continue;
        const WallLine line = wall_line(start, wall);
        for (const int other : walls) {
            const int body = figure.surfaces[other].at.body;
            const WallLine across = wall_line(start, figure.surfaces[other]);
            const double slope = cross(line.facing, across.facing);
            const bool is_rigid =
                body == wall.at.body || (plant.bodies[body].is_at_rest() && plant.bodies[wall.at.body].is_at_rest());
            if (!is_rigid || std::abs(slope) < 1e-6 ||
                std::ranges::none_of(held[other], [&](int k) { return held[index].contains(k); }))
                continue;
            const double corner = dot(across.origin - line.origin, across.facing) / slope;
            if (slope > 0) wall.room.low = std::max(wall.room.low, corner);
            if (slope < 0) wall.room.high = std::min(wall.room.high, corner);
        }
        if (!(wall.room.low < wall.room.high)) wall.room = {-HUGE_VAL, HUGE_VAL};  // the others keep it from being met
        const double near = 12 * figure.unit;
        if (wall.shown.low - wall.room.low < near) wall.shown.low = wall.room.low;
        if (wall.room.high - wall.shown.high < near) wall.shown.high = wall.room.high;
        wall.shown.include(std::min(wall.shown.low + figure.unit, wall.room.high));
        wall.shown.include(std::max(wall.shown.high - figure.unit, wall.room.low));
    }
}

/// A large circle on an anchor is one if all that it holds starts above it, and no floor lies beneath its middle.
bool is_dome(const Figure& figure, const Mechanics<double>& start, int index, const std::vector<int>& walls) {
    const Figure::Surface& circle = figure.surfaces[index];
    const Vec2 centre = start.position(circle.at);
    if (figure.plant->bodies[circle.at.body].coordinate >= 0 || circle.radius < 0.5 * figure.unit) return false;
    const auto starts_above = [&](int contact) {
        const Plant::Point& other = opposite_surface(figure, contact, index).at;
        return figure.plant->bodies[other.body].coordinate_count() > 1 && start.position(other).y > centre.y;
    };
    const auto lies_beneath = [&](int wall) {
        const WallLine line = wall_line(start, figure.surfaces[wall]);
        return line.facing.y > 0.5 && dot(centre - line.origin, line.facing) > unseen * figure.unit;
    };
    return std::ranges::all_of(circle.contacts, starts_above) && std::ranges::none_of(walls, lies_beneath);
}

/// Masses that can meet on one line share the ground between them.
void join_tracks(Figure& figure) {
    const Plant& plant = *figure.plant;
    for (const Plant::Contact& contact : plant.contacts) {
        if (contact.kind != ContactKind::gap || !contact.surfaces().is_flat) continue;
        const Plant::Measure& ends = contact.surfaces();
        const Plant::Body& body = plant.bodies[ends.from.body];
        const double distance = dot(ends.gap, body.track);
        if (!ends.turns && body.has_track() && plant.bodies[ends.to.body].has_track() &&
            plant.bodies[body.hinge.body].coordinate < 0 && std::abs(distance) < 30 * figure.unit)
            figure.bodies[ends.from.body].track.shown.include(distance);
    }
}

}  // namespace

void lay_out_surfaces(Figure& figure) {
    collect_surfaces(figure);
    if (figure.gaps == 0) return;
    const Mechanics<double> start = drawn_pose(figure, figure.plant->start, 1);
    std::vector<int> walls;
    for (int k = 0; k < std::ssize(figure.surfaces); ++k) {
        if (figure.surfaces[k].is_wall()) walls.push_back(k);
    }
    for (std::size_t k = 0; k < figure.bodies.size() && is_crowded(figure); ++k) figure.bodies[k].traced = false;
    join_tracks(figure);
    for (const int wall : walls) show_wall(figure, start, wall);
    join_corners(figure, start, walls);
    for (int k = 0; k < std::ssize(figure.surfaces); ++k)
        figure.surfaces[k].is_dome = !figure.surfaces[k].is_wall() && is_dome(figure, start, k, walls);
}

}  // namespace oscilla
