#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/constraints/linkage.h"

namespace oscilla {
namespace {

/// A wheel's angle is its carrier's less coordinate/radius, and a slider's is its carrier's.
void bind_track(Binder& binder, int index) {
    const System::Body& given = binder.system().bodies[index];
    Plant::Body& body = binder.plant().bodies[index];
    Plant::Body& carrier = binder.plant().bodies[body.hinge.body];
    carrier.swings = true;
    body.track = carrier.arm(direction(binder.number(given.track)));
    body.angle = carrier.angle;
    body.is_curved = given.path.has_value();
    if (given.kind == System::BodyKind::wheel) {
        body.radius = binder.number(given.radius);
        body.angle.push_back({index, body.coordinate, body.roll()});
    }
    if (given.surface_radius) {
        if (const double ground = binder.number(*given.surface_radius); ground >= 0 && ground <= body.radius)
            binder.report(
                given.surface_radius->place,
                say("is %1, but a bowl must be wider than the wheel, whose radius is %2. A hill has a radius below 0.",
                    ground, body.radius));
    }
    // A path such as log(x) has no point at 0, and is counted from its place alone.
    const Vec2 first = binder.plant().along_track(index, 0);
    if (!std::isfinite(first.x + first.y)) {
        if (given.surface_radius) body.is_curved = false;  // level ground stands in for a faulty one
        return;
    }
    body.path_origin = rotated(first, Vec2{body.track.x, -body.track.y});
    body.origin += first;
    body.hinge.arm += first;
}

void bind_body(Binder& binder, int index) {
    const System::Body& given = binder.system().bodies[index];
    Plant::Body& body = binder.plant().bodies[index];
    body.kind = given.kind;
    body.coordinate = given.coordinate;
    body.beam_place = given.beam_place;
    body.hinge = binder.point(given.hinge);
    body.origin = binder.plant().bodies[body.hinge.body].origin + body.hinge.arm +
                  Vec2{binder.number(given.at[0]), binder.number(given.at[1])};
    if (given.kind == System::BodyKind::anchor) return;
    body.mass = binder.number(given.mass);
    if (body.is_link()) {
        body.along = -perpendicular(direction(binder.number(given.zero)));
        body.tip = body.arm({binder.number(given.length), 0});
    }
    if (body.has_track()) {
        bind_track(binder, index);
    } else if (given.kind != System::BodyKind::free) {
        body.angle = {{index, body.coordinate + body.coordinate_count() - 1, 1}};
    }
    const Plant::Point com = binder.point({index, given.com});
    body.com = body.own_com = com.arm;
    body.inertia = body.own_inertia = binder.number(given.inertia);
    for (int k = 0; k < given.coordinate_count(); ++k) {
        binder.plant().start[given.coordinate + k] = binder.number(given.start[k]);
        binder.plant().start[binder.system().rate_slot(given.coordinate + k)] = binder.number(given.start_rate[k]);
    }
}

/// Steiner's theorem for two masses: each adds its own square of the distance from the common centre.
void merge_point_mass(const Plant::PointMass& point, Plant::Body& carrier) {
    const Vec2 offset = point.at.arm - carrier.com;
    const double share = point.mass / (carrier.mass + point.mass);
    carrier.inertia += share * carrier.mass * dot(offset, offset);
    carrier.com += share * offset;
    carrier.mass += point.mass;
}

}  // namespace

Message lacks_inertia(const Plant::Body& body) {
    return body.is_link() ? say("the link has no inertia about its hinge. Give it an inertia, or move its centre of "
                                "mass off the hinge.")
                          : say("the body is free to turn, but has no inertia. Give it one.");
}

void bind_bodies(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    plant.gravity = binder.number(system.gravity);
    plant.bodies.resize(system.bodies.size());
    for (const int k : system.body_order) bind_body(binder, k);
    for (const System::PointMass& given : system.point_masses) {
        plant.point_masses.push_back({binder.point(given.at), binder.number(given.mass)});
        merge_point_mass(plant.point_masses.back(), plant.bodies[given.at.body]);
    }
    for (int k = 0; k < std::ssize(system.supports); ++k) {
        if (system.supports[k].body >= 0) plant.bodies[system.supports[k].body].support = k;
        for (const Quantity& shift : system.supports[k].shift) binder.number(shift);
    }
}

/// An added inertia loses the fewest digits if it is like the one that the couplings bring.
void complete_inertias(Binder& binder) {
    Plant& plant = binder.plant();
    const std::vector<int> tree = body_groups(binder.system(), false);
    std::vector<bool> is_coupled(tree.size());
    std::vector<bool> carries_a_load(tree.size());
    std::vector<double> radii(tree.size());
    double least_mass = HUGE_VAL;
    for (const Plant::Body& body : plant.bodies) {
        if (body.coordinate >= 0) least_mass = std::min(least_mass, body.mass);
        if (body.hinge.arm != Vec2{} || body.has_track()) carries_a_load[body.hinge.body] = true;
    }
    for (const Plant::Constraint& held : plant.constraints) {
        for (const Plant::Term& term : held.terms) {
            const Plant::Measure& span = term.measure;
            for (const auto& [body, radius] :
                 {std::pair(span.from.body, span.from_radius), std::pair(span.to.body, span.to_radius)}) {
                is_coupled[tree[body]] = true;
                radii[body] = std::max(radii[body], std::abs(radius));
            }
        }
    }
    for (int k = 0; k < std::ssize(plant.bodies); ++k) {
        Plant::Body& body = plant.bodies[k];
        if (body.has_track() || body.angle.empty() || body.inertia > 0 || body.com != Vec2{}) continue;
        if (is_coupled[tree[k]]) {
            body.added_inertia = least_mass * std::pow(radii[k] > 0     ? radii[k]
                                                       : body.is_link() ? norm(body.tip)
                                                                        : 1,
                                                       2);
        } else if (!carries_a_load[k] || !body.is_link()) {
            binder.report(binder.system().bodies[k].inertia.place, lacks_inertia(body));
        }
    }
}

}  // namespace oscilla
