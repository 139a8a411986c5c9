#include "core/parts/common/drops/bar_drop.h"

#include <algorithm>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/scene/scene.h"

namespace oscilla::parts {

namespace {

/// A link as it is shown, and the drop in its frame.
struct ShownBar {
    int body;
    Vec2 hinge, along;
    double length;
    Vec2 drop;  ///< along, across
    double distance;
};

/// The nearest first.
std::vector<ShownBar> bars_around(const DropContext& context) {
    constexpr std::size_t most_tried = 4;
    const EditContext& canvas = context.canvas;
    std::vector<ShownBar> bars;
    for (const Site& tip : canvas.sites()) {
        const Look look = canvas.figure().bodies[tip.body].look;
        if (look != Look::bar && look != Look::bob) continue;
        const Vec2 hinge = canvas.pose().position({tip.body, {}});
        const Vec2 along = normalized(tip.place - hinge);
        const Vec2 offset = context.point - hinge;
        bars.push_back({tip.body,
                        hinge,
                        along,
                        norm(tip.place - hinge),
                        {dot(along, offset), cross(along, offset)},
                        distance_to_segment(context.point, hinge, tip.place)});
    }
    std::ranges::stable_sort(bars, {}, &ShownBar::distance);
    bars.resize(std::min(bars.size(), most_tried));
    return bars;
}

/// Whether a link starts level or upright, is shown so, and has nothing on it that counts its coordinate.
bool is_newly_posed(const EditContext& canvas, const ShownBar& bar) {
    const Plant& plant = canvas.plant();
    const double start = plant.start[plant.bodies[bar.body].coordinate];
    const auto touches = [&](const auto& ends) { return ends.joins(bar.body); };
    const auto resists = [&](const Plant::Element& element) {
        return element.account != Account::supplied && touches(element.measure);
    };
    return start != 0 && canvas.pose().body(bar.body).angle == start && std::abs(bar.along.x * bar.along.y) < 1e-6 &&
           std::ranges::none_of(plant.elements, resists) && std::ranges::none_of(plant.constraints, touches) &&
           std::ranges::count(plant.contacts, bar.body, &Plant::Contact::body) == 0;
}

/// The way from a link's hinge to its tip at the zero pose, after a newly posed one has been counted from there.
Vec2 settle(DropContext& context, const ShownBar& bar) {
    const EditContext& canvas = context.canvas;
    if (!is_newly_posed(canvas, bar)) return canvas.plant().bodies[bar.body].along;
    count_from_start(context.document, canvas.plant(), canvas.part_of(bar.body).id);
    return {std::round(bar.along.x), std::round(bar.along.y)};
}

/// A link's *across* points at its `zero` from +x. `other` lies on that side of it if `side` is positive.
Record ends_across(const DropContext& context, const Value& on_bar, const Value& other, double side) {
    return {{"from", side > 0 ? on_bar : other},
            {"to", side > 0 ? other : on_bar},
            {"axis", field_value(*context.document.part(owner(on_bar)), "zero")}};
}

/// At the same distance from both hinges, between two links that are parallel at the zero pose.
std::optional<Record> ends_between(DropContext& context, const ShownBar& a, const ShownBar& b) {
    constexpr int tries = 100;
    const EditContext& canvas = context.canvas;
    const Plant::Body& first = canvas.plant().bodies[a.body];
    const Plant::Body& second = canvas.plant().bodies[b.body];
    const auto zero_of = [&](const ShownBar& bar) {
        return is_newly_posed(canvas, bar) ? bar.along : canvas.plant().bodies[bar.body].along;
    };
    const Vec2 apart{dot(zero_of(a), second.origin - first.origin), cross(zero_of(a), second.origin - first.origin)};
    if (dot(zero_of(a), zero_of(b)) < 0.999 || std::abs(apart.x) > 0.3 * std::abs(apart.y) ||
        std::abs(apart.y) < 0.3 * context.unit || std::abs(apart.y) > 4.5 * context.unit)
        return std::nullopt;
    double best = 0;
    double nearest = 0.2 * context.unit;
    for (int k = tries / 10; k <= tries; ++k) {
        const double along = std::min(a.length, b.length) * k / tries;
        const Vec2 from = a.hinge + along * a.along;
        const Vec2 gap = b.hinge + along * b.along - from;
        const double share = dot(context.point - from, gap) / dot(gap, gap);
        const double distance = distance_to_segment(context.point, from, from + gap);
        if (!(share > 0.1 && share < 0.9) || distance >= nearest) continue;
        nearest = distance;
        best = along;
    }
    if (best == 0) return std::nullopt;
    settle(context, a);
    settle(context, b);
    const Site site = canvas.site_on_link(a.body, a.hinge + best * a.along);
    const Value distance = named_distance(context.document, distance_along(canvas, site));
    const std::string& id = canvas.part_of(b.body).id;
    const bool joins_tips = site.point.is_text() && std::abs(a.length - b.length) < 1e-9 * a.length;
    context.aim_at(a.body);
    context.aim_at(b.body);
    return ends_across(context, joins_tips ? site.point : point_along(canvas.part_of(a.body).id, distance),
                       joins_tips ? Value(id) : point_along(id, distance), apart.y);
}

/// A mass or an anchor that lies on the way from a place on a bar through the drop.
std::optional<Site> site_across(const DropContext& context, const Site& on_bar, Vec2 heading) {
    const EditContext& canvas = context.canvas;
    std::optional<Site> found;
    double nearest = 3 * context.unit;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = site.place - on_bar.place;
        const double reach = (canvas.kind(site.body) == System::BodyKind::anchor ? 0.12 : 0.3) * context.unit;
        if (canvas.kind(site.body) == System::BodyKind::link ||
            site.body == canvas.plant().bodies[on_bar.body].hinge.body || std::abs(cross(offset, heading)) > reach ||
            dot(offset, heading) < 0.3 * context.unit || norm(offset) > nearest)
            continue;
        nearest = norm(offset);
        found = site;
    }
    return found;
}

Record ends_beside(DropContext& context, const ShownBar& bar) {
    const EditContext& canvas = context.canvas;
    const Site site = canvas.site_on_link(bar.body, context.point);
    const Vec2 across = perpendicular(settle(context, bar));
    const bool is_on_it = std::abs(bar.drop.y) < 0.06 * context.unit;  // it then goes under the bar, or to its left
    const double side = std::copysign(1.0, is_on_it ? -across.y - 0.01 * across.x : bar.drop.y);
    const Value on_bar = named_point(context.document, site.point);
    context.aim_at(bar.body);
    if (const std::optional<Site> other = site_across(context, site, side * perpendicular(bar.along))) {
        context.aim_at(other->body);
        Record ends = ends_across(context, on_bar, other->point, side);
        if (dot(bar.along, -perpendicular(across)) < 0.95) ends.set("axis", {});
        return ends;
    }
    const Plant::Body& body = canvas.plant().bodies[bar.body];
    const Vec2 place = tidy(body.origin - norm(site.rest - body.origin) * perpendicular(across) +
                            side * canvas.snapped(context.unit) * across);
    const std::string anchor = add_anchor(context.document, place);
    if (const std::optional<VectorFormula> formula = zero_place_formula(context.document, on_bar))
        context.document.part(anchor)->fields.set("at", List{across.x == 0 ? field_from(formula->x) : Value(place.x),
                                                             across.y == 0 ? field_from(formula->y) : Value(place.y)});
    return ends_across(context, on_bar, anchor, side);
}

/// Whether the drop lies on the track of a mass close by.
bool is_for_a_mass(const DropContext& context) {
    const EditContext& canvas = context.canvas;
    return canvas
        .site_near(context.point, 0.8 * context.unit,
                   [&](int body) {
                       const Vec2 track = canvas.plant().bodies[body].track;
                       const bool carries = canvas.figure().bodies[body].carries;
                       return canvas.kind(body) == System::BodyKind::slider && carries &&
                              std::abs(cross(context.point - canvas.site_of(body).place, track)) < 0.25 * context.unit;
                   })
        .has_value();
}

}  // namespace

std::optional<Record> ends_on_bars(DropContext& context) {
    const std::vector<ShownBar> bars = bars_around(context);
    if (bars.empty() || (bars[0].distance > 0.12 * context.unit && is_for_a_mass(context))) return std::nullopt;
    for (std::size_t far = 1; far < bars.size(); ++far) {
        for (std::size_t near = 0; near < far; ++near) {
            const bool in_order = bars[near].body < bars[far].body;
            if (auto ends = ends_between(context, bars[in_order ? near : far], bars[in_order ? far : near]))
                return ends;
        }
    }
    const ShownBar& bar = bars[0];
    const bool is_beside = bar.drop.x > 0.08 * bar.length && bar.drop.x < bar.length + 0.2 * context.unit &&
                           bar.distance < 1.2 * context.unit;
    return is_beside ? std::optional(ends_beside(context, bar)) : std::nullopt;
}

}  // namespace oscilla::parts
