#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/model/document.h"

namespace oscilla {

inline constexpr int format_version = 1;
inline constexpr std::size_t max_model_mb = 32;
/// In the order of `PlotKind`.
inline constexpr std::array<std::string_view, 4> plot_kinds{"time", "phase", "profile", "map"};

/// Reads a model file's bytes. Throws `Error` where they are no model; mistakes inside a part, a formula or a
/// value are kept in the document, so that the studio can show them in place.
Document read_document(std::string bytes);
std::string write_document(const Document& document);

/// The same for the bytes of the file at `path`, whose folder a link to measurements starts from.
Document read_document_at(const std::filesystem::path& path, std::string bytes);
Document load_document(const std::filesystem::path& path);
/// Keeps the comments of `earlier`, the bytes that the model was read from, and returns what it wrote.
/// A failure throws `Error` and leaves the old file as it was, and so does a model that could not be read again.
std::string save_document(const Document& document, const std::filesystem::path& path, std::string earlier = {});

}  // namespace oscilla
