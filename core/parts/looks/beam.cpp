#include <algorithm>

#include "core/scene/beams.h"
#include "core/scene/solid_builder.h"
#include "core/scene/stage.h"

namespace oscilla::parts::beam {
namespace {

// In units:
constexpr double thickness = 0.075;
constexpr double diagram_height = 0.24;
constexpr double mass_radius = 0.1;

constexpr int solid_pieces = 32;

void draw_support(const Pen& pen, BeamEnd end, Vec2 at, double inward) {
    if (end == BeamEnd::clamped) pen.ground(at, {inward, 0}, 0.32 * pen.unit);
    if (end != BeamEnd::pinned) return;
    const Vec2 foot = at - Vec2{0, 0.2 * pen.unit};
    const Vec2 spread{0.12 * pen.unit, 0};
    pen.plate({at, foot + spread, foot - spread}, 0.1);
    pen.ground(foot, {0, 1}, 0.22 * pen.unit);
    pen.ring(at, 0.035 * pen.unit, 0);
}

/// A row of arrows that stand on the beam, under the line of their tails. It is pale while the load is 0.
void draw_line_load(const Stage& stage, const Pen& own, int index, const std::vector<double>& amplitudes) {
    const Expression& formula = stage.system.beams[index].load.entries[0].expression;
    const std::vector<double>& loads = stage.instant.beams[index].loads;
    if (loads.empty() || (formula.op() == Op::number && formula.number() == 0)) return;
    const double peak = stage.options.extremes.line_load;
    const bool is_idle = std::ranges::none_of(loads, [&](double load) { return std::abs(load) > 0.02 * peak; });
    const Pen pen = own.as(Role::backdrop).in(own.paint.washed(is_idle ? 0.35 : 0.85));
    const std::vector<Vec2> feet = beam_curve(stage.plant.beams[index], amplitudes, static_cast<int>(loads.size()) - 1);
    std::vector<Vec2> tops;
    for (std::size_t k = 0; k < loads.size(); ++k) {
        const double share = is_idle ? 0.6 : std::abs(loads[k]) / std::max({peak, std::abs(loads[k]), 1e-300});
        const Vec2 foot = feet[k] + Vec2{0, 0.6 * thickness * stage.unit};
        tops.push_back(foot + Vec2{0, std::isfinite(share) ? 0.32 * stage.unit * share : 0});
        pen.arrow(is_idle || loads[k] > 0 ? std::vector{foot, tops[k]} : std::vector{tops[k], foot}, 0.6);
    }
    const Vec2 above{tops[3 * tops.size() / 5].x, std::ranges::max(tops, {}, &Vec2::y).y};
    own.as(Role::backdrop).label_beside(above, {0, 1}, load_caption(formula, "N/m", "q"));
    pen.line(std::move(tops), 0.6);
}

/// The axis z, with the beam's length and each place on it that has a name.
void draw_axis(const Stage& stage, const Pen& pen, int index) {
    const System::Beam& given = stage.system.beams[index];
    const Plant::Beam& beam = stage.plant.beams[index];
    std::map<double, Notation> ticks{{0, {{"0"}}}, {beam.length, stage.label_of(given.length.expression, "m")}};
    const auto note = [&](const Quantity& at, double z) {
        if (!names_in(at.expression).empty()) ticks.emplace(z, stage.label_of(at.expression, "m"));
    };
    for (std::size_t k = 0; k < beam.masses.size(); ++k) note(given.masses[k].at, beam.masses[k].at);
    for (std::size_t k = 0; k < stage.system.beam_places.size(); ++k) {
        if (stage.system.beam_places[k].beam == index)
            note(stage.system.beam_places[k].at[0], stage.plant.beam_places[k].z);
    }
    const Vec2 zero{beam.at.x, stage.figure.beams[index].axis};
    const Vec2 tip = zero + Vec2{beam.length + 0.25 * stage.unit, 0};
    const Vec2 tick{0, 0.035 * stage.unit};
    pen.arrow({zero, tip}, 0.6);
    pen.label_beside(tip, {1, 0}, {{"z", true}});
    for (const auto& [z, name] : ticks) {
        pen.line({zero + Vec2{z, 0} - tick, zero + Vec2{z, 0} + tick}, 0.6);
        pen.label_beside(zero + Vec2{z, 0} - tick, {0, -1}, name);
    }
}

struct Diagram {
    double SectionForce::*value;
    double peak;
    const char* symbol;
    const char* unit;
    Message title;
};

/// A hatched curve over a line, to the scale of the run's largest value. The label gives the present extreme, which a
/// dot marks.
void draw_diagram(const Stage& stage, const Pen& pen, int index, const Diagram& diagram, double y) {
    const Plant::Beam& beam = stage.plant.beams[index];
    const Vec2 zero{beam.at.x, y};
    const Vec2 end = zero + Vec2{beam.length, 0};
    double extreme = 0;
    double place = 0;
    const std::vector<SectionForce>& sections = stage.instant.beams[index].sections;
    for (const SectionForce& section : sections) {
        if (!(std::abs(section.*diagram.value) > (1 + 1e-9) * std::abs(extreme))) continue;
        extreme = section.*diagram.value;
        place = section.z;
    }
    const double scale = diagram_height * stage.unit / std::max({diagram.peak, std::abs(extreme), 1e-7});
    std::vector<Vec2> curve{zero};
    double hatched = 0;
    for (const SectionForce& section : sections) {
        const double height = scale * section.*diagram.value;
        curve.push_back(zero + Vec2{section.z, std::isfinite(height) ? height : 0});
        if (section.z - hatched < std::max(0.045 * stage.unit, 3 * pen.pixel)) continue;
        hatched = section.z;
        pen.in(pen.paint.washed(0.4)).line({zero + Vec2{section.z, 0}, curve.back()}, 0.5);
    }
    curve.push_back(end);
    const Vec2 reach{0, diagram_height * stage.unit};
    pen.aside().line({zero - reach, zero + reach}, 0.5);
    pen.aside().line({zero, end}, 0.6);
    pen.line(std::move(curve));
    if (std::isfinite(extreme) && extreme != 0) pen.ring(zero + Vec2{place, scale * extreme}, 0.022 * stage.unit, 1);
    pen.label_beside(zero - Vec2{0.04 * stage.unit, 0}, {-1, 0}, {{diagram.symbol, true}});
    Pen small = pen;
    small.em *= 0.85;
    const Vec2 margin = end + Vec2{0.06 * stage.unit, 0};
    const Vec2 half_leading{0, 0.6 * small.em};
    small.aside().label_beside(margin + half_leading, {1, 0}, {{spell(diagram.title)}});
    if (!sections.empty())
        small.label_beside(margin - half_leading, {1, 0}, stage.result_label({}, extreme, diagram.unit));
}

void draw_behind(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].beam;
    const Plant::Beam& beam = stage.plant.beams[index];
    const Figure::Beam& shown = stage.figure.beams[index];
    const Pen pen = stage.pen(part, Role::backdrop);
    pen.in(faint_paint.washed(0.6)).dashes(beam.at, beam.at + Vec2{beam.length, 0});
    if (pen.em > 0) draw_axis(stage, pen.aside(), index);
    double y = shown.axis - (0.2 + diagram_pitch / 2) * stage.unit;
    const Extremes& extremes = stage.options.extremes;
    if (shown.shows_moment) {
        draw_diagram(stage, pen, index, {&SectionForce::moment, extremes.moment, "M", "N·m", say("peak moment")}, y);
        y -= diagram_pitch * stage.unit;
    }
    if (shown.shows_shear)
        draw_diagram(stage, pen, index, {&SectionForce::shear, extremes.shear, "V", "N", say("peak shear")}, y);
}

void draw_beam(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].beam;
    const System::Beam& given = stage.system.beams[index];
    const Plant::Beam& beam = stage.plant.beams[index];
    const Pen pen = stage.pen(part, Role::body);
    const std::vector<double> amplitudes =
        drawn_amplitudes(stage.figure, index, stage.instant.state, stage.magnification);
    std::vector<Vec2> curve = beam_curve(beam, amplitudes, std::clamp(6 * given.elements, 60, 240));
    // The round ends of the stroke stop short of a wall.
    const double width = thickness * stage.unit;
    const Vec2 inset{std::min(width / 2, 0.02 * beam.length), 0};
    if (given.ends[0] == BeamEnd::clamped) curve.front() += inset;
    if (given.ends[1] == BeamEnd::clamped) curve.back() -= inset;
    std::erase_if(curve,
                  [left = curve.front().x, right = curve.back().x](Vec2 at) { return at.x < left || at.x > right; });
    pen.bar(curve, width);
    if (pen.resolves(0.03)) pen.in(pen.paint.washed(body_wash)).bar(curve, 0.6 * width);
    draw_line_load(stage, pen, index, amplitudes);
    const Pen fixed = pen.as(Role::element).in(stage.figure.faulty[part] ? fault_paint : ink_paint);
    draw_support(fixed, given.ends[0], beam.at, 1);
    draw_support(fixed, given.ends[1], beam.at + Vec2{beam.length, 0}, -1);
    for (std::size_t k = 0; k < beam.masses.size(); ++k) {
        Pen mass = pen;
        mass.cell = static_cast<int>(k);
        const Vec2 centre = beam_spot(beam, amplitudes, beam.masses[k].at);
        mass.ring(centre, mass_radius * stage.unit, 0.45);
        mass.label_beside(centre - Vec2{0, mass_radius * stage.unit}, {0, -1},
                          stage.label_of(given.masses[k].mass.expression, "kg"));
    }
    const Notation stiffness = stage.label_of(given.bending_stiffness.entries[0].expression, "N·m²");
    const Notation mass = stage.label_of(given.mass_per_length.entries[0].expression, "kg/m");
    const Notation name = stiffness + (stiffness.empty() || mass.empty() ? Notation{} : Notation{{", "}}) + mass;
    const double side = stage.plant.document->parts[part].fields.has("load") ? -1 : 1;
    const double z = std::min(Label{{}, name, pen.em}.half_size().x + 0.25 * stage.unit, beam.length / 2);
    pen.label_beside(beam_spot(beam, amplitudes, z) + Vec2{0, 1.3 * side * width}, {0, side}, name);
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].beam;
    const Plant::Beam& beam = space.plant.beams[index];
    const std::vector<double> amplitudes =
        drawn_amplitudes(space.figure, index, space.instant.state, space.magnification);
    const std::vector<Vec2> curve = beam_curve(beam, amplitudes, solid_pieces);
    for (std::size_t k = 0; k + 1 < curve.size(); ++k) {
        const Vec2 run = curve[k + 1] - curve[k];
        space.add(Solid::Form::box, curve[k] + 0.5 * run, {1.04 * norm(run), thickness * space.unit, 0.3 * space.unit},
                  heading_of(run));
    }
    for (const Plant::Beam::Mass& mass : beam.masses)
        space.add_facing(beam_spot(beam, amplitudes, mass.at), 2 * mass_radius * space.unit, 0.36 * space.unit);
    for (std::size_t side = 0; side < 2; ++side) {
        const Vec2 at = beam.at + Vec2{side == 0 ? 0 : beam.length, 0};
        const BeamEnd end = space.system.beams[index].ends[side];
        if (end == BeamEnd::clamped) space.add_wall(at, {side == 0 ? 1.0 : -1.0, 0}, 0.32 * space.unit);
        if (end != BeamEnd::pinned) continue;
        const Vec2 foot = at - Vec2{0, 0.2 * space.unit};
        space.add_between(Solid::Form::cone, foot, at, 0.24 * space.unit).paint = steel_paint;
        space.add_wall(foot, {0, 1}, 0.22 * space.unit);
    }
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_beam, add_solids, draw_behind}; }

}  // namespace oscilla::parts::beam
