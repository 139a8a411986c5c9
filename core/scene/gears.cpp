#include "core/scene/gears.h"

#include <numbers>

#include "core/scene/outline.h"

namespace oscilla {
namespace {

constexpr double full_circle = 2 * std::numbers::pi;

/// Less whole pitches. A symmetric drawing has ±½, where rounding must not make the teeth jump to and fro.
double within_a_pitch(double pitches) {
    constexpr double bias = 0.137;
    return std::remainder(pitches - bias, 1) + bias;
}

/// In pitches. Two external gears pass their contact in opposite senses, and a ring and its pinion in the same.
double phase_error(const Figure& figure, const Mechanics<double>& pose, int gear, double angle, int other) {
    const bool is_inside = figure.gears[gear].is_internal || figure.gears[other].is_internal;
    const double own =
        (heading_of(toward_mesh(figure, pose, gear, other)) - angle) * figure.gears[gear].teeth / full_circle;
    const double met = tooth_at(figure, pose, other, toward_mesh(figure, pose, other, gear));
    return within_a_pitch(own + (is_inside ? -met : met) - 0.5);
}

}  // namespace

std::vector<Vec2> tooth_profile(int first, int last) {
    std::vector<Vec2> corners;
    for (int tooth = first; tooth <= last; ++tooth) {
        for (const Vec2 corner :
             {Vec2{-0.32, -dedendum}, {-0.225, 0}, {-0.1, addendum}, {0.1, addendum}, {0.225, 0}, {0.32, -dedendum}})
            corners.push_back({tooth + corner.x, corner.y});
    }
    return corners;
}

Vec2 on_gear(const Figure::Gear& gear, double angle, Vec2 point) {
    return (gear.radius + (gear.is_internal ? -point.y : point.y) * gear.module()) *
           direction(angle + full_circle * point.x / gear.teeth);
}

double outer_radius(const Figure::Gear& gear) {
    return gear.radius + (gear.is_internal ? gear_backing : addendum) * gear.module();
}

double gear_angle(const Figure& figure, const Mechanics<double>& pose, int gear) {
    const Figure::Gear& shown = figure.gears[gear];
    const double carried = pose.body(shown.centre.body).angle;
    const double angle = carried + shown.idler_ratio * (pose.body(shown.body).angle - carried);
    if (shown.partner < 0) return angle;
    return angle + full_circle * phase_error(figure, pose, gear, angle, shown.partner) / shown.teeth;
}

Vec2 toward_mesh(const Figure& figure, const Mechanics<double>& pose, int gear, int other) {
    const Vec2 apart = pose.position(figure.gears[other].centre) - pose.position(figure.gears[gear].centre);
    return normalized(figure.gears[other].is_internal ? -apart : apart);
}

double tooth_at(const Figure& figure, const Mechanics<double>& pose, int gear, Vec2 heading) {
    return (heading_of(heading) - gear_angle(figure, pose, gear)) * figure.gears[gear].teeth / full_circle;
}

double mesh_error(const Figure& figure, const Mechanics<double>& pose, int gear, int other) {
    return phase_error(figure, pose, gear, gear_angle(figure, pose, gear), other);
}

Vec2 Rack::place(Vec2 point) const {
    return zero + module * (std::numbers::pi * point.x * along + point.y * perpendicular(along));
}

Rack rack_of(const Figure& figure, const Mechanics<double>& pose, const Figure::Transmission& shown, Travel travel) {
    const Plant& plant = *figure.plant;
    const Figure::Gear& pinion = figure.gears[shown.pinion];
    const Plant::Body& holder = plant.bodies[shown.rack.body];
    const Vec2 turn = pose.body(shown.rack.body).attitude;
    const Vec2 tips = normalized(plant.bodies[pinion.body].origin - holder.origin - shown.rack.arm);
    const Vec2 along = -perpendicular(tips);
    const double pitch = std::numbers::pi * pinion.module();
    Rack rack{pose.position(shown.rack), rotated(along, turn), pinion.module(), 0, 0};
    const double contact = dot(pose.position(pinion.centre) - rack.zero, rack.along) / pitch;
    const double met = tooth_at(figure, pose, shown.pinion, -rotated(tips, turn));
    rack.zero += pitch * within_a_pitch(contact - met - 0.5) * rack.along;

    const bool moves = shown.rack.body == shown.slider;
    const double way = (moves ? -1 : 1) * dot(plant.bodies[shown.slider].track, along);
    const double margin = std::max(1.3 * pinion.radius, 0.5 * figure.unit);
    Travel covered{std::min(way * travel.low, way * travel.high) - margin,
                   std::max(way * travel.low, way * travel.high) + margin};
    if (moves) covered.include(-dot(shown.rack.arm, along));
    const auto tooth = [&](double place) {
        return static_cast<int>(std::clamp(std::round(place / pitch), -0.5 * most_teeth, 0.5 * most_teeth));
    };
    rack.first = tooth(covered.low);
    rack.last = tooth(covered.high);
    return rack;
}

}  // namespace oscilla
