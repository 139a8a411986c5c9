#pragma once

#include <QAbstractScrollArea>
#include <QTimer>

#include "render/typeset/free_body_figure.h"
#include "widgets/equations/derivation_scheduler.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Shows one typeset route, linked to the canvas: terms light up with their parts, and the free-body diagram and the
/// constraint forces follow the animation.
class DerivationView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DerivationView(Workspace& workspace, QWidget* parent = nullptr);

    void set_result(std::shared_ptr<TypesetDerivation> result);
    /// Null before the first.
    [[nodiscard]] const TypesetDerivation* result() const { return result_.get(); }
    /// In ems: what a page must be set for.
    [[nodiscard]] double page_width() const;
    [[nodiscard]] double page_height() const;
    /// Shows that many steps, and brings the last to the top. Not set shows all.
    /// With an `equation` of the last, from 1, it is that one and the sentence or figure before it that come to the
    /// top.
    void reveal(std::optional<int> steps, int equation = 0);
    /// The index of the step at the top, and the first equation of a step that is in view: 0 while its heading is.
    [[nodiscard]] int top_step() const { return std::max(place_.first, 0); }
    [[nodiscard]] int top_equation(int step) const;
    /// By a screen, to the first row that is not wholly in view. False if there is none.
    bool scroll_on();
    void zoom_by(double factor);

    /// The one that was last clicked or reached by the keys; null if there is none.
    [[nodiscard]] const Math* current_equation() const;
    [[nodiscard]] typeset::Ink ink() const;
    /// From the page's ems.
    [[nodiscard]] QPointF to_viewport(QPointF on_page) const;

Q_SIGNALS:
    void page_width_changed();
    /// By the keys: +1 for the next step, −1 for the one before.
    void step_requested(int change);
    void copy_requested(bool as_picture);
    void menu_requested(QPoint global);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Rows = std::span<const typeset::Page::Row>;
    [[nodiscard]] double em() const;
    [[nodiscard]] Rows revealed_rows() const;
    [[nodiscard]] Rows rows_in(const QRect& area) const;
    [[nodiscard]] QRectF rect_of(const typeset::Page::Row& row) const;
    [[nodiscard]] QRectF rect_of_equation(int equation) const;
    [[nodiscard]] typeset::Page::Hit hit(QPointF point) const;
    [[nodiscard]] Selection ids_of(const std::vector<int>& parts) const;
    [[nodiscard]] Rows rows_of_step(int step) const;
    void place_at_anchor();
    void fit_scroll_bar();
    void choose_equation(int equation);
    void follow_animation();
    void set_instant_numbers();

    Workspace& workspace_;
    std::shared_ptr<TypesetDerivation> result_;
    std::optional<FreeBodies> bodies_;
    std::vector<int> colours_;
    typeset::MathMetrics metrics_;
    std::optional<int> revealed_;
    int current_ = -1;
    double zoom_ = 1;
    /// Where the reader is: a step, and the ems below its heading. It outlasts edits and faults.
    std::pair<int, double> place_{-1, 0};
    std::optional<int> anchor_;  ///< the equation that `reveal` asked for, until the reader scrolls
    bool is_placing_ = false;
    QTimer number_timer_;
};

}  // namespace oscilla
