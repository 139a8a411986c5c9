#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::probe {
namespace {

/// Not set if its rod is missing.
std::optional<Vec2> spot_of(const Figure& figure, int part) {
    const Plant& plant = *figure.plant;
    const int index = plant.system->primitives[part].probe;
    const int rod = plant.system->probes[index].rod;
    if (rod < 0) return std::nullopt;
    return figure.rods[rod].at + Vec2{figure.rods[rod].size * plant.probes[index] / plant.rods[rod].length, 0};
}

void draw_sensor(const Stage& stage, int part) {
    const std::optional<Vec2> spot = spot_of(stage.figure, part);
    if (!spot) return;
    const Pen pen = stage.pen(part, Role::element);
    const Vec2 foot = *spot - Vec2{0, 0.33 * stage.unit};
    pen.line({*spot, foot}, 1.2);
    pen.ring(*spot, 0.045 * stage.unit, 0);
    pen.label_beside(foot, {0, -1},
                     Stage::reading_label(Expression::named(stage.plant.document->parts[part].id),
                                          stage.instant.probes[stage.system.primitives[part].probe], "°C"));
}

void add_solids(SolidBuilder& space, int part) {
    if (const std::optional<Vec2> spot = spot_of(space.figure, part))
        space.add_between(Solid::Form::cylinder, *spot, *spot + Vec2{0, 0.4 * space.unit}, 0.04 * space.unit);
}

}  // namespace

PartLook look() { return {Layer::sensors, draw_sensor, add_solids}; }

}  // namespace oscilla::parts::probe
