#include "core/parts/common/drops/contact_drop.h"

#include <algorithm>

#include "core/editing/collisions.h"
#include "core/editing/place_formulas.h"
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
    return context.unless_faulty(
        context.changed(builder.added().front(), say("%1 and %2 collide.", context.targets[0], context.targets[1])));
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

Drop drop_floor(DropContext& context) {
    return within_limit([&] { return drop_plane(context, true); });
}

Drop drop_wall(DropContext& context) {
    return within_limit([&] { return drop_plane(context, false); });
}

}  // namespace oscilla::parts
