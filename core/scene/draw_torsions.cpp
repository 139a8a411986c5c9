#include <algorithm>
#include <numbers>

#include "core/scene/stage.h"

namespace oscilla {
namespace {

/// A shaft's ends from left to right, and the angles there. It leaves a disc at its face and meets one at its back.
struct Shaft {
    Vec2 from, to;
    double from_angle, to_angle;
};

Shaft shaft_of(const Stage& stage, const Plant::Torsion& torsion, double height) {
    const bool flipped = stage.origin(torsion.to).x < stage.origin(torsion.from).x;
    const int left = flipped ? torsion.to : torsion.from;
    const int right = flipped ? torsion.from : torsion.to;
    const double radius = norm(stage.plant.bodies[right].tip);
    const double hidden =
        radius > 0 ? 0.09 * stage.unit + 0.36 * std::sqrt(std::max(radius * radius - height * height, 0.0)) : 0;
    return {stage.origin(left) + Vec2{0, height}, stage.origin(right) + Vec2{-hidden, height},
            stage.pose.body(left).angle, stage.pose.body(right).angle};
}

/// Lines along its surface show the twist.
void draw_shaft(const Pen& pen, const Shaft& shaft, Notation name) {
    constexpr int lines = 6;
    constexpr int pieces = 16;
    const double radius = 0.055 * pen.unit;
    const Vec2 run = shaft.to - shaft.from;
    const Vec2 side = perpendicular(normalized(run));
    pen.plate(rectangle(shaft.from + 0.5 * run, {norm(run) / 2, radius}, normalized(run)), 0.1);
    for (int line = 0; line < lines; ++line) {
        std::vector<Vec2> visible;
        for (int k = 0; k <= pieces; ++k) {
            const double s = static_cast<double>(k) / pieces;
            const double angle =
                std::lerp(shaft.from_angle, shaft.to_angle, s) + 2 * std::numbers::pi * (line + 0.5) / lines;
            if (std::sin(angle) < 0) visible.push_back(shaft.from + s * run - 0.9 * radius * std::cos(angle) * side);
            if (std::sin(angle) < 0 && k < pieces) continue;
            if (visible.size() > 1) pen.in(pen.paint.washed(0.55)).line(visible, 0.5);
            visible.clear();
        }
    }
    pen.label_beside(shaft.from + 0.55 * run + radius * side, side, std::move(name));
}

/// The link at whose hinge a torsion element sits, and the body that holds its other end.
std::pair<int, int> turning_pair(const Stage& stage, const Plant::Torsion& torsion) {
    const Plant::Body& from = stage.plant.bodies[torsion.from];
    const bool at_from = !stage.plant.bodies[torsion.to].is_link() || (from.is_link() && from.hinge.body == torsion.to);
    return at_from ? std::pair{torsion.from, torsion.to} : std::pair{torsion.to, torsion.from};
}

void draw_at_hinge(const Stage& stage, const Pen& pen, const Plant::Torsion& torsion, bool is_spring, Notation name) {
    constexpr double up = std::numbers::pi / 2;
    const auto [link, base] = turning_pair(stage, torsion);
    const Vec2 hinge = stage.origin(link);
    const double fixed = stage.pose.body(base).angle + up;
    const double twist = stage.pose.body(link).angle - stage.pose.body(base).angle;
    if (base != stage.plant.bodies[link].hinge.body && base != stage.system.missing_body())
        pen.dashes(hinge, stage.origin(base));
    if (is_spring) {
        constexpr int pieces = 72;
        const double sweep = 5 * std::numbers::pi + std::clamp(twist, -12.0, 12.0);
        std::vector<Vec2> spiral;
        for (int k = 0; k <= pieces; ++k) {
            const double s = static_cast<double>(k) / pieces;
            spiral.push_back(hinge + (0.04 + 0.14 * s) * stage.unit * direction(fixed + s * sweep));
        }
        pen.dot(spiral.back(), 0.02 * stage.unit);
        pen.line(std::move(spiral), 0.8);
    } else {
        // A drum that belongs to the base, with a vane that turns with the link.
        const double radius = 0.085 * stage.unit;
        pen.line(arc(hinge, radius, fixed + 0.5, fixed + 2 * std::numbers::pi - 0.5), 1.1);
        for (const double side : {-up, up})
            pen.line({hinge + 0.4 * radius * direction(fixed + twist + side),
                      hinge + 0.75 * radius * direction(fixed + twist + side)},
                     1.3);
    }
    const Vec2 side = normalized({is_spring ? -1.0 : 1.0, 0.25});
    pen.label_beside(hinge + (is_spring ? 0.19 : 0.11) * stage.unit * side, side, std::move(name));
}

}  // namespace

void draw_torsions(const Stage& stage) {
    for (std::size_t k = 0; k < stage.plant.torsion_springs.size(); ++k) {
        const Plant::Torsion& spring = stage.plant.torsion_springs[k];
        const Pen pen = stage.pen(stage.system.torsion_springs[k].part, Role::element);
        const Notation name = caption(stage.system.torsion_springs[k].coefficient.expression, "N·m/rad");
        if (stage.figure.is_shaft(spring)) {
            draw_shaft(pen, shaft_of(stage, spring, 0), name);
        } else {
            draw_at_hinge(stage, pen, spring, true, name);
        }
    }
    for (std::size_t k = 0; k < stage.plant.torsion_dampers.size(); ++k) {
        const Plant::Torsion& damper = stage.plant.torsion_dampers[k];
        const Pen pen = stage.pen(stage.system.torsion_dampers[k].part, Role::element);
        const Notation name = caption(stage.system.torsion_dampers[k].coefficient.expression, "N·m·s/rad");
        if (!stage.figure.is_shaft(damper)) {
            draw_at_hinge(stage, pen, damper, false, name);
            continue;
        }
        const Shaft lane = shaft_of(stage, damper, -0.22 * stage.unit);
        pen.dashpot(lane.from, lane.to,
                    norm(lane.to - lane.from) * (1 - 0.3 * std::tanh(lane.to_angle - lane.from_angle)));
        pen.label_beside(0.5 * (lane.from + lane.to) - Vec2{0, 0.07 * stage.unit}, {0, -1}, name);
    }
}

}  // namespace oscilla
