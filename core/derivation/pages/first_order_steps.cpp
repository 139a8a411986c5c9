#include <algorithm>
#include <utility>

#include "core/derivation/laws/state_space.h"
#include "core/derivation/mechanism/heat.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

using StateKind = Mechanism::InnerState::Kind;

void put_as_result(RouteWriter& route, std::vector<Math> sides) {
    route.put(std::move(sides));
    route.set_rank(Derivation::Line::Rank::result);
}

void put_balances(RouteWriter& route, const Algebra& algebra, const Mechanism& mechanism, StateKind kind) {
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        if (state.kind != kind) continue;
        route.tell(state.meaning);
        put_as_result(route, {stored_rate(algebra, state), listed(algebra, state.balance)});
    }
}

/// A motor is a load whose part has a current: as a state, or without inductance as a readout.
void write_circuits(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const System& system = algebra.system();
    int motors = 0;
    for (const System::Element& element : system.elements) {
        const System::Primitives& own = system.primitives[element.part];
        if (!element.is_load() || (own.inner_state < 0 && own.readout < 0)) continue;
        if (++motors == 1)
            route.step(
                say("Circuits of the motors"),
                say("By Kirchhoff’s voltage law, the applied voltage is shared by the inductance, the resistance "
                    "and the voltage that the turning induces. The torque goes with the current, and its "
                    "reaction acts on what the link is hinged to."));
        const auto tagged = [&](Math value) { return math::from_parts(std::move(value), {element.part}); };
        if (own.inner_state >= 0) {
            const Mechanism::InnerState& current =
                *std::ranges::find(mechanism.inner_states, system.signal(system.inner_states[own.inner_state].name),
                                   &Mechanism::InnerState::signal);
            route.tell(current.meaning);
            put_as_result(route, {stored_rate(algebra, current), shown(algebra, {current.balance})});
        } else {
            const Mechanism::Readout& current = mechanism.readouts[own.readout];
            const std::string name = "i_M" + std::to_string(motors);
            route.tell(say("The motor ‘%1’ has no inductance, so its current %2 follows at once and is no state:",
                           algebra.plant().document->parts[element.part].id, in_sentence(name)));
            route.put({tagged(math::product({algebra.show(current.divisor), math::letter(name)})),
                       shown(algebra, {Terms{{element.part, current.dividend}}})});
        }
        const Mechanism::Load& torque = *std::ranges::find(mechanism.loads, element.part, &Mechanism::Load::part);
        route.put_beside({tagged(math::letter("M_M" + std::to_string(motors))), tagged(algebra.show(torque.size))});
    }
}

}  // namespace

Math stored_rate(const Algebra& algebra, const Mechanism::InnerState& state) {
    return math::from_parts(math::product({algebra.show(state.capacity), math::letter(rate_name(state.name))}),
                            {state.signal.part});
}

Math dissipation_letter(const System& system, int part) {
    std::set<int> before;
    for (const System::Element& element : system.elements) {
        if (element.heats >= 0 && element.part < part) before.insert(element.part);
    }
    for (const System::Contact& contact : system.contacts) {
        if (contact.heats >= 0 && contact.part < part) before.insert(contact.part);
    }
    return math::from_parts(math::letter("P_D" + std::to_string(before.size() + 1)), {part});
}

void tell_of_radiation(RouteWriter& route, const Algebra& algebra) {
    const std::vector<std::string>& constants = algebra.radiation_constants();
    if (constants.empty()) return;
    route.tell(
        say("Radiation follows the law of Stefan and Boltzmann, whose constant is %1. Adding %2 turns °C into kelvin.",
            in_sentence(constants[0]), in_sentence(constants[1])));
    for (const std::string& name : constants) {
        route.put_beside({math::name(name), algebra.show(algebra.definition(name)->value)});
        route.set_rank(Derivation::Line::Rank::abbreviation);
    }
}

void write_inner_states(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    if (mechanism.has(StateKind::stretch))
        route.step(say("Inner states"),
                   say("A point without mass carries no net force. This balance gives an equation of the "
                       "first order for each inner state, which is integrated with the motion."));
    put_balances(route, algebra, mechanism, StateKind::stretch);
    write_circuits(route, algebra, mechanism);
    if (mechanism.has(StateKind::given))
        route.step(say("Equations of the first order"), say("The model gives the rates of these states itself."));
    put_balances(route, algebra, mechanism, StateKind::given);
}

void write_heat_balances(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const System& system = algebra.system();
    if (mechanism.has(StateKind::temperature)) {
        route.step(say("Heat balances"),
                   say("The heat that a body stores is the sum of all that flows into it: its heating, what each "
                       "conductor brings, and the power that dampers and friction take from the motion."));
        put_balances(route, algebra, mechanism, StateKind::temperature);
        tell_of_radiation(route, algebra);
    }
    bool has_begun = false;
    for (const auto& [cell, exchange] : heat_exchanges(algebra)) {
        const std::string name = system.names.name_of(SignalKind::temperature, cell);
        if (system.rods[system.primitives[system.signal(name).part].rod].is_node) continue;
        for (const int part : exchange.dissipators) {
            if (!std::exchange(has_begun, true))
                route.step(
                    say("Dissipated power"),
                    say("The power that a damper or friction takes from the motion is its force times its speed. "
                        "It enters the heat balance of a rod’s cell."));
            route.tell(say("From ‘%1’ to the cell with the temperature %2:", algebra.plant().document->parts[part].id,
                           in_sentence(name)));
            put_as_result(route, {dissipation_letter(system, part),
                                  listed(algebra, {{part, dissipated_power(algebra, mechanism, part)}})});
        }
    }
}

}  // namespace oscilla::derivation
