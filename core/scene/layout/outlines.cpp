// The corners of masses, boxes and beams. A carrier is a box that is cut off along the surfaces that it carries.

#include <algorithm>
#include <numbers>

#include "core/scene/gears.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"
#include "core/scene/pen.h"
#include "core/scene/tracks.h"

namespace oscilla {
namespace {

/// The points p with dot(p, `normal`) = `distance`.
struct Face {
    int rider;  ///< −1 on a wedge that carries nothing
    Vec2 normal;
    double distance;
};

std::vector<Vec2> cut_off(const std::vector<Vec2>& corners, const Face& face) {
    std::vector<Vec2> kept;
    for (std::size_t k = 0; k < corners.size(); ++k) {
        const Vec2 from = corners[k];
        const Vec2 to = corners[(k + 1) % corners.size()];
        const double margin = 1e-9 * norm(to - from);
        const double first = dot(from, face.normal) - face.distance;
        const double second = dot(to, face.normal) - face.distance;
        if (first <= margin) kept.push_back(from);
        if (std::min(first, second) < -margin && std::max(first, second) > margin)
            kept.push_back(from + first / (first - second) * (to - from));
    }
    return kept;
}

/// Lets the carrier's outline stand for a rider's track, as far as it reaches.
void show_as_face(Figure& figure, int rider, const std::vector<Vec2>& arms) {
    const TrackPoint zero = track_point(figure, rider, 0);
    Figure::Track& track = figure.bodies[rider].track;
    Travel covered{HUGE_VAL, -HUGE_VAL};
    for (const Vec2 arm : arms) {
        if (std::abs(dot(arm - zero.foot(track), zero.up)) < 1e-6 * figure.unit)
            covered.include(dot(arm - zero.centre, zero.along));
    }
    track.is_face = covered.low < covered.high;
    if (track.is_face) track.shown = covered;
}

/// It works in the frame of the carrier's own track, with y up.
class CarrierOutline {
public:
    CarrierOutline(Figure& figure, int index)
        : figure_(figure),
          plant_(*figure.plant),
          shown_(figure.bodies[index]),
          unit_(figure.unit),
          axis_(shown_.track.side * normalized(plant_.bodies[index].track)),
          width_(given_width(plant_, index)) {}

    void shape(const std::vector<int>& riders, const std::vector<Vec2>& arms) {
        if (shown_.look != Look::wedge) box_.include({}, shown_.half);
        for (const int rider : riders) add_rider(rider);
        if (shown_.look == Look::wedge) {
            shape_wedge();
        } else {
            for (const Vec2 arm : arms) box_.include({unrotated(arm, axis_).x, 0}, {0.03 * unit_, 0});
            box_.high.x = width_ > 0 ? width_ / 2 : std::max(box_.high.x, -box_.low.x);
            box_.low.x = -box_.high.x;
        }
        std::vector<Vec2> corners = rectangle(box_.centre(), 0.5 * box_.size());
        for (const Face& face : faces_) {
            if (std::vector<Vec2> kept = cut_off(corners, face); kept.size() > 2) corners = std::move(kept);
        }
        Box cut;
        Vec2 sum{};
        for (const Vec2 corner : corners) {
            cut.include(corner);
            sum += corner;
            shown_.corners.push_back(rotated(corner, axis_));
        }
        shown_.half = {0.5 * cut.size().x, std::max(-cut.low.y, 0.01 * unit_)};
        shown_.middle = rotated(
            holds_a_slot_ ? Vec2{cut.centre().x, cut.high.y - 0.1 * unit_} : sum / static_cast<double>(corners.size()),
            axis_);
        for (const Face& face : faces_) {
            if (face.rider >= 0 && !plant_.bodies[face.rider].is_curved)
                show_as_face(figure_, face.rider, shown_.corners);
        }
    }

private:
    void add_rider(int rider) {
        const Figure::Body& carried = figure_.bodies[rider];
        const bool is_curved = plant_.bodies[rider].is_curved;
        const std::vector<TrackPoint> points = sample_track(figure_, rider, carried.track.shown);
        if (carried.track.look == TrackLook::slot || carried.track.look == TrackLook::none ||
            (carried.track.look == TrackLook::wire && !is_curved)) {
            // It is housed in the carrier if its track leads through that.
            if (std::abs(cross(points[0].along, points[0].centre)) > carried.half.y + 0.05 * unit_) return;
            holds_a_slot_ = true;
            for (const TrackPoint& point : points) {
                for (const double side : {-1.0, 1.0})
                    box_.include(unrotated(point.centre + side * carried.half.y * point.up, axis_),
                                 {0.05 * unit_, 0.08 * unit_});
            }
            box_.high.y += 0.14 * unit_;
            return;
        }
        Face face{rider, is_curved ? Vec2{0, 1} : unrotated(points[0].up, axis_), HUGE_VAL};
        for (const TrackPoint& point : points)
            face.distance = std::min(face.distance, dot(unrotated(point.foot(carried.track), axis_), face.normal));
        const bool is_slope = shown_.look == Look::wedge && is_inclined_on_carrier(plant_, rider) && face.normal.y > 0;
        const bool is_near = face.distance > 0.01 * unit_ && face.distance < 0.8 * unit_;
        for (const TrackPoint& point : points) {
            const Vec2 foot = unrotated(point.foot(carried.track), axis_);
            box_.include(is_slope || is_near ? foot : Vec2{foot.x, 0});
        }
        if (is_slope || is_near) faces_.push_back(face);
    }

