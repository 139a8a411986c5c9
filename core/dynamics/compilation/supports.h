#pragma once

#include "core/dynamics/compilation/field_compiler.h"

namespace oscilla {

/// Puts the inputs' formulas into an anchor's motion, and differentiates it twice by time.
System::Support compile_support(const System& system, FieldCompiler& fields, int body, std::array<Quantity, 2> motion);

/// Reports each motion that uses an input whose acceleration is not known.
void check_supports(const System& system, FieldCompiler& fields);

}  // namespace oscilla
