#include "core/derivation/laws/mechanism.h"

#include <algorithm>

#include "core/derivation/laws/constraints.h"
#include "core/derivation/laws/elements.h"

namespace oscilla::derivation {
namespace {

/// The terms of Lagrange's equations grow with the cube of the links in series.
constexpr int most_links_in_series = 20;

class MechanismBuilder {
public:
    explicit MechanismBuilder(Algebra& algebra) : algebra_(algebra), system_(algebra.system()) {}

    Mechanism run(int longest_chain, int most_coordinates) {
        check_depth();
        number_coordinates(longest_chain, most_coordinates);
        result_.bodies.resize(system_.bodies.size());
        for (const int k : system_.body_order) add_body(k);
        for (const System::PointMass& point : system_.point_masses)
            result_.bodies[point.at.body].shares.push_back(
                {point.part, factor(point.mass), point_of(algebra_, point.at)});
        add_elements(algebra_, result_);
        add_constraint_forces(algebra_, result_);
        for (const System::Chain& chain : system_.chains) {
            if (chain.count <= longest_chain) add_chain(chain);
        }
        result_.numbered = result_.order;
        std::ranges::sort(result_.numbered, {}, [&](int k) { return result_.bodies[k].coordinate; });
        int number = 0;
        for (const int k : result_.numbered) {
            result_.bodies[k].number = ++number;
            if (result_.bodies[k].shares.size() > 1) combine_shares(k);
        }
        return std::move(result_);
    }

private:
    using Point = Mechanism::Point;
    using BodyKind = System::BodyKind;

    void check_depth() const {
        constexpr double allowed = most_links_in_series * (most_links_in_series + 1) / 2.0;
        std::vector<double> depth(system_.bodies.size());
        double work = 0;
        for (const int k : system_.body_order) {
            if (system_.bodies[k].kind == BodyKind::link) depth[k] = depth[system_.bodies[k].hinge.body] + 1;
            work += depth[k] * depth[k] * depth[k];
        }
        if (work <= allowed * allowed) return;
        throw Error(
            say("the equations are too large to derive: the limit is %1 links in series, or as much in "
                "several branches.",
                most_links_in_series));
    }

    void number_coordinates(int longest_chain, int most) {
        std::vector<std::pair<int, int>> runs;
        for (const System::Body& body : system_.bodies) {
            if (body.kind != BodyKind::anchor) runs.emplace_back(body.coordinate, body.coordinate_count());
        }
        for (const System::Chain& chain : system_.chains) {
            if (chain.count <= longest_chain) runs.emplace_back(chain.coordinate, chain.count);
        }
        std::ranges::sort(runs);
        int count = 0;
        for (const auto& run : runs) count += run.second;
        if (count > most) {
            throw Error(say("the equations are too large to derive: there are %1 coordinates, and the limit is %2.",
                            count, most));
        }
        for (const auto& [first, size] : runs) {
            for (int place = first; place < first + size; ++place) {
                result_.places.push_back(place);
                result_.coordinates.add(system_.names.name_of(SignalKind::coordinate, place));
                result_.rates.add(system_.names.name_of(SignalKind::rate, place));
                result_.accelerations.add(system_.names.name_of(SignalKind::acceleration, place));
            }
        }
    }

    [[nodiscard]] int own_index(int place) const {
        return static_cast<int>(std::ranges::lower_bound(result_.places, place) - result_.places.begin());
    }
    Symbolic coordinate(int index) { return algebra_[result_.coordinates[index]]; }
    Symbolic factor(const Quantity& formula) { return algebra_.of(formula).held(); }

    void add_body(int k) {
        const System::Body& given = system_.bodies[k];
        Mechanism::Body& body = result_.bodies[k];
        body.part = given.part;
        body.kind = given.kind;
        body.centre = body.tip = {k};
        body.root = {algebra_.of(given.at[0]), algebra_.of(given.at[1])};
        body.origin = anchor_motion(algebra_, k, result_);
        if (!body.moves()) return;
        result_.order.push_back(k);
        body.coordinate = own_index(given.coordinate);
        body.mass = factor(given.mass);
        const Symbolic q = coordinate(body.coordinate);
        if (given.kind == BodyKind::slider) {
            body.track = unit_vector(algebra_, given.track);
            body.origin = q * body.track;
        } else if (given.kind == BodyKind::free) {
            body.origin = {{{q, coordinate(body.coordinate + 1)}, 0}};
        } else {
            body.angle = q;
            body.along = (-1 * perpendicular(unit_vector(algebra_, given.zero))).front();
            body.inertia = factor(given.inertia);
            body.is_bob = algebra_.plant().bodies[k].inertia == 0;
            body.hinge = point_of(algebra_, given.hinge);
            body.centre = {k, factor(given.com[0]), factor(given.com[1])};
            body.tip = {k, factor(given.length)};
            body.root = result_.bodies[body.hinge.body].root;
            body.origin = result_.position(body.hinge);
            body.rest = result_.at_rest(body.hinge);
        }
        body.shares = {{body.part, body.mass, body.centre, body.inertia}};
    }

