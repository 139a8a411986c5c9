#include "core/scene/solids.h"

#include <algorithm>
#include <numbers>

#include "core/scene/solid_builder.h"

namespace oscilla {

Solid& SolidBuilder::add(Solid::Form form, Vec2 centre, std::array<double, 3> size, double heading) {
    const int count = static_cast<int>(solids.size() - first);
    for (double& side : size) side = std::max(side, 1e-6 * unit);  // a scale of 0 is not valid in VRML
    solids.push_back({.name = plant.document->parts[part].id + (count > 0 ? "." + std::to_string(count) : ""),
                      .form = form,
                      .centre = centre,
                      .size = size,
                      .heading = heading,
                      .paint = paint});
    return solids.back();
}

Solid& SolidBuilder::add_between(Solid::Form form, Vec2 from, Vec2 to, double diameter) {
    return add(form, 0.5 * (from + to), {norm(to - from), diameter, diameter}, heading_of(to - from));
}

Solid& SolidBuilder::add_facing(Vec2 centre, double diameter, double thickness, double heading) {
    Solid& solid = add(Solid::Form::cylinder, centre, {thickness, diameter, diameter}, heading);
    solid.is_facing = true;
    return solid;
}

/// Under each edge of its top lie a box and, where the edge slopes, a wedge. Its base must be level.
void SolidBuilder::add_prism(const std::vector<Vec2>& corners, Vec2 origin, Vec2 attitude, double depth) {
    const double base = std::ranges::min(corners, {}, &Vec2::y).y;
    const double heading = heading_of(attitude);
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const Vec2 right = corners[k];
        const Vec2 left = corners[(k + 1) % corners.size()];
        const Vec2 middle = 0.5 * (left + right);
        const double low = std::min(left.y, right.y);
        const double rise = std::abs(left.y - right.y);
        if (right.x - left.x < 1e-6 * unit) continue;
        if (low - base > 1e-6 * unit)
            add(Solid::Form::box, origin + rotated({middle.x, (base + low) / 2}, attitude),
                {right.x - left.x, low - base, depth}, heading);
        const double mirror = left.y < right.y ? std::numbers::pi : 0;
        if (rise > 1e-6 * unit)
            add(Solid::Form::wedge, origin + rotated(middle, attitude), {right.x - left.x, rise, depth},
                heading + mirror)
                .roll = mirror;
    }
}

void SolidBuilder::add_wire(const std::vector<Vec2>& points, int pieces, double diameter) {
    const auto point = [&](int k) {
        const double place = static_cast<double>(points.size() - 1) * k / pieces;
        const auto before = static_cast<std::size_t>(place);
        return points[before] +
               (place - std::floor(place)) * (points[std::min(before + 1, points.size() - 1)] - points[before]);
    };
    for (int k = 0; k < pieces; ++k)
        add_between(Solid::Form::cylinder, point(k), point(k + 1), diameter).size[0] += 0.3 * diameter;
}

void SolidBuilder::add_ball(Vec2 centre, double diameter) {
    add(Solid::Form::ball, centre, {diameter, diameter, diameter});
}

void SolidBuilder::add_wall(Vec2 surface, Vec2 facing, double half_length) {
    add(Solid::Form::box, surface - 0.04 * unit * facing, {0.08 * unit, 2 * half_length, 0.7 * unit},
        heading_of(facing))
        .paint = ground_paint;
}

void SolidBuilder::add_coil(Vec2 from, Vec2 to, double usual_length, double diameter) {
    add_between(Solid::Form::coil, from, to, diameter).turns =
        static_cast<int>(std::clamp(usual_length / (coil_pitch * diameter), 4.0, 24.0));
}

void SolidBuilder::add_dashpot(Vec2 from, Vec2 to, double usual_length, double diameter) {
    const Vec2 axis = normalized(to - from);
    add_between(Solid::Form::cylinder, from, to, 0.3 * diameter);
    const double cylinder = std::min(0.5 * usual_length, 0.8 * norm(to - from));
    add_between(Solid::Form::cylinder, from + 0.2 * cylinder * axis, from + 1.2 * cylinder * axis, diameter).paint =
        faint_paint;
}

