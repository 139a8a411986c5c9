#include "core/playback/tempo.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/base/numbers.h"
#include "core/dynamics/engine/dynamics.h"
#include "core/dynamics/engine/jacobian.h"
#include "core/scene/figure.h"

namespace oscilla {
namespace {

/// How many bodies, heat masses, states or motors are looked at.
constexpr int most_tried = 24;

/// How the rates change with one slot of the state; 0 where that is not finite.
class RateSlopes {
public:
    explicit RateSlopes(const SharedPlant& plant) : dynamics_(plant), rates_(plant->system->slots()) {}

    std::vector<double> by_slot(const State& at, int slot) {
        std::vector<Dual> state(at.begin(), at.end());
        state[slot].slope = 1;
        dynamics_.evaluate(Dual(0), state.data(), rates_.data());
        std::vector<double> slopes(rates_.size());
        std::ranges::transform(rates_, slopes.begin(), finite_slope);
        return slopes;
    }

private:
    Dynamics<Dual> dynamics_;
    std::vector<Dual> rates_;
};

/// The longest period of a single coordinate with all others held, at the start or at the zero pose; 0 if none. A body
/// counts with its stiffest coordinate, and a beam with its first three shapes, of which two may be rigid.
double body_period(const SharedPlant& plant) {
    const System& system = *plant->system;
    if (system.missing_body() == 0 && system.beams.empty()) return 0;
    RateSlopes slopes(plant);
    const State zero_pose(system.slots());
    // What holds a body against its weight leaves it a stiffness of mere rounding.
    const double least = system.is_constrained() ? 1e-10 * std::abs(plant->gravity) + 1e-30 : 1e-30;
    double period = 0;
    const auto consider = [&](int first, int count) {
        double omega_squared = 0;
        for (int c = first; c < first + count; ++c) {
            for (const State* pose : {&plant->start, &zero_pose})
                omega_squared = std::max(omega_squared, std::abs(slopes.by_slot(*pose, c)[system.rate_slot(c)]));
        }
        if (omega_squared > least) period = std::max(period, 2 * std::numbers::pi / std::sqrt(omega_squared));
    };
    for (int k = 0; k < system.missing_body(); k += 1 + system.missing_body() / most_tried)
        consider(plant->bodies[k].coordinate, plant->bodies[k].coordinate_count());
    for (const System::Beam& beam : system.beams) {
        for (int k = 0; k < std::min(beam.count, 3); ++k) consider(beam.coordinate + k, 1);
    }
    return period;
}

struct TimeScales {
    double period = 0;
    double time_constant = 0;
};

/// The longest of the heat masses and `state` parts at the start. One that swings with another has a period.
TimeScales first_order_scales(const SharedPlant& plant) {
    const System& system = *plant->system;
    std::vector<int> slots;
    for (const System::Rod& rod : system.rods) {
        if (rod.is_node) slots.push_back(system.temperature_slot(rod.cell));
    }
    for (int k = 0; k < system.inner_count; ++k) {
        if (system.inner_states[k].element < 0) slots.push_back(system.inner_slot(k));
    }
    if (slots.empty()) return {};
    slots.resize(std::min<std::size_t>(slots.size(), most_tried));
    RateSlopes slopes(plant);
    std::vector<std::vector<double>> columns;
    columns.reserve(slots.size());
    for (const int slot : slots) columns.push_back(slopes.by_slot(plant->start, slot));
    TimeScales longest;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const double decay = std::abs(columns[i][slots[i]]);
        double omega_squared = 0;
        for (std::size_t j = 0; j < slots.size(); ++j)
            omega_squared = std::max(omega_squared, -columns[i][slots[j]] * columns[j][slots[i]]);
        if (omega_squared > decay * decay) {
            longest.period = std::max(longest.period, 2 * std::numbers::pi / std::sqrt(omega_squared));
        } else if (decay > 0) {
            longest.time_constant = std::max(longest.time_constant, 1 / decay);
        }
    }
    return longest;
}

/// The longest with which a motor's rotor runs up, or its current settles; 0 if there is no motor.
double motor_time_constant(const SharedPlant& plant) {
    const System& system = *plant->system;
    double longest = 0;
    for (int k = 0, tried = 0; k < std::ssize(system.elements) && tried < most_tried; ++k) {
        const std::optional<Signal> current =
            system.names.find(plant->document->parts[system.elements[k].part].id + ".current");
        const int rotor = plant->bodies[plant->elements[k].measure.to.body].coordinate;
        if (!current || rotor < 0) continue;
        ++tried;
        RateSlopes slopes(plant);
        const int speed = system.rate_slot(rotor);
        const std::vector<double> by_speed = slopes.by_slot(plant->start, speed);
        double braking = -by_speed[speed];
        if (const int slot = system.slot_of(*current); slot >= 0) {
            const std::vector<double> by_current = slopes.by_slot(plant->start, slot);
            if (by_current[slot] >= 0) continue;
            longest = std::max(longest, -1 / by_current[slot]);
            braking += by_current[speed] * by_speed[slot] / by_current[slot];
        }
        if (braking > 0) longest = std::max(longest, 1 / braking);
    }
    return longest;
}

/// A wave crosses the chain twice in a period, or four times if one end is free.
double chain_period(const Plant::Chain& chain, bool fixed_right) {
    double crossing = 0;
    for (std::size_t k = 0; k < chain.mass.size(); ++k)
        crossing += chain.stiffness[k] > 0 ? std::sqrt(chain.mass[k] / chain.stiffness[k]) : 0;
    return (fixed_right ? 2 : 4) * crossing;
}

/// Of a uniform rod with the same capacity and resistance.
double rod_time_constant(const Plant::Rod& rod, const System::Rod& given) {
    const double capacity = std::accumulate(rod.capacity.begin(), rod.capacity.end(), 0.0);
    double resistance = 0;
    for (const double conductance : rod.conductance) resistance += conductance > 0 ? 1 / conductance : 0;
    const double outward = (given.left.is_heat_flow ? 0 : rod.end_conductance[0]) +
                           (given.right.is_heat_flow ? 0 : rod.end_conductance[1]);
    const double reach = given.left.is_heat_flow != given.right.is_heat_flow ? 4 : 1;
    const double through =
        reach * capacity * resistance / (std::numbers::pi * std::numbers::pi) + (outward > 0 ? capacity / outward : 0);
    const double rate =
        (through > 0 ? 1 / through : 0) + std::accumulate(rod.loss.begin(), rod.loss.end(), 0.0) / capacity;
    return rate > 0 ? 1 / rate : 0;
}

/// How long bodies that accelerate steadily take to leave the picture, as in a fall; infinite for any other motion.
double falling_time(const SharedPlant& plant) {
    const System& system = *plant->system;
    if (system.missing_body() == 0 || !plant->document->inputs.members().empty() ||
        std::ranges::any_of(plant->contacts, &Plant::Contact::is_limit))
        return HUGE_VAL;
    Dynamics<double> dynamics(plant);
    State rates(system.slots());
    dynamics.evaluate(0, plant->start.data(), rates.data());
    double fastest = 0;
    for (int k = 0; k < system.missing_body(); ++k)
        fastest = std::max(fastest, norm(dynamics.mechanics().acceleration({k, plant->bodies[k].com})));
    if (!(fastest > 1e-9)) return HUGE_VAL;
    const double time = std::sqrt(4 * lay_out(plant).unit / fastest);  // for two units

    // Halfway through that time, the accelerations must be the same.
    const int n = system.coordinates;
    const double half = time / 2;
    State state = plant->start;
    for (int k = 0; k < n; ++k) {
        state[k] += half * (rates[k] + half * rates[n + k] / 2);
        state[n + k] += half * rates[n + k];
    }
    State later(system.slots());
    dynamics.evaluate(half, state.data(), later.data());
    for (int k = n; k < 2 * n; ++k) {
        if (!(std::abs(later[k] - rates[k]) <= 1e-6 * (fastest + std::abs(rates[k])))) return HUGE_VAL;
    }
    return time;
}

}  // namespace

