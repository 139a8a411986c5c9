#include <algorithm>
#include <numbers>

#include "core/editing/place_formulas.h"
#include "core/parts/common/looks/machine_look.h"

namespace oscilla::parts::motor {
namespace {

/// The armature at one instant.
struct Armature {
    double current = 0, induced = 0, voltage = 0;
};

Armature armature_of(const Stage& stage, int part) {
    const System::Primitives& own = stage.system.primitives[part];
    const Record& fields = stage.plant.document->parts[part].fields;
    const Plant::Measure& angle = stage.plant.elements[own.element].measure;
    const auto number = [&](const char* field) { return stage.plant.evaluate(fields[field]); };
    Armature now;
    now.current = own.inner_state >= 0 ? stage.instant.state[stage.system.inner_slot(own.inner_state)]
                                       : stage.instant.readouts[own.readout];
    now.induced = number("constant") * (stage.pose.body(angle.to.body).rate - stage.pose.body(angle.from.body).rate);
    now.voltage = number("resistance") * now.current + now.induced +
                  (own.inner_state >= 0 ? number("inductance") * stage.instant.inner_rates[own.inner_state] : 0);
    return now;
}

/// Four humps on the line from left to right.
void draw_inductor(const Pen& pen, Vec2 centre, double half) {
    const double radius = half / 4;
    pen.in(paper_paint).fill(rectangle(centre, {half, radius}));
    for (const double step : {-3.0, -1.0, 1.0, 3.0})
        pen.line(arc(centre + Vec2{step * radius, 0}, {radius, 0}, {0, 1.4 * radius}, 0, std::numbers::pi));
}

/// The source, the resistance, the inductance and the machine in one loop. Its shaft leads to the hinge.
void draw_circuit(const Stage& stage, int part) {
    const double unit = stage.unit;
    const Figure::Circuit& circuit = stage.figure.circuits[index_of_part(stage.figure.circuits, part)];
    const Record& fields = stage.plant.document->parts[part].fields;
    const Pen pen = stage.pen(part, Role::element);
    const Vec2 hinge = stage.origin(measure_of_part(stage.plant, part)->to.body);
    const Vec2 machine = hinge + circuit.machine;
    const Vec2 out{circuit.way * unit, 0};
    const Vec2 source = machine + 1.5 * out;
    const Vec2 rise{0, 0.4 * unit};
    const Vec2 elbow{hinge.x, machine.y};
    pen.line({machine, elbow == hinge ? hinge + 0.13 * out : elbow}, 2.4);
    if (elbow != hinge) pen.line({elbow, hinge + 0.13 * unit * normalized(elbow - hinge)}, 2.4);
    pen.circle(hinge, 0.13 * unit, 1.3);
    pen.line({machine + rise, source + rise, source - rise, machine - rise, machine + rise});
    draw_machine(pen, machine, 0.15 * unit);
    pen.circle(source, 0.13 * unit);
    pen.label(source + 0.55 * rise + 0.11 * out, {{"+"}});

    const auto formula = [&](const char* field) { return formula_from(fields[field]); };
    const bool has_inductance = stage.system.primitives[part].inner_state >= 0;
    const Vec2 resistor = source + rise - (has_inductance ? 0.42 : 0.75) * out;
    const Vec2 above{0, 0.08 * unit};
    pen.plate(rectangle(resistor, unit * Vec2{0.19, 0.06}), 0);
    pen.label_beside(resistor + above, {0, 1}, load_caption(formula("resistance"), "Ω", "R"));
    if (has_inductance) {
        const Vec2 inductor = machine + rise + 0.42 * out;
        draw_inductor(pen, inductor, 0.2 * unit);
        pen.label_beside(inductor + above, {0, 1}, load_caption(formula("inductance"), "H", "L"));
    }
    const Vec2 bottom = machine - rise + 0.75 * out;
    pen.arrow({bottom - 0.1 * out, bottom + 0.1 * out}, 1.3);
    if (!stage.plant.problems.empty()) return;
    const Armature now = armature_of(stage, part);
    const Expression voltage = formula("voltage");
    const Expression constant = formula("constant");
    pen.label_beside(bottom - 0.5 * above, {0, -1}, stage.result_label({{"i", true}}, now.current, "A"));
    pen.label_beside(
        source + 0.14 * out, {circuit.way, 0},
        stage.reading_label(voltage.op() == Op::name ? voltage : Expression::named("U"), now.voltage, "V"));
    pen.label_beside(
        machine + 0.15 * out, {circuit.way, 0},
        stage.result_label(name_notation(constant.op() == Op::name ? constant.name() : "k") + name_notation("omega"),
                           now.induced, "V"));
}

void add_solids(SolidBuilder& space, int part) { add_motor_case(space, measure_of_part(space.plant, part)->to.body); }

}  // namespace

PartLook look() { return {Layer::loads, draw_circuit, add_solids}; }

}  // namespace oscilla::parts::motor
