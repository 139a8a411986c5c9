#include "core/derivation/laws/mechanism.h"

#include <algorithm>

#include "core/derivation/laws/constraints.h"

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
        add_elements();
        add_constraint_forces(algebra_, result_);
        for (const System::Chain& chain : system_.chains) {
            if (chain.count <= longest_chain) add_chain(chain);
        }
        result_.numbered = result_.order;
        std::ranges::sort(result_.numbered, {}, [&](int k) { return result_.bodies[k].coordinate; });
        int number = 0;
        for (const int k : result_.numbered) result_.bodies[k].number = ++number;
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
            if (body.kind != BodyKind::anchor) runs.emplace_back(body.coordinate, body.kind == BodyKind::free ? 2 : 1);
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
    Point point(const System::Point& given) { return {given.body, factor(given.at[0]), factor(given.at[1])}; }

    [[nodiscard]] Pair at_rest(const Point& at) const {
        return result_.bodies[at.body].rest + Pair{at.across, -at.along};
    }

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
            body.inertia = factor(given.inertia);
            body.is_bob = algebra_.plant().bodies[k].inertia == 0;
            body.hinge = point(given.hinge);
            body.centre = {k, factor(given.com[0]), factor(given.com[1])};
            body.tip = {k, factor(given.length)};
            body.root = result_.bodies[body.hinge.body].root;
            body.origin = result_.position(body.hinge);
            body.rest = at_rest(body.hinge);
        }
    }

    /// The line along which both ends move.
    Planar common_line(const Plant::Span& span) {
        const Plant& plant = algebra_.plant();
        for (int k : {span.from.body, span.to.body}) {
            while (plant.bodies[k].is_link()) k = plant.bodies[k].hinge.body;
            if (plant.bodies[k].kind != BodyKind::slider) continue;
            return Symbolic(dot(plant.bodies[k].track, span.axis) < 0 ? -1 : 1) * result_.bodies[k].track;
        }
        return {{{Symbolic::exact(span.axis.x), Symbolic::exact(span.axis.y)}, 0}};
    }

    /// ξ and η stand for the sides of a gap that holds sines and cosines.
    Pair short_sides(const Pair& sides, int part) {
        if (const auto reversed = short_sides_.find({-sides.x, -sides.y}); reversed != short_sides_.end())
            return -reversed->second;
        const auto [found, is_new] = short_sides_.try_emplace({sides.x, sides.y});
        const auto shorten = [&](const std::string& letter, const Symbolic& side) {
            result_.lengths.push_back(
                algebra_.invent(letter + std::to_string(length_names_.size() + 1), Role::coordinate));
            return algebra_.define(result_.lengths.back(), side, part);
        };
        if (is_new) found->second = {shorten("xi_", sides.x), shorten("eta_", sides.y)};
        return found->second;
    }

    /// A spring and a damper between the same points share their length.
    Symbolic length_for(const Symbolic& square, int part, bool of_rate) {
        std::string& name = length_names_[square];
        if (name.empty()) {
            name = algebra_.invent("ℓ_" + std::to_string(length_names_.size()), Role::coordinate);
            algebra_.define_root(name, square, part);
            result_.lengths.push_back(name);
        }
        if (!of_rate) return algebra_[name];
        if (algebra_.definition(name + "_dot") == nullptr) {
            result_.lengths.push_back(algebra_.invent(name + "_dot", Role::rate));
            algebra_.define(result_.lengths.back(), (algebra_.rate(square) / 2).expanded().held() / algebra_[name],
                            part);
        }
        return algebra_[name + "_dot"];
    }

    void add_span(Mechanism::Element element, const System::Span& given, const Plant::Span& span,
                  const std::optional<Quantity>& rest_length) {
        element.from = point(given.from);
        element.to = point(given.to);
        const Pair roots = result_.bodies[element.to.body].root - result_.bodies[element.from.body].root;
        const Planar gap = Planar{{roots, 0}} + result_.position(element.to) + -1 * result_.position(element.from);
        const Pair rest_gap = roots + at_rest(element.to) - at_rest(element.from);
        if (span.projected) {
            element.direction = given.axis ? unit_vector(algebra_, *given.axis) : common_line(span);
            const Symbolic length = dot(algebra_, gap, element.direction);
            const Symbolic rest =
                rest_length ? factor(*rest_length) : dot(algebra_, {{rest_gap, 0}}, element.direction);
            element.strain = algebra_.grouped(element.damps ? algebra_.rate(length) : length - rest);
            return result_.elements.push_back(std::move(element));
        }
        const Pair sides = components(algebra_, gap);
        Pair grouped{algebra_.grouped(sides.x), algebra_.grouped(sides.y)};
        const Symbolic rest_square = dot(rest_gap, rest_gap).expanded();
        const Symbolic rest = rest_length               ? factor(*rest_length)
                              : rest_square.is_number() ? Symbolic::exact(span.zero_length())
                                                        : sqrt(rest_square.held());
        element.pulls_by_gap = !element.damps && rest.is_zero();
        const bool swings = result_.bodies[element.from.body].is_link() || result_.bodies[element.to.body].is_link();
        if (swings && !element.pulls_by_gap) grouped = short_sides(sides, element.part);
        const Symbolic square = dot(grouped, grouped);
        element.direction = {{grouped, 0}};
        if (!element.pulls_by_gap) {
            const Symbolic length = length_for(square, element.part, false);
            element.strain = element.damps ? length_for(square, element.part, true) : (length - rest).held();
            element.direction = 1 / length * element.direction;
        }
        result_.elements.push_back(std::move(element));
    }

    void add_torsion(const System::Torsion& given, bool damps) {
        const Symbolic twist = result_.bodies[given.to].angle - result_.bodies[given.from].angle;
        const Symbolic strain = damps ? algebra_.rate(twist) : twist - factor(given.rest_angle);
        result_.elements.push_back(
            {given.part, damps, factor(given.coefficient), {given.from}, {given.to}, algebra_.grouped(strain)});
    }

    void add_elements() {
        const Plant& plant = algebra_.plant();
        for (std::size_t k = 0; k < system_.springs.size(); ++k) {
            const System::Spring& given = system_.springs[k];
            add_span({given.part, false, factor(given.stiffness)}, given.span, plant.springs[k].span,
                     given.rest_length);
        }
        for (std::size_t k = 0; k < system_.dampers.size(); ++k) {
            const System::Damper& given = system_.dampers[k];
            add_span({given.part, true, factor(given.damping)}, given.span, plant.dampers[k].span, std::nullopt);
        }
        for (const System::Torsion& spring : system_.torsion_springs) add_torsion(spring, false);
        for (const System::Torsion& damper : system_.torsion_dampers) add_torsion(damper, true);
        for (const System::Force& force : system_.forces) {
            result_.drives.push_back(
                {force.part, point(force.on), factor(force.value), unit_vector(algebra_, force.direction)});
        }
        for (const System::Torque& torque : system_.torques) {
            result_.drives.push_back({torque.part, {torque.body}, factor(torque.value)});
        }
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
    std::map<Symbolic, std::string> length_names_;
    std::map<std::pair<Symbolic, Symbolic>, Pair> short_sides_;
};

}  // namespace

Planar Mechanism::arm(const Point& point) const {
    if (point.along.is_zero() && point.across.is_zero()) return {};
    return {{{point.across, -point.along}, bodies[point.body].angle}};
}

Mechanism describe_mechanism(Algebra& algebra, int longest_chain, int most_coordinates) {
    return MechanismBuilder(algebra).run(longest_chain, most_coordinates);
}

Symbolic chain_value(Algebra& algebra, const Profile& profile, int k) {
    return algebra.of(profile, k, {{"i", k + 1}}).held();
}

}  // namespace oscilla::derivation
