#include <algorithm>
#include <array>
#include <utility>

#include "core/derivation/math/values.h"
#include "core/derivation/math/written.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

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

/// Of a motion that goes by a name. Derivatives that would not fit on a line are left out, since nobody could read
/// them.
void put_motion(RouteWriter& route, Algebra& algebra, const Quantity& given, const Symbolic& motion, int part) {
    put_displacement(route, algebra, given, algebra.show(motion), part);
    const Symbolic velocity = algebra.rate(motion);
    const std::array rates{algebra.show(velocity).text, algebra.show(algebra.rate(velocity)).text};
    const auto value = [&](const std::string& rate) { return algebra.show(algebra.definition(rate)->value); };
    if (std::ranges::any_of(rates, [&](const auto& rate) { return breadth(value(rate)) > 0.6 * page_width; })) {
        return route.tell(say("Its velocity %1 and its acceleration %2 follow by the chain rule.",
                              in_sentence(rates[0]), in_sentence(rates[1])));
    }
    for (const std::string& rate : rates)
        route.put_beside({math::from_parts(math::name(rate), {part}), math::from_parts(value(rate), {part})});
}

bool is_named_motion(const Algebra& algebra, const Symbolic& motion) {
    const Math name = algebra.show(motion);
    return name.kind == Math::Kind::name && algebra.has_rate(name.text);
}

void put_relation(RouteWriter& route, Algebra& algebra, const std::string& name, const Symbolic& value, int part,
                  bool accelerations) {
    const auto side = [&](const Symbolic& own) {
        Math shown = collected(algebra, {{part, own}});
        return shown.kind == Math::Kind::sum ? sum_led_by_plus(std::move(shown.items)) : shown;
    };
    route.put({math::from_parts(math::name(name), {part}), side(value)});
    route.set_rank(Derivation::Line::Rank::abbreviation);
    const Symbolic rate = algebra.rate(value);
    route.put_beside({math::from_parts(math::name(name + (accelerations ? "_ddot" : "_dot")), {part}),
                      side(accelerations ? algebra.rate(rate) : rate)});
}

Message meaning_of(ConstraintKind kind, const std::string& id) {
    switch (kind) {
        case ConstraintKind::drive: return say("The drive ‘%1’ prescribes the motion:", id);
        case ConstraintKind::gear: return say("The gear ‘%1’ keeps its ratio:", id);
        default: return say("The rope ‘%1’ neither stretches nor slips:", id);
    }
}

}  // namespace

void write_relations(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, bool accelerations) {
    if (mechanism.couplings.empty() && std::ranges::none_of(mechanism.bodies, &Mechanism::Body::is_wheel)) return;
    const System& system = algebra.system();
    const auto id = [&](int part) { return algebra.plant().document->parts[part].id; };
    route.step(say("Kinematic relations"),
               mechanism.couplings.empty()
                   ? say("Rolling ties a wheel’s angle to its way, so the angle needs no coordinate of its own. Angles "
                         "count anticlockwise.")
                   : say("Each of these relations is linear, and so eliminates one coordinate: the one that is driven, "
                         "or else the later one in the model. Angles count anticlockwise."));
    int told = -1;
    for (const Mechanism::Dependent& dependent : mechanism.dependents) {
        const System::Constraint& given = system.constraints[dependent.constraint];
        if (std::exchange(told, given.part) != given.part) route.tell(meaning_of(given.kind, id(given.part)));
        if (algebra.definition(dependent.name) == nullptr)
            put_relation(route, algebra, dependent.name, dependent.value, given.part, accelerations);
        if (given.support >= 0 && is_named_motion(algebra, mechanism.prescribed.at(given.support)))
            put_motion(route, algebra, system.supports[given.support].motion[0], mechanism.prescribed.at(given.support),
                       given.part);
    }
    for (const Mechanism::Reaction& coupling : mechanism.couplings) {
        if (std::ranges::count(mechanism.dependents, coupling.signal.index, &Mechanism::Dependent::constraint) == 0)
            route.tell(
                say("With the present numbers, a relation of ‘%1’ follows from the others. Its force is not "
                    "unique: the least is shown.",
                    id(coupling.signal.part)));
    }
    for (const int k : mechanism.numbered) {
        const Mechanism::Body& body = mechanism.bodies[k];
        if (!body.is_wheel()) continue;
        route.tell(say("The wheel ‘%1’ rolls without slipping:", id(body.part)));
        put_relation(route, algebra, body.angle_name, body.angle, body.part, accelerations);
    }
}

void write_anchor_motions(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    bool has_begun = false;
    for (const System::Support& support : algebra.system().supports) {
        if (support.body < 0) continue;
        const Mechanism::Body& anchor = mechanism.bodies[support.body];
        const std::string& id = algebra.plant().document->parts[anchor.part].id;
        const Pair shift = components(algebra, anchor.origin);
        for (const std::size_t axis : {0U, 1U}) {
            const Symbolic& side = axis == 0 ? shift.x : shift.y;
            if (!is_named_motion(algebra, side)) continue;
            if (!std::exchange(has_begun, true))
                route.step(
                    say("Moving anchors"),
                    say("An anchor’s motion is prescribed, so it adds no coordinate. It is a known function of time."));
            const std::string name = in_sentence(algebra.show(side).text);
            route.tell(axis == 0 ? say("The anchor ‘%1’ moves to the right by %2:", id, name)
                                 : say("The anchor ‘%1’ moves up by %2:", id, name));
            put_motion(route, algebra, support.motion[axis], side, anchor.part);
        }
    }
}

}  // namespace oscilla::derivation
