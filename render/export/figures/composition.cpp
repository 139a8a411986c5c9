#include "render/export/figures/composition.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "core/base/numbers.h"
#include "core/derivation/free_bodies.h"
#include "render/canvas/scene_painter.h"
#include "render/charts/chart_layout.h"
#include "render/charts/paint_chart.h"
#include "render/style/lettering.h"

namespace oscilla {
namespace {

FigureKind kind_shown(const ExportRequest& request) {
    if (request.format == ExportFormat::csv) return FigureKind::plots;
    return is_figure(request.format) ? request.figure : FigureKind::canvas;
}

std::vector<double> times_shown(const ExportRequest& request) {
    if (!is_figure(request.format) && request.format != ExportFormat::csv) return frame_times(request);
    switch (kind_shown(request)) {
        case FigureKind::strobe: return even_times(request.from, request.to, request.flashes);
        case FigureKind::plots:
            return request.plots.empty() ? std::vector{request.script.begin()}
                                         : even_times(request.from, request.to, 50);
        default: return {request.time};
    }
}

/// Cuts a share of the width or the height off the start of `box`.
QRectF cut_off(QRectF& box, Qt::Orientation direction, double share) {
    QRectF piece = box;
    if (direction == Qt::Horizontal) {
        piece.setWidth(std::round(share * box.width()));
        box.setLeft(piece.right());
    } else {
        piece.setHeight(std::round(share * box.height()));
        box.setTop(piece.bottom());
    }
    return piece;
}

Notation time_notation(const std::string& rest) { return name_notation("t") + Notation{{" = " + rest}}; }

}  // namespace

Composition::Composition(const ExportRequest& request, const ExportProgress& progress)
    : request_(request), kind_(kind_shown(request)), replay_(request, times_shown(request), progress) {
    if (request.equations && kind_ != FigureKind::plots) equations_.emplace(*request.plant, progress.heartbeat());
    arrange();
    const double em = request.sheet.text_size;
    if (kind_ == FigureKind::free_body) {
        draw_free_bodies(progress);
    } else if (kind_ != FigureKind::plots) {
        framing_ = replay_.framing(canvas_.size(), em);
    }
}

/// The bodies wrap into more rows where that makes them clearly larger, and their labels grow toward the size of the
/// text.
void Composition::draw_free_bodies(const ExportProgress& progress) {
    replay_.seek(request_.time);
    const Instant& instant = replay_.instant();
    const Derivation derivation = derive(*instant.plant, progress.heartbeat());
    if (derivation.loads.empty()) throw Error(say("a free-body diagram needs masses, links or a short chain."));
    ConstraintForces forces(derivation, instant.plant);
    const ConstraintForces start(derivation, instant.plant);
    forces.move_to(instant.plant, instant.time, instant.state);
    const auto fitted = [&](const Scene& scene) {
        Box box = bounds(scene);
        box.include(box.centre(), 0.5 * box.size() + Vec2{0.3, 0.3});
        return Camera::fitted(box, {canvas_.width(), canvas_.height()});
    };
    constexpr double largest_label = 1.6;
    double best_zoom = 0;
    for (const double width : {160, 110, 75, 50, 40, 34, 22}) {
        const FreeBodies bodies(derivation, start, width);
        const double zoom = fitted(bodies.draw(forces)).zoom;
        if (zoom <= 1.25 * best_zoom) continue;
        best_zoom = zoom;
        free_bodies_ = bodies.draw(forces, std::clamp(1.1 * request_.sheet.text_size / zoom, 1.0, largest_label));
    }
    framing_.camera = fitted(free_bodies_);
}

double Composition::still_time() const {
    if (kind_ == FigureKind::plots) return request_.plots.empty() ? request_.script.begin() : request_.to;
    return kind_ == FigureKind::strobe ? request_.to : request_.time;
}

void Composition::arrange() {
    const double em = request_.sheet.text_size;
    const double margin = std::round(0.4 * em);
    QRectF rest = QRectF(QPointF(), request_.sheet.size).adjusted(margin, margin, -margin, -margin);
    const bool has_title = request_.title && !request_.title_text().isEmpty();
    if (has_title || kind_ != FigureKind::plots) header_ = cut_off(rest, Qt::Vertical, 1.8 * em / rest.height());
    if (kind_ == FigureKind::plots) {
        plots_ = rest;
        return;
    }
    const bool has_plots = !request_.plots.empty() || !request_.charts.empty();
    const bool is_wide = rest.width() > 1.15 * rest.height();
    if (equations_) {
        const double height = equations_->fit({rest.width() - em, 0.36 * rest.height()}, 1.1 * em).height() + 0.6 * em;
        const QRectF above = cut_off(rest, Qt::Vertical, 1 - height / rest.height());
        equations_box_ = std::exchange(rest, above);
    }
    canvas_ = cut_off(rest, is_wide ? Qt::Horizontal : Qt::Vertical, has_plots ? 0.54 : 1);
    plots_ = rest;
}

void Composition::paint(QPainter& painter, double time) {
    replay_.seek(time);
    if (!header_.isEmpty()) paint_header(painter, time);
    if (!plots_.isEmpty()) {
        const bool is_alone = kind_ == FigureKind::plots;
        const double em = request_.sheet.text_size * (is_alone ? 1 : 0.8);
        paint_charts(painter, plots_, replay_.charts(!is_alone), request_.sheet.theme(), em);
    }
    if (!canvas_.isEmpty()) paint_canvas(painter);
    if (equations_) equations_->paint(painter, equations_box_, request_.sheet.theme());
}

void Composition::paint_header(QPainter& painter, double time) const {
    const double em = request_.sheet.text_size;
    const Theme& theme = request_.sheet.theme();
    const double baseline = header_.top() + 1.15 * em;
    double right = header_.right() - 0.3 * em;
    const auto add_note = [&](const Notation& text, const Notation& widest, const QColor& colour) {
        const double width = notation_bounds(widest, 1.1 * em).width();
        if (text.empty() || right - width < header_.left()) return;
        draw_notation(painter, {right - width, baseline}, text, 1.1 * em, colour);
        right -= width + em;
    };
    if (kind_ == FigureKind::strobe) {
        const Notation text =
            time_notation(rounded_text(request_.from, 4) + " … " + rounded_text(request_.to, 4) + " s,  Δ") +
            time_notation(rounded_text((request_.to - request_.from) / (request_.flashes - 1), 3) + " s");
        add_note(text, text, theme.ink);
    } else if (kind_ != FigureKind::plots) {
        const auto clock = [&](double at) {
            const bool is_still = is_figure(request_.format);
            return time_notation(is_still ? rounded_text(at, 6) + " s"
                                          : clock_text(at, request_.speed / request_.rate).toStdString());
        };
        add_note(clock(time), clock(is_figure(request_.format) ? time : request_.to), theme.ink);
    }
    if (const Notation note = replay_.magnification_text(); kind_ <= FigureKind::strobe)
        add_note(note, note, theme.faint);
    if (!request_.title) return;
    const QFont font = chart_font(qRound(1.1 * em), true);
    const double left = header_.left() + 0.3 * em;
    painter.setFont(font);
    painter.setPen(theme.ink);
    painter.drawText(QPointF(left, baseline),
                     QFontMetricsF(font).elidedText(request_.title_text(), Qt::ElideRight, right - left));
}

Scene Composition::strobe_scene() {
    const std::vector<double> times = even_times(request_.from, request_.to, request_.flashes);
    Scene scene;
    for (int k = 0; k + 1 < request_.flashes; ++k) {
        replay_.seek(times[k]);
        append(scene, ghost(replay_.scene(framing_, false), 0.2 + 0.45 * k / (request_.flashes - 1)));
    }
    replay_.seek(times.back());
    append(scene, replay_.scene(framing_, false));
    if (request_.plant->system->coordinates > 0) {  // the earlier poses would run through the labels
        std::erase_if(scene, [](const Shape& shape) { return std::holds_alternative<Label>(shape.form); });
    }
    return scene;
}

void Composition::paint_canvas(QPainter& painter) {
    Scene scene = free_bodies_;
    if (kind_ == FigureKind::canvas) scene = replay_.scene(framing_);
    if (kind_ == FigureKind::strobe) scene = strobe_scene();
    painter.save();
    painter.translate(canvas_.topLeft());
    paint_scene(painter, scene, framing_.camera, request_.sheet.theme());
    painter.restore();
}

QString clock_text(double time, double step) {
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(step) - 1e-9)), 0, 12);
    return QStringLiteral("%1 s").arg(time, 0, 'f', decimals);
}

void paint_charts(QPainter& painter, const QRectF& box, const std::vector<Chart>& charts, const Theme& theme,
                  double text_size) {
    const int count = static_cast<int>(charts.size());
    if (count == 0) return;
    const int columns = count > 2 && box.width() > 4.5 * box.height() / count ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell(std::floor(box.width() / columns), std::floor(box.height() / rows));
    const double em = std::round(std::min({text_size, cell.height() / 9, cell.width() / 16}));
    for (int k = 0; k < count; ++k) {
        const int row = k / columns;
        const QPointF corner = box.topLeft() + QPointF(k % columns * cell.width(), row * cell.height());
        paint_chart(painter, {corner, cell}, charts[k], theme, std::max(em, 1.0));
    }
}

}  // namespace oscilla
