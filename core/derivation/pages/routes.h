#pragma once

#include "core/derivation/laws/lagrange.h"
#include "core/derivation/laws/newton_euler.h"
#include "core/derivation/pages/route_writer.h"

/// What is said and shown in each step.
namespace oscilla::derivation {

Derivation::Route lagrange_route(Algebra& algebra, const Mechanism& mechanism);
void write_state_space(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);

/// The steps on moving anchors, inner states, pins, friction and stops, where there are any.
void write_constraints(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);
/// In place of the state space, where there are pins, friction or stops.
void write_constrained_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism);

Derivation::Route newton_euler_route(Algebra& algebra, const Mechanism& mechanism, const NewtonEuler& equations);

/// Where there is no small motion to show, its one step says why.
Derivation::Route small_motion_route(Algebra& algebra, const SharedPlant& plant, const State& near);

/// It has no steps if there is neither chain nor rod.
Derivation::Route algorithmic_route(Algebra& algebra);
void write_chain(RouteWriter& route, Algebra& algebra, const System::Chain& chain);
void write_rod(RouteWriter& route, Algebra& algebra, const System::Rod& rod);

}  // namespace oscilla::derivation
