#pragma once

#include "widgets/inspector/field_sheet.h"

namespace oscilla {

/// A form for one part, row by row as the catalogue describes its type.
FieldSheet* make_part_sheet(Workspace& workspace, const std::string& id);

/// What decides the rows of that form. When it changes, the form must be made again.
std::string part_sheet_outline(const Document& document, const Part& part);

}  // namespace oscilla
