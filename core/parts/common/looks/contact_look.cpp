#include "core/parts/common/looks/contact_look.h"

#include <algorithm>

#include "core/scene/surfaces.h"

namespace oscilla::parts {
namespace {

constexpr int most_named_forces = 4;
constexpr Paint surface_force_paint{Paint::Tone::accent, 3};

Notation force_symbol(const char* subscript) { return {{"F", true}, {subscript, false, -1}}; }

}  // namespace

bool names_contact_forces(const Stage& stage) {
    if (stage.blank.em == 0 || is_crowded(stage.figure)) return false;
    int count = 0;
    for (int k = 0; k < std::ssize(stage.plant.contacts); ++k) {
        const Instant::Contact& now = stage.instant.contacts[k];
        if (now.normal != 0 || (stage.plant.contacts[k].kind == ContactKind::gap && now.force != 0)) ++count;
    }
    return count <= most_named_forces;
}

Notation grip_caption(ContactMode mode) { return {{spell(is_holding(mode) ? say("sticks") : say("slides"))}}; }

void draw_surface_forces(const Stage& stage, int part, const SurfaceForces& forces) {
    if (!stage.options.readings) return;
    const double peak =
        std::max({stage.options.extremes.contact_force, norm(forces.normal_force), norm(forces.friction), 1e-9});
    const double longest = (is_crowded(stage.figure) ? 0.45 : 0.8) * stage.unit;
    const auto is_seen = [&](Vec2 force) { return norm(force) > 0.02 * peak && std::isfinite(norm(force)); };
    const bool is_named = names_contact_forces(stage) && is_seen(forces.normal_force);
    const double spot = (is_crowded(stage.figure) ? 0.02 : 0.03) * stage.unit;
    const Pen arrows = stage.blank.in(surface_force_paint);
    if (is_seen(forces.normal_force)) {
        const Vec2 tip = forces.point - spot * normalized(forces.normal_force);
        const Vec2 tail = tip - (longest / peak) * forces.normal_force;
        arrows.arrow({tail, tip}, 1.3);
        if (is_named) arrows.label_beside(tail, -normalized(forces.normal_force), force_symbol("N"));
    }
    Vec2 free_side = -perpendicular(forces.up);
    if (is_seen(forces.friction)) {
        const Vec2 way = normalized(forces.friction);
        // The teeth of a rough sole would hide it, so there it begins at the body's edge, just above the track.
        const bool has_sole = forces.half_sole > 0;
        const Vec2 side = has_sole ? forces.up : -forces.up;
        const Vec2 tail = forces.point + (has_sole ? forces.half_sole * way + 0.07 * stage.unit * side : spot * way);
        const Vec2 tip = tail + (longest / peak) * forces.friction;
        arrows.arrow({tail, tip}, 1.5);
        if (is_named)
            arrows.label_beside(tip + (has_sole ? 0 : 0.08 * stage.unit) * side, normalized(way + side),
                                force_symbol("R"));
        free_side = -way;
    }
    const bool slides = forces.grip && !is_holding(*forces.grip);
    stage.pen(part, Role::element).ring(forces.point, spot, slides ? 0 : 1);
    if (!is_named || !forces.grip) return;
    Notation word = grip_caption(*forces.grip);
    const Vec2 half = Label{{}, word, arrows.em}.half_size();
    const auto clearance = [&](Vec2 way) {
        return std::abs(way.x) * half.x + std::abs(way.y) * half.y + 0.09 * stage.unit;
    };
    arrows.label(forces.point + clearance(free_side) * free_side - clearance(forces.up) * forces.up, std::move(word));
}

}  // namespace oscilla::parts
