#include "core/editing/loops.h"

#include <algorithm>
#include <numbers>

#include "core/dynamics/constraints/loop_projection.h"

namespace oscilla {
namespace {

/// Gives each body whose coordinates differ between the two states its start in `state`.
void write_starts(Document& document, const System& system, const State& before, const State& state) {
    for (const System::Body& body : system.bodies) {
        const int q = body.coordinate;
        const bool is_free = body.kind == System::BodyKind::free;
        if (q < 0 || (state[q] == before[q] && (!is_free || state[q + 1] == before[q + 1]))) continue;
        Part& part = document.parts[body.part];
        if (is_free) {
            part.fields.set("start", tidy(Vec2{state[q], state[q + 1]}));
        } else {
            set_number(document, part.id, "start", tidy(state[q]));
        }
    }
}

/// Another point that the tip of `link` can be pinned to, under the pointer.
std::optional<Site> pin_site(const EditContext& canvas, int link, Vec2 point) {
    std::optional<Site> site = canvas.site_near(point, 0.15 * canvas.unit(), [&](int body) {
        return can_pin(canvas, canvas.sites()[link], canvas.sites()[body]);
    });
    return site && site->point.is_text() ? site : std::nullopt;
}

/// Leads the dragged body to its new start in small steps, so that the mechanism stays on its branch.
Document follow(const EditContext& canvas, int index, const Document& posed) {
    const Plant& plant = canvas.plant();
    const Plant::Body& body = plant.bodies[index];
    const Value& start = posed.parts[canvas.system().bodies[index].part].fields["start"];
    const Parameter* named = posed.parameter(start.text());
    std::vector<int> kept{body.coordinate};
    std::vector<double> way{(named != nullptr ? named->value : start.is_list() ? start.item(0) : start).number()};
    if (start.is_list()) {
        kept.push_back(body.coordinate + 1);
        way.push_back(start.item(1).number());
    }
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
    if (state != plant.start) write_starts(document, canvas.system(), plant.start, state);
    return document;
}

}  // namespace

Document with_pin(Document document, const Site& from, const Site& to) {
    const SharedPlant open = assemble(document);
    document.parts.push_back({Namer(document).fresh("pin1"), "pin", {{"from", from.point}, {"to", to.point}}});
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
    const Site& tip = canvas.sites()[index];
    const Plant::Body& body = canvas.plant().bodies[index];
    const auto is_on_tip = [&](const Plant::Point& at) { return at.body == index && at.arm == body.tip; };
    const bool is_loose = std::ranges::none_of(canvas.plant().constraints,
                                               [&](const Plant::Constraint& held) {
                                                   return is_on_tip(held.ends().from) || is_on_tip(held.ends().to);
                                               }) &&
                          std::ranges::none_of(canvas.plant().bodies, is_on_tip, &Plant::Body::hinge);
    if (!body.is_link() || !is_loose || norm(grip.point - tip.place) > 0.25 * norm(body.tip)) return {std::move(posed)};
    const std::optional<Site> site = pin_site(canvas, index, point);
    if (!site) return {std::move(posed)};
    Document pinned = with_pin(posed, tip, *site);
    if (!assemble(pinned)->problems.empty()) return {std::move(posed)};
    return {std::move(pinned), owner(site->point)};
}

std::optional<Dragged> stretch_to_pin(const EditContext& canvas, int part, Vec2 point) {
    const int index = index_of_part(canvas.system().bodies, part);
    const std::optional<Site> site =
        index >= 0 && canvas.plant().bodies[index].is_link() ? pin_site(canvas, index, point) : std::nullopt;
    const Vec2 reach = site ? site->place - canvas.pose().position({index, {}}) : Vec2{};
    if (norm(reach) < canvas.grid()) return std::nullopt;
    Document document = canvas.draft();
    const std::string id = document.parts[part].id;
    const Vec2 along = canvas.plant().bodies[index].along;
    set_number(document, id, "length", canvas.snapped(norm(reach)));
    set_number(document, id, "start", std::atan2(cross(along, reach), dot(along, reach)));
    return Dragged{with_pin(std::move(document), canvas.sites()[index], *site), owner(site->point)};
}

}  // namespace oscilla
