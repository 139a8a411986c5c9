#include <algorithm>

#include "core/base/numbers.h"
#include "core/dynamics/compilation/lowering.h"
#include "core/editing/collisions.h"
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
    contact.heats = part.thermal_place("heats");
    part.add_in_joint(std::move(contact));
}

/// Whether the normal force of its track is more than a constant weight: on a slope, a curve or a moving carrier.
bool rubs_by_coefficient(const Plant& plant, const Plant::Body& body) {
    const bool is_inclined = std::min(std::abs(body.track.x), std::abs(body.track.y)) > 1e-9;
    const bool rides = plant.bodies[body.hinge.body].coordinate >= 0 && body.track.x != 0;
    return body.kind == System::BodyKind::slider && plant.gravity != 0 && (is_inclined || body.is_curved || rides);
}

Drop drop(DropContext& context) {
    const int index = guided_body(context, 0.7 * context.unit);
    if (index < 0) return {.hint = say("Drop friction on a sliding mass, a wheel or a link.")};
    context.aim_at(index);
    const Plant::Body& body = context.canvas.plant().bodies[index];
    const std::string& id = context.canvas.part_of(index).id;
    if (rubs_by_coefficient(context.canvas.plant(), body)) {
        const Value coefficient = named_ratio(context.document, "mu", usual_coefficient);
        context.name_gravity();
        return context.add({context.namer.fresh("friction1"), "friction", {{"on", id}, {"coefficient", coefficient}}},
                           say("It rubs under %1, with μ times the normal force.", id));
    }
    const std::string stem = body.is_link() ? "M" : "F";
    const std::string number = context.namer.number_for({"friction", stem + "_k", stem + "_s"});
    const double size = tidy(body.mass * (body.is_link() ? 0.2 * norm(body.tip) : 0.5 * context.unit));
    const Value sliding = context.parameter(stem + "_k" + number, size);
    const Value sticking = context.parameter(stem + "_s" + number, "1.2*" + sliding.text());
    return context.add({"friction" + number, "friction", {{"on", id}, {"force", sliding}, {"static_force", sticking}}},
                       body.is_link() ? say("It rubs in the hinge of %1.", id) : say("It rubs under %1.", id));
}

/// Where nothing else would turn them, the left wheel starts spinning, and the two lock within two seconds.
Drop drop_clutch(DropContext& context) {
    constexpr double spin = 10;
    const EditContext& canvas = context.canvas;
    const Plant& plant = canvas.plant();
    int first = canvas.round_near(context.point, 3 * context.unit, [&](int body) { return canvas.is_pulley(body); });
    int second = canvas.round_near(context.point, 3 * context.unit,
                                   [&](int body) { return canvas.is_pulley(body) && body != first; });
    if (second < 0) return refused(say("Drop it between two flywheels or pulleys."));
    if (canvas.centre(second).x < canvas.centre(first).x) std::swap(first, second);
    context.aim_at(first);
    context.aim_at(second);
    const auto has_rate = [](const Part& part) { return part.fields.has("start_rate"); };
    if (plant.elements.empty() && plant.system->supports.empty() && plant.constraints.empty() &&
        std::ranges::none_of(context.document.parts, has_rate))
        context.document.part(context.targets[0])->fields.set("start_rate", spin);
    const double inertia = std::min(plant.bodies[first].inertia, plant.bodies[second].inertia);
    const std::string number = context.namer.number_for({"clutch", "M_k"});
    const Value torque = context.parameter("M_k" + number, inertia > 0 ? rounded(0.5 * spin * inertia, 2) : 1);
    return context.unless_faulty(
        context.add({"clutch" + number,
                     "friction",
                     {{"on", context.targets[1]}, {"against", context.targets[0]}, {"force", torque}}},
                    say("It slips until %1 and %2 turn together.", context.targets[0], context.targets[1])));
}

Document two_flywheels() {
    Document document{.view = {.scale = 1}};
    for (const double x : {-0.45, 0.55}) {
        const std::string axle = add_anchor(document, {x, 0});
        document.parts.push_back(
            {axle + "_disc", "link", {{"hinge", axle}, {"length", 0.25}, {"mass", 1}, {"com", 0}, {"inertia", 1}}});
    }
    return document;
}

std::vector<PartType> presets() {
    return {{.name = "clutch",
             .label = say("Clutch"),
             .help = say("Friction between two flywheels or pulleys. It slips until they turn together."),
             .rank = 185,
             .group = PartGroup::loads,
             .drop = drop_clutch,
             .specimen = {.host = two_flywheels}}};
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
                             Form::part),
                   heats()},
        .special = {{"coefficient", "static_coefficient"},
                    {},
                    say("does not go with a coefficient, which takes its place. Give one of the two.")},
        .lower = lower,
        .drop = drop,
        .specimen = {.host = [] { return model_of_drops({"mass"}); }},
        .presets = presets()};
}

}  // namespace oscilla::parts::friction
