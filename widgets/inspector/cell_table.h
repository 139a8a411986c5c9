#pragma once

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Opens a table with a field's value for each cell of a rod, or each mass or spring of a chain. An edit there acts at
/// once, and turns the field into a list.
void show_cell_table(Workspace& workspace, const std::string& part, const Field& field, QWidget* parent);

}  // namespace oscilla
