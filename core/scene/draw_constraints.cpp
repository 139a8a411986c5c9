#include <algorithm>
#include <numbers>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

/// A ring with a bolt through it. The ends of one that cannot close are shown apart.
void draw_pin(const Stage& stage, int index) {
    const Plant::Pin& pin = stage.plant.pins[index];
    const Pen pen = stage.pen(stage.system.pins[index].part, Role::element);
    const int missing = stage.system.missing_body();
    const Vec2 from = stage.pose.position(pin.from.body == missing ? pin.to : pin.from);
    const Vec2 to = stage.pose.position(pin.to.body == missing ? pin.from : pin.to);
    if (norm(to - from) > 0.01 * stage.unit) {
        pen.dashes(from, to);
        pen.ring(from, 0.055 * stage.unit, 0);
    }
    pen.ring(to, 0.055 * stage.unit, 0);
    pen.dot(to, 0.02 * stage.unit);
}

/// Teeth between the mass and its track.
void draw_rough_sole(const Stage& stage, const Pen& pen, int body, Notation name) {
    const Vec2 half = stage.figure.bodies[body].half;
    const Vec2 track = stage.plant.bodies[body].track;
    const Vec2 up = upper_side(track);
    const Vec2 corner = stage.origin(body) - half.x * track - half.y * up;
    const int teeth = 2 * static_cast<int>(std::clamp(half.x / (0.033 * stage.unit), 3.0, 20.0));
    std::vector<Vec2> points;
    for (int k = 0; k <= teeth; ++k)
        points.push_back(corner + (2 * half.x * k / teeth) * track - (k % 2 == 0 ? 0 : 0.04 * stage.unit) * up);
    pen.line(std::move(points), 0.9);
    pen.label_beside(corner - 0.12 * stage.unit * up - 0.1 * stage.unit * track, normalized(-up - 0.6 * track),
                     std::move(name));
}

/// A toothed collar around the hinge.
void draw_rough_hinge(const Stage& stage, const Pen& pen, int link, Notation name) {
    constexpr int teeth = 24;
    const Vec2 hinge = stage.origin(link);
    const double turned = stage.pose.body(stage.plant.bodies[link].hinge.body).angle;
    std::vector<Vec2> points;
    for (int k = 0; k <= teeth; ++k)
        points.push_back(hinge + (k % 2 == 0 ? 0.075 : 0.105) * stage.unit *
                                     direction(turned + 2 * std::numbers::pi * k / teeth));
    pen.line(std::move(points), 0.8);
    const Vec2 side = normalized({-1, -0.3});
    pen.label_beside(hinge + 0.12 * stage.unit * side, side, std::move(name));
}

/// A piece of wall that the body touches at its limit. `side` is +1 for the upper limit.
void draw_limit(const Stage& stage, const Pen& pen, int index, double limit, double side) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    limit *= stage.figure.linear ? stage.magnification : 1;
    if (!body.is_link()) {
        const double reach = std::clamp(limit, -1e3 * stage.unit, 1e3 * stage.unit) + side * shown.half.x;
        return pen.ground(body.origin + reach * body.track, -side * body.track,
                          std::max(0.8 * shown.half.y, 0.2 * stage.unit));
    }
    const double length = norm(body.tip);
    const double size = std::min(stage.unit, 2 * length);
    const Vec2 across = direction(stage.pose.body(body.hinge.body).angle + limit);
    const Vec2 along = -perpendicular(across);
    const bool is_round = shown.look == Look::wheel || shown.look == Look::disc;
    const double clearance = shown.look == Look::bar ? 0.05 * size : 0.015 * size;
    const Vec2 face = stage.origin(index) + (is_round ? length + 0.14 * size : 0.6 * length) * along;
    if (stage.plant.bodies[body.hinge.body].coordinate >= 0) pen.aside().dashes(stage.origin(index), face);
    pen.ground(face + side * clearance * across, -side * across, 0.12 * size);
}

/// A double arrow for each direction in which the anchor is shaken.
void draw_shaking(const Stage& stage, const System::Support& support) {
    const Figure::Body& shown = stage.figure.bodies[support.body];
    const Pen pen = stage.pen(stage.system.bodies[support.body].part, Role::element);
    const double width = (shown.look == Look::wall ? shown.half.y : 0.22 * stage.unit) + 0.12 * stage.unit;
    const Vec2 base = stage.origin(support.body) - (shown.look == Look::wall ? 0 : 0.15 * stage.unit) * shown.facing;
    for (std::size_t k = 0; k < 2; ++k) {
        const Expression& motion = support.motion[k].expression;
        if (motion.op() == Op::number && motion.number() == 0) continue;
        const Vec2 heading = k == 0 ? Vec2{1, 0} : Vec2{0, 1};
        const bool is_normal = std::abs(dot(heading, shown.facing)) > 0.7;
        const Vec2 side = is_normal ? upper_side(shown.facing) : -shown.facing;
        const Vec2 middle = base + (is_normal ? width : 0.2 * stage.unit) * side;
        for (const double way : {-0.18, 0.18}) pen.arrow({middle, middle + way * stage.unit * heading}, 0.9);
        pen.label_beside(middle + 0.03 * stage.unit * side, side, caption(motion, "m"));
    }
}

}  // namespace

void draw_constraints(const Stage& stage) {
    for (const System::Support& support : stage.system.supports) draw_shaking(stage, support);
    for (std::size_t k = 0; k < stage.plant.contacts.size(); ++k) {
        const Plant::Contact& contact = stage.plant.contacts[k];
        const System::Contact& given = stage.system.contacts[k];
        const Pen pen = stage.pen(given.part, Role::element);
        if (contact.coordinate < 0 || (contact.is_stop && !given.min && !given.max)) {
            pen.ground(stage.origin(contact.body) + Vec2{0.6 * stage.unit, 0}, {-1, 0}, 0.2 * stage.unit);
        } else if (contact.is_stop) {
            if (given.min) draw_limit(stage, pen, contact.body, contact.min, -1);
            if (given.max) draw_limit(stage, pen, contact.body, contact.max, 1);
        } else if (stage.plant.bodies[contact.body].is_link()) {
            draw_rough_hinge(stage, pen, contact.body, caption(given.force.expression, "N·m"));
        } else {
            draw_rough_sole(stage, pen, contact.body, caption(given.force.expression, "N"));
        }
    }
    for (int k = 0; k < std::ssize(stage.plant.pins); ++k) draw_pin(stage, k);
}

}  // namespace oscilla
