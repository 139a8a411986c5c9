#include "core/parts/common/drops/element_drop.h"

#include <algorithm>
#include <numbers>

#include "core/editing/alignment.h"
#include "core/editing/place_formulas.h"
#include "core/editing/references.h"
#include "core/model/quantity.h"
#include "core/parts/common/drops/attachment_drop.h"
#include "core/parts/common/drops/bar_drop.h"
#include "core/parts/common/drops/beam_drop.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/scene/scene.h"
#include "core/scene/wraps.h"

namespace oscilla::parts {
namespace {

constexpr double gap_half_width = 0.42;
constexpr double longest_gap = 4.5;

/// How far `point` lies from the line between two places; infinite if it is not between them.
double distance_in_gap(Vec2 point, Vec2 from, Vec2 to) {
    const double share = dot(point - from, to - from) / dot(to - from, to - from);
    return share > 0.02 && share < 0.98 ? distance_to_segment(point, from, to)
                                        : std::numeric_limits<double>::infinity();
}

/// The part between two points whose gap `point` is in.
const Part* span_beside(const EditContext& canvas, Vec2 point) {
    const Part* found = nullptr;
    double nearest = gap_half_width * canvas.unit();
    for (std::size_t k = 0; k < canvas.plant().elements.size(); ++k) {
        const Plant::Measure& span = canvas.plant().elements[k].measure;
        const int part = canvas.system().elements[k].part;
        if (!span.is_length() || canvas.figure().faulty[part]) continue;
        const Tangent line = tangent_of(canvas.pose(), span);
        const double distance = distance_in_gap(point, line.from, line.to);
        // The places along a bar lie closer together than the parts in a row.
        const bool is_on_link =
            canvas.plant().bodies[span.from.body].is_link() || canvas.plant().bodies[span.to.body].is_link();
        const bool is_on_place = is_on_link || span.wraps || span.from.arm != Vec2{} || span.to.arm != Vec2{} ||
                                 canvas.radius(span.from.body) + canvas.radius(span.to.body) > 0;
        if (distance >= nearest || (is_on_place && distance > 0.13 * canvas.unit())) continue;
        nearest = distance;
        found = &canvas.document().parts[part];
    }
    return found;
}

/// The two closest sites that `point` lies between, the left or lower one first.
std::optional<std::pair<Site, Site>> gap_around(const EditContext& canvas, Vec2 point, std::vector<Site> sites) {
    constexpr std::size_t most_tried = 16;
    std::ranges::sort(sites, {}, [&](const Site& site) { return norm(site.place - point); });
    sites.resize(std::min(sites.size(), most_tried));
    std::optional<std::pair<Site, Site>> found;
    double best = longest_gap * canvas.unit();
    for (const Site& a : sites) {
        for (const Site& b : sites) {
            const auto hangs_from = [&](const Site& link, const Site& base) {
                return canvas.plant().bodies[link.body].coordinate >= 0 &&
                       canvas.plant().bodies[link.body].hinge.body == base.body;
            };
            if (std::pair(a.rest.x, a.rest.y) >= std::pair(b.rest.x, b.rest.y) || hangs_from(a, b) || hangs_from(b, a))
                continue;
            const double distance = distance_in_gap(point, a.place, b.place);
            const double cost = norm(b.place - a.place) + 2 * distance;
            if (distance > gap_half_width * canvas.unit() || cost >= best) continue;
            best = cost;
            found = {a, b};
        }
    }
    return found;
}

Vec2 nearest_axis(Vec2 offset) {
    return std::abs(offset.x) >= std::abs(offset.y) ? Vec2{std::copysign(1.0, offset.x), 0}
                                                    : Vec2{0, std::copysign(1.0, offset.y)};
}

/// From a site to a new anchor beyond `point`.
Record ends_to_new_anchor(DropContext& context, const Site& site, Vec2 heading) {
    const EditContext& canvas = context.canvas;
    const Vec2 root = canvas.kind(site.body) == System::BodyKind::link ? canvas.snapped(site.place) : site.rest;
    const double length =
        canvas.snapped(std::clamp(2 * dot(context.point - root, heading), 1.2 * context.unit, 2 * context.unit));
    const Value anchor = add_anchor(context.document, root + length * heading);
    const Plant::Body& body = canvas.plant().bodies[site.body];
    const std::optional<VectorFormula> place = zero_place_formula(context.document, site.point);
    if (place && body.has_track() && !body.is_curved) {  // it stays in line if the place or the slope has a parameter
        const bool is_along =
            std::abs(cross(heading, body.track)) < 1e-9 && !canvas.part_of(site.body).fields.has("on");
        const VectorFormula way = is_along ? Expression(std::round(dot(heading, body.track)) * length) *
                                                 direction_formula(canvas.part_of(site.body).fields["track"])
                                           : VectorFormula::from(length * heading);
        if (!names_used((*place + way).field()).empty())
            context.document.part(anchor.text())->fields.set("at", (*place + way).field());
    }
    context.aim_at(site.body);
    const bool anchor_first = heading.x < -1e-9 || (heading.x < 1e-9 && heading.y < 0);
    return {{"from", anchor_first ? anchor : site.point}, {"to", anchor_first ? site.point : anchor}};
}

/// Across the tracks of its ends it is a storey, which works along them.
Value storey_axis(const EditContext& canvas, const Site& from, const Site& to) {
    Value axis;
    for (const Site* end : {&from, &to}) {
        if (canvas.kind(end->body) == System::BodyKind::anchor) continue;
        const Vec2 track = canvas.plant().bodies[end->body].track;
        if (canvas.kind(end->body) != System::BodyKind::slider ||
            std::abs(dot(track, normalized(to.rest - from.rest))) > 0.05)
            return {};
        axis = field_value(canvas.part_of(end->body), "track");
    }
    return axis;
}

Record ends_at_one_neighbour(DropContext& context, const Site& site) {
    const EditContext& canvas = context.canvas;
    const Vec2 offset = context.point - site.place;
    if (!canvas.plant().bodies[site.body].has_track()) return ends_to_new_anchor(context, site, nearest_axis(offset));
    const Vec2 track = canvas.plant().bodies[site.body].track;
    const bool along =
        std::abs(cross(offset, track)) < std::max(gap_half_width * context.unit, std::abs(dot(offset, track)));
    if (along) return ends_to_new_anchor(context, site, std::copysign(1.0, dot(offset, track)) * track);
    const Vec2 across = std::copysign(1.0, cross(track, offset)) * perpendicular(track);
    const Figure::Body& shown = canvas.figure().bodies[site.body];
    const Part& own = canvas.part_of(site.body);
    const bool turns = !shown.hemmed && across.y > 0.99 && shown.look != Look::wedge && shown.look != Look::wheel &&
                       !own.fields.has("on") && !own.fields.has("path");
    Record ends = ends_to_new_anchor(context, site, across);
    if (turns) {  // a loose mass hangs from a spring above it
        context.document.part(canvas.part_of(site.body).id)->fields.set("track", std::numbers::pi / 2);
        context.name_gravity();
    } else {
        ends.set("axis", field_value(canvas.part_of(site.body), "track"));
    }
    return ends;
}

std::optional<Record> ends_on_places(DropContext& context) {
    for (const auto rule : {ends_on_beam, ends_on_rim, ends_on_carrier, ends_on_box, ends_on_bars}) {
        if (std::optional<Record> ends = rule(context)) return ends;
    }
    return std::nullopt;
}

}  // namespace

Record span_ends(DropContext& context) {
    const EditContext& canvas = context.canvas;
    Record ends;
    if (const Part* beside = span_beside(canvas, context.point)) {
        for (const char* field : {"from", "to", "axis"}) ends.set(field, beside->fields[field]);
        context.targets = {owner(ends["from"]), owner(ends["to"])};
    } else if (std::optional<Record> attached = ends_on_places(context)) {
        ends = std::move(*attached);
    } else if (const auto gap = gap_around(canvas, context.point, canvas.sites())) {
        ends = {{"from", gap->first.point}, {"to", gap->second.point}};
        ends.set("axis", storey_axis(canvas, gap->first, gap->second));
        context.targets = {owner(ends["from"]), owner(ends["to"])};
    } else if (const std::optional<Site> site = canvas.site_near(context.point, 1.2 * context.unit)) {
        ends = ends_at_one_neighbour(context, canvas.radius(site->body) > 0 ? canvas.sites()[site->body] : *site);
    } else {
        const Vec2 middle = canvas.snapped(context.point);
        const Vec2 half{canvas.snapped(0.6 * context.unit), 0};
        ends = {{"from", add_anchor(context.document, middle - half)},
                {"to", add_anchor(context.document, middle + half)}};
    }
    return ends;
}

Record torsion_ends(DropContext& context) {
    const EditContext& canvas = context.canvas;
    std::vector<Site> hubs;
    std::optional<Site> wheel;
    for (Site site : canvas.sites()) {
        const Look look = canvas.figure().bodies[site.body].look;
        if (!canvas.is_pulley(site.body) && look != Look::wall) continue;
        site.place = site.rest = canvas.plant().bodies[site.body].origin;
        hubs.push_back(site);
        if (look != Look::wall &&
            norm(site.place - context.point) < (wheel ? norm(wheel->place - context.point) : 1.6 * context.unit))
            wheel = site;
    }
    const int body = turning_near(canvas, context.point, (wheel ? 0.02 : 0.6) * context.unit);
    Record ends;
    if (body >= 0) {
        const std::string& base = carrier_of(canvas.part_of(body));
        ends = {{"from", base.empty() ? add_anchor(context.document, canvas.plant().bodies[body].origin) : base},
                {"to", canvas.part_of(body).id}};
    } else if (const auto gap = gap_around(canvas, context.point, hubs); gap && wheel) {
        ends = {{"from", gap->first.point}, {"to", gap->second.point}};
    } else if (wheel) {
        return ends_to_new_anchor(context, *wheel, {std::copysign(1.0, context.point.x - wheel->place.x), 0});
    }
    if (ends.has("to")) context.targets = {owner(ends["from"]), owner(ends["to"])};
    return ends;
}

std::string number_between(DropContext& context, const Record& ends, std::initializer_list<std::string> stems) {
    const std::vector<Part>& all = context.document.parts;
    const auto beside = std::ranges::find_if(
        all, [&](const Part& part) { return part.fields["from"] == ends["from"] && part.fields["to"] == ends["to"]; });
    return context.namer.number_for(stems, beside != all.end() ? beside->id : "");
}

Drop add_between(DropContext& context, Part part) {
    Message hint = say("Both ends get an anchor. Drop a mass on one to move it.");
    if (context.targets.size() == 1) hint = say("It joins %1 to a new anchor.", context.targets[0]);
    if (context.targets.size() == 2) hint = say("It joins %1 and %2.", context.targets[0], context.targets[1]);
    if (find_field(part, "rest_length") == nullptr && part.fields.has("rest_length")) {
        std::erase_if(context.document.parameters,
                      [&](const Parameter& one) { return one.name == part.fields["rest_length"].text(); });
        part.fields.set("rest_length", {});
    }
    const bool is_wound = is_circle(part.fields["to"]);
    Drop drop = context.add(std::move(part), std::move(hint));
    if (is_wound) line_up(*drop.document, drop.part);
    return drop;
}

Drop add_element(DropContext& context, Record ends, const std::string& type, const char* field,
                 const std::string& symbol, double usual) {
    if (!ends.has("to")) return refused(say("Drop it on a body that turns, or between two flywheels."));
    const std::string number = number_between(context, ends, {type, symbol});
    ends.set(field, context.parameter(symbol + number, context.like_the_last(type, field, usual)));
    return add_between(context, {type + number, type, std::move(ends)});
}

}  // namespace oscilla::parts
