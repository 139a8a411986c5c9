#pragma once

#include <optional>
#include <string>

#include "render/language/language.h"

namespace oscilla {

/// Opens the window on a model, or on the gallery if `source` is empty, and returns when it is closed.
/// Throws `Error` if there is no display, or if a signal has ended it.
int run_studio(char* program, const std::string& source, const char* version, std::optional<Language> language);

}  // namespace oscilla
