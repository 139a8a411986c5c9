#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::pin {
namespace {

/// A ring with a bolt through it. The ends of one that cannot close are shown apart.
void draw_bolt(const Stage& stage, int part) {
    const Plant::Measure& ends = *measure_of_part(stage.plant, part);
    const Pen pen = stage.pen(part, Role::element);
    const int missing = stage.system.missing_body();
    const Vec2 from = stage.pose.position(ends.from.body == missing ? ends.to : ends.from);
    const Vec2 to = stage.pose.position(ends.to.body == missing ? ends.from : ends.to);
    if (norm(to - from) > 0.01 * stage.unit) {
        pen.dashes(from, to);
        pen.ring(from, 0.055 * stage.unit, 0);
    }
    pen.ring(to, 0.055 * stage.unit, 0);
    pen.dot(to, 0.02 * stage.unit);
}

void add_solids(SolidBuilder& space, int part) {
    space.add_facing(space.pose.position(measure_of_part(space.plant, part)->from), 0.05 * space.unit,
                     0.19 * space.unit);
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_bolt, add_solids}; }

}  // namespace oscilla::parts::pin
