#include "core/parts/common/body_drop.h"

#include <algorithm>
#include <numbers>

#include "core/scene/scene.h"

namespace oscilla::parts {

Placement lined_up(const EditContext& canvas, Vec2 point) {
    const double unit = canvas.unit();
    Placement best{canvas.snapped(point)};
    double nearest = 5 * unit;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = point - site.rest;
        const Look look = canvas.figure().bodies[site.body].look;
        Placement line{canvas.plant().bodies[site.body].track, canvas.part_of(site.body).fields["track"], false,
                       site.body};
        const bool above_or_below =
            std::abs(offset.x) < 0.35 * unit && std::abs(offset.y) > 0.5 * unit && std::abs(offset.y) < 2.5 * unit;
        if (canvas.kind(site.body) == System::BodyKind::anchor) {
            const bool hangs =
                above_or_below && offset.y < 0 && std::abs(canvas.figure().bodies[site.body].facing.y) > 0.5;
            line = {hangs ? Vec2{0, 1} : Vec2{1, 0}, hangs ? Value(std::numbers::pi / 2) : Value(), hangs, site.body};
            if (above_or_below && offset.y > 0) line.at = {0, 1};
        } else if (canvas.kind(site.body) != System::BodyKind::slider) {
            continue;
        } else if (above_or_below && (look == Look::storey || offset.y > 0)) {
            line.at = {0, 1};
        }
        const Vec2 axis = line.at;
        if (std::abs(cross(offset, axis)) > 0.45 * unit || norm(offset) > nearest) continue;
        nearest = norm(offset);
        const double along = canvas.snapped(dot(offset, axis));
        line.at =
            tidy(site.rest +
                 (std::abs(along) < 0.7 * unit ? std::copysign(canvas.snapped(1.2 * unit), along) : along) * axis);
        best = line;
    }
    return best;
}

int link_near(const EditContext& canvas, Vec2 point, double reach) {
    int found = -1;
    for (const Site& site : canvas.sites()) {
        if (canvas.kind(site.body) != System::BodyKind::link) continue;
        const Vec2 hinge = canvas.pose().position({site.body, {}});
        const Look look = canvas.figure().bodies[site.body].look;
        const double rim =
            look == Look::wheel || look == Look::disc ? norm(site.place - hinge) * (look == Look::disc ? 0.3 : 1) : 0;
        // A joint belongs to the link that hangs from it, so each stops short of its tip.
        const double distance = rim > 0 ? std::max(norm(point - hinge) - rim, 0.0)
                                        : distance_to_segment(point, hinge, hinge + 0.8 * (site.place - hinge));
        if (distance > reach) continue;
        reach = distance;
        found = site.body;
    }
    return found;
}

int guided_body(const DropContext& context, double reach) {
    const EditContext& canvas = context.canvas;
    const auto slides = [&](int body) { return canvas.kind(body) == System::BodyKind::slider; };
    for (const double share : {0.05, 0.4, 1.0}) {
        const std::optional<Site> site = canvas.site_near(context.point, share * reach, slides);
        if (site) return site->body;
        if (const int link = link_near(canvas, context.point, share * reach); link >= 0) return link;
    }
    return -1;
}

}  // namespace oscilla::parts
