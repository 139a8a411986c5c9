#pragma once

#include <string>

namespace oscilla {

/// Opens the window on a model, or on the gallery if `source` is empty, and returns when it is closed.
/// Throws `Error` if there is no display.
int run_studio(char* program, const std::string& source, const char* version);

}  // namespace oscilla
