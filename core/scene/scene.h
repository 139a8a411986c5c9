#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <variant>
#include <vector>

#include "core/base/vector2.h"
#include "core/formula/notation.h"

namespace oscilla {

/// A colour by its meaning. The theme says what it looks like.
struct Paint {
    enum class Tone : std::uint8_t { ink, faint, grid, paper, accent, fault, highlight, heat };
    Tone tone = Tone::ink;
    double level = 0;     ///< which accent, or how hot from 0 to 1
    double strength = 1;  ///< below 1 it is thinned with the paper; all paint is opaque

    [[nodiscard]] Paint washed(double share) const { return {tone, level, strength * share}; }
    bool operator==(const Paint&) const = default;
};

inline constexpr Paint ink_paint{Paint::Tone::ink};
inline constexpr Paint faint_paint{Paint::Tone::faint};
inline constexpr Paint paper_paint{Paint::Tone::paper};
inline constexpr Paint fault_paint{Paint::Tone::fault};
inline constexpr Paint highlight_paint{Paint::Tone::highlight};

/// A line with round ends and joints. It is drawn at least a pixel wide.
struct Stroke {
    std::vector<Vec2> points;
    double width = 0;
};

/// Convex and filled. Its edge is smooth only where a stroke covers it.
struct Polygon {
    std::vector<Vec2> points;
};

struct Disc {
    Vec2 centre;
    double radius = 0;
};

struct Label {
    Vec2 centre;
    Notation text;
    double size = 0;  ///< the em

    /// Half its width and height, estimated without a font.
    [[nodiscard]] Vec2 half_size() const;
};

enum class Role : std::uint8_t {
    backdrop,   ///< tracks, traces and marks, which the pointer passes through
    element,    ///< springs, dampers, loads, anchors
    body,       ///< what moves
    dimension,  ///< the length in a dimension line, which a click edits; `cell` says which field of the part it is
};

struct Shape {
    std::variant<Stroke, Polygon, Disc, Label> form;
    Paint paint;
    int part = -1;  ///< the index in the document of the part that it shows
    Role role = Role::backdrop;
    int cell = -1;  ///< which mass of a chain
};

/// Shapes in metres, from back to front. Drawing, picking and every export read this and nothing else.
using Scene = std::vector<Shape>;

struct Box {
    Vec2 low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 high = -low;

    void include(Vec2 point, Vec2 reach = {});
    void include(const Box& other);
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] bool contains(Vec2 point) const;
    [[nodiscard]] Vec2 centre() const { return 0.5 * (low + high); }
    [[nodiscard]] Vec2 size() const { return high - low; }
};

Box bounds(const Shape& shape);
Box bounds(const Scene& scene);
/// Of what the pointer can pick of one part.
Box bounds(const Scene& scene, int part);

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to);

/// The shape that a pointer at `point` means: the front one beneath it, or else the nearest within `reach`.
const Shape* pick(const Scene& scene, Vec2 point, double reach);

/// A glow of that `width` around some parts, to be drawn behind the scene.
Scene halo(const Scene& scene, std::span<const int> parts, double width, Paint paint);

/// The moving bodies alone, pale and beyond the pointer's reach.
Scene ghost(Scene scene, double strength);

/// Nudges overlapping labels apart by as little as will do, so that they glide rather than jump as things move.
void separate_labels(Scene& scene);

void append(Scene& scene, Scene more);

}  // namespace oscilla
