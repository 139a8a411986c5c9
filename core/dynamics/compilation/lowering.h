#pragma once

#include <unordered_map>

#include "core/dynamics/compilation/field_compiler.h"

namespace oscilla {

/// What all parts of a model share while it is compiled.
struct Compilation {
    const Document& document;
    System system{};
    FieldCompiler fields{system};
    std::vector<double> settings{};
    std::unordered_map<std::string, int> part_index{};
    std::vector<std::pair<int, std::string>>
        hinges{};  ///< the part and its field, for after all bodies have their size
    int joint_contacts = 0, surface_contacts = 0;

    /// Adds a name that the user has chosen, or reports why it cannot be one.
    void declare(const std::string& name, Signal signal, const Place& place);
    bool is_usable(const std::string& name, const Place& place);
};

/// The means by which one part turns its fields into primitives. Nothing here throws: a mistake is reported at its
/// field, and a harmless value stands in.
class Lowering {
public:
    Lowering(Compilation& compilation, int part) : all_(compilation), index_(part) {}

    [[nodiscard]] const Part& part() const { return all_.document.parts[index_]; }
    [[nodiscard]] System& system() const { return all_.system; }
    /// What it has added so far.
    [[nodiscard]] const System::Primitives& own() const { return system().primitives[index_]; }
    [[nodiscard]] bool has(std::string_view field) const { return !part().fields[field].empty(); }
    /// With an empty `field`, of the part as a whole.
    void report(std::string_view field, Message cause) const {
        all_.fields.report(part().place(field), std::move(cause));
    }

    // Fields as formulas, with the scope, range and default that the type gives them
    [[nodiscard]] Quantity scalar(std::string_view field) const { return all_.fields.scalar(part(), field); }
    [[nodiscard]] std::optional<Quantity> if_given(std::string_view field) const {
        return all_.fields.if_given(part(), field);
    }
    [[nodiscard]] std::array<Quantity, 2> pair(std::string_view field) const { return all_.fields.pair(part(), field); }
    [[nodiscard]] std::array<Quantity, 3> per_coordinate(std::string_view field) const;
    [[nodiscard]] System::Path path(std::string_view field) const { return all_.fields.path(part(), field); }
    /// A path that the part has put together, from its parameters and its coordinate.
    [[nodiscard]] System::Path path(const std::array<Expression, 2>& point, std::string_view field) const {
        return all_.fields.path(point, coordinate_names(part()).front(), part().place(field));
    }
    [[nodiscard]] Profile profile(std::string_view field, int count) const {
        return all_.fields.profile(part(), field, count);
    }
    /// A member of a record, or of one entry in a list of records.
    [[nodiscard]] std::optional<Quantity> member(std::string_view field, std::string_view key, int entry = -1) const;
    /// A formula of any signals. Those that it reads are appended to `operands`.
    [[nodiscard]] Quantity of_signals(std::string_view field, std::vector<Signal>& operands) const;
    /// A formula that the part has put together from its fields, any states, `stretch()` and `rate()`.
    [[nodiscard]] Quantity formula(const Expression& expression, std::string_view field) const;
    /// The law of the part's first element, which must be added next.
    [[nodiscard]] Law law(std::string_view field) const;
    /// The signals ID.stretch and ID.rate of the measure of the part's first element, which they bring into being.
    [[nodiscard]] Expression stretch() const;
    [[nodiscard]] Expression rate() const;
    /// For a choice of primitives. The model is compiled anew when the answer changes.
    [[nodiscard]] bool is_zero(const Quantity& value) const;

    // Fields that name other parts
    /// All −1 if there is no such part.
    [[nodiscard]] System::Primitives target(std::string_view field) const {
        const Field& description = *find_field(part(), field);
        return target(part().fields[field], field, description.target, description.reaches_beams);
    }
    /// For a fixed mass, the body that carries it.
    [[nodiscard]] int body(std::string_view field) const;
    [[nodiscard]] System::Point point(std::string_view field) const { return point(part().fields[field], field); }
    /// The place in the field `at` on the body in the field `on`.
    [[nodiscard]] System::Point place_on_carrier() const;
    [[nodiscard]] System::Point ground() const { return {system().missing_body()}; }
    /// From the field `from` to the field `to`, which must lie on two bodies.
    [[nodiscard]] System::Measure between_ends(MeasureType kind) const;
    /// From entry k of a route, counted from 0, to the next.
    [[nodiscard]] System::Measure span_of_route(std::string_view field, std::size_t k) const;
    /// The one coordinate of the body in that field; for an anchor, 0.
    [[nodiscard]] System::Measure coordinate_of(std::string_view field) const;
    /// The motion of the body in that field in its track or hinge.
    [[nodiscard]] System::Measure joint_of(std::string_view field) const;
    /// Adds the thermal place in that field. −1 if it is empty, faulty or an imposed temperature.
    [[nodiscard]] int thermal_place(std::string_view field) const;
    /// The angle from +x of the directions on a body, where all coordinates are 0.
    [[nodiscard]] Expression heading_of(int body) const;

