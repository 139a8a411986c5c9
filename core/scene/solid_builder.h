#pragma once

#include "core/scene/outline.h"
#include "core/scene/solids.h"

namespace oscilla {

inline constexpr Paint steel_paint{Paint::Tone::faint, 0, 0.9};
inline constexpr Paint ground_paint{Paint::Tone::faint, 0, 0.6};

/// What the routines that model the kinds of part in space share.
struct SolidBuilder {
    const Figure& figure;
    const Plant& plant;
    const System& system;
    const Instant& instant;
    const Extremes& extremes;
    double unit;
    double magnification;
    Mechanics<double> pose;
    std::vector<Solid> solids{};
    int part = 0;           ///< whose solids are being added
    std::size_t first = 0;  ///< its first solid
    Paint paint{};

    Solid& add(Solid::Form form, Vec2 centre, std::array<double, 3> size, double heading = 0);
    Solid& add_between(Solid::Form form, Vec2 from, Vec2 to, double diameter);
    /// A cylinder whose axis points at the viewer.
    Solid& add_facing(Vec2 centre, double diameter, double thickness, double heading = 0);
    /// A convex outline, made as thick as `depth`.
    void add_prism(const std::vector<Vec2>& corners, Vec2 origin, Vec2 attitude, double depth);
    /// A wire through points, in a fixed number of pieces.
    void add_wire(const std::vector<Vec2>& points, int pieces, double diameter);
    void add_ball(Vec2 centre, double diameter);
    void add_wall(Vec2 surface, Vec2 facing, double half_length);
    void add_coil(Vec2 from, Vec2 to, double usual_length, double diameter);
    void add_dashpot(Vec2 from, Vec2 to, double usual_length, double diameter);
    /// Puts all of the part's solids so far at this z.
    void set_depth(double depth);

    [[nodiscard]] Vec2 origin(int body) const { return pose.position({body, {}}); }
    /// Links that hang from each other swing in two planes by turns, in front of the cart that carries them.
    [[nodiscard]] double layer(int body) const;
    [[nodiscard]] double half_depth(int mass) const;
    /// Of what lies on the circle of that radius on a body. The smaller steps of a drum stand out in front.
    [[nodiscard]] double drum_depth(int body, double radius) const;
};

}  // namespace oscilla
