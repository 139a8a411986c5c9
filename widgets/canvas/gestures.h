#pragma once

#include <memory>

#include "core/editing/posing.h"
#include "widgets/canvas/overlay.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// One drag on the canvas, from the moment that the pointer has really moved. Points are in metres.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual void move(Vec2 point) = 0;
    virtual void finish() = 0;
    virtual void cancel() { finish(); }
    virtual void decorate(const Overlay& /*overlay*/) const {}
};

/// Adds all parts that lie wholly within the dragged rectangle to the selection.
std::unique_ptr<Gesture> select_by_band(Workspace& workspace, Scene scene, Vec2 from);

/// Previews what `edit` makes of each point, and commits the last as the undo step `what`.
std::unique_ptr<Gesture> edit_by_drag(Workspace& workspace, QString what, std::function<Dragged(Vec2)> edit);

/// Null if the gripped part cannot be pulled.
std::unique_ptr<Gesture> pull_by_hand(Workspace& workspace, EditContext context, const Grip& grip);

}  // namespace oscilla
