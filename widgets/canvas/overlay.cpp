#include "widgets/canvas/overlay.h"

#include <QStringList>

#include "core/playback/framing.h"
#include "render/style/lettering.h"

namespace oscilla {
namespace {

constexpr Paint grip_paint{Paint::Tone::accent, 0};

QStringList wrapped_lines(const QString& text) {
    constexpr int widest = 44;
    QStringList lines;
    for (const QString& word : text.split(' ')) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= widest) {
            lines.append(word);
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines;
}

}  // namespace

Overlay::Overlay(Scene& scene, const Camera& camera)
    : camera_(camera), pixel_(1 / camera.zoom), pen_{&scene, 100 * pixel_, 16 * pixel_} {}

void Overlay::grid(double pitch) const {
    pitch *= 5;
    while (pitch < 36 * pixel_) pitch *= 2;
    const Box view = camera_.visible();
    const Vec2 first{std::ceil(view.low.x / pitch), std::ceil(view.low.y / pitch)};
    const Pen pen = pen_.in(faint_paint.washed(0.35));
    for (int row = 0; row * pitch <= view.size().y; ++row) {
        for (int column = 0; column * pitch <= view.size().x; ++column)
            pen.dot(pitch * Vec2{first.x + column, first.y + row}, 1.1 * pixel_);
    }
}

void Overlay::handles(const std::vector<Handle>& handles) const {
    const Pen pen = pen_.in(grip_paint);
    for (const Handle& handle : handles) {
        if (handle.kind == Handle::Kind::size) {
            pen.plate(rectangle(handle.at, {4.5 * pixel_, 4.5 * pixel_}), 0);
        } else if (handle.kind == Handle::Kind::support) {
            pen.plate(
                {handle.at + pixel_ * Vec2{0, 8}, handle.at + pixel_ * Vec2{-8, -6}, handle.at + pixel_ * Vec2{8, -6}},
                0.5);
        } else if (handle.kind == Handle::Kind::place) {
            pen.dot(handle.at, 9 * pixel_);
            for (const Vec2 arm : {Vec2{5 * pixel_, 0}, Vec2{0, 5 * pixel_}})
                pen.in(paper_paint).line({handle.at - arm, handle.at + arm}, 1.2);
        } else {
            pen.ring(handle.at, 6.5 * pixel_, handle.kind == Handle::Kind::end ? 0 : 0.5);
        }
    }
}

void Overlay::band(Vec2 from, Vec2 to) const {
    pen_.in(grip_paint).line({from, {to.x, from.y}, to, {from.x, to.y}, from}, 0.8);
}

void Overlay::stroke(const std::vector<Vec2>& points) const {
    if (points.empty()) return;
    if (points.size() > 1) pen_.in(highlight_paint.washed(0.6)).line(points, 0.8);
    pen_.in(highlight_paint).dot(points.front(), 4 * pixel_);
}

void Overlay::pull_line(Vec2 from, Vec2 to) const { draw_pull(*pen_.scene, from, to, pixel_); }

void Overlay::note(const QString& text, Vec2 top, Paint paint) const {
    const QStringList lines = wrapped_lines(text);
    const double leading = 1.25 * pen_.em;
    double width = 0;
    for (const QString& line : lines) width = std::max(width, notation_bounds({{line.toStdString()}}, pen_.em).width());
    const Vec2 half{width / 2 + 9 * pixel_, static_cast<double>(lines.size()) * leading / 2 + 5 * pixel_};
    const Box view = camera_.visible();
    const auto within = [&](double wanted, double low, double high) {
        return std::max(std::min(wanted, high - 4 * pixel_), low + 4 * pixel_);
    };
    const Vec2 centre{within(top.x, view.low.x + half.x, view.high.x - half.x),
                      within(top.y - half.y - 8 * pixel_, view.low.y + half.y, view.high.y - half.y)};
    pen_.in(paint).plate(rectangle(centre, half), 0.06);
    for (qsizetype k = 0; k < lines.size(); ++k) {
        pen_.label(centre + Vec2{0, (static_cast<double>(lines.size() - 1) / 2 - static_cast<double>(k)) * leading},
                   {{lines[k].toStdString()}});
    }
}

void Overlay::headline(const QString& first, const QString& second) const {
    Pen pen = pen_;
    pen.em = 26 * pixel_;
    pen.label(camera_.centre + Vec2{0, 20 * pixel_}, {{first.toStdString()}});
    pen.em = 18 * pixel_;
    pen.in(faint_paint).label(camera_.centre - Vec2{0, 16 * pixel_}, {{second.toStdString()}});
}

void Overlay::corner(const Notation& text) const {
    const double width = notation_bounds(text, pen_.em).width();
    pen_.label(camera_.to_metres({12, 16}) + Vec2{width / 2, 0}, text);
}

void Overlay::corner_if_free(const Notation& text) const {
    Scene& scene = *pen_.scene;
    corner(text);
    const Box own = bounds(scene.back());
    const auto reaches_it = [&](const Shape& shape) {
        const Box box = bounds(shape);
        return shape.part >= 0 && box.low.x < own.high.x && box.high.x > own.low.x && box.low.y < own.high.y &&
               box.high.y > own.low.y;
    };
    if (std::ranges::any_of(scene, reaches_it)) scene.pop_back();
}

}  // namespace oscilla
