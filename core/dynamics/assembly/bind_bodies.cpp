#include "core/dynamics/assembly/binder.h"

namespace oscilla {
namespace {

void bind_body(Binder& binder, const System::Body& given, Plant::Body& body) {
    body = {given.kind,
            given.coordinate,
            {binder.number(given.at[0]), binder.number(given.at[1])},
            direction(binder.number(given.track))};
    if (given.kind == System::BodyKind::anchor) return;
    body.mass = binder.number(given.mass);
    if (body.is_link()) {
        body.along = -perpendicular(direction(binder.number(given.zero)));
        body.tip = body.arm({binder.number(given.length), 0});
        body.hinge = binder.point(given.hinge);
        body.origin = binder.plant().bodies[body.hinge.body].origin + body.hinge.arm;
        body.com = body.own_com = body.arm({binder.number(given.com[0]), binder.number(given.com[1])});
        body.inertia = body.own_inertia = binder.number(given.inertia);
    }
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

void bind_bodies(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    plant.gravity = binder.number(system.gravity);
    plant.bodies.resize(system.bodies.size());
    for (const int k : system.body_order) bind_body(binder, system.bodies[k], plant.bodies[k]);
    for (const System::PointMass& given : system.point_masses) {
        plant.point_masses.push_back({binder.point(given.at), binder.number(given.mass)});
        merge_point_mass(plant.point_masses.back(), plant.bodies[given.at.body]);
    }
    for (int k = 0; k < std::ssize(system.supports); ++k) {
        plant.bodies[system.supports[k].body].support = k;
        for (const Quantity& shift : system.supports[k].shift) binder.number(shift);
    }
}

void check_inertias(Binder& binder) {
    std::vector<bool> swings_a_load(binder.plant().bodies.size());
    for (const Plant::Body& body : binder.plant().bodies) {
        if (body.is_link() && body.hinge.arm != Vec2{}) swings_a_load[body.hinge.body] = true;
    }
    for (std::size_t k = 0; k < binder.plant().bodies.size(); ++k) {
        const Plant::Body& body = binder.plant().bodies[k];
        if (!body.is_link() || body.inertia > 0 || body.com != Vec2{} || swings_a_load[k]) continue;
        binder.report(binder.system().bodies[k].inertia.place,
                      say("the link has no inertia about its hinge. Give it an inertia, "
                          "or move its centre of mass off the hinge."));
    }
}

}  // namespace oscilla
