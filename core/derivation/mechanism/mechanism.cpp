#include "core/derivation/mechanism/mechanism.h"

#include <algorithm>

#include "core/derivation/mechanism/beams.h"
#include "core/derivation/mechanism/couplings.h"
#include "core/derivation/mechanism/elements.h"
#include "core/derivation/mechanism/heat.h"
#include "core/derivation/mechanism/motions.h"

namespace oscilla::derivation {
namespace {

/// The terms of Lagrange's equations grow with the cube of the links in series.
constexpr int most_links_in_series = 20;

class MechanismBuilder {
public:
    explicit MechanismBuilder(Algebra& algebra) : algebra_(algebra), system_(algebra.system()) {}

    Mechanism run(int longest_chain, int most_coordinates, BeamForm beams, DriveForm drives) {
        check_depth();
        list_coordinates(longest_chain, most_coordinates, beams);
        for (const int k : system_.body_order) anchor_motions_[k] = anchor_motion(algebra_, k, result_);
        add_beam_points(algebra_, result_);
        for (const Mechanism::HeldPoint& point : result_.beam_points) {
            for (const int place : point.places)
                anchor_motions_[system_.beam_places[place].body] = {{{0, algebra_[point.deflection]}, 0}};
        }
        add_bodies();
        Measures measures(algebra_, result_);
        eliminate_coordinates(algebra_, result_, measures, drives);
        if (!result_.dependents.empty()) add_bodies();  // now in the coordinates that are left
        for (const System::PointMass& point : system_.point_masses)
            result_.bodies[point.at.body].shares.push_back(
                {point.part, factor(point.mass), point_of(algebra_, point.at)});
        add_elements(algebra_, result_, measures);
        add_reactions(algebra_, result_, measures);
        for (const System::Chain& chain : system_.chains) {
            if (chain.count <= longest_chain) add_chain(chain);
        }
        if (beams == BeamForm::modes) add_beam_modes(algebra_, result_);
        add_heat_masses(algebra_, result_);
        result_.numbered = result_.order;
        std::ranges::sort(result_.numbered, {}, [&](int k) { return result_.bodies[k].place; });
        int number = 0;
        for (const int k : result_.numbered) {
            result_.bodies[k].number = ++number;
            if (result_.bodies[k].shares.size() > 1) combine_shares(k);
        }
        for (const int k : result_.order) name_angle(result_.bodies[k]);
        return std::move(result_);
    }

private:
    using Body = Mechanism::Body;
    using Point = Mechanism::Point;
    using BodyKind = System::BodyKind;

    void check_depth() const {
        constexpr double allowed = most_links_in_series * (most_links_in_series + 1) / 2.0;
        std::vector<double> depth(system_.bodies.size());
        double work = 0;
        for (const int k : system_.body_order) {
            const int carrier = system_.bodies[k].hinge.body;
            if (system_.bodies[k].kind == BodyKind::link || system_.can_turn(carrier)) depth[k] = depth[carrier] + 1;
            work += depth[k] * depth[k] * depth[k];
        }
        if (work <= allowed * allowed) return;
        throw Error(
            say("the equations are too large to derive: the limit is %1 links in series, or as much in "
                "several branches.",
                most_links_in_series));
    }

    void list_coordinates(int longest_chain, int most, BeamForm beams) {
        std::vector<std::pair<int, int>> runs;
        for (const System::Body& body : system_.bodies) {
            if (body.kind != BodyKind::anchor) runs.emplace_back(body.coordinate, body.coordinate_count());
        }
        for (const System::Chain& chain : system_.chains) {
            if (chain.count <= longest_chain) runs.emplace_back(chain.coordinate, chain.count);
        }
        for (const System::Beam& beam : system_.beams) {
            if (beams == BeamForm::modes) runs.emplace_back(beam.coordinate, beam.count);
        }
        std::ranges::sort(runs);
        int count = 0;
        for (const auto& run : runs) count += run.second;
        if (count > most) {
            throw Error(say("the equations are too large to derive: there are %1 coordinates, and the limit is %2.",
                            count, most));
        }
        std::vector<int> places;
        for (const auto& [first, size] : runs) {
            for (int place = first; place < first + size; ++place) places.push_back(place);
        }
        set_coordinates(system_, std::move(places), result_);
    }

    Symbolic factor(const Quantity& formula) { return algebra_.of(formula).held(); }

    void add_bodies() {
        result_.bodies.assign(system_.bodies.size(), {});
        result_.order.clear();
        for (const int k : system_.body_order) add_body(k);
    }

