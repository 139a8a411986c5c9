#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::friction {
namespace {

void lower(Lowering& part) {
    System::Contact contact{.terms = {{part.joint_of("on"), part.formula(Expression(1), {})}}};
    const int body = contact.terms[0].measure.to.body;
    if (part.has("against")) {
        if (contact.terms[0].measure.kind == MeasureType::angle) contact.terms[0].measure.from = part.ground();
        contact.terms.push_back({part.coordinate_of("against"), part.formula(Expression(-1), {})});
        if (contact.terms[1].measure.to.body == body && body != part.system().missing_body())
            part.report("against", say("names the body that the friction is on. Name another."));
    }
    if (is_special(part.part())) {
        if (part.system().bodies[body].kind == System::BodyKind::link)
            part.report("coefficient", say("needs a track with a normal force. In a hinge, give a torque instead."));
        contact.coefficient = part.scalar("coefficient");
        contact.static_coefficient = part.if_given("static_coefficient");
    } else {
        contact.force = part.scalar("force");
        contact.static_force = part.if_given("static_force").value_or(contact.force);
    }
    part.add_in_joint(std::move(contact));
}

Drop drop(DropContext& context) {
    const int index = guided_body(context, 0.7 * context.unit);
    if (index < 0) return {.hint = say("Drop friction on a sliding mass, a wheel or a link.")};
    context.aim_at(index);
    const Plant::Body& body = context.canvas.plant().bodies[index];
    const std::string& id = context.canvas.part_of(index).id;
    const std::string stem = body.is_link() ? "M" : "F";
    const std::string number = context.namer.number_for({"friction", stem + "_k", stem + "_s"});
    const double size = tidy(body.mass * (body.is_link() ? 0.2 * norm(body.tip) : 0.5 * context.unit));
    const Value sliding = context.parameter(stem + "_k" + number, size);
    const Value sticking = context.parameter(stem + "_s" + number, "1.2*" + sliding.text());
    return context.add({"friction" + number, "friction", {{"on", id}, {"force", sliding}, {"static_force", sticking}}},
                       body.is_link() ? say("It rubs in the hinge of %1.", id) : say("It rubs under %1.", id));
}

}  // namespace

PartType type() {
    return {
        .name = "friction",
        .label = say("Friction"),
        .help = say("Dry friction in a mass's track or a link's hinge. It sticks until its static force is exceeded."),
        .rank = 120,
        .group = PartGroup::couplings,
        .traits = {Trait::in_joint},
        .fields = {only_in(Variant::usual,
                           within(Scope::drive,
                                  required("force", say("Sliding force"), "N", Range::non_negative,
                                           say("Against the motion; in a hinge, a torque. May use t and inputs.")))),
                   only_in(Variant::usual,
                           within(Scope::drive,
                                  defaulted("static_force", say("Static force"), "N", {},
                                            say("The most that it holds at rest; the sliding force if not given."),
                                            Form::scalar, Range::non_negative))),
                   only_in(Variant::special,
                           required("coefficient", say("Sliding coefficient"), "", Range::non_negative,
                                    say("The friction over the size of the normal force."))),
                   only_in(Variant::special, static_coefficient()),
                   reference("on", say("On"), Form::part, say("Whose track or hinge it is in."), Trait::movable),
                   defaulted("against", say("Against"), "", {},
                             say("Another body. The friction then works on the difference of the two coordinates, as a "
                                 "clutch does."),
                             Form::part)},
        .special = {{"coefficient", "static_coefficient"},
                    {},
                    say("does not go with a coefficient, which takes its place. Give one of the two.")},
        .lower = lower,
        .drop = drop,
        .specimen = {.host = [] { return model_of_drops({"mass"}); }}};
}

}  // namespace oscilla::parts::friction
