#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/dynamics/state_layout.h"
#include "core/formula/quadrature.h"
#include "core/model/catalogue.h"

namespace oscilla {

/// The masses and cells of all chains and rods of one model together.
inline constexpr int max_cells_in_all = 4 * max_cells;
/// Their forces come from dense matrices.
inline constexpr int max_constraints = 200;
/// Of frictions, stops and the sections of slack ropes together.
inline constexpr int max_joint_contacts = 200;
/// Pairs of surfaces, of which only those that touch enter a matrix.
inline constexpr int max_surface_contacts = 1000;
/// The preloads of a balanced model come from a dense matrix too, of coordinates and springs.
inline constexpr int max_balanced_size = 400;

/// Beyond this, rounding spoils the stiffness matrix, whose condition grows with the fourth power.
inline constexpr int max_beam_elements = 2000;
inline constexpr int max_beams = 50;
/// A beam with more degrees of freedom is reduced to this many coordinates.
inline constexpr int max_beam_coordinates = 48;
/// In °C.
inline constexpr double absolute_zero = -273.15;

struct Formula {
    Expression expression;  ///< as written, or the default written out
    Program program{};
};

/// A field's formula, with the place to blame when its value is out of range.
struct Quantity : Formula {
    Place place{};
    Range range = Range::any;
};

/// One value for each mass or cell: a list, or a single formula of i and z.
struct Profile {
    std::vector<Formula> entries{1};
    bool listed = false;
    Place place{};
    Range range = Range::any;

    /// Whether it can depend on t, inputs or the state.
    [[nodiscard]] bool changes_in_a_run() const;
};

/// A formula that gives an element's force.
struct Law : Quantity {
    Expression written{};   ///< with the name of its argument where `expression` has that of the signal
    Quadrature integral{};  ///< of an element that stores energy: over the stretch
};

/// The kinds of scalar that are taken from a pose.
enum class MeasureType : std::uint8_t {
    distance,      ///< between two points
    projection,    ///< of the line from one point to another on an axis
    angle,         ///< of one body against another
    displacement,  ///< of one point along an axis
    travel,        ///< the coordinate of one body along its track
    none,          ///< always 0, for an element that acts on inner states alone
    gap,           ///< between two surfaces
    slip,          ///< of two surfaces that touch: how far they have slid along each other
};

enum class ConstraintKind : std::uint8_t {
    pin,    ///< one projection of the gap between two points
    rope,   ///< a section's length less the lengths of its spans, so that its force is the tension
    gear,   ///< a sum of coordinates
    drive,  ///< a body's own motion less what is prescribed
};

/// The first two bound a force, and the others a value.
enum class ContactKind : std::uint8_t {
    friction,  ///< in a track or hinge, or between two coordinates
    slip,      ///< friction between the surfaces of the contact before it
    stop,      ///< limits the motion in a track or hinge
    gap,       ///< keeps two surfaces apart
    rope,      ///< the slack of a section, so that its force is the tension
};
constexpr bool is_limit(ContactKind kind) { return kind >= ContactKind::stop; }
constexpr bool is_in_joint(ContactKind kind) { return kind == ContactKind::friction || kind == ContactKind::stop; }

enum class BeamEnd : std::uint8_t { free, pinned, clamped };
/// How many of the deflection and the slope it holds, in this order.
constexpr int held_freedoms(BeamEnd end) { return static_cast<int>(end); }

/// Where the work of an element goes.
enum class Account : std::uint8_t { stored, dissipated, supplied };

/// A model lowered to primitives, with its names resolved and its formulas compiled. It holds no parameter's value, is
/// immutable, and is shared between threads. Each `part` is an index into the document's parts.
///
/// The settings are all parameters, then one number for each input, which only a constant input uses.
struct System : StateLayout {
    struct Parameter {
        std::string name;
        std::optional<Quantity> formula;  ///< not set for a plain number, which comes with the settings
        std::optional<Quantity> min{};
        std::optional<Quantity> max{};
    };
    struct Input {
        std::string name;
        std::optional<Quantity> formula;            ///< not set for a plain number, which comes with the settings
        std::shared_ptr<const Samples> measured{};  ///< if set, the input is this at the time t + `lead`
        double lead = 0;
    };
    struct Output {
        std::string name;
        Quantity formula;
        std::vector<Signal> operands;  ///< the formula's `Bank::signal`
    };

    /// A place on a body: along and across a link from its hinge, or x and y from the centre of any other body as it
    /// lies at the angle 0.
    struct Point {
        int body = 0;
        std::array<Quantity, 2> at{};
    };

