#pragma once

#include "core/dynamics/plant.h"

namespace oscilla {

// A rope or spring that runs along the tracks of its ends is linear in their coordinates. These edits keep it so.

/// Shifts the parts on this rope, or at the ends of this spring, until each span that runs roughly along a track runs
/// exactly along it. Their places become formulas of the radii and angles.
void line_up(Document& document, const std::string& id);

/// After those parts have been moved: what was in line on a rope comes into line again. A moved anchor takes the others
/// along, and a weight stays under its pulley.
void keep_ropes_in_line(const Plant& before, Document& after, const std::vector<std::string>& moved);

/// An anchor that was placed in line with the other end of its spring or damper stays in line with it.
void keep_anchors_in_line(const Document& before, Document& after);

}  // namespace oscilla
