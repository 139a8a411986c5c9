#include <algorithm>
#include <numbers>

#include "core/editing/dropping.h"
#include "core/scene/scene.h"

namespace oscilla {
namespace {

constexpr double gap_half_width = 0.42;
constexpr double longest_gap = 4.5;

/// How far `point` lies from the line between two places; infinite if it is not between them.
double distance_in_gap(Vec2 point, Vec2 from, Vec2 to) {
    const double share = dot(point - from, to - from) / dot(to - from, to - from);
    return share > 0.02 && share < 0.98 ? distance_to_segment(point, from, to)
                                        : std::numeric_limits<double>::infinity();
}

/// The spring or damper whose gap `point` is in.
const Part* span_beside(const Board& board, Vec2 point) {
    const Part* found = nullptr;
    double nearest = gap_half_width * board.unit();
    const auto look_among = [&](const auto& given, const auto& bound) {
        for (std::size_t k = 0; k < given.size(); ++k) {
            const Plant::Span& span = bound[k].span;
            const double distance =
                distance_in_gap(point, board.pose().position(span.from), board.pose().position(span.to));
            if (distance >= nearest || board.figure().faulty[given[k].part]) continue;
            nearest = distance;
            found = &board.document().parts[given[k].part];
        }
    };
    look_among(board.system().springs, board.plant().springs);
    look_among(board.system().dampers, board.plant().dampers);
    return found;
}

/// The two closest sites that `point` lies between, the left or lower one first.
std::optional<std::pair<Site, Site>> gap_around(const Board& board, Vec2 point, std::vector<Site> sites) {
    constexpr std::size_t most_tried = 16;
    std::ranges::sort(sites, {}, [&](const Site& site) { return norm(site.place - point); });
    sites.resize(std::min(sites.size(), most_tried));
    std::optional<std::pair<Site, Site>> found;
    double best = longest_gap * board.unit();
    for (const Site& a : sites) {
        for (const Site& b : sites) {
            const auto hangs_from = [&](const Site& link, const Site& base) {
                return board.kind(link.body) == System::BodyKind::link &&
                       board.plant().bodies[link.body].hinge.body == base.body;
            };
            if (std::pair(a.rest.x, a.rest.y) >= std::pair(b.rest.x, b.rest.y) || hangs_from(a, b) || hangs_from(b, a))
                continue;
            const double distance = distance_in_gap(point, a.place, b.place);
            const double cost = norm(b.place - a.place) + 2 * distance;
            if (distance > gap_half_width * board.unit() || cost >= best) continue;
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
Record ends_to_new_anchor(Dropping& dropping, const Site& site, Vec2 heading) {
    const Board& board = dropping.board;
    const Vec2 root = board.kind(site.body) == System::BodyKind::link ? board.snapped(site.place) : site.rest;
    const double length =
        board.snapped(std::clamp(2 * dot(dropping.point - root, heading), 1.2 * dropping.unit, 2 * dropping.unit));
    const Value anchor = add_anchor(dropping.document, root + length * heading);
    dropping.aim_at(site.body);
    const bool anchor_first = heading.x < -1e-9 || (heading.x < 1e-9 && heading.y < 0);
    return {{"from", anchor_first ? anchor : site.point}, {"to", anchor_first ? site.point : anchor}};
}

/// Across the tracks of its ends it is a storey, which works along them.
Value storey_axis(const Board& board, const Site& from, const Site& to) {
    Value axis;
    for (const Site* end : {&from, &to}) {
        if (board.kind(end->body) == System::BodyKind::anchor) continue;
        const Vec2 track = board.plant().bodies[end->body].track;
        if (board.kind(end->body) != System::BodyKind::slider ||
            std::abs(dot(track, normalized(to.rest - from.rest))) > 0.05)
            return {};
        axis = field_value(board.part_of(end->body), "track");
    }
    return axis;
}

Record ends_at_one_neighbour(Dropping& dropping, const Site& site) {
    const Board& board = dropping.board;
    const Vec2 offset = dropping.point - site.place;
    if (board.kind(site.body) != System::BodyKind::slider)
        return ends_to_new_anchor(dropping, site, nearest_axis(offset));
    const Vec2 track = board.plant().bodies[site.body].track;
    const bool along =
        std::abs(cross(offset, track)) < std::max(gap_half_width * dropping.unit, std::abs(dot(offset, track)));
    if (along) return ends_to_new_anchor(dropping, site, std::copysign(1.0, dot(offset, track)) * track);
    const Vec2 across = std::copysign(1.0, cross(track, offset)) * perpendicular(track);
    const bool turns = !board.figure().bodies[site.body].hemmed && across.y > 0.99;
    Record ends = ends_to_new_anchor(dropping, site, across);
    if (turns) {  // a loose mass hangs from a spring above it
        dropping.document.part(board.part_of(site.body).id)->fields.set("track", std::numbers::pi / 2);
        dropping.name_gravity();
    } else {
        ends.set("axis", field_value(board.part_of(site.body), "track"));
    }
    return ends;
}

Record span_ends(Dropping& dropping) {
    const Board& board = dropping.board;
    Record ends;
    if (const Part* beside = span_beside(board, dropping.point)) {
        for (const char* field : {"from", "to", "axis"}) ends.set(field, beside->fields[field]);
        dropping.targets = {owner(ends["from"]), owner(ends["to"])};
    } else if (const auto gap = gap_around(board, dropping.point, board.sites())) {
        ends = {{"from", gap->first.point}, {"to", gap->second.point}};
        ends.set("axis", storey_axis(board, gap->first, gap->second));
        dropping.targets = {owner(ends["from"]), owner(ends["to"])};
    } else if (const std::optional<Site> site = board.site_near(dropping.point, 1.2 * dropping.unit)) {
        ends = ends_at_one_neighbour(dropping, *site);
    } else {
        const Vec2 middle = board.snapped(dropping.point);
        const Vec2 half{board.snapped(0.6 * dropping.unit), 0};
        ends = {{"from", add_anchor(dropping.document, middle - half)},
                {"to", add_anchor(dropping.document, middle + half)}};
    }
    return ends;
}

/// Between flywheels it is a shaft; on a link it works in the hinge. Empty if there is neither.
Record torsion_ends(Dropping& dropping) {
    const Board& board = dropping.board;
    std::vector<Site> hubs;
    std::optional<Site> wheel;
    for (Site site : board.sites()) {
        const Look look = board.figure().bodies[site.body].look;
        if (look != Look::wheel && look != Look::disc && look != Look::wall) continue;
        site.place = site.rest = board.plant().bodies[site.body].origin;
        hubs.push_back(site);
        if (look != Look::wall &&
            norm(site.place - dropping.point) < (wheel ? norm(wheel->place - dropping.point) : 1.6 * dropping.unit))
            wheel = site;
    }
    const int link = link_near(board, dropping.point, (wheel ? 0.02 : 0.6) * dropping.unit);
    Record ends;
    if (link >= 0) {
        ends = {{"from", owner(board.part_of(link).fields["hinge"])}, {"to", board.part_of(link).id}};
    } else if (const auto gap = gap_around(board, dropping.point, hubs); gap && wheel) {
        ends = {{"from", gap->first.point}, {"to", gap->second.point}};
    } else if (wheel) {
        return ends_to_new_anchor(dropping, *wheel, {std::copysign(1.0, dropping.point.x - wheel->place.x), 0});
    }
    if (ends.has("to")) dropping.targets = {owner(ends["from"]), owner(ends["to"])};
    return ends;
}

Drop add_element(Dropping& dropping, Record fields, const std::string& type, bool is_spring, double usual) {
    const char* field = is_spring ? "stiffness" : "damping";
    const std::string symbol = is_spring ? "c" : "d";
    const auto& parts = dropping.document.parts;
    const auto beside = std::ranges::find_if(parts, [&](const Part& part) {
        return part.fields["from"] == fields["from"] && part.fields["to"] == fields["to"];
    });
    const std::string number = dropping.namer.number_for({type, symbol}, beside != parts.end() ? beside->id : "");
    fields.set(field, dropping.parameter(symbol + number, dropping.like_the_last(type, field, usual)));
    Message hint = say("Both ends get an anchor. Drop a mass on one to move it.");
    if (dropping.targets.size() == 1) hint = say("It joins %1 to a new anchor.", dropping.targets[0]);
    if (dropping.targets.size() == 2) hint = say("It joins %1 and %2.", dropping.targets[0], dropping.targets[1]);
    return dropping.add({type + number, type, std::move(fields)}, std::move(hint));
}

}  // namespace

Drop drop_span(Dropping& dropping, bool is_spring) {
    return add_element(dropping, span_ends(dropping), is_spring ? "spring" : "damper", is_spring, is_spring ? 40 : 0.3);
}

Drop drop_torsion(Dropping& dropping, bool is_spring) {
    Record ends = torsion_ends(dropping);
    if (!ends.has("to")) return {.hint = say("Drop it on a link, or between two flywheels.")};
    return add_element(dropping, std::move(ends), is_spring ? "torsion_spring" : "torsion_damper", is_spring,
                       is_spring ? 5 : 0.05);
}

}  // namespace oscilla
