#include "core/parts/common/drops/attachment_drop.h"

#include <algorithm>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/scene/outline.h"

namespace oscilla::parts {
namespace {

/// The nearest mass, wheel or free anchor on the way from `from` in that direction; null if there is none.
const Site* site_toward(const DropContext& context, int own, Vec2 from, Vec2 heading) {
    const EditContext& canvas = context.canvas;
    const Site* found = nullptr;
    double nearest = 3.5 * context.unit;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = site.place - from;
        const bool is_axle = std::ranges::any_of(canvas.plant().bodies, [&](const Plant::Body& body) {
            return body.coordinate >= 0 && body.hinge.body == site.body &&
                   canvas.kind(site.body) == System::BodyKind::anchor;
        });
        const double reach = (canvas.kind(site.body) == System::BodyKind::anchor ? 0.12 : 0.25) * context.unit;
        if (site.body == own || canvas.kind(site.body) == System::BodyKind::link || is_axle ||
            std::abs(cross(offset, heading)) > reach || dot(offset, heading) < 0.4 * context.unit ||
            norm(offset) > nearest)
            continue;
        nearest = norm(offset);
        found = &site;
    }
    return found;
}

/// An anchor that stays at that offset from a point.
std::string anchor_beside(DropContext& context, const Value& point, const VectorFormula& offset) {
    std::string id = add_anchor(context.document, {});
    const VectorFormula place = zero_place_formula(context.document, point).value_or(VectorFormula{});
    context.document.part(id)->fields.set("at", (place + offset).field());
    return id;
}

/// Where a level or upright line touches a round body, from its centre, and which way the spring goes from there.
struct RimPoint {
    int body;
    Vec2 side, heading;
};

std::optional<RimPoint> rim_near(const DropContext& context) {
    const EditContext& canvas = context.canvas;
    std::optional<RimPoint> found;
    double least = HUGE_VAL;
    for (const Site& site : canvas.sites()) {
        const double radius = canvas.radius(site.body);
        if (radius == 0 || canvas.figure().bodies[site.body].look != Look::wheel) continue;
        const Vec2 offset = context.point - canvas.centre(site.body);
        const Plant::Body& body = canvas.plant().bodies[site.body];
        const bool is_fixed = body.is_link() && canvas.plant().bodies[body.hinge.body].is_at_rest();
        for (const Vec2 side : {Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}}) {
            const Vec2 usual = side.x == 0 ? Vec2{-1, 0} : Vec2{0, -1};
            const double along = dot(offset, usual);
            const double miss = std::abs(dot(offset, side) - radius);
            // A rolling wheel is pulled along its track, and its centre takes what is dropped level with it.
            if (body.has_track() && dot(side, perpendicular(canvas.pose().tangent(site.body))) < 0.99) continue;
            if (miss > (is_fixed ? radius + 0.02 * context.unit : 0.4 * radius) ||
                std::abs(along) > radius + context.unit || miss + 0.1 * std::abs(along) >= least)
                continue;
            least = miss + 0.1 * std::abs(along);
            found = {site.body, side, along > -0.3 * radius ? usual : -usual};
        }
    }
    return found;
}

}  // namespace

std::optional<Record> ends_on_rim(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<RimPoint> rim = rim_near(context);
    if (!rim) return std::nullopt;
    const Vec2 touch = canvas.centre(rim->body) + canvas.radius(rim->body) * rim->side;
    const Site* other = site_toward(context, rim->body, touch, rim->heading);
    if (other != nullptr && dot(context.point - other->place, rim->heading) > 0) return std::nullopt;
    const std::string& id = canvas.part_of(rim->body).id;
    const Value circle = circle_about(id, named_radius(context.document, id), cross(rim->heading, rim->side));
    context.aim_at(rim->body);
    if (other != nullptr) {
        context.aim_at(other->body);
        return Record{{"from", other->point}, {"to", circle}};
    }
    const VectorFormula offset = formula_from(circle["radius"]) * VectorFormula::from(rim->side) +
                                 VectorFormula::from(canvas.snapped(1.4 * context.unit) * rim->heading);
    return Record{{"from", anchor_beside(context, circle, offset)}, {"to", circle}};
}

