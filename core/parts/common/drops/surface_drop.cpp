#include "core/parts/common/drops/surface_drop.h"

#include <algorithm>
#include <numbers>

#include "core/base/numbers.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/editing/references.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/scene/outline.h"
#include "core/scene/scene.h"

namespace oscilla::parts {
namespace {

/// How far the drop may lie above a surface, in units.
constexpr double highest_drop = 0.6;

bool is_slanted(Vec2 along) { return std::abs(along.x * along.y) > 1e-6; }

class SurfaceSearch {
public:
    SurfaceSearch(const DropContext& context, Surfaces wanted)
        : canvas_(context.canvas), point_(context.point), unit_(context.unit), takes_all_(wanted == Surfaces::all) {
        for (const Site& site : canvas_.sites()) {
            try_slope(site.body);
            if (canvas_.kind(site.body) == System::BodyKind::link) {
                try_bar(site.body);
            } else {
                try_faces(site.body);
            }
        }
    }

    [[nodiscard]] const std::optional<Surface>& found() const { return found_; }

private:
    /// `drop` is in the surface's frame, and the surface reaches from `low` to `high`.
    void offer(Surface surface, Vec2 drop, double low, double high, double depth, double height) {
        const double along = dot(drop - surface.point, surface.along);
        const double across = cross(surface.along, drop - surface.point);
        surface.distance = std::clamp(along, low, high);
        const double beyond = std::abs(along - surface.distance);
        const double cost = std::abs(across) + 2 * beyond;
        if (across < -depth || across > height || beyond > 0.15 * unit_ || cost >= least_) return;
        least_ = cost;
        found_ = surface;
    }

    [[nodiscard]] Vec2 arm_of_drop(int body) const {
        return unrotated(point_ - canvas_.centre(body), canvas_.pose().body(body).attitude);
    }

    /// An empty one, or the ground under a body.
    void try_slope(int index) {
        const Record& fields = canvas_.part_of(index).fields;
        const Plant::Body& body = canvas_.plant().bodies[index];
        const Figure::Track& track = canvas_.figure().bodies[index].track;
        Surface surface{Surface::Kind::slope, index, body.origin, body.track};
        if (body.kind == System::BodyKind::anchor && fields.has("incline")) {
            surface.along = direction(-canvas_.plant().evaluate(fields["incline"]));
        } else if (body.has_track() && !body.is_curved && !fields.has("on") && is_slanted(body.track) &&
                   track.side > 0 && (track.look == TrackLook::surface || track.look == TrackLook::floor)) {
            surface.point -= track.sole * perpendicular(body.track);
        } else {
            return;
        }
        offer(surface, point_, -2 * unit_, 2 * unit_, 0.3 * unit_, highest_drop * unit_);
    }

    void try_bar(int index) {
        const Plant::Body& body = canvas_.plant().bodies[index];
        if (!takes_all_ || canvas_.radius(index) > 0) return;
        const Vec2 drop = arm_of_drop(index);
        const double across = cross(body.along, drop);
        const double up = cross(body.along, unrotated({0, 1}, canvas_.pose().body(index).attitude));
        const bool is_left = (std::abs(across) < 0.08 * unit_ ? up : across) >= 0;
        const double back = body.own_com == Vec2{} ? norm(body.tip) : 0;
        offer({Surface::Kind::bar, index, {}, is_left ? body.along : -body.along}, drop,
              is_left ? -back : -norm(body.tip), is_left ? norm(body.tip) : back, 0.1 * unit_, 0.4 * unit_);
    }

    void try_faces(int index) {
        const Figure::Body& shown = canvas_.figure().bodies[index];
        const Plant::Body& body = canvas_.plant().bodies[index];
        const bool is_wedge = shown.look == Look::wedge;
        const bool is_cart = body.has_track() && std::abs(body.track.y) < 0.9 && shown.look != Look::storey;
        if (body.is_curved || !(is_cart || (takes_all_ && shown.look == Look::box))) return;
        const bool is_inside = distance_to_body(canvas_.figure(), canvas_.pose(), index, point_) == 0;
        for (std::size_t k = 0; k < shown.corners.size(); ++k) {
            const Vec2 from = shown.corners[(k + 1) % shown.corners.size()];
            const Vec2 edge = shown.corners[k] - from;
            if (rotated(normalized(edge), canvas_.pose().body(index).attitude).x < 0.15 ||
                (!is_wedge && body.has_track() && std::abs(cross(normalized(edge), body.track)) > 1e-6))
                continue;
            const bool is_eager = takes_all_ || is_wedge;
            const double margin = std::min(0.2 * unit_, norm(edge) / 2);
            offer({Surface::Kind::face, index, from, normalized(edge)}, arm_of_drop(index), is_wedge ? margin : 0,
                  norm(edge) - (is_wedge ? margin : 0), is_eager && is_inside ? HUGE_VAL : 0.04 * unit_,
                  (is_eager ? highest_drop : 0.25) * unit_);
        }
    }

