// Fits the start to the constraints, and checks that they leave the model something to do.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/constraints/constraints.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

/// Gives each driven coordinate its prescribed value and rate, after those of the bodies that carry it. Returns them.
std::vector<int> start_drives(Plant& plant) {
    std::vector<int> driven;
    const Mechanics<double> pose(plant);
    double* rates = plant.start.data() + plant.system->coordinates;
    for (const int k : plant.system->body_order) {
        for (const Plant::Constraint& held : plant.constraints) {
            if (held.support < 0 || held.ends().to.body != k) continue;
            const Plant::Body& body = plant.bodies[k];
            const Plant::Contact joint{
                k, body.coordinate,
                body.is_link() ? plant.bodies[body.hinge.body].angle : std::vector<Plant::AngleTerm>{}};
            plant.start[body.coordinate] = pose.support(held.support).shift.x + joint.base_of(plant.start.data());
            rates[body.coordinate] = pose.support(held.support).velocity.x + joint.base_of(rates);
            driven.push_back(body.coordinate);
        }
    }
    return driven;
}

/// The coordinates that the first `count` drives and all other constraints decide at the start.
std::vector<int> decided_with_drives(const Plant& plant, int count) {
    Plant fewer = plant;
    std::erase_if(fewer.constraints, [&](const Plant::Constraint& held) { return held.support >= 0 && count-- <= 0; });
    return LoopProjection(fewer).dependent_coordinates(0, plant.start);
}

void check_locking(Binder& binder) {
    const System& system = binder.system();
    const std::vector<int> decided = decided_with_drives(binder.plant(), 0);
    const std::vector<int> group = body_groups(system, true);
    std::vector<bool> is_free(group.size());
    for (int k = 0; k < system.missing_body(); ++k) {
        for (int own = 0; own < system.bodies[k].coordinate_count(); ++own) {
            if (!std::ranges::binary_search(decided, system.bodies[k].coordinate + own)) is_free[group[k]] = true;
        }
    }
    for (int k = static_cast<int>(system.constraints.size()); k-- > 0;) {
        const System::Constraint& held = system.constraints[k];
        if (held.kind == ConstraintKind::pin || held.kind == ConstraintKind::drive) continue;
        bool can_move = false;
        for (int body = 0; body < system.missing_body(); ++body) {
            can_move = can_move || ((is_free[group[body]] || binder.plant().bodies[body].support >= 0) &&
                                    binder.plant().constraints[k].joins(body));
        }
        if (!can_move)
            return binder.report(binder.plant().place_of_part(held.part),
                                 say("it locks the parts that it joins, so that they have no freedom left. Take a "
                                     "coupling away, or free a part."));
    }
}

/// A drive must decide one coordinate more. Bisection finds the first that does not.
void check_drives(Binder& binder) {
    std::vector<int> drives;
    for (const System::Constraint& held : binder.system().constraints) {
        if (held.support >= 0) drives.push_back(held.part);
    }
    if (drives.empty()) return;
    const auto before = std::ssize(decided_with_drives(binder.plant(), 0));
    std::vector<int> counts(drives.size());
    std::iota(counts.begin(), counts.end(), 1);
    const auto first = std::ranges::partition_point(
        counts, [&](int count) { return std::ssize(decided_with_drives(binder.plant(), count)) == before + count; });
    if (first != counts.end())
        binder.report(binder.plant().place_of_part(drives[*first - 1]),
                      say("the other drives, couplings and pins decide this motion already, so they contradict it. "
                          "Take one away."));
}

void check_massless(Binder& binder) {
    const Plant& plant = binder.plant();
    Mobility<double> mobility(plant);
    if (mobility.massless().empty()) return;
    Mechanics<double> pose(plant);
    std::vector<double> accelerations(plant.system->coordinates);
    pose.place_bodies(plant.start.data());
    pose.accelerate(accelerations.data());
    mobility.prepare(pose, {});
    if (const int body = mobility.without_inertia(); body >= 0)
        binder.report(plant.system->bodies[body].inertia.place, lacks_inertia(plant.bodies[body]));
}

}  // namespace

void scale_couplings(Binder& binder) {
    Plant& plant = binder.plant();
    for (Plant::Constraint& held : plant.constraints) {
        if (held.ends().is_length()) continue;
        double largest = 0;
        for (const auto& [measure, factor] : held.terms) {
            const Plant::Body& body = plant.bodies[measure.to.body];
            if (body.coordinate >= 0) largest = std::max(largest, std::abs(factor) / body.reach());
        }
        held.scale = largest > 0 ? 1 / largest : 1;
        for (Plant::Term& term : held.terms) term.factor *= held.scale;
    }
}

void close_start(Binder& binder) {
    if (!binder.system().is_constrained()) return;
    Plant& plant = binder.plant();
    std::vector<int> kept = start_drives(plant);
    if (binder.system().has_couplings() || !plant.rope_spans().empty()) {
        for (const int k : Linkage(plant).coordinate) {
            if (plant.start[k] != 0) kept.push_back(k);
        }
    }
    LoopProjection loops(plant);
    if (std::optional<Problem> open = loops.close(0, plant.start, kept)) return binder.report(open->place, open->cause);
    loops.complete_rates(0, plant.start);
}

void check_freedoms(Binder& binder) {
    if (binder.system().has_couplings()) {
        check_locking(binder);
        if (binder.plant().problems.empty()) check_drives(binder);
    }
    if (binder.plant().problems.empty() && !binder.system().constraints.empty()) check_massless(binder);
}

}  // namespace oscilla
