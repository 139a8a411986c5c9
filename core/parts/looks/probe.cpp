#include "core/scene/beams.h"
#include "core/scene/heat.h"
#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::probe {
namespace {

/// Not set if what it measures is missing.
std::optional<Vec2> spot_of(const Figure& figure, const State& state, double magnification, int part) {
    const Plant& plant = *figure.plant;
    const int index = plant.system->primitives[part].probe;
    const System::Probe& given = plant.system->probes[index];
    if (given.rod >= 0) return spot_on_rod(figure, given.rod, plant.probes[index]);
    if (given.beam < 0) return std::nullopt;
    return beam_spot(plant.beams[given.beam], drawn_amplitudes(figure, given.beam, state, magnification),
                     plant.probes[index]);
}

/// On a beam it leans aside, clear of a spring or force at the same place, and of a load along it.
void draw_sensor(const Stage& stage, int part) {
    const std::optional<Vec2> spot = spot_of(stage.figure, stage.instant.state, stage.magnification, part);
    if (!spot) return;
    const int index = stage.system.primitives[part].probe;
    const bool is_on_beam = stage.system.probes[index].beam >= 0;
    const Pen pen = stage.pen(part, Role::element);
    const bool is_under_load =
        is_on_beam &&
        stage.plant.document->parts[stage.system.beams[stage.system.probes[index].beam].part].fields.has("load");
    const Vec2 foot = *spot + stage.unit * (is_on_beam ? Vec2{0.18, is_under_load ? -0.22 : 0.22} : Vec2{0, -0.33});
    pen.line({*spot, foot}, 1.2);
    pen.ring(*spot, 0.045 * stage.unit, 0);
    pen.label_beside(foot, is_on_beam ? Vec2{1, 0} : Vec2{0, -1},
                     stage.reading_label(Expression::named(stage.plant.document->parts[part].id),
                                         stage.instant.probes[index], is_on_beam ? "m" : "°C"));
}

void add_solids(SolidBuilder& space, int part) {
    if (const std::optional<Vec2> spot = spot_of(space.figure, space.instant.state, space.magnification, part))
        space.add_between(Solid::Form::cylinder, *spot, *spot + Vec2{0, 0.4 * space.unit}, 0.04 * space.unit);
}

}  // namespace

PartLook look() { return {Layer::sensors, draw_sensor, add_solids}; }

}  // namespace oscilla::parts::probe
