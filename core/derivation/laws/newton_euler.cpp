#include "core/derivation/laws/newton_euler.h"

#include <algorithm>

#include "core/formula/notation.h"

namespace oscilla::derivation {
namespace {

class CutBodies {
public:
    CutBodies(Algebra& algebra, const Mechanism& mechanism) : algebra_(algebra), mechanism_(mechanism) {
        result_.balances.resize(mechanism.bodies.size());
        result_.accelerations.resize(mechanism.coordinates.size());
    }

    NewtonEuler run() {
        for (const Algebra::Definition& composite : mechanism_.composites)
            algebra_.define(composite.name, composite.value, composite.part);
        for (const int k : mechanism_.numbered) cut_constraint(k);
        for (const Mechanism::Element& element : mechanism_.elements) {
            if (element.acts_on_bodies) cut_element(element);
        }
        add_outer_loads();
        origins_.resize(mechanism_.bodies.size());
        for (const System::Support& support : algebra_.system().supports) follow_motion(support.body);
        for (const int k : mechanism_.order) follow_motion(k);
        for (const int k : mechanism_.numbered) balance(k);
        for (const int k : mechanism_.numbered) add_conditions(k);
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

    void cut_constraint(int k) {
        const Body& body = mechanism_.bodies[k];
        const std::string number = std::to_string(body.number);
        if (body.is_link()) {
            const Pair force{unknown("H_" + number + "x"), unknown("H_" + number + "y")};
            add_pair({body.part, {k}, 1, {{force, 0}}, 1, "H_" + number}, body.hinge);
            if (body.is_bob) result_.unknowns.add(mechanism_.accelerations[body.coordinate]);
        } else if (body.kind == System::BodyKind::slider && body.cell < 0) {
            add({body.part, {k}, unknown("N_" + number), perpendicular(body.track)});
        }
    }

    /// F_c2 for the stiffness c2; else they are counted.
    std::string tension_name(const Mechanism::Element& element) {
        const Math coefficient = algebra_.show(element.coefficient);
        const Symbol symbol = to_symbol(coefficient.text);
        const std::string head = element.direction.empty() ? "M_" : "F_";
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
        if (element.pulls_by_gap) {
            return add_pair({element.part, element.from, 1, element.coefficient * element.direction, 1, name},
                            element.to);
        }
        result_.tensions.push_back(name);
        const Symbolic tension = algebra_.define(name, element.tension(), element.part);
        add_pair({element.part, element.from, tension, element.direction}, element.to);
    }

    void add_outer_loads() {
        for (const Mechanism::Drive& drive : mechanism_.drives) {
            add({drive.part, drive.on, drive.value, drive.direction});
        }
        for (const int k : mechanism_.numbered) {
            const Body& body = mechanism_.bodies[k];
            for (const Mechanism::Share& share : body.shares) {
                const Symbolic weight = share.mass * algebra_.gravity();
                if (body.cell < 0 && !weight.is_zero()) add({share.part, share.centre, weight, {{{0, -1}, 0}}});
            }
        }
    }

    /// The arm [along, across] on a link as (a, −b), in two short variables.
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

    /// A point at r on a link moves with ω·r⊥ and accelerates with α·r⊥ − ω²·r, on top of the hinge.
    Motion motion_of(const Mechanism::Point& point) {
        const Body& body = mechanism_.bodies[point.body];
        const Motion& origin = origins_[point.body];
        if (!body.is_link()) return origin;
        const Pair r = lever(point);
        const Symbolic omega = algebra_[mechanism_.rates[body.coordinate]];
        const Symbolic alpha = algebra_[mechanism_.accelerations[body.coordinate]];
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

    void balance(int k) {
        const Body& body = mechanism_.bodies[k];
        NewtonEuler::Balance& own = result_.balances[k];
        own.force_x = loads_along(k, {{{1, 0}, 0}});
        own.force_y = loads_along(k, {{{0, 1}, 0}});
        const int q = body.coordinate;
        if (body.kind == System::BodyKind::slider) {
            result_.accelerations[q] = 1 / body.mass * loads_along(k, body.track);
        } else if (body.kind == System::BodyKind::free) {
            result_.accelerations[q] = 1 / body.mass * own.force_x;
            result_.accelerations[q + 1] = 1 / body.mass * own.force_y;
        } else {
            for (const Load& load : own.loads) {
                Mechanism::Point arm{k};
                if (!load.way.empty()) {
                    arm.along = algebra_.grouped(load.at.along - body.centre.along);
                    arm.across = algebra_.grouped(load.at.across - body.centre.across);
                }
                const Pair force = components(algebra_, load.force());
                own.arms.push_back(components(algebra_, mechanism_.arm(arm)));
                own.moment.push_back({load.part, (cross(lever(arm), force) + load.moment()).expanded()});
            }
            result_.accelerations[q] =
                body.is_bob ? Terms{{body.part, algebra_[mechanism_.accelerations[q]]}} : 1 / body.inertia * own.moment;
        }
    }

    /// `terms` add up to 0.
    void add_condition(const Terms& terms) {
        result_.matrix.push_back(gradient(algebra_, terms, result_.unknowns));
        result_.right.push_back(Symbolic(-1) * at_zero(algebra_, terms, result_.unknowns));
    }

    /// What is left of the balances: one condition for each unknown, in their order.
    void add_conditions(int k) {
        const Body& body = mechanism_.bodies[k];
        const NewtonEuler::Balance& own = result_.balances[k];
        if (body.kind == System::BodyKind::slider && body.cell < 0) {
            add_condition(loads_along(k, perpendicular(body.track)));
        }
        if (!body.is_link()) return;
        const auto inertial = [&](const Symbolic& acceleration) {
            std::vector<std::pair<Symbolic, Symbolic>> known;
            for (const std::string& name : acceleration.names()) {
                const int q = mechanism_.accelerations.find(name);
                if (q >= 0) known.emplace_back(algebra_[name], total(result_.accelerations[q]));
            }
            return Terms{{body.part, (body.mass * acceleration.with(known)).expanded()}};
        };
        add_condition(own.force_x - inertial(own.acceleration.x));
        add_condition(own.force_y - inertial(own.acceleration.y));
        if (body.is_bob) add_condition(body.inertia * result_.accelerations[body.coordinate] - own.moment);
    }

    Algebra& algebra_;
    const Mechanism& mechanism_;
    NewtonEuler result_;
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