double SolidBuilder::layer(int body) const {
    int links = 0;
    for (; plant.bodies[body].is_link() ||
           (plant.bodies[body].has_track() && plant.bodies[plant.bodies[body].hinge.body].is_link());
         body = plant.bodies[body].hinge.body) {
        if (!figure.bodies[body].drums.empty() && links == 0) return 0;  // a pulley lies in the plane of its rope
        links += plant.bodies[body].is_link() ? 1 : 0;
    }
    const double lane = 2.4 * figure.bodies[body].track.lane * std::max(figure.bodies[body].radius, 0.2 * unit);
    if (links == 0) return lane;
    const double base = plant.bodies[body].kind == System::BodyKind::anchor ? 0 : half_depth(body) + 0.04 * unit;
    return lane + base + (links % 2 == 0 ? 0.06 * unit : 0);
}

double SolidBuilder::drum_depth(int body, double radius) const {
    const Figure::Body& shown = figure.bodies[body];
    double steps = radius > 0 && radius < 0.999 * shown.radius ? 1 : 0;
    for (const Figure::Drum& drum : shown.drums)
        steps += radius > 0 && drum.radius > 1.001 * radius && drum.radius < 0.999 * shown.radius ? 1 : 0;
    return layer(body) + (steps > 0 ? half_depth(body) + (0.07 * steps - 0.035) * unit : 0);
}

double SolidBuilder::half_depth(int mass) const {
    const Figure::Body& shown = figure.bodies[mass];
    if (shown.look == Look::ball || shown.wheel == WheelLook::sphere) return shown.radius;
    if (shown.look == Look::wheel && !plant.bodies[mass].is_link()) return std::min(0.07 * unit, 0.5 * shown.radius);
    if (shown.look == Look::wheel) {
        // A winch stands out of the cart that houses it.
        const Plant::Point& hinge = plant.bodies[mass].hinge;
        const bool is_housed = !shown.drums.empty() && plant.bodies[hinge.body].has_track() &&
                               figure.bodies[hinge.body].radius == 0 &&
                               nearest_arm(figure, hinge.body, hinge.arm) == hinge.arm;
        return 0.035 * unit + (is_housed ? half_depth(hinge.body) : 0);
    }
    const bool is_wide = shown.look == Look::storey || shown.look == Look::wedge;
    const bool rides = plant.bodies[plant.bodies[mass].hinge.body].coordinate >= 0;
    return std::min(std::max(shown.half.x, shown.half.y), (rides ? 0.15 : 0.2) * unit) + (is_wide ? 0.15 * unit : 0);
}

void SolidBuilder::set_depth(double depth) {
    for (std::size_t k = first; k < solids.size(); ++k) solids[k].depth = depth;
}

std::vector<Solid> solids_of(const Figure& figure, const Instant& instant, const Extremes& extremes) {
    const double factor = magnification(figure, extremes);
    SolidBuilder space{figure,
                       *figure.plant,
                       *figure.plant->system,
                       instant,
                       extremes,
                       figure.unit,
                       factor,
                       drawn_pose(figure, instant.state, factor, instant.time)};
    std::vector<std::pair<int, PartLook>> looks = figure.looks;
    std::ranges::sort(looks, {}, [&](const auto& entry) {
        return std::pair(space.system.primitives[entry.first].body < 0, entry.first);
    });
    for (const auto& [part, look] : looks) {
        space.part = part;
        space.first = space.solids.size();
        space.paint = figure.colours[part] < 0 ? steel_paint : Paint{Paint::Tone::accent, 1.0 * figure.colours[part]};
        if (look.add_solids != nullptr) look.add_solids(space, part);
    }
    return std::move(space.solids);
}

}  // namespace oscilla
