#include "core/derivation/laws/newton_euler.h"

#include <algorithm>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/mechanism/beams.h"
#include "core/formula/notation.h"

namespace oscilla::derivation {
namespace {

class CutBodies {
public:
    CutBodies(Algebra& algebra, const Mechanism& mechanism)
        : algebra_(algebra), plant_(algebra.plant()), mechanism_(mechanism), headings_(mechanism.bodies.size()) {
        result_.balances.resize(mechanism.bodies.size());
        result_.accelerations.resize(mechanism.coordinates.size());
        result_.inertias.resize(mechanism.coordinates.size());
        for (const Mechanism::Dependent& dependent : mechanism.dependents) coupled_.merge(dependent.value.names());
    }

    NewtonEuler run() {
        for (const Algebra::Definition& composite : mechanism_.composites)
            algebra_.define(composite.name, composite.value, composite.part);
        for (const int k : mechanism_.numbered) cut_joint(k);
        for (const Mechanism::Element& element : mechanism_.elements) {
            if (element.acts_on_bodies) cut_element(element);
        }
        for (const Load& load : mechanism_.loads) add(load);
        for (const Load& load : modal_forces(algebra_, mechanism_)) add(load);
        cut_reactions();
        add_weights();
        std::for_each(mechanism_.order.rbegin(), mechanism_.order.rend(), [&](int k) { cut_guide(k); });
        origins_.resize(mechanism_.bodies.size());
        for (const System::Support& support : algebra_.system().supports) {
            if (support.body >= 0) follow_motion(support.body);
        }
        for (const int k : mechanism_.order) follow_motion(k);
        for (const int k : mechanism_.numbered) balance(k);
        for (const int k : mechanism_.numbered) add_conditions(k);
        for (const Term& gap : solved_conditions_)
            add_condition({{gap.part, in_unknowns(algebra_.rate(algebra_.rate(gap.value)))}});
        return std::move(result_);
    }

private:
    using Body = Mechanism::Body;
    using Load = NewtonEuler::Load;
    struct Motion {
        Pair position, velocity, acceleration;
    };

    void add(Load load) { result_.balances[load.at.body].loads.push_back(std::move(load)); }
    void add_pair(Load load, const Mechanism::Point& other) {
        add(load);
        load.at = other;
        load.sense = -1;
        add(std::move(load));
    }
    Symbolic unknown(const std::string& wish) {
        result_.unknowns.add(algebra_.invent(wish, Role::force));
        return algebra_[result_.unknowns.names().back()];
    }

    /// Whether one balance gives the acceleration of a body's coordinate by itself, in terms of the forces.
    [[nodiscard]] bool is_solved(int k, int own) const {
        const Body& body = mechanism_.bodies[k];
        if (body.cell >= 0) return true;
        if (mechanism_.coordinates.find(body.coordinates[own]) < 0 || coupled_.contains(body.coordinates[own]))
            return false;
        const Plant::Body& bound = plant_.bodies[k];
        if (body.has_track())
            return !body.is_wheel() && !bound.is_curved && plant_.bodies[body.hinge.body].is_at_rest();
        return body.is_link() || own == 2 ? bound.inertia != 0 : !body.turns || body.shares.size() == 1;
    }

    /// The unit vector along a track. On a path its angle gets a name, unless that is the coordinate itself.
    Planar heading_of(const Body& body) {
        if (body.tangent_square == 1) return body.tangent;
        const Leg& tangent = body.tangent.front();
        const Symbolic q = algebra_[body.coordinates[0]];
        const Pair round{cos(q), sin(q)};
        if (cross(round, tangent.own).plain().is_zero() &&
            dot(round, tangent.own).plain().number(algebra_.valuation()) > 0)
            return {{{1, 0}, tangent.angle + q}};
        result_.slopes.push_back(algebra_.invent("beta_" + std::to_string(body.number), Role::coordinate));
        return {
            {{1, 0},
             tangent.angle + algebra_.define(result_.slopes.back(), atan2(tangent.own.y, tangent.own.x), body.part)}};
    }

