#pragma once

#include "core/scene/drawing.h"
#include "core/scene/outline.h"
#include "core/scene/part_look.h"
#include "core/scene/pen.h"

namespace oscilla {

/// The strength of the colour that fills a body.
inline constexpr double body_wash = 0.2;
/// Of the arrows that show heat flowing.
inline constexpr Paint heat_flow_paint{Paint::Tone::heat, 0.55};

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
    bool annotates_links;  ///< they are few enough that their angles and labels do not hide them

    /// In the part's colour, or red if it is faulty.
    [[nodiscard]] Pen pen(int part, Role role) const;
    /// As `caption`, but without the work where no labels are drawn.
    [[nodiscard]] Notation label_of(const Expression& expression, std::string_view symbol) const;
    [[nodiscard]] Notation coordinate_label(int coordinate) const;
    /// An element's coefficient, or for a law the function that it is: F_c(Δℓ).
    [[nodiscard]] Notation element_label(int element, std::string_view symbol_unit) const;
    /// The value of a formula as a label: "T₀ = 100 °C", or the value alone where the formula is no plain name.
    /// Without readings, the formula as a label.
    [[nodiscard]] Notation reading_label(const Expression& formula, double value, const char* symbol_unit) const;
    /// The same for what the model computes. The symbol may be empty.
    [[nodiscard]] Notation result_label(const Notation& symbol, double value, const char* symbol_unit) const;
    /// The size of its arrow, from 0 to 1. The root keeps a small flow visible beside the largest.
    [[nodiscard]] double heat_flow_share(double flow) const;
    /// Whether a symbol between two points, with its labels, may reach into the window.
    [[nodiscard]] bool sees(Vec2 from, Vec2 to, double reach = 0) const;
    /// The same for a body, with its track or the marks of its angle.
    [[nodiscard]] bool sees(int body) const;
    [[nodiscard]] Vec2 origin(int body) const { return pose.position({body, {}}); }
    /// From a link's hinge toward its tip.
    [[nodiscard]] Vec2 along(int link) const { return rotated(plant.bodies[link].along, pose.body(link).attitude); }
};

/// A formula as a label. A plain number gets its unit, and a long formula is left out.
Notation caption(const Expression& expression, std::string_view unit);

/// A load's positive direction as a pale arrow along `path(1)`, and its value over it along `path(share)`.
void draw_load(const Pen& pen, double value, double peak, const std::function<std::vector<Vec2>(double share)>& path);
/// As `caption`, but a formula that is too long gives way to `symbol`.
Notation load_caption(const Expression& value, std::string_view unit, const char* symbol);

/// Where a coordinate is 0, and which way it counts.
void draw_coordinate_mark(const Pen& pen, Vec2 zero, Vec2 heading, Notation name);

/// The semi-axes of the ellipse that a disc on a shaft is seen as: where the angle is 0, and where it is 90°.
std::pair<Vec2, Vec2> disc_axes(double radius);

}  // namespace oscilla
