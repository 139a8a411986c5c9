#pragma once

#include "core/editing/handles.h"

/// Edits of a whole selection. Ids that the document does not have are passed over.
namespace oscilla {

using Selection = std::vector<std::string>;

/// Moves those that have a place, the anchors that hold nothing but selected parts, and what hangs from a beam.
Document move_parts(const EditContext& canvas, const Selection& selection, Vec2 shift);
/// The same, but a pulley that is pushed against another meshes with it.
Dragged push_parts(const EditContext& canvas, const Selection& selection, Vec2 shift);

/// What is attached to them or rides on them goes too, but a link stays, on a new anchor, and so does a damper that
/// has only heated one of them.
Document delete_parts(const EditContext& canvas, const Selection& selection);

/// A model of its own: the selection with what joins it together, anchors in place of all else that holds it, and the
/// parameters and inputs that it needs. A rope, gear, clutch or contact comes only with all that it joins.
Document copy_parts(const EditContext& canvas, const Selection& selection);

struct Pasted {
    Document document;
    Selection parts;
};
/// Adds a model's parts under names of their own, around `centre` or else beneath what is there.
/// Throws `Error` if that makes too many.
Pasted paste_parts(const EditContext& canvas, Document clip, std::optional<Vec2> centre);

}  // namespace oscilla
