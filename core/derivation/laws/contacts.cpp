#include "core/derivation/laws/contacts.h"

#include <algorithm>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/mechanism/couplings.h"

namespace oscilla::derivation {
namespace {

// In names and numbers:
constexpr int longest_impact_system = 150;
constexpr int longest_reduced_mass = 60;

bool is_carried_by(const Mechanism& mechanism, int body, int carrier) {
    while (body != carrier && mechanism.bodies[body].moves()) body = mechanism.bodies[body].hinge.body;
    return body == carrier;
}

/// All but weights, hinges and tracks.
std::vector<Mechanism::Load> outer_loads(const Mechanism& mechanism) {
    std::vector<Mechanism::Load> loads = mechanism.loads;
    for (const Mechanism::Element& element : mechanism.elements) {
        if (!element.acts_on_bodies) continue;
        const Symbolic tension = element.pulls_by_gap ? element.coefficient : element.tension().held();
        std::ranges::copy(element.span.loads(element.part, tension), std::back_inserter(loads));
    }
    for (const auto* list : {&mechanism.couplings, &mechanism.reactions}) {
        for (const Mechanism::Reaction& reaction : *list) std::ranges::copy(reaction.loads, std::back_inserter(loads));
    }
    return loads;
}

/// The coordinates that w acts on, and those that M couples with them.
std::vector<int> struck_coordinates(const Lagrange& lagrange, const SparseRow& w) {
    std::vector<int> rows;
    for (const auto& entry : w) rows.push_back(entry.first);
    for (std::size_t k = 0; k < rows.size(); ++k) {
        for (const auto& entry : lagrange.equations[rows[k]].mass) {
            if (std::ranges::count(rows, entry.first) == 0) rows.push_back(entry.first);
        }
    }
    return rows;
}

/// Gauss and Jordan on M, which is definite and so needs no pivoting. Empty if it is too large.
std::map<int, Symbolic> mass_solution(const Lagrange& lagrange, const SparseRow& w) {
    const std::vector<int> struck = struck_coordinates(lagrange, w);
    std::map<int, std::map<int, Symbolic>> rows;  // with the right side in the column −1
    int length = 0;
    for (const int k : struck) {
        for (const auto& [column, terms] : lagrange.equations[k].mass) rows[k][column] = total(terms);
        rows[k][-1] = w.contains(k) ? total(w.at(k)) : Symbolic();
        for (const auto& entry : rows[k]) length += entry.second.length();
    }
    if (length > longest_impact_system ||
        std::ranges::count_if(struck, [&](int k) { return lagrange.is_coupled(k); }) > largest_inverse)
        return {};
    for (const int k : struck) {
        if (rows[k][k].is_zero()) return {};
        for (const int other : struck) {
            if (other == k || rows[other][k].is_zero()) continue;
            const Symbolic factor = rows[other][k] / rows[k][k];
            for (const auto& [column, value] : rows[k])
                rows[other][column] = (rows[other][column] - factor * value).as_one_fraction();
        }
    }
    std::map<int, Symbolic> solution;
    for (const int k : struck) {
        if (!rows[k][-1].is_zero()) solution[k] = rows[k][-1] / rows[k][k].held();
    }
    return solution;
}

/// With l² = ξ² + η², where that helps.
Symbolic shortened(Algebra& algebra, const Mechanism& mechanism, const Symbolic& value) {
    std::vector<std::pair<Symbolic, Symbolic>> lengths;
    for (const std::string& name : value.names()) {
        if (name.starts_with("l_") && std::ranges::count(mechanism.lengths, name) > 0)
            lengths.emplace_back(algebra[name], algebra.definition(name)->value);
    }
    const Valuation numbers = algebra.valuation();
    const Symbolic best = value.simplified(numbers);
    return lengths.empty() ? best
                           : std::ranges::min({best, value.with(lengths).simplified(numbers)}, {}, &Symbolic::length);
}

/// m₁·m₂/(m₁ + m₂) rather than 1/(1/m₁ + 1/m₂), unless one fraction is far longer.
Symbolic as_quotient(const Algebra& algebra, const Symbolic& value) {
    const Symbolic shortest = value.simplified(algebra.valuation());
    const Symbolic quotient = shortest.as_one_fraction();
    return quotient.length() <= 2 * shortest.length() ? quotient : shortest;
}

}  // namespace

std::vector<const Mechanism::Reaction*> contacts_of_kind(const Algebra& algebra, const Mechanism& mechanism,
                                                         ContactKind kind) {
    std::vector<const Mechanism::Reaction*> found;
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (reaction.is_contact() && contact_of(algebra, reaction).kind == kind) found.push_back(&reaction);
    }
    return found;
}

const Mechanism::Reaction* other_of_pair(const Mechanism& mechanism, const Mechanism::Reaction& reaction) {
    const auto found = std::ranges::find_if(mechanism.reactions, [&](const Mechanism::Reaction& other) {
        return &other != &reaction && other.signal.part == reaction.signal.part;
    });
    return found == mechanism.reactions.end() ? nullptr : &*found;
}

bool tracks_rub(const System& system) {
    return std::ranges::any_of(system.contacts, [](const System::Contact& contact) {
        return contact.kind == ContactKind::friction && contact.coefficient;
    });
}

Terms normal_force(Algebra& algebra, const Mechanism& mechanism, int body) {
    const Mechanism::Body& rider = mechanism.bodies[body];
    const Planar normal = 1 / tangent_length(algebra, rider) * perpendicular(rider.tangent);
    Terms terms;
    for (const int k : mechanism.order) {
        if (!is_carried_by(mechanism, k, body)) continue;
        for (const Mechanism::Share& share : mechanism.bodies[k].shares) {
            const Planar acceleration = velocity_of(algebra, velocity_of(algebra, mechanism.position(share.centre)));
            const Planar upward{{{0, algebra.gravity()}, 0}};
            terms.push_back({share.part, share.mass * dot(algebra, acceleration + upward, normal)});
        }
    }
    for (const Mechanism::Load& load : outer_loads(mechanism)) {
        if (is_carried_by(mechanism, load.at.body, body))
            terms.push_back({load.part, -dot(algebra, load.force(), normal)});
    }
    return terms;
}

std::optional<ImpactFormulas> solve_impact(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange,
                                           const Mechanism::Reaction& reaction) {
    const bool rubs =
        contact_of(algebra, reaction).kind == ContactKind::gap && other_of_pair(mechanism, reaction) != nullptr;
    if (rubs || tracks_rub(algebra.system()) || !loop_conditions(mechanism).empty()) return std::nullopt;
    const SparseRow w = gradient(algebra, {{reaction.signal.part, reaction.speed}}, mechanism.rates);
    ImpactFormulas formulas{mass_solution(lagrange, w), {}, 0};
    Symbolic mobility;
    for (const auto& [k, response] : formulas.response)
        mobility = mobility + (w.contains(k) ? total(w.at(k)) : 0) * response;
    if (mobility.length() > longest_impact_system) return std::nullopt;
    algebra.spend(mobility.length());
    mobility = shortened(algebra, mechanism, mobility);
    if (mobility.is_zero()) return std::nullopt;
    formulas.reduced_mass = as_quotient(algebra, 1 / mobility);
    if (formulas.reduced_mass.length() > longest_reduced_mass) return std::nullopt;
    for (auto& [k, response] : formulas.response) {
        response = as_quotient(algebra, response);
        formulas.shares[k] = as_quotient(algebra, response * formulas.reduced_mass);
    }
    return formulas;
}

}  // namespace oscilla::derivation
