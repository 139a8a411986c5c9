#include "render/charts/chart_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "render/charts/backdrop.h"
#include "render/charts/paint_block_diagram.h"
#include "render/charts/readout.h"
#include "render/charts/strokes.h"

namespace oscilla {
namespace {

bool is_same_quantity(const Axis& a, const Axis& b) {
    return a.name == b.name && a.unit == b.unit && a.logarithmic == b.logarithmic;
}

bool has_same_axes(const Chart& a, const Chart& b) {
    const bool same_bar =
        a.map && b.map ? is_same_quantity(a.map->bar, b.map->bar) && a.map->scale == b.map->scale : !a.map && !b.map;
    return same_bar && is_same_quantity(a.x, b.x) && is_same_quantity(a.y, b.y) && a.equal_scales == b.equal_scales;
}

bool has_same_names(const Chart& a, const Chart& b) {
    return std::ranges::equal(a.curves, b.curves, {}, &Curve::name, &Curve::name);
}

bool has_same_legend(const Chart& a, const Chart& b) {
    const auto look = [](const Curve& curve) {
        return std::tie(curve.colour, curve.style, curve.pale, curve.emphasised);
    };
    return a.title == b.title && std::ranges::equal(a.curves, b.curves, {}, look, look);
}

enum class ChartGesture { none, click, scrub, pan, handle };

}  // namespace

struct ChartView::State {
    Chart chart;
    Theme theme = light_theme();
    ChartRanges automatic;
    std::optional<AxisRange> zoomed_x;
    std::optional<AxisRange> zoomed_y;

    ChartLayout layout;
    std::tuple<ChartRanges, QSize, int> laid_out_for;
    QImage backdrop;  ///< null when out of date

    std::optional<QPointF> pointer;
    QPointF pressed_at;
    ChartGesture gesture = ChartGesture::none;
    int hovered_curve = -1;
    int handles = -1;
    int held_handle = -1;  ///< under the pointer at the last press

    const ChartLayout& current_layout(const QWidget& widget) {
        const ChartRanges ranges{zoomed_x.value_or(automatic.x), zoomed_y.value_or(automatic.y), automatic.bar};
        const int em = std::max(qRound(0.92 * widget.fontInfo().pixelSize()), 8);
        if (const std::tuple wanted(ranges, widget.size(), em); wanted != laid_out_for) {
            laid_out_for = wanted;
            layout = lay_out_chart(chart, ranges, widget.rect(), em);
            backdrop = {};
        }
        return layout;
    }

    [[nodiscard]] NearSample near(QPointF position) const {
        if (layout.projection.area.adjusted(-3, -3, 3, 3).contains(position)) {
            return nearest_sample(chart, layout.projection, position, 0.75 * layout.em);
        }
        const auto entry =
            std::ranges::find_if(layout.legend, [&](const LegendEntry& e) { return e.box.contains(position); });
        return {entry == layout.legend.end() ? -1 : entry->curve};
    }

    [[nodiscard]] int handle_near(QPointF position) const {
        if (handles < 0 || handles >= std::ssize(chart.curves)) return -1;
        const Curve& curve = chart.curves[handles];
        int nearest = -1;
        double reach = layout.em;
        for (int k = 0; k < std::ssize(curve.x); ++k) {
            const double distance = QLineF(position, layout.projection.position_of({curve.x[k], curve.y[k]})).length();
            if (!(distance < reach)) continue;
            reach = distance;
            nearest = k;
        }
        return nearest;
    }

    /// Beside an axis only that one is zoomed.
    void zoom(QPointF position, double factor) {
        const QPointF at = layout.projection.shares_at(position);
        const auto about = [factor](const AxisRange& range, double share) {
            return range.part(share - share * factor, share + (1 - share) * factor);
        };
        if (at.x() >= 0 || chart.equal_scales) zoomed_x = about(layout.projection.x, at.x());
        if (at.y() >= 0 || chart.equal_scales) zoomed_y = about(layout.projection.y, at.y());
    }

    void pan(QPointF by) {
        const Projection& shown = layout.projection;
        const QPointF shares = shown.shares_at(shown.area.bottomLeft() - by);
        zoomed_x = shown.x.part(shares.x(), shares.x() + 1);
        zoomed_y = shown.y.part(shares.y(), shares.y() + 1);
    }
};

ChartView::ChartView(QWidget* parent) : QWidget(parent), state_(std::make_unique<State>()) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Chart"));
}

ChartView::~ChartView() = default;

void ChartView::set_chart(Chart chart) {
    State& state = *state_;
    const bool same_axes = has_same_axes(state.chart, chart);
    const bool continues = same_axes && has_same_names(state.chart, chart);
    if (!continues || !has_same_legend(state.chart, chart)) state.laid_out_for = {};
    if (!same_axes) state.zoomed_x = state.zoomed_y = std::nullopt;
    const bool had_data = state.chart.map || std::ranges::any_of(state.chart.curves,
                                                                 [](const Curve& curve) { return curve.x.size() > 1; });
    if (state.gesture != ChartGesture::handle)
        state.automatic = continues && had_data ? steady_ranges(chart, state.automatic) : fitted_ranges(chart);
    state.chart = std::move(chart);
    update();
}

const Chart& ChartView::chart() const { return state_->chart; }

void ChartView::set_theme(const Theme& theme) {
    state_->theme = theme;
    state_->backdrop = {};
    update();
}

void ChartView::reset_zoom() {
    state_->zoomed_x = state_->zoomed_y = std::nullopt;
    state_->automatic = fitted_ranges(state_->chart);
    update();
}

