#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.h"

namespace oscilla {

// A part type has a share in the layers above this one, which define these.
class Lowering;
struct Drop;
struct DropContext;
struct PartLook;

/// The form that a field's value takes.
enum class Form : std::uint8_t {
    scalar,
    pair,            ///< [x, y]
    per_coordinate,  ///< a scalar, or a list where the part has several coordinates
    offset,          ///< along, or [along, across]
    track,           ///< an angle, "free" or "fixed"
    indexed,         ///< a list, or a formula of i (and z in a rod)
    point,           ///< a part's id, or a place on a body; where the field `wraps`, also a circle about one
    route,           ///< a list of points and circles
    path,            ///< [x, y], as formulas of the part's own coordinate
    part,            ///< a part's id
    coordinate,      ///< a name, or a list of names where the part has several coordinates
    choice,
    rod_end,
    input,    ///< the name of one of the model's inputs
    flag,     ///< true or false
    text,     ///< any words
    law,      ///< a formula of the field's `argument`
    records,  ///< a list of records, each with some of the field's `members`
    record,   ///< one such record
    /// A heat mass's id, or {"part": rod, "at": z}; where the field has `members`, also {"temperature": formula}.
    thermal_place,
};

/// What a formula may use. Each holds the ones before it.
enum class Scope : std::uint8_t {
    parameters,
    time,        ///< and t
    drive,       ///< and the inputs
    state,       ///< and every state
    any_signal,  ///< and every other signal
};

enum class Range : std::uint8_t { any, non_negative, positive, count };

/// The entries of a field of the form `records`.
inline constexpr int max_records = 20;
/// The entries of a route.
inline constexpr int max_route_entries = 50;

/// What other code may ask about a part type, so that it needs no list of types.
enum class Trait : std::uint8_t {
    body,       ///< other parts can be attached to it
    movable,    ///< a body that loads can move
    rotatable,  ///< a body that turns by itself, so that a rope can pass round it
    hinged,     ///< a body whose one coordinate is an angle
    planar,     ///< a body with the coordinates x, y and its angle
    support,    ///< a body that is moved and deleted with the parts that it holds
    thermal,    ///< it has temperatures
    flexible,   ///< it bends, and springs, dampers and forces can act along it
    sensor,     ///< its id is a signal
    load,       ///< it has the colour of the body that it acts on
    in_joint,   ///< it acts on a body's coordinate, so that in a hinge its metres are radians and its forces torques
};

/// The headings of the palette, in their order.
enum class PartGroup : std::uint8_t { bodies, elements, supports, couplings, loads, continua };

/// A type may be described in two ways, such as a rod by its material or by lumped values. Apart from that,
/// a mass is either fixed to another body or moves by itself.
enum class Variant : std::uint8_t { both, usual, special, moving };

struct Field {
    std::string_view name;
    Message label;
    Form form = Form::scalar;
    std::string_view unit{};  ///< SI; "rad" is shown in degrees
    Range range = Range::any;
    bool required = false;
    Value fallback{};  ///< empty where the default follows from other fields, as `help` says
    Scope scope = Scope::parameters;
    Message help{};
    std::vector<std::string_view> choices{};
    bool cosmetic = false;  ///< changes only the picture
    Variant variant = Variant::both;
    Trait target = Trait::body;  ///< of the parts that a point or part may name
    /// The variable of a law, or the place along a row beside its index i. It hides a parameter of the same name.
    std::string_view argument{};
    std::string_view argument_unit{};
    int first_index = 1;           ///< the first i of an indexed field
    std::vector<Field> members{};  ///< of a rod's end, or of each of the records
    Message member_label{};        ///< of one of the records; %1 is its number
    bool wraps = false;            ///< a point may be a circle instead
    bool reaches_beams = false;    ///< a point or part may also be on a flexible part

    [[nodiscard]] const Field* member(std::string_view key) const;
};

/// The one description of a kind of part. Each is made by a file of its own in core/parts.
struct PartType {
    /// A part is of the special variant if it gives one of these fields, with the value `word` if there is one.
    struct Special {
        std::vector<std::string_view> fields{};
        std::string_view word{};
        Message conflict{};  ///< said of a field of the other variant
    };
    /// How its picture in the palette is made, where a drop on an empty canvas will not do.
    struct Specimen {
        Document (*host)() = nullptr;                ///< what it is dropped on
        void (*adjust)(Document&, Part&) = nullptr;  ///< after the drop
        bool is_labelled = false;
    };

    std::string_view name;
    Message label;
    Message help;
    int rank = 0;  ///< sorts the catalogue, and each group of the palette
    PartGroup group = PartGroup::bodies;
    std::vector<Trait> traits{};
    std::vector<Field> fields{};
    Special special{};
    std::vector<std::string_view> needs_one_of{};  ///< optional fields of which at least one must be given

    /// Adds its coordinates and other names, before any part's formulas are compiled. May be null.
    void (*declare)(Lowering&) = nullptr;
    /// Adds its primitives.
    void (*lower)(Lowering&) = nullptr;
    Drop (*drop)(DropContext&) = nullptr;
    PartLook (*look)() = nullptr;
    Specimen specimen{};
    /// Further entries of the palette that make or change a part of this type. They have no fields and no lowering.
    std::vector<PartType> presets{};

    [[nodiscard]] const Field* field(std::string_view field_name) const;
    [[nodiscard]] bool is(Trait trait) const;
};

/// All types, by rank. The build makes it from the files in core/parts.
const std::vector<PartType>& catalogue();
const PartType* find_part_type(std::string_view name);
/// False for a part of an unknown type.
bool has_trait(const Part& part, Trait trait);
const Field* find_field(const Part& part, std::string_view name);

/// What the part gives for a field, or else the catalogue's default.
const Value& field_value(const Part& part, std::string_view name);

/// Of a part with one coordinate: a link's, or that of a path which holds it only in sines, cosines and the like.
bool has_angular_coordinate(const Part& part);
/// The field's own unit, but in radians and torques where it is about a coordinate that is an angle.
std::string_view field_unit(const Document& document, const Part& part, const Field& field);

bool is_special(const Part& part);
bool is_free_mass(const Part& part);
bool is_fixed_mass(const Part& part);
/// Whether it is a chain, rod or beam, whose coordinates are numbered.
bool is_row(const Part& part);
/// What the numbers of a row's coordinates are appended to.
std::string row_prefix(const Part& part);
/// Of a movable body: 1, but 0 for a fixed mass, 2 for a free one, and 3 for a free rigid body.
int coordinate_count(const Part& part);
/// Where none are given: the id, with `_x`, `_y` and `_angle` if there are several.
std::vector<std::string> coordinate_names(const Part& part);
/// False for the fields of the variant that this part is not of.
bool applies_to(const Field& field, const Part& part);
bool is_required(const Field& field, const Part& part);

/// Thermal properties near room temperature, in the units of a rod's fields.
struct Material {
    Message name;
    double conductivity;
    double density;
    double specific_heat;
};

const std::vector<Material>& materials();

}  // namespace oscilla
