#pragma once

#include "render/export/documents/report_pages.h"
#include "render/export/exercise/statement.h"
#include "render/export/output/progress.h"

/// The printed exercise. `students` has a name for each variant, or is empty.
namespace oscilla {

/// One student's, from a new page on. Gives the height of that page that holds more than room to write.
double add_sheet(ReportPages& pages, const Variants& variants, std::size_t index, const std::string& student);

/// From a new page on: a table of all variants, and a worked solution of the first.
void add_key(ReportPages& pages, const Variants& variants, const std::vector<std::string>& students,
             const ExportProgress& progress);

}  // namespace oscilla
