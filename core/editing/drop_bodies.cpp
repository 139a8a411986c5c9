#include <algorithm>
#include <numbers>

#include "core/editing/dropping.h"
#include "core/scene/scene.h"

namespace oscilla {
namespace {

constexpr double upward = std::numbers::pi / 2;

struct Placement {
    Vec2 at;
    Value track{};
    bool hangs = false;
    int neighbour = -1;
};

Drop make_bob(Dropping& dropping, int link) {
    const std::string id = dropping.board.part_of(link).id;
    Record& fields = dropping.document.part(id)->fields;
    fields.set("com", fields["length"]);
    fields.set("inertia", 0);
    sweep_up(dropping.board.document(), dropping.document);
    dropping.aim_at(link);
    return dropping.changed(id, say("It becomes the bob of %1.", id));
}

/// In an anchor's place a mass slides along the springs that ended there.
Placement in_place_of_anchor(const Board& board, int anchor) {
    const Figure::Body& shown = board.figure().bodies[anchor];
    const bool vertical = shown.look == Look::wall && std::abs(shown.facing.y) > 0.99;
    const bool oblique = shown.look == Look::wall && !vertical && std::abs(shown.facing.y) > 1e-9;
    Value track = vertical ? Value(upward) : Value();
    if (oblique) track = std::atan(shown.facing.y / shown.facing.x);
    return {board.plant().bodies[anchor].origin, track, vertical || oblique, anchor};
}

Placement lined_up(const Board& board, Vec2 point) {
    const double unit = board.unit();
    Placement best{board.snapped(point)};
    double nearest = 5 * unit;
    for (const Site& site : board.sites()) {
        const Vec2 offset = point - site.rest;
        const Look look = board.figure().bodies[site.body].look;
        Placement line{board.plant().bodies[site.body].track, board.part_of(site.body).fields["track"], false,
                       site.body};
        const bool above_or_below =
            std::abs(offset.x) < 0.35 * unit && std::abs(offset.y) > 0.5 * unit && std::abs(offset.y) < 2.5 * unit;
        if (board.kind(site.body) == System::BodyKind::anchor) {
            const bool hangs =
                above_or_below && offset.y < 0 && std::abs(board.figure().bodies[site.body].facing.y) > 0.5;
            line = {hangs ? Vec2{0, 1} : Vec2{1, 0}, hangs ? Value(upward) : Value(), hangs, site.body};
            if (above_or_below && offset.y > 0) line.at = {0, 1};
        } else if (board.kind(site.body) != System::BodyKind::slider) {
            continue;
        } else if (above_or_below && (look == Look::storey || offset.y > 0)) {
            line.at = {0, 1};
        }
        const Vec2 axis = line.at;
        if (std::abs(cross(offset, axis)) > 0.45 * unit || norm(offset) > nearest) continue;
        nearest = norm(offset);
        const double along = board.snapped(dot(offset, axis));
        line.at = tidy(site.rest +
                       (std::abs(along) < 0.7 * unit ? std::copysign(board.snapped(1.2 * unit), along) : along) * axis);
        best = line;
    }
    return best;
}

}  // namespace

int link_near(const Board& board, Vec2 point, double reach) {
    int found = -1;
    for (const Site& site : board.sites()) {
        if (board.kind(site.body) != System::BodyKind::link) continue;
        const Vec2 hinge = board.pose().position({site.body, {}});
        const Look look = board.figure().bodies[site.body].look;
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

Drop drop_mass(Dropping& dropping) {
    const Board& board = dropping.board;
    const std::optional<Site> site = board.site_near(dropping.point, 0.25 * dropping.unit);
    if (site && board.kind(site->body) == System::BodyKind::link && site->point.is_text())
        return make_bob(dropping, site->body);

    const bool replaces = site && board.kind(site->body) == System::BodyKind::anchor;
    const Placement place = replaces ? in_place_of_anchor(board, site->body) : lined_up(board, dropping.point);
    const std::string number = dropping.namer.number_for({"mass", "m", "q"});
    Part mass{
        "mass" + number,
        "mass",
        {{"at", place.at}, {"mass", dropping.parameter("m" + number, dropping.like_the_last("mass", "mass", 1))}}};
    mass.fields.set("track", place.track);
    mass.fields.set("coordinate", Namer(board.document()).fresh("q" + number));
    if (dropping.is_undeflected()) mass.fields.set("start", board.snapped(0.2 * dropping.unit));
    if (place.hangs) dropping.name_gravity();
    if (place.neighbour >= 0) dropping.aim_at(place.neighbour);
    if (replaces) {
        const std::string anchor = board.part_of(site->body).id;
        std::erase_if(dropping.document.parts, [&](const Part& part) { return part.id == anchor; });
        rename_parts(dropping.document, {{anchor, mass.id}});
        return dropping.add(std::move(mass), say("It takes the place of %1.", anchor));
    }
    if (place.hangs)
        return dropping.add(std::move(mass), say("It slides vertically under %1.", dropping.targets.back()));
    return dropping.add(std::move(mass), place.neighbour >= 0 ? say("It lines up with %1.", dropping.targets.back())
                                                              : say("It slides on a level track."));
}

Drop drop_flywheel(Dropping& dropping) {
    const Board& board = dropping.board;
    const std::optional<Site> site = board.site_near(dropping.point, 0.15 * dropping.unit, [&](int body) {
        return board.figure().bodies[body].look != Look::wheel && board.figure().bodies[body].look != Look::disc;
    });
    const Placement place = lined_up(board, dropping.point);
    if (site) dropping.aim_at(site->body);
    const Value hinge =
        site ? site->point
             : Value(add_anchor(dropping.document, place.hangs ? board.snapped(dropping.point) : place.at));
    const std::string number = dropping.namer.number_for({"disc", "J", "phi"});
    Record fields{{"hinge", hinge},
                  {"mass", 1},
                  {"length", board.snapped(0.4 * dropping.unit)},
                  {"com", 0},
                  {"inertia", dropping.parameter("J" + number, 0.1)},
                  {"coordinate", "phi" + number}};
    if (dropping.is_undeflected()) fields.set("start", std::numbers::pi / 6);
    return dropping.add({"disc" + number, "link", std::move(fields)},
                        site ? say("It turns on %1.", owner(hinge)) : say("It turns on a new bearing."));
}

Drop drop_link(Dropping& dropping) {
    const Board& board = dropping.board;
    const std::optional<Site> site = board.site_near(dropping.point, 0.35 * dropping.unit);
    if (site) dropping.aim_at(site->body);
    const Value hinge = site ? site->point : Value(add_anchor(dropping.document, board.snapped(dropping.point)));
    const std::string number = dropping.namer.number_for({"link", "m", "l", "s", "J", "phi"});
    const std::string length = "l" + number;
    const std::string mass = "m" + number;
    const bool on_link = site && board.kind(site->body) == System::BodyKind::link;
    dropping.name_gravity();
    Record fields{
        {"hinge", hinge},
        {"mass", dropping.parameter(mass, dropping.like_the_last("link", "mass", 1))},
        {"length", dropping.parameter(length, dropping.like_the_last("link", "length", board.snapped(dropping.unit)))},
        {"com", dropping.parameter("s" + number, length + "/2")},
        {"inertia", dropping.parameter("J" + number, mass + "*" + length + "^2/12")},
        {"coordinate", "phi" + number},
        {"start", std::numbers::pi * (on_link ? 2.0 / 3 : 1.0 / 3)}};
    return dropping.add({"link" + number, "link", std::move(fields)},
                        site ? say("It hangs from %1.", owner(hinge)) : say("It hangs from a new anchor."));
}

}  // namespace oscilla
