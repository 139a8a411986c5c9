#include "core/scene/surfaces.h"

#include <algorithm>

#include "core/scene/outline.h"

namespace oscilla {
namespace {

/// The largest radius at a point, among the ends of contacts that pass the test.
template <class Test>
std::optional<double> largest_radius(const Plant& plant, const Plant::Point& centre, Test counts) {
    std::optional<double> largest;
    for (const Plant::Contact& contact : plant.contacts) {
        if (contact.kind != ContactKind::gap) continue;
        const Plant::Measure& ends = contact.surfaces();
        for (const bool is_first : {true, false}) {
            const Plant::Point& end = is_first ? ends.from : ends.to;
            const double radius = is_first ? ends.from_radius : ends.to_radius;
            if (end.body == centre.body && norm(end.arm - centre.arm) <= 1e-9 * norm(centre.arm) && radius < 1e100 &&
                counts(ends, is_first))
                largest = std::max(largest.value_or(0), radius);
        }
    }
    return largest;
}

double symbol_size_of_link(const Figure& figure, int link) {
    return std::min(figure.unit, 2 * norm(figure.plant->bodies[link].tip));
}

}  // namespace

std::optional<double> contact_radius(const Plant& plant, const Plant::Point& centre) {
    return largest_radius(plant, centre,
                          [](const Plant::Measure& ends, bool is_first) { return !is_first || !ends.turns; });
}

double contact_width(const Plant& plant, int body) {
    const Plant::Body& given = plant.bodies[body];
    if (given.coordinate < 0) return 0;
    const auto is_along = [&](const Plant::Measure& ends, bool /*is_first*/) {
        return !ends.is_flat || !given.has_track() || given.is_curved || std::abs(dot(ends.axis, given.track)) > 0.99;
    };
    return 2 * largest_radius(plant, {body}, is_along).value_or(0);
}

double bob_radius(const Figure& figure, int link) {
    const Vec2 tip = figure.plant->bodies[link].tip;
    if (const std::optional<double> radius = contact_radius(*figure.plant, {link, tip}))
        return *radius > 0 ? *radius : 0.04 * symbol_size_of_link(figure, link);
    return std::max(0.11 * symbol_size_of_link(figure, link), std::min(0.05 * figure.unit, 0.4 * norm(tip)));
}

double bar_half_width(const Figure& figure, int link) { return 0.05 * symbol_size_of_link(figure, link); }

double point_mass_radius(const Figure& figure, int part) {
    const Plant& plant = *figure.plant;
    const Plant::Point& at = plant.point_masses[plant.system->primitives[part].point_mass].at;
    const Figure::Body& carrier = figure.bodies[at.body];
    if (const double width = plant.evaluate(plant.document->parts[part].fields["size"]); width > 0) return width / 2;
    if (const double radius = contact_radius(plant, at).value_or(0); radius > 0) return radius;
    return std::min(0.11 * figure.unit, carrier.half.x > 0 ? 0.22 * outer_radius(carrier) : HUGE_VAL);
}

Touch touch_of(const Figure& figure, const Mechanics<double>& pose, int contact) {
    const Figure::Surface& first = figure.surfaces[figure.touching[contact].first];
    const Figure::Surface& second = figure.surfaces[figure.touching[contact].second];
    const Vec2 normal = surface_axis(pose, figure.plant->contacts[contact].surfaces());
    const Vec2 to = pose.position(second.at) - second.radius * normal;
    const Vec2 from = pose.position(first.at) + first.radius * normal;
    return {to - dot(to - from, normal) * normal, to, normal};
}

const Figure::Surface& opposite_surface(const Figure& figure, int contact, int surface) {
    const std::pair<int, int>& both = figure.touching[contact];
    return figure.surfaces[both.first == surface ? both.second : both.first];
}

WallLine wall_line(const Mechanics<double>& pose, const Figure::Surface& wall) {
    return {pose.position(wall.at), rotated(wall.facing, pose.body(wall.at.body).attitude)};
}

Travel covered_stretch(const Figure& figure, const Mechanics<double>& pose, int wall) {
    const WallLine line = wall_line(pose, figure.surfaces[wall]);
    Travel covered{HUGE_VAL, -HUGE_VAL};
    for (const int contact : figure.surfaces[wall].contacts) {
        const Figure::Surface& circle = opposite_surface(figure, contact, wall);
        const double place = line.place_of(pose.position(circle.at));
        for (const double side : {-1.0, 1.0})
            covered.include((std::isfinite(place) ? place : 0) + side * (circle.radius + 0.1 * figure.unit));
    }
    return covered;
}

Travel drawn_stretch(const Figure& figure, const Extremes& extremes, const Mechanics<double>& pose, int wall) {
    const Figure::Surface& surface = figure.surfaces[wall];
    Travel stretch = surface.shown;
    const auto cover = [&](const Travel& more) {
        stretch.include(std::clamp(more.low, surface.room.low, surface.room.high));
        stretch.include(std::clamp(more.high, surface.room.low, surface.room.high));
    };
    cover(covered_stretch(figure, pose, wall));
    const std::size_t slot = figure.bodies.size() + wall;
    if (slot < extremes.travels.size() && extremes.travels[slot]) cover(*extremes.travels[slot]);
    return stretch;
}

}  // namespace oscilla
