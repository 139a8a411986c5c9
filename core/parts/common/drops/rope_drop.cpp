#include "core/parts/common/drops/rope_drop.h"

#include <algorithm>
#include <array>

#include "core/base/numbers.h"
#include "core/editing/alignment.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/editing/routes.h"
#include "core/editing/tracks.h"
#include "core/parts/common/drops/body_drop.h"

namespace oscilla::parts {
namespace {

/// From the weight under one side of a pulley over its top to that under the other. With only one weight the rope is
/// wound on the pulley, and with none it hangs down on both sides.
std::vector<Vec2> stroke_over(const EditContext& canvas, int pulley) {
    const Vec2 centre = canvas.centre(pulley);
    const double radius = canvas.radius(pulley);
    std::array<std::optional<Vec2>, 2> weights;
    for (const Site& site : canvas.sites()) {
        const Vec2 offset = site.place - centre;
        std::optional<Vec2>& weight = weights.at(offset.x < 0 ? 0 : 1);
        if (canvas.kind(site.body) == System::BodyKind::slider && offset.y < -radius &&
            std::abs(offset.x) < radius + 0.4 * canvas.unit() && (!weight || site.place.y > weight->y))
            weight = site.place;
    }
    if (weights[0].has_value() != weights[1].has_value())
        return {centre + Vec2{weights[0] ? -radius : radius, 0}, weights[0] ? *weights[0] : *weights[1]};
    const double depth = radius + 0.9 * canvas.unit();
    return {weights[0].value_or(centre - Vec2{radius, depth}), centre + Vec2{-radius, radius},
            centre + Vec2{radius, radius}, weights[1].value_or(centre + Vec2{radius, -depth})};
}

int body_named(const EditContext& canvas, const std::string& id) {
    const int part = part_index(canvas.document(), id);
    return part >= 0 ? canvas.system().primitives[part].body : -1;
}

/// A rope in the making. Each try at its loose ends works on a copy.
class RopePlan {
public:
    RopePlan(const DropContext& context, std::span<const Vec2> stroke)
        : context_(context),
          route_(route_along(context.canvas, context_.document, stroke)),
          ends_{stroke.front(), stroke.back()} {
        for (const Value& entry : route_) {
            if (!entry.empty()) context_.targets.push_back(owner(entry));
        }
    }

    [[nodiscard]] bool joins_something() const {
        return !context_.targets.empty() && (route_.size() > 2 || owner(route_.front()) != owner(route_.back()));
    }

    /// Whether that end lies in empty space, under the pulley or eyelet next to it.
    [[nodiscard]] bool can_take_weight(bool is_last) const {
        const std::size_t own = is_last ? route_.size() - 1 : 0;
        const Vec2 way = place(own) - place(is_last ? own - 1 : 1);
        return route_[own].empty() && way.y < -std::abs(way.x);
    }

    Drop finish(bool first_hangs, bool last_hangs) && {
        if (route_.front().empty()) route_.front() = add_end(ends_[0], first_hangs, false);
        if (route_.back().empty()) route_.back() = add_end(ends_[1], last_hangs, first_hangs);
        Record fields{{"route", route_}};
        if (route_.size() == 2 && std::ranges::none_of(route_, is_circle)) fields.set("length", make_pendulum());
        for (std::size_t k = 0; k < route_.size() && !fields.has("length"); ++k) hang_loose_mass(k);
        const std::string id = context_.namer.fresh("rope1");
        context_.document.parts.push_back({id, "rope", std::move(fields)});
        if (!context_.document.parts.back().fields.has("length")) line_up(context_.document, id);
        Message hint = say("It runs from %1 to %2.", owner(route_.front()), owner(route_.back()));
        return context_.unless_faulty(context_.changed(id, std::move(hint)));
    }

private:
    /// Of an entry, or of its circle's centre, at the zero pose.
    [[nodiscard]] Vec2 place(std::size_t k) const {
        if (body_named(context_.canvas, owner(route_[k])) < 0 && (k == 0 || k + 1 == route_.size()))
            return ends_.at(k == 0 ? 0 : 1);
        return zero_place_formula(context_.canvas.document(), route_[k])
            .value_or(VectorFormula{})
            .in(context_.canvas.plant());
    }

