#include "core/scene/stage.h"

namespace oscilla::parts::controller {
namespace {

/// A block of a signal-flow diagram, with the input that it drives.
void draw_block(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].controller;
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

PartLook look() { return {Layer::loads, draw_block}; }

}  // namespace oscilla::parts::controller
