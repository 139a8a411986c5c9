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
inline constexpr int max_contacts = 200;
/// The preloads of a balanced model come from a dense matrix too, of coordinates and springs.
inline constexpr int max_balanced_size = 400;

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
    none,          ///< always 0, for an element that acts on inner states alone
};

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

    /// A place on a body. Only a link has places other than its origin; its tip is [length, 0].
    struct Point {
        int body = 0;
        std::array<Quantity, 2> at{};  ///< along, across
    };

    enum class BodyKind : std::uint8_t { anchor, slider, free, link };
    struct Body {
        int part = -1;
        BodyKind kind = BodyKind::anchor;
        int coordinate = -1;  ///< its first one
        std::array<Quantity, 2> at{};
        Quantity mass{};
        Quantity track{};
        Point hinge{};
        Quantity length{};
        Quantity zero{};                ///< the angle of a link from the downward vertical where its coordinate is 0
        std::array<Quantity, 2> com{};  ///< along, across
        Quantity inertia{};
        std::array<Quantity, 2> start{};
        std::array<Quantity, 2> start_rate{};

        [[nodiscard]] int coordinate_count() const {
            return kind == BodyKind::anchor ? 0 : kind == BodyKind::free ? 2 : 1;
        }
    };

    /// A mass that is fixed to a body, and so has no coordinate.
    struct PointMass {
        int part = -1;
        Point at{};
        Quantity mass{};
    };

    /// A scalar of the pose. Its stretch is its value less `rest`.
    struct Measure {
        MeasureType kind = MeasureType::none;
        Point from{};  ///< the ground, for a displacement
        Point to{};
        Quantity axis{};                 ///< of a projection or displacement: its angle from +x
        bool turns = false;              ///< a displacement's axis is a direction on the body, and turns with it
        std::optional<Quantity> rest{};  ///< if not set, its value where all coordinates are 0, less any preload
    };
    /// A force along a measure. One that stores energy has the tension coefficient·stretch or law(stretch), and one
    /// that dissipates it coefficient·rate or law(rate); a tension drives the measure down. One that supplies energy is
    /// a load on a displacement or an angle, whose law may read time, inputs and the state, and drives the measure up.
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

        /// Linear, and of the pose and its rates alone.
        [[nodiscard]] bool is_plain() const { return !law && inner.empty(); }
        /// Whether a balanced model chooses its rest.
        [[nodiscard]] bool takes_preload() const {
            return account == Account::stored && !measure.rest && inner.empty();
        }
        [[nodiscard]] bool is_load() const { return account == Account::supplied; }
    };
    /// A state of the first order within a part, such as the stretch of a damper that lies behind a spring.
    struct InnerState {
        int part = -1;
        std::string name{};
        std::string unit{};
        std::string symbol{};  ///< its letter in the equations
        Message meaning{};     ///< a sentence in which %1 stands for that; the part's id is %2 and `entry` + 1 is %3
        Quantity start{};      ///< if given, the member "start" of the record `entry` in the part's field `list`
        std::string list{};
        int entry = 0;
        int element = -1;  ///< whose measure's stretch and rate `rate` may read
        Quantity rate{};
    };

    /// Holds a projection at 0. Its force drives the measure up.
    struct Constraint {
        int part = -1;
        Measure measure{};
    };
    /// Dry friction or a stop, in the track or hinge of `body`.
    struct Contact {
        int part;
        int body;
        bool is_stop;
        Quantity force{}, static_force{};
        std::optional<Quantity> min{}, max{};
        Quantity restitution{};
    };
    /// An anchor that moves.
    struct Support {
        int body;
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
    };
    struct Probe {
        int part;
        int rod;  ///< −1 if it is missing
        Quantity at;
    };

    /// Adds to an input; core/dynamics/engine/control.h gives its law.
    struct Controller {
        int part;
        int integral_state = -1;  ///< among the controllers' states; −1 without an integral gain
        int filter_state = -1;    ///< −1 without a derivative gain
        int input = -1;           ///< −1 if it is missing
        Quantity error{}, law{};
        std::vector<Signal> operands{};  ///< the `Bank::signal` of both
        Quantity proportional{}, integral{}, derivative{}, filter{};
        std::optional<Quantity> limit{}, lower_limit{};
    };

    /// The first of each kind that a part has lowered to, or −1.
    struct Primitives {
        int body = -1, support = -1, element = -1, inner_state = -1, constraint = -1, contact = -1;
        int chain = -1, rod = -1, probe = -1, controller = -1, point_mass = -1;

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
    std::vector<int> body_order;  ///< each link after the body it hangs from
    std::vector<PointMass> point_masses;
    std::vector<Element> elements;
    std::vector<InnerState> inner_states;
    std::vector<Constraint> constraints;
    std::vector<Contact> contacts;
    std::vector<Support> supports;
    std::vector<Chain> chains;
    std::vector<Rod> rods;
    std::vector<Probe> probes;
    std::vector<Controller> controllers;
    std::vector<std::string> controller_states;  ///< their names: "pid.integral", "pid.filtered"
    /// Whether a controller reads a signal that only an evaluation of the plant gives, such as an acceleration.
    bool controllers_read_results = false;

    /// Fields that enter the primitives only within other formulas, and must be in their range all the same.
    std::vector<Quantity> given_values;
    std::vector<Primitives> primitives;  ///< of each part
    Names names;
    /// With any of these the system can be drawn, with stand-ins for what is wrong, but not run.
    std::vector<Problem> problems;

    [[nodiscard]] bool is_constrained() const { return !constraints.empty() || !contacts.empty(); }
    /// Whether a controller adds to this input.
    [[nodiscard]] bool is_driven(int input) const;
    [[nodiscard]] int missing_body() const { return static_cast<int>(bodies.size()) - 1; }
    [[nodiscard]] std::string state_name(int slot) const;
    /// Throws `Error` if there is none.
    [[nodiscard]] Signal signal(const std::string& name) const;
    /// SI; empty where it is not known.
    [[nodiscard]] std::string unit_of(Signal signal) const;
};

}  // namespace oscilla
