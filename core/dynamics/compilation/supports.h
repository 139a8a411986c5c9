#pragma once

#include "core/dynamics/compilation/field_compiler.h"

namespace oscilla {

/// Puts the inputs' formulas into a prescribed motion, and differentiates it twice by time.
System::Support compile_support(const System& system, FieldCompiler& fields, System::Support support);

/// Reports each motion that uses an input whose acceleration is not known.
void check_supports(const System& system, FieldCompiler& fields);

}  // namespace oscilla
