#include "render/export/exercise/moodle.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "core/base/numbers.h"
#include "core/derivation/formats/documents.h"
#include "render/canvas/scene_painter.h"
#include "render/export/exercise/statement.h"
#include "render/export/output/sheet.h"
#include "render/export/output/svg_recorder.h"

namespace oscilla {
namespace {

/// Moodle finds gaps by their braces and files by their @@, and MathJax finds formulas by \( and $$. A word joiner
/// after each of these signs cannot be seen, and unlike a character reference it outlasts Moodle's editor.
QByteArray moodle_words(const std::string& text) {
    static const QRegularExpression signs(R"(([{\\$]|@(?=@)))");
    return markup_text(QString::fromStdString(text).replace(u'\t', u' ').replace(signs, "\\1\u2060"));
}

/// As the lecturer typed it. A blank, which LaTeX ignores, keeps a brace from opening a gap.
QByteArray moodle_formula(const Math& formula, bool is_display) {
    static const QRegularExpression gap(R"(\{(?=\d*:|#))");
    static const QRegularExpression bold(R"(\\bm\b)");
    QString latex = QString::fromStdString(formula.text.empty() ? as_latex(formula) : formula.text);
    latex.replace(gap, "{ ").replace(bold, "\\boldsymbol").replace("@@", "@ @");
    return (is_display ? "\\[" : "\\(") + markup_text(latex.simplified() + ' ') + (is_display ? "\\]" : "\\)");
}

/// `before` opens the first paragraph.
QByteArray moodle_paragraphs(const Prose& prose, QByteArray before = {}) {
    QByteArray html;
    for (const Prose::Paragraph& paragraph : prose.paragraphs) {
        html += "<p>" + std::exchange(before, {});
        for (const Math& piece : paragraph.pieces)
            html +=
                piece.kind == Math::Kind::word ? moodle_words(piece.text) : moodle_formula(piece, paragraph.is_display);
        html += "</p>\n";
    }
    return html;
}

/// Moodle strips tags from the names of questions and categories.
QByteArray moodle_name(const std::string& text) {
    return markup_text(QString::fromStdString(text).simplified().replace(u'<', u'‹').replace(u'>', u'›'));
}

QByteArray moodle_gap(const PosedQuestion& posed, double answer, double tolerance) {
    const std::string gap = "{1:NUMERICAL:=" + rounded_text(answer * posed.unit.factor, 10) + ':' +
                            rounded_text(tolerance * posed.unit.factor, 4) + '}';
    return "<p>" + QByteArray::fromStdString(gap) + ' ' + moodle_words(posed.unit.name) + "</p>\n";
}

QByteArray cloze_question(const Variants& variants, const ExerciseVariant& variant, const std::string& name) {
    constexpr double sharpness = 1.5;
    const SharedPlant plant = variants.plant_of(variant);
    const Statement statement = statement_of(variants, *plant);
    Sketch sketch = sketch_of(plant, {600, 300}, 15);
    if (!sketch.scene.empty())
        sketch.camera.size.x = std::min(600.0, std::ceil(bounds(sketch.scene).size().x * sketch.camera.zoom) + 30);
    const QImage image = scene_image(sketch.scene, sketch.camera, light_theme(), sharpness);

    QByteArray html = moodle_paragraphs(statement.text);
    html += R"(<p><img src="@@PLUGINFILE@@/figure.png" class="img-fluid" width=")" +
            QByteArray::number(qRound(sketch.camera.size.x)) + R"(" alt=")" +
            markup_text(QCoreApplication::translate("Exercise", "A sketch of the system")) + "\"></p>\n";
    html += moodle_paragraphs(statement.given);
    for (std::size_t k = 0; k < statement.questions.size(); ++k) {
        html += moodle_paragraphs(statement.questions[k], "<strong>" + moodle_words(question_label(k)) + "</strong> ");
        html += moodle_gap(variants.questions[k], variant.answers[k].value, variant.tolerances[k]);
    }
    html += "<p><small>" + moodle_words(statement.advice) + "</small></p>";
    // Each > of the lecturer's is a character reference by now, so none can end the CDATA section.
    return "<question type=\"cloze\">\n<name><text>" + moodle_name(name) +
           "</text></name>\n<questiontext format=\"html\">\n<text><![CDATA[" + html +
           "]]></text>\n<file name=\"figure.png\" path=\"/\" encoding=\"base64\">" + png_of(image).toBase64() +
           "</file>\n</questiontext>\n</question>\n";
}

}  // namespace

QByteArray moodle_xml(const Variants& variants, const std::vector<std::string>& students,
                      const ExportProgress& progress) {
    const std::string title = statement_of(variants, *variants.plant).title;
    // A single slash would begin a category within it.
    QByteArray xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n<question type=\"category\">\n<category><text>$course$/" +
        moodle_name(title).replace("/", "//").prepend(title.starts_with('/') ? " " : "") +
        "</text></category>\n</question>\n";
    const std::size_t count = variants.list.size();
    for (std::size_t k = 0; k < count; ++k) {
        progress(static_cast<double>(k) / static_cast<double>(count));
        std::string name = std::to_string(k + 1);
        name.insert(0, std::to_string(count).size() - name.size(), '0');  // Moodle sorts by name
        name += ' ';
        name += students.empty() ? title : students.at(k);
        xml += cloze_question(variants, variants.list[k], name);
    }
    return xml + "</quiz>\n";
}

}  // namespace oscilla
