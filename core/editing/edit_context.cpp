#include "core/editing/edit_context.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/places.h"
#include "core/formula/operators.h"
#include "core/scene/dimensions.h"
#include "core/scene/scene.h"

namespace oscilla {

EditContext::EditContext(Figure figure, const State& state, double magnification, bool snaps, double time)
    : figure_(std::move(figure)),
      magnification_(magnification),
      snaps_(snaps),
      pose_(drawn_pose(figure_, state, magnification, time)) {
    for (int k = 0; k < system().missing_body(); ++k) {
        const Plant::Body& body = plant().bodies[k];
        sites_.push_back({part_of(k).id, k, pose_.position({k, body.tip}), body.origin + body.tip});
    }
}

std::optional<Site> EditContext::site_near(Vec2 point, double reach,
                                           const std::function<bool(int body)>& accepts) const {
    std::optional<Site> found;
    double nearest = reach;
    for (const Site& site : sites_) {
        const Figure::Body& shown = figure_.bodies[site.body];
        const Vec2 along = shown.look == Look::wall ? shown.facing : plant().bodies[site.body].track;
        const Vec2 offset = point - site.place;
        const Vec2 outside{std::max(std::abs(dot(offset, along)) - shown.half.x, 0.0),
                           std::max(std::abs(cross(offset, along)) - shown.half.y, 0.0)};
        const double distance = norm(outside) + 0.01 * norm(offset);
        if (distance > nearest || (accepts && !accepts(site.body))) continue;
        nearest = distance;
        found = site;
    }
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
    const double wanted = std::clamp(dot(point - hinge, normalized(sites_[link].place - hinge)), 0.0, length);
    double along = std::min(snapped(wanted), length);
    if (along == length || (snaps_ && wanted > 0.93 * length)) return sites_[link];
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