Tempo tempo_of(const SharedPlant& plant) {
    Tempo tempo;
    if (plant->problems.empty()) {
        const System& system = *plant->system;
        double period = body_period(plant);
        double span = 6 * period;
        for (std::size_t k = 0; k < plant->chains.size(); ++k) {
            const double chain = chain_period(plant->chains[k], system.chains[k].fixed_right);
            period = std::max(period, chain);
            span = std::max(span, (system.chains[k].count > 8 ? 1.5 : 4) * chain);
        }
        // Where something moves, the motion sets the pace.
        for (std::size_t k = 0; k < plant->rods.size() && system.coordinates == 0; ++k) {
            period = std::max(period, rod_time_constant(plant->rods[k], system.rods[k]));
            span = 3.5 * period;
        }
        if (system.coordinates == 0) {
            const TimeScales scales = first_order_scales(plant);
            period = std::max({period, scales.period, scales.time_constant});
            span = std::max({span, 6 * scales.period, 3.5 * scales.time_constant});
        }
        const double run_up = motor_time_constant(plant);
        period = period > 0 ? period : 3.5 * run_up;
        span = std::max(span, 5 * run_up);
        if (period > 1e-30 && period < 1e30) {
            tempo.span = nice_above(span);
            if (period < 0.35 || period > 8) tempo.speed = nice_above(period / (period < 1 ? 2 : 8));
        }
        if (const double fall = falling_time(plant); fall > 1e-30 && fall < tempo.span) tempo.span = nice_above(fall);
    }
    const View& view = plant->document->view;
    return {std::clamp(view.speed.value_or(tempo.speed), slowest_speed, fastest_speed), view.span.value_or(tempo.span)};
}

}  // namespace oscilla
