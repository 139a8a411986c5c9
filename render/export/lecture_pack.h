#pragma once

#include <filesystem>

#include "render/export/output/progress.h"
#include "render/export/run/request.h"

namespace oscilla {

/// The report, a video, a web page, the figures with their numbers, the derivation as LaTeX, and the model. The folder
/// is made if need be. What a model is too large for, or has none of, is named in `left-out.txt`.
void write_lecture_pack(const std::filesystem::path& folder, const ExportRequest& request,
                        const ExportProgress& progress);

}  // namespace oscilla
