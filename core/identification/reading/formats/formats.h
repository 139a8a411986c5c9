#pragma once

#include <memory>
#include <string_view>

#include "core/identification/reading/formats/sheets.h"

/// A reader for each format. Texts are in UTF-8. All throw `Error`.
namespace oscilla::reading {

class Archive;

/// LabVIEW's measurement file, if the text is one, and else whatever table it holds.
DataTable read_text(std::string_view text, const Dialect& dialect);

Sheets xlsx_sheets(const std::shared_ptr<const Archive>& archive);
Sheets xls_sheets(std::string_view bytes);
Sheets matlab_sheets(std::string_view bytes);
/// What Octave's `save` writes unless it is told otherwise.
Sheets octave_sheets(std::string_view text);
Sheets phyphox_sheets(std::string_view text);
Sheets cassy_sheets(std::string_view text);

}  // namespace oscilla::reading
