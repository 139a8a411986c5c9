#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/dynamics/system.h"

namespace oscilla {

using State = std::vector<double>;

/// What a contact is doing. It has a slot in the state, and changes only at events.
enum class ContactMode : std::uint8_t {
    none,      ///< it exerts nothing
    forward,   ///< friction slides, and its s grows
    backward,  ///< friction slides, and its s falls
    stuck,
    at_min,
    at_max,
    // Its force is at its bound, and redundant contacts keep it still:
    impending_forward,
    impending_backward,
    touching_min,
    touching_max,
};

/// Whether a contact with this mode keeps its s from moving.
constexpr bool is_holding(ContactMode mode) { return mode >= ContactMode::stuck; }
/// Whether it takes whatever force that needs.
constexpr bool is_bearing(ContactMode mode) { return is_holding(mode) && mode <= ContactMode::at_max; }
/// +1 or −1: the way in which s moves or can give way.
constexpr double way_of(ContactMode mode) {
    using enum ContactMode;
    return mode == backward || mode == impending_backward || mode == at_max || mode == touching_max ? -1 : 1;
}

/// A `System` with numbers in place of its constant formulas: what can be run. It is immutable and shared between
/// threads. Its lists lie parallel to the system's. Vectors are given at the zero pose, where all coordinates are 0.
struct Plant {
    struct Point {
        int body = 0;
        Vec2 arm{};  ///< from the body's origin

        bool operator==(const Point&) const = default;
    };
    /// One of the coordinates that add up to a body's angle.
    struct AngleTerm {
        int body;
        int coordinate;
        double factor;
    };
    /// The origin is an anchor's place, a link's hinge, or the centre of any other body. The mass, its centre and the
    /// inertia include the point masses that are fixed to it.
    struct Body {
        System::BodyKind kind = System::BodyKind::anchor;
        int coordinate = -1;
        Vec2 origin{};
        Vec2 track{};   ///< the direction of a straight track, or the x of a path
        Point hinge{};  ///< its origin as a place on its carrier; the ground's own origin if it has none
        Vec2 com{};     ///< from the origin
        Vec2 tip{};     ///< from the origin
        double mass = 0;
        double inertia = 0;  ///< about the centre of mass
        int support = -1;    ///< of an anchor that moves
        Vec2 along{1, 0};    ///< from a link's hinge toward its tip
        Vec2 own_com{};      ///< without the point masses
        double own_inertia = 0;
        double radius = 0;               ///< of a wheel
        bool is_curved = false;          ///< it has a `System::Path`
        Vec2 path_origin{};              ///< the point of that path at the coordinate 0
        std::vector<AngleTerm> angle{};  ///< empty if it cannot turn
        /// Whether its angle moves a mass or a place off its origin. That of a mere pulley or gear does not.
        bool swings = false;
        /// The recursion needs an inertia at every hinge. A massless pulley has this one there, and `Mobility` takes it
        /// away again.
        double added_inertia = 0;
        int beam_place = -1;

        [[nodiscard]] bool is_link() const { return kind == System::BodyKind::link; }
        [[nodiscard]] bool is_at_rest() const { return coordinate < 0 && support < 0 && beam_place < 0; }
        [[nodiscard]] bool has_track() const { return System::has_track(kind); }
        [[nodiscard]] int coordinate_count() const { return System::count_of(kind); }
        /// Its turn against its carrier, per unit of its coordinate.
        [[nodiscard]] double roll() const { return radius > 0 ? -1 / radius : 0; }
        /// What makes a distance of a change of its k-th coordinate: a link's length, a radius of gyration, or 1.
        [[nodiscard]] double reach(int k = 0) const {
            return is_link() ? norm(tip) : k == 2 ? std::sqrt((inertia + added_inertia) / mass) : 1;
        }
        /// Of a place on it.
        [[nodiscard]] Vec2 arm(Vec2 place) const { return rotated(place, along); }
    };
    struct PointMass {
        Point at;
        double mass;
    };
    /// A distance whose ends can move only along the line through them has become a projection on that line.
    struct Measure {
        MeasureType kind = MeasureType::none;
        Point from{};
        Point to{};
        Vec2 gap{};  ///< to − from
        Vec2 axis{};
        bool turns = false;
        double rest = 0;
        /// Its ends are circles, and `axis` is the direction of their tangent.
        bool wraps = false;
        double from_radius = 0, to_radius = 0;  ///< above 0 where the circle is passed anticlockwise
        /// The normal of a gap or slip is `axis`, which turns with `from` if the measure `turns`.
        bool is_flat = false;

