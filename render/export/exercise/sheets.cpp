#include "render/export/exercise/sheets.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include "render/canvas/scene_painter.h"
#include "render/charts/chart_layout.h"

namespace oscilla {
namespace {

class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

public:
    explicit SheetWriter(ReportPages& pages) : pages_(pages) {}

    double write(const Variants& variants, std::size_t index, const QString& student) {
        const SharedPlant plant = variants.plant_of(variants.list[index]);
        const Statement statement = statement_of(variants, *plant);
        const QString title = QString::fromStdString(statement.title).simplified();
        const QString variant = tr("Variant %1").arg(index + 1);
        pages_.begin_part(student.isEmpty() ? variant + " · " + title : variant + " · " + student);
        add_name(student, variant);
        pages_.heading(title, 1);
        pages_.prose(statement.text);
        const Sketch sketch = sketch_of(plant, {ReportPages::width, 20 * em}, em);
        pages_.picture(sketch.camera.size.y,
                       [&](QPainter& painter) { paint_scene(painter, sketch.scene, sketch.camera, light_theme()); });
        pages_.prose(statement.given);
        for (std::size_t k = 0; k < statement.questions.size(); ++k)
            add_question(k, statement.questions[k], variants.questions[k].unit.name);
        const QString advice = QString::fromStdString(statement.advice);
        pages_.add({1.1 * em, 1.2 * em, [advice](QPainter& painter) { draw_small(painter, advice); }}, false);
        const double used = pages_.page_of_part() > 1 ? ReportPages::height : ReportPages::height - pages_.room();
        add_room();
        return used;
    }

private:
    static constexpr double em = ReportPages::text_size;

    static QFont font(double scale, bool is_bold = false) { return chart_font(qRound(scale * em), is_bold); }

    static void draw_small(QPainter& painter, const QString& text) {
        painter.setFont(font(0.85));
        painter.setPen(light_theme().faint);
        painter.drawText(QPointF(0, em), text);
    }

    /// Text that is too long for its room is set smaller.
    static void draw_fitted(QPainter& painter, QPointF start, const QString& text, double room, bool is_bold = false) {
        const double width = QFontMetricsF(font(1, is_bold)).horizontalAdvance(text);
        painter.setFont(font(std::clamp(room / (width + 1), 0.1, 1.0), is_bold));
        painter.setPen(light_theme().ink);
        painter.drawText(start, text);
    }

    void add_name(const QString& student, const QString& variant) {
        const auto paint = [&](QPainter& painter) {
            const double right = ReportPages::width - QFontMetricsF(font(1)).horizontalAdvance(variant);
            draw_fitted(painter, {0, em}, student.isEmpty() ? tr("Name:") : student, right - 2 * em,
                        !student.isEmpty());
            draw_fitted(painter, {right, em}, variant, ReportPages::width);
            painter.setPen(QPen(light_theme().ink, 5));
            painter.drawLine(QLineF(0, 1.5 * em, ReportPages::width, 1.5 * em));
        };
        pages_.add({0, 1.5 * em, paint}, false);
    }

    /// Its label hangs to the left, and a box for the answer stands to the right.
    void add_question(std::size_t index, const Prose& text, const std::string& unit) {
        constexpr double box_width = 8 * em;
        constexpr double unit_width = 4 * em;
        const auto paint = [index, unit](QPainter& painter, double height, bool is_first) {
            if (!is_first) return;
            const double baseline = height - 0.4 * em;
            draw_fitted(painter, {0, baseline}, QString::fromStdString(question_label(index)), 2 * em, true);
            const QRectF box(ReportPages::width - unit_width - box_width, baseline - 1.35 * em, box_width, 2 * em);
            draw_fitted(painter, {box.right() + 0.5 * em, baseline}, QString::fromStdString(unit),
                        unit_width - 0.5 * em);
            painter.setPen(QPen(light_theme().faint, 5));
            painter.drawRect(box);
        };
        pages_.prose(text, {2 * em, box_width + unit_width + em, 1.2 * em, paint});
    }

    /// Squares of about 5 mm fill the page, or a page of their own if little is left.
    void add_room() {
        constexpr int columns = 33;
        constexpr double side = ReportPages::width / columns;
        constexpr int fewest_rows = 8;
        const int rows_left = static_cast<int>((pages_.room() - 0.6 * em) / side);
        const int rows = rows_left < fewest_rows ? static_cast<int>(ReportPages::height / side) : rows_left;
        pages_.picture(rows * side, [rows](QPainter& painter) {
            QList<QLineF> lines;
            for (int k = 0; k <= rows; ++k) lines.append({0, k * side, ReportPages::width, k * side});
            for (int k = 0; k <= columns; ++k) lines.append({k * side, 0, k * side, rows * side});
            painter.setPen(QPen(light_theme().wash(light_theme().faint, 0.35), 3));
            painter.drawLines(lines);
        });
    }

    ReportPages& pages_;
};

}  // namespace

double add_sheet(ReportPages& pages, const Variants& variants, std::size_t index, const std::string& student) {
    return SheetWriter(pages).write(variants, index, QString::fromStdString(student));
}

}  // namespace oscilla