    void add_body(int k) {
        const System::Body& given = system_.bodies[k];
        Body& body = result_.bodies[k];
        body.part = given.part;
        body.kind = given.kind;
        body.centre = body.tip = {k};
        body.hinge = point_of(algebra_, given.hinge);
        body.root = {algebra_.of(given.at[0]), algebra_.of(given.at[1])};
        body.origin = anchor_motions_[k];
        if (!body.moves()) return;
        result_.order.push_back(k);
        body.place = given.coordinate;
        for (int own = 0; own < given.coordinate_count(); ++own)
            body.coordinates.push_back(system_.state_name(given.coordinate + own));
        body.mass = factor(given.mass);
        body.inertia = factor(given.inertia);
        body.centre = {k, factor(given.com[0]), factor(given.com[1])};
        body.turns = system_.can_turn(k);
        seat_on_carrier(body);
        if (body.has_track()) {
            add_track(body, given);
        } else if (body.is_link()) {
            body.along = (-1 * perpendicular(unit_vector(algebra_, given.zero))).front();
            body.tip = {k, factor(given.length)};
        } else {
            body.origin = {{{algebra_[body.coordinates[0]], algebra_[body.coordinates[1]]}, 0}};
        }
        if (body.turns && !body.has_track()) body.angle = algebra_[body.coordinates.back()];
        body.shares = {{body.part, body.mass, body.centre, body.inertia}};
    }

    /// A place on a carrier that cannot turn is a mere distance on the canvas, and so goes into the root.
    void seat_on_carrier(Body& body) const {
        const Body& carrier = result_.bodies[body.hinge.body];
        const Point seat = carrier.turns ? body.hinge : Point{body.hinge.body};
        body.root += carrier.root + (carrier.turns ? Pair{} : Pair{body.hinge.along, body.hinge.across});
        body.origin = result_.position(seat);
        body.rest = result_.at_rest(seat);
    }

    /// In the axes of a track: its point at the body's coordinate and at 0, and its tangent.
    struct Travel {
        Planar point;
        Pair first;
        Planar tangent;
    };

    Travel travel_of(const System::Body& given, const std::string& coordinate) {
        const Symbolic q = algebra_[coordinate];
        if (given.surface_radius) {
            const Symbolic bend = algebra_.grouped(algebra_.of(*given.surface_radius) - algebra_.of(given.radius));
            const Symbolic turn = (q / bend).expanded();
            return {{{{0, bend}, 0}, {{0, -bend}, turn}}, {}, {{{1, 0}, turn}}};
        }
        if (!given.path) return {{{{q, 0}, 0}}, {}, {{{1, 0}, 0}}};
        const auto pair = [&](const std::array<Quantity, 2>& formulas, const Symbolic& at) {
            return Pair{algebra_.of(formulas[0], {{coordinate, at}}), algebra_.of(formulas[1], {{coordinate, at}})};
        };
        Travel travel{{{pair(given.path->point, q), 0}}, {}, {{pair(given.path->tangent, q), 0}}};
        try {
            travel.first = pair(given.path->point, 0);
        } catch (const Error&) {  // a path such as log(x) is counted from its place alone
            algebra_.spend(0);
        }
        return travel;
    }

    void add_track(Body& body, const System::Body& given) {
        const Body& carrier = result_.bodies[body.hinge.body];
        const Leg track = unit_vector(algebra_, given.track).front();
        const Travel travel = travel_of(given, body.coordinates[0]);
        const Planar shift = turned(travel.point, track);
        body.origin = body.origin + turned(shift, carrier.axis());
        body.rest += components(algebra_, turned(turned({{travel.first, 0}}, track), carrier.along));
        body.tangent = turned(turned(travel.tangent, track), carrier.axis());
        body.tangent_square = dot(algebra_, travel.tangent, travel.tangent);
        if (given.path) body.tangent_square = body.tangent_square.simplified(algebra_.valuation());
        const Pair moved = components(algebra_, shift);
        body.hinge.along = body.hinge.along + moved.x;
        body.hinge.across = body.hinge.across + moved.y;
        body.angle = carrier.angle;
        if (!body.is_wheel()) return;
        body.radius = factor(given.radius);
        body.angle = (body.angle - algebra_[body.coordinates[0]] / body.radius).expanded();
    }

    void name_angle(Body& body) {
        if (body.is_wheel()) {
            body.angle_name = algebra_.invent("phi_" + std::to_string(body.number), Role::coordinate);
        } else if (body.turns) {
            body.angle_name = body.has_track() ? result_.bodies[body.hinge.body].angle_name : body.coordinates.back();
        }
    }

