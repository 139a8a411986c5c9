#include "core/editing/routes.h"

#include <algorithm>

#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"

namespace oscilla {
namespace {

/// The pointer may pass this many units outside a pulley's rim.
constexpr double pulley_reach = 0.6;
/// A rope that bends less at a pulley, in radians, only brushes it.
constexpr double least_wrap = 0.15;

/// A place where the stroke comes near something that a rope can pass.
struct Passage {
    Hold hold;
    std::size_t nearest;  ///< among the stroke's points
    double sense = 0;
};

std::vector<Vec2> in_small_steps(std::span<const Vec2> stroke, double step) {
    std::vector<Vec2> points{stroke.front()};
    for (const Vec2 next : stroke.subspan(1)) {
        const Vec2 last = points.back();
        const int count = static_cast<int>(std::min(std::ceil(norm(next - last) / step), 200.0));
        for (int k = 1; k <= count; ++k) points.push_back(last + (1.0 * k / count) * (next - last));
    }
    return points;
}

/// Each stretch of the stroke within `reach` of the hold, unless the rope ends there.
void add_passages(const std::vector<Vec2>& points, const Hold& hold, double reach, const Hold& first, const Hold& last,
                  std::vector<Passage>& passages) {
    const auto distance = [&](std::size_t k) { return norm(points[k] - hold.place); };
    const auto ends_here = [&](const Hold& end) { return norm(end.place - hold.place) <= std::max(hold.radius, 1e-9); };
    for (std::size_t begin = 0; begin < points.size(); ++begin) {
        if (distance(begin) > reach) continue;
        std::size_t nearest = begin;
        std::size_t end = begin;
        for (; end < points.size() && distance(end) <= reach; ++end) {
            if (distance(end) < distance(nearest)) nearest = end;
        }
        if (!(begin == 0 && ends_here(first)) && !(end == points.size() && ends_here(last)))
            passages.push_back({hold, nearest});
        begin = end;
    }
}

/// Sets the sense of the pulley `k`, and returns the angle by which the taut rope wraps it: the angle that the stroke
/// sweeps about the centre, less what the two tangents take of that. A pointer that cuts through the disc means the
/// outside of the bend.
double wrap_angle(const std::vector<Vec2>& points, std::vector<Passage>& passages, std::size_t k) {
    Passage& own = passages[k];
    const auto arm = [&](std::size_t at) { return points[at] - own.hold.place; };
    double swept = 0;
    for (std::size_t at = passages[k - 1].nearest; at < passages[k + 1].nearest; ++at)
        swept += turn_between(arm(at), arm(at + 1));
    double wrap = std::abs(swept);
    for (const std::size_t other : {k - 1, k + 1})
        wrap -= std::acos(own.hold.radius / std::max(norm(arm(passages[other].nearest)), own.hold.radius));
    own.sense = swept;
    if (wrap > least_wrap || norm(arm(own.nearest)) > own.hold.radius) return wrap;
    own.sense = turn_between(own.hold.place - passages[k - 1].hold.place, passages[k + 1].hold.place - own.hold.place);
    return std::abs(own.sense);
}

/// Lets go of the pulleys that the rope does not wrap, the furthest first, since each changes its neighbours' angles.
void pull_taut(const std::vector<Vec2>& points, std::vector<Passage>& passages) {
    for (;;) {
        std::size_t loosest = 0;
        double least = least_wrap;
        for (std::size_t k = 1; k + 1 < passages.size(); ++k) {
            const double wrap = passages[k].hold.radius > 0 ? wrap_angle(points, passages, k) : least;
            if (wrap >= least) continue;
            least = wrap;
            loosest = k;
        }
        if (loosest == 0) return;
        passages.erase(passages.begin() + static_cast<std::ptrdiff_t>(loosest));
    }
}

/// A rope leaves a drum on the side where the pointer did. `points` run away from the drum, toward `next`.
template <class Iterator>
double leaving_sense(const Hold& drum, Vec2 next, Iterator point, const Iterator& end) {
    double side = 0;
    for (; point != end && norm(*point - drum.place) < 2 * drum.radius; ++point)
        side += cross(next - drum.place, *point - drum.place);
    return -side;
}

}  // namespace

Hold hold_at(const EditContext& canvas, Vec2 pointer, const std::function<bool(int body)>& accepts) {
    const auto takes = [&](int body) { return !accepts || accepts(body); };
    const auto is_point = [&](int body) { return canvas.radius(body) == 0 && takes(body); };
    const int round = canvas.round_near(pointer, 0.12 * canvas.unit());
    const double share = round >= 0 ? norm(pointer - canvas.centre(round)) / canvas.radius(round) : 0;
    if (round < 0 || !takes(round) || (share > 1 && canvas.site_near(pointer, 0.02 * canvas.unit(), is_point))) {
        const std::optional<Site> site = canvas.site_near(pointer, 0.25 * canvas.unit(), is_point);
        return site ? Hold{site->body, site->place, site->point} : Hold{.place = pointer};
    }
    const Plant::Body& body = canvas.plant().bodies[round];
    const bool is_fixed = body.is_link() && canvas.plant().bodies[body.hinge.body].is_at_rest();
    if (share < 0.35 && !is_fixed) {
        const Part& part = canvas.part_of(round);
        return {body.is_link() ? body.hinge.body : round, canvas.centre(round),
                body.is_link() ? part.fields["hinge"] : Value(part.id)};
    }
    const double drum = 0.5 * canvas.snapped(2 * share * canvas.radius(round));
    const bool is_inner = share >= 0.35 && share < 0.7 && drum > 0;
    return {round, canvas.centre(round), {}, is_inner ? drum : canvas.radius(round)};
}

Value field_of_hold(const EditContext& canvas, Document& document, const Hold& hold, double sense) {
    if (hold.radius == 0) return named_point(document, hold.point);
    const std::string& id = canvas.part_of(hold.body).id;
    const bool is_rim = hold.radius == canvas.radius(hold.body);
    return circle_about(id, is_rim ? named_radius(document, id) : named_length(document, "r_i", hold.radius), sense);
}

List route_along(const EditContext& canvas, Document& document, std::span<const Vec2> stroke) {
    const std::vector<Vec2> points = in_small_steps(stroke, 0.05 * canvas.unit());
    const Hold first = hold_at(canvas, points.front());
    const Hold last = hold_at(canvas, points.back());
    std::vector<bool> is_axle(canvas.plant().bodies.size());
    for (const Plant::Body& body : canvas.plant().bodies)
        is_axle[body.hinge.body] = is_axle[body.hinge.body] || body.coordinate >= 0;
    std::vector<Passage> passages;
    for (const Site& site : canvas.sites()) {
        if (const double radius = canvas.radius(site.body); radius > 0) {
            add_passages(points, {site.body, canvas.centre(site.body), {}, radius},
                         radius + pulley_reach * canvas.unit(), first, last, passages);
        } else if (canvas.kind(site.body) == System::BodyKind::anchor && !is_axle[site.body]) {
            add_passages(points, {site.body, site.place, site.point}, 0.12 * canvas.unit(), first, last, passages);
        }
    }
    std::ranges::stable_sort(passages, {}, &Passage::nearest);
    passages.resize(std::min<std::size_t>(passages.size(), max_route_entries - 2));
    passages.insert(passages.begin(), {first, 0});
    passages.push_back({last, points.size() - 1});
    pull_taut(points, passages);
    passages.front().sense = leaving_sense(first, passages[1].hold.place, points.begin(), points.end());
    passages.back().sense = -leaving_sense(last, passages.rbegin()[1].hold.place, points.rbegin(), points.rend());
    List route;
    for (const Passage& passage : passages)
        route.push_back(field_of_hold(canvas, document, passage.hold, passage.sense));
    return route;
}

void insert_eyelet(Document& document, const Plant& plant, const std::string& rope, std::size_t index) {
    List route = document.part(rope)->fields["route"].list();
    const auto place = [&](std::size_t k) {
        return k < route.size() ? zero_place_formula(document, route[k]).value_or(VectorFormula{}).in(plant) : Vec2{};
    };
    const double unit = document.view.scale.value_or(1);
    const Vec2 gap = index + 1 < route.size() ? place(index + 1) - place(index) : Vec2{2 * unit, 0};
    const Vec2 at = place(index) + 0.5 * gap + 0.5 * unit * perpendicular(normalized(gap));
    route.insert(route.begin() + static_cast<std::ptrdiff_t>(std::min(index + 1, route.size())),
                 add_anchor(document, at));
    document.part(rope)->fields.set("route", std::move(route));
}

}  // namespace oscilla
