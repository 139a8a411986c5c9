#pragma once

#include <span>

#include "core/editing/edit_context.h"

namespace oscilla {

/// What dropping a part from the palette does.
struct Drop {
    std::optional<Document> document;  ///< not set if it cannot go here
    std::string part;                  ///< the id of the new part, or of the one that it changed
    std::vector<std::string> targets;  ///< the parts that it joins or lines up with
    Message hint;                      ///< what will happen, or where to drop it instead
};

/// What the palette offers: the catalogue and its types' presets, by rank.
const std::vector<PartType>& droppable_types();

/// A part of that type, dropped at `point`, does the obvious thing: it joins its neighbours, gets anchors for ends in
/// empty space, and the next textbook symbols as its parameters.
Drop plan_drop(const EditContext& canvas, std::string_view type, Vec2 point);

/// Whether a part of that type is drawn by leading the pointer along it, as a rope is.
bool is_drawn_by_stroke(std::string_view type);
/// Such a part, along the points that the pointer has passed. There must be at least one.
Drop plan_stroke(const EditContext& canvas, std::string_view type, std::span<const Vec2> stroke);

}  // namespace oscilla