        [[nodiscard]] bool is_at_surface() const { return kind >= MeasureType::gap; }
        [[nodiscard]] bool joins(int body) const { return from.body == body || to.body == body; }
        [[nodiscard]] bool is_length() const { return kind == MeasureType::distance || is_projected(); }
        [[nodiscard]] bool is_projected() const { return kind == MeasureType::projection; }
        [[nodiscard]] double at_zero() const {
            return is_projected() || wraps ? dot(gap, axis) : is_length() ? norm(gap) : 0;
        }
    };
    struct Element {
        Measure measure;
        Account account = Account::stored;
        double coefficient = 0;
        /// A linear spring of no rest length pulls with coefficient·gap, which needs no direction where its ends meet.
        bool pulls_by_gap = false;
        double preload = 0;  ///< the stretch that a balanced model has given it at the zero pose

        [[nodiscard]] bool is_spring() const { return account == Account::stored && measure.is_length(); }
    };
    struct Term {
        Measure measure;
        double factor;
    };
    /// Its g and its factors are `scale` times the system's, so that its slopes by `Body::reach`·q are near 1 in size.
    struct Constraint {
        ConstraintKind kind = ConstraintKind::pin;
        std::vector<Term> terms{};
        int support = -1;
        double scale = 1;

        /// Those of a pin.
        [[nodiscard]] const Measure& ends() const { return terms.front().measure; }
        [[nodiscard]] bool joins(int body) const {
            return std::ranges::any_of(terms, [&](const Term& term) { return term.measure.joins(body); });
        }
    };
    /// In a joint its s is q[`coordinate`] − `base`, which can be held exactly.
    struct Contact {
        int body = 0;
        int coordinate = -1;            ///< −1 if it is in no joint
        std::vector<AngleTerm> base{};  ///< the angle of the body that a link is hinged to, or what it acts against
        ContactKind kind = ContactKind::friction;
        std::vector<Term> terms{};
        double force = 0, static_force = 0;
        bool force_varies = false;  ///< with time or inputs, so that the system's formulas count
        double coefficient = 0, static_coefficient = 0;
        double min = 0, max = 0;  ///< infinite where there is none
        double restitution = 1;

        [[nodiscard]] bool is_limit() const { return oscilla::is_limit(kind); }
        [[nodiscard]] bool is_in_joint() const { return oscilla::is_in_joint(kind); }
        /// Those of a gap or slip.
        [[nodiscard]] const Measure& surfaces() const { return terms.front().measure; }
        [[nodiscard]] bool joins(int other) const {
            return std::ranges::any_of(terms, [&](const Term& term) { return term.measure.joins(other); });
        }
        /// In a joint, these give a value, its rate or its acceleration from those of all coordinates.
        template <class S>
        [[nodiscard]] S base_of(const S* all) const {
            S sum{};
            for (const AngleTerm& term : base) sum += term.factor * all[term.coordinate];
            return sum;
        }
        template <class S>
        [[nodiscard]] S of(const S* all) const {
            return all[coordinate] - base_of(all);
        }
    };
    /// Spring k joins the masses k − 1 and k, counted from 0. A free right end has a last spring of stiffness 0.
    struct Chain {
        std::vector<double> mass, stiffness, damping;
    };
    /// Its shapes are orthogonal in its mass and stiffness, and ascend in frequency. core/dynamics/beams/beam_modes.h
    /// says which they are. The freedoms of node i are 2·i, its deflection, and 2·i + 1, its slope times `width`.
    struct Beam {
        struct Mass {
            double at, mass;
        };

