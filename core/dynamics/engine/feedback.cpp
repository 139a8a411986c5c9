#include <limits>
#include <utility>

#include "core/dynamics/engine/control.h"
#include "core/dynamics/engine/dynamics.h"

namespace oscilla {

template <class S>
void Dynamics<S>::evaluate_controlled(S* rates) {
    own_inputs_ = inputs_;
    std::fill_n(rates + system_->held_slot(), system_->held_count, S{});
    if (system_->controllers_read_results) return close_loops(rates);
    outputs_known_ = false;  // those that are read here need nothing of the plant, and the others are worked out again
    for (std::size_t k = 0; k < system_->controllers.size(); ++k)
        inputs_[system_->controllers[k].input] = limited(plant_->controllers[k], demand(k, rates));
    evaluate_plant(rates);
}

template <class S>
const S* Dynamics<S>::operands_of(std::size_t controller) {
    measured_.clear();
    for (const Signal& operand : system_->controllers[controller].operands) measured_.push_back(signal(operand));
    return measured_.data();
}

/// What a controller asks of its input, before the limit. It writes the rates of the controller's own states.
template <class S>
S Dynamics<S>::demand(std::size_t controller, S* rates) {
    const System::Controller& given = system_->controllers[controller];
    const Plant::Controller& gains = plant_->controllers[controller];
    const int first = system_->first_controller_slot();
    S bias = own_inputs_[given.input];
    if (given.held >= 0 && !plant_->ignores_switching) {
        const S* held = variables_.state + system_->held_slot(given.held);
        if (given.sample_time) {
            if (given.integral_state >= 0) rates[first + given.integral_state] = held[HeldValue::integral_rate];
            if (given.filter_state >= 0) rates[first + given.filter_state] = held[HeldValue::filter_rate];
            return bias + held[HeldValue::demand];
        }
        bias += S(value_of(held[HeldValue::is_on]) != 0 ? gains.on : gains.off);
    }
    variables_.signals = operands_of(controller);
    return control(given, gains, bias + given.law.program.run(variables_), given.error.program.run(variables_),
                   variables_.state + first, rates + first);
}

template <class S>
std::optional<Problem> Dynamics<S>::algebraic_loop() const {
    if (unsettled_ < 0) return std::nullopt;
    const System::Controller& given = system_->controllers[unsettled_];
    return Problem{plant_->place_of_part(given.part),
                   say("it reads a signal that answers at once to its input %1, and this algebraic loop has no "
                       "solution. Change the gain, give it a sample time, or pass the signal through a state.",
                       system_->inputs[given.input].name)};
}

/// An acceleration or a hinge force answers to the input at once, so u = demand(u) is an equation. Newton's method
/// solves it, in one round where it is linear. Without a solution the input has no value.
template <class S>
void Dynamics<S>::close_loops(S* rates) {
    constexpr int most_rounds = 50;
    const std::size_t count = system_->controllers.size();
    loop_gains_.resize(count);
    unsettled_ = -1;
    int restless = -1;  // the last that had not settled, while its demand had a value
    evaluate_plant(rates);
    bool far = true;  // from where the gains were measured
    for (int round = 0; round < most_rounds; ++round) {
        for (std::size_t k = 0; far && k < count; ++k) {
            S& input = inputs_[system_->controllers[k].input];
            const double before = value_of(demand(k, rates));
            const double nudge = 1e-3 * (1 + std::abs(value_of(input)));
            input += nudge;
            evaluate_plant(rates);
            loop_gains_[k] = (value_of(demand(k, rates)) - before) / nudge;
        }
        bool settled = !std::exchange(far, false);
        for (std::size_t k = 0; k < count; ++k) {
            S& input = inputs_[system_->controllers[k].input];
            const S asked = demand(k, rates);
            const S next = limited(plant_->controllers[k],
                                   loop_gains_[k] == 0 ? asked : input + (asked - input) / (1 - loop_gains_[k]));
            if (hardly_differ(next, input, round < most_rounds / 2 ? 1e-13 : 1e-8)) continue;
            if (std::isfinite(value_of(asked))) restless = static_cast<int>(k);
            far = far || (round > 0 && std::abs(value_of(next - input)) > 0.01 * (1 + std::abs(value_of(input))));
            input = next;
            settled = false;
        }
        if (settled) return;
        evaluate_plant(rates);
    }
    unsettled_ = restless;
    for (const System::Controller& controller : system_->controllers)
        inputs_[controller.input] = std::numeric_limits<double>::quiet_NaN();
    evaluate_plant(rates);
}

template void Dynamics<double>::evaluate_controlled(double*);
template void Dynamics<Dual>::evaluate_controlled(Dual*);
template void Dynamics<Traced>::evaluate_controlled(Traced*);
template const double* Dynamics<double>::operands_of(std::size_t);
template std::optional<Problem> Dynamics<double>::algebraic_loop() const;

}  // namespace oscilla
