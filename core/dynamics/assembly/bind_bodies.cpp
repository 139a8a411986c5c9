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
        body.tip = {0, -binder.number(given.length)};
        body.hinge = binder.point(given.hinge);
        body.origin = binder.plant().bodies[body.hinge.body].origin + body.hinge.arm;
        body.com = binder.arm(given.com);
        body.inertia = binder.number(given.inertia);
    }
    for (int k = 0; k < given.coordinate_count(); ++k) {
        binder.plant().start[given.coordinate + k] = binder.number(given.start[k]);
        binder.plant().start[binder.system().rate_slot(given.coordinate + k)] = binder.number(given.start_rate[k]);
    }
}

}  // namespace

void bind_bodies(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    plant.gravity = binder.number(system.gravity);
    plant.bodies.resize(system.bodies.size());
    for (const int k : system.body_order) bind_body(binder, system.bodies[k], plant.bodies[k]);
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
