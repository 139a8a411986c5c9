#include "core/playback/tempo.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/base/numbers.h"
#include "core/dynamics/engine/dynamics.h"
#include "core/scene/figure.h"

namespace oscilla {
namespace {

/// The longest period of a single coordinate with all others held, at the start or at the zero pose; 0 if none.
double body_period(const SharedPlant& plant) {
    constexpr int most_tried = 24;
    const System& system = *plant->system;
    if (system.missing_body() == 0) return 0;
    Dynamics<Dual> dynamics(plant);
    std::vector<Dual> rates(system.slots());
    const auto stiffness = [&](std::vector<Dual> state, int coordinate) {
        state[coordinate].slope = 1;
        dynamics.evaluate(Dual(0), state.data(), rates.data());
        const double slope = std::abs(rates[system.coordinates + coordinate].slope);
        return std::isfinite(slope) ? slope : 0;
    };
    // What holds a body against its weight leaves it a stiffness of mere rounding.
    const double least = system.is_constrained() ? 1e-10 * std::abs(plant->gravity) + 1e-30 : 1e-30;
    double period = 0;
    for (int k = 0; k < system.missing_body(); k += 1 + system.missing_body() / most_tried) {
        const Plant::Body& body = plant->bodies[k];
        if (body.coordinate < 0) continue;
        double omega_squared = 0;
        for (int c = body.coordinate; c < body.coordinate + body.coordinate_count(); ++c) {
            omega_squared = std::max({omega_squared, stiffness({plant->start.begin(), plant->start.end()}, c),
                                      stiffness(std::vector<Dual>(system.slots()), c)});
        }
        if (omega_squared > least) period = std::max(period, 2 * std::numbers::pi / std::sqrt(omega_squared));
    }
    return period;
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
