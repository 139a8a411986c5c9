#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace oscilla {

/// The shortest text that reads back to the same double, with a decimal point in every locale.
std::string exact_text(double number);
void append_exact(std::string& text, double number);

/// At most `digits` significant digits and no trailing zeros: "0.25", "20000", "4e6".
std::string rounded_text(double number, int digits);
double rounded(double number, int digits);

/// The finite number that is the whole text, in every locale.
std::optional<double> read_number(std::string_view text);

/// The neighbours of a positive number in the series 1, 2, 5, 10, ….
double nice_below(double number);
double nice_above(double number);

}  // namespace oscilla
