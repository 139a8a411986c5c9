#include "core/editing/edit_context.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/formula/operators.h"
#include "core/scene/beams.h"
#include "core/scene/dimensions.h"
#include "core/scene/outline.h"
#include "core/scene/scene.h"

namespace oscilla {

EditContext::EditContext(Figure figure, const State& state, double magnification, bool snaps, double time)
    : figure_(std::move(figure)),
      magnification_(magnification),
      snaps_(snaps),
      pose_(drawn_pose(figure_, state, magnification, time)) {
    for (int k = 0; k < system().missing_body(); ++k) {
        const Plant::Body& body = plant().bodies[k];
        site_indices_.push_back(body.beam_place < 0 ? static_cast<int>(sites_.size()) : -1);
        if (body.beam_place < 0)
            sites_.push_back({part_of(k).id, k, pose_.position({k, body.tip}), body.origin + body.tip});
    }
    for (int k = 0; k < std::ssize(plant().beams); ++k)
        amplitudes_.push_back(drawn_amplitudes(figure_, k, state, magnification));
}

Vec2 EditContext::beam_point(int beam, double z) const { return beam_spot(plant().beams[beam], amplitudes_[beam], z); }

double EditContext::radius(int body) const {
    const Figure::Body& shown = figure_.bodies[body];
    if (shown.look != Look::wheel && shown.look != Look::disc) return 0;
    return plant().bodies[body].is_link() ? norm(plant().bodies[body].tip) : shown.radius;
}

int EditContext::round_near(Vec2 point, double reach, const std::function<bool(int body)>& accepts) const {
    int found = -1;
    for (const Site& site : sites_) {
        // Of two on one axle it is the smaller, as far as that reaches.
        const double outside = norm(point - centre(site.body)) - radius(site.body);
        const double distance = std::max(outside, 0.0) + 1e-3 * std::abs(outside);
        if (radius(site.body) == 0 || distance > reach || (accepts && !accepts(site.body))) continue;
        reach = distance;
        found = site.body;
    }
    return found;
}

bool EditContext::is_loose(int body) const {
    const Part& own = part_of(body);
    if (kind(body) != System::BodyKind::slider || own.fields.has("track") || own.fields.has("on") ||
        own.fields.has("path") || own.fields["look"].text() == "wedge")
        return false;
    for (int k = 0; k < std::ssize(document().parts); ++k) {
        const Part& part = document().parts[k];
        const int rider = system().primitives[k].body;
        if (has_trait(part, Trait::load) || (rider >= 0 && is_pulley(rider))) continue;
        if (std::ranges::count(references(part), own.id, owner) > 0) return false;
    }
    return true;
}

std::optional<Site> EditContext::site_near(Vec2 point, double reach,
                                           const std::function<bool(int body)>& accepts) const {
    std::optional<Site> found;
    double nearest = reach;
    for (const Site& site : sites_) {
        const Figure::Body& shown = figure_.bodies[site.body];
        if (shown.look == Look::surface && !accepts) continue;  // a floor has no point that is seen
        const Vec2 offset = point - site.place;
        const Vec2 beyond_wall{dot(offset, shown.facing),
                               std::max(std::abs(cross(offset, shown.facing)) - shown.half.y, 0.0)};
        const bool is_point = kind(site.body) == System::BodyKind::anchor || kind(site.body) == System::BodyKind::link;
        const double outside = shown.look == Look::wall ? norm(beyond_wall)
                               : is_point               ? norm(offset)
                                                        : distance_to_body(figure_, pose_, site.body, point);
        const double distance = outside + 0.01 * norm(offset);
        if (distance > nearest || (accepts && !accepts(site.body))) continue;
        nearest = distance;
        found = site;
    }
    const bool is_turning_body =
        found && (kind(found->body) == System::BodyKind::wheel || kind(found->body) == System::BodyKind::rigid);
    if (is_turning_body && nearest < 0.05 * unit()) return site_on_body(found->body, point);
    if (found && nearest < 0.25 * unit()) return found;
    for (const Site& site : sites_) {
        const Plant::Body& body = plant().bodies[site.body];
        const Vec2 hinge = pose_.position({site.body, {}});
        const double distance = distance_to_segment(point, hinge, site.place);
        if (!body.is_link() || distance > std::min(nearest, 0.12 * unit()) || (accepts && !accepts(site.body)))
            continue;
        nearest = distance;
        found = site_on_link(site.body, point);
    }
    return found;
}

Site EditContext::site_on_link(int link, Vec2 point) const {
    using namespace formula_operators;
    const Plant::Body& body = plant().bodies[link];
    const double length = norm(body.tip);
    const Vec2 hinge = pose_.position({link, {}});
    const double wanted = std::clamp(dot(point - hinge, normalized(site_of(link).place - hinge)), 0.0, length);
    double along = std::min(snapped(wanted), length);
    if (along == length || (snaps_ && wanted > 0.93 * length)) return site_of(link);
    Value distance = along;
    double nearest = snaps_ ? 0.035 * length : 0;
    const auto offer = [&](const Expression& formula, double value) {
        if (std::abs(value - wanted) >= nearest || names_in(formula).empty()) return;
        nearest = std::abs(value - wanted);
        along = value;
        distance = to_text(formula);
    };
    for (const auto& [above, below] : {std::pair(1, 2), {1, 3}, {2, 3}, {1, 4}, {3, 4}})
        offer(Expression(above) * system().bodies[link].length.expression / Expression(below), above * length / below);
    for (const Dimension& used : dimensions_of(plant(), link)) offer(used.formula, used.distance);
    const Vec2 arm = body.arm({along, 0});
    return {point_along(part_of(link).id, distance), link, pose_.position({link, arm}), body.origin + arm};
}

Site EditContext::site_on_body(int body, Vec2 point) const {
    using namespace formula_operators;
    const Record& fields = part_of(body).fields;
    Vec2 arm = unrotated(point - centre(body), pose_.body(body).attitude);
    const bool is_round = radius(body) > 0;
    const Vec2 half = is_round ? Vec2{radius(body), radius(body)} : figure_.bodies[body].half;
    if (is_round && norm(arm) < 0.5 * half.x) return site_of(body);
    if (is_round && norm(arm) > half.x) arm = half.x * normalized(arm);
    List place;
    for (const auto& [along, limit] : {std::pair(&arm.x, half.x), std::pair(&arm.y, half.y)}) {
        const Expression edge =
            is_round ? formula_from(fields["radius"]) : formula_from(fields["size"].item(place.size())) / Expression(2);
        const bool is_at_edge = std::abs(*along) > limit - 0.06 * unit() && !names_in(edge).empty();
        const bool is_on_axis = std::abs(*along) < 0.1 * unit() || (!is_round && limit < 0.2 * unit());
        *along = is_on_axis   ? 0
                 : is_at_edge ? std::copysign(limit, *along)
                              : snapped(std::clamp(*along, -limit, limit));
        place.push_back(is_at_edge && !is_on_axis ? field_from(*along > 0 ? edge : -edge) : Value(*along));
    }
    if (arm == Vec2{}) return site_of(body);
    return {Record{{"part", part_of(body).id}, {"at", place}}, body, pose_.position({body, arm}),
            plant().bodies[body].origin + arm};
}

double EditContext::grid() const { return nice_below(0.15 * unit()); }

double EditContext::snapped(double length) const {
    const double pitch = snaps_ ? grid() : grid() / 100;
    return tidy(pitch * std::round(length / pitch));
}

double EditContext::snapped_angle(double angle) const {
    const double pitch = std::numbers::pi / (snaps_ ? 36 : 1800);
    return pitch * std::round(angle / pitch) + 0.0;
}

Document EditContext::draft() const {
    Document copy = document();
    copy.view.scale = tidy(unit());
    return copy;
}

Value distance_along(const EditContext& canvas, const Site& site) {
    return site.point.is_record() ? site.point["at"].item(0) : canvas.part_of(site.body).fields["length"];
}

std::string add_anchor(Document& document, Vec2 at) {
    std::string id = Namer(document).fresh("anchor1");
    document.parts.push_back({id, "anchor", {{"at", tidy(at)}}});
    return id;
}

void set_number(Document& document, const std::string& part, const std::string& field, double number) {
    Record& fields = document.part(part)->fields;
    if (Parameter* parameter = document.parameter(fields[field].text())) {
        parameter->value = number;
    } else {
        fields.set(field, number);
    }
}

double tidy(double number) { return std::abs(number) < 1e-13 ? 0 : rounded(number, 12); }

}  // namespace oscilla
