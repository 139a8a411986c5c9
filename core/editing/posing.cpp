#include "core/editing/posing.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/beams.h"
#include "core/editing/places.h"
#include "core/model/quantity.h"
#include "core/scene/beams.h"

namespace oscilla {
namespace {

/// How far the pointer has displaced a mass of a chain, in the model's metres.
double chain_shift(const EditContext& canvas, int chain, const Grip& grip, Vec2 point) {
    const Vec2 offset = point - canvas.figure().chain_place(chain, grip.cell, 0);
    return (canvas.figure().chains[chain].look == Look::row ? offset.x : offset.y) / canvas.magnification();
}

/// −1 if there is none. A probe's ring covers the very place where one would take hold of its beam, and counts as that.
int gripped_beam(const EditContext& canvas, const Grip& grip) {
    const System::Primitives& own = canvas.system().primitives[grip.part];
    const int beam = own.probe >= 0 ? canvas.system().probes[own.probe].beam : own.beam;
    if (own.probe < 0 || beam < 0) return beam;
    return norm(grip.point - canvas.beam_point(beam, canvas.plant().probes[own.probe])) < 0.12 * canvas.unit() ? beam
                                                                                                               : -1;
}

double body_magnification(const EditContext& canvas) { return canvas.figure().linear ? canvas.magnification() : 1; }

/// Moves the one of a stop's limits that was gripped.
void drag_limit(const EditContext& canvas, const Plant::Contact& stop, const Grip& grip, Vec2 point,
                Document& document) {
    const Plant::Body& body = canvas.plant().bodies[stop.body];
    const double factor = body_magnification(canvas);
    const Vec2 hinge = canvas.pose().position({stop.body, {}});
    const Vec2 plumb = rotated(body.along, canvas.pose().body(body.hinge.body).attitude);
    const auto travel = [&](Vec2 way) {
        const Vec2 tangent = canvas.pose().tangent(stop.body);
        return dot(way, tangent) / dot(tangent, tangent);
    };
    const double gripped = (body.is_link() ? turn_between(plumb, grip.point - hinge)
                                           : canvas.pose().travel(stop.body)[0] + travel(grip.point - hinge)) /
                           factor;
    const bool upper = std::abs(stop.max - gripped) < std::abs(stop.min - gripped);
    const double shift = body.is_link() ? canvas.snapped_angle(turn_between(grip.point - hinge, point - hinge))
                                        : 0.5 * canvas.snapped(2 * travel(point - grip.point));
    set_number(document, document.parts[grip.part].id, upper ? "max" : "min",
               tidy((upper ? stop.max : stop.min) + shift / factor));
}

/// The start value that brings a mass or wheel nearest to `target`, found by following its track from where it is.
double start_along_track(const EditContext& canvas, int index, Vec2 target) {
    constexpr int steps = 200;
    const Plant& plant = canvas.plant();
    const Plant::Body& body = plant.bodies[index];
    const Vec2 turn = canvas.pose().body(body.hinge.body).attitude;
    double q = canvas.pose().travel(index)[0];
    const Vec2 goal = plant.along_track(index, q) + rotated(target - canvas.centre(index), {turn.x, -turn.y});
    if (!body.is_curved) return 0.5 * canvas.snapped(2 * dot(goal, body.track));
    for (int step = 0; step < steps; ++step) {
        const double h = 1e-6 * (1 + std::abs(q));
        const Vec2 tangent = (plant.along_track(index, q + h) - plant.along_track(index, q - h)) / (2 * h);
        const double way = 0.3 * dot(goal - plant.along_track(index, q), normalized(tangent));
        const double change = std::clamp(way, -0.05 * canvas.unit(), 0.05 * canvas.unit()) / norm(tangent);
        if (!(std::abs(change) < canvas.unit() + 0.5)) break;  // a cusp, or the end of the path
        q += change;
    }
    return canvas.system().bodies[index].has_angular_path ? canvas.snapped_angle(q) : 0.5 * canvas.snapped(2 * q);
}

/// A body that is dragged through a wall stops at it, since it may not start behind it.
Vec2 before_walls(const EditContext& canvas, int index, Vec2 centre) {
    for (const Plant::Contact& contact : canvas.plant().contacts) {
        if (contact.kind != ContactKind::gap || !contact.surfaces().turns || contact.surfaces().to.body != index)
            continue;
        const Plant::Measure& wall = contact.surfaces();
        const Vec2 normal = surface_axis(canvas.pose(), wall);
        const double height = dot(centre - canvas.pose().position(wall.from), normal) - wall.from_radius;
        if (const double least = 0.5 * canvas.grid(); height < least)
            centre += (std::max(least, wall.to_radius) - height) * normal;
    }
    return centre;
}

void pose_body(const EditContext& canvas, int index, const Grip& grip, Vec2 point, Document& document) {
    Part& part = document.parts[grip.part];
    const Plant::Body& body = canvas.plant().bodies[index];
    const Vec2 origin = canvas.centre(index);
    const Vec2 target = before_walls(canvas, index, origin + (point - grip.point));
    const double factor = body_magnification(canvas);
    if (body.is_link()) {
        const double angle = canvas.pose().body(index).angle + turn_between(grip.point - origin, point - origin);
        set_number(document, part.id, "start",
                   canvas.snapped_angle(std::remainder(angle, 2 * std::numbers::pi)) / factor);
    } else if (body.has_track()) {
        set_number(document, part.id, "start", tidy(start_along_track(canvas, index, target) / factor));
    } else {
        List start = Value(tidy(0.5 * canvas.snapped(2.0 * (target - body.origin)) / factor)).list();
        const Value& angle = part.fields["start"].item(2);
        if (body.coordinate_count() == 3) start.push_back(angle.empty() ? Value(0) : angle);
        part.fields.set("start", std::move(start));
    }
}

}  // namespace

bool is_posable(const EditContext& canvas, const Grip& grip) {
    const System& system = canvas.system();
    if (system.primitives[grip.part].beam >= 0 || beam_held_by(system, grip.part) >= 0) return true;
    if (const int k = system.primitives[grip.part].point_mass; k >= 0)
        return canvas.plant().bodies[system.point_masses[k].at.body].is_link();
    if (const int k = index_of_part(system.bodies, grip.part); k >= 0)
        return canvas.kind(k) != System::BodyKind::anchor;
    if (const int k = index_of_part(system.chains, grip.part); k >= 0)
        return grip.cell >= 0 && system.chains[k].count <= longest_labelled_chain;
    if (const int k = index_of_part(system.contacts, grip.part); k >= 0)
        return system.contacts[k].kind == ContactKind::stop && canvas.plant().contacts[k].coordinate >= 0 &&
               (system.contacts[k].min || system.contacts[k].max);
    const int probe = index_of_part(system.probes, grip.part);
    return probe >= 0 && system.probes[probe].rod >= 0 && !system.rods[system.probes[probe].rod].is_node;
}

Document pose_part(const EditContext& canvas, const Grip& grip, Vec2 point) {
    const System& system = canvas.system();
    if (const int beam = gripped_beam(canvas, grip); beam >= 0) {
        const bool is_own = system.beams[beam].part == grip.part;
        const Vec2 way = point - grip.point;
        if ((is_own && grip.cell < 0) || std::abs(way.y) > std::abs(way.x))
            return pluck_toward(canvas, beam, grip.point, point);
        if (is_own) return slide_beam_mass(canvas, beam, grip.cell, point);
    }
    if (beam_held_by(system, grip.part) >= 0) return slide_along_beam(canvas, grip.part, point);
    Document document = canvas.draft();
    Part& part = document.parts[grip.part];
    if (const int fixed = system.primitives[grip.part].point_mass; fixed >= 0) {
        const Value distance = distance_along(canvas, canvas.site_on_link(system.point_masses[fixed].at.body, point));
        const Value old = part.fields["at"].item(0);
        const bool has_own_name =
            document.parameter(old.text()) != nullptr && usage_of(document, old.text()).parts.size() == 1;
        if (distance.is_number() && has_own_name) {
            set_value(document, old.text(), distance);
        } else {
            part.fields.set("at", List{named_distance(document, distance), part.fields["at"].item(1)});
            sweep_up(canvas.document(), document);
        }
    } else if (const int probe = index_of_part(system.probes, grip.part); probe >= 0) {
        const int rod = system.probes[probe].rod;
        const double share =
            std::clamp((point.x - canvas.figure().rods[rod].at.x) / canvas.figure().rods[rod].size, 0.0, 1.0);
        if (part.fields["at"] == document.parts[system.rods[rod].part].fields["length"]) part.fields.set("at", 0);
        set_number(document, part.id, "at", tidy(std::round(100 * share) / 100 * canvas.plant().rods[rod].length));
    } else if (const int stop = index_of_part(system.contacts, grip.part); stop >= 0) {
        drag_limit(canvas, canvas.plant().contacts[stop], grip, point, document);
    } else if (const int chain = index_of_part(system.chains, grip.part); chain >= 0) {
        const auto first = canvas.plant().start.begin() + system.chains[chain].coordinate;
        List starts(first, first + system.chains[chain].count);
        starts[grip.cell] = rounded(chain_shift(canvas, chain, grip, point), 2);
        part.fields.set("start", std::move(starts));
    } else {
        pose_body(canvas, index_of_part(system.bodies, grip.part), grip, point, document);
    }
    return document;
}

std::optional<Pull> pull_toward(const EditContext& canvas, const Grip& grip, Vec2 point, double speed) {
    const System& system = canvas.system();
    const double omega = 14 / speed;  // the body follows within about a fifth of a second on the screen
    const auto soft = [&](double mass, Vec2 arm, Vec2 target) {
        return Pull{grip.part, std::max(grip.cell, 0), arm, target, mass * omega * omega, 1.2 * mass * omega};
    };
    if (const int chain = index_of_part(system.chains, grip.part); chain >= 0 && grip.cell >= 0) {
        const double share = std::max(1.0, system.chains[chain].count / 10.0);  // it drags its neighbours along
        return soft(share * canvas.plant().chains[chain].mass[grip.cell], {},
                    {chain_shift(canvas, chain, grip, point), 0});
    }
    if (const int index = gripped_beam(canvas, grip); index >= 0) {
        const Plant::Beam& beam = canvas.plant().beams[index];
        const double factor = beam_magnification(canvas.figure(), index, canvas.magnification());
        Pull pull = soft(beam.modal_mass[0], {std::clamp(grip.point.x - beam.at.x, 0.0, beam.length), 0},
                         {(point.y - beam.at.y) / factor, 0});
        pull.part = system.beams[index].part;
        return pull;
    }
    const int index = index_of_part(system.bodies, grip.part);
    if (index < 0 || canvas.kind(index) == System::BodyKind::anchor) return std::nullopt;
    const Plant::Body& body = canvas.plant().bodies[index];
    const Vec2 origin = canvas.pose().position({index, {}});
    if (!body.is_link() && (body.kind != System::BodyKind::rigid || canvas.figure().linear))
        return soft(body.mass, {},
                    body.origin + (origin + (point - grip.point) - body.origin) / body_magnification(canvas));
    const Vec2 attitude = canvas.pose().body(index).attitude;
    const Vec2 arm = rotated(grip.point - origin, {attitude.x, -attitude.y});
    const double inertia = body.inertia + body.added_inertia;
    if (!body.is_link()) return soft(inertia * body.mass / (inertia + body.mass * dot(arm, arm)), arm, point);
    const double reach = std::max(norm(arm), 0.3 * norm(body.tip));
    return soft((inertia + body.mass * dot(body.com, body.com)) / (reach * reach), arm, point);
}

}  // namespace oscilla
