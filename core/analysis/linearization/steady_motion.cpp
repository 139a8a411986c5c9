#include "core/analysis/linearization/steady_motion.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/linearization/linearizer.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

/// The start, with the rates of the motion.
State carried_along(const Plant& plant) {
    const Mechanics<double> pose(plant);
    State state = plant.start;
    double* rates = state.data() + plant.system->coordinates;
    std::fill_n(rates, plant.system->coordinates, 0);
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        if (body.is_link()) {
            for (const Plant::AngleTerm& term : plant.bodies[body.hinge.body].angle)
                rates[body.coordinate] += term.factor * rates[term.coordinate];
        }
        for (const Plant::Constraint& held : plant.constraints) {
            if (held.support >= 0 && held.ends().to.body == k)
                rates[body.coordinate] += pose.support(held.support).velocity.x;
        }
    }
    LoopProjection(plant).complete_rates(0, state);
    return state;
}

/// The rates that a state off any symmetry has after that time of the motion. Only the drives' inputs follow the time.
State rates_after(const SharedPlant& moving, double time) {
    const System& system = *moving->system;
    std::vector<double> inputs = own_inputs(*moving, 0);
    const std::vector<double> later = own_inputs(*moving, time);
    for (const System::Support& support : system.supports) {
        if (support.body >= 0) continue;
        for (const int k : support.motion[0].program.offsets_in(Bank::input)) inputs[k] = later[k];
    }
    State state(system.slots());
    for (int k = 0; k < system.coordinates; ++k) {
        state[k] = moving->start[k] + 0.03 * std::cos(2.4 * k + 1) + time * moving->steady_rates[k];
        state[system.rate_slot(k)] = 0.05 * std::cos(1.3 * k + 2);
    }
    State rates(state.size());
    Dynamics<double>(moving).evaluate(time, state.data(), inputs.data(), rates.data());
    rates.resize(system.states());
    return rates;
}

}  // namespace

std::vector<double> steady_rates(const Plant& plant, const Plant& resting) {
    if (!plant.system->has_couplings() || plant.system->supports.empty()) return {};
    const State state = carried_along(plant);
    const auto moving = std::make_shared<Plant>(resting);
    moving->steady_rates.assign(state.begin() + plant.system->coordinates,
                                state.begin() + plant.system->motion_slots());
    const double fastest = largest_magnitude(moving->steady_rates);
    if (fastest == 0) return {};
    const State first = rates_after(moving, 0);
    for (const double turn : {0.83, 29.3}) {
        State change = rates_after(moving, turn / fastest);
        add_multiple(change, -1, first);
        if (!std::ranges::all_of(change,
                                 [&](double own) { return std::abs(own) <= 1e-9 * (1 + largest_magnitude(first)); }))
            return {};
    }
    return moving->steady_rates;
}

}  // namespace oscilla
