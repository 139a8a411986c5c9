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
/// The steps on inner states, pins and ropes with multipliers, and then `write_contacts`.
void write_constraints(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// In place of the state space, where there are multipliers or cases.
void write_constrained_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);

Derivation::Route newton_euler_route(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations);

/// Where there is no small motion to show, its one step says why.
Derivation::Route small_motion_route(const SharedPlant& plant, const State& near, const Checkpoint& checkpoint);

/// It has no steps if there is neither chain nor rod.
Derivation::Route algorithmic_route(Algebra& algebra);
void write_chain(RouteWriter& route, Algebra& algebra, const System::Chain& chain);
void write_rod(RouteWriter& route, Algebra& algebra, const System::Rod& rod);

}  // namespace oscilla::derivation