    /// A curved track, as formulas of the body's coordinate. Its x lies along `Body::track`.
    struct Path {
        std::array<Quantity, 2> point{}, tangent{}, curvature{};  ///< the last two are its first two derivatives
    };

    /// A slider has the angle of its carrier, and a wheel that less coordinate/radius. A free mass has the angle 0.
    enum class BodyKind : std::uint8_t { anchor, slider, free, link, wheel, rigid };
    static constexpr int count_of(BodyKind kind) {
        return kind == BodyKind::anchor ? 0 : kind == BodyKind::free ? 2 : kind == BodyKind::rigid ? 3 : 1;
    }
    static constexpr bool has_track(BodyKind kind) { return kind == BodyKind::slider || kind == BodyKind::wheel; }
    struct Body {
        int part = -1;
        BodyKind kind = BodyKind::anchor;
        int coordinate = -1;           ///< its first one
        std::array<Quantity, 2> at{};  ///< in the plane; 0 for a body that has a carrier
        Quantity mass{};
        Quantity track{};  ///< a direction on the carrier
        Point hinge{};     ///< a link's hinge, or the place of a track on its carrier; else the ground's origin
        Quantity length{};
        Quantity zero{};                ///< the angle of a link from the downward vertical where its coordinate is 0
        std::array<Quantity, 2> com{};  ///< a place on it
        Quantity inertia{};
        std::array<Quantity, 3> start{};
        std::array<Quantity, 3> start_rate{};
        std::optional<Path> path{};
        Quantity radius{};                         ///< of a wheel
        std::optional<Quantity> surface_radius{};  ///< of a wheel's ground, whose circle is then its `path`
        bool has_angular_path = false;             ///< the coordinate of its path is an angle
        int beam_place = -1;                       ///< of an anchor that is a place on a beam, and moves with it

        [[nodiscard]] int coordinate_count() const { return count_of(kind); }
        /// Whether its k-th coordinate is in radians.
        [[nodiscard]] bool is_angular(int k) const { return kind == BodyKind::link || has_angular_path || k == 2; }
    };

    /// A mass that is fixed to a body, and so has no coordinate.
    struct PointMass {
        int part = -1;
        Point at{};
        Quantity mass{};
    };

    /// What a rope is wound on or passes round. It lies about its body's origin, and turns with the body.
    struct Circle {
        Quantity radius{};
        int sense = 0;  ///< +1 if it is passed anticlockwise, −1 if clockwise, 0 if there is no circle
    };

    /// A scalar of the pose. Its stretch is its value less `rest`.
    ///
    /// A distance with circles at its ends is the length of a rope between them. With the signed radii r =
    /// sense·radius, the length s and heading ψ of the common tangent, and the bodies' angles φ, it is s + r_to·φ_to −
    /// r_from·φ_from − (r_to − r_from)·(ψ − ψ₀), where ψ₀ is the heading with all coordinates 0.
    ///
    /// The surfaces of a gap or slip are the two circles, which have no sense. If it `turns`, the first is a straight
    /// wall that faces along `axis`, a direction on its body. With the normal n from `from` to `to`, the slip counts
    /// the motion of `to` along −⊥n.
    struct Measure {
        MeasureType kind = MeasureType::none;
        Point from{};  ///< the ground, for a displacement
        Point to{};
        Quantity axis{};                 ///< of a projection or displacement: its angle from +x
        bool turns = false;              ///< a displacement's axis is a direction on the body, and turns with it
        std::optional<Quantity> rest{};  ///< if not set, its value where all coordinates are 0, less any preload
        Circle from_circle{}, to_circle{};

        [[nodiscard]] bool wraps() const { return from_circle.sense != 0 || to_circle.sense != 0; }
    };
    /// A force along a measure. One that stores energy has the tension coefficient·stretch or law(stretch), and one
    /// that dissipates it coefficient·rate or law(rate); a tension drives the measure down. One that supplies energy is
    /// a load on a displacement or an angle, whose law may read time, inputs, the state and the measure's rate, and
    /// drives the measure up.
    struct Element {
        struct InnerTerm {
            int state;
            double factor;
        };

        int part = -1;
        Account account = Account::stored;
        Measure measure{};
        Quantity coefficient{};
        std::optional<Law> law{};
        std::vector<InnerTerm> inner{};  ///< factor·state adds to its stretch
        int heats = -1;                  ///< the thermal place that gets what it dissipates

