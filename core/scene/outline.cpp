#include "core/scene/outline.h"

#include <algorithm>
#include <numbers>

namespace oscilla {

Vec2 drawn_attitude(const Figure& figure, const Mechanics<double>& pose, int body) {
    const Plant::Body& given = figure.plant->bodies[body];
    if (!given.is_curved || figure.bodies[body].corners.empty()) return pose.body(body).attitude;
    return unrotated(normalized(pose.tangent(body)), given.track);
}

Vec2 drawn_place(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 arm) {
    return pose.position({body, {}}) + rotated(arm, drawn_attitude(figure, pose, body));
}

std::vector<Vec2> drawn_corners(const Figure& figure, const Mechanics<double>& pose, int body) {
    std::vector<Vec2> corners = figure.bodies[body].corners;
    for (Vec2& corner : corners) corner = drawn_place(figure, pose, body, corner);
    return corners;
}

Vec2 nearest_arm(const Figure& figure, int body, Vec2 arm) {
    const Figure::Body& shown = figure.bodies[body];
    const auto on_segment = [&](Vec2 from, Vec2 to) {
        const Vec2 run = to - from;
        return from + (dot(run, run) > 0 ? std::clamp(dot(arm - from, run) / dot(run, run), 0.0, 1.0) : 0) * run;
    };
    if (shown.radius > 0) return norm(arm) > shown.radius ? shown.radius * normalized(arm) : arm;
    if (shown.corners.empty()) return on_segment({}, figure.plant->bodies[body].tip);
    Vec2 nearest = shown.corners.front();
    bool is_inside = true;
    for (std::size_t k = 0; k < shown.corners.size(); ++k) {
        const Vec2 from = shown.corners[k];
        const Vec2 to = shown.corners[(k + 1) % shown.corners.size()];
        is_inside = is_inside && cross(to - from, arm - from) >= 0;
        if (const Vec2 foot = on_segment(from, to); norm(foot - arm) < norm(nearest - arm)) nearest = foot;
    }
    return is_inside ? arm : nearest;
}

double distance_to_body(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 point) {
    const Vec2 arm = unrotated(point - pose.position({body, {}}), drawn_attitude(figure, pose, body));
    return norm(arm - nearest_arm(figure, body, arm));
}

double outline_reach(const Figure& figure, const Plant::Point& from, Vec2 heading) {
    const Figure::Body& shown = figure.bodies[from.body];
    if (shown.radius > 0) {
        const double inside = shown.radius * shown.radius - dot(from.arm, from.arm);
        const double ahead = dot(from.arm, heading);
        return inside > 1e-6 * shown.radius * shown.radius ? std::sqrt(inside + ahead * ahead) - ahead : 0;
    }
    double reach = HUGE_VAL;
    for (std::size_t k = 0; k < shown.corners.size(); ++k) {
        const Vec2 edge = shown.corners[(k + 1) % shown.corners.size()] - shown.corners[k];
        const double inside = cross(edge, from.arm - shown.corners[k]);
        if (inside < 0) return 0;
        if (const double closing = cross(heading, edge); closing > 0) reach = std::min(reach, inside / closing);
    }
    return std::isfinite(reach) ? reach : 0;
}

double outline_reach(const Figure& figure, const Mechanics<double>& pose, int body, Vec2 point, Vec2 heading) {
    const Vec2 turn = drawn_attitude(figure, pose, body);
    return outline_reach(figure, {body, unrotated(point - pose.position({body, {}}), turn)}, unrotated(heading, turn));
}

double clear_direction(const Figure& figure, int body, double distance, double wanted) {
    constexpr int most_bodies = 40;
    constexpr int turns = 16;
    const Plant& plant = *figure.plant;
    const auto is_clear = [&](double angle) {
        const Vec2 point = plant.bodies[body].origin + distance * direction(angle);
        for (int k = 0; k < plant.system->missing_body(); ++k) {
            const Vec2 arm = point - plant.bodies[k].origin;
            const bool is_neighbour = k != body && k != plant.bodies[body].hinge.body &&
                                      figure.bodies[k].look == Look::wheel &&
                                      plant.bodies[k].origin != plant.bodies[body].origin;
            if (is_neighbour && norm(arm - nearest_arm(figure, k, arm)) < 0.05 * figure.unit) return false;
        }
        return std::ranges::none_of(figure.transmissions, [&](const Figure::Transmission& shown) {
            if (shown.look != GearLook::rack || figure.gears[shown.pinion].body != body) return false;
            const Vec2 contact = plant.bodies[shown.rack.body].origin + shown.rack.arm - plant.bodies[body].origin;
            return distance * dot(direction(angle), normalized(contact)) > 0.8 * norm(contact);
        });
    };
    for (int k = 0; k < turns && plant.system->missing_body() <= most_bodies; ++k) {
        const int steps = k % 2 == 0 ? -k / 2 : (k + 1) / 2;
        const double angle = wanted + 2 * std::numbers::pi * steps / turns;
        if (is_clear(angle - 0.5) && is_clear(angle) && is_clear(angle + 0.5)) return angle;
    }
    return wanted;
}

double outer_radius(const Figure::Body& shown) {
    double radius = shown.radius;
    for (const Vec2 corner : shown.corners) radius = std::max(radius, norm(corner));
    return radius;
}

Vec2 upper_side(Vec2 track) {
    const Vec2 side = perpendicular(track);
    return side.y > 1e-9 || (side.y > -1e-9 && side.x < 0) ? side : -side;
}

}  // namespace oscilla
