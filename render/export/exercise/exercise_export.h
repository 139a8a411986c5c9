#pragma once

#include <QImage>
#include <filesystem>

#include "core/exercise/variants.h"
#include "render/export/output/progress.h"

/// The way in for the exercise's dialog and subcommand. These need no window, and run on any thread.
namespace oscilla {

enum class ExerciseFormat : std::uint8_t { pdf, moodle, csv, json };

/// With its dot.
std::string_view extension_of(ExerciseFormat format);

struct ExerciseRequest {
    SharedPlant plant;
    VariantRequest variants{};
    std::vector<std::string> students{};  ///< if there are any, they decide the count
    ExerciseFormat format = ExerciseFormat::pdf;
    bool appends_key = false;  ///< to the sheets, so that it has no file of its own

    [[nodiscard]] bool has_key_file() const { return format == ExerciseFormat::pdf && !appends_key; }
};

struct ExerciseFiles {
    QByteArray main;
    QByteArray key;  ///< empty unless it has a file
    std::vector<Message> notes;
};

/// Throws `Error` as `draw_variants` does, and if there are no questions.
ExerciseFiles exercise_files(const ExerciseRequest& request, const ExportProgress& progress = {});

/// "sheets-key.pdf" for "sheets.pdf".
std::filesystem::path key_beside(std::filesystem::path sheets);

struct ExercisePreview {
    Variants variants;  ///< its notes also tell of formulas in the texts that cannot be read
    QImage sheet;       ///< the first, without most of its margins and room to write
};
ExercisePreview exercise_preview(const ExerciseRequest& request, int width, const ExportProgress& progress = {});

}  // namespace oscilla
