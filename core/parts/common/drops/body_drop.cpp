#include "core/parts/common/drops/body_drop.h"

#include <algorithm>
#include <numbers>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/scene/scene.h"

namespace oscilla::parts {

Placement lined_up(const EditContext& canvas, Vec2 point) {
    const double unit = canvas.unit();
    Placement best{canvas.snapped(point)};
    double nearest = 5 * unit;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = point - site.rest;
        const Look look = canvas.figure().bodies[site.body].look;
        const Plant::Body& body = canvas.plant().bodies[site.body];
        Vec2 axis = body.track;
        Placement line{{}, canvas.part_of(site.body).fields["track"], false, site.body};
        const bool above_or_below =
            std::abs(offset.x) < 0.35 * unit && std::abs(offset.y) > 0.5 * unit && std::abs(offset.y) < 2.5 * unit;
        if (canvas.kind(site.body) == System::BodyKind::anchor) {
            const bool hangs =
                above_or_below && offset.y < 0 && std::abs(canvas.figure().bodies[site.body].facing.y) > 0.5;
            line = {{}, hangs ? Value(std::numbers::pi / 2) : Value(), hangs, site.body};
            axis = hangs || (above_or_below && offset.y > 0) ? Vec2{0, 1} : Vec2{1, 0};
        } else if (!body.has_track() || body.is_curved || canvas.part_of(site.body).fields.has("on")) {
            continue;
        } else if (above_or_below && (look == Look::storey || offset.y > 0)) {
            axis = {0, 1};
        }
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

std::optional<Placement> under_a_rim(DropContext& context) {
    const EditContext& canvas = context.canvas;
    int found = -1;
    double nearest = 0.35 * context.unit;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = context.point - canvas.centre(site.body);
        const double radius = canvas.radius(site.body);
        const double miss = std::max(std::abs(offset.x) - radius, 0.0) - 0.02 * offset.y;
        if (!canvas.is_pulley(site.body) || canvas.figure().bodies[site.body].look == Look::disc ||
            -offset.y < radius + 0.2 * context.unit || -offset.y > 4 * context.unit || miss > nearest)
            continue;
        nearest = miss;
        found = site.body;
    }
    if (found < 0) return std::nullopt;
    const Value rim =
        circle_about(canvas.part_of(found).id, named_radius(context.document, canvas.part_of(found).id), 1);
    const std::optional<VectorFormula> centre = zero_place_formula(context.document, rim);
    if (!centre) return std::nullopt;
    const Expression side(context.point.x < canvas.centre(found).x ? -1 : 1);
    const VectorFormula tangent = *centre + side * VectorFormula{formula_from(rim["radius"])};
    return Placement{List{field_from(tangent.x), canvas.snapped(context.point.y)}, "-pi/2", true, found};
}

Part new_mass(DropContext& context, Value at, const std::string& letter) {
    const std::string number = context.namer.number_for({"mass", "m", letter});
    const Value mass = context.parameter("m" + number, context.like_the_last("mass", "mass", 1));
    return {"mass" + number,
            "mass",
            {{"at", std::move(at)}, {"mass", mass}, {"coordinate", Namer(context.document).fresh(letter + number)}}};
}

Part new_pulley(DropContext& context, Value hinge, double radius, bool moves) {
    const std::string number = context.namer.number_for({"pulley", "r", "J", "phi", moves ? "m" : "r"});
    Record fields{{"hinge", std::move(hinge)},
                  {"length", context.parameter("r" + number, tidy(radius))},
                  {"mass", moves ? context.parameter("m" + number, 0.5) : Value(0.5)},
                  {"com", 0},
                  {"inertia", context.parameter("J" + number, tidy(radius * radius / 4))},
                  {"coordinate", "phi" + number}};
    return {"pulley" + number, "link", std::move(fields)};
}

std::string name_incline(DropContext& context, double angle) {
    constexpr double steepest = 4 * std::numbers::pi / 9;
    std::string name = context.parameter(context.namer.fresh("alpha"), angle, "rad").text();
    context.document.parameters.back().min = -steepest;
    context.document.parameters.back().max = steepest;
    context.name_gravity();
    return name;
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

int turning_near(const EditContext& canvas, Vec2 point, double reach) {
    const auto turns = [&](int body) {
        return canvas.kind(body) == System::BodyKind::wheel || canvas.kind(body) == System::BodyKind::rigid;
    };
    for (const double share : {0.1, 1.0}) {
        if (const int link = link_near(canvas, point, share * reach); link >= 0) return link;
        if (const std::optional<Site> site = canvas.site_near(point, share * reach, turns)) return site->body;
    }
    return -1;
}

int guided_body(const DropContext& context, double reach) {
    const EditContext& canvas = context.canvas;
    const auto slides = [&](int body) { return System::has_track(canvas.kind(body)); };
    for (const double share : {0.05, 0.4, 1.0}) {
        const std::optional<Site> site = canvas.site_near(context.point, share * reach, slides);
        if (site) return site->body;
        if (const int link = link_near(canvas, context.point, share * reach); link >= 0) return link;
    }
    return -1;
}

}  // namespace oscilla::parts
