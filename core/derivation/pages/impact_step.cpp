// The momentum balance of an impact, and its solution where that is short.

#include <algorithm>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/contacts.h"
#include "core/derivation/laws/state_space.h"
#include "core/derivation/pages/routes.h"

namespace oscilla::derivation {
namespace {

/// With more, only the general balance is written.
constexpr std::size_t most_written_impacts = 6;
/// In names and numbers. With a longer share, a rate is given by the impulse alone.
constexpr int longest_share = 25;

Math just_before(Math rate) { return math::power(std::move(rate), math::word("−")); }
Math just_after(Math rate) { return math::power(std::move(rate), math::word("+")); }
Math jump_of(const Math& rate) { return math::sum({just_after(rate), math::negated(just_before(rate))}); }

class ImpactStep {
public:
    ImpactStep(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange)
        : route_(route), algebra_(algebra), mechanism_(mechanism), lagrange_(lagrange) {}

    void write_balance(std::size_t count) {
        const bool rubs = std::ranges::any_of(mechanism_.reactions, [&](const Mechanism::Reaction& reaction) {
            return reaction.is_contact() && contact_of(algebra_, reaction).coefficient;
        });
        const bool has_conditions = !loop_conditions(mechanism_).empty();
        route_.step(say("Impacts"),
                    say("An impact takes no time, so the pose stays and finite forces do nothing. Integrating the "
                        "equations of motion over it leaves the momentum balance between the rates before (−) and "
                        "after (+). Each force %1 becomes its impulse %2, and %3 is its factor in %4.",
                        in_sentence("F"), in_sentence("P"), in_sentence("w", true), in_sentence("Q", true)));
        std::vector<Math> right{math::product({math::bold("w_N"), math::letter("P_N")})};
        if (contacts_of_kind(algebra_, mechanism_, ContactKind::gap).empty())
            right = {math::product({math::bold("w_S"), math::letter("P_S")})};
        if (rubs) right.push_back(math::product({math::bold("w_R"), math::letter("P_R")}));
        if (has_conditions)
            right.push_back(math::product({math::power(math::bold("G"), math::word("T")), math::bold("Lambda")}));
        route_.put({math::product({math::bold("M"), jump_of(math::bold("q_dot"))}), math::sum(std::move(right))});
        route_.set_rank(Derivation::Line::Rank::result);
        if (count > 1)
            route_.tell(say("Each contact or rope that is struck, or that stays closed, adds its own terms."));
        if (has_conditions)
            route_.tell(say("The impulses %1 of the pins and ropes keep the rates of their conditions at 0.",
                            in_sentence("Lambda", true)));
        if (rubs) return write_poisson();
        route_.tell(say("By Newton’s law of restitution, they part with %1 times the speed of their approach.",
                        in_sentence("e")));
    }

    void write_impact(const Mechanism::Reaction& reaction) {
        const System::Contact& given = contact_of(algebra_, reaction);
        const std::string& id = algebra_.plant().document->parts[given.part].id;
        const Mechanism::Reaction* slip =
            given.kind == ContactKind::gap ? other_of_pair(mechanism_, reaction) : nullptr;
        const Math speed = math::letter("g_" + contact_subscript(reaction) + "_dot");
        const Symbolic restitution = algebra_.of(given.restitution).held();
        route_.tell(given.kind == ContactKind::gap ? say("When ‘%1’ closes:", id) : say("When ‘%1’ snaps taut:", id));
        route_.put({math::from_parts(speed, {given.part}), led_by_plus({{given.part, reaction.speed}})});
        put_direction(reaction);
        if (slip != nullptr) put_direction(*slip);
        if (lagrange_.equations.size() <= most_written_impacts && loop_conditions(mechanism_).empty())
            put_rows(reaction, slip);
        if (slip != nullptr || tracks_rub(algebra_.system())) {
            const Math normal = math::letter("P_" + contact_subscript(reaction));
            return route_.put({math::power(normal, math::word("II")),
                               math::product({algebra_.show(restitution), math::power(normal, math::word("I"))})});
        }
        route_.put({just_after(speed), math::product({algebra_.show(-restitution), just_before(speed)})});
        if (const std::optional<ImpactFormulas> formulas = solve_impact(algebra_, mechanism_, lagrange_, reaction))
            put_solution(reaction, *formulas, restitution, just_before(speed));
    }

private:
    void write_poisson() {
        route_.tell(
            say("With friction the impact has two phases, by Poisson’s law. In phase I the bodies are compressed until "
                "they no longer approach. In phase II they get %1 times that normal impulse again. In each phase the "
                "friction stops the sliding if it can, and else opposes it with its whole impulse:",
                in_sentence("e")));
        route_.add({.math = math::row({math::call("abs", {math::letter("P_R")}), math::sign("≤"),
                                       math::product({math::letter("mu"), math::letter("P_N")})})});
        route_.tell(say("Where this would gain energy, the bodies get less back."));
    }

