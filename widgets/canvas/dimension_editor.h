#pragma once

#include <QWidget>

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Opens a field over the length in a dimension line, at that place of the screen. Enter takes what was typed; Esc or a
/// click elsewhere leaves it. `end` is that of the part's `Dimension`.
void edit_dimension(Workspace& workspace, const std::string& part, int end, QWidget* parent, QPoint global);

}  // namespace oscilla
