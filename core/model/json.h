#pragma once

#include <string>
#include <string_view>

#include "core/model/value.h"

namespace oscilla {

/// Reads UTF-8 JSON, noting each key's line. Comments and a comma before a closing bracket are let through.
/// Throws `Error` with line and column.
Value read_json(std::string_view text);

/// Writes the outer `open_levels` levels with one entry a line, and all deeper ones on one line.
std::string write_json(const Value& value, int open_levels = 0);

}  // namespace oscilla
