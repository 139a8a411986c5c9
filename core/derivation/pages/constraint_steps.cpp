#include <algorithm>
#include <array>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/math/values.h"
#include "core/derivation/math/written.h"
#include "core/derivation/pages/routes.h"
#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla::derivation {
namespace {

Math related(Math left, const char* relation, Math right) {
    return math::row({std::move(left), math::sign(relation), std::move(right)});
}

/// One case on a row of its own: the condition, and what then holds.
void put_case(RouteWriter& route, int part, Math condition, std::vector<Math> law) {
    Math both = math::row(
        {std::move(condition), math::sign(" "), math::word(":"), math::sign("  "), math::list(std::move(law))});
    route.add({.math = math::from_parts(std::move(both), {part})});
}

/// The formula that the user gave for a displacement, under the name that the equations have for it.
void put_displacement(RouteWriter& route, Algebra& algebra, const Quantity& given, const Math& name, int part) {
    const auto put = [&](const Math& left, const Expression& formula) {
        route.put({math::from_parts(left, {part}), math::from_parts(as_typed(formula), {part})});
    };
    if (name.kind == Math::Kind::name && algebra.definition(name.text) != nullptr) {
        put(name, given.expression);
        route.set_rank(Derivation::Line::Rank::abbreviation);
    }
    for (const int k : given.program.offsets_in(Bank::input)) {
        const System::Input& input = algebra.system().inputs[k];
        if (input.formula) put(math::name(input.name), input.formula->expression);
    }
}

/// Derivatives that would not fit on a line are left out, since nobody could read them.
void write_anchor_motions(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    route.step(say("Moving anchors"),
               say("An anchor’s motion is prescribed, so it adds no coordinate. It is a known function of time."));
    for (const System::Support& support : algebra.system().supports) {
        const Mechanism::Body& anchor = mechanism.bodies[support.body];
        const std::string& id = algebra.plant().document->parts[anchor.part].id;
        const Pair shift = components(algebra, anchor.origin);
        for (const std::size_t axis : {0U, 1U}) {
            const Symbolic& side = axis == 0 ? shift.x : shift.y;
            const Math name = algebra.show(side);
            if (name.kind != Math::Kind::name || !algebra.has_rate(name.text)) continue;
            route.tell(axis == 0 ? say("The anchor ‘%1’ moves to the right by %2:", id, in_sentence(name.text))
                                 : say("The anchor ‘%1’ moves up by %2:", id, in_sentence(name.text)));
            put_displacement(route, algebra, support.motion[axis], name, anchor.part);
            const Symbolic velocity = algebra.rate(side);
            const std::array rates{algebra.show(velocity).text, algebra.show(algebra.rate(velocity)).text};
            const auto value = [&](const std::string& rate) { return algebra.show(algebra.definition(rate)->value); };
            if (std::ranges::any_of(rates, [&](const auto& rate) { return breadth(value(rate)) > 0.6 * page_width; })) {
                route.tell(say("Its velocity %1 and its acceleration %2 follow by the chain rule.",
                               in_sentence(rates[0]), in_sentence(rates[1])));
                continue;
            }
            for (const std::string& rate : rates) {
                route.put_beside(
                    {math::from_parts(math::name(rate), {anchor.part}), math::from_parts(value(rate), {anchor.part})});
            }
        }
    }
}

void write_inner_states(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    route.step(say("Inner states"),
               say("A point without mass carries no net force. This balance gives an equation of the "
                   "first order for each inner state, which is integrated with the motion."));
    for (const Mechanism::InnerState& state : mechanism.inner_states) {
        route.tell(state.meaning);
        route.put({math::from_parts(math::name(state.name + "_dot"), {state.part}),
                   listed(algebra, {{state.part, state.rate}})});
        route.set_rank(Derivation::Line::Rank::result);
    }
}

void write_loops(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const Terms conditions = loop_conditions(mechanism);
    const int n = algebra.system().coordinates;
    const int freedoms = degrees_of_freedom(algebra.plant());
    route.step(
        say("Loop conditions"),
        say("A pin asks that the gap between its ends be 0, in %1 and in %2. The multiplier %3 of each condition "
            "%4 is the pin’s force in that direction. Coordinates: %5. Independent conditions: %6. Degrees of "
            "freedom: %7.",
            in_sentence("x"), in_sentence("y"), in_sentence("lambda_k"), in_sentence("Gamma_k"), n, n - freedoms,
            freedoms));
    std::vector<SparseRow> slopes;
    for (const Term& gap : conditions) {
        slopes.push_back(gradient(algebra, {gap}, mechanism.coordinates));
        route.put({math::letter("Gamma_" + std::to_string(slopes.size())), sorted(algebra, {gap}), math::number(0)});
        route.set_rank(Derivation::Line::Rank::result);
    }
    route.tell(say("The multipliers act on the coordinates through the transpose of this Jacobian matrix:"));
    route.put_matrix(math::equation({math::bold("G"), partial(math::bold("Gamma"), math::bold("q"))}), "G",
                     dense(algebra, slopes, mechanism.coordinates.size()), mechanism.coordinates.size(), false);
    if (n - freedoms < std::ssize(conditions))
        route.tell(
            say("Some conditions follow from the others. Their multipliers are not unique: the least are shown."));
}

void write_friction(RouteWriter& route, Algebra& algebra, const Mechanism::Reaction& reaction,
                    const System::Contact& given) {
    const Math force = math::name(reaction.name);
    const Math rate = algebra.show(algebra.rate(reaction.measure));
    const Math sliding = algebra.show(algebra.of(given.force));
    const Math zero = math::number(0);
    route.tell(
        say("The friction ‘%1’ opposes sliding. At rest it is whatever keeps the body so, up to its static limit:",
            algebra.plant().document->parts[given.part].id));
    put_case(route, given.part, related(rate, ">", zero), {math::equation({force, math::negated(sliding)})});
    put_case(route, given.part, related(rate, "<", zero), {math::equation({force, sliding})});
    put_case(route, given.part, math::equation({rate, zero}),
             {related(math::call("abs", {force}), "≤", algebra.show(algebra.of(given.static_force)))});
}

void write_stop(RouteWriter& route, Algebra& algebra, const Mechanism::Reaction& reaction,
                const System::Contact& given) {
    const Math force = math::name(reaction.name);
    const Math travel = algebra.show(reaction.measure);
    const Math zero = math::number(0);
    const auto limit = [&](const Quantity& quantity) { return algebra.show(algebra.of(quantity)); };
    route.tell(
        say("The stop ‘%1’ acts only at a limit, and only pushes:", algebra.plant().document->parts[given.part].id));
    Math inside = given.min ? related(limit(*given.min), "<", travel) : travel;
    if (given.max) inside = related(std::move(inside), "<", limit(*given.max));
    put_case(route, given.part, std::move(inside), {math::equation({force, zero})});
    if (given.min)
        put_case(route, given.part, math::equation({travel, limit(*given.min)}), {related(force, "≥", zero)});
    if (given.max)
        put_case(route, given.part, math::equation({travel, limit(*given.max)}), {related(force, "≤", zero)});
    route.tell(say("When it is hit, its impulse changes all rates through the mass matrix, so that"));
    const Math rate = math::fence(algebra.show(algebra.rate(reaction.measure)));
    const Math rebound = algebra.show(-algebra.of(given.restitution).held());
    route.put({math::from_parts(math::power(rate, math::word("+")), {given.part}),
               math::product({rebound, math::power(rate, math::word("−"))})});
}

}  // namespace

