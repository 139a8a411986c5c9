#include <algorithm>
#include <numbers>
#include <set>

#include "core/formula/parser.h"
#include "core/parts/common/looks/wheel_look.h"
#include "core/scene/gears.h"
#include "core/scene/tracks.h"
#include "core/scene/wraps.h"

namespace oscilla::parts::gear {
namespace {

const Figure::Transmission& transmission_of(const Figure& figure, int part) {
    return figure.transmissions[figure.plant->system->primitives[part].constraint];
}

/// The bodies `from` and `to`.
std::pair<int, int> bodies_of(const Plant& plant, int part) {
    const Plant::Constraint& held = plant.constraints[plant.system->primitives[part].constraint];
    return {held.terms[1].measure.to.body, held.terms[0].measure.to.body};
}

/// "i = −n". A rack's is the pinion's radius.
Notation ratio_label(const Stage& stage, int part) {
    const Value& ratio = stage.plant.document->parts[part].fields["ratio"];
    try {
        const Notation value =
            stage.label_of(ratio.is_text() ? parse_formula(ratio.text()) : Expression(stage.plant.evaluate(ratio)), "");
        const bool names_itself = std::ranges::count(value, "i", &Glyphs::text) > 0;
        return value.empty() || names_itself ? value : Notation{{"i", true}, {" = "}} + value;
    } catch (const Error&) {
        return {};  // the part is marked as faulty
    }
}

/// In the colour of a body, but picked as the gear.
Pen pen_for(const Stage& stage, int part, int body) {
    const Pen own = stage.pen(part, Role::element);
    const int owner = stage.system.bodies[body].part;
    return owner < 0 || stage.figure.faulty[part] ? own : own.in(stage.pen(owner, Role::body).paint);
}

Rack rack_at(const Stage& stage, const Figure::Transmission& shown) {
    Travel travel = drawn_travel(stage.figure, stage.options.extremes, stage.magnification, shown.slider);
    travel.include(stage.pose.travel(shown.slider)[0]);
    return rack_of(stage.figure, stage.pose, shown, travel);
}

/// Those that no moving body draws: fixed ones, and planets that the model leaves out.
std::set<int> loose_gears(const Figure& figure, const Figure::Transmission& shown) {
    std::set<int> loose;
    for (const auto& [a, b] : shown.meshes) {
        for (const int gear : {a, b}) {
            if (figure.gears[gear].idler_ratio != 0 || figure.plant->bodies[figure.gears[gear].body].coordinate < 0)
                loose.insert(gear);
        }
    }
    return loose;
}

void draw_behind(const Stage& stage, int part) {
    const Figure::Transmission& shown = transmission_of(stage.figure, part);
    const Pen own = stage.pen(part, Role::element);
    for (const int gear : loose_gears(stage.figure, shown))
        draw_gear(stage, stage.figure.faulty[part] ? own : own.in(faint_paint), gear);
    if (shown.look != GearLook::rack) return;
    const Rack rack = rack_at(stage, shown);
    const Pen pen = pen_for(stage, part, shown.rack.body);
    const Pen wash = pen.in(pen.paint.washed(body_wash));
    const Vec2 left{rack.first - 0.5, -gear_backing};
    const Vec2 right{rack.last + 0.5, -gear_backing};
    const Vec2 root{0, gear_backing - dedendum};
    wash.fill({rack.place(left), rack.place(right), rack.place(right + root), rack.place(left + root)});
    std::vector<Vec2> outline{left, left + root};
    std::vector<Vec2> filling;
    for (int tooth = rack.first; tooth <= rack.last && rack.module >= pen.pixel; ++tooth) {
        for (const Vec2 point : {Vec2{0, -1.55}, {-0.13, -1}, {0, 0.3}, {0.13, -1}, {0, -1.55}})
            filling.push_back(rack.place(point + Vec2{1.0 * tooth, 0}));
        for (const Vec2 corner : tooth_profile(tooth, tooth)) outline.push_back(corner);
    }
    outline.insert(outline.end(), {right + root, right, left});
    for (Vec2& corner : outline) corner = rack.place(corner);
    if (!filling.empty()) wash.bar(std::move(filling), rack.module);
    pen.bar(std::move(outline), std::min(0.013 * stage.unit, 0.3 * rack.module));
    if (shown.rack.body != shown.slider) return;
    const Vec2 middle = drawn_place(stage.figure, stage.pose, shown.slider, stage.figure.bodies[shown.slider].middle);
    const Vec2 back = rack.place(left) + dot(middle - rack.place(left), rack.along) * rack.along;
    if (distance_to_body(stage.figure, stage.pose, shown.slider, back) > 0.01 * stage.unit) pen.line({middle, back}, 3);
}

/// The few teeth that are in mesh. They show where another gear covers them, and the pointer picks the part by them.
void draw_engaged_teeth(const Stage& stage, int part, int gear, Vec2 heading) {
    const Figure::Gear& shown = stage.figure.gears[gear];
    const int middle =
        static_cast<int>(std::lround(std::remainder(tooth_at(stage.figure, stage.pose, gear, heading), shown.teeth)));
    const double angle = gear_angle(stage.figure, stage.pose, gear);
    std::vector<Vec2> teeth = tooth_profile(middle - 1, middle + 1);
    for (Vec2& corner : teeth) corner = stage.pose.position(shown.centre) + on_gear(shown, angle, corner);
    const bool is_grey = shown.idler_ratio != 0 || stage.plant.bodies[shown.body].coordinate < 0;
    const Pen pen = pen_for(stage, part, shown.body);
    (is_grey && !stage.figure.faulty[part] ? pen.in(faint_paint) : pen)
        .bar(std::move(teeth), std::min(0.013 * stage.unit, 0.3 * shown.module()));
}

void draw_meshes(const Stage& stage, const Pen& pen, const Figure::Transmission& shown) {
    for (const auto& [a, b] : shown.meshes) {
        draw_engaged_teeth(stage, pen.part, a, toward_mesh(stage.figure, stage.pose, a, b));
        draw_engaged_teeth(stage, pen.part, b, toward_mesh(stage.figure, stage.pose, b, a));
        if (const Figure::Gear& idler = stage.figure.gears[b]; idler.idler_ratio != 0) {
            const int arm = idler.centre.body;
            if (stage.plant.bodies[arm].coordinate >= 0)
                pen_for(stage, pen.part, arm).line({stage.origin(arm), stage.pose.position(idler.centre)}, 2.2);
            pen.ring(stage.pose.position(idler.centre), 0.03 * stage.unit, 0);
        }
    }
    // The name goes outside: above the smaller of two wheels, or beyond the ring.
    const auto [small, large] = shown.meshes.back();
    const Figure::Gear& ring = stage.figure.gears[large];
    if (ring.is_internal) {
        const Vec2 side = direction(0.25 * std::numbers::pi + (small < large ? 0 : 1.5));
        return pen.label_beside(stage.pose.position(ring.centre) + outer_radius(ring) * side, side,
                                ratio_label(stage, pen.part));
    }
    const Figure::Gear& pinion = stage.figure.gears[small];
    const Vec2 way = toward_mesh(stage.figure, stage.pose, small, large);
    const Vec2 side = -upper_side(way);
    pen.label_beside(stage.pose.position(pinion.centre) + pinion.radius * way +
                         (1.1 * std::sqrt(pinion.radius * ring.radius) + 0.1 * stage.unit) * side,
                     side, ratio_label(stage, pen.part));
}

std::vector<Vec2> belt_loop(const Mechanics<double>& pose, const Plant::Measure& span) {
    std::vector<Vec2> loop = wrap_between(pose, span, return_span(span));
    const std::vector<Vec2> rest = wrap_between(pose, return_span(span), span);
    loop.insert(loop.end(), rest.begin(), rest.end());
    loop.push_back(loop.front());
    return loop;
}

/// Where a gear that has no teeth in the picture joins a body: the rim or outline that faces the other one.
Vec2 port_of(const Stage& stage, int body, Vec2 heading) {
    const Figure::Body& shown = stage.figure.bodies[body];
    if (shown.look != Look::disc)
        return stage.origin(body) +
               outline_reach(stage.figure, stage.pose, body, stage.origin(body), heading) * heading;
    const auto [down, forward] = disc_axes(shown.radius);
    return stage.origin(body) + heading / std::hypot(heading.x / forward.x, heading.y / down.y);
}

/// A gearbox: a case with two wheels in it.
void draw_gearbox(const Stage& stage, const Pen& pen) {
    const auto [from, to] = bodies_of(stage.plant, pen.part);
    const Vec2 gap = stage.origin(to) - stage.origin(from);
    const bool is_coaxial = norm(gap) < 0.05 * stage.unit;
    const Vec2 way = is_coaxial ? Vec2{1, 0} : normalized(gap);
    const Vec2 begin = port_of(stage, from, way);
    const Vec2 end = port_of(stage, to, is_coaxial ? way : -way);
    const Vec2 middle = is_coaxial ? Vec2{std::max(begin.x, end.x) + 0.3 * stage.unit, begin.y} : 0.5 * (begin + end);
    if (stage.figure.bodies[from].look == Look::disc && std::abs(way.y) > 0.95 &&
        dot(end - begin, way) < 0.1 * stage.unit) {
        // Discs on shafts that touch have the textbook's stroke across their rims.
        pen.line({middle - Vec2{0.17 * stage.unit, 0}, middle + Vec2{0.08 * stage.unit, 0}}, 2);
        return pen.label_beside(middle - Vec2{0.2 * stage.unit, 0}, {-1, 0}, ratio_label(stage, pen.part));
    }
    const Vec2 half = stage.unit * Vec2{0.14, 0.1};
    for (const Vec2 port : {begin, end}) {
        pen.line({port, middle}, 1.3);
        pen.dot(port, 0.02 * stage.unit);
    }
    pen.plate(rectangle(middle, half), 0.06);
    for (const double radius : {-0.038, 0.062})
        pen.circle(middle + stage.unit * Vec2{radius - 0.024, 0}, std::abs(radius) * stage.unit, 0.7);
    const Vec2 side = std::abs(way.y) > 0.7 ? Vec2{-1, 0} : Vec2{0, 1};
    pen.label_beside(middle + Vec2{side.x * half.x, side.y * half.y}, side, ratio_label(stage, pen.part));
}

void draw_symbol(const Stage& stage, int part) {
    const Figure::Transmission& shown = transmission_of(stage.figure, part);
    const Pen pen = stage.pen(part, Role::element);
    if (shown.look == GearLook::teeth) return draw_meshes(stage, pen, shown);
    if (shown.look == GearLook::symbol) return draw_gearbox(stage, pen);
    if (shown.look == GearLook::rack) {
        const Rack rack = rack_at(stage, shown);
        const Figure::Gear& pinion = stage.figure.gears[shown.pinion];
        const Vec2 tips = perpendicular(rack.along);
        draw_engaged_teeth(stage, part, shown.pinion, -tips);
        return pen.label_beside(stage.pose.position(pinion.centre) + outer_radius(pinion) * rack.along, rack.along,
                                ratio_label(stage, part));
    }
    pen.line(belt_loop(stage.pose, shown.belt), 1.7);
    const Tangent span = tangent_of(stage.pose, shown.belt);
    const Tangent back = tangent_of(stage.pose, return_span(shown.belt));
    const Tangent& upper = span.from.y + span.to.y > back.from.y + back.to.y ? span : back;
    const Vec2 side = upper_side(upper.heading);
    pen.label_beside(0.5 * (upper.from + upper.to) + 0.03 * stage.unit * side, side, ratio_label(stage, part));
}

void add_rack(SolidBuilder& space, const Figure::Transmission& shown) {
    const Rack rack = rack_of(space.figure, space.pose, shown,
                              drawn_travel(space.figure, space.extremes, space.magnification, shown.slider));
    const int teeth = rack.last - rack.first + 1;
    if (shown.rack.body == shown.slider)
        space.paint = {Paint::Tone::accent, 1.0 * space.figure.colours[space.system.bodies[shown.slider].part]};
    space
        .add(Solid::Form::rack, rack.place({0.5 * (rack.first + rack.last), (addendum - gear_backing) / 2}),
             {teeth * std::numbers::pi * rack.module, (addendum + gear_backing) * rack.module, 0.1 * space.unit},
             heading_of(rack.along))
        .turns = teeth;
    space.set_depth(gear_depth(space, shown.pinion));
}

void add_solids(SolidBuilder& space, int part) {
    constexpr int wrap_pieces = 12;
    const Figure::Transmission& shown = transmission_of(space.figure, part);
    if (shown.look == GearLook::rack) return add_rack(space, shown);
    if (shown.look == GearLook::belt) {
        for (const Plant::Measure& span : {shown.belt, return_span(shown.belt)}) {
            const Tangent straight = tangent_of(space.pose, span);
            space.add_between(Solid::Form::cylinder, straight.from, straight.to, 0.03 * space.unit);
            space.add_wire(wrap_between(space.pose, span, return_span(span)), wrap_pieces, 0.03 * space.unit);
        }
        return space.set_depth(std::max(space.drum_depth(shown.belt.from.body, std::abs(shown.belt.from_radius)),
                                        space.drum_depth(shown.belt.to.body, std::abs(shown.belt.to_radius))));
    }
    if (shown.look == GearLook::symbol) {
        const auto [from, to] = bodies_of(space.plant, part);
        space.add(Solid::Form::box, 0.5 * (space.origin(from) + space.origin(to)),
                  {0.28 * space.unit, 0.2 * space.unit, 0.2 * space.unit});
        space.add_between(Solid::Form::cylinder, space.origin(from), space.origin(to), 0.03 * space.unit);
    }
    for (const int gear : loose_gears(space.figure, shown)) add_gear(space, gear);
}

}  // namespace

PartLook look() { return {Layer::hinges, draw_symbol, add_solids, draw_behind}; }

}  // namespace oscilla::parts::gear