    /// A wheel touches its ground a quarter turn clockwise from its heading.
    void cut_joint(int k) {
        const Body& body = mechanism_.bodies[k];
        const std::string number = std::to_string(body.number);
        if (body.is_link()) {
            const Pair force{unknown("H_" + number + "x"), unknown("H_" + number + "y")};
            add_pair({body.part, {k}, 1, {{force, 0}}, 1, "H_" + number}, body.hinge);
        } else if (body.has_track() && body.cell < 0) {
            headings_[k] = heading_of(body);
            const Planar normal = perpendicular(headings_[k]);
            const Planar foot = body.is_wheel() ? -body.radius * normal : Planar{};
            add_pair({body.part, {k}, unknown("N_" + number), normal, 1, {}, foot}, body.hinge);
            if (body.is_wheel())
                add_pair({body.part, {k}, unknown("F_t" + number), headings_[k], 1, {}, foot, body.radius}, body.hinge);
        }
        for (int own = 0; own < std::ssize(body.coordinates); ++own) {
            const int q = mechanism_.coordinates.find(body.coordinates[own]);
            if (q < 0 || is_solved(k, own)) continue;
            result_.unknowns.add(mechanism_.accelerations[q]);
            result_.accelerations[q] = {{body.part, algebra_[mechanism_.accelerations[q]]}};
        }
    }

    /// A sliding mass turns with its carrier, whose track holds the moment of all that acts off the mass's centre.
    void cut_guide(int k) {
        const Body& body = mechanism_.bodies[k];
        const auto has_moment = [&](const Load& load) {
            return !load.moment().is_zero() || !mechanism_.arm(load.at).empty();
        };
        if (body.kind != System::BodyKind::slider || !body.turns ||
            (body.shares.size() == 1 && std::ranges::none_of(result_.balances[k].loads, has_moment)))
            return;
        add_pair({body.part, {k}, unknown("M_N" + std::to_string(body.number))}, {body.hinge.body});
        guided_.insert(k);
    }

    /// F_c2 for the stiffness c2; else they are counted.
    std::string tension_name(const Mechanism::Element& element) {
        const Math coefficient = algebra_.show(element.coefficient);
        const Symbol symbol = to_symbol(coefficient.text);
        const std::string head = element.span.direction.empty() ? "M_" : "F_";
        const std::string own = head + symbol.base + symbol.subscript;
        const int count = ++(element.damps ? dampers_ : springs_);
        const bool is_unique =
            coefficient.kind == Math::Kind::name && !symbol.is_word &&
            std::ranges::count(mechanism_.elements, element.coefficient, &Mechanism::Element::coefficient) == 1;
        return algebra_.invent(is_unique ? own : head + (element.damps ? "d" : "c") + std::to_string(count),
                               Role::force);
    }

    void cut_element(const Mechanism::Element& element) {
        const std::string name = tension_name(element);
        const Mechanism::Span& span = element.span;
        if (element.pulls_by_gap)
            return add_pair({element.part, span.from, 1, element.coefficient * span.direction, 1, name}, span.to);
        result_.tensions.push_back(name);
        for (const Load& load : span.loads(element.part, algebra_.define(name, element.tension(), element.part)))
            add(load);
    }

    /// A force that the balances and conditions do not decide is given. So is a pin's, which keeps the system small,
    /// unless a body without inertia needs its condition.
    void cut_reactions() {
        const auto cut = [&](const Mechanism::Reaction& reaction, bool is_unknown) {
            for (const Load& load : reaction.loads) add(load);
            if (is_unknown) return result_.unknowns.add(reaction.name);
            result_.given.emplace_back(reaction.name, reaction.signal);
        };
        for (const Mechanism::Reaction& coupling : mechanism_.couplings) {
            cut(coupling, std::ranges::count(mechanism_.dependents, coupling.signal.index,
                                             &Mechanism::Dependent::constraint) > 0);
        }
        const bool are_unique = independent_conditions(plant_, mechanism_) == std::ssize(loop_conditions(mechanism_));
        const bool needs_pins =
            std::ranges::any_of(plant_.bodies, [](const Plant::Body& body) { return body.added_inertia > 0; });
        for (const Mechanism::Reaction& reaction : mechanism_.reactions) {
            const bool is_unknown =
                are_unique && !reaction.is_contact() &&
                (needs_pins || plant_.constraints[reaction.signal.index].kind != ConstraintKind::pin);
            cut(reaction, is_unknown);
            if (is_unknown) solved_conditions_.push_back({reaction.signal.part, reaction.measure});
        }
    }

