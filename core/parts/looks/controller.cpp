#include "core/dynamics/engine/control.h"
#include "core/scene/stage.h"

namespace oscilla::parts::controller {
namespace {

/// The output over the error, with the branch that it is on in bold. Without a band it is a step.
void draw_hysteresis(const Stage& stage, const Pen& pen, int index, Vec2 centre) {
    const System::Controller& given = stage.system.controllers[index];
    const bool is_on = stage.instant.state[stage.system.held_slot(given.held + HeldValue::is_on)] != 0;
    const double band = stage.plant.controllers[index].band > 0 ? 0.05 : 0;
    const auto at = [&](double x, double y) { return centre + stage.unit * Vec2{x, 0.08 * y}; };
    for (const double side : {-1.0, 1.0}) {
        pen.line({at(side * band, -1), at(side * band, 1)}, 0.7);
        pen.line({at(-side * band, side), at(0.15 * side, side)}, is_on == (side > 0) ? 1.9 : 0.7);
    }
}

/// A switch that leads to `to`, with its period. Returns where it begins.
Vec2 draw_sampler(const Stage& stage, const Pen& pen, const Quantity& period, Vec2 to) {
    const Vec2 pivot = to - Vec2{0.18 * stage.unit, 0};
    const Vec2 from = pivot - Vec2{0.12 * stage.unit, 0};
    pen.line({from, pivot, to + stage.unit * Vec2{-0.02, 0.1}}, 0.7);
    for (const Vec2 contact : {pivot, to}) pen.dot(contact, 0.016 * stage.unit);
    pen.label_beside(0.5 * (pivot + to) - Vec2{0, 0.06 * stage.unit}, {0, -1},
                     load_caption(period.expression, "s", "T"));
    return from;
}

/// A block of a signal-flow diagram, with the input that it drives.
void draw_block(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].controller;
    const System::Controller& given = stage.system.controllers[index];
    const Pen pen = stage.pen(given.part, Role::element);
    const Vec2 centre = stage.figure.blocks.at(part);
    const bool has_error = given.error.expression.op() != Op::number;
    const bool has_gain = !given.relay || stage.plant.document->parts[part].fields.has("proportional");
    const std::string terms = std::string(has_gain ? "P" : "") + (given.integral_state >= 0 ? "I" : "") +
                              (given.filter_state >= 0 ? "D" : "");
    const Vec2 shift{given.relay && !terms.empty() ? 0.19 * stage.unit : 0, 0};
    const Vec2 half = stage.unit * Vec2{0.22, 0.13} + shift;
    const Vec2 port{half.x, 0};
    const Vec2 lead{0.2 * stage.unit, 0};
    pen.plate(rectangle(centre, half), 0.06);
    if (given.relay) draw_hysteresis(stage, pen, index, centre - shift);
    if (!terms.empty()) pen.label(centre + shift, has_error ? Notation{{terms}} : Notation{{"K", true}});
    Vec2 entry = centre - port - lead;
    pen.arrow({entry, centre - port}, 0.7);
    if (given.sample_time) entry = draw_sampler(stage, pen, *given.sample_time, entry);
    pen.arrow({centre + port, centre + port + lead}, 0.7);
    pen.label_beside(entry, {-1, 0}, {{has_error ? "e" : "x", true}});
    if (given.input >= 0)
        pen.label_beside(centre + port + lead, {1, 0}, name_notation(stage.system.inputs[given.input].name));
}

}  // namespace

PartLook look() { return {Layer::loads, draw_block}; }

}  // namespace oscilla::parts::controller
