#pragma once

#include "core/scene/drawing.h"
#include "core/scene/pen.h"

namespace oscilla {

/// What the routines that draw the kinds of part share.
struct Stage {
    const Figure& figure;
    const Plant& plant;
    const System& system;
    const Instant& instant;
    const DrawingOptions& options;
    double unit;
    double magnification;
    Mechanics<double> pose;
    Pen blank;

    /// In the part's colour, or red if it is faulty.
    [[nodiscard]] Pen pen(int part, Role role) const;
    /// As `caption`, but without the work where no labels are drawn.
    [[nodiscard]] Notation label_of(const Expression& expression, std::string_view symbol) const;
    /// Whether a symbol between two points, with its labels, may reach into the window.
    [[nodiscard]] bool sees(Vec2 from, Vec2 to, double reach = 0) const;
    /// The same for a body, with its track or the marks of its angle.
    [[nodiscard]] bool sees(int body) const;
    [[nodiscard]] Vec2 origin(int body) const { return pose.position({body, {}}); }
    /// From a link's hinge toward its tip.
    [[nodiscard]] Vec2 along(int link) const { return rotated(Vec2{0, -1}, pose.body(link).attitude); }
};

/// A formula as a label. A plain number gets its unit, and a long formula is left out.
Notation caption(const Expression& expression, std::string_view unit);

/// The side of a track that is up, or left for a vertical one.
Vec2 upper_side(Vec2 track);

/// A load's positive direction as a pale arrow along `path(1)`, and its value over it along `path(share)`.
void draw_load(const Pen& pen, double value, double peak, const std::function<std::vector<Vec2>(double share)>& path);

/// The semi-axes of the ellipse that a disc on a shaft is seen as: where the angle is 0, and where it is 90°.
std::pair<Vec2, Vec2> disc_axes(double radius);

void draw_supports(const Stage& stage);
void draw_bodies(const Stage& stage);
void draw_spans(const Stage& stage);
void draw_torsions(const Stage& stage);
void draw_constraints(const Stage& stage);
void draw_loads(const Stage& stage);
void draw_chain(const Stage& stage, int index);
void draw_rod(const Stage& stage, int index);

}  // namespace oscilla
