#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/contact_look.h"
#include "core/scene/solid_builder.h"
#include "core/scene/surfaces.h"

namespace oscilla::parts::contact {
namespace {

/// With more contacts than these, only those that are closed are marked.
constexpr int most_marked_gaps = 12;

/// The surfaces that this contact is the first to use.
std::vector<int> own_surfaces(const Figure& figure, int part) {
    const int gap = figure.plant->system->primitives[part].contact;
    std::vector<int> own;
    for (const int surface : {figure.touching[gap].first, figure.touching[gap].second}) {
        if (figure.surfaces[surface].contacts.front() == gap) own.push_back(surface);
    }
    return own;
}

/// A surface belongs to its body, so that a floor is picked, moved and deleted as one thing.
Pen pen_of_surface(const Stage& stage, int part, const Figure::Surface& surface) {
    const int owner = stage.system.bodies[surface.at.body].part;
    return stage.pen(owner >= 0 ? owner : part,
                     stage.plant.bodies[surface.at.body].coordinate >= 0 ? Role::body : Role::element);
}

/// Its free ends grow by whole strokes of the hatching, so that these stand still.
void draw_wall(const Stage& stage, const Pen& pen, int index) {
    const Figure::Surface& wall = stage.figure.surfaces[index];
    const WallLine line = wall_line(stage.pose, wall);
    Travel stretch = drawn_stretch(stage.figure, stage.options.extremes, stage.pose, index);
    if (const Box& window = stage.options.window; !window.empty()) {
        const double middle = line.place_of(window.centre());
        stretch = {std::max(stretch.low, middle - norm(window.size())),
                   std::min(stretch.high, middle + norm(window.size()))};
    }
    const double pitch = 0.07501 * stage.unit;
    const double phase = std::isfinite(wall.room.low)    ? wall.room.low
                         : std::isfinite(wall.room.high) ? wall.room.high
                                                         : 0;
    const double begin = std::max(phase + pitch * std::floor((stretch.low - phase) / pitch + 1e-6), wall.room.low);
    const double end = std::min(phase + pitch * std::ceil((stretch.high - phase) / pitch - 1e-6), wall.room.high);
    if (begin < end) pen.ground(line.at(0.5 * (begin + end)), line.facing, 0.5 * (end - begin));
}

/// The angle at the foot of a fixed slope, if the formula of its normal has a name for it.
void draw_incline(const Stage& stage, const Figure::Surface& wall) {
    const WallLine line = wall_line(stage.pose, wall);
    const double angle = std::atan2(line.facing.x, line.facing.y);
    if (stage.blank.em == 0 || stage.plant.bodies[wall.at.body].coordinate >= 0 || std::abs(angle) < 0.02 ||
        line.facing.y < 0.02)
        return;
    for (const std::string& name :
         names_in(stage.system.contacts[wall.contacts.front()].terms.front().measure.axis.expression)) {
        if (!(std::abs(std::abs(stage.plant.evaluate(name)) - std::abs(angle)) < 1e-9)) continue;
        const Vec2 foot = line.at(angle > 0 ? wall.shown.low : wall.shown.high);
        const Vec2 level{angle < 0 ? 1.0 : -1.0, 0};
        const Pen pen = stage.blank.as(Role::backdrop);
        pen.aside().line({foot, foot + stage.unit * level}, 0.6);
        pen.line(arc(foot, 0.6 * stage.unit, heading_of(level), heading_of(level) - angle), 0.5);
        return pen.label(foot + 0.75 * stage.unit * direction(heading_of(level) - 0.35 * angle), name_notation(name));
    }
}

/// A dome or a peg, hatched on the inside.
void draw_fixed_circle(const Stage& stage, const Pen& pen, const Figure::Surface& circle) {
    const Vec2 centre = stage.pose.position(circle.at);
    const double depth = 0.075 * stage.unit;
    if (circle.radius < 2 * depth) return pen.ring(centre, circle.radius > 0 ? circle.radius : 0.4 * depth, 0.3);
    const double span = (circle.is_dome ? 1 : 2) * std::numbers::pi;
    std::vector<Vec2> outline = arc(centre, circle.radius, 0, span);
    const int strokes = static_cast<int>(std::min(span * circle.radius / depth, 400.0));
    const Pen hatch = pen.paint == ink_paint ? pen.in(faint_paint) : pen;
    for (int k = 0; k < strokes && depth >= pen.pixel; ++k)
        hatch.line({centre + circle.radius * direction(span * k / strokes),
                    centre + (circle.radius - depth) * direction(span * (k + 1) / strokes)},
                   0.55);
    if (circle.is_dome) pen.in(faint_paint).line({outline.front(), outline.back()}, 0.8);
    pen.line(std::move(outline), 1.25);
}

void draw_surfaces(const Stage& stage, int part) {
    for (const int index : own_surfaces(stage.figure, part)) {
        const Figure::Surface& surface = stage.figure.surfaces[index];
        if (surface.is_outline) continue;
        const Pen pen = pen_of_surface(stage, part, surface);
        if (surface.is_wall()) {
            draw_wall(stage, pen, index);
            draw_incline(stage, surface);
        } else if (stage.plant.bodies[surface.at.body].coordinate < 0) {
            draw_fixed_circle(stage, pen, surface);
        }
    }
}

/// The model's wall has no end, also where it is the edge of a body.
void draw_extension(const Stage& stage, const Figure::Surface& wall, const Touch& touch) {
    if (!wall.is_wall() || !wall.is_outline || touch.gap() > 0.3 * stage.unit) return;
    const WallLine line = wall_line(stage.pose, wall);
    const double place = line.place_of(touch.from);
    if (const double end = std::clamp(place, wall.shown.low, wall.shown.high);
        std::abs(end - place) > 0.05 * stage.unit)
        stage.blank.aside().dashes(line.at(end), touch.from);
}

void draw_touch(const Stage& stage, int part) {
    for (const int index : own_surfaces(stage.figure, part)) {
        const Figure::Surface& circle = stage.figure.surfaces[index];
        if (!circle.is_outline && !circle.is_wall() && stage.plant.bodies[circle.at.body].coordinate >= 0)
            pen_of_surface(stage, part, circle).circle(stage.pose.position(circle.at), circle.radius, 0.7);
    }
    const int gap = stage.system.primitives[part].contact;
    const bool is_closed = stage.plant.problems.empty() && is_holding(stage.plant.mode(stage.instant.state, gap));
    if (!is_closed && stage.figure.gaps > most_marked_gaps && !stage.figure.faulty[part]) return;
    const Touch touch = touch_of(stage.figure, stage.pose, gap);
    const Figure::Surface& first = stage.figure.surfaces[stage.figure.touching[gap].first];
    draw_extension(stage, first, touch);
    if (!is_closed) {
        const Pen pen = stage.pen(part, Role::element);
        const Pen marks = stage.figure.faulty[part] ? pen : pen.in(faint_paint);
        marks.dot(touch.to, 0.024 * stage.unit);
        if (!first.is_wall() && stage.plant.bodies[first.at.body].coordinate >= 0)
            marks.dot(touch.from, 0.024 * stage.unit);
        return;
    }
    const int slip = gap + 1;
    SurfaceForces forces{touch.to, touch.normal, stage.instant.contacts[gap].force * touch.normal,
                         -stage.instant.contacts[slip].force * perpendicular(touch.normal)};
    if (stage.plant.contacts[slip].static_coefficient > 0) forces.grip = stage.plant.mode(stage.instant.state, slip);
    draw_surface_forces(stage, part, forces);
}

/// A slab for each wall and a cylinder for each circle that no body shows already. A dome is a ball.
void add_solids(SolidBuilder& space, int part) {
    for (const int index : own_surfaces(space.figure, part)) {
        const Figure::Surface& surface = space.figure.surfaces[index];
        const bool is_fixed = space.plant.bodies[surface.at.body].coordinate < 0;
        const Vec2 centre = space.pose.position(surface.at);
        if (surface.is_outline) continue;
        if (surface.is_wall()) {
            const WallLine line = wall_line(space.pose, surface);
            const Travel stretch = drawn_stretch(space.figure, space.extremes, space.pose, index);
            space.add_wall(line.at(0.5 * (stretch.low + stretch.high)), line.facing,
                           0.5 * (stretch.high - stretch.low));
        } else if (surface.is_dome) {
            space.add_ball(centre, 2 * surface.radius);
            space.solids.back().paint = ground_paint;
        } else {
            space
                .add_facing(centre, 2 * std::max(surface.radius, 0.03 * space.unit),
                            (is_fixed ? 0.7 : 0.1) * space.unit)
                .paint = is_fixed ? ground_paint : steel_paint;
        }
    }
}

}  // namespace

PartLook look() { return {Layer::constraints, draw_touch, add_solids, draw_surfaces}; }

}  // namespace oscilla::parts::contact
