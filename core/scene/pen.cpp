#include "core/scene/pen.h"

#include <algorithm>
#include <numbers>

namespace oscilla {
namespace {

constexpr double line_width = 0.014;
constexpr double coil_half_width = 0.068;

}  // namespace

int Pen::resolved_pieces(double length, int most) const {
    return length < most * pixel ? 1 + static_cast<int>(length / pixel) : most;
}

Pen Pen::in(Paint other) const {
    Pen pen = *this;
    pen.paint = other;
    return pen;
}

Pen Pen::as(Role other) const {
    Pen pen = *this;
    pen.role = other;
    return pen;
}

void Pen::add(std::variant<Stroke, Polygon, Disc, Label> form) const {
    scene->push_back({std::move(form), paint, part, role, cell});
}

void Pen::line(std::vector<Vec2> points, double weight) const { bar(std::move(points), weight * line_width * unit); }
void Pen::bar(std::vector<Vec2> points, double width) const { add(Stroke{std::move(points), width}); }
void Pen::fill(std::vector<Vec2> points) const { add(Polygon{std::move(points)}); }
void Pen::dot(Vec2 centre, double radius) const { add(Disc{centre, radius}); }

void Pen::dashes(Vec2 from, Vec2 to) const {
    if (!resolves(0.06)) return line({from, to}, 0.5);
    const int count = static_cast<int>(std::clamp(norm(to - from) / (0.08 * unit), 1.0, 200.0));
    const Vec2 pitch = (to - from) / (count - 0.4);
    for (int k = 0; k < count; ++k) line({from + k * pitch, from + (k + 0.6) * pitch}, 0.5);
}

void Pen::circle(Vec2 centre, double radius, double weight) const {
    line(arc(centre, radius, 0, 2 * std::numbers::pi), weight);
}

void Pen::plate(std::vector<Vec2> points, double strength) const {
    Box box;
    for (const Vec2 point : points) box.include(point);
    if (const double size = std::max(box.size().x, box.size().y); size < 2 * pixel) return dot(box.centre(), size / 2);
    in(paint.washed(strength)).fill(points);
    points.push_back(points.front());
    line(std::move(points), 1.15);
}

void Pen::ring(Vec2 centre, double radius, double strength) const {
    const double rim = std::min(1.15 * line_width * unit, 0.4 * radius);
    dot(centre, radius);
    if (radius >= pixel) in(paint.washed(strength)).dot(centre, radius - rim);
}

void Pen::arrow(std::vector<Vec2> path, double weight) const {
    double length = 0;
    for (std::size_t k = 1; k < path.size(); ++k) length += norm(path[k] - path[k - 1]);
    if (!(length > 0.01 * unit)) return;
    const double head = std::min((0.045 + 0.03 * weight) * unit, 0.7 * length);
    if (head < pixel) return line(std::move(path), weight);
    const Vec2 tip = path.back();
    while (path.size() > 1 && norm(path.back() - tip) < head) path.pop_back();
    const Vec2 heading = normalized(tip - path.back());
    const Vec2 neck = tip - head * heading;
    const Vec2 wing = 0.33 * head * perpendicular(heading);
    path.push_back(neck);
    line(std::move(path), weight);
    fill({tip, neck + wing, neck - wing});
    line({tip, neck + wing, neck - wing, tip}, 0.5);
}

void Pen::ground(Vec2 centre, Vec2 facing, double half_length) const {
    const double depth = 0.075 * unit;
    const Vec2 along = perpendicular(facing);
    const int count = static_cast<int>(std::clamp(2 * half_length / depth, 2.0, 400.0));
    const double pitch = 2 * half_length / count;
    const Pen hatch = paint == ink_paint ? in(faint_paint) : *this;
    for (int k = 0; k < count && depth >= pixel; ++k) {
        const Vec2 root = centre + (k * pitch - half_length) * along;
        hatch.line({root - depth * facing, root + pitch * along}, 0.55);
    }
    line({centre - half_length * along, centre + half_length * along}, role == Role::backdrop ? 0.8 : 1.25);
}

void Pen::coil(Vec2 from, Vec2 to, double usual_length) const {
    if (!resolves(coil_half_width)) return line({from, to});
    const Vec2 axis = normalized(to - from);
    const Vec2 side = coil_half_width * unit * perpendicular(axis);
    const double lead = std::min({0.16 * usual_length, 0.2 * norm(to - from), 0.3 * unit});
    const int bends = 2 * static_cast<int>(std::clamp(usual_length / (0.15 * unit), 3.0, 14.0));
    const Vec2 first = from + lead * axis;
    const Vec2 run = to - lead * axis - first;
    std::vector<Vec2> points{from, first};
    for (int k = 0; k < bends; ++k) points.push_back(first + ((k + 0.5) / bends) * run + (k % 2 == 0 ? side : -side));
    points.insert(points.end(), {first + run, to});
    line(std::move(points));
}

void Pen::dashpot(Vec2 from, Vec2 to, double usual_length) const {
    if (!resolves(coil_half_width)) return line({from, to});
    const double length = norm(to - from);
    const Vec2 axis = normalized(to - from);
    const Vec2 side = 0.058 * unit * perpendicular(axis);
    // The drawn piston travels less than the ends do, so that it stays inside its cylinder.
    const double cylinder = std::min({0.42 * unit, 0.5 * usual_length, 0.8 * length});
    const double travel = usual_length > 0 ? std::tanh(1.6 * (length - usual_length) / usual_length) : 0;
    const Vec2 bottom = from + 0.5 * (length - cylinder) * axis;
    const Vec2 mouth = bottom + cylinder * axis;
    const Vec2 piston = bottom + (0.5 + 0.45 * travel) * cylinder * axis;
    in(paint.washed(0.1)).fill({bottom + side, mouth + side, mouth - side, bottom - side});
    line({from, bottom});
    line({mouth + side, bottom + side, bottom - side, mouth - side});
    line({piston + 0.62 * side, piston - 0.62 * side}, 1.7);
    line({piston, to});
}

void Pen::label(Vec2 centre, Notation text) const {
    if (em > 0 && !text.empty()) add(Label{centre, std::move(text), em});
}

void Pen::label_beside(Vec2 point, Vec2 side, Notation text) const {
    const Vec2 half = Label{{}, text, em}.half_size();
    label(point + (std::abs(side.x) * (half.x + 0.2 * em) + std::abs(side.y) * (half.y + 0.08 * em)) * side,
          std::move(text));
}

std::vector<Vec2> rectangle(Vec2 centre, Vec2 half, Vec2 along) {
    const Vec2 a = half.x * along;
    const Vec2 b = half.y * perpendicular(along);
    return {centre - a - b, centre + a - b, centre + a + b, centre - a + b};
}

std::vector<Vec2> arc(Vec2 centre, Vec2 a, Vec2 b, double from, double to) {
    const int pieces = 1 + static_cast<int>(std::min(std::abs(to - from) / 0.1, 400.0));
    std::vector<Vec2> points;
    for (int k = 0; k <= pieces; ++k) {
        const double angle = from + (to - from) * k / pieces;
        points.push_back(centre + std::cos(angle) * a + std::sin(angle) * b);
    }
    return points;
}

}  // namespace oscilla