std::optional<Record> ends_on_carrier(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const auto ahead = [&](int body) {
        return unrotated(context.point - canvas.centre(body), normalized(canvas.pose().tangent(body)));
    };
    const std::optional<Site> site = canvas.site_near(context.point, 1.2 * context.unit, [&](int index) {
        const Plant::Body& body = canvas.plant().bodies[index];
        return body.has_track() && !body.is_curved && canvas.plant().bodies[body.hinge.body].coordinate >= 0 &&
               std::abs(ahead(index).y) < std::max(canvas.figure().bodies[index].half.y, 0.1 * context.unit);
    });
    if (!site) return std::nullopt;
    const Plant::Body& body = canvas.plant().bodies[site->body];
    const Part& rider = canvas.part_of(site->body);
    const double way = ahead(site->body).x < 0 ? -1 : 1;
    context.aim_at(site->body);
    const Site* other =
        site_toward(context, site->body, site->place, way * normalized(canvas.pose().tangent(site->body)));
    if (other != nullptr && canvas.plant().bodies[other->body].hinge.body == body.hinge.body) {
        context.aim_at(other->body);
        Record ends{{"from", other->point}, {"to", rider.id}};
        const double gap = norm(other->place - canvas.centre(site->body));
        if (other->rest == body.origin)
            ends.set("rest_length", named_length(context.document, "l0", canvas.snapped(gap)));
        return ends;
    }
    context.aim_at(body.hinge.body);
    const Part& carrier = canvas.part_of(body.hinge.body);
    const double start = canvas.plant().start[body.coordinate];
    VectorFormula at = VectorFormula::from(rider.fields["at"]);
    Record ends{{"from", 0}, {"to", rider.id}};
    if (way * start < -0.2 * context.unit) {  // to where its coordinate counts from, such as the hinge of its bar
        ends.set("rest_length", named_length(context.document, "l0", std::abs(start)));
    } else {
        const double reach = canvas.snapped(way * start + 0.9 * context.unit);
        const bool is_bar = has_trait(carrier, Trait::hinged) && body.hinge.arm == Vec2{} &&
                            way * dot(body.track, canvas.plant().bodies[body.hinge.body].along) > 0.99;
        const Value distance = is_bar ? carrier.fields["length"] : named_distance(context.document, reach);
        at = at + Expression(way) * (formula_from(distance) * direction_formula(rider.fields["track"]));
    }
    ends.set("from", Record{{"part", carrier.id}, {"at", at.field()}});
    return ends;
}

std::optional<Record> ends_on_box(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> near = canvas.site_near(
        context.point, 0.9 * context.unit, [&](int body) { return canvas.figure().bodies[body].look == Look::box; });
    if (!near) return std::nullopt;
    const Vec2 attitude = canvas.pose().body(near->body).attitude;
    const Vec2 arm = unrotated(context.point - canvas.centre(near->body), attitude);
    const bool is_upright = std::abs(arm.x) < canvas.figure().bodies[near->body].half.x + 0.15 * context.unit;
    const Vec2 heading =
        is_upright ? Vec2{0, arm.y > 0.1 * context.unit ? 1.0 : -1.0} : Vec2{std::copysign(1.0, arm.x), 0};
    const Site site = canvas.site_on_body(near->body, context.point);
    const Site* other = site_toward(context, site.body, site.place, heading);
    if (other != nullptr && dot(context.point - other->place, heading) > 0) return std::nullopt;
    const Value own = named_point(context.document, site.point);
    context.aim_at(site.body);
    if (other != nullptr) context.aim_at(other->body);
    const Value end =
        other != nullptr
            ? other->point
            : Value(anchor_beside(context, own, VectorFormula::from(canvas.snapped(1.1 * context.unit) * heading)));
    const bool own_first = heading.x + heading.y > 0;
    return Record{{"from", own_first ? own : end},
                  {"to", own_first ? end : own},
                  {"axis", is_upright ? Value("pi/2") : Value(0)}};
}

}  // namespace oscilla::parts
