#pragma once

#include "render/export/output/progress.h"
#include "render/export/run/request.h"

namespace oscilla {

/// A PDF with the sections that the request names. A section that the model cannot have
/// says why. With a `preview`, its first page is drawn into that image instead.
QByteArray report_of(const ExportRequest& request, const ExportProgress& progress, QImage* preview = nullptr);

}  // namespace oscilla
