#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QStringList>
#include <functional>
#include <vector>

#include "core/formula/notation.h"

namespace oscilla {

/// A cell of a table: a typeset name, or plain text.
struct ReportCell {
    QString text{};
    Notation name{};
};
using ReportRow = std::vector<ReportCell>;

/// Fills A4 pages from the top. Nothing is cut by a page's end, and a heading stays with what follows it.
/// Lengths are in tenths of a point. All text is plain.
class ReportPages {
public:
    static constexpr double width = 4700;
    static constexpr double height = 7050;
    static constexpr double text_size = 100;

    /// With a `preview` no PDF is made, and the first page is drawn to fill that image.
    explicit ReportPages(const QString& title, QImage* preview = nullptr);

    /// Level 0 is the title.
    void heading(const QString& text, int level);
    /// With `leads_on` its last line stays with what follows.
    void paragraph(const QString& text, bool leads_on = false);
    /// The first row is the head, which is repeated on each page.
    void table(const std::vector<ReportRow>& rows);
    /// `paint` draws into the rectangle from (0, 0) to (`width`, `picture_height`).
    void picture(double picture_height, const std::function<void(QPainter&)>& paint);

    struct Block {
        double gap;  ///< above it, unless it opens a page
        double height;
        std::function<void(QPainter&)> paint;
    };
    /// With `leads_on` it waits for the next block, and `paint` is called only then.
    void add(Block block, bool leads_on);

    /// What comes next begins a page.
    void end_page();

    QByteArray finish();

private:
    void add_text(const QString& text, const QFont& font, double gap, bool leads_on);
    [[nodiscard]] bool fits(double more) const;
    void flush();
    void paint_footer();

    QString title_;
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    std::vector<Block> waiting_;  ///< these go on one page, with the next block
    double used_ = 0;
    int page_ = 1;
    bool is_preview_;
};

}  // namespace oscilla
