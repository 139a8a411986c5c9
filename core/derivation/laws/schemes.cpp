#include "core/derivation/laws/schemes.h"

#include <algorithm>
#include <map>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/math/values.h"
#include "core/derivation/mechanism/preloads.h"

namespace oscilla {
namespace derivation {
namespace {

void add_rates(Algebra& algebra, const Mechanism& mechanism, const std::vector<Math>& accelerations, Scheme& scheme) {
    for (int k = 0; k < mechanism.rates.size(); ++k) {
        scheme.rates.push_back({mechanism.places[k], Expression::named(mechanism.rates[k])});
    }
    for (int k = 0; k < mechanism.rates.size(); ++k) {
        scheme.rates.push_back({algebra.system().coordinates + mechanism.places[k], to_expression(accelerations[k])});
    }
    for (const Mechanism::Dependent& dependent : mechanism.dependents) {
        const Symbolic rate = algebra.rate(dependent.value);
        const Expression acceleration =
            substitute(to_expression(algebra.show(algebra.rate(rate))), [&](const std::string& name) {
                const int k = mechanism.accelerations.find(name);
                return k < 0 ? std::nullopt : std::optional(to_expression(accelerations[k]));
            });
        const Algebra::Definition* own = algebra.definition(dependent.name);
        scheme.dependents.push_back(
            {dependent.name, to_expression(algebra.show(own != nullptr ? own->value : dependent.value))});
        scheme.dependent_rates.push_back({dependent.place, to_expression(algebra.show(rate))});
        scheme.dependent_rates.push_back({algebra.system().rate_slot(dependent.place), acceleration});
    }
}

/// The temperatures and the inner states.
void add_first_order(Algebra& algebra, const Mechanism& mechanism, Scheme& scheme) {
    int slot = algebra.system().temperature_slot();
    for (const Quotient& rate : first_order_rates(algebra, mechanism))
        scheme.rates.push_back({slot++, to_expression(term_by_term(algebra, rate))});
}

}  // namespace

void require_runnable(const Plant& plant) {
    if (!plant.problems.empty()) throw Error(plant.problems);
}

void require_writable(const Plant& plant) {
    require_runnable(plant);
    const int states = plant.system->first_controller_slot();
    if (states <= max_derived_states) return;
    throw Error(
        say("the model has %1 states, and the limit for writing out every equation is %2. The formats text "
            "and latex show the pattern of a chain or rod of any length.",
            states, max_derived_states));
}

std::vector<Message> notes_on_omissions(const Plant& plant) {
    std::vector<Message> notes = constraint_notes(plant);
    if (has_numeric_preloads(plant))
        notes.push_back(say(
            "The preloads of the springs are numbers here, which hold only for the present values of the parameters."));
    for (const System::Controller& controller : plant.system->controllers) {
        notes.push_back(
            say("These are the equations of the open loop: the controller '%1' is no part of them, and "
                "the input %2 that it drives stays an input.",
                plant.document->parts[controller.part].id, plant.system->inputs[controller.input].name));
    }
    return notes;
}

std::vector<Message> notes_on_written_equations(const Plant& plant) {
    std::vector<Message> notes = notes_on_omissions(plant);
    for (const System::Beam& beam : plant.system->beams) {
        notes.push_back(
            say("The coordinates of the beam '%1' are the amplitudes of its modes. Their masses, stiffnesses and "
                "shapes are numbers here, which hold only for the present values of the parameters.",
                plant.document->parts[beam.part].id));
    }
    return notes;
}

std::vector<Scheme::Definition> scheme_definitions(Algebra& algebra) {
    std::vector<Scheme::Definition> definitions;
    if (!algebra.gravity_name().empty()) {
        definitions.push_back({algebra.gravity_name(), Expression(algebra.plant().gravity)});
    }
    for (const auto& [state, name] : algebra.short_names()) definitions.push_back({name, Expression::named(state)});
    for (const Algebra::Definition& defined : algebra.definitions()) {
        definitions.push_back({defined.name, to_expression(algebra.show(defined.value))});
    }
    return definitions;
}

Abbreviations::Abbreviations(Algebra& algebra) {
    for (const Scheme::Definition& definition : scheme_definitions(algebra))
        meanings_.emplace(definition.name, replaced(definition.value));
}

Expression Abbreviations::spelled_out(const Math& value) const {
    return value.is(0) ? Expression() : replaced(to_expression(value));
}

Expression Abbreviations::replaced(const Expression& formula) const {
    return substitute(formula, [&](const std::string& name) {
        const auto found = meanings_.find(name);
        return found == meanings_.end() ? std::nullopt : std::optional(found->second);
    });
}

Scheme constraint_scheme(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations) {
    Scheme scheme{scheme_definitions(algebra), equations.unknowns.names()};
    for (int row = 0; row < equations.unknowns.size(); ++row) {
        for (const auto& [column, terms] : equations.matrix[row]) {
            scheme.matrix.push_back({row, column, to_expression(listed(algebra, terms))});
        }
        scheme.right.push_back(to_expression(listed(algebra, equations.right[row])));
    }
    std::vector<Math> accelerations;
    for (const Terms& terms : equations.accelerations) accelerations.push_back(listed(algebra, terms));
    add_rates(algebra, mechanism, accelerations, scheme);
    scheme.borrowed = equations.given;
    return scheme;
}

}  // namespace derivation

Scheme lagrange_scheme(const Plant& plant, const Checkpoint& checkpoint) {
    using namespace derivation;
    require_writable(plant);
    require_one_formula(plant);
    Algebra algebra(plant, checkpoint);
    const Mechanism mechanism = describe_mechanism(algebra, max_derived_states, max_derived_states);
    require_independent_conditions(plant, mechanism);
    const Lagrange lagrange = apply_lagrange(algebra, mechanism);
    if (!mechanism.reactions.empty()) {
        Scheme scheme = loop_scheme(algebra, mechanism, lagrange);
        std::vector<Math> accelerations;
        for (const std::string& name : mechanism.accelerations.names()) accelerations.push_back(math::name(name));
        add_rates(algebra, mechanism, accelerations, scheme);
        add_first_order(algebra, mechanism, scheme);
        return scheme;
    }
    Scheme scheme{scheme_definitions(algebra)};
    NameList coupled;
    for (int k = 0; k < mechanism.accelerations.size(); ++k) {
        if (lagrange.is_coupled(k) || lagrange.equations[k].mass.empty()) coupled.add(mechanism.accelerations[k]);
    }
    scheme.unknowns = coupled.names();
    std::map<std::pair<int, int>, Expression> symmetric;
    std::vector<Math> accelerations;
    for (int k = 0; k < mechanism.accelerations.size(); ++k) {
        const Lagrange::Equation& equation = lagrange.equations[k];
        const int row = coupled.find(mechanism.accelerations[k]);
        if (row < 0) {
            accelerations.push_back(shown(algebra, {equation.force - equation.bias, equation.mass.at(k)}));
            continue;
        }
        for (const auto& [other, terms] : equation.mass) {
            const auto [entry, is_new] = symmetric.try_emplace({std::min(k, other), std::max(k, other)});
            if (is_new) entry->second = to_expression(collected(algebra, terms));
            scheme.matrix.push_back({row, coupled.find(mechanism.accelerations[other]), entry->second});
        }
        scheme.right.push_back(to_expression(collected(algebra, equation.force - equation.bias)));
        accelerations.push_back(math::name(mechanism.accelerations[k]));
    }
    add_rates(algebra, mechanism, accelerations, scheme);
    add_first_order(algebra, mechanism, scheme);
    return scheme;
}

Scheme newton_euler_scheme(const Plant& plant, const Checkpoint& checkpoint) {
    using namespace derivation;
    require_writable(plant);
    require_one_formula(plant);

    Algebra algebra(plant, checkpoint);
    const Mechanism mechanism = describe_mechanism(algebra, max_derived_states, max_derived_states);
    require_independent_conditions(plant, mechanism);
    Scheme scheme = constraint_scheme(algebra, mechanism, apply_newton_euler(algebra, mechanism));
    if (!scheme.borrowed.empty()) {
        const Signal& force = scheme.borrowed.front().second;
        throw Error(
            Problem{plant.place_of_part(force.part),
                    plant.constraints[force.index].kind == ConstraintKind::pin
                        ? say("Newton’s route takes a pin’s force as given. Integrate Lagrange’s equations instead.")
                        : say("it follows from the other couplings, so the balances do not decide its force. Integrate "
                              "Lagrange’s equations instead.")});
    }
    add_first_order(algebra, mechanism, scheme);
    return scheme;
}

}  // namespace oscilla
