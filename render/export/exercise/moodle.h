#pragma once

#include <QByteArray>

#include "core/exercise/variants.h"
#include "render/export/output/progress.h"

namespace oscilla {

/// Moodle XML: a category with one cloze question for each variant, whose gaps are numerical.
QByteArray moodle_xml(const Variants& variants, const std::vector<std::string>& students,
                      const ExportProgress& progress);

}  // namespace oscilla
