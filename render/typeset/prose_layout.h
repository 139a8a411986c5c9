#pragma once

#include "core/derivation/math/prose.h"
#include "render/typeset/fonts.h"

namespace oscilla::typeset {

/// The lines of one paragraph, each on its own baseline. Those of a display are centred in `width`.
std::vector<Box> paragraph_lines(MathMetrics& metrics, const Prose::Paragraph& paragraph, double width,
                                 bool bold = false);

/// Paragraphs in lines of at most `width`, hanging from the box's baseline. A formula in the text breaks at its
/// relations and sums; a number stays with its unit and with the sign before it.
Box prose_box(MathMetrics& metrics, const Prose& prose, double width, bool bold = false);

}  // namespace oscilla::typeset