void ChartView::set_handles(int curve) { state_->handles = curve; }

void ChartView::release_handle() {
    if (state_->gesture != ChartGesture::handle) return;
    state_->gesture = ChartGesture::none;
    state_->automatic = fitted_ranges(state_->chart);
    Q_EMIT handle_released();
}

void ChartView::hideEvent(QHideEvent* /*event*/) { release_handle(); }

QPointF ChartView::position_of(QPointF value) const {
    return state_->current_layout(*this).projection.position_of(value);
}

QPointF ChartView::value_at(QPointF position) const {
    return state_->current_layout(*this).projection.value_at(position);
}

QSize ChartView::sizeHint() const { return {340, 170}; }

QSize ChartView::minimumSizeHint() const { return {150, 84}; }

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    State& state = *state_;
    if (state.chart.diagram) {
        QPainter painter(this);
        painter.fillRect(rect(), state.theme.paper);
        return paint_block_diagram(painter, rect(), *state.chart.diagram, state.theme, fontInfo().pixelSize());
    }
    const ChartLayout& layout = state.current_layout(*this);
    if (state.backdrop.isNull() || state.backdrop.devicePixelRatio() != devicePixelRatio()) {
        state.backdrop = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
        state.backdrop.setDevicePixelRatio(devicePixelRatio());
        state.backdrop.fill(state.theme.paper);
        QPainter painter(&state.backdrop);
        if (layout.is_drawable()) draw_backdrop(painter, state.chart, layout, state.theme);
    }
    QPainter painter(this);
    painter.drawImage(0, 0, state.backdrop);
    if (!layout.is_drawable()) return;
    if (state.chart.map) draw_colour_map(painter, *state.chart.map, layout, state.theme);
    draw_curve_strokes(painter, curve_strokes(state.chart, layout, state.theme, 1 / devicePixelRatio()), layout.em);
    draw_instant(painter, state.chart, layout, state.theme);
    if (state.pointer && state.gesture == ChartGesture::none && layout.projection.area.contains(*state.pointer)) {
        draw_readout(painter, state.chart, layout, state.theme, *state.pointer,
                     sample_read(state.chart, layout.projection, *state.pointer, 0.75 * layout.em));
    }
    if (hasFocus()) {
        painter.setPen(QPen(state.theme.highlight, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.projection.area);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton) {
        event->ignore();
        return;
    }
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    state_->gesture = pans ? ChartGesture::pan : ChartGesture::click;
    state_->pointer = state_->pressed_at = event->position();
    state_->current_layout(*this);
    state_->held_handle = state_->handle_near(event->position());
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    State& state = *state_;
    const Projection& projection = state.current_layout(*this).projection;
    const QPointF position = event->position();
    QPointF step = position - state.pointer.value_or(position);
    state.pointer = position;
    if (event->buttons() == Qt::NoButton) {
        release_handle();
        state.gesture = ChartGesture::none;
        setCursor(state.handle_near(position) >= 0 ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
    if (state.gesture == ChartGesture::click && (position - state.pressed_at).manhattanLength() > 4) {
        const bool scrubs = isSignalConnected(QMetaMethod::fromSignal(&ChartView::dragged));
        state.gesture = state.held_handle >= 0 ? ChartGesture::handle
                        : scrubs               ? ChartGesture::scrub
                                               : ChartGesture::pan;
        step = position - state.pressed_at;
    }
    update();
    if (state.gesture == ChartGesture::pan) {
        state.pan(step);
    } else if (state.gesture == ChartGesture::handle) {
        Q_EMIT handle_moved(state.held_handle, projection.value_at(position));
    } else if (state.gesture == ChartGesture::scrub) {
        const QPointF at = projection.shares_at(position);
        Q_EMIT dragged(
            {projection.x.value_at(std::clamp(at.x(), 0.0, 1.0)), projection.y.value_at(std::clamp(at.y(), 0.0, 1.0))});
    } else if (const int curve = state.near(position).curve; curve != std::exchange(state.hovered_curve, curve)) {
        Q_EMIT hovered(curve);
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    update();
    release_handle();
    if (std::exchange(state_->gesture, ChartGesture::none) != ChartGesture::click) return;
    const Projection& projection = state_->current_layout(*this).projection;
    const NearSample near = state_->near(event->position());
    if (near.point >= 0 || projection.area.contains(event->position())) {
        Q_EMIT picked(projection.value_at(event->position()), near.curve, near.point);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) reset_zoom();
}

void ChartView::wheelEvent(QWheelEvent* event) {
    if (!state_->current_layout(*this).is_drawable() || event->angleDelta().y() == 0) {
        event->ignore();
        return;
    }
    state_->zoom(event->position(), std::pow(0.8, event->angleDelta().y() / 120.0));
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QRectF area = state_->current_layout(*this).projection.area;
    switch (event->key()) {
        case Qt::Key_Plus: state_->zoom(area.center(), 0.8); break;
        case Qt::Key_Minus: state_->zoom(area.center(), 1.25); break;
        case Qt::Key_Left: state_->pan({area.width() / 10, 0}); break;
        case Qt::Key_Right: state_->pan({-area.width() / 10, 0}); break;
        case Qt::Key_Up: state_->pan({0, area.height() / 10}); break;
        case Qt::Key_Down: state_->pan({0, -area.height() / 10}); break;
        case Qt::Key_0: reset_zoom(); break;
        default: QWidget::keyPressEvent(event); return;
    }
    update();
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    state_->pointer.reset();
    update();
    if (std::exchange(state_->hovered_curve, -1) != -1) Q_EMIT hovered(-1);
}

}  // namespace oscilla
