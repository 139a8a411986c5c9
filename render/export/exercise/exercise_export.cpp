#include "render/export/exercise/exercise_export.h"

#include <array>

#include "core/exercise/tables.h"
#include "render/export/exercise/moodle.h"
#include "render/export/exercise/sheets.h"

namespace oscilla {
namespace {

Variants requested_variants(const ExerciseRequest& request, const ExportProgress& progress) {
    VariantRequest asked = request.variants;
    if (!request.students.empty()) asked.count = static_cast<int>(request.students.size());
    Variants variants = draw_variants(request.plant, asked, progress);
    std::vector<std::string> sorted = request.students;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        variants.notes.push_back(
            say("'%1' is in the list of students more than once, and gets other numbers each time.", *twice));
    const Statement statement = statement_of(variants, *variants.plant_of(variants.list.front()));
    if (!statement.text.fault.empty()) variants.notes.push_back(say("In the text, %1", statement.text.fault));
    for (std::size_t k = 0; k < statement.questions.size(); ++k) {
        if (const Message& fault = statement.questions[k].fault; !fault.empty())
            variants.notes.push_back(say("Question %1: %2", question_label(k), fault));
    }
    return variants;
}

void print_exercise(ExerciseFiles& files, const Variants& variants, const ExerciseRequest& request,
                    const ExportProgress& progress) {
    const QString title = QString::fromStdString(statement_of(variants, *variants.plant).title).simplified();
    ReportPages sheets(title);
    for (std::size_t k = 0; k < variants.list.size(); ++k) {
        progress(0.9 * static_cast<double>(k) / static_cast<double>(variants.list.size()));
        add_sheet(sheets, variants, k, request.students.empty() ? "" : request.students[k]);
    }
    if (request.appends_key) add_key(sheets, variants, request.students, progress.part(0.9, 1));
    files.main = sheets.finish();
    if (request.appends_key) return;
    ReportPages key(title);
    add_key(key, variants, request.students, progress.part(0.9, 1));
    files.key = key.finish();
}

}  // namespace

std::string_view extension_of(ExerciseFormat format) {
    return std::array{".pdf", ".xml", ".csv", ".json"}.at(static_cast<std::size_t>(format));
}

ExerciseFiles exercise_files(const ExerciseRequest& request, const ExportProgress& progress) {
    if (const std::optional<Exercise>& exercise = request.plant->document->exercise;
        exercise && exercise->questions.empty())
        throw Error(Problem{{.field = "exercise.questions"}, say("the exercise has no question.")});
    const double share = request.format <= ExerciseFormat::moodle ? 0.5 : 1;
    const Variants variants = requested_variants(request, progress.part(0, share));
    ExerciseFiles files{{}, {}, variants.notes};
    switch (request.format) {
        case ExerciseFormat::pdf: print_exercise(files, variants, request, progress.part(share, 1)); break;
        case ExerciseFormat::moodle:
            files.main = moodle_xml(variants, request.students, progress.part(share, 1));
            break;
        case ExerciseFormat::csv:
            files.main = QByteArray::fromStdString(variants_csv(variants, request.students));
            break;
        case ExerciseFormat::json:
            files.main = QByteArray::fromStdString(variants_json(variants, request.students));
            break;
    }
    return files;
}

std::filesystem::path key_beside(std::filesystem::path sheets) { return sheets.replace_extension() += "-key.pdf"; }

ExercisePreview exercise_preview(const ExerciseRequest& request, int width, const ExportProgress& progress) {
    constexpr double margin = 2 * ReportPages::text_size;
    const Variants variants = requested_variants(request, progress);
    const double scale = width / (ReportPages::width + 2 * margin);
    QImage page(ReportPages::paper * scale, QImage::Format_RGB32);
    ReportPages pages({}, &page);
    const double used = add_sheet(pages, variants, 0, request.students.empty() ? "" : request.students.front());
    pages.finish();
    const QRectF shown(scale * (ReportPages::text_corner - QPointF(margin, margin)),
                       QSizeF(width, scale * (used + 3 * margin)));
    return {variants, page.copy(shown.toRect())};
}

}  // namespace oscilla
