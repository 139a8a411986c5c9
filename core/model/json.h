#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/model/value.h"

namespace oscilla {

/// Reads UTF-8 JSON, noting each key's line. Comments and a comma before a closing bracket are let through.
/// Throws `Error` with line and column. `on_item` hears how long a list in the outermost record has grown, and may
/// throw to spare the reading of the rest.
Value read_json(std::string_view text, const std::function<void(const Member& list, std::size_t items)>& on_item = {});

/// Writes the outer `open_levels` levels with one entry a line, and all deeper ones on one line.
/// JSON has no number that is not finite, so one that has overflowed is written as a formula such as "1/0".
std::string write_json(const Value& value, int open_levels = 0);

}  // namespace oscilla
