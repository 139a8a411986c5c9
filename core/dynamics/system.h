#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/dynamics/names.h"
#include "core/formula/program.h"
#include "core/model/catalogue.h"

namespace oscilla {

/// The masses and cells of all chains and rods of one model together.
inline constexpr int max_cells_in_all = 4 * max_cells;
/// Their forces come from dense matrices.
inline constexpr int max_pins = 100;
inline constexpr int max_contacts = 200;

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

/// The structure of a model with its names resolved and its formulas compiled. It holds no parameter's value, is
/// immutable, and is shared between threads. Each `part` is an index into the document's parts.
///
/// The state is all coordinates, then their rates, then all temperatures, then the controllers' own states, then
/// the dissipated and the supplied energy, and last each contact's `ContactMode`. The settings are all parameters, then
/// one number for each input, which only a constant input uses.
struct System {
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
        std::array<Quantity, 2> com{};  ///< along, across
        Quantity inertia{};
        std::array<Quantity, 2> start{};
        std::array<Quantity, 2> start_rate{};
    };

    struct Span {
        Point from;
        Point to;
        std::optional<Quantity> axis;
    };
    struct Spring {
        int part;
        Span span;
        Quantity stiffness;
        std::optional<Quantity> rest_length;
    };
    struct Damper {
        int part;
        Span span;
        Quantity damping;
    };
    struct Force {
        int part;
        Point on;
        Quantity value;
        Quantity direction;
    };
    /// A torsion spring or damper between the bodies `from` and `to`.
    struct Torsion {
        int part;
        int from;
        int to;
        Quantity coefficient;
        Quantity rest_angle{};
    };
    struct Torque {
        int part;
        int body;
        Quantity value;
    };

    struct Pin {
        int part;
        Point from;
        Point to;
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

    /// Adds to an input; core/dynamics/control.h gives its law.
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

    std::vector<Parameter> parameters;
    std::vector<int> parameter_order;  ///< each after those it uses
    std::vector<Input> inputs;
    std::vector<Output> outputs;
    std::vector<int> output_order;
    Quantity gravity;

    std::vector<Body> bodies;     ///< in file order, and last a ground of no part, which stands in for what is missing
    std::vector<int> body_order;  ///< each link after the body it hangs from
    std::vector<Spring> springs;
    std::vector<Damper> dampers;
    std::vector<Force> forces;
    std::vector<Torsion> torsion_springs;
    std::vector<Torsion> torsion_dampers;
    std::vector<Torque> torques;
    std::vector<Pin> pins;
    std::vector<Contact> contacts;
    std::vector<Support> supports;
    std::vector<Chain> chains;
    std::vector<Rod> rods;
    std::vector<Probe> probes;
    std::vector<Controller> controllers;
    std::vector<std::string> controller_states;  ///< their names: "pid.integral", "pid.filtered"
    /// Whether a controller reads a signal that only an evaluation of the plant gives, such as an acceleration.
    bool controllers_read_results = false;

    int coordinates = 0;
    int temperatures = 0;
    Names names;
    /// With any of these the system can be drawn, with stand-ins for what is wrong, but not run.
    std::vector<Problem> problems;

    [[nodiscard]] int first_controller_slot() const { return 2 * coordinates + temperatures; }
    [[nodiscard]] int states() const { return first_controller_slot() + static_cast<int>(controller_states.size()); }
    [[nodiscard]] int dissipated_slot() const { return states(); }
    [[nodiscard]] int supplied_slot() const { return states() + 1; }
    [[nodiscard]] int mode_slot(int contact) const { return states() + 2 + contact; }
    [[nodiscard]] int slots() const { return mode_slot(static_cast<int>(contacts.size())); }
    [[nodiscard]] bool is_constrained() const { return !pins.empty() || !contacts.empty(); }
    [[nodiscard]] bool has_elements() const {
        return !springs.empty() || !dampers.empty() || !torsion_springs.empty() || !torsion_dampers.empty();
    }
    [[nodiscard]] bool has_loads() const { return !forces.empty() || !torques.empty(); }
    [[nodiscard]] int missing_body() const { return static_cast<int>(bodies.size()) - 1; }
    [[nodiscard]] std::string state_name(int slot) const;
    /// Where a coordinate, rate, temperature or controller's state lies in the state; −1 for other signals.
    [[nodiscard]] int slot_of(Signal signal) const;
    /// Throws `Error` if there is none.
    [[nodiscard]] Signal signal(const std::string& name) const;
    /// SI; empty where it is not known.
    [[nodiscard]] std::string unit_of(Signal signal) const;
};

}  // namespace oscilla
