#include <algorithm>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

Notation load_caption(const Expression& value, const char* unit, const char* symbol) {
    Notation name = caption(value, unit);
    return name.empty() ? Notation{{symbol, true}} : name;
}

void draw_force(const Stage& stage, std::size_t index) {
    const Plant::Force& force = stage.plant.forces[index];
    const Figure::Body& shown = stage.figure.bodies[force.on.body];
    const Pen pen = stage.pen(stage.system.forces[index].part, Role::element);
    const Vec2 track = stage.plant.bodies[force.on.body].track;
    const Vec2 heading = force.direction;
    const double length = 0.42 * stage.unit;
    Vec2 root = stage.pose.position(force.on);
    Vec2 label_side = heading;
    Vec2 label_point = root + length * heading;
    const bool boxy = shown.look == Look::block || shown.look == Look::cart || shown.look == Look::storey;
    if (boxy && std::abs(cross(track, heading)) < 0.5) {
        // It acts on the end of a lead, from where it can point either way clear of the body and its springs.
        const Vec2 up = upper_side(track);
        const bool from_side = shown.look == Look::storey || !shown.hemmed;
        const Vec2 foot = from_side ? root - shown.half.x * track : root + shown.half.y * up;
        root = from_side ? foot - 1.05 * length * track : foot + 0.2 * stage.unit * up;
        if (from_side && dot(heading, track) < 0) pen.in(pen.paint.washed(0.4)).dashes(root, foot);
        if (!from_side) pen.line({foot, root}, 0.7);
        label_side = up;
        label_point = root + 0.5 * length * heading + 0.03 * stage.unit * up;
    }
    draw_load(pen, stage.instant.forces[index], stage.options.extremes.force, [&](double share) {
        return std::vector{root, root + share * length * heading};
    });
    pen.dot(root, 0.018 * stage.unit);
    pen.label_beside(label_point, label_side, load_caption(stage.system.forces[index].value.expression, "N", "F"));
}

void draw_torque(const Stage& stage, std::size_t index) {
    const System::Torque& torque = stage.system.torques[index];
    const Pen pen = stage.pen(torque.part, Role::element);
    const Look look = stage.figure.bodies[torque.body].look;
    const Vec2 hinge = stage.origin(torque.body);
    const bool is_round = look == Look::disc || look == Look::wheel;
    const double radius = is_round ? norm(stage.plant.bodies[torque.body].tip) + 0.2 * stage.unit : 0.3 * stage.unit;
    const auto [down, forward] = look == Look::disc ? disc_axes(radius) : std::pair{Vec2{0, -radius}, Vec2{radius, 0}};
    const auto path = [&, a = down, b = forward](double share) {
        return arc(hinge + Vec2{look == Look::disc ? 0.08 * stage.unit : 0, 0}, a, b, 2.2 - 0.5 * share,
                   2.2 + 0.5 * share);
    };
    draw_load(pen, stage.instant.torques[index], stage.options.extremes.torque, path);
    const std::vector<Vec2> full = path(1);
    pen.label_beside(full[full.size() / 2] + Vec2{0.02 * stage.unit, 0}, normalized({1, 0.4}),
                     load_caption(torque.value.expression, "N·m", "M"));
}

/// A block of a signal-flow diagram, with the input that it drives.
void draw_controller(const Stage& stage, std::size_t index) {
    const System::Controller& given = stage.system.controllers[index];
    const Pen pen = stage.pen(given.part, Role::element);
    const Vec2 centre = stage.figure.controllers[index];
    const Vec2 half = stage.unit * Vec2{0.22, 0.13};
    const bool has_error = given.error.expression.op() != Op::number;
    const std::string terms =
        std::string("P") + (given.integral_state >= 0 ? "I" : "") + (given.filter_state >= 0 ? "D" : "");
    const Vec2 port{half.x, 0};
    const Vec2 lead{0.2 * stage.unit, 0};
    pen.plate(rectangle(centre, half), 0.06);
    pen.label(centre, has_error ? Notation{{terms}} : Notation{{"K", true}});
    pen.arrow({centre - port - lead, centre - port}, 0.7);
    pen.arrow({centre + port, centre + port + lead}, 0.7);
    pen.label_beside(centre - port - lead, {-1, 0}, {{has_error ? "e" : "x", true}});
    if (given.input >= 0)
        pen.label_beside(centre + port + lead, {1, 0}, name_notation(stage.system.inputs[given.input].name));
}

}  // namespace

void draw_load(const Pen& pen, double value, double peak, const std::function<std::vector<Vec2>(double share)>& path) {
    pen.in(pen.paint.washed(0.4)).arrow(path(1), 0.8);
    if (std::abs(value) > 0.02 * peak && std::isfinite(value))
        pen.arrow(path(value / std::max(peak, std::abs(value))), 1.7);
}

void draw_loads(const Stage& stage) {
    for (std::size_t k = 0; k < stage.plant.forces.size(); ++k) draw_force(stage, k);
    for (std::size_t k = 0; k < stage.system.torques.size(); ++k) draw_torque(stage, k);
    for (std::size_t k = 0; k < stage.system.controllers.size(); ++k) draw_controller(stage, k);
}

}  // namespace oscilla
