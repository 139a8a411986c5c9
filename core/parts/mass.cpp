#include "core/dynamics/compilation/lowering.h"
#include "core/parts/common/drops/mass_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::mass {
namespace {

void declare(Lowering& part) {
    if (is_fixed_mass(part.part())) return part.add_point_mass();
    part.add_body(is_special(part.part()) ? System::BodyKind::free : System::BodyKind::slider);
}

void lower(Lowering& part) {
    if (is_fixed_mass(part.part())) {
        System::PointMass& point = part.system().point_masses[part.own().point_mass];
        point.at = part.place_on_carrier();
        point.mass = part.scalar("mass");
        return;
    }
    System::Body& body = part.system().bodies[part.own().body];
    body.mass = part.scalar("mass");
    body.start = part.per_coordinate("start");
    body.start_rate = part.per_coordinate("start_rate");
    if (body.kind == System::BodyKind::free) {
        body.at = part.pair("at");
        if (part.has("on")) part.report("on", say("does not go with a free mass, which nothing carries."));
    } else {
        part.add_track();
    }
    if (!part.has("path")) return;
    if (part.has("track")) return part.report("path", say("takes the place of a track. Give one of the two."));
    body.path = part.path("path");
    body.has_angular_path = has_angular_coordinate(part.part());
}

template <Guide Curve>
PartType curve_tile(std::string_view name, const Message& label, const Message& help, int rank) {
    return {.name = name,
            .label = label,
            .help = help,
            .rank = rank,
            .group = PartGroup::supports,
            .drop = [](DropContext& context) { return drop_curve(context, Curve); }};
}

std::vector<PartType> presets() {
    return {
        {.name = "slider",
         .label = say("Sliding mass"),
         .help = say("A mass that slides along a bar, or on a cart, a wedge or a slope: a bead, a collar or a block."),
         .rank = 12,
         .drop = drop_slider,
         .specimen = {.host =
                          [] {
                              return Document{
                                  .parts = {{"pivot", "anchor", {{"at", Vec2{-0.3, -0.1}}}},
                                            {"bar",
                                             "link",
                                             {{"hinge", "pivot"}, {"length", 0.65}, {"mass", 1}, {"start", 1.9}}}},
                                  .view = {.scale = 1}};
                          }}},
        {.name = "wedge",
         .label = say("Wedge"),
         .help = say("A mass with a slanted face, on which other masses slide and wheels roll."),
         .rank = 53,
         .group = PartGroup::supports,
         .drop = drop_wedge},
        curve_tile<Guide::circle>("circle", say("Circle"), say("A curved track for a mass, or a bowl for a wheel."),
                                  57),
        curve_tile<Guide::parabola>("parabola", say("Parabola"),
                                    say("A curved track for a mass. Any other path can be typed in its place."), 58),
        curve_tile<Guide::cycloid>("cycloid", say("Cycloid"),
                                   say("The curved track on which a mass swings with one period, however far."), 59)};
}

}  // namespace

PartType type() {
    return {.name = "mass",
            .label = say("Mass"),
            .help = say(
                "A mass that slides on a straight or curved track, moves freely in the plane, or is fixed to a body."),
            .rank = 10,
            .traits = {Trait::body, Trait::movable},
            .fields = {required("mass", say("Mass"), "kg", Range::positive, say("Its mass.")),
                       only_in(Variant::moving, start("m", Form::per_coordinate)),
                       only_in(Variant::moving, start_rate("m/s", Form::per_coordinate)),
                       defaulted("track", say("Track"), "rad", 0, say("The track's angle from +x, or free, or fixed."),
                                 Form::track),
                       only_in(Variant::moving,
                               defaulted("path", say("Path"), "m", {},
                                         say("A curved track: x and y from its place, as formulas of its coordinate."),
                                         Form::path)),
                       carrier(),
                       required("at", say("Place"), "m", Range::any,
                                say("Where it is when its coordinate is 0; on a carrier, that place on the carrier."),
                                Form::pair),
                       only_in(Variant::moving, coordinate()),
                       look_field({"auto", "block", "ball", "storey", "cart", "wedge"}),
                       cosmetic(defaulted("size", say("Drawn size"), "m", {}, say("How wide it is drawn."),
                                          Form::scalar, Range::positive))},
            .special = {{"track"}, "free"},
            .declare = declare,
            .lower = lower,
            .drop = drop_mass,
            .presets = presets()};
}

}  // namespace oscilla::parts::mass
