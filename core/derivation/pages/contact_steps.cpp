// The cases of friction, stops, contacts and slack ropes.

#include <algorithm>

#include "core/derivation/laws/contacts.h"
#include "core/derivation/math/written.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

/// With more, their cases are written once for all.
constexpr std::size_t most_contacts_case_by_case = 3;

Math related(Math left, const char* relation, Math right) {
    return math::row({std::move(left), math::sign(relation), std::move(right)});
}

/// One case on a row of its own: the condition, and what then holds.
void put_case(RouteWriter& route, int part, Math condition, std::vector<Math> law) {
    Math both = math::row(
        {std::move(condition), math::sign(" "), math::word(":"), math::sign("  "), math::list(std::move(law))});
    route.add({.math = math::from_parts(std::move(both), {part})});
}

/// The most that friction holds, and what it is while sliding.
struct FrictionSizes {
    Math holding, sliding;
};

FrictionSizes friction_by_coefficient(Algebra& algebra, const System::Contact& given, const Math& normal) {
    const auto times_normal = [&](const Quantity& coefficient) {
        return math::product({algebra.show(algebra.of(coefficient)), normal});
    };
    return {times_normal(given.static_coefficient.value_or(*given.coefficient)), times_normal(*given.coefficient)};
}

void put_friction_cases(RouteWriter& route, int part, const Math& force, const Math& speed,
                        const FrictionSizes& sizes) {
    const Math zero = math::number(0);
    put_case(route, part, related(speed, ">", zero), {math::equation({force, math::negated(sizes.sliding)})});
    put_case(route, part, related(speed, "<", zero), {math::equation({force, sizes.sliding})});
    put_case(route, part, math::equation({speed, zero}), {related(math::call("abs", {force}), "≤", sizes.holding)});
}

void put_limit_cases(RouteWriter& route, int part, const Math& force, const Math& gap) {
    const Math zero = math::number(0);
    put_case(route, part, related(gap, ">", zero), {math::equation({force, zero})});
    put_case(route, part, math::equation({gap, zero}), {related(force, "≥", zero)});
}

