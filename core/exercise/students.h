#pragma once

#include <string>
#include <vector>

namespace oscilla {

/// A name or a number on each line, in any encoding that `decode_text` reads. Of a table that a spreadsheet has saved
/// as text, the cells of a row are joined, and a head such as "Name;Vorname" is left out.
/// Throws `Error` if it is no text, or has no students or too many.
std::vector<std::string> read_students(std::string bytes);

}  // namespace oscilla
