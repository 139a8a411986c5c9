#pragma once

#include <optional>

#include "core/dynamics/plant.h"

/// Ready-made values that the inspector offers. What they write into the document are ordinary formulas and fields.
namespace oscilla {

/// The course of an input over time.
struct Waveform {
    Message label;
    std::string_view formula;  ///< a is the level, t0 and t1 are times, w is an angular frequency and r its rate
};

/// Constant, step, pulse, sine and sweep.
const std::vector<Waveform>& waveforms();

/// Null for a formula of any other form.
const Waveform* waveform_of(const Value& input);

/// Gives an input that course at its present level. Each number in it becomes a parameter, and so gets a slider;
/// times and frequencies start at values that show well in a plot of that span.
void apply_waveform(Document& document, const Plant& plant, const std::string& input, const Waveform& waveform,
                    double span);

/// Describes the rod by that material, with a round cross-section of 1 cm² if it had none.
void apply_material(Document& document, const std::string& rod, const Material& material);
/// Describes the rod by the capacities and conductances that it has now.
void make_lumped(Document& document, const Plant& plant, const std::string& rod);

/// Switches a spring or damper between its coefficient and a law. The law starts as the same straight line, and the
/// coefficient is the law's slope at 0.
void set_law(Document& document, const std::string& id, bool is_formula);

/// A chain's or rod's field written out for each mass, spring, cell or face, with i and z filled in.
/// Throws `Error` if its formula is faulty.
List values_along(const Plant& plant, const std::string& part, const std::string& field);
/// The i of the first of those: 0 for a rod's conductances, else 1.
int first_index(const Part& part, const std::string& field);

/// Where a count of masses or cells differs from the one in `earlier`, its lists get the new length: each entry is the
/// one that lay at its place. Not set if there is nothing to do.
std::optional<Document> with_lists_refitted(const Plant& plant, const Document& earlier);

}  // namespace oscilla