        Vec2 at{};
        double length = 1;
        double damping = 0;
        int elements = 1;
        std::vector<Mass> masses{};
        std::vector<double> modal_mass{}, omega_squared{};
        std::vector<double> shapes{};   ///< for each freedom, its value in each shape; their peaks are near 1
        std::vector<double> weights{};  ///< likewise: what a unit of it adds to each coordinate
        /// The circular frequency up to which the shapes can stand for all elements.
        double trusted_omega = HUGE_VAL;

        [[nodiscard]] int count() const { return static_cast<int>(modal_mass.size()); }
        [[nodiscard]] double width() const { return length / elements; }
    };
    struct BeamPlace {
        double z = 0;
        std::vector<double> shapes{};  ///< their values there
        double preload = 0;            ///< the force with which a balanced beam holds up what hangs there
    };
    struct Rod {
        double length = 1;
        std::vector<double> capacity, loss;
        std::vector<double> conductance;          ///< λ₀ … λ_N
        std::array<double, 2> end_conductance{};  ///< λ₀ and λ_N in series with the convection, if any
    };

    struct Controller {
        double proportional, integral, derivative, filter;
        double low, high;  ///< the input's limits; infinite where there are none
        double on = 0, off = 0, band = 0;
        double sample_time = 0;  ///< 0 if it acts all the time
    };

    std::shared_ptr<const Document> document;
    std::shared_ptr<const System> system;
    std::vector<double> settings;

    double gravity = 0;
    std::vector<Body> bodies;
    std::vector<PointMass> point_masses;
    std::vector<Element> elements;
    std::vector<Constraint> constraints;
    std::vector<Contact> contacts;
    std::vector<Chain> chains;
    std::vector<Beam> beams;
    std::vector<BeamPlace> beam_places;
    std::vector<Rod> rods;
    std::vector<double> probes;  ///< z
    std::vector<Controller> controllers;
    State start;  ///< with its loops closed, and within its stops
    /// For a linear model: a moving anchor or a drive stands where the inputs of the moment put it.
    bool supports_rest = false;
    /// For a linear model: relays add nothing, and sampled controllers act all the time.
    bool ignores_switching = false;
    /// With `supports_rest`, where drives turn steadily: the rates of that motion, from which the state's then count.
    std::vector<double> steady_rates;
    /// For the search of an equilibrium: a constraint's stretch g follows g̈ = −loop_stiffness·g, so only a closed loop
    /// can rest.
    double loop_stiffness = 0;

    /// The system's and its own. With any of these it can be drawn, but not run.
    std::vector<Problem> problems;

    /// Any value that uses parameters only, or `otherwise` if it is empty or faulty.
    [[nodiscard]] double evaluate(const Value& value, double otherwise = 0) const;
    [[nodiscard]] ContactMode mode(const State& state, int contact) const {
        return static_cast<ContactMode>(static_cast<int>(state[system->mode_slot(contact)]));
    }
    /// The point of a body's track at this coordinate, from the body's origin, with all other coordinates 0.
    [[nodiscard]] Vec2 along_track(int body, double coordinate) const;
    struct RopeSpan {
        int part;
        const System::Term* given;
        const Measure* measure;
        int contact;  ///< of a section that can go slack; else −1
    };
    /// The straight runs of all ropes, in the order of the parts and their routes.
    [[nodiscard]] std::vector<RopeSpan> rope_spans() const;
    [[nodiscard]] double capacity_at(int thermal_place) const {
        const System::ThermalPlace& place = system->thermal_places[thermal_place];
        return rods[place.rod].capacity[place.cell - system->rods[place.rod].cell];
    }
    [[nodiscard]] Place place_of_part(int part) const { return document->parts[part].place(); }
};

using SharedPlant = std::shared_ptr<const Plant>;

/// Makes a document ready to run or draw. If it differs from `previous` only in numbers that are settings, nothing
/// is compiled.
SharedPlant assemble(Document document, const SharedPlant& previous = nullptr);

/// The same model with other settings, which must not change a count of masses or cells. Its document stays as it was.
SharedPlant with_settings(const Plant& plant, std::vector<double> settings);

/// Returns `plant`, or throws `Error` with all its problems.
SharedPlant runnable(SharedPlant plant);

}  // namespace oscilla