        /// Linear, and of the pose and its rates alone.
        [[nodiscard]] bool is_plain() const { return !law && inner.empty(); }
        /// Whether a balanced model chooses its rest.
        [[nodiscard]] bool takes_preload() const {
            return account == Account::stored && !measure.rest && inner.empty();
        }
        [[nodiscard]] bool is_load() const { return account == Account::supplied; }
    };
    /// A state of the first order, such as a motor's current or the stretch of a damper that lies behind a spring.
    struct InnerState {
        int part = -1;
        std::string name{};
        std::string unit{};
        std::string symbol{};  ///< its letter in the equations
        Message meaning{};     ///< a sentence in which %1 stands for that; the part's id is %2 and `entry` + 1 is %3
        Quantity
            start{};  ///< if given, the member "start" of the record `entry` in the part's field `list`, or of the part
        std::string list{};
        int entry = 0;
        int element = -1;  ///< whose measure's stretch and rate `rate` may read; −1 for none
        Quantity rate{};
    };
    /// A signal that a part gives as a formula of time, inputs and the state.
    struct Readout {
        int part = -1;
        std::string unit{};
        Quantity formula{};
        int element = -1;  ///< as that of an inner state
    };

    struct Term {
        Measure measure;
        Quantity factor;
        int entry = 0;  ///< of a rope's span: where in the route it begins
    };
    /// Holds g = Σ factor·stretch at 0, or for a drive at what is prescribed. Its force drives g up.
    struct Constraint {
        int part = -1;
        ConstraintKind kind = ConstraintKind::pin;
        std::vector<Term> terms{};  ///< the first is the motion of a drive's body, or the coordinate of a gear's `to`
        int support = -1;           ///< of a drive
    };
    /// Limits s = Σ factor·stretch, or opposes its rate with a force of up to `force` + `coefficient`·|N|. N is the
    /// force of the gap for a slip, and else that of the track of `body`. Its force drives s up.
    struct Contact {
        int part = -1;
        ContactKind kind = ContactKind::friction;
        int body = 0;                      ///< in whose joint it acts, or that of the last `to`
        std::vector<Term> terms{};         ///< in a joint, the body's own motion and then what it acts against
        Quantity force{}, static_force{};  ///< these may read time and inputs
        std::optional<Quantity> coefficient{}, static_coefficient{};
        std::optional<Quantity> min{}, max{};
        Quantity restitution{};
        int heats = -1;  ///< as that of an element
    };
    /// A prescribed motion: that of an anchor, or with its x alone that of a drive.
    struct Support {
        int part;
        int body;                          ///< the anchor; −1 for a drive
        std::array<Quantity, 2> motion{};  ///< as written
        /// With the inputs' formulas put in, so of t and the settings alone.
        std::array<Quantity, 2> shift{}, velocity{}, acceleration{};
    };

    struct Chain {
        int part;
        int coordinate;  ///< its first one
        int count;
        Quantity count_formula;
        bool fixed_right;
        Profile mass, stiffness, damping, force, start, start_rate;
    };

    /// An Euler–Bernoulli beam in cubic elements. Its coordinates are the amplitudes of the shapes in `Plant::Beam`.
    struct Beam {
        struct Mass {
            Quantity at, mass;
        };

        int part;
        int coordinate;  ///< its first one
        int count;       ///< of its coordinates
        int elements;
        Quantity elements_formula;
        std::array<BeamEnd, 2> ends;
        std::array<Quantity, 2> at;
        Quantity length, damping;
        Profile bending_stiffness, mass_per_length, load, start;  // each is one formula of z
        std::vector<Mass> masses;

        /// The deflections and slopes at its nodes that are not held.
        [[nodiscard]] int freedoms() const {
            return 2 * elements + 2 - held_freedoms(ends[0]) - held_freedoms(ends[1]);
        }
    };
    /// Where a field of another part takes hold of a beam. The element acts on an anchor of its own there.
    struct BeamPlace {
        int beam;
        int body;
        int holder;  ///< that part
        std::string field;
        std::array<Quantity, 2> at{};  ///< z, and 0
    };

