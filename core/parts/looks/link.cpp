#include <algorithm>
#include <numbers>

#include "core/parts/common/looks/body_look.h"
#include "core/parts/common/looks/wheel_look.h"
#include "core/scene/dimensions.h"
#include "core/scene/surfaces.h"

namespace oscilla::parts::link {
namespace {

void draw_angle_mark(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (!stage.annotates_links || !stage.blank.resolves(0.1) || !stage.sees(index)) return;
    const Plant::Body& body = stage.plant.bodies[index];
    const Pen pen = stage.pen(stage.system.bodies[index].part, Role::backdrop);
    const Vec2 hinge = stage.origin(index);
    const double length = norm(body.tip);

    if (stage.figure.bodies[index].look == Look::disc) {
        pen.label_beside(hinge - Vec2{0, length + 0.03 * stage.unit}, {0, -1}, stage.coordinate_label(body.coordinate));
        return;
    }
    const bool on_mass = stage.plant.bodies[body.hinge.body].kind == System::BodyKind::slider;
    const bool stands = stage.plant.bodies[body.hinge.body].kind == System::BodyKind::anchor &&
                        stage.figure.bodies[body.hinge.body].facing.y > 0.5;
    const double least = stands ? std::min(0.36 * stage.unit, 0.9 * length) : 0;  // clear of the mount beneath it
    const bool is_in_a_loop =
        std::ranges::count(stage.plant.constraints, ConstraintKind::pin, &Plant::Constraint::kind) > 0;
    const double share = body.along.y > -1 ? 0.17 : on_mass ? 0.62 : 0.4;
    const double radius = stage.figure.bodies[index].look == Look::wheel
                              ? stage.figure.bodies[index].radius + 0.1 * stage.unit
                              : std::clamp(share * length, least, (is_in_a_loop ? 0.36 : 0.7) * stage.unit);
    draw_angle_arc(stage, pen, index, body.along, radius, body.along.y > -1 ? -1.2 : 0);
}

/// A disc on a shaft is seen from the side, a little turned.
void draw_shaft_disc(const Stage& stage, int index, const Pen& pen) {
    const Vec2 hinge = stage.origin(index);
    const double angle = heading_of(perpendicular(stage.along(index)));
    const auto [down, forward] = disc_axes(stage.figure.bodies[index].radius);
    const Vec2 back = hinge - Vec2{0.09 * stage.unit, 0};
    std::vector<Vec2> edge = arc(back, down, forward, std::numbers::pi, 2 * std::numbers::pi);
    edge.insert(edge.end(), {hinge + down, hinge - down});
    pen.plate(std::move(edge), 0.45);
    pen.plate(arc(hinge, down, forward, 0, 2 * std::numbers::pi), body_wash);
    const Vec2 rim = std::cos(angle) * down + std::sin(angle) * forward;
    for (const double share : {-0.9, 0.9}) pen.line({hinge, hinge + share * rim}, 1.2);
    pen.dot(hinge + 0.8 * rim, 0.035 * stage.unit);
}

/// The mass counts only where the hinge moves, and an ideal pulley has no inertia to name.
Notation flywheel_caption(const Stage& stage, int index) {
    const Plant::Body& body = stage.plant.bodies[index];
    const System::Body& given = stage.system.bodies[index];
    const bool moves = stage.plant.bodies[body.hinge.body].coordinate >= 0 && !names_in(given.mass.expression).empty();
    const bool is_ideal = body.own_inertia == 0 && names_in(given.inertia.expression).empty();
    return listed(moves ? stage.label_of(given.mass.expression, "kg") : Notation{},
                  is_ideal ? Notation{} : stage.label_of(given.inertia.expression, "kg·m²"));
}

void draw_flywheel(const Stage& stage, int index, const Pen& pen) {
    const Plant::Body& body = stage.plant.bodies[index];
    const Figure::Body& shown = stage.figure.bodies[index];
    if (shown.look == Look::wheel) {
        draw_wheel(stage, pen, index, body.along);
    } else {
        draw_shaft_disc(stage, index, pen);
    }
    if (body.own_com != Vec2{}) draw_mass_centre(pen, stage.pose.position({index, body.own_com}), 0.04 * stage.unit);
    const Notation name =
        listed(flywheel_caption(stage, index), stage.annotates_links ? draw_radii(stage, pen, index) : Notation{});
    const std::vector<Figure::Fixture>& mounts = stage.figure.bodies[body.hinge.body].fixtures;
    const bool hangs = !shown.drums.empty() && (mounts.empty() || !mounts.front().is_in_front);
    const Vec2 side = hangs ? direction(2.4) : Vec2{0, 1};
    pen.label_beside(stage.origin(index) + shown.radius * side, side, name);
}

/// A bar that turns about its middle, or that something runs on.
void draw_beam(const Stage& stage, int index, const Pen& pen, bool is_dimensioned) {
    const Plant::Body& body = stage.plant.bodies[index];
    const System::Body& given = stage.system.bodies[index];
    pen.plate(drawn_corners(stage.figure, stage.pose, index), body_wash);
    const bool is_centred = body.own_com == Vec2{};
    const Vec2 side = -upper_side(stage.along(index));
    const Vec2 place = stage.pose.position({index, (is_centred ? -0.7 : 0.75) * body.tip});
    const Notation name = is_centred
                              ? flywheel_caption(stage, index)
                              : listed(stage.label_of(given.mass.expression, "kg"),
                                       is_dimensioned ? Notation{} : stage.label_of(given.length.expression, "m"));
    if (stage.annotates_links) pen.label_beside(place + 0.07 * stage.unit * side, side, name);
}

/// A link's label keeps to its right, unless a neighbour is folded back over that side.
Vec2 free_side(const Stage& stage, int index) {
    const Vec2 along = stage.along(index);
    for (const Plant::Constraint& held : stage.plant.constraints) {  // in a loop, the outside
        if (held.kind != ConstraintKind::pin) continue;
        const Plant::Measure& pin = held.ends();
        const int other = pin.from.body == index ? pin.to.body : pin.from.body;
        if ((pin.from.body == index || pin.to.body == index) && stage.plant.bodies[other].is_link())
            return std::copysign(1.0, cross(along, stage.along(other))) * perpendicular(along);
    }
    for (int k = 0; k < stage.system.missing_body(); ++k) {
        const bool is_child = stage.plant.bodies[k].hinge.body == index;
        if (!stage.plant.bodies[k].is_link() || (!is_child && k != stage.plant.bodies[index].hinge.body)) continue;
        const Vec2 away = is_child ? stage.along(k) : -stage.along(k);
        if (dot(along, stage.along(k)) < 0.4 && cross(along, away) > 0) return -perpendicular(along);
    }
    return perpendicular(along);
}

/// +1 for a link's *across* and −1 for the other side, whichever its springs and dampers leave free.
double side_for_dimensions(const Plant& plant, int link) {
    const Vec2 across = perpendicular(plant.bodies[link].along);
    double taken = -0.1 * dot(across, upper_side(plant.bodies[link].along));
    for (const Plant::Element& element : plant.elements) {
        const Plant::Measure& span = element.measure;
        if (span.is_length() && (span.from.body == link || span.to.body == link))
            taken += dot(across, normalized(span.from.body == link ? span.gap : -span.gap));
    }
    return taken > 0 ? -1 : 1;
}

/// One line from the hinge for each distance, and the whole length outermost. Returns the side that they are on.
Vec2 draw_dimensions(const Stage& stage, int link, std::vector<Dimension> dimensions) {
    const System::Body& given = stage.system.bodies[link];
    const Vec2 along = stage.along(link);
    const Vec2 side = side_for_dimensions(stage.plant, link) * perpendicular(along);
    const Vec2 hinge = stage.origin(link);
    dimensions.push_back({given.length.expression, norm(stage.plant.bodies[link].tip), given.part, -1});
    const Pen faint = stage.blank.aside();
    double offset = 0;
    double next = 0.15 * stage.unit + 1.2 * stage.blank.em;  // clear of the label of its mass
    for (const Dimension& dimension : dimensions) {
        Notation text = stage.label_of(dimension.formula, "m");
        const Vec2 half = Label{{}, text, stage.blank.em}.half_size();
        offset = next;
        next += 0.09 * stage.unit + 2 * (std::abs(side.x) * half.x + std::abs(side.y) * half.y);
        const Vec2 foot = hinge + dimension.distance * along;
        const Vec2 middle = 0.5 * (hinge + foot) + offset * side;
        faint.line({foot + 0.13 * stage.unit * side, foot + (offset + 0.04 * stage.unit) * side}, 0.5);
        for (const Vec2 end : {hinge, foot}) faint.arrow({middle, end + offset * side}, 0.5);
        Pen pen = stage.pen(dimension.part, dimension.end < 0 ? Role::backdrop : Role::dimension).in(ink_paint);
        pen.cell = dimension.end;
        pen.label_beside(middle, side, std::move(text));
    }
    faint.line({hinge + 0.13 * stage.unit * side, hinge + (offset + 0.04 * stage.unit) * side}, 0.5);
    return side;
}

void draw_body(const Stage& stage, int part) {
    const int index = stage.system.primitives[part].body;
    if (!stage.sees(index)) return;
    // The arm of a planetary gear lies among teeth, where there is no room for its measures.
    const bool is_arm = std::ranges::any_of(stage.figure.gears, [&](const Figure::Gear& gear) {
        return stage.plant.bodies[gear.body].hinge.body == index ||
               (gear.idler_ratio != 0 && gear.centre.body == index);
    });
    const bool annotated = stage.annotates_links && !is_arm;
    const Plant::Body& body = stage.plant.bodies[index];
    const System::Body& given = stage.system.bodies[index];
    const Look look = stage.figure.bodies[index].look;
    const Pen pen = stage.pen(given.part, Role::body);
    const Vec2 hinge = stage.origin(index);
    const Vec2 tip = stage.pose.position({index, body.tip});
    const Vec2 centre = stage.pose.position({index, body.own_com});
    const std::vector<Dimension> dimensions =
        annotated && stage.blank.em > 0 && (look == Look::bar || look == Look::bob) ? dimensions_of(stage.plant, index)
                                                                                    : std::vector<Dimension>{};
    const bool is_dimensioned = !dimensions.empty();
    const Vec2 across = is_dimensioned ? draw_dimensions(stage, index, dimensions)
                        : annotated    ? free_side(stage, index)
                                       : Vec2{};
    const double size = std::min(stage.unit, 2 * norm(body.tip));
    draw_brackets(stage, pen, index);
    if (stage.figure.bodies[index].radius == 0) draw_circles(stage, pen, index);
    if (!stage.figure.bodies[index].corners.empty()) {
        draw_beam(stage, index, pen, is_dimensioned);
    } else if (look == Look::bob) {
        pen.line({hinge, tip}, 1.8);
        const double radius = bob_radius(stage.figure, index);
        pen.ring(tip, radius, 0.45);
        const Vec2 side = is_dimensioned ? stage.along(index) : across;
        if (annotated) pen.label_beside(tip + radius * side, side, caption(given.mass.expression, "kg"));
        if (annotated && !is_dimensioned)
            pen.label_beside(hinge + 0.6 * (tip - hinge), across, caption(given.length.expression, "m"));
    } else if (look == Look::bar) {
        if (distance_to_segment(centre, hinge, tip) > 0.04 * size) pen.plate({hinge, tip, centre}, 0.08);
        pen.bar({hinge, tip}, 0.1 * size);
        if (0.1 * size >= pen.pixel) {
            pen.in(pen.paint.washed(body_wash)).bar({hinge, tip}, 0.07 * size);
            pen.dot(centre, 0.022 * size);
        }
        if (is_dimensioned) {
            pen.label_beside(hinge + 0.85 * (tip - hinge) + 0.05 * size * across, across,
                             stage.label_of(given.mass.expression, "kg"));
        } else if (is_arm && given.inertia.expression.op() == Op::name) {
            pen.label_beside(hinge + 0.5 * (tip - hinge), upper_side(stage.along(index)),
                             stage.label_of(given.inertia.expression, ""));
        } else if (annotated) {
            pen.label_beside(hinge + 0.68 * (tip - hinge) + 0.05 * size * across, across,
                             stage.label_of(given.mass.expression, "kg") + Notation{{", "}} +
                                 stage.label_of(given.length.expression, "m"));
        }
    } else {
        draw_flywheel(stage, index, pen);
    }
    if (look != Look::disc && 0.1 * size >= pen.pixel) pen.in(ink_paint).ring(hinge, 0.033 * size, 0);
}

void add_solids(SolidBuilder& space, int part) {
    const int index = space.system.primitives[part].body;
    const Plant::Body& body = space.plant.bodies[index];
    const Look look = space.figure.bodies[index].look;
    const Vec2 hinge = space.origin(index);
    const Vec2 tip = space.pose.position({index, body.tip});
    const double length = norm(body.tip);
    const double size = std::min(space.unit, 2 * length);
    const double angle = space.pose.body(index).angle + heading_of(perpendicular(body.along));
    if (look == Look::disc) {
        space.add(Solid::Form::cylinder, hinge, {0.09 * space.unit, 2 * length, 2 * length}).roll = angle;
        Solid& spoke = space.add(Solid::Form::box, hinge, {0.11 * space.unit, 2.02 * length, 0.05 * space.unit});
        spoke.roll = angle;
        spoke.paint = ground_paint;
        return;
    }
    if (look == Look::wheel) {
        add_wheel(space, index, body.along);
    } else if (const std::vector<Vec2> corners = drawn_corners(space.figure, space.pose, index); !corners.empty()) {
        space.add(Solid::Form::box, 0.5 * (corners[0] + corners[2]),
                  {norm(corners[2] - corners[1]), norm(corners[1] - corners[0]), 0.2 * size}, angle);
    } else if (look == Look::bar) {
        space.add(Solid::Form::box, 0.5 * (hinge + tip), {0.1 * size, length, 0.05 * size}, angle);
        for (const Vec2 end : {hinge, tip}) space.add_facing(end, 0.1 * size, 0.05 * size);
    } else {
        space.add(Solid::Form::box, 0.5 * (hinge + tip), {0.025 * size, length, 0.025 * size}, angle);
        space.add_ball(
            tip, contact_radius(space.plant, {index, body.tip}) ? 2 * bob_radius(space.figure, index) : 0.22 * size);
    }
    const std::size_t unplaced = look == Look::wheel ? space.solids.size() : space.first;
    space.add_facing(hinge, 0.05 * size, (space.figure.bodies[index].gears.empty() ? 0.19 : 0.3) * space.unit).paint =
        steel_paint;
    add_brackets(space, index);
    for (std::size_t k = unplaced; k < space.solids.size(); ++k) space.solids[k].depth = space.layer(index);
    if (look != Look::wheel) add_circles(space, index);
}

}  // namespace

PartLook look() { return {Layer::bodies, draw_body, add_solids, draw_angle_mark}; }

}  // namespace oscilla::parts::link