    void add_weights() {
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            for (const Mechanism::Share& share : body.shares) {
                const Symbolic weight = share.mass * algebra_.gravity();
                if (body.cell < 0 && !weight.is_zero()) add({share.part, share.centre, weight, {{{0, -1}, 0}}});
            }
        }
    }

    /// The arm [along, across] on a body as (a, −b), in two short variables.
    Pair lever(const Mechanism::Point& arm) {
        if (arm.along.is_zero() && arm.across.is_zero()) return {};
        if (algebra_.show(arm.along.is_zero() ? arm.across : arm.along).is_negative()) {
            return -lever({arm.body, -arm.along, -arm.across});
        }
        const auto [found, is_new] = levers_.try_emplace({arm.body, arm.along, arm.across});
        if (is_new) {
            const Pair full = components(algebra_, mechanism_.arm(arm));
            const auto shorten = [&](const std::string& letter, const Symbolic& value) {
                result_.levers.push_back(algebra_.invent(letter + std::to_string(levers_.size()), Role::lever));
                return algebra_.define(result_.levers.back(), value, mechanism_.bodies[arm.body].part);
            };
            found->second = {shorten("a_", full.x), -shorten("b_", -full.y)};
        }
        return found->second;
    }

    /// A point at r on a body moves with ω·r⊥ and accelerates with α·r⊥ − ω²·r, on top of the origin.
    Motion motion_of(const Mechanism::Point& point) {
        const Body& body = mechanism_.bodies[point.body];
        const Motion& origin = origins_[point.body];
        if (!body.turns) return origin;
        const Pair r = lever(point);
        const Symbolic omega = algebra_.rate(body.angle);
        const Symbolic alpha = algebra_.rate(omega);
        return {origin.position + r, origin.velocity + omega * perpendicular(r),
                origin.acceleration + alpha * perpendicular(r) - omega * omega * r};
    }

    void follow_motion(int k) {
        const Body& body = mechanism_.bodies[k];
        if (body.is_link()) {
            origins_[k] = motion_of(body.hinge);
        } else {
            const Planar velocity = velocity_of(algebra_, body.origin);
            origins_[k] = {components(algebra_, body.origin), components(algebra_, velocity),
                           components(algebra_, velocity_of(algebra_, velocity))};
        }
        const Motion centre = motion_of(body.centre);
        NewtonEuler::Balance& own = result_.balances[k];
        own.position = centre.position;
        own.velocity = centre.velocity;
        own.acceleration = centre.acceleration;
    }

    [[nodiscard]] Terms loads_along(int k, const Planar& direction) const {
        Terms terms;
        for (const Load& load : result_.balances[k].loads) {
            terms.push_back({load.part, dot(algebra_, load.force(), direction)});
        }
        return terms;
    }

    /// A force that turns has a shorter moment without the short variables.
    Symbolic moment_of(const Load& load, const Mechanism::Point& arm) {
        const Symbolic of_force = turns(algebra_, load.way) ? cross(algebra_, mechanism_.arm(arm), load.force())
                                                            : cross(lever(arm), components(algebra_, load.force()));
        return (of_force + load.moment()).expanded();
    }

    [[nodiscard]] bool has_moment_equation(int k) const {
        const Body& body = mechanism_.bodies[k];
        return body.turns && (body.kind != System::BodyKind::slider || guided_.contains(k));
    }

