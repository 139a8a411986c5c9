#include "render/export/documents/report_pages.h"

#include <QFontMetricsF>
#include <QTextLayout>
#include <algorithm>
#include <numeric>

#include "render/charts/chart_layout.h"
#include "render/export/output/sheet.h"
#include "render/style/lettering.h"
#include "render/typeset/prose_layout.h"

namespace oscilla {
namespace {

const Sheet a4_sheet{ReportPages::paper, ReportPages::text_size, 720};
constexpr double table_row_height = 1.7 * ReportPages::text_size;
constexpr double name_size = 1.15 * ReportPages::text_size;

QFont report_font(double scale = 1, bool is_bold = false) {
    return chart_font(qRound(scale * ReportPages::text_size), is_bold);
}

QStringList wrapped_lines(const QString& text, const QFont& font) {
    QStringList lines;
    for (const QString& piece : text.split(u'\n')) {
        QTextLayout layout(piece, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(ReportPages::width);
            lines.append(piece.mid(line.textStart(), line.textLength()));
        }
        layout.endLayout();
    }
    return lines;
}

/// Where the columns begin, and last where the table ends.
std::vector<double> column_edges(const std::vector<ReportRow>& rows) {
    const QFontMetricsF metrics(report_font(1, true));
    std::vector<double> edges(rows.front().size() + 1, 0);
    for (const ReportRow& row : rows) {
        for (std::size_t k = 0; k < row.size(); ++k) {
            const double needed =
                metrics.horizontalAdvance(row[k].text) + notation_bounds(row[k].name, name_size).width();
            edges[k + 1] =
                std::max(edges[k + 1], std::min(needed, ReportPages::width / 2) + 2.2 * ReportPages::text_size);
        }
    }
    std::partial_sum(edges.begin(), edges.end(), edges.begin());
    return edges;
}

void paint_table_row(QPainter& painter, const ReportRow& row, const std::vector<double>& edges, bool is_head) {
    const Theme& theme = light_theme();
    const QFont font = report_font(1, is_head);
    painter.setFont(font);
    for (std::size_t k = 0; k < row.size(); ++k) {
        const QPointF start(edges[k] + 0.4 * ReportPages::text_size, 0.7 * table_row_height);
        const double room = edges[k + 1] - start.x() - 0.4 * ReportPages::text_size;
        const double natural = notation_bounds(row[k].name, name_size).width();
        draw_notation(painter, start, row[k].name, name_size * room / std::max(room, natural), theme.ink);
        painter.setPen(theme.ink);
        painter.drawText(start, QFontMetricsF(font).elidedText(row[k].text, Qt::ElideRight, room));
    }
    painter.setPen(QPen(is_head ? theme.ink : theme.grid, 5));
    painter.drawLine(QLineF(0, table_row_height, edges.back(), table_row_height));
}

}  // namespace

ReportPages::ReportPages(const QString& title, QImage* preview) : title_(title), is_preview_(preview != nullptr) {
    if (is_preview_) {
        preview->fill(Qt::white);
        painter_.begin(preview);
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setWindow({QPoint(), a4_sheet.size});
        return;
    }
    buffer_.open(QIODevice::WriteOnly);
    set_up_pdf(writer_, a4_sheet, title);
    painter_.begin(&writer_);
    painter_.setRenderHint(QPainter::LosslessImageRendering);  // or a heat map would be stored as JPEG
}

void ReportPages::heading(const QString& text, int level) {
    constexpr std::array scales{2.2, 1.45, 1.08};
    add_text(text, report_font(scales.at(level), true), (level == 1 ? 2.2 : 1.2) * text_size, true);
}

void ReportPages::paragraph(const QString& text, bool leads_on) {
    if (!text.trimmed().isEmpty()) add_text(text.trimmed(), report_font(), 0.5 * text_size, leads_on);
}

void ReportPages::add_text(const QString& text, const QFont& font, double gap, bool leads_on) {
    const QStringList lines = wrapped_lines(text, font);
    const double size = font.pixelSize();
    for (qsizetype k = 0; k < lines.size(); ++k) {
        const auto paint = [font, size, line = lines[k]](QPainter& painter) {
            painter.setFont(font);
            painter.setPen(light_theme().ink);
            painter.drawText(QPointF(0, 1.05 * size), line);
        };
        // Neither the first nor the last line of a paragraph stands alone on a page.
        add({k == 0 ? gap : 0, 1.45 * size, paint}, k + 1 == lines.size() ? leads_on : k == 0 || k + 2 == lines.size());
    }
}

bool ReportPages::fits_across(const std::vector<ReportRow>& rows) { return column_edges(rows).back() <= width; }

void ReportPages::table(const std::vector<ReportRow>& rows) {
    std::vector<double> edges = column_edges(rows);
    const double scale = std::min(1.0, width / edges.back());
    for (double& edge : edges) edge *= scale;
    const auto block = [&](std::size_t k) {
        return Block{k == 0 ? 0.6 * text_size : 0, table_row_height,
                     [edges, row = rows[k], k](QPainter& painter) { paint_table_row(painter, row, edges, k == 0); }};
    };
    constexpr std::size_t longest_unbroken = 12;
    for (std::size_t k = 1; k < rows.size(); ++k) {
        if (k == 1 || (waiting_.empty() && !fits(table_row_height))) add(block(0), true);
        add(block(k), rows.size() <= longest_unbroken && k + 1 < rows.size());
    }
}

void ReportPages::picture(double picture_height, const std::function<void(QPainter&)>& paint) {
    add({0.6 * text_size, picture_height, paint}, false);
}

void ReportPages::prose(const Prose& prose, const Margins& margins) {
    constexpr double em = prose_size;
    bool is_first = true;
    for (const Prose::Paragraph& paragraph : prose.paragraphs) {
        const std::vector<typeset::Box> lines =
            typeset::paragraph_lines(metrics_, paragraph, (width - margins.left - margins.right) / em);
        for (std::size_t k = 0; k < lines.size(); ++k) {
            const double line_height = em * (lines[k].ascent + lines[k].descent + 0.2);
            const auto paint = [line = lines[k], margins, line_height, is_first](QPainter& painter) {
                if (margins.paint) margins.paint(painter, line_height, is_first);
                typeset::paint_box(painter, line, {margins.left, em * (line.ascent + 0.1)}, {&light_theme(), em});
            };
            const double gap = k == 0 ? 0.45 * em : 0;
            add({std::exchange(is_first, false) ? margins.above : gap, line_height, paint},
                lines.size() > 1 && (k == 0 || k + 2 == lines.size()));
        }
    }
}

void ReportPages::equations(const typeset::Page& page, const typeset::Ink& ink) {
    using Kind = typeset::Page::Kind;
    for (std::size_t index = 0; index < page.rows.size(); ++index) {
        const typeset::Page::Row& row = page.rows[index];
        bool leads_on = false;
        if (index + 1 < page.rows.size()) {
            const typeset::Page::Row& next = page.rows[index + 1];
            const bool continues =
                !row.items.empty() && !next.items.empty() && row.items.back().equation == next.items.front().equation;
            leads_on = next.step == row.step && (row.kind == Kind::heading || row.kind == Kind::sentence || continues);
        }
        const auto paint = [&](QPainter& painter) { paint_rows(painter, page, {&row, 1}, {}, ink); };
        add({ink.size * (index == 0 ? 0.6 : row.space), ink.size * (row.ascent + row.descent), paint}, leads_on);
    }
}

void ReportPages::add(Block block, bool leads_on) {
    waiting_.push_back(std::move(block));
    if (!leads_on) flush();
}

void ReportPages::end_page() {
    flush();
    if (used_ > 0) used_ = height;
}

void ReportPages::begin_part(const QString& footer) {
    flush();
    if (used_ > 0) turn_page();
    title_ = footer;
    first_page_ = page_;
}

void ReportPages::turn_page() {
    paint_footer();
    if (!is_preview_) writer_.newPage();
    ++page_;
    used_ = 0;
}

bool ReportPages::fits(double more) const { return used_ + more <= height; }

void ReportPages::flush() {
    double needed = 0;
    for (const Block& block : waiting_) needed += block.gap + block.height;
    for (const Block& block : std::exchange(waiting_, {})) {
        if (used_ > 0 && !fits(std::max(needed, block.gap + block.height))) turn_page();
        needed = 0;
        if (used_ > 0) used_ += block.gap;
        painter_.save();
        painter_.translate(text_corner + QPointF(0, used_));
        if (!is_preview_ || page_ == 1) block.paint(painter_);
        painter_.restore();
        used_ += block.height;
    }
}

void ReportPages::paint_footer() {
    if (is_preview_ && page_ > 1) return;
    const QFont font = report_font(0.85);
    const QFontMetricsF metrics(font);
    const QPointF start = text_corner + QPointF(0, height + 3.2 * text_size);
    const QString number = QString::number(page_of_part());
    painter_.setFont(font);
    painter_.setPen(light_theme().faint);
    painter_.drawText(start, metrics.elidedText(title_, Qt::ElideRight, 0.85 * width));
    painter_.drawText(start + QPointF(width - metrics.horizontalAdvance(number), 0), number);
}

QByteArray ReportPages::finish() {
    flush();
    paint_footer();
    painter_.end();
    return buffer_.data();
}

}  // namespace oscilla
