#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace oscilla {

inline constexpr std::array<std::string_view, 5> separator_words{"comma", "semicolon", "tab", "bar", "space"};
inline constexpr std::array<std::string_view, 2> decimal_words{"point", "comma"};
/// In the order of `DesignMethod`.
inline constexpr std::array<std::string_view, 3> design_methods{"lqr", "pid", "placement"};

/// The JSON Schema (draft 7) of the model file. It judges keys, forms and the ranges of plain numbers; what a name or
/// a formula refers to is left to `assemble`.
std::string model_schema();

/// The keys of one kind of object: "model", "parameter", "plot", "view", "measurements", "channel", "design" or
/// "step". The reader takes these and no others, so the format cannot gain a key that the schema lacks.
std::vector<std::string> schema_keys(std::string_view kind);

}  // namespace oscilla
