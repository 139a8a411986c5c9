#include "core/derivation/laws/lagrange.h"

#include <algorithm>

#include "core/derivation/mechanism/beams.h"

namespace oscilla::derivation {
namespace {

Symbolic energy_of(const Mechanism::Element& element) {
    if (element.law) return element.law_integral;
    const Symbolic square = element.pulls_by_gap
                                ? dot(element.span.direction[0].own, element.span.direction[0].own).held()
                                : element.strain * element.strain;
    return element.coefficient * square / 2;
}

/// The square of its velocity may then hold sin² + cos².
bool rides_on_path(const Plant& plant, const Mechanism& mechanism, const Mechanism::Body& body) {
    if (!body.moves() || body.cell >= 0) return false;
    const bool has_path = plant.system->bodies[body.tip.body].path && !body.is_wheel();
    return has_path || rides_on_path(plant, mechanism, mechanism.bodies[body.hinge.body]);
}

void add_energies(Algebra& algebra, const Mechanism& mechanism, Lagrange& result) {
    const auto add_potential = [&](int part, const Symbolic& value) {
        (algebra.is_constant(value) ? result.constant_potential : result.potential).push_back({part, value});
    };
    const auto add_shares = [&](const Mechanism::Body& body) {
        const Symbolic spin = algebra.grouped(algebra.rate(body.angle));
        const bool on_path = rides_on_path(algebra.plant(), mechanism, body);
        for (const auto& [part, mass, centre, inertia] : body.shares) {
            // On a body that cannot turn, a place adds only a constant height.
            const Planar position = body.turns ? mechanism.position(centre) : body.origin;
            const Planar velocity = velocity_of(algebra, position);
            Symbolic square = dot(algebra, velocity, velocity);
            if (on_path)
                square = std::ranges::min({square, square.simplified(algebra.valuation())}, {}, &Symbolic::length);
            result.kinetic.push_back({part, mass * square.held() / 2});
            result.kinetic.push_back({part, inertia * spin * spin / 2});
            const Symbolic weight = body.cell < 0 ? mass * algebra.gravity() : Symbolic();  // a chain has none
            Symbolic height = components(algebra, position).y;
            Symbolic level = body.root.y + (body.turns ? 0 : centre.across);
            for (const auto& [number, constant, varying] :
                 height.monomials([&](const std::string& name) { return algebra.is_constant(name); })) {
                if (!varying.is_number()) continue;
                height = height - number * constant;
                level = level + number * constant;
            }
            add_potential(part, weight * algebra.grouped(height));
            add_potential(part, weight * level.held());
        }
    };
    for (const int k : mechanism.numbered) add_shares(mechanism.bodies[k]);
    for (const Mechanism::Body& body : mechanism.bodies) {
        if (!body.moves()) add_shares(body);
    }
    for (const Mechanism::HeldPoint& point : mechanism.beam_points) {
        const Symbolic work = beam_preload(algebra.plant(), point) * algebra[point.deflection];
        if (!work.is_zero()) add_potential(algebra.system().beams[point.beam].part, -work);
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
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        if (state.kind == Mechanism::InnerState::Kind::stretch)
            inner_rates.emplace_back(algebra[state.name + "_dot"], state.rate().held());
    }
    for (const Mechanism::Element& element : mechanism.elements) {
        if (!element.measured) continue;
        (element.damps ? result.rayleigh : result.potential).push_back({element.part, energy_of(element)});
        const Symbolic tension = element.tension().with(inner_rates);
        const NameList& by = element.damps ? mechanism.rates : mechanism.coordinates;
        for (const auto& [row, slope] : written_gradient(algebra, {{element.part, *element.measured}}, by)) {
            Terms& side = element.damps ? result.equations[row].damping : result.equations[row].restoring;
            side.push_back({element.part, (tension * total(slope)).expanded()});
        }
    }
}

/// Q is the virtual work of each load, per coordinate.
void add_generalised_forces(Algebra& algebra, const Mechanism& mechanism, Lagrange& result) {
    for (const Mechanism::Load& load : mechanism.loads) {
        for (const auto& [row, lever] : levers_of(algebra, mechanism, load))
            result.equations[row].force.push_back({load.part, load.size * lever});
    }
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        const int part = reaction.signal.part;
        const SparseRow slopes = reaction.is_contact()
                                     ? gradient(algebra, {{part, reaction.speed}}, mechanism.rates)
                                     : written_gradient(algebra, {{part, reaction.measure}}, mechanism.coordinates);
        for (const auto& [row, slope] : slopes)
            result.equations[row].force.push_back({part, algebra[reaction.name] * total(slope)});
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
        for (auto& [row, terms] : written_gradient(algebra, energy, by))
            result.equations[row].*member = std::move(terms);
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
