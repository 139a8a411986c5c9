#include "core/parts/common/drops/contact_drop.h"

#include <algorithm>
#include <numbers>

#include "core/editing/collisions.h"
#include "core/editing/place_formulas.h"
#include "core/formula/operators.h"
#include "core/scene/outline.h"

namespace oscilla::parts {
namespace {

/// A floor or wall that is dropped nearer than this share of the unit to a body touches it.
constexpr double touching_reach = 0.12;

double distance_to_collider(const EditContext& canvas, const Collider& collider, Vec2 point) {
    const Mechanics<double>& pose = canvas.pose();
    const bool is_fixed = canvas.kind(collider.body) == System::BodyKind::anchor;
    double least = is_fixed ? HUGE_VAL : distance_to_body(canvas.figure(), pose, collider.body, point);
    for (const Collider::Feature& circle : collider.circles)
        least = std::min(least, std::max(norm(point - pose.position(circle.at)) - circle.radius, 0.0));
    for (const Collider::Feature& face : collider.faces) {
        // The wall of a spring is short, and a floor is not.
        const bool is_short = canvas.figure().bodies[collider.body].look == Look::wall;
        const Vec2 offset = point - pose.position(face.at);
        if (is_fixed) least = std::min(least, is_short ? norm(offset) : std::abs(dot(offset, face.facing)));
    }
    return least;
}

/// The nearest first.
std::vector<std::pair<double, Collider>> colliders_near(const DropContext& context) {
    constexpr std::size_t most = 6;
    std::vector<std::pair<double, Collider>> near;
    for (const Site& site : context.canvas.sites()) {
        for (Collider& collider : colliders_of(context.canvas, site.body)) {
            const double distance = distance_to_collider(context.canvas, collider, context.point);
            if (distance < 4 * context.unit) near.emplace_back(distance, std::move(collider));
        }
    }
    std::ranges::stable_sort(near, {}, &std::pair<double, Collider>::first);
    if (near.size() > most) near.erase(near.begin() + most, near.end());
    return near;
}

Collider::Feature plane_through(const EditContext& canvas, Vec2 point, Vec2 facing) {
    return {{canvas.system().missing_body(), point}, 0, facing};
}

/// The bodies that lie before a plane through the drop's point, and can reach it.
struct Side {
    Vec2 facing;
    std::vector<Collider> bodies{};
    double gap = HUGE_VAL;  ///< to the nearest of them
};

Side side_of_plane(const DropContext& context, const ContactBuilder& builder, Vec2 facing) {
    const EditContext& canvas = context.canvas;
    const Collider plane{.body = canvas.system().missing_body(),
                         .faces = {plane_through(canvas, context.point, facing)}};
    Side side{facing};
    for (const Site& site : canvas.sites()) {
        if (canvas.kind(site.body) == System::BodyKind::anchor) continue;
        Collider body = std::move(colliders_of(canvas, site.body).front());
        const double gap = builder.separation(plane.faces.front(), body);
        if (gap < -touching_reach * context.unit || !builder.can_meet(plane, body)) continue;
        side.gap = std::min(side.gap, gap);
        side.bodies.push_back(std::move(body));
    }
    return side;
}

Drop add_plane(DropContext& context, ContactBuilder& builder, const Side& side, const std::string& stem) {
    const EditContext& canvas = context.canvas;
    Vec2 at = canvas.snapped(context.point);
    const double gap = side.gap - dot(at - context.point, side.facing);
    if (std::min(gap, side.gap) < touching_reach * context.unit) at = tidy(at + gap * side.facing);
    const std::string id = context.namer.fresh(stem + "1");
    context.document.parts.push_back({id, "anchor", {{"at", at}}});
    Collider plane{.body = canvas.system().missing_body(), .faces = {plane_through(canvas, at, side.facing)}};
    const Value angle = angle_value(heading_of(side.facing));
    plane.faces.front().end = [&](Document&) { return Collider::End{id, {}, angle.empty() ? Value(0) : angle}; };
    for (const Collider& body : side.bodies) {
        builder.join(plane, body);
        context.aim_at(body.body);
    }
    return context.unless_faulty(context.changed(
        builder.added().front(), side.bodies.size() == 1
                                     ? say("%1 meets it.", context.targets.front())
                                     : say("%1 bodies meet it.", static_cast<double>(side.bodies.size()))));
}

Drop drop_plane(DropContext& context, bool is_floor) {
    const EditContext& canvas = context.canvas;
    const Vec2 facing = is_floor ? Vec2{0, 1} : Vec2{1, 0};
    if (canvas.system().coordinates == 0) {
        Drop disc = plan_drop(canvas, "free_disc", context.point + 1.2 * context.unit * facing);
        if (!disc.document) return disc;
        const SharedPlant plant = assemble(*disc.document);
        if (plant->system->coordinates == 0)
            return refused(say("Drop it under or beside bodies that can move toward it."));
        return plan_drop(EditContext(lay_out(plant), plant->start, 1, true), is_floor ? "floor" : "wall",
                         context.point);
    }
    ContactBuilder builder(canvas, context.document);
    const Side before = side_of_plane(context, builder, facing);
    const Side behind = side_of_plane(context, builder, Vec2{} - facing);
    const Side& side = (is_floor ? before.bodies.empty() : behind.gap < before.gap) ? behind : before;
    if (side.bodies.empty()) return refused(say("Drop it under or beside bodies that can move toward it."));
    return add_plane(context, builder, side, !is_floor ? "wall" : side.facing.y > 0 ? "floor" : "ceiling");
}

/// Where nothing else would move them, one of two bodies on level tracks sets off toward the other.
void push_together(DropContext& context, int first, int second) {
    const Plant& plant = context.canvas.plant();
    const auto stays = [&](int index) {
        const Plant::Body& body = plant.bodies[index];
        return body.coordinate < 0 || (body.has_track() && !body.is_curved && std::abs(body.track.y) < 1e-9 &&
                                       plant.bodies[body.hinge.body].coordinate < 0);
    };
    const auto has_rate = [](const Part& part) { return part.fields.has("start_rate"); };
    if (!stays(first) || !stays(second) || !plant.elements.empty() || !plant.system->supports.empty() ||
        !plant.constraints.empty() || std::ranges::any_of(context.document.parts, has_rate))
        return;
    if (plant.bodies[first].coordinate < 0) std::swap(first, second);
    const double way = dot(context.canvas.centre(second) - context.canvas.centre(first), plant.bodies[first].track);
    context.document.part(context.canvas.part_of(first).id)
        ->fields.set("start_rate", std::copysign(context.canvas.snapped(context.unit), way));
}

Drop join_nearest(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::vector<std::pair<double, Collider>> near = colliders_near(context);
    ContactBuilder builder(canvas, context.document);
    const Collider* first = nullptr;
    const Collider* second = nullptr;
    double least = HUGE_VAL;
    for (std::size_t k = 0; k < near.size(); ++k) {
        for (std::size_t other = 0; other < k; ++other) {
            if (near[k].first + near[other].first >= least || !builder.can_meet(near[other].second, near[k].second))
                continue;
            least = near[k].first + near[other].first;
            first = &near[other].second;
            second = &near[k].second;
        }
    }
    if (first == nullptr)
        return refused(say("Drop it between two bodies that can meet, or between a body and a wall."));
    if (second->body < first->body) std::swap(first, second);
    context.aim_at(first->body);
    context.aim_at(second->body);
    if (ContactBuilder::are_in_contact(*first, *second))
        return refused(say("%1 and %2 have a contact already.", context.targets[0], context.targets[1]));
    builder.join(*first, *second);
    push_together(context, first->body, second->body);
    return context.unless_faulty(
        context.changed(builder.added().front(), say("%1 and %2 collide.", context.targets[0], context.targets[1])));
}

/// The floor or slope that a box or disc at the drop's point would touch or reach into.
std::optional<Collider::Feature> ground_under(const DropContext& context, Vec2 half, double radius) {
    const EditContext& canvas = context.canvas;
    std::optional<Collider::Feature> ground;
    double least = touching_reach * context.unit;
    for (const Site& site : canvas.sites()) {
        if (canvas.kind(site.body) != System::BodyKind::anchor) continue;
        const bool is_empty_slope = canvas.part_of(site.body).fields.has("incline");
        if (!is_empty_slope && canvas.figure().bodies[site.body].look != Look::surface) continue;
        for (const Collider& collider : colliders_of(canvas, site.body)) {
            for (const Collider::Feature& face : collider.faces) {
                const Vec2 offset = context.point - canvas.pose().position(face.at);
                const double height = dot(offset, face.facing);
                const double gap = height - radius - half.x * std::abs(face.facing.x) - half.y * face.facing.y;
                if (face.facing.y < 0.1 || height < -0.3 * context.unit || gap >= least ||
                    (is_empty_slope && std::abs(cross(face.facing, offset)) > 2 * context.unit))
                    continue;
                least = gap;
                ground = face;
            }
        }
    }
    return ground;
}

/// In formulas, so that it stays on the ground when the slope or its own size is changed.
void put_on(const DropContext& context, const Collider::Feature& ground, Part& body) {
    using namespace formula_operators;
    const EditContext& canvas = context.canvas;
    Document scratch = canvas.document();
    const Collider::End end = ground.end(scratch);
    const Value tilt = end.normal.is_number()
                           ? angle_value(heading_of(ground.facing) - std::numbers::pi / 2)
                           : field_from(formula_from(end.normal) - Expression::named("pi") / Expression(2));
    const VectorFormula along = direction_formula(tilt);
    const Expression height = body.fields.has("radius") ? formula_from(body.fields["radius"])
                                                        : formula_from(body.fields["size"].item(1)) / Expression(2);
    const double distance = canvas.snapped(cross(context.point - canvas.pose().position(ground.at), ground.facing));
    const VectorFormula at = zero_place_formula(canvas.document(), end.point).value_or(VectorFormula{}) +
                             Expression(distance) * along + (formula_from(end.radius) + height) * perpendicular(along);
    body.fields.set("at", at.field());
    if (!body.fields.has("radius") && std::abs(ground.facing.x) > 1e-9) body.fields.set("start", List{0, 0, tilt});
}

/// At the limit of contacts the drop is refused with the reason.
template <class Make>
Drop within_limit(Make make) {
    try {
        return make();
    } catch (const Error& error) {
        return refused(error.first().cause);
    }
}

}  // namespace

Drop drop_contact(DropContext& context) {
    return within_limit([&] { return join_nearest(context); });
}

Drop drop_free_body(DropContext& context, Part body, Vec2 half, double radius) {
    const std::optional<Collider::Feature> ground = ground_under(context, half, radius);
    if (!ground) return context.add(std::move(body), say("It moves freely, until springs, ropes or pins hold it."));
    put_on(context, *ground, body);
    context.aim_at(ground->at.body);
    const Selection both{context.targets.back(), body.id};
    Drop drop = context.add(std::move(body), say("It lies on %1.", both.front()));
    return within_limit([&] {
        const SharedPlant plant = assemble(*drop.document);
        drop.document = make_collide(EditContext(lay_out(plant), plant->start, 1, true), both);
        return std::move(drop);
    });
}

Drop drop_floor(DropContext& context) {
    return within_limit([&] { return drop_plane(context, true); });
}

Drop drop_wall(DropContext& context) {
    return within_limit([&] { return drop_plane(context, false); });
}

}  // namespace oscilla::parts
