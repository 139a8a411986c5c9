#include "render/typeset/free_body_figure.h"

#include <QPainter>

#include "render/canvas/scene_painter.h"

namespace oscilla::typeset {

double figure_height(const FreeBodies& bodies, double width) {
    constexpr double tallest = 52;  // still fits a sheet of paper
    if (bodies.frame().empty()) return 0;
    const Vec2 size = bodies.frame().size();
    return std::min(size.y * std::min(1.0, width / size.x), tallest);
}

Camera figure_camera(const FreeBodies& bodies, QSizeF room, const Ink& ink) {
    const Vec2 size = bodies.frame().size();
    return {bodies.frame().centre(),
            std::min({ink.size, room.width() / size.x, room.height() / size.y}),
            {room.width(), room.height()}};
}

void paint_free_bodies(QPainter& painter, const QRectF& room, const FreeBodies& bodies, const ConstraintForces& forces,
                       const Ink& ink) {
    Scene diagram = bodies.draw(forces);
    Scene scene = halo(diagram, ink.lit, 0.25, highlight_paint.washed(0.45));
    append(scene, std::move(diagram));
    painter.save();
    painter.translate(room.topLeft());
    paint_scene(painter, scene, figure_camera(bodies, room.size(), ink), *ink.theme);
    painter.restore();
}

}  // namespace oscilla::typeset