    struct RodEnd {
        bool is_heat_flow = true;
        Quantity value{};  ///< the heat flow into the rod, or the temperature
        std::optional<Quantity> conductance{};
    };
    struct Rod {
        int part;
        int cell;  ///< its first one among all temperatures
        int count;
        Quantity count_formula;
        Quantity length;
        bool lumped;
        Profile capacity, conductance, loss;                                      // if lumped
        Profile area, conductivity, density, specific_heat, perimeter, transfer;  // if not
        RodEnd left, right;
        Profile ambient, heating, start;
        bool is_node;  ///< a heat mass: one insulated cell, whose temperature has a name without a number
    };
    /// A cell that one part passes heat to.
    struct ThermalPlace {
        int rod;
        int cell;     ///< among all temperatures
        Quantity at;  ///< z
    };
    struct Conductor {
        int part = -1;
        std::array<int, 2> ends{-1, -1};         ///< thermal places; −1 where the temperature is imposed
        std::array<Quantity, 2> temperatures{};  ///< at these
        std::optional<Quantity> conductance{}, radiation{};
        Quantity flow{};  ///< from the first end to the second, as a formula of all that
    };
    struct Probe {
        int part;
        int rod = -1, beam = -1;  ///< both are −1 if it is missing
        Quantity at;
    };

    /// Adds to an input; core/dynamics/engine/control.h gives its law.
    struct Controller {
        struct Relay {
            Quantity on, off, band;
        };

        int part;
        int integral_state = -1;  ///< among the controllers' states; −1 without an integral gain
        int filter_state = -1;    ///< −1 without a derivative gain
        int input = -1;           ///< −1 if it is missing
        Quantity error{}, law{};
        std::vector<Signal> operands{};  ///< the `Bank::signal` of both
        Quantity proportional{}, integral{}, derivative{}, filter{};
        std::optional<Quantity> limit{}, lower_limit{};
        std::optional<Relay> relay{};
        std::optional<Quantity> sample_time{};
        int held = -1;  ///< with either: its first among the held values
    };

    /// The first of each kind that a part has lowered to, or −1.
    struct Primitives {
        int body = -1, support = -1, element = -1, inner_state = -1, constraint = -1, contact = -1;
        int chain = -1, rod = -1, probe = -1, controller = -1, point_mass = -1, beam = -1, conductor = -1, readout = -1;

        bool operator==(const Primitives&) const = default;
    };

    std::vector<Parameter> parameters;
    std::vector<int> parameter_order;  ///< each after those it uses
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    std::vector<int> output_order;
    Quantity gravity;
    bool balanced = false;

    std::vector<Body> bodies;     ///< in file order, and last a ground of no part, which stands in for what is missing
    std::vector<int> body_order;  ///< each after its carrier
    std::vector<PointMass> point_masses;
    std::vector<Element> elements;
    std::vector<InnerState> inner_states;
    std::vector<Constraint> constraints;
    std::vector<Contact> contacts;
    std::vector<Support> supports;
    std::vector<Chain> chains;
    std::vector<Beam> beams;
    std::vector<BeamPlace> beam_places;
    std::vector<Rod> rods;
    std::vector<ThermalPlace> thermal_places;
    std::vector<Conductor> conductors;
    std::vector<Readout> readouts;
    std::vector<Probe> probes;
    std::vector<Controller> controllers;
    std::vector<std::string> controller_states;  ///< their names: "pid.integral", "pid.filtered"
    /// Whether a controller reads a signal that only an evaluation of the plant gives, such as an acceleration.
    bool controllers_read_results = false;

    /// Fields that enter the primitives only within other formulas, and must be in their range all the same.
    std::vector<Quantity> given_values;
    /// Values that have chosen the primitives by being 0 or not, each with whether it was.
    std::vector<std::pair<Quantity, bool>> zero_tests;
    std::vector<Primitives> primitives;  ///< of each part
    Names names;
    /// With any of these the system can be drawn, with stand-ins for what is wrong, but not run.
    std::vector<Problem> problems;

    [[nodiscard]] bool is_constrained() const { return !constraints.empty() || !contacts.empty(); }
    /// Whether anything is held that is not simply a coordinate.
    [[nodiscard]] bool needs_projection() const;
    /// Whether a rope, gear or drive is among the constraints.
    [[nodiscard]] bool has_couplings() const;
    /// Whether a body's angle can be other than 0.
    [[nodiscard]] bool can_turn(int body) const;
    /// Whether a controller adds to this input.
    [[nodiscard]] bool is_driven(int input) const;
    /// Among all temperatures, the one at a rod's z; −1 beyond its end.
    [[nodiscard]] int cell_at(int rod, const Quantity& z, const double* settings) const;
    [[nodiscard]] int missing_body() const { return static_cast<int>(bodies.size()) - 1; }
    [[nodiscard]] std::string state_name(int slot) const;
    /// Throws `Error` if there is none.
    [[nodiscard]] Signal signal(const std::string& name) const;
    /// SI; empty where it is not known.
    [[nodiscard]] std::string unit_of(Signal signal) const;
};

}  // namespace oscilla
