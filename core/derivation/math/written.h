#pragma once

#include "core/derivation/math/math.h"

namespace oscilla {

/// As it is written by hand, with every bracket and sign in place, so that all printers agree. Of the kinds that have
/// a value, only names, fractions and powers are left.
Math written(const Math& shown);

/// A rough width on the page, in ems.
double breadth(const Math& shown);

/// Such as ½, which is set small.
bool is_small_fraction(const Math& written);

/// Whether a letter of a subscript is a variable, set in italics, and not a label or part of a word such as "max".
bool is_running_index(char32_t letter, std::string_view subscript = {}, std::string_view base = {});

}  // namespace oscilla
