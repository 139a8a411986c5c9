#pragma once

#include <QWidget>
#include <memory>

#include "core/charts/chart.h"
#include "render/style/theme.h"

namespace oscilla {

/// A chart on the screen, cheap enough to be given a new one every frame. Its text follows the widget's font.
///
/// The wheel zooms about the pointer, the middle button or Shift with the left one pans, and a double click shows
/// everything again; so do +, −, the arrow keys and 0. Context-menu events pass to the parent.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// Automatic ranges grow at once and shrink reluctantly. Other axes or curves' names start them afresh.
    void set_chart(Chart chart);
    [[nodiscard]] const Chart& chart() const;
    void set_theme(const Theme& theme);
    /// Fits the automatic ranges to the data again.
    void reset_zoom();
    /// The points of this curve can be dragged; −1 for none. The ranges hold still while one is.
    void set_handles(int curve);

    /// Where a value is drawn in the widget, and the reverse.
    [[nodiscard]] QPointF position_of(QPointF value) const;
    [[nodiscard]] QPointF value_at(QPointF position) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// A click at `value`. `curve` and `point` are the nearest sample, or −1 if no curve is near.
    void picked(QPointF value, int curve, int point);
    /// The pointer moves with the left button down. While nothing is connected to this, such a drag pans.
    void dragged(QPointF value);
    /// The pointer has come near another curve or its name in the legend; −1 for none.
    void hovered(int curve);
    /// A handle is being dragged to `value`, which may lie outside the ranges. `point` is what it was at the press.
    void handle_moved(int point, QPointF value);
    void handle_released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void release_handle();

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace oscilla
