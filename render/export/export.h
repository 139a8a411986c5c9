#pragma once

#include "render/export/output/export_file.h"
#include "render/export/output/progress.h"
#include "render/export/run/request.h"

/// The way in for the Export dialog and the subcommands. These need no window and run on any thread. They throw
/// `Error` for a bad request or a run that fails, and whatever the progress's listener throws.
namespace oscilla {

/// `path` is a folder for the lecture pack, and gives the folder and the names' stem for numbered frames.
/// Whatever goes wrong, existing files stay as they were; what lies with them is a `WriteError`.
void write_export(const std::filesystem::path& path, const ExportRequest& request, const ExportProgress& progress = {});

/// The content of the file, for any format but the videos and the lecture pack.
QByteArray export_bytes(const ExportRequest& request, const ExportProgress& progress = {});

/// What the result looks like at `request.time`, no larger than `limit`.
QImage export_preview(const ExportRequest& request, QSize limit, const ExportProgress& progress = {});

}  // namespace oscilla
