#include "core/derivation/laws/lagrange.h"

#include <algorithm>

namespace oscilla::derivation {
namespace {

Symbolic energy_of(const Mechanism::Element& element) {
    if (element.law) return element.law_integral;
    const Symbolic square = element.pulls_by_gap ? dot(element.direction[0].own, element.direction[0].own).held()
                                                 : element.strain * element.strain;
    return element.coefficient * square / 2;
}

void add_energies(Algebra& algebra, const Mechanism& mechanism, Lagrange& result) {
    const auto add_potential = [&](int part, const Symbolic& value) {
        (algebra.is_constant(value) ? result.constant_potential : result.potential).push_back({part, value});
    };
    const auto add_shares = [&](const Mechanism::Body& body) {
        const Symbolic spin = algebra.rate(body.angle);
        for (const auto& [part, mass, centre, inertia] : body.shares) {
            const Planar position = mechanism.position(centre);
            const Planar velocity = velocity_of(algebra, position);
            result.kinetic.push_back({part, mass * dot(algebra, velocity, velocity).held() / 2});
            result.kinetic.push_back({part, inertia * spin * spin / 2});
            const Symbolic weight = body.cell < 0 ? mass * algebra.gravity() : Symbolic();  // a chain has none
            add_potential(part, weight * algebra.grouped(components(algebra, position).y));
            add_potential(part, weight * body.root.y.held());
        }
    };
    for (const int k : mechanism.numbered) add_shares(mechanism.bodies[k]);
    for (const Mechanism::Body& body : mechanism.bodies) {
        if (!body.moves()) add_shares(body);
    }
    for (const Mechanism::Element& element : mechanism.elements) {
        if (element.measured) continue;
        if (element.damps) {
            result.rayleigh.push_back({element.part, energy_of(element)});
        } else {
            add_potential(element.part, energy_of(element));
        }
    }
}

/// An element with a law or inner states adds to V or R like any other. But that term need not be one that can be
/// differentiated here, so the chain rule is written out: tension times the derivative of the strain.
void add_by_chain_rule(Algebra& algebra, const Mechanism& mechanism, Lagrange& result) {
    std::vector<std::pair<Symbolic, Symbolic>> inner_rates;
    for (const Mechanism::InnerState& state : mechanism.inner_states)
        inner_rates.emplace_back(algebra[state.name + "_dot"], state.rate.held());
    for (const Mechanism::Element& element : mechanism.elements) {
        if (!element.measured) continue;
        (element.damps ? result.rayleigh : result.potential).push_back({element.part, energy_of(element)});
        const Symbolic tension = element.tension().with(inner_rates);
        const NameList& by = element.damps ? mechanism.rates : mechanism.coordinates;
        for (const auto& [row, slope] : gradient(algebra, {{element.part, *element.measured}}, by)) {
            Terms& side = element.damps ? result.equations[row].damping : result.equations[row].restoring;
            side.push_back({element.part, (tension * total(slope)).expanded()});
        }
    }
}

/// Q is the virtual work of each drive, per coordinate.
void add_generalised_forces(Algebra& algebra, const Mechanism& mechanism, Lagrange& result) {
    for (const Mechanism::Drive& drive : mechanism.drives) {
        if (drive.direction.empty()) {
            result.equations[mechanism.bodies[drive.on.body].coordinate].force.push_back({drive.part, drive.value});
            continue;
        }
        const Planar position = mechanism.position(drive.on);
        const Pair place = components(algebra, position);
        std::set<std::string> names = place.x.names();
        names.merge(place.y.names());
        for (const std::string& name : names) {
            const int row = mechanism.coordinates.find(name);
            if (row < 0) continue;
            const Symbolic lever = dot(algebra, derivative(algebra, position, name), drive.direction);
            if (!lever.is_zero()) result.equations[row].force.push_back({drive.part, drive.value * lever});
        }
    }
}

}  // namespace

bool Lagrange::is_coupled(int row) const {
    return std::ranges::any_of(equations[row].mass, [&](const auto& entry) { return entry.first != row; });
}

bool Lagrange::has_diagonal_mass() const {
    for (int row = 0; row < static_cast<int>(equations.size()); ++row) {
        if (is_coupled(row)) return false;
    }
    return true;
}

Lagrange apply_lagrange(Algebra& algebra, const Mechanism& mechanism) {
    Lagrange result;
    result.equations.resize(mechanism.coordinates.size());
    add_energies(algebra, mechanism, result);
    add_generalised_forces(algebra, mechanism, result);
    const auto distribute = [&](const Terms& energy, const NameList& by, Terms Lagrange::Equation::*member) {
        for (auto& [row, terms] : gradient(algebra, energy, by)) result.equations[row].*member = std::move(terms);
    };
    distribute(result.kinetic, mechanism.rates, &Lagrange::Equation::momentum);
    distribute(result.kinetic, mechanism.coordinates, &Lagrange::Equation::kinetic_slope);
    distribute(result.rayleigh, mechanism.rates, &Lagrange::Equation::damping);
    distribute(result.potential, mechanism.coordinates, &Lagrange::Equation::restoring);
    add_by_chain_rule(algebra, mechanism, result);
    for (Lagrange::Equation& equation : result.equations) {
        for (const Term& term : equation.momentum) {
            equation.momentum_rate.push_back({term.part, algebra.rate(term.value)});
        }
        std::map<int, Symbolic> by_part;  // the two terms of T cancel in part, body by body
        for (const Term& term : equation.momentum_rate - equation.kinetic_slope) {
            by_part[term.part] = by_part[term.part] + term.value;
        }
        for (const auto& [part, value] : by_part) equation.left.push_back({part, value});
        equation.left = equation.left + equation.damping + equation.restoring;
        equation.mass = gradient(algebra, equation.momentum, mechanism.rates);
        equation.bias = at_zero(algebra, equation.left, mechanism.accelerations);
    }
    return result;
}

}  // namespace oscilla::derivation
