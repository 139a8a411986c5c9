// Whether an anchor is a wall or a mount, and which way it faces.

#include <algorithm>

#include "core/scene/gears.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"
#include "core/scene/wraps.h"

namespace oscilla {
namespace {

/// What one place of an anchor holds.
struct Held {
    Vec2 arm;
    Vec2 toward{};
    Vec2 first{};
    bool spring = false;    ///< or a damper or shaft
    bool swinging = false;  ///< something that does not keep its direction
    bool shear = false;
    bool link = false;  ///< or a pin
    bool disc = false;  ///< a link on a shaft
    bool stands = false;
    double pulley = 0;  ///< the radius of the largest
    bool gear = false;

    void face(Vec2 offset) {
        if (offset == Vec2{}) return;
        toward += normalized(offset);
        if (first == Vec2{}) first = normalized(offset);
    }
};

class AnchorPlaces {
public:
    explicit AnchorPlaces(const Figure& figure)
        : figure_(figure), plant_(*figure.plant), places_(plant_.bodies.size()) {
        for (const Plant::Measure* span : all_spans(plant_)) note_span(*span, true, !span->is_projected());
        for (const Plant::Measure* span : rope_spans(plant_)) note_span(*span, false, !span->is_projected());
        for (const Plant::Measure* twist : all_shafts(figure)) {
            const Vec2 gap = plant_.bodies[twist->to.body].origin - plant_.bodies[twist->from.body].origin;
            for (const auto& [end, offset] : {std::pair{twist->from, gap}, std::pair{twist->to, -gap}}) {
                at(end).face(offset);
                at(end).spring = true;
            }
        }
        for (int k = 0; k < plant_.system->missing_body(); ++k) {
            if (plant_.bodies[k].is_link()) note_link(k);
        }
        note_constraints();
    }

    [[nodiscard]] const std::vector<Held>& of(int anchor) const { return places_[anchor]; }

private:
    /// What is noted of another body than an anchor is not read.
    Held& at(const Plant::Point& point) {
        std::vector<Held>& places = places_[point.body];
        const Vec2 arm = plant_.bodies[point.body].coordinate < 0 ? point.arm : Vec2{};
        const auto found = std::ranges::find(places, arm, &Held::arm);
        return found != places.end() ? *found : places.emplace_back(Held{arm});
    }

    void note_span(const Plant::Measure& span, bool is_spring, bool swings) {
        const Vec2 gap = span.wraps ? tangent_of(span, {}, span.gap).heading : span.gap;
        for (const auto& [end, offset] : {std::pair{span.from, gap}, std::pair{span.to, -gap}}) {
            const Plant::Body& body = plant_.bodies[end.body];
            if (span.wraps && body.is_link() && end.arm == Vec2{}) at(body.hinge).face(offset);
            if (body.coordinate >= 0) continue;
            Held& held = at(end);
            // A rope that passes on makes an eyelet of it.
            held.swinging = held.swinging || swings || (!is_spring && held.first != Vec2{} && !held.spring);
            held.face(offset);
            held.spring = held.spring || is_spring;
            held.shear = held.shear || (is_spring && is_shear(plant_, span));
        }
    }

    /// A level or upright bar stands on its mount.
    void note_link(int link) {
        const Figure::Body& shown = figure_.bodies[link];
        Held& held = at(plant_.bodies[link].hinge);
        (shown.look == Look::disc ? held.disc : held.link) = true;
        held.stands = held.stands || plant_.bodies[link].along.y > -0.5 || !shown.corners.empty();
        if (shown.look != Look::wheel) return;
        if (!shown.drums.empty() && held.first != Vec2{}) held.pulley = std::max(held.pulley, shown.radius);
        held.gear = held.gear || !shown.gears.empty() || !shown.drums.empty();
    }

    /// So do a linkage that rises above its mounts, and a shaken upright pendulum.
    void note_constraints() {
        if (plant_.constraints.empty() && plant_.system->supports.empty()) return;
        Mechanics<double> pose(plant_);
        pose.place_bodies(plant_.start.data());
        double top = -HUGE_VAL;
        for (const Plant::Constraint& held : plant_.constraints) {
            if (held.kind != ConstraintKind::pin) continue;
            at(held.ends().from).link = true;
            at(held.ends().to).link = true;
            top = std::max(top, pose.position(held.ends().to).y);
        }
        for (int k = 0; k < std::ssize(plant_.bodies); ++k) {
            const Plant::Body& body = plant_.bodies[k];
            for (Held& held : places_[k])
                held.stands = held.stands || (held.link && top > pose.position({k, held.arm}).y - 0.01 * figure_.unit);
            if (body.is_link() && plant_.bodies[body.hinge.body].support >= 0 &&
                rotated(body.along, pose.body(k).attitude).y > 0)
                at(body.hinge).stands = true;
        }
    }

    const Figure& figure_;
    const Plant& plant_;
    std::vector<std::vector<Held>> places_;
};

Figure::Fixture fixture_for(const Held& held, double unit) {
    const double height = 0.15 * unit;
    const Vec2 facing = norm(held.toward) > 0.3 ? normalized(held.toward) : held.first;
    const bool sideways = std::abs(facing.x) > 1.5 * std::abs(facing.y);
    const Vec2 squared = sideways ? Vec2{std::copysign(1.0, facing.x), 0} : Vec2{0, std::copysign(1.0, facing.y)};
    if (held.disc && !held.link) return {held.arm, Look::bearing, {0, -1}, 0};
    if (held.pulley > 0) return {held.arm, Look::mount, squared, held.pulley + height};
    if (held.gear) return {held.arm, Look::mount, {0, 1}, 0.8 * height, true};
    if (held.link || facing == Vec2{}) return {held.arm, Look::mount, {0, held.stands ? 1.0 : -1.0}, height};
    if (held.swinging) return {held.arm, Look::mount, squared, height};
    return {held.arm, Look::wall, facing, (held.shear ? 0.95 : held.spring ? 0.4 : 0.22) * unit};
}

}  // namespace

void lay_out_anchors(Figure& figure) {
    const AnchorPlaces places(figure);
    for (int k = 0; k < std::ssize(figure.bodies); ++k) {
        if (figure.plant->bodies[k].coordinate >= 0 || figure.plant->bodies[k].beam_place >= 0) continue;
        Figure::Body& shown = figure.bodies[k];
        for (const Held& held : places.of(k)) shown.fixtures.push_back(fixture_for(held, figure.unit));
        const auto touches = [k](const Plant::Contact& contact) {
            return contact.kind == ContactKind::gap && contact.joins(k);
        };
        if (shown.fixtures.empty() && std::ranges::any_of(figure.plant->contacts, touches))
            shown.fixtures.push_back({{}, Look::surface, {0, 1}, 0});
        if (shown.fixtures.empty()) shown.fixtures.push_back(fixture_for({}, figure.unit));
        std::ranges::stable_sort(shown.fixtures, {}, [](const Figure::Fixture& fixture) { return norm(fixture.arm); });
        const Figure::Fixture& first = shown.fixtures.front();
        shown.look = first.look;
        shown.facing = first.facing;
        if (first.look == Look::wall) shown.half = {0, first.size};
    }
}

}  // namespace oscilla
