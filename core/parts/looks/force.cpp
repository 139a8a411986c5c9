#include <algorithm>

#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::force {
namespace {

void draw_arrow(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].element;
    const Plant::Measure& measure = stage.plant.elements[index].measure;
    const Figure::Body& shown = stage.figure.bodies[measure.to.body];
    const Pen pen = stage.pen(part, Role::element);
    const Vec2 track =
        stage.plant.bodies[measure.to.body].has_track() ? normalized(stage.pose.tangent(measure.to.body)) : Vec2{1, 0};
    const Vec2 heading = load_axis(stage.pose, measure);
    // From within a wheel or a box it reaches beyond the outline.
    const bool is_within = !stage.plant.bodies[measure.to.body].is_link() &&
                           (shown.look == Look::wheel || shown.look == Look::box) && measure.to.arm == Vec2{};
    const double length =
        std::max(0.42 * stage.unit, is_within ? std::min(shown.half.x, shown.half.y) + 0.25 * stage.unit : 0);
    Vec2 root = stage.pose.position(measure.to);
    Vec2 label_side = heading;
    Vec2 label_point = root + length * heading;
    const bool boxy = shown.look == Look::block || shown.look == Look::cart || shown.look == Look::storey ||
                      shown.look == Look::wedge;
    if (boxy && measure.to.arm == Vec2{} && std::abs(cross(track, heading)) < 0.5) {
        // It acts on the end of a lead, from where it can point either way clear of the body and its springs.
        const Vec2 up = upper_side(track);
        const bool from_side = shown.look == Look::storey || !shown.hemmed;
        root = drawn_place(stage.figure, stage.pose, measure.to.body, shown.middle);
        // Riders take up the middle of a cart.
        if (!from_side && shown.half.x > 0.4 * stage.unit) root += (shown.half.x - 0.08 * stage.unit) * track;
        const Vec2 way = from_side ? -track : up;
        const Vec2 foot = root + outline_reach(stage.figure, stage.pose, measure.to.body, root, way) * way;
        root = from_side ? foot - 1.05 * length * track : foot + 0.2 * stage.unit * up;
        if (from_side && dot(heading, track) < 0) pen.in(pen.paint.washed(0.4)).dashes(root, foot);
        if (!from_side) pen.line({foot, root}, 0.7);
        label_side = up;
        label_point = root + 0.5 * length * heading + 0.03 * stage.unit * up;
    }
    draw_load(pen, stage.instant.loads[index], stage.options.extremes.force, [&](double share) {
        return std::vector{root, root + share * length * heading};
    });
    pen.dot(root, 0.018 * stage.unit);
    pen.label_beside(label_point, label_side, load_caption(stage.system.elements[index].law->written, "N", "F"));
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].element;
    const Plant::Measure& measure = space.plant.elements[index].measure;
    const double share =
        space.extremes.force > 0 ? std::clamp(space.instant.loads[index] / space.extremes.force, -1.0, 1.0) : 0;
    const Vec2 root = space.pose.position(measure.to);
    const Vec2 reach = 0.6 * space.unit * share * load_axis(space.pose, measure);
    const double girth = std::min(4 * std::abs(share), 1.0) * space.unit;
    const double depth = (space.plant.bodies[measure.to.body].is_link()
                              ? space.layer(measure.to.body)
                              : space.layer(measure.to.body) + space.half_depth(measure.to.body)) +
                         0.07 * space.unit;
    space.add_between(Solid::Form::cylinder, root, root + 0.75 * reach, 0.035 * girth).depth = depth;
    space.add_between(Solid::Form::cone, root + 0.75 * reach, root + reach, 0.1 * girth).depth = depth;
}

}  // namespace

PartLook look() { return {Layer::loads, draw_arrow, add_solids}; }

}  // namespace oscilla::parts::force
