#include "core/dynamics/engine/switching.h"

namespace oscilla {
namespace {

/// That of the last sample up to this time, which counts also if rounding puts it a hair later.
double sample_number(double time, double sample_time) { return std::floor(time / sample_time * (1 + 1e-14) + 1e-9); }

void take_sample(Dynamics<double>& now, int index, const ControllerReading& read, const State& state, State& rates,
                 double* held) {
    const System& system = *now.plant()->system;
    const System::Controller& given = system.controllers[index];
    Plant::Controller gains = now.plant()->controllers[index];
    gains.filter += gains.sample_time;
    const double own = now.own_input(given.input);
    const double bias = own + read.law + (held[HeldValue::is_on] != 0 ? gains.on : gains.off);
    const int first = system.first_controller_slot();
    held[HeldValue::demand] = control(given, gains, bias, read.error, &state[first], &rates[first]) - own;
    if (given.integral_state >= 0) held[HeldValue::integral_rate] = rates[first + given.integral_state];
    if (given.filter_state >= 0) held[HeldValue::filter_rate] = rates[first + given.filter_state];
}

}  // namespace

ControllerReading read_controller(Dynamics<double>& now, int controller) {
    const System::Controller& given = now.plant()->system->controllers[controller];
    const Variables<double> variables{.signals = now.operands_of(controller)};
    return {given.error.program.run(variables), given.law.program.run(variables)};
}

double relay_margin(const Plant& plant, int controller, const State& state, double error) {
    const bool is_on =
        state[plant.system->held_slot(plant.system->controllers[controller].held + HeldValue::is_on)] != 0;
    return plant.controllers[controller].band / 2 + (is_on ? error : -error);
}

double next_sample(const Plant& plant, double time) {
    double next = HUGE_VAL;
    for (const Plant::Controller& controller : plant.controllers) {
        if (controller.sample_time > 0)
            next = std::min(next, (sample_number(time, controller.sample_time) + 1) * controller.sample_time);
    }
    return next;
}

bool switch_controllers(Dynamics<double>& dynamics, double since, double time, State& state, State& rates) {
    const Plant& plant = *dynamics.plant();
    bool has_changed = false;
    for (int k = 0; k < std::ssize(plant.controllers); ++k) {
        const System::Controller& given = plant.system->controllers[k];
        const double period = plant.controllers[k].sample_time;
        if (given.held < 0 || (period > 0 && sample_number(time, period) <= sample_number(since, period))) continue;
        // A set point that jumps at a sample's instant has jumped, however the two times are rounded.
        dynamics.evaluate(period > 0 ? time * (1 + 1e-15) : time, state.data(), rates.data());
        const ControllerReading read = read_controller(dynamics, k);
        double* held = &state[plant.system->held_slot(given.held)];
        const bool switches = given.relay && relay_margin(plant, k, state, read.error) < 0;
        if (switches) held[HeldValue::is_on] = 1 - held[HeldValue::is_on];
        if (period > 0) take_sample(dynamics, k, read, state, rates, held);
        has_changed = has_changed || switches || period > 0;
    }
    return has_changed;
}

}  // namespace oscilla
