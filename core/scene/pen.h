#pragma once

#include "core/scene/scene.h"

namespace oscilla {

/// Adds the symbols of a textbook figure to a scene, all tagged alike. Sizes are shares of `unit`.
struct Pen {
    Scene* scene = nullptr;
    double unit = 1;
    double em = 0.15;  ///< of labels, m; 0 for none
    Paint paint = ink_paint;
    int part = -1;
    Role role = Role::backdrop;
    int cell = -1;
    double pixel = 0;  ///< m; details of a symbol that are smaller are left out

    /// Whether a detail of that size, in units, can be seen.
    [[nodiscard]] bool resolves(double share) const { return share * unit >= pixel; }
    /// Into how many pieces, up to `most`, a length can be cut before they are narrower than a pixel.
    [[nodiscard]] int resolved_pieces(double length, int most) const;

    [[nodiscard]] Pen in(Paint other) const;
    [[nodiscard]] Pen as(Role other) const;
    /// The same pen for faint marks that the pointer passes through.
    [[nodiscard]] Pen aside() const { return in(faint_paint).as(Role::backdrop); }

    /// `weight` 1 is the usual line.
    void line(std::vector<Vec2> points, double weight = 1) const;
    void bar(std::vector<Vec2> points, double width) const;
    void dashes(Vec2 from, Vec2 to) const;
    void circle(Vec2 centre, double radius, double weight = 1) const;
    void fill(std::vector<Vec2> points) const;
    void dot(Vec2 centre, double radius) const;
    /// Outlined, and filled with its paint at that strength.
    void plate(std::vector<Vec2> points, double strength) const;
    void ring(Vec2 centre, double radius, double strength) const;

    /// Along `path`, with the head at its end. A short one gets a smaller head.
    void arrow(std::vector<Vec2> path, double weight = 1) const;
    /// A fixed surface through `centre`, hatched on the side away from `facing`.
    void ground(Vec2 centre, Vec2 facing, double half_length) const;
    /// The number of turns follows from `usual_length`, so that they spread as the spring is stretched.
    void coil(Vec2 from, Vec2 to, double usual_length) const;
    /// The cylinder is fixed to `from` and the piston to `to`; at `usual_length` the piston is in the middle.
    void dashpot(Vec2 from, Vec2 to, double usual_length) const;

    void label(Vec2 centre, Notation text) const;
    /// Just clear of `point`, in the direction `side`.
    void label_beside(Vec2 point, Vec2 side, Notation text) const;

private:
    void add(std::variant<Stroke, Polygon, Disc, Label> form) const;
};

/// Half its size is `half.x` in the direction `along`, and `half.y` across.
std::vector<Vec2> rectangle(Vec2 centre, Vec2 half, Vec2 along = {1, 0});

/// Part of an ellipse with the semi-axes `a` and `b`: centre + a·cos θ + b·sin θ.
std::vector<Vec2> arc(Vec2 centre, Vec2 a, Vec2 b, double from, double to);
inline std::vector<Vec2> arc(Vec2 centre, double radius, double from, double to) {
    return arc(centre, {radius, 0}, {0, radius}, from, to);
}

}  // namespace oscilla
