#include "core/dynamics/constraints/linkage.h"

namespace oscilla {

std::vector<int> body_groups(const System& system, bool by_constraints) {
    std::vector<int> groups(system.bodies.size());
    const auto moves = [&](int body) { return system.bodies[body].coordinate >= 0; };
    for (const int k : system.body_order)
        groups[k] = moves(system.bodies[k].hinge.body) ? groups[system.bodies[k].hinge.body] : k;
    if (!by_constraints) return groups;
    const auto join = [&](const std::vector<System::Term>& terms) {
        int first = -1;
        for (const System::Term& term : terms) {
            for (const int body : {term.measure.from.body, term.measure.to.body}) {
                if (!moves(body)) continue;
                const int own = groups[body];
                if (first < 0) first = own;
                if (own != first) std::ranges::replace(groups, own, first);
            }
        }
    };
    for (const System::Constraint& held : system.constraints) join(held.terms);
    for (const System::Contact& contact : system.contacts) join(contact.terms);
    return groups;
}

Linkage::Linkage(const Plant& plant) : tree(body_groups(*plant.system, false)), column(plant.bodies.size(), -1) {
    std::vector<bool> involved(tree.size());
    const auto involve = [&](const std::vector<Plant::Term>& terms) {
        for (const Plant::Term& term : terms)
            involved[tree[term.measure.from.body]] = involved[tree[term.measure.to.body]] = true;
    };
    for (const Plant::Constraint& held : plant.constraints) involve(held.terms);
    for (const Plant::Contact& contact : plant.contacts) involve(contact.terms);
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        if (body.coordinate < 0 || !involved[tree[k]]) continue;
        bodies.push_back(k);
        column[k] = columns();
        for (int j = 0; j < body.coordinate_count(); ++j) {
            coordinate.push_back(body.coordinate + j);
            reach.push_back(body.reach(j));
        }
    }
}

bool is_linear(const Plant& plant, const Plant::Constraint& held) {
    const auto translates = [&](Plant::Point at) {
        for (; plant.bodies[at.body].coordinate >= 0; at = plant.bodies[at.body].hinge) {
            const Plant::Body& body = plant.bodies[at.body];
            if ((!body.angle.empty() && at.arm != Vec2{}) || body.is_curved) return false;
            if (body.has_track() && !plant.bodies[body.hinge.body].angle.empty()) return false;
        }
        return true;
    };
    return std::ranges::all_of(held.terms, [&](const Plant::Term& term) {
        const Plant::Measure& measure = term.measure;
        const bool is_fixed =
            plant.bodies[measure.from.body].is_at_rest() && plant.bodies[measure.to.body].is_at_rest();
        return !measure.is_length() || is_fixed ||
               (measure.is_projected() && translates(measure.from) && translates(measure.to));
    });
}

void constraint_rates(const Plant& plant, const Mechanics<double>& pose, std::vector<double>& rates) {
    for (std::size_t k = 0; k < plant.constraints.size(); ++k) {
        const Plant::Constraint& held = plant.constraints[k];
        rates[k] = sum_of_rates(pose, held.terms) -
                   (held.support < 0 ? 0 : held.scale * pose.support(held.support).velocity.x);
    }
}

}  // namespace oscilla
