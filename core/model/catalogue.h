#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.h"

namespace oscilla {

/// The form that a field's value takes.
enum class Form : std::uint8_t {
    scalar,
    pair,            ///< [x, y]
    per_coordinate,  ///< a scalar, or a pair for a free mass
    offset,          ///< along, or [along, across]
    track,           ///< an angle or "free"
    indexed,         ///< a list, or a formula of i (and z in a rod)
    point,           ///< a part's id, or a place on a link
    part,            ///< a part's id
    coordinate,      ///< a name, or a pair of names for a free mass
    choice,
    rod_end,
    input,  ///< the name of one of the model's inputs
};

/// What a formula may use. Each holds the ones before it.
enum class Scope : std::uint8_t {
    parameters,
    time,        ///< and t
    drive,       ///< and the inputs
    state,       ///< and the coordinates and their rates
    any_signal,  ///< and every other signal
};

enum class Range : std::uint8_t { any, non_negative, positive, count };

/// When a field must be given. A rod is either lumped or made of a material.
enum class Need : std::uint8_t { optional, always, lumped, lumped_optional, material, material_optional };

struct Field {
    std::string_view name;
    Message label;
    Form form = Form::scalar;
    std::string_view unit{};  ///< SI; "rad" is shown in degrees
    Range range = Range::any;
    Need need = Need::optional;
    Value fallback{};  ///< empty where the default follows from other fields, as `help` says
    Scope scope = Scope::parameters;
    Message help{};
    std::vector<std::string_view> choices{};  ///< the words of a choice, or the types that a point or part may name
    bool cosmetic = false;                    ///< changes only the picture
};

/// The one description of a kind of part, which the validator, the inspector and the palette follow.
struct PartType {
    std::string_view name;
    Message label;
    Message help;
    std::vector<Field> fields;

    [[nodiscard]] const Field* field(std::string_view field_name) const;
};

const std::vector<PartType>& catalogue();
const PartType* find_part_type(std::string_view name);
const Field* find_field(const Part& part, std::string_view name);

/// The fields inside a rod's `left` and `right`.
const PartType& rod_end_type();

/// What the part gives for a field, or else the catalogue's default.
const Value& field_value(const Part& part, std::string_view name);

/// The field's own unit, but an angle or a torque for a stop or friction in a hinge.
std::string_view field_unit(const Document& document, const Part& part, const Field& field);

bool is_free_mass(const Part& part);
/// Of a mass or link. Where none are given: the id, with `_x` and `_y` for a free mass.
std::vector<std::string> coordinate_names(const Part& part);
bool is_lumped_rod(const Part& part);
/// False for the fields of the way of describing a rod that this one does not use.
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
