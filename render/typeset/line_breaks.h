#pragma once

#include "render/typeset/formula_layout.h"

namespace oscilla::typeset {

/// An equation in lines of at most `width`, each after the first indented and begun by its sign. It breaks outside
/// brackets where it can, and what cannot break is made smaller.
std::vector<Box> equation_lines(MathMetrics& metrics, const Math& shown, double width);

std::vector<Box> paragraph_lines(MathMetrics& metrics, const std::string& text, double size, bool bold, double width);

}  // namespace oscilla::typeset
