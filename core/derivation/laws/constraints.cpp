#include "core/derivation/laws/constraints.h"

#include <algorithm>

#include "core/derivation/laws/schemes.h"
#include "core/derivation/math/values.h"
#include "core/dynamics/constraints/loop_projection.h"
#include "core/formula/derivative.h"

namespace oscilla::derivation {

Terms loop_conditions(const Mechanism& mechanism) {
    Terms conditions;
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (!reaction.is_contact()) conditions.push_back({reaction.signal.part, reaction.measure});
    }
    return conditions;
}

int independent_conditions(const Plant& plant, const Mechanism& mechanism) {
    if (loop_conditions(mechanism).empty()) return 0;
    return plant.system->coordinates - degrees_of_freedom(plant) - static_cast<int>(mechanism.dependents.size());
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
    if (system.contacts.empty()) return;
    throw Error(Problem{plant.place_of_part(system.contacts[0].part),
                        is_in_joint(system.contacts[0].kind)
                            ? say("friction and stops change their law at events, so no one formula gives the rates. "
                                  "The formats text, latex and json show their cases.")
                            : say("contacts and slack ropes change their law at events, so no one formula gives the "
                                  "rates. The formats text, latex and json show their cases.")});
}

void require_independent_conditions(const Plant& plant, const Mechanism& mechanism) {
    const Terms conditions = loop_conditions(mechanism);
    if (independent_conditions(plant, mechanism) == std::ssize(conditions)) return;
    throw Error(
        Problem{plant.place_of_part(conditions.back().part),
                say("the pins or ropes are redundant, so the equations do not decide their forces. The formats text, "
                    "latex and json show the conditions.")});
}

std::vector<Message> constraint_notes(const Plant& plant) {
    std::vector<Message> notes;
    for (const System::Support& support : plant.system->supports) {
        if (std::ranges::none_of(support.velocity, has_jump, &Quantity::expression)) continue;
        const std::string& id = plant.document->parts[support.part].id;
        notes.push_back(support.body < 0 ? say("Where the velocity of the drive '%1' jumps, the bodies get an impulse, "
                                               "which these equations leave out.",
                                               id)
                                         : say("Where the velocity of the anchor '%1' jumps, the bodies get an "
                                               "impulse, which these equations leave out.",
                                               id));
    }
    return notes;
}

}  // namespace oscilla::derivation