    void balance(int k) {
        const Body& body = mechanism_.bodies[k];
        NewtonEuler::Balance& own = result_.balances[k];
        own.force_x = loads_along(k, {{{1, 0}, 0}});
        own.force_y = loads_along(k, {{{0, 1}, 0}});
        for (const Load& load : own.loads) {
            if (!has_moment_equation(k)) break;
            Mechanism::Point arm{k};
            if (!load.way.empty()) {
                arm.along = algebra_.grouped(load.at.along - body.centre.along);
                arm.across = algebra_.grouped(load.at.across - body.centre.across);
            }
            own.arms.push_back(mechanism_.arm(arm));
            own.moment.push_back({load.part, moment_of(load, arm)});
        }
        for (int j = 0; j < std::ssize(body.coordinates); ++j) {
            if (!is_solved(k, j)) continue;
            const int q = mechanism_.coordinates.find(body.coordinates[j]);
            const bool is_angle = body.is_link() || j == 2;
            result_.inertias[q] = {body.part, is_angle ? body.inertia : body.mass};
            result_.accelerations[q] = 1 / result_.inertias[q].value *
                                       (is_angle           ? own.moment
                                        : body.has_track() ? loads_along(k, body.tangent)
                                        : j == 0           ? own.force_x
                                                           : own.force_y);
        }
    }

    /// With the accelerations put in that were solved for.
    Symbolic in_unknowns(const Symbolic& value) {
        std::vector<std::pair<Symbolic, Symbolic>> known;
        for (const std::string& name : value.names()) {
            const int q = mechanism_.accelerations.find(name);
            if (q >= 0) known.emplace_back(algebra_[name], total(result_.accelerations[q]));
        }
        return value.with(known).expanded();
    }

    /// `terms` add up to 0.
    void add_condition(const Terms& terms) {
        result_.matrix.push_back(gradient(algebra_, terms, result_.unknowns));
        result_.right.push_back(Symbolic(-1) * at_zero(algebra_, terms, result_.unknowns));
    }

    /// The balances that have not been solved for an acceleration. On a track they are taken along and across it.
    void add_conditions(int k) {
        const Body& body = mechanism_.bodies[k];
        NewtonEuler::Balance& own = result_.balances[k];
        if (body.cell >= 0) return;
        const auto inertial = [&](const Symbolic& value) { return Terms{{body.part, in_unknowns(value)}}; };
        if (body.has_track()) {
            const Planar centre = body.turns ? mechanism_.position(body.centre) : body.origin;
            const Planar acceleration = velocity_of(algebra_, velocity_of(algebra_, centre));
            const auto add_along = [&](const Planar& direction) {
                const Symbolic share = dot(algebra_, acceleration, direction);
                own.on_track.emplace_back(body.mass * share.held(), loads_along(k, direction));
                add_condition(own.on_track.back().second - inertial(body.mass * share));
            };
            add_along(perpendicular(headings_[k]));
            if (!is_solved(k, 0)) add_along(headings_[k]);
        } else {
            if (body.is_link() || !is_solved(k, 0))
                add_condition(own.force_x - inertial(body.mass * own.acceleration.x));
            if (body.is_link() || !is_solved(k, 1))
                add_condition(own.force_y - inertial(body.mass * own.acceleration.y));
        }
        if (has_moment_equation(k) && (body.has_track() || !is_solved(k, body.is_link() ? 0 : 2)))
            add_condition(inertial(body.inertia * algebra_.rate(algebra_.rate(body.angle))) - own.moment);
    }

    Algebra& algebra_;
    const Plant& plant_;
    const Mechanism& mechanism_;
    NewtonEuler result_;
    std::vector<Planar> headings_;   ///< of each body's track
    std::set<std::string> coupled_;  ///< the names that dependent coordinates follow
    std::set<int> guided_;           ///< the sliding masses whose track exerts a moment
    Terms solved_conditions_;
    std::vector<Motion> origins_;
    std::map<std::tuple<int, Symbolic, Symbolic>, Pair> levers_;
    int springs_ = 0;
    int dampers_ = 0;
};

}  // namespace

NewtonEuler apply_newton_euler(Algebra& algebra, const Mechanism& mechanism) {
    return CutBodies(algebra, mechanism).run();
}

}  // namespace oscilla::derivation
