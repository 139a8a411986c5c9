#pragma once

#include "core/dynamics/field_compiler.h"

namespace oscilla {

/// Puts the inputs' formulas into an anchor's motion, and differentiates it twice by time.
System::Support compile_support(const System& system, FieldCompiler& fields, int body, std::array<Quantity, 2> motion);

}  // namespace oscilla
