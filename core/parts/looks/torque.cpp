#include <numbers>

#include "core/scene/stage.h"

namespace oscilla::parts::torque {
namespace {

void draw_arrow(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].element;
    const int link = stage.plant.elements[index].measure.to.body;
    const Pen pen = stage.pen(part, Role::element);
    const Look look = stage.figure.bodies[link].look;
    const Vec2 hinge = stage.origin(link);
    const Figure::Body& shown = stage.figure.bodies[link];
    const double radius =
        std::max((shown.radius > 0 ? shown.radius : std::min(shown.half.x, shown.half.y)) + 0.2 * stage.unit,
                 shown.radius > 0 ? 0 : 0.3 * stage.unit);
    const auto [down, forward] = look == Look::disc ? disc_axes(radius) : std::pair{Vec2{0, -radius}, Vec2{radius, 0}};
    const double middle =
        clear_direction(stage.figure, link, radius, 0.63) + std::numbers::pi / 2;  // from straight down
    const auto path = [&, a = down, b = forward](double share) {
        return arc(hinge + Vec2{look == Look::disc ? 0.08 * stage.unit : 0, 0}, a, b, middle - 0.5 * share,
                   middle + 0.5 * share);
    };
    draw_load(pen, stage.instant.loads[index], stage.options.extremes.torque, path);
    const std::vector<Vec2> full = path(1);
    pen.label_beside(full[full.size() / 2] + Vec2{0.02 * stage.unit, 0}, direction(middle - 1.82),
                     load_caption(stage.system.elements[index].law->written, "N·m", "M"));
}

}  // namespace

PartLook look() { return {Layer::loads, draw_arrow}; }

}  // namespace oscilla::parts::torque
