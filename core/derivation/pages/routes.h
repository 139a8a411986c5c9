#pragma once

#include "core/derivation/laws/lagrange.h"
#include "core/derivation/laws/newton_euler.h"
#include "core/derivation/pages/route_writer.h"

/// What is said and shown in each step.
namespace oscilla::derivation {

Derivation::Route lagrange_route(Algebra& algebra, const Mechanism& mechanism);
void write_state_space(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);

/// The step on wheels and linear couplings, where there are any. Each relation comes with its rate, or with
/// `accelerations` its second derivative.
void write_relations(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, bool accelerations);
/// The step on moving anchors, where there are any.
void write_anchor_motions(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// The definitions of lengths that turn, with what they mean.
void tell_of_lengths(RouteWriter& route, const Algebra& algebra, const std::vector<std::string>& names, bool of_ropes);
/// The steps on contacts, slack ropes, friction and stops, where there are any.
void write_contacts(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// N1, R1 or S1: what tells the gap, the impulse and so on of a contact's force from those of the others.
std::string contact_subscript(const Mechanism::Reaction& reaction);
/// The step on the impacts of contacts and slack ropes, where there are any.
void write_impacts(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);
/// The steps on the inner points of series, the circuits of motors and the user's own states, where there are any.
void write_inner_states(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// The steps on heat masses and on the power that heats rods, where there are any.
void write_heat_balances(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// capacity · rate
Math stored_rate(const Algebra& algebra, const Mechanism::InnerState& state);
/// The name of the power with which a part heats a rod.
Math dissipation_letter(const System& system, int part);
/// Defines σ and Θ₀, if anything radiates.
void tell_of_radiation(RouteWriter& route, const Algebra& algebra);
/// The step on the forces at the points of beams, where there are any: for the beams' own equations, or the bodies'.
void write_beam_forces(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, bool for_beams);
/// The steps on the laws of relay and sampled controllers, which no route derives.
std::vector<Derivation::Step> switching_steps(const Algebra& algebra);
/// The steps on beams' points, inner states, pins and ropes with multipliers, contacts and heat.
void write_constraints(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// In place of the state space, where there are multipliers or cases.
void write_constrained_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);

Derivation::Route newton_euler_route(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations);

/// Where there is no small motion to show, its one step says why.
Derivation::Route small_motion_route(const SharedPlant& plant, const State& near, const Checkpoint& checkpoint);

/// Begins the algorithmic route with the steps of each chain, beam and rod. It has none if there are no such parts.
RouteWriter begin_algorithmic_route(Algebra& algebra);
/// The balances, the state space and the parameter equation of a mechanism that has no bodies.
void write_first_order_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
void write_beam(RouteWriter& route, Algebra& algebra, int beam);
void write_chain(RouteWriter& route, Algebra& algebra, const System::Chain& chain);
void write_rod(RouteWriter& route, Algebra& algebra, const System::Rod& rod);

}  // namespace oscilla::derivation
