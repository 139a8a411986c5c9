#pragma once

#include <filesystem>

#include "render/export/output/progress.h"
#include "render/export/run/request.h"

namespace oscilla {

/// The request for a model's live page as it shows while it is presented.
ExportRequest usual_live_request(const SharedPlant& plant);

/// One HTML file that runs the model of a request with `live` choices. Throws `Error` if the program lacks the engine,
/// or the page would be too large even without its equations.
QByteArray live_page_bytes(const ExportRequest& request, const ExportProgress& progress);

struct SitePage {
    std::string name;  ///< what its file is to be called after
    ExportRequest request;
};

/// A live page for each, an index with their pictures, and one copy of the engine for all. Without a `title` the
/// index has a plain one. Whatever goes wrong, existing files stay as they were.
void write_site(const std::filesystem::path& folder, const std::string& title, const std::vector<SitePage>& pages,
                const ExportProgress& progress);

}  // namespace oscilla