    [[nodiscard]] Math led_by_plus(const Terms& terms) const {
        Math shown = collected(algebra_, terms);
        return shown.kind == Math::Kind::sum ? sum_led_by_plus(std::move(shown.items)) : shown;
    }

    [[nodiscard]] SparseRow direction_of(const Mechanism::Reaction& reaction) const {
        return gradient(algebra_, {{reaction.signal.part, reaction.speed}}, mechanism_.rates);
    }

    void put_direction(const Mechanism::Reaction& reaction) {
        const std::string name = "w_" + contact_subscript(reaction);
        route_.put_matrix(math::from_parts(math::bold(name), {reaction.signal.part}), name,
                          dense(algebra_, {direction_of(reaction)}, mechanism_.rates.size()), 1);
    }

    /// The balance row by row, with the friction that can take an impulse in a track.
    void put_rows(const Mechanism::Reaction& reaction, const Mechanism::Reaction* slip) {
        std::vector acting{&reaction};
        if (slip != nullptr) acting.push_back(slip);
        for (const Mechanism::Reaction* friction : contacts_of_kind(algebra_, mechanism_, ContactKind::friction)) {
            if (contact_of(algebra_, *friction).coefficient) acting.push_back(friction);
        }
        std::map<int, std::vector<Math>> impulses;
        for (const Mechanism::Reaction* each : acting) {
            for (const auto& [row, terms] : direction_of(*each))
                impulses[row].push_back(
                    math::product({led_by_plus(terms), math::letter("P_" + contact_subscript(*each))}));
        }
        for (int row = 0; row < mechanism_.rates.size(); ++row) {
            if (!impulses.contains(row) && !lagrange_.is_coupled(row)) continue;
            std::vector<Math> momenta;
            for (const auto& [column, terms] : lagrange_.equations[row].mass)
                momenta.push_back(
                    math::product({collected(algebra_, terms), jump_of(math::name(mechanism_.rates[column]))}));
            route_.put({math::sum(std::move(momenta)), math::sum(std::move(impulses[row]))});
        }
    }

    void put_solution(const Mechanism::Reaction& reaction, const ImpactFormulas& formulas, const Symbolic& restitution,
                      const Math& approach) {
        const Math impulse = math::letter("P_" + contact_subscript(reaction));
        const Math mass = math::letter("m_red");
        const Symbolic rebound = (1 + restitution).held();
        route_.tell(
            say("If nothing else takes an impulse, these give the reduced mass, the impulse, the new rates and the "
                "energy that is lost:"));
        route_.put({mass, math::from_parts(algebra_.show(formulas.reduced_mass), {reaction.signal.part})});
        route_.put_beside({impulse, math::product({algebra_.show(-rebound), mass, approach})});
        for (const auto& [k, response] : formulas.response) {
            const Math rate = math::name(mechanism_.rates[k]);
            const Symbolic& share = formulas.shares.at(k);
            const Math change = share.length() <= longest_share
                                    ? math::product({algebra_.show(-rebound * share), approach})
                                    : math::product({algebra_.show(response), impulse});
            route_.put({just_after(rate), math::sum({just_before(rate), change})});
            route_.set_rank(Derivation::Line::Rank::result);
        }
        const Symbolic lost = (1 - restitution * restitution).held() / 2;
        route_.put({math::letter("ΔE"),
                    math::product({algebra_.show(lost), mass, math::power(math::fence(approach), math::number(2))})});
        route_.set_rank(Derivation::Line::Rank::result);
    }

    RouteWriter& route_;
    Algebra& algebra_;
    const Mechanism& mechanism_;
    const Lagrange& lagrange_;
};

}  // namespace

void write_impacts(RouteWriter& route, Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange) {
    std::vector<const Mechanism::Reaction*> limits = contacts_of_kind(algebra, mechanism, ContactKind::gap);
    std::ranges::copy(contacts_of_kind(algebra, mechanism, ContactKind::rope), std::back_inserter(limits));
    if (limits.empty()) return;
    ImpactStep step(route, algebra, mechanism, lagrange);
    step.write_balance(limits.size());
    if (limits.size() > most_written_impacts) return;
    for (const Mechanism::Reaction* limit : limits) step.write_impact(*limit);
}

}  // namespace oscilla::derivation
