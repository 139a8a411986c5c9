#include "core/dynamics/compilation/lowering.h"
#include "core/parts/common/drops/contact_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::contact {
namespace {

void lower(Lowering& part) {
    const Quantity one = part.formula(Expression(1), {});
    System::Measure surfaces = part.between_ends(MeasureType::gap);
    surfaces.from_circle.radius = part.scalar("from_radius");
    surfaces.to_circle.radius = part.scalar("to_radius");
    surfaces.turns = part.has("normal");
    if (surfaces.turns) surfaces.axis = part.scalar("normal");
    const int gap = part.add(System::Contact{.kind = ContactKind::gap,
                                             .terms = {{surfaces, one}},
                                             .min = Quantity{},
                                             .restitution = part.scalar("restitution")});
    if (gap < 0) return;
    surfaces.kind = MeasureType::slip;
    const int slip = part.add(System::Contact{.kind = ContactKind::slip,
                                              .terms = {{surfaces, one}},
                                              .coefficient = part.scalar("coefficient"),
                                              .static_coefficient = part.if_given("static_coefficient")});
    part.add_signal(".gap", SignalKind::contact_value, gap);
    part.add_signal(".force", SignalKind::contact_force, gap);
    part.add_signal(".friction", SignalKind::contact_force, slip);
}

/// For the palette's pictures.
Document balls_at(std::initializer_list<Vec2> places, double width) {
    Document document{.view = {.scale = 1.4}};
    for (const Vec2 at : places) {
        document.parts.push_back({"ball" + std::to_string(document.parts.size()),
                                  "mass",
                                  {{"at", at}, {"mass", 1}, {"track", "free"}, {"size", width}}});
    }
    document.gravity = 0;
    return document;
}

std::vector<PartType> presets() {
    return {{.name = "floor",
             .label = say("Floor"),
             .help = say("Level ground on which the bodies above it bounce, slide and come to rest."),
             .rank = 60,
             .group = PartGroup::supports,
             .drop = drop_floor,
             .specimen = {.host =
                              [] {
                                  return balls_at({{0, 0.1}}, 0.2);
                              }}},
            {.name = "wall",
             .label = say("Wall"),
             .help = say("An upright wall that the bodies beside it bounce off or lean against."),
             .rank = 61,
             .group = PartGroup::supports,
             .drop = drop_wall,
             .specimen = {.host = [] {
                 return balls_at({{0.14, 0}}, 0.28);
             }}}};
}

}  // namespace

PartType type() {
    return {
        .name = "contact",
        .label = say("Contact"),
        .help = say("Keeps two bodies apart. It only pushes, and has impacts and Coulomb friction."),
        .rank = 135,
        .group = PartGroup::couplings,
        .fields = {restitution(1),
                   defaulted("coefficient", say("Sliding coefficient"), "", 0,
                             say("The friction over the size of the normal force."), Form::scalar, Range::non_negative),
                   static_coefficient(), end_at("from", Form::point), end_at("to", Form::point),
                   defaulted("from_radius", say("First radius"), "m", 0,
                             say("Of the circle about the first end, or how far before it the wall lies."),
                             Form::scalar, Range::non_negative),
                   defaulted("to_radius", say("Second radius"), "m", 0, say("Of the circle about the second end."),
                             Form::scalar, Range::non_negative),
                   defaulted(
                       "normal", say("Normal"), "rad", {},
                       say("A direction on the first body. That end is then a straight wall that faces this way."))},
        .lower = lower,
        .drop = drop_contact,
        .specimen = {.host =
                         [] {
                             return balls_at({{-0.19, 0}, {0.19, 0}}, 0.38);
                         }},
        .presets = presets()};
}

}  // namespace oscilla::parts::contact