    std::string add_end(Vec2 point, bool hangs, bool is_heavier) {
        if (!hangs) return add_anchor(context_.document, context_.canvas.snapped(point));
        Part weight = new_mass(context_, context_.canvas.snapped(point));
        weight.fields.set("track", "-pi/2");
        Value& mass = context_.document.parameters.back().value;
        if (is_heavier) mass = tidy(1.2 * mass.number());
        context_.name_gravity();
        return context_.document.parts.emplace_back(std::move(weight)).id;
    }

    /// The loose mass at an entry, or that carries its pulley; else −1.
    [[nodiscard]] int loose_mass(std::size_t k) const {
        const EditContext& canvas = context_.canvas;
        int body = body_named(canvas, owner(route_[k]));
        if (body >= 0 && canvas.is_pulley(body)) body = canvas.plant().bodies[body].hinge.body;
        return body >= 0 && body < canvas.system().missing_body() && canvas.is_loose(body) ? body : -1;
    }

    /// The same, or a mass on an upright track that nothing holds, as one is that was dropped under an anchor.
    [[nodiscard]] int mass_to_swing(std::size_t k) const {
        const EditContext& canvas = context_.canvas;
        const std::string& id = owner(route_[k]);
        const int body = body_named(canvas, id);
        if (body < 0 || canvas.kind(body) != System::BodyKind::slider || canvas.plant().bodies[body].is_curved ||
            canvas.part_of(body).fields.has("on") || std::abs(canvas.plant().bodies[body].track.x) > 1e-9)
            return loose_mass(k);
        const auto holds = [&](const Part& part) {
            return !has_trait(part, Trait::load) && std::ranges::count(references(part), id, owner) > 0;
        };
        return std::ranges::none_of(canvas.document().parts, holds) ? body : -1;
    }

    [[nodiscard]] bool hangs_from_next(std::size_t k) const {
        const Vec2 way = place(k > 0 ? k - 1 : 1) - place(k);
        return way.y > 1.2 * std::abs(way.x);
    }

    void hang_loose_mass(std::size_t k) {
        const int body = loose_mass(k);
        if (body < 0 || !hangs_from_next(k)) return;
        Record& fields = context_.document.part(context_.canvas.part_of(body).id)->fields;
        fields.set("track", "-pi/2");
        fields.set("start", {});
        context_.name_gravity();
    }

    /// On a plain rope from an anchor, a loose mass swings freely. Returns the rope's length if it enters the motion.
    Value make_pendulum() {
        for (std::size_t k = 0; k < 2; ++k) {
            const Part* other = context_.document.part(owner(route_[1 - k]));
            const int body = mass_to_swing(k);
            const Vec2 way = place(1 - k) - place(k);
            const bool is_free = is_free_mass(*context_.document.part(owner(route_[k])));
            if (!is_free && (body < 0 || way.y < 0.3 * std::abs(way.x) || !has_trait(*other, Trait::support))) continue;
            if (!is_free)
                set_guide(context_.document, context_.canvas.plant(), context_.canvas.part_of(body).id, Guide::free, 0);
            context_.name_gravity();
            return named_length(context_.document, "l", rounded(norm(way), 3));
        }
        return {};
    }

    DropContext context_;
    List route_;
    std::array<Vec2, 2> ends_;
};

}  // namespace

Drop drop_rope(DropContext& context) {
    const EditContext& canvas = context.canvas;
    std::vector<Vec2> stroke(context.stroke.begin(), context.stroke.end());
    const int pulley =
        canvas.round_near(context.point, 0.15 * context.unit, [&](int body) { return canvas.is_pulley(body); });
    if (stroke.empty() && pulley >= 0) stroke = stroke_over(canvas, pulley);
    if (stroke.size() < 2) {
        Drop start =
            refused(say("Begin at the rope's first end, lead the pointer over each pulley, and stop at its last end."));
        if (const Hold hold = hold_at(canvas, context.point); hold.body >= 0)
            start.targets = {canvas.part_of(hold.body).id};
        return start;
    }
    const RopePlan plan(context, stroke);
    if (!plan.joins_something()) return refused(say("Lead the rope on to a pulley or a body."));
    Drop drop = RopePlan(plan).finish(false, false);
    for (const auto& [first, last] : {std::pair(false, true), {true, false}, {true, true}}) {
        if (drop.document || (first && !plan.can_take_weight(false)) || (last && !plan.can_take_weight(true))) continue;
        drop = RopePlan(plan).finish(first, last);
    }
    return drop;
}

}  // namespace oscilla::parts
