#include <algorithm>

#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::stop {
namespace {

void lower(Lowering& part) {
    if (!part.has("min") && !part.has("max")) part.report("min", say("is missing. A stop needs a min, a max or both."));
    part.add_in_joint({.kind = ContactKind::stop,
                       .terms = {{part.joint_of("on"), part.formula(Expression(1), {})}},
                       .min = part.if_given("min"),
                       .max = part.if_given("max"),
                       .restitution = part.scalar("restitution")});
}

/// The limit lies where it is dropped, but never so that the body would start beyond it.
Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const int index = guided_body(context, 1.5 * context.unit);
    if (index < 0) return {.hint = say("Drop a stop beside a sliding mass, a wheel or a link.")};
    context.aim_at(index);
    const Plant::Body& body = canvas.plant().bodies[index];
    const Plant::Body& parent = canvas.plant().bodies[body.hinge.body];
    const double factor = canvas.figure().linear ? canvas.magnification() : 1;
    const Vec2 offset = context.point - canvas.pose().position({index, {}});
    double start = canvas.plant().start[body.coordinate];
    double beyond = 0;
    double limit = 0;
    if (body.is_link()) {
        const Vec2 along = canvas.site_of(index).place - canvas.pose().position({index, {}});
        beyond = std::atan2(cross(along, offset), dot(along, offset));
        for (const Plant::AngleTerm& term : parent.angle) start -= term.factor * canvas.plant().start[term.coordinate];
        limit =
            canvas.snapped_angle(canvas.pose().body(index).angle - canvas.pose().body(body.hinge.body).angle + beyond);
    } else {
        const Vec2 tangent = canvas.pose().tangent(index);
        beyond = dot(offset, normalized(tangent));
        const double half = std::copysign(canvas.figure().bodies[index].half.x, beyond);
        limit = canvas.snapped(canvas.pose().travel(index)[0] + (beyond - half) / norm(tangent));
    }
    const bool is_upper = beyond >= 0;
    limit = tidy(is_upper ? std::max(limit / factor, start) : std::min(limit / factor, start));
    const std::string& id = canvas.part_of(index).id;
    const std::string number = context.namer.number_for({"stop", "b", "e"});
    const Value place = context.parameter("b" + number, limit);
    const Value elasticity = context.parameter("e" + number, 0.8);
    context.document.parameters.back().min = 0;
    context.document.parameters.back().max = 1;
    return context.add(
        {"stop" + number, "stop", {{"on", id}, {is_upper ? "max" : "min", place}, {"restitution", elasticity}}},
        say("It stops %1 here.", id));
}

}  // namespace

PartType type() {
    return {.name = "stop",
            .label = say("Stop"),
            .help = say("Limits a mass's displacement, or a link's angle against what it is hinged to."),
            .rank = 130,
            .group = PartGroup::couplings,
            .traits = {Trait::in_joint},
            .fields = {defaulted("min", say("Lower limit"), "m", {}, say("No lower limit if not given.")),
                       defaulted("max", say("Upper limit"), "m", {}, say("No upper limit if not given.")),
                       restitution(1), reference("on", say("On"), Form::part, say("What it limits."), Trait::movable)},
            .needs_one_of = {"min", "max"},
            .lower = lower,
            .drop = drop,
            .specimen = {.host = [] { return model_of_drops({"mass"}); }}};
}

}  // namespace oscilla::parts::stop