void write_friction(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism,
                    const Mechanism::Reaction& reaction) {
    const System::Contact& given = contact_of(algebra, reaction);
    const std::string& id = algebra.plant().document->parts[given.part].id;
    route.tell(
        given.terms.size() > 1
            ? say("The friction ‘%1’ opposes the sliding of two bodies on each other. While they move as one, it "
                  "is whatever keeps them so, up to its static limit:",
                  id)
            : say("The friction ‘%1’ opposes sliding. At rest it is whatever keeps the body so, up to its static "
                  "limit:",
                  id));
    const std::string normal = "N_" + std::to_string(mechanism.bodies[given.body].number);
    const FrictionSizes sizes =
        given.coefficient
            ? friction_by_coefficient(algebra, given, math::call("abs", {math::letter(normal)}))
            : FrictionSizes{algebra.show(algebra.of(given.static_force)), algebra.show(algebra.of(given.force))};
    put_friction_cases(route, given.part, math::name(reaction.name), algebra.show(algebra.rate(reaction.measure)),
                       sizes);
    if (!given.coefficient) return;
    Math formula = collected(algebra, normal_force(algebra, mechanism, given.body));
    if (breadth(formula) > 3 * page_width)
        return route.tell(say("The normal force %1 of the track is an unknown of Newton–Euler’s linear system.",
                              in_sentence(normal)));
    route.tell(say("The normal force follows from the balance across the track, of the body and all that it carries:"));
    route.put({math::from_parts(math::letter(normal), {given.part}), std::move(formula)});
    route.set_rank(Derivation::Line::Rank::result);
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

/// `left` = `value`, and the lengths in it that have not been `shown`.
void put_measure(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const std::string& left,
                 const Term& value, std::set<std::string>& shown) {
    Math formula = collected(algebra, {value});
    if (formula.kind == Math::Kind::sum) formula = sum_led_by_plus(std::move(formula.items));
    route.put({math::from_parts(math::letter(left), {value.part}), std::move(formula)});
    route.set_rank(Derivation::Line::Rank::result);
    const std::set<std::string> needed = algebra.needs(value.value);
    for (const std::string& name : mechanism.lengths) {
        if (needed.contains(name) && shown.insert(name).second) route.put_definitions(algebra, {name});
    }
}

void write_surface_cases(RouteWriter& route, int part, const std::string& index, const Math& normal,
                         const std::optional<Math>& friction, const FrictionSizes& sizes) {
    route.tell(say("It is open, or it is closed and pushes:"));
    put_limit_cases(route, part, normal, math::letter("g_N" + index));
    if (!friction) return;
    route.tell(say("It slides one way or the other, or it sticks:"));
    put_friction_cases(route, part, *friction, math::letter("v_T" + index), sizes);
}

void write_surfaces(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, std::set<std::string>& shown) {
    const auto gaps = contacts_of_kind(algebra, mechanism, ContactKind::gap);
    if (gaps.empty()) return;
    const bool rubs = !contacts_of_kind(algebra, mechanism, ContactKind::slip).empty();
    const bool is_brief = gaps.size() > most_contacts_case_by_case;
    route.step(say("Contacts"), say("The gap %1 between two surfaces cannot fall below 0. Their normal force %2 only "
                                    "pushes, and acts only while they touch.",
                                    in_sentence("g_N"), in_sentence("F_N")));
    if (rubs)
        route.tell(
            say("The second surface slides on the first with the speed %1 and feels the friction %2. Both count a "
                "quarter turn clockwise from the normal force on it.",
                in_sentence("v_T"), in_sentence("F_R")));
    if (is_brief) {
        const Math normal = math::letter("F_Nk");
        route.tell(say("The same cases hold for each contact %1.", in_sentence("k")));
        write_surface_cases(
            route, -1, "k", normal, rubs ? std::optional(math::letter("F_Rk")) : std::nullopt,
            {math::product({math::letter("mu_0_k"), normal}), math::product({math::letter("mu_k"), normal})});
    }
    for (const Mechanism::Reaction* gap : gaps) {
        const int part = gap->signal.part;
        const std::string index = contact_subscript(*gap).substr(1);
        const Mechanism::Reaction* slip = other_of_pair(mechanism, *gap);
        route.tell(say("Contact %1, ‘%2’:", index, algebra.plant().document->parts[part].id));
        put_measure(route, algebra, mechanism, "g_N" + index, {part, gap->measure}, shown);
        FrictionSizes sizes;
        if (slip != nullptr) {
            put_measure(route, algebra, mechanism, "v_T" + index, {part, slip->speed}, shown);
            sizes = friction_by_coefficient(algebra, contact_of(algebra, *slip),
                                            is_brief ? math::number(1) : math::name(gap->name));
        }
        if (!is_brief) {
            write_surface_cases(route, part, index, math::name(gap->name),
                                slip != nullptr ? std::optional(math::name(slip->name)) : std::nullopt, sizes);
        } else if (slip != nullptr) {
            route.put_beside({math::letter("mu_" + index), sizes.sliding});
            route.put_beside({math::letter("mu_0_" + index), sizes.holding});
        }
    }
}

void write_slack_ropes(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, std::set<std::string>& shown) {
    const auto sections = contacts_of_kind(algebra, mechanism, ContactKind::rope);
    if (sections.empty()) return;
    route.step(say("Slack ropes"),
               say("The slack %1 is the length that a section of a rope has to spare. Its tension %2 only pulls, and "
                   "acts only while it is taut.",
                   in_sentence("g_S"), in_sentence("S")));
    for (const Mechanism::Reaction* section : sections) {
        const int part = section->signal.part;
        const std::string slack = "g_" + contact_subscript(*section);
        route.tell(say("The rope ‘%1’ is slack, or it is taut and pulls:", algebra.plant().document->parts[part].id));
        put_measure(route, algebra, mechanism, slack, {part, section->measure}, shown);
        put_limit_cases(route, part, math::name(section->name), math::letter(slack));
    }
}

}  // namespace

std::string contact_subscript(const Mechanism::Reaction& reaction) {
    std::string subscript = reaction.name.substr(reaction.name.starts_with("F_") ? 2 : 0);
    std::erase_if(subscript, [](char letter) { return letter == '_' || letter == '*'; });
    return subscript;
}

void write_contacts(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism) {
    std::set<std::string> shown;
    write_surfaces(route, algebra, mechanism, shown);
    write_slack_ropes(route, algebra, mechanism, shown);
    if (std::ranges::none_of(algebra.system().contacts, is_in_joint, &System::Contact::kind)) return;
    route.step(say("Friction and stops"),
               say("Each acts along its body’s track or about its hinge, with a force or torque that goes by cases."));
    for (const Mechanism::Reaction& reaction : mechanism.reactions) {
        if (!reaction.is_contact()) continue;
        const System::Contact& given = contact_of(algebra, reaction);
        if (given.kind == ContactKind::stop) write_stop(route, algebra, reaction, given);
        if (given.kind == ContactKind::friction) write_friction(route, algebra, mechanism, reaction);
    }
}

}  // namespace oscilla::derivation