    /// The common centre of a body and its point masses, and by Steiner's theorem their inertia about it.
    void combine_shares(int k) {
        Body& body = result_.bodies[k];
        Symbolic mass;
        Pair moment;
        for (const Mechanism::Share& share : body.shares) {
            mass = mass + share.mass;
            moment += share.mass * Pair{share.centre.along, share.centre.across};
        }
        body.mass = mass.held();
        if (!body.turns) return;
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
            Body body{chain.part, BodyKind::slider, chain.coordinate + k, 0, k};
            body.coordinates = {system_.state_name(body.place)};
            body.mass = chain_value(algebra_, chain.mass, k);
            body.tangent = along;
            body.hinge = {system_.missing_body()};
            body.origin = algebra_[body.coordinates[0]] * along;
            body.centre = body.tip = {first + k};
            body.shares = {{body.part, body.mass, body.centre}};
            result_.order.push_back(first + k);
            result_.bodies.push_back(std::move(body));
            const Symbolic force = chain_value(algebra_, chain.force, k);
            if (!force.is_zero()) result_.loads.push_back({chain.part, {first + k}, force, along});
        }
        for (int k = 0; k < chain.count + (chain.fixed_right ? 1 : 0); ++k) {
            const Point from{k > 0 ? first + k - 1 : system_.missing_body()};
            const Point to{k < chain.count ? first + k : system_.missing_body()};
            const Symbolic stretch = dot(algebra_, result_.position(to) + -1 * result_.position(from), along);
            for (const bool damps : {false, true}) {
                const Symbolic coefficient = chain_value(algebra_, damps ? chain.damping : chain.stiffness, k);
                if (coefficient.is_zero()) continue;
                const Symbolic strain = algebra_.grouped(damps ? algebra_.rate(stretch) : stretch);
                result_.elements.push_back({chain.part, damps, coefficient, {from, to, along}, strain});
            }
        }
    }

    Algebra& algebra_;
    const System& system_;
    Mechanism result_;
    std::map<int, Planar> anchor_motions_;  ///< by body
};

}  // namespace

/// A tangent touches a circle at centre − radius·⊥direction.
std::array<Mechanism::Load, 2> Mechanism::Span::loads(int part, const Symbolic& size, int sense) const {
    const auto at_end = [&](const Point& end, const Symbolic& radius, const Symbolic& shift, int own_sense) {
        Load load{part, end, size, direction, own_sense};
        if (!radius.is_zero()) load.offset = -radius * perpendicular(direction);
        if (!shift.is_zero()) load.offset = load.offset + shift * direction;
        load.radius = radius;
        return load;
    };
    return {at_end(from, from_radius, from_shift, sense), at_end(to, to_radius, to_shift, -sense)};
}

Planar Mechanism::arm(const Point& point) const {
    if (point.along.is_zero() && point.across.is_zero()) return {};
    return turned({{{point.along, point.across}, 0}}, bodies[point.body].axis());
}

Pair Mechanism::arm_at_rest(const Point& point) const {
    const Leg& along = bodies[point.body].along;
    return rotated(rotated(Pair{point.along, point.across}, along.own), Pair{cos(along.angle), sin(along.angle)});
}

bool Mechanism::has(InnerState::Kind kind) const {
    return std::ranges::count(inner_states, kind, &InnerState::kind) > 0;
}

std::vector<std::string> Mechanism::element_lengths() const {
    std::vector<std::string> names = lengths;
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(rope_lengths, name) + std::ranges::count(contact_lengths, name) > 0;
    });
    return names;
}

Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates, BeamForm beams,
                             DriveForm drives) {
    return MechanismBuilder(algebra).run(longest_chain, most_coordinates, beams, drives);
}

std::map<int, Symbolic> levers_of(Algebra& algebra, const Mechanism& mechanism, const Mechanism::Load& load) {
    const Planar position = load.way.empty() ? Planar{} : mechanism.position(load.at);
    const Symbolic turn = (load.way.empty() ? 1 : load.radius) * mechanism.bodies[load.at.body].angle;
    std::set<std::string> names = turn.names();
    for (const Leg& leg : position) {
        for (const Symbolic* value : {&leg.own.x, &leg.own.y, &leg.angle}) names.merge(algebra.needs(*value));
    }
    std::map<int, Symbolic> levers;
    for (const std::string& name : names) {
        const int row = mechanism.coordinates.find(name);
        if (row < 0) continue;
        const Symbolic lever =
            dot(algebra, derivative(algebra, position, name), load.way) + algebra.derivative(turn, name);
        if (!lever.is_zero()) levers[row] = load.sense * lever;
    }
    return levers;
}

Symbolic chain_value(Algebra& algebra, const Profile& profile, int k) {
    return algebra.of(profile, k, {{"i", k + 1}}).held();
}

}  // namespace oscilla::derivation