    const EditContext& canvas_;
    Vec2 point_;
    double unit_;
    bool takes_all_;
    double least_ = HUGE_VAL;
    std::optional<Surface> found_;
};

/// On the track of a body that lies on the surface already, whatever the angle and the radii become.
Seat seat_beside(DropContext& context, int other, Vec2 foot, const Expression& height) {
    const EditContext& canvas = context.canvas;
    const Record& fields = canvas.part_of(other).fields;
    const Plant::Body& body = canvas.plant().bodies[other];
    const VectorFormula along = direction_formula(fields["track"]);
    const Expression sole = body.radius > 0 ? formula_from(fields["radius"])
                                            : Expression(rounded(canvas.figure().bodies[other].track.sole, 3));
    const Vec2 place = fields.has("on") ? body.hinge.arm : body.origin;
    const Expression rise = formula_from(field_from({Op::subtract, {height, sole}}));
    const VectorFormula at = VectorFormula::from(fields["at"]) +
                             Expression(canvas.snapped(dot(foot - place, body.track))) * along +
                             rise * perpendicular(along);
    return {other, fields["on"], at.field(), fields["track"]};
}

Seat seat_on_face(DropContext& context, const Surface& face, double height, const Expression& height_formula) {
    const EditContext& canvas = context.canvas;
    const Plant& plant = canvas.plant();
    const Vec2 foot = face.point + face.distance * face.along;
    for (const Site& site : canvas.sites()) {
        const Plant::Body& other = plant.bodies[site.body];
        if (!other.has_track() || other.is_curved || other.hinge.body != face.body ||
            norm(other.track - face.along) > 1e-6)
            continue;
        Seat seat = seat_beside(context, site.body, foot, height_formula);
        seat.body = face.body;
        return seat;
    }
    const Part& carrier = canvas.part_of(face.body);
    const Vec2 centre = foot + height * perpendicular(face.along);
    Seat seat{face.body, carrier.id, tidy(0.1 * canvas.snapped(10.0 * centre)), angle_value(heading_of(face.along))};
    if (norm(face.along - plant.bodies[face.body].track) < 1e-6) {
        seat.track = carrier.fields["track"];
    } else if (is_slanted(face.along)) {
        seat.track = "-" + name_incline(context, -canvas.snapped_angle(heading_of(face.along)));
    }
    if (!plant.bodies[face.body].angle.empty() && seat.track.empty()) {  // its place then enters the equations
        seat.at = List{0, named_distance(context.document, seat.at.item(1))};
        seat.start = canvas.snapped(centre.x);
    }
    return seat;
}

}  // namespace

void Seat::put(Part& rider) const {
    rider.fields.set("on", on);
    rider.fields.set("at", at);
    rider.fields.set("track", track);
    rider.fields.set("start", start == Value(0) ? Value() : start);
}

std::optional<Surface> surface_near(const DropContext& context, Surfaces wanted) {
    return SurfaceSearch(context, wanted).found();
}

Seat seat_on(DropContext& context, const Surface& surface, double height, const Value& radius) {
    const EditContext& canvas = context.canvas;
    const Part& part = canvas.part_of(surface.body);
    const Expression above = radius.empty() ? Expression(rounded(height, 3)) : formula_from(radius);
    const Vec2 foot = surface.point + surface.distance * surface.along;
    context.aim_at(surface.body);
    context.name_gravity();
    if (surface.kind == Surface::Kind::face) return seat_on_face(context, surface, height, above);
    if (surface.kind == Surface::Kind::bar) {  // its coordinate counts from the hinge
        const double way = dot(surface.along, canvas.plant().bodies[surface.body].along) > 0 ? 1 : -1;
        if (radius.empty()) return {surface.body, part.id, Vec2{}, {}, tidy(way * canvas.snapped(surface.distance))};
        return {surface.body, part.id, (Expression(way) * VectorFormula{{}, above}).field(),
                way > 0 ? Value() : Value("pi"), canvas.snapped(surface.distance)};
    }
    if (!part.fields.has("incline")) return seat_beside(context, surface.body, foot, above);
    const bool is_held = std::ranges::any_of(context.document.parts, [&](const Part& other) {
        return std::ranges::count(references(other), part.id, owner) > 0;
    });
    context.document.part(part.id)->fields.set("incline", {});
    if (!is_held) std::erase_if(context.document.parts, [&](const Part& other) { return other.id == part.id; });
    const Vec2 centre = foot + height * perpendicular(surface.along);
    return {surface.body,
            {},
            tidy(0.1 * canvas.snapped(10.0 * centre)),
            field_from({Op::negate, {formula_from(part.fields["incline"])}})};
}

Drop drop_slope(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> site = canvas.site_near(context.point, 0.15 * context.unit, [&](int body) {
        return canvas.plant().bodies[body].has_track() && !canvas.plant().bodies[body].is_curved;
    });
    if (site && is_slanted(canvas.plant().bodies[site->body].track))
        return refused(say("%1 is on a slope already. Select it to change the angle.", owner(site->point)));
    const std::string angle = name_incline(context, std::numbers::pi / 6);
    if (!site)
        return context.add(
            {context.namer.fresh("slope1"), "anchor", {{"at", canvas.snapped(context.point)}, {"incline", angle}}},
            say("A slope to drop masses and wheels on."));
    context.aim_at(site->body);
    context.document.part(owner(site->point))->fields.set("track", "-" + angle);
    return context.changed(owner(site->point), say("It tilts the track of %1.", owner(site->point)));
}

}  // namespace oscilla::parts