    /// The common centre of a link and its point masses, and by Steiner's theorem their inertia about it.
    void combine_shares(int k) {
        Mechanism::Body& body = result_.bodies[k];
        Symbolic mass;
        Pair moment;
        for (const Mechanism::Share& share : body.shares) {
            mass = mass + share.mass;
            moment += share.mass * Pair{share.centre.along, share.centre.across};
        }
        body.mass = mass.held();
        if (!body.is_link()) return;
        const auto named = [&](const std::string& letter, Role role, const Symbolic& value) {
            if (value.is_zero()) return value;
            result_.composites.push_back(
                {algebra_.invent(letter + "_S" + std::to_string(body.number), role), value, {}, body.part});
            return algebra_[result_.composites.back().name];
        };
        body.centre = {k, named("s", Role::constant, moment.x.held() / body.mass),
                       named("e", Role::constant, moment.y.held() / body.mass)};
        Symbolic inertia;
        for (const Mechanism::Share& share : body.shares) {
            const Pair offset{(share.centre.along - body.centre.along).held(),
                              (share.centre.across - body.centre.across).held()};
            inertia = inertia + share.inertia + share.mass * dot(offset, offset).held();
        }
        body.inertia = named("J", Role::coefficient, inertia);
    }

    void add_chain(const System::Chain& chain) {
        // A beam or string is drawn deflecting upward, and the page must agree with the picture.
        const bool upward = field_value(algebra_.plant().document->parts[chain.part], "look").text() != "row";
        const Planar along{{{upward ? 0 : 1, upward ? 1 : 0}, 0}};
        const int first = static_cast<int>(result_.bodies.size());
        for (int k = 0; k < chain.count; ++k) {
            Mechanism::Body body{chain.part, BodyKind::slider, own_index(chain.coordinate + k), 0, k};
            body.mass = chain_value(algebra_, chain.mass, k);
            body.track = along;
            body.origin = coordinate(body.coordinate) * along;
            body.centre = body.tip = {first + k};
            body.shares = {{body.part, body.mass, body.centre}};
            result_.order.push_back(first + k);
            result_.bodies.push_back(std::move(body));
            const Symbolic force = chain_value(algebra_, chain.force, k);
            if (!force.is_zero()) result_.drives.push_back({chain.part, {first + k}, force, along});
        }
        for (int k = 0; k < chain.count + (chain.fixed_right ? 1 : 0); ++k) {
            const Point from{k > 0 ? first + k - 1 : system_.missing_body()};
            const Point to{k < chain.count ? first + k : system_.missing_body()};
            const Symbolic stretch = dot(algebra_, result_.position(to) + -1 * result_.position(from), along);
            for (const bool damps : {false, true}) {
                const Symbolic coefficient = chain_value(algebra_, damps ? chain.damping : chain.stiffness, k);
                if (coefficient.is_zero()) continue;
                const Symbolic strain = algebra_.grouped(damps ? algebra_.rate(stretch) : stretch);
                result_.elements.push_back({chain.part, damps, coefficient, from, to, strain, along});
            }
        }
    }

    Algebra& algebra_;
    const System& system_;
    Mechanism result_;
};

}  // namespace

Planar Mechanism::arm(const Point& point) const {
    if (point.along.is_zero() && point.across.is_zero()) return {};
    const Body& body = bodies[point.body];
    return {{rotated(Pair{point.along, point.across}, body.along.own), body.angle + body.along.angle}};
}

Pair Mechanism::arm_at_rest(const Point& point) const {
    const Leg& along = bodies[point.body].along;
    return rotated(rotated(Pair{point.along, point.across}, along.own), Pair{cos(along.angle), sin(along.angle)});
}

Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates) {
    return MechanismBuilder(algebra).run(longest_chain, most_coordinates);
}

Symbolic chain_value(Algebra& algebra, const Profile& profile, int k) {
    return algebra.of(profile, k, {{"i", k + 1}}).held();
}

}  // namespace oscilla::derivation