    /// The origin is the triangle's centroid, unless the riders need more room.
    void shape_wedge() {
        const auto is_slope = [](const Face& face) { return face.normal.y > 0.05 && std::abs(face.normal.x) > 0.01; };
        if (std::ranges::none_of(faces_, is_slope)) {
            const Vec2 normal = direction(std::numbers::pi / 3);
            faces_.push_back({-1, normal, 2 * shown_.half.x * normal.x / 3});
        }
        const bool is_ridge = std::ranges::count_if(faces_, is_slope) > 1;
        const bool is_sized = width_ > 0 && !is_ridge;
        if (is_sized) box_ = {};
        double base = std::max(box_.empty() ? 0 : -box_.low.y, 0.02 * unit_);
        for (const Face& face : faces_) {
            if (!is_slope(face)) continue;
            const double height = face.distance / face.normal.y;
            const double fall = std::abs(face.normal.x) / face.normal.y;
            base = std::max(base, is_sized ? 2 * width_ * fall / 3 - height : is_ridge ? height / 2 : height);
        }
        for (const Face& face : faces_) {
            if (!is_slope(face)) continue;
            const double way = std::copysign(1.0, face.normal.x);
            const double toe = std::min((face.distance + base * face.normal.y) / std::abs(face.normal.x),
                                        is_sized ? 2 * width_ / 3 : 4 * unit_);
            const double back = is_ridge ? 0 : is_sized ? toe - width_ : -toe / 2;
            box_.include(Vec2{way * toe, -base});
            box_.include(Vec2{way * back, (face.distance - back * std::abs(face.normal.x)) / face.normal.y});
        }
    }

