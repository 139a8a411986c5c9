#pragma once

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

}  // namespace oscilla