    // While declaring
    /// With its coordinates and the signals of its position and its hinge. An anchor at rest has none.
    void add_body(System::BodyKind kind, bool moves = true) const;
    /// With the signals of its position.
    void add_point_mass() const;
    /// The numbered coordinates or temperatures of a row. Returns their count.
    [[nodiscard]] int add_family(const Quantity& given, SignalKind kind) const;
    /// The same for a count that is known.
    void add_family(int members, SignalKind kind) const;
    /// The one temperature of a heat mass, which is named as a coordinate is.
    void add_temperature() const;
    /// With a place for each field of another part that takes hold of it.
    void add(System::Beam beam) const;
    /// Its `name` is taken as a suffix to the part's id.
    int add(System::InnerState state) const;
    /// A whole number from 1 to `most`; else it reports that, and gives 1.
    [[nodiscard]] int count(const Quantity& given, int most) const;
    void add_id_as_signal(SignalKind kind, int index) const;

    // While declaring or lowering. Each returns the new primitive's index.
    int add(System::Element element) const {
        return append(system().elements, &System::Primitives::element, std::move(element));
    }
    int add(System::Conductor conductor) const {
        return append(system().conductors, &System::Primitives::conductor, std::move(conductor));
    }
    void add_readout(const std::string& suffix, System::Readout readout) const {
        add_signal(suffix, SignalKind::readout,
                   append(system().readouts, &System::Primitives::readout, std::move(readout)));
    }
    /// −1 past the limit.
    int add(System::Constraint constraint) const;
    int add(System::Contact contact) const;
    /// With the signal of its force or torque.
    void add_in_joint(System::Contact contact) const;
    int add(System::Chain chain) const { return append(system().chains, &System::Primitives::chain, std::move(chain)); }
    int add(System::Rod rod) const { return append(system().rods, &System::Primitives::rod, std::move(rod)); }
    int add(System::Probe probe) const { return append(system().probes, &System::Primitives::probe, std::move(probe)); }
    int add(System::Controller controller) const {
        return append(system().controllers, &System::Primitives::controller, std::move(controller));
    }
    int add_controller_state(const std::string& suffix) const;
    /// Hangs the part's body from the point in that field.
    void add_hinge(std::string_view field) const { all_.hinges.emplace_back(index_, field); }
    /// Gives the part's body its straight track, which lies on the body in the field `on` if there is one.
    void add_track() const;
    /// A prescribed motion: of the part's anchor, or else for its drive.
    int add_motion(std::string_view field) const;
    void add_signal(const std::string& suffix, SignalKind kind, int index) const {
        system().names.add(part().id + suffix, {kind, index, index_});
    }

private:
    template <class Primitive>
    int append(std::vector<Primitive>& list, int System::Primitives::*first, Primitive primitive) const {
        const int index = static_cast<int>(list.size());
        primitive.part = index_;
        list.push_back(std::move(primitive));
        if (own().*first < 0) system().primitives[index_].*first = index;
        return index;
    }
    // These read `value`, and blame `field`.
    [[nodiscard]] System::Primitives target(const Value& value, std::string_view field, Trait wanted,
                                            bool or_beam = false) const;
    [[nodiscard]] System::Point place_on_beam(const Value& value, std::string_view field) const;
    [[nodiscard]] System::Point point(const Value& value, std::string_view field) const;
    [[nodiscard]] System::Circle circle(const Value& value, std::string_view field) const;
    [[nodiscard]] Expression of_first_element(const std::string& suffix, SignalKind kind) const;

    Compilation& all_;
    int index_;
};

}  // namespace oscilla