    Figure& figure_;
    const Plant& plant_;
    Figure::Body& shown_;
    double unit_;
    Vec2 axis_;
    double width_;
    Box box_;
    std::vector<Face> faces_;
    bool holds_a_slot_ = false;
};

/// A bar that turns about its middle reaches to both sides, and one that something rolls or slides on lies beneath
/// that.
void shape_bar(Figure& figure, int index, const std::vector<int>& riders) {
    const Plant& plant = *figure.plant;
    const Plant::Body& body = plant.bodies[index];
    Figure::Body& shown = figure.bodies[index];
    const double length = norm(body.tip);
    const double thickness = 0.065 * std::min(figure.unit, 2 * length);
    const bool is_centred =
        body.own_com == Vec2{} && (!riders.empty() || fields_of(plant, index)["look"].text() == "bar");
    std::optional<Vec2> shift;
    for (const int rider : riders) {
        const Figure::Track& track = figure.bodies[rider].track;
        const TrackPoint zero = track_point(figure, rider, 0);
        const double distance = dot(zero.foot(track), zero.up);
        const bool is_along = !plant.bodies[rider].is_curved && std::abs(cross(zero.along, body.along)) < 1e-6;
        if (is_along && track.look != TrackLook::slot && shown.look == Look::bar && !shift &&
            std::abs(distance) < std::max(0.12 * figure.unit, 1.01 * track.sole))
            shift = (track.look == TrackLook::wire ? distance : distance - thickness / 2) * zero.up;
    }
    if (shift || is_centred)
        shown.corners = rectangle(shift.value_or(Vec2{}) + (is_centred ? 0 : 0.5) * body.tip,
                                  {is_centred ? length : length / 2, thickness / 2}, body.along);
    std::vector<Vec2> arms = shown.corners;
    arms.insert(arms.end(), {is_centred ? -body.tip : Vec2{}, body.tip});
    for (const int rider : riders) {
        if (!plant.bodies[rider].is_curved)
            show_as_face(figure, rider, figure.bodies[rider].track.look == TrackLook::wire ? arms : shown.corners);
    }
}

/// A straight track within a round body ends at the rim.
void fit_chords(Figure& figure, int index, const std::vector<int>& riders) {
    const double radius = figure.bodies[index].radius;
    for (const int rider : riders) {
        const TrackPoint zero = track_point(figure, rider, 0);
        const double offset = cross(zero.along, zero.centre);
        if (figure.plant->bodies[rider].is_curved || std::abs(offset) > 0.9 * radius) continue;
        const double half = std::sqrt(radius * radius - offset * offset);
        figure.bodies[rider].track.shown = {-dot(zero.centre, zero.along) - half, -dot(zero.centre, zero.along) + half};
    }
}

/// A weight hangs clear beneath the pulley that carries it, a cart is larger than its winch, and the mass of a rack
/// lies behind the teeth.
void move_aside(Figure& figure) {
    const Plant& plant = *figure.plant;
    for (int k = 0; k < plant.system->missing_body(); ++k) {
        const Plant::Point& hinge = plant.bodies[k].hinge;
        Figure::Body& mass = figure.bodies[hinge.body];
        const double radius = figure.bodies[k].radius;
        if (!plant.bodies[k].is_link() || figure.bodies[k].drums.empty() || !plant.bodies[hinge.body].has_track())
            continue;
        if (mass.track.look == TrackLook::none) {
            mass.middle.y = std::min(mass.middle.y, hinge.arm.y - radius - 0.2 * figure.unit - mass.half.x);
        } else if (mass.look == Look::cart && given_width(plant, hinge.body) == 0 &&
                   std::abs(hinge.arm.y) < mass.half.y) {
            mass.half = {std::max(mass.half.x, std::abs(hinge.arm.x) + radius + 0.3 * figure.unit),
                         std::max(mass.half.y, radius + 0.05 * figure.unit)};
        }
    }
    for (const Figure::Transmission& shown : figure.transmissions) {
        if (shown.look != GearLook::rack || shown.rack.body != shown.slider) continue;
        Figure::Body& mass = figure.bodies[shown.slider];
        const Figure::Gear& pinion = figure.gears[shown.pinion];
        const Vec2 tips =
            normalized(plant.bodies[pinion.body].origin - plant.bodies[shown.slider].origin - shown.rack.arm);
        if (mass.look == Look::block && !mass.hemmed && given_width(plant, shown.slider) == 0)
            mass.half = figure.unit * Vec2{0.3, 0.14};
        const double room = dot(shown.rack.arm, tips) - gear_backing * pinion.module() - mass.half.y;
        if (room < 0 && room > -2 * mass.half.y - gear_backing * pinion.module() && !mass.hemmed)
            mass.middle = room * tips;
        if (room < 0 && mass.hemmed && mass.radius == 0) mass.half.y = std::max(mass.half.y + room, 0.1 * figure.unit);
        if (dot(tips, track_point(figure, shown.slider, 0).up) < 0 || mass.track.look == TrackLook::slot)
            mass.track.look = TrackLook::none;
    }
}

/// A mass on the ground rests on its lowest corners, with room for its wheels or the teeth of its friction.
void rest_on_ground(Figure& figure, int index) {
    Figure::Body& shown = figure.bodies[index];
    if (shown.track.look != TrackLook::floor && shown.track.look != TrackLook::surface) return;
    const Vec2 up = shown.track.side * perpendicular(figure.plant->bodies[index].track);
    shown.track.sole = shown.radius;
    for (const Vec2 corner : shown.corners) shown.track.sole = std::max(shown.track.sole, -dot(corner, up));
    if (shown.track.look == TrackLook::floor) shown.track.sole += 2 * roller_radius(figure, index);
    if (shown.rough && figure.plant->bodies[index].radius == 0) shown.track.sole += 0.04 * figure.unit;
    for (const Vec2 corner : shown.corners) {
        const double along = dot(corner, figure.plant->bodies[index].track);
        if (shown.look == Look::wedge || shown.half.x > 0.7 * figure.unit)
            shown.track.shown.include(along + std::copysign(0.6 * figure.unit, along));
    }
}

}  // namespace

void lay_out_outlines(Figure& figure) {
    const Plant& plant = *figure.plant;
    const std::vector<std::vector<int>> riders = riders_of(plant);
    const std::vector<std::vector<Vec2>> arms = attached_arms(plant);
    move_aside(figure);
    // A rider comes before its carrier, which must know its size.
    for (auto next = plant.system->body_order.rbegin(); next != plant.system->body_order.rend(); ++next) {
        const int k = *next;
        const Plant::Body& body = plant.bodies[k];
        Figure::Body& shown = figure.bodies[k];
        if (body.coordinate < 0) continue;
        if (shown.radius > 0) {
            shown.middle = {};
            fit_chords(figure, k, riders[k]);
        } else if (body.is_link()) {
            shape_bar(figure, k, riders[k]);
        } else if (shown.look == Look::wedge || (!riders[k].empty() && shown.look != Look::box)) {
            CarrierOutline(figure, k).shape(riders[k], arms[k]);
            if (shown.track.look == TrackLook::surface) shown.track.sole = shown.half.y;
        } else {
            shown.corners = rectangle(shown.middle, shown.half, normalized(body.track));
        }
        if (body.has_track() && !body.is_curved && plant.bodies[body.hinge.body].coordinate < 0)
            rest_on_ground(figure, k);
        std::vector<Vec2> places = arms[k];
        if (body.is_link()) places.emplace_back();
        for (const Vec2 arm : places) {
            if (shown.look != Look::disc && norm(arm - nearest_arm(figure, k, arm)) > 0.045 * figure.unit)
                shown.brackets.push_back(arm);
        }
    }
}

}  // namespace oscilla
