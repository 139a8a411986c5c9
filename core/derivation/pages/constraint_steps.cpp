#include <algorithm>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

void write_loops(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const Terms conditions = loop_conditions(mechanism);
    const int independent = independent_conditions(algebra.plant(), mechanism);
    const int n = algebra.system().coordinates - static_cast<int>(mechanism.dependents.size());
    const auto has = [&](ConstraintKind kind) {
        return std::ranges::any_of(mechanism.reactions, [&](const Mechanism::Reaction& reaction) {
            return !reaction.is_contact() && algebra.system().constraints[reaction.signal.index].kind == kind;
        });
    };
    const Message of_ropes =
        say("A rope keeps its length. Where it can swing, that condition %1 is not linear, so no coordinate is "
            "eliminated. Its multiplier is the rope’s tension %2.",
            in_sentence("Gamma_k"), in_sentence("S"));
    const bool has_pins = has(ConstraintKind::pin);
    route.step(has_pins ? say("Loop conditions") : say("Rope conditions"),
               has_pins
                   ? say("A pin asks that the gap between its ends be 0, in %1 and in %2. The multiplier %3 of each "
                         "condition %4 is the pin’s force in that direction.",
                         in_sentence("x"), in_sentence("y"), in_sentence("lambda_k"), in_sentence("Gamma_k"))
                   : of_ropes);
    if (has_pins && has(ConstraintKind::rope)) route.tell(of_ropes);
    route.tell(
        say("Coordinates: %1. Independent conditions: %2. Degrees of freedom: %3.", n, independent, n - independent));
    std::vector<SparseRow> slopes;
    for (const Term& gap : conditions) {
        slopes.push_back(written_gradient(algebra, {gap}, mechanism.coordinates));
        route.put({math::letter("Gamma_" + std::to_string(slopes.size())), sorted(algebra, {gap}), math::number(0)});
        route.set_rank(Derivation::Line::Rank::result);
    }
    if (!mechanism.rope_lengths.empty()) tell_of_lengths(route, algebra, mechanism.rope_lengths, true);
    if (mechanism.coordinates.size() == 0) return;
    route.tell(say("The multipliers act on the coordinates through the transpose of this Jacobian matrix:"));
    route.put_matrix(math::equation({math::bold("G"), partial(math::bold("Gamma"), math::bold("q"))}), "G",
                     dense(algebra, slopes, mechanism.coordinates.size()), mechanism.coordinates.size(), false);
    if (independent < std::ssize(conditions))
        route.tell(
            say("Some conditions follow from the others. Their multipliers are not unique: the least are shown."));
}

}  // namespace

void tell_of_lengths(RouteWriter& route, const Algebra& algebra, const std::vector<std::string>& names, bool of_ropes) {
    route.tell(of_ropes
                   ? say("A straight piece of rope has the distance of its ends for its length:")
                   : say("A spring or damper that turns as it stretches has the distance of its ends for its length:"));
    route.put_definitions(algebra, names);
    if (std::ranges::any_of(names, [](const std::string& name) { return name.starts_with("psi_"); }))
        route.tell(
            say("At a drum or pulley it is a tangent. Then %1 and %2 lead to the circle’s centre, and the angle %3 of "
                "the tangent tells how much more is wound up as it swings.",
                in_sentence("xi"), in_sentence("eta"), in_sentence("psi")));
}

void write_constraints(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    write_beam_forces(route, algebra, mechanism, false);
    write_inner_states(route, algebra, mechanism);
    if (!loop_conditions(mechanism).empty()) write_loops(route, algebra, mechanism);
    write_contacts(route, algebra, mechanism);
    write_heat_balances(route, algebra, mechanism);
}

void write_constrained_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const Terms conditions = loop_conditions(mechanism);
    const std::vector<System::Contact>& contacts = algebra.system().contacts;
    const auto in_joints = std::ranges::count_if(contacts, is_in_joint, &System::Contact::kind);
    route.step(say("Solving for the motion"),
               conditions.empty() ? say("The equations of motion hold in all of the cases above.")
                                  : say("The conditions hold at all times, so their second derivatives are 0 too:"));
    for (std::size_t k = 0; k < conditions.size(); ++k) {
        const Term& gap = conditions[k];
        route.put({math::letter("Gamma_" + std::to_string(k + 1) + "_ddot"),
                   collected(algebra, {{gap.part, algebra.rate(algebra.rate(gap.value))}}), math::number(0)});
    }
    if (!conditions.empty())
        route.tell(
            say("With the equations of motion they make a linear system for the accelerations and the "
                "multipliers, which is solved at each instant."));
    if (in_joints < std::ssize(contacts))
        route.tell(
            say("While a contact is closed or a rope taut, the second derivative of its gap or slack is 0. That is one "
                "more equation, for its force. Sticking likewise keeps the speed of sliding at 0. A case ends at the "
                "instant at which its inequality fails."));
    if (in_joints > 0)
        route.tell(
            say("While friction sticks or a body rests on a stop, that acceleration is 0 and the force is an "
                "unknown in its place. A solver must find the instants at which the case changes."));
    route.tell(
        say("These forces cannot be measured from the motion, so there is no linear parameter equation. Fit by "
            "simulation."));
}

}  // namespace oscilla::derivation
