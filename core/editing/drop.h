#pragma once

#include "core/editing/board.h"

namespace oscilla {

/// What dropping a part from the palette does.
struct Drop {
    std::optional<Document> document;  ///< not set if it cannot go here
    std::string part;                  ///< the id of the new part, or of the one that it changed
    std::vector<std::string> targets;  ///< the parts that it joins or lines up with
    Message hint;                      ///< what will happen, or where to drop it instead
};

/// What the palette offers: the catalogue, "flywheel", which is a link about its own centre, and "motion", which is no
/// part but sets an anchor moving.
std::vector<PartType> droppable_types();

/// A part of that type, dropped at `point`, does the obvious thing: it joins its neighbours, gets anchors for ends in
/// empty space, and the next textbook symbols as its parameters.
Drop plan_drop(const Board& board, std::string_view type, Vec2 point);

}  // namespace oscilla
