#include <algorithm>
#include <numbers>

#include "core/editing/dropping.h"
#include "core/editing/loops.h"

namespace oscilla {
namespace {

/// The sliding mass or the link that a friction or stop at the drop's point is meant for, or −1.
int guided_body(const Dropping& dropping, double reach) {
    const Board& board = dropping.board;
    const auto slides = [&](int body) { return board.kind(body) == System::BodyKind::slider; };
    for (const double share : {0.05, 0.4, 1.0}) {
        const std::optional<Site> site = board.site_near(dropping.point, share * reach, slides);
        if (site) return site->body;
        if (const int link = link_near(board, dropping.point, share * reach); link >= 0) return link;
    }
    return -1;
}

}  // namespace

/// It joins the two points that lie nearest to the drop.
Drop drop_pin(Dropping& dropping) {
    const Board& board = dropping.board;
    std::vector<Site> sites = board.sites();
    std::erase_if(sites, [&](const Site& site) { return norm(site.place - dropping.point) > 2 * dropping.unit; });
    std::ranges::stable_sort(sites, {}, [&](const Site& site) { return norm(site.place - dropping.point); });
    for (std::size_t far = 1; far < sites.size(); ++far) {
        for (std::size_t near = 0; near < far; ++near) {
            if (!can_pin(board, sites[near], sites[far])) continue;
            const auto [from, to] =
                std::minmax(sites[near], sites[far], [](const Site& a, const Site& b) { return a.body < b.body; });
            dropping.aim_at(from.body);
            dropping.aim_at(to.body);
            dropping.document = with_pin(std::move(dropping.document), from, to);
            return dropping.changed(dropping.document.parts.back().id,
                                    say("It holds %1 and %2 together.", owner(from.point), owner(to.point)));
        }
    }
    return {.hint = say("Drop a pin between a link's tip and another tip, a mass or an anchor.")};
}

Drop drop_friction(Dropping& dropping) {
    const int index = guided_body(dropping, 0.7 * dropping.unit);
    if (index < 0) return {.hint = say("Drop friction on a sliding mass or a link.")};
    dropping.aim_at(index);
    const Plant::Body& body = dropping.board.plant().bodies[index];
    const std::string& id = dropping.board.part_of(index).id;
    const std::string stem = body.is_link() ? "M" : "F";
    const std::string number = dropping.namer.number_for({"friction", stem + "_k", stem + "_s"});
    const double size = tidy(body.mass * (body.is_link() ? 0.2 * norm(body.tip) : 0.5 * dropping.unit));
    const Value sliding = dropping.parameter(stem + "_k" + number, size);
    const Value sticking = dropping.parameter(stem + "_s" + number, "1.2*" + sliding.text());
    return dropping.add({"friction" + number, "friction", {{"on", id}, {"force", sliding}, {"static_force", sticking}}},
                        body.is_link() ? say("It rubs in the hinge of %1.", id) : say("It rubs under %1.", id));
}

/// The limit lies where it is dropped, but never so that the body would start beyond it.
Drop drop_stop(Dropping& dropping) {
    const Board& board = dropping.board;
    const int index = guided_body(dropping, 1.5 * dropping.unit);
    if (index < 0) return {.hint = say("Drop a stop beside a sliding mass or a link.")};
    dropping.aim_at(index);
    const Plant::Body& body = board.plant().bodies[index];
    const Plant::Body& parent = board.plant().bodies[body.hinge.body];
    const double factor = board.figure().linear ? board.magnification() : 1;
    const Vec2 offset = dropping.point - board.pose().position({index, {}});
    double start = board.plant().start[body.coordinate];
    double beyond = dot(offset, body.track);
    double limit = 0;
    if (body.is_link()) {
        const Vec2 along = board.sites()[index].place - board.pose().position({index, {}});
        beyond = std::atan2(cross(along, offset), dot(along, offset));
        if (parent.is_link()) start -= board.plant().start[parent.coordinate];
        limit = board.snapped_angle(board.pose().body(index).angle - board.pose().body(body.hinge.body).angle + beyond);
    } else {
        const double half = std::copysign(board.figure().bodies[index].half.x, beyond);
        limit = board.snapped(dot(dropping.point - body.origin, body.track) - half);
    }
    const bool is_upper = beyond >= 0;
    limit = tidy(is_upper ? std::max(limit / factor, start) : std::min(limit / factor, start));
    const std::string& id = board.part_of(index).id;
    const std::string number = dropping.namer.number_for({"stop", "b", "e"});
    const Value place = dropping.parameter("b" + number, limit);
    const Value restitution = dropping.parameter("e" + number, 0.8);
    dropping.document.parameters.back().min = 0;
    dropping.document.parameters.back().max = 1;
    return dropping.add(
        {"stop" + number, "stop", {{"on", id}, {is_upper ? "max" : "min", place}, {"restitution", restitution}}},
        say("It stops %1 here.", id));
}

/// A wall is shaken along its springs, or across its columns; any other anchor up and down.
Drop drop_motion(Dropping& dropping) {
    const Board& board = dropping.board;
    const std::optional<Site> site = board.site_near(
        dropping.point, 0.7 * dropping.unit, [&](int body) { return board.kind(body) == System::BodyKind::anchor; });
    bool sideways = false;
    if (site) {
        if (board.plant().bodies[site->body].support >= 0)
            return {.hint = say("%1 moves already. Select it to change its motion.", owner(site->point))};
        dropping.aim_at(site->body);
        for (const Plant::Spring& spring : board.plant().springs) {
            const Plant::Span& span = spring.span;
            if (span.from.body == site->body || span.to.body == site->body) sideways = std::abs(span.axis.x) > 0.7;
        }
    }
    const std::string id = site ? owner(site->point) : add_anchor(dropping.document, board.snapped(dropping.point));
    const std::string number = dropping.namer.number_for({"u", "a", "Omega"});
    dropping.parameter("a" + number, board.grid());
    dropping.document.parameters.back().unit = "m";
    dropping.parameter("Omega" + number, 5);
    dropping.document.parameters.back().unit = "rad/s";
    const std::string input = "u" + number;
    dropping.document.inputs.set(input, "a" + number + "*sin(Omega" + number + "*t)");
    dropping.document.part(id)->fields.set("motion", sideways ? List{input, 0} : List{0, input});
    return dropping.changed(id, site ? say("It shakes %1.", id) : say("A shaken point to attach things to."));
}

}  // namespace oscilla
