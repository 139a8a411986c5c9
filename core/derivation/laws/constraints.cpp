#include "core/derivation/laws/constraints.h"

#include <algorithm>
#include <array>

#include "core/derivation/laws/schemes.h"
#include "core/derivation/math/values.h"
#include "core/dynamics/constraints/loop_projection.h"
#include "core/formula/derivative.h"

namespace oscilla::derivation {
namespace {

/// An input keeps its name; any other formula of time gets the name `wish`.
Symbolic displacement(Algebra& algebra, const System::Support& support, std::size_t axis, const std::string& wish,
                      Mechanism& mechanism) {
    const Quantity& given = support.motion[axis];
    if (!support.shift[axis].program.uses(Bank::time)) return algebra.of(given).held();
    const int part = support.part;
    const auto define = [&](const std::string& name, const Quantity& formula) {
        mechanism.motions.push_back(algebra.invent(name, Role::input));
        algebra.define(mechanism.motions.back(), algebra.of(formula), part);
        return mechanism.motions.back();
    };
    const bool is_input = given.expression.op() == Op::name && given.program.uses(Bank::input);
    const std::string name = is_input ? given.expression.name() : define(wish, support.shift[axis]);
    if (!algebra.has_rate(name)) {
        const std::string velocity = define(name + "_dot", support.velocity[axis]);
        algebra.set_rate(name, velocity);
        algebra.set_rate(velocity, define(name + "_ddot", support.acceleration[axis]));
    }
    return algebra[name];
}

}  // namespace

Planar anchor_motion(Algebra& algebra, int body, Mechanism& mechanism) {
    const int index = algebra.plant().bodies[body].support;
    if (index < 0) return {};
    const System::Support& support = algebra.system().supports[index];
    const std::string stem = "w_" + std::to_string(index + 1);
    const Symbolic x = displacement(algebra, support, 0, stem + "x", mechanism);
    return {{{x, displacement(algebra, support, 1, stem + "y", mechanism)}, 0}};
}

void add_constraint_forces(Algebra& algebra, Mechanism& mechanism) {
    const System& system = algebra.system();
    const auto force = [&](const std::string& wish, Signal signal) {
        mechanism.reactions.push_back({algebra.invent(wish, Role::force), signal});
        return algebra[mechanism.reactions.back().name];
    };
    for (int k = 0; k < std::ssize(system.constraints); ++k) {
        const int part = system.constraints[k].part;
        const System::Measure& measure = system.constraints[k].terms[0].measure;
        const Mechanism::Point from = point_of(algebra, measure.from);
        const Mechanism::Point to = point_of(algebra, measure.to);
        const Planar way = unit_vector(algebra, measure.axis);
        const Symbolic value = force("lambda_" + std::to_string(k + 1), {SignalKind::constraint_force, k, part});
        mechanism.reactions.back().measure = dot(algebra, mechanism.gap(from, to), way);
        mechanism.drives.push_back({part, to, value, way});
        mechanism.drives.push_back({part, from, value, -1 * way});
    }
    std::array<int, 2> counts{};
    for (int k = 0; k < std::ssize(system.contacts); ++k) {
        const System::Contact& contact = system.contacts[k];
        const Mechanism::Body& body = mechanism.bodies[contact.body];
        const std::string wish = std::string(body.is_link() ? "M_" : "F_") + (contact.is_stop ? "B" : "R") +
                                 std::to_string(++counts[contact.is_stop ? 1 : 0]);
        const Symbolic value = force(wish, {SignalKind::contact_force, k, contact.part});
        Symbolic& travel = mechanism.reactions.back().measure = algebra[mechanism.coordinates[body.coordinate]];
        mechanism.drives.push_back({contact.part, {contact.body}, value, body.track});
        if (!body.is_link() || !mechanism.bodies[body.hinge.body].is_link()) continue;
        travel = travel - mechanism.bodies[body.hinge.body].angle;
        mechanism.drives.push_back({contact.part, {body.hinge.body}, -value});
    }
}

Terms loop_conditions(const Mechanism& mechanism) {
    Terms conditions;
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (reaction.signal.kind != SignalKind::contact_force)
            conditions.push_back({reaction.signal.part, reaction.measure});
    }
    return conditions;
}

Scheme loop_scheme(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    NameList unknowns = mechanism.accelerations;
    for (const Mechanism::Reaction& reaction : mechanism.reactions) unknowns.add(reaction.name);
    std::vector<Terms> rows;
    for (const Lagrange::Equation& equation : lagrange.equations) rows.push_back(equation.left - equation.force);
    for (const Term& gap : loop_conditions(mechanism))
        rows.push_back({{gap.part, algebra.rate(algebra.rate(gap.value))}});
    Scheme scheme{scheme_definitions(algebra), unknowns.names()};
    for (int row = 0; row < unknowns.size(); ++row) {
        for (const auto& [column, terms] : gradient(algebra, rows[row], unknowns))
            scheme.matrix.push_back({row, column, to_expression(collected(algebra, terms))});
        scheme.right.push_back(to_expression(collected(algebra, Symbolic(-1) * at_zero(algebra, rows[row], unknowns))));
    }
    return scheme;
}

void require_one_formula(const Plant& plant) {
    const System& system = *plant.system;
    if (!system.contacts.empty()) {
        throw Error(Problem{plant.place_of_part(system.contacts[0].part),
                            say("friction and stops change their law at events, so no one formula gives the rates. "
                                "The formats text, latex and json show their cases.")});
    }
    if (degrees_of_freedom(plant) == system.coordinates - std::ssize(system.constraints)) return;
    throw Error(Problem{plant.place_of_part(system.constraints.back().part),
                        say("the pins are redundant, so the equations do not decide their forces. The formats text, "
                            "latex and json show the conditions.")});
}

std::vector<Message> constraint_notes(const Plant& plant) {
    std::vector<Message> notes;
    for (const System::Support& support : plant.system->supports) {
        if (std::ranges::none_of(support.velocity, has_jump, &Quantity::expression)) continue;
        notes.push_back(
            say("Where the velocity of the anchor '%1' jumps, the bodies get an impulse, which these "
                "equations leave out.",
                plant.document->parts[support.part].id));
    }
    return notes;
}

}  // namespace oscilla::derivation
