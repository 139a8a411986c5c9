#include "core/parts/common/looks/torsion_look.h"

#include <algorithm>
#include <numbers>

namespace oscilla::parts {

Shaft shaft_of(const Stage& stage, const Plant::Measure& twist, double height) {
    const bool flipped = stage.origin(twist.to.body).x < stage.origin(twist.from.body).x;
    const int left = flipped ? twist.to.body : twist.from.body;
    const int right = flipped ? twist.from.body : twist.to.body;
    const double radius = norm(stage.plant.bodies[right].tip);
    const double hidden =
        radius > 0 ? 0.09 * stage.unit + 0.36 * std::sqrt(std::max(radius * radius - height * height, 0.0)) : 0;
    return {stage.origin(left) + Vec2{0, height}, stage.origin(right) + Vec2{-hidden, height},
            stage.pose.body(left).angle, stage.pose.body(right).angle};
}

std::pair<int, int> turning_pair(const Plant& plant, const Plant::Measure& twist) {
    const Plant::Body& from = plant.bodies[twist.from.body];
    const bool at_from =
        plant.bodies[twist.to.body].angle.empty() || (!from.angle.empty() && from.hinge.body == twist.to.body);
    return at_from ? std::pair{twist.from.body, twist.to.body} : std::pair{twist.to.body, twist.from.body};
}

HingePlace draw_hinge_base(const Stage& stage, const Pen& pen, const Plant::Measure& twist) {
    const auto [link, base] = turning_pair(stage.plant, twist);
    if (base != stage.plant.bodies[link].hinge.body && base != stage.system.missing_body())
        pen.dashes(stage.origin(link), stage.origin(base));
    const double turned = stage.pose.body(base).angle;
    return {stage.origin(link), turned + std::numbers::pi / 2, stage.pose.body(link).angle - turned};
}

Solid& add_hinge_drum(SolidBuilder& space, const Plant::Measure& twist, double diameter) {
    const int link = turning_pair(space.plant, twist).first;
    Solid& drum = space.add_facing(space.origin(link), diameter, 0.1 * space.unit, space.pose.body(link).angle);
    drum.depth =
        space.layer(link) + 0.08 * space.unit + (space.plant.bodies[link].is_link() ? 0 : space.half_depth(link));
    return drum;
}

}  // namespace oscilla::parts
