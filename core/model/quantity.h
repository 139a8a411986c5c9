#pragma once

#include <string>
#include <string_view>

#include "core/model/catalogue.h"

/// Values as people type and read them. Files hold SI and radians; the studio shows degrees.
namespace oscilla {

struct ShownUnit {
    std::string name;
    double factor = 1;  ///< from SI to this
};
ShownUnit shown_unit(std::string_view si_unit);

/// Reads `2.5`, `2,5`, `500 g`, `30°` or a formula such as `2*m1` for a field of that unit. A number is in the shown
/// unit unless it names one; a formula is in SI and stays text. Blank text gives the empty value.
/// Throws `Error` with the cause: a faulty formula, a unit that does not fit, or the ambiguous `1,000`.
Value read_quantity(std::string_view text, std::string_view si_unit);

/// What one `unit` is in `si_unit`: 0.01 for cm in m. Not set if it measures something else.
std::optional<double> conversion_factor(std::string_view unit, std::string_view si_unit);

/// The SI unit of which `unit` is a multiple, and the factor from that to `unit`: m and 1000 for mm. A unit that is not
/// known to be a multiple is its own, and so is Hz.
ShownUnit si_unit_of(std::string_view unit);

/// Text that `read_quantity` takes for the same value, to six digits. It is without the unit.
std::string quantity_text(const Value& value, std::string_view si_unit);

/// What the parts tell about a parameter or input.
struct Usage {
    std::string unit;  ///< SI: its own, or that of the first field that is this name alone
    Range range = Range::any;
    std::vector<std::string> parts;  ///< the ids of all that use it
};
Usage usage_of(const Document& document, const std::string& name);

/// The names that the formulas in a value use, each once. Faulty formulas are passed over.
std::vector<std::string> names_used(const Value& value);

/// The time in the linked measurements at which a run has t = 0: that of the first sample used, unless a formula
/// of the model uses t, which then is the measurements' own time.
double measured_time_at_start(const Document& document);

/// Whether a field's texts are formulas, as against ids, names and choices.
bool holds_formulas(const Field& field);
/// Whether this member of a point or circle holds an id or a choice, and no formula.
bool is_word_member(std::string_view key);

/// The SI unit of a parameter or input.
std::string setting_unit(const Document& document, const std::string& name);

}  // namespace oscilla