void write_constraints(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const System& system = algebra.system();
    if (!mechanism.motions.empty()) write_anchor_motions(route, algebra, mechanism);
    if (!mechanism.inner_states.empty()) write_inner_states(route, algebra, mechanism);
    if (!system.constraints.empty()) write_loops(route, algebra, mechanism);
    if (system.contacts.empty()) return;
    route.step(say("Friction and stops"),
               say("Each acts along its body’s track or about its hinge, with a force or torque that goes by cases."));
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (reaction.signal.kind != SignalKind::contact_force) continue;
        const System::Contact& given = system.contacts[reaction.signal.index];
        (given.is_stop ? write_stop : write_friction)(route, algebra, reaction, given);
    }
}

void write_constrained_system(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    const Terms conditions = loop_conditions(mechanism);
    route.step(say("Solving for the motion"),
               conditions.empty()
                   ? say("The equations of motion hold in every case of the friction and the stops.")
                   : say("The loop conditions hold at all times, so their second derivatives are 0 too:"));
    for (std::size_t k = 0; k < conditions.size(); ++k) {
        const Term& gap = conditions[k];
        route.put({math::letter("Gamma_" + std::to_string(k + 1) + "_ddot"),
                   collected(algebra, {{gap.part, algebra.rate(algebra.rate(gap.value))}}), math::number(0)});
    }
    if (!conditions.empty())
        route.tell(
            say("With the equations of motion they make a linear system for the accelerations and the "
                "multipliers, which is solved at each instant."));
    if (!algebra.system().contacts.empty())
        route.tell(
            say("While friction sticks or a body rests on a stop, that acceleration is 0 and the force is an "
                "unknown in its place. A solver must find the instants at which the case changes."));
    route.tell(
        say("These forces cannot be measured from the motion, so there is no linear parameter equation. Fit by "
            "simulation."));
}

}  // namespace oscilla::derivation
