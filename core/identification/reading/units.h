#pragma once

#include <string>
#include <string_view>

namespace oscilla::reading {

/// Whether it is a unit that measurements are commonly in: "mV", "m/s^2", "°C", "seconds".
bool is_unit(std::string_view text);

/// The symbol for a unit that is spelt out in English or German: "cm/s" for "centimetres per second". Any other text
/// stays as it is.
std::string unit_symbol(std::string_view unit);

/// Whether `word` is in a list that has a blank before and after each of its words.
bool is_among(std::string_view word, std::string_view words);

}  // namespace oscilla::reading
