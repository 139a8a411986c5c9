#include <cmath>

#include "core/dynamics/assembly/binder.h"

namespace oscilla {

void bind_elements(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    for (const auto& given : system.given_values) binder.number(given);
    for (const System::Element& given : system.elements) {
        Plant::Element element{binder.measure(given.measure), given.account, binder.number(given.coefficient)};
        element.pulls_by_gap = given.is_plain() && given.account == Account::stored &&
                               element.measure.kind == MeasureType::distance && element.measure.rest == 0 &&
                               !element.measure.wraps;
        plant.elements.push_back(element);
    }
    for (int k = 0; k < system.inner_count; ++k)
        plant.start[system.inner_slot(k)] = binder.number(system.inner_states[k].start);
}

std::vector<Plant::Term> Binder::terms(const std::vector<System::Term>& given) {
    std::vector<Plant::Term> bound;
    for (const System::Term& term : given) {
        if (std::isinf(term.factor.program.run(Variables<double>{plant_.settings.data()})))
            report(term.factor.place, say("must not be 0."));
        bound.push_back({measure(term.measure), number(term.factor)});
    }
    return bound;
}

void bind_constraints(Binder& binder) {
    for (const System::Constraint& given : binder.system().constraints) {
        Plant::Constraint held{.kind = given.kind, .terms = binder.terms(given.terms), .support = given.support};
        binder.plant().constraints.push_back(std::move(held));
    }
}

}  // namespace oscilla
