#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QStringList>
#include <functional>
#include <vector>

#include "core/derivation/math/prose.h"
#include "core/formula/notation.h"
#include "render/typeset/paint_page.h"

namespace oscilla {

/// A cell of a table: a typeset name, or plain text.
struct ReportCell {
    QString text{};
    Notation name{};
};
using ReportRow = std::vector<ReportCell>;

/// Fills A4 pages from the top. Nothing is cut by a page's end, and a heading stays with what follows it.
/// Lengths are in tenths of a point. All text but prose is plain.
class ReportPages {
public:
    static constexpr double width = 4700;
    static constexpr double height = 7050;
    static constexpr double text_size = 100;
    static constexpr QSize paper{5950, 8420};
    static constexpr QPointF text_corner{625, 600};
    static constexpr double prose_size = 1.05 * text_size;  ///< the em of prose and equations

    /// With a `preview` no PDF is made, and the first page is drawn to fill that image.
    explicit ReportPages(const QString& title, QImage* preview = nullptr);

    /// Level 0 is the title.
    void heading(const QString& text, int level);
    /// With `leads_on` its last line stays with what follows.
    void paragraph(const QString& text, bool leads_on = false);
    /// The first row is the head, which is repeated on each page.
    void table(const std::vector<ReportRow>& rows);
    /// Whether `table` would not have to narrow its columns.
    static bool fits_across(const std::vector<ReportRow>& rows);
    /// `paint` draws into the rectangle from (0, 0) to (`width`, `picture_height`).
    void picture(double picture_height, const std::function<void(QPainter&)>& paint);

    /// The room around prose, and what is painted there beside each of its lines.
    struct Margins {
        double left;
        double right;
        double above;
        std::function<void(QPainter&, double line_height, bool is_first)> paint;
    };
    void prose(const Prose& prose, const Margins& margins = {0, 0, 0.45 * prose_size, {}});
    /// Words stay with the equation that they lead to, and the lines of an equation with each other.
    void equations(const typeset::Page& page, const typeset::Ink& ink);

    struct Block {
        double gap;  ///< above it, unless it opens a page
        double height;
        std::function<void(QPainter&)> paint;
    };
    /// With `leads_on` it waits for the next block, and `paint` is called only then.
    void add(Block block, bool leads_on);

    /// What comes next begins a page.
    void end_page();
    /// The same, and the pages from there on have this footer and are counted from 1.
    void begin_part(const QString& footer);
    [[nodiscard]] int page_of_part() const { return page_ - first_page_ + 1; }
    /// The height that is left on this page.
    [[nodiscard]] double room() const { return height - used_; }

    QByteArray finish();

private:
    void add_text(const QString& text, const QFont& font, double gap, bool leads_on);
    [[nodiscard]] bool fits(double more) const;
    void flush();
    void turn_page();
    void paint_footer();

    QString title_;
    typeset::MathMetrics metrics_;
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    std::vector<Block> waiting_;  ///< these go on one page, with the next block
    double used_ = 0;
    int page_ = 1;
    int first_page_ = 1;  ///< of the part
    bool is_preview_;
};

}  // namespace oscilla
