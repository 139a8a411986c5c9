#pragma once

#include <string>
#include <vector>

#include "core/base/message.h"

/// What the reports for a terminal are made of.
namespace oscilla::report {

using TextTable = std::vector<std::vector<std::string>>;

inline constexpr int shown_digits = 6;

/// "∞", and nothing for NaN.
std::string shown(double number);

/// Indented, with the first column to the left and the others to the right.
std::string aligned(const TextTable& table);

/// On a line of its own, after an empty one.
std::string heading(const Message& title);

}  // namespace oscilla::report
