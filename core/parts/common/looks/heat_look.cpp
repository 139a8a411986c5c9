#include "core/parts/common/looks/heat_look.h"

#include <algorithm>

#include "core/base/numbers.h"

namespace oscilla::parts {

Paint heat_paint(const Extremes& extremes, double temperature) {
    const auto [cold, hot] = extremes.temperature_range();
    return {Paint::Tone::heat, (temperature - cold) / (hot - cold)};
}

/// Each strip reaches under the next, so that no seam shows between them.
void draw_strips(const Pen& pen, Vec2 left, double length, double half_height, int count,
                 const std::function<Paint(int)>& paint) {
    for (int k = 0; k < count; ++k) {
        const double from = length * k / count;
        const double to = length * std::min(k + 3, count) / count;
        pen.in(paint(k)).fill(rectangle(left + Vec2{(from + to) / 2, 0}, {(to - from) / 2, half_height}));
    }
}

void draw_frame(const Pen& pen, Vec2 centre, Vec2 half, double weight) {
    std::vector<Vec2> corners = rectangle(centre, half);
    corners.push_back(corners.front());
    pen.line(std::move(corners), weight);
}

void draw_colour_bar(const Stage& stage, Pen pen, Vec2 left, double length) {
    const int shades = pen.resolved_pieces(length, 96);
    const double half_height = 0.045 * stage.unit;
    const auto [cold, hot] = stage.options.extremes.temperature_range();
    draw_strips(pen, left, length, half_height, shades, [shades](int k) {
        return Paint{Paint::Tone::heat, (k + 0.5) / shades};
    });
    draw_frame(pen, left + Vec2{length / 2, 0}, {length / 2, half_height}, 0.5);
    pen.em *= 0.85;
    const double step = nice_above((hot - cold) / std::clamp(length / (3.5 * pen.em + 1e-300), 2.0, 6.0));
    const double first = std::ceil(cold / step - 1e-6);
    for (int k = 0; (first + k) * step <= hot + 1e-6 * step && k < 12; ++k) {
        const double tick = (first + k) * step + 0.0;
        const Vec2 foot = left + Vec2{length * (tick - cold) / (hot - cold), -half_height - 0.03 * stage.unit};
        pen.line({foot, foot + Vec2{0, 0.03 * stage.unit}}, 0.5);
        pen.label_beside(foot, {0, -1}, {{(tick < 0 ? "−" : "") + rounded_text(std::abs(tick), 8)}});
    }
    pen.label_beside(left + Vec2{length + 0.04 * stage.unit, 0}, {1, 0}, {{"°C"}});
}

}  // namespace oscilla::parts
