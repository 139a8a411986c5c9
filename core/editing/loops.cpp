#include "core/editing/loops.h"

#include <algorithm>
#include <numbers>

#include "core/dynamics/constraints/loop_projection.h"
#include "core/editing/places.h"

namespace oscilla {
namespace {

/// Gives each body whose coordinates differ between the two states its start in `state`.
void write_starts(Document& document, const System& system, const State& before, const State& state) {
    for (const System::Body& body : system.bodies) {
        List start;
        bool differs = false;
        for (int q = body.coordinate; q < body.coordinate + body.coordinate_count(); ++q) {
            start.emplace_back(tidy(state[q]));
            differs = differs || state[q] != before[q];
        }
        if (!differs) continue;
        Part& part = document.parts[body.part];
        if (start.size() > 1) {
            part.fields.set("start", std::move(start));
        } else {
            set_number(document, part.id, "start", start[0].number());
        }
    }
}

/// Leaves out the start values that ropes, gears and drives work out from that of the part `leader`, so that they still
/// fit when a radius changes.
Document without_following_starts(Document document, const Plant& before, const State& start, int leader) {
    Document fewer = document;
    for (const System::Body& body : before.system->bodies) {
        if (body.coordinate >= 0 && body.part != leader && start[body.coordinate] != before.start[body.coordinate])
            fewer.parts[body.part].fields.set("start", {});
    }
    const SharedPlant plant = assemble(fewer);
    const bool is_same = std::equal(start.begin(), start.begin() + before.system->coordinates, plant->start.begin(),
                                    [](double a, double b) { return std::abs(a - b) < 1e-8; });
    if (!is_same || !plant->problems.empty()) return document;
    sweep_up(document, fewer);
    return fewer;
}

/// Another point that the tip of `link` can be pinned to, under the pointer.
std::optional<Site> pin_site(const EditContext& canvas, int link, Vec2 point) {
    std::optional<Site> site = canvas.site_near(point, 0.15 * canvas.unit(), [&](int body) {
        return can_pin(canvas, canvas.site_of(link), canvas.site_of(body));
    });
    return site && site->point.is_text() ? site : std::nullopt;
}

/// Leads the dragged body to its new start in small steps, so that the mechanism stays on its branch.
Document follow(const EditContext& canvas, int index, const Document& posed) {
    const Plant& plant = canvas.plant();
    const Plant::Body& body = plant.bodies[index];
    const Value& start = posed.parts[canvas.system().bodies[index].part].fields["start"];
    std::vector<int> kept;
    std::vector<double> way;
    for (int k = 0; k < body.coordinate_count(); ++k) {
        const Value& given = start.is_list() ? start.item(k) : start;
        const Parameter* named = posed.parameter(given.text());
        kept.push_back(body.coordinate + k);
        way.push_back(plant.evaluate(named != nullptr ? named->value : given));
    }
    // A free body turns as its rope or pin makes it.
    if (kept.size() == 3) kept.pop_back();
    double longest = 0;
    for (std::size_t k = 0; k < kept.size(); ++k) {
        way[k] -= plant.start[kept[k]];
        if (body.is_link()) way[k] = std::remainder(way[k], 2 * std::numbers::pi);
        longest = std::max(longest, std::abs(way[k]) / (body.is_link() ? 1 : canvas.unit()));
    }
    const int steps = 1 + static_cast<int>(std::min(longest / 0.05, 100.0));
    LoopProjection loops(plant);
    State state = plant.start;
    for (int step = 1; step <= steps; ++step) {
        State next = state;
        for (std::size_t k = 0; k < kept.size(); ++k) next[kept[k]] = plant.start[kept[k]] + way[k] * step / steps;
        if (loops.close(0, next, kept)) break;
        state = std::move(next);
    }
    Document document = canvas.draft();
    if (state == plant.start) return document;
    write_starts(document, canvas.system(), plant.start, state);
    if (!canvas.system().has_couplings()) return document;
    return without_following_starts(std::move(document), plant, state, canvas.system().bodies[index].part);
}

}  // namespace

Document with_pin(Document document, const Site& from, const Site& to) {
    const SharedPlant open = assemble(document);
    Record ends{{"from", named_point(document, from.point)}, {"to", named_point(document, to.point)}};
    document.parts.push_back({Namer(document).fresh("pin1"), "pin", std::move(ends)});
    const SharedPlant closed = assemble(document);
    if (closed->problems.empty()) write_starts(document, *closed->system, open->start, closed->start);
    return document;
}

bool can_pin(const EditContext& canvas, const Site& from, const Site& to) {
    const Plant& plant = canvas.plant();
    const auto hangs_on = [&](const Site& one, const Site& other) {
        return plant.bodies[one.body].is_link() && plant.bodies[one.body].hinge.body == other.body;
    };
    const auto joins = [&](const Plant::Constraint& held) {
        return held.kind == ConstraintKind::pin && held.joins(from.body) && held.joins(to.body);
    };
    const bool moves = plant.bodies[from.body].coordinate >= 0 || plant.bodies[to.body].coordinate >= 0;
    return moves && from.body != to.body && !hangs_on(from, to) && !hangs_on(to, from) &&
           std::ranges::none_of(plant.constraints, joins);
}

Dragged drag_part(const EditContext& canvas, const Grip& grip, Vec2 point) {
    Document posed = pose_part(canvas, grip, point);
    const int index = index_of_part(canvas.system().bodies, grip.part);
    if (index < 0 || !canvas.plant().problems.empty()) return {std::move(posed)};
    if (canvas.system().is_constrained()) posed = follow(canvas, index, posed);
    const Site& tip = canvas.site_of(index);
    const Plant::Body& body = canvas.plant().bodies[index];
    const auto is_on_tip = [&](const Plant::Point& at) { return at.body == index && at.arm == body.tip; };
    const bool is_loose = std::ranges::none_of(canvas.plant().constraints,
                                               [&](const Plant::Constraint& held) {
                                                   return is_on_tip(held.ends().from) || is_on_tip(held.ends().to);
                                               }) &&
                          std::ranges::none_of(canvas.plant().bodies, is_on_tip, &Plant::Body::hinge);
    if (!body.is_link() || canvas.is_pulley(index) || !is_loose || norm(grip.point - tip.place) > 0.25 * norm(body.tip))
        return {std::move(posed)};
    const std::optional<Site> site = pin_site(canvas, index, point);
    if (!site) return {std::move(posed)};
    Document pinned = with_pin(posed, tip, *site);
    if (!assemble(pinned)->problems.empty()) return {std::move(posed)};
    return {std::move(pinned), owner(site->point)};
}

std::optional<Dragged> stretch_to_pin(const EditContext& canvas, int part, Vec2 point) {
    const int index = index_of_part(canvas.system().bodies, part);
    const std::optional<Site> site = index >= 0 && canvas.plant().bodies[index].is_link() && !canvas.is_pulley(index)
                                         ? pin_site(canvas, index, point)
                                         : std::nullopt;
    const Vec2 reach = site ? site->place - canvas.pose().position({index, {}}) : Vec2{};
    if (norm(reach) < canvas.grid()) return std::nullopt;
    Document document = canvas.draft();
    const std::string id = document.parts[part].id;
    const Vec2 along = canvas.plant().bodies[index].along;
    set_number(document, id, "length", canvas.snapped(norm(reach)));
    set_number(document, id, "start", std::atan2(cross(along, reach), dot(along, reach)));
    return Dragged{with_pin(std::move(document), canvas.site_of(index), *site), owner(site->point)};
}

}  // namespace oscilla
