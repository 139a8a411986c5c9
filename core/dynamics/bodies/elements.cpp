#include "core/dynamics/bodies/elements.h"

#include <array>
#include <cmath>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {
namespace {

/// What the inner states add to an element's stretch, from the state; or to its rate, from the state's rates.
template <class S>
S inner_share(const System& system, const System::Element& element, const S* slots) {
    S sum{};
    for (const auto& [state, factor] : element.inner) sum += factor * slots[system.inner_slot(state)];
    return sum;
}

double law_integral(const Law& law, double stretch, const double* settings) {
    return law.integral.up_to(stretch, settings);
}

Dual law_integral(const Law& law, Dual stretch, const double* settings) {
    const double tension = law.program.run(Variables<double>{.settings = settings, .signals = &stretch.value});
    return {law.integral.up_to(stretch.value, settings), tension * stretch.slope};
}

Traced law_integral(const Law& law, const Traced& stretch, const double* settings) {
    return law_integral(law, value_of(stretch), settings);
}

}  // namespace

PlainElements::PlainElements(const Plant& plant) {
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Element& element = plant.elements[k];
        if (holds(plant.system->elements[k]))
            (element.account == Account::stored ? springs_ : dampers_).push_back(element);
    }
}

template <class S>
S PlainElements::apply(Mechanics<S>& pose) const {
    return at_full_width<S>([this, &pose] {
        for (const Plant::Element& spring : springs_) {
            if (spring.pulls_by_gap) {
                drive_measure<S, true>(pose, spring.measure, gap_of(pose, spring.measure), S(-spring.coefficient));
            } else {
                const Reading<S> reading = read_measure<S, true>(pose, spring.measure);
                drive_measure<S, true>(pose, spring.measure, reading.axis, -spring.coefficient * reading.stretch);
            }
        }
        S dissipation{};
        for (const Plant::Element& damper : dampers_) {
            const Vector2<S> axis = read_measure<S, true>(pose, damper.measure).axis;
            const S rate = measure_rate<S, true>(pose, damper.measure, axis);
            const S tension = damper.coefficient * rate;
            drive_measure<S, true>(pose, damper.measure, axis, -tension);
            dissipation += tension * rate;
        }
        return dissipation;
    });
}

template <class S>
Elements<S>::Elements(const Plant& plant) : plant_(&plant), plain_(plant), laws_(plant.elements.size()) {
    const System& system = *plant.system;
    for (int k = 0; k < std::ssize(system.elements); ++k) {
        const System::Element& element = system.elements[k];
        if (element.law) laws_[k] = element.law->program.with_settings(plant.settings.data());
        if (PlainElements::holds(element)) continue;
        (element.is_load() && !element.law->program.uses(Bank::signal) ? loads_ : others_).push_back(k);
    }
    for (const System::InnerState& state : system.inner_states)
        inner_rates_.push_back(state.rate.program.with_settings(plant.settings.data()));
}

template <class S>
auto Elements<S>::evaluate(int element, const Mechanics<S>& pose, Variables<S> variables, const S* rates) const
    -> Evaluation {
    const System& system = *plant_->system;
    const System::Element& given = system.elements[element];
    const Plant::Element& bound = plant_->elements[element];
    const Reading<S> reading = read_measure(pose, bound.measure);
    const std::array<S, 2> strain{reading.stretch + inner_share(system, given, variables.state),
                                  measure_rate(pose, bound.measure, reading.axis) + inner_share(system, given, rates)};
    variables.signals = strain.data();
    const S force = given.law ? laws_[element].run(variables)
                              : bound.coefficient * strain[given.account == Account::stored ? 0 : 1];
    return {reading.axis, strain[1], force};
}

template <class S>
void Elements<S>::apply(Mechanics<S>& pose, const Variables<S>& variables, S* rates, Power<S>& power) const {
    const System& system = *plant_->system;
    if (!plain_.empty()) power.dissipated += plain_.apply(pose);
    for (const int k : loads_) {
        const Plant::Measure& measure = plant_->elements[k].measure;
        power.supplied += drive_measure(pose, measure, load_axis(pose, measure), laws_[k].run(variables));
    }
    for (int k = 0; k < system.inner_count; ++k)
        rates[system.inner_slot(k)] = run(inner_rates_[k], system.inner_states[k].element, pose, variables);
    for (const int k : others_) {
        const Evaluation now = evaluate(k, pose, variables, rates);
        const System::Element& given = system.elements[k];
        const S work =
            drive_measure(pose, plant_->elements[k].measure, now.axis, given.is_load() ? now.force : -now.force);
        if (given.is_load()) power.supplied += work;
        if (given.account == Account::dissipated) power.dissipate(now.force * now.rate, given.heats);
    }
}

template <class S>
S Elements<S>::run(const Program& formula, int element, const Mechanics<S>& pose, Variables<S> variables) const {
    if (element < 0) return formula.run(variables);
    const Plant::Measure& measure = plant_->elements[element].measure;
    const Reading<S> reading = read_measure(pose, measure);
    const std::array<S, 2> strain{reading.stretch, measure_rate(pose, measure, reading.axis)};
    variables.signals = strain.data();
    return formula.run(variables);
}

template <class S>
S Elements<S>::force(int element, const Mechanics<S>& pose, const Variables<S>& variables, const S* rates) const {
    return evaluate(element, pose, variables, rates).force;
}

template <class S>
std::optional<Place> Elements<S>::undefined_law(const Mechanics<S>& pose, const Variables<S>& variables,
                                                const S* rates) const {
    for (const System::InnerState& state : plant_->system->inner_states) {
        if (!std::isfinite(value_of(run(state.rate.program, state.element, pose, variables)))) return state.rate.place;
    }
    for (int k = 0; k < std::ssize(plant_->elements); ++k) {
        const std::optional<Law>& law = plant_->system->elements[k].law;
        if (law && !std::isfinite(value_of(force(k, pose, variables, rates)))) return law->place;
    }
    return std::nullopt;
}

template <class S>
S stored_energy(const Plant& plant, const Mechanics<S>& pose, const S* state) {
    S energy{};
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Element& element = plant.elements[k];
        if (element.account != Account::stored) continue;
        const System::Element& given = plant.system->elements[k];
        const S stretch = read_measure(pose, element.measure).stretch + inner_share(*plant.system, given, state);
        energy += given.law ? law_integral(*given.law, stretch, plant.settings.data())
                            : 0.5 * element.coefficient * stretch * stretch;
    }
    return energy;
}

template class Elements<double>;
template class Elements<Dual>;
template class Elements<Traced>;
template double stored_energy(const Plant&, const Mechanics<double>&, const double*);
template Dual stored_energy(const Plant&, const Mechanics<Dual>&, const Dual*);
template Traced stored_energy(const Plant&, const Mechanics<Traced>&, const Traced*);

}  // namespace oscilla
