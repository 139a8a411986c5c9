#include <algorithm>

#include "core/base/numbers.h"
#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/editing/specimen.h"
#include "core/formula/operators.h"
#include "core/parts/common/drops/beam_drop.h"
#include "core/parts/common/drops/body_drop.h"
#include "core/parts/common/fields.h"
#include "core/scene/scene.h"

namespace oscilla::parts::force {
namespace {

/// Without a direction it pushes a beam up, and a mass along its track, also where that lies on a body that turns.
void lower(Lowering& part) {
    using namespace formula_operators;
    System::Measure along{MeasureType::displacement, part.ground(), part.point("on")};
    const System::Body& body = part.system().bodies[along.to.body];
    along.turns = part.part().fields["turns"].flag();
    if (part.has("direction")) {
        along.axis = part.scalar("direction");
    } else if (body.beam_place >= 0) {
        along.axis = part.formula(Expression::named("pi") / Expression(2), "direction");
    } else if (System::has_track(body.kind)) {
        const bool is_on_link = part.system().bodies[body.hinge.body].kind == System::BodyKind::link;
        along.axis = is_on_link ? part.formula(body.track.expression + part.heading_of(body.hinge.body), "direction")
                                : body.track;
        along.turns = along.turns || (body.kind == System::BodyKind::slider && part.system().can_turn(along.to.body));
    }
    if (along.turns && body.kind == System::BodyKind::link && part.target("on").point_mass >= 0)
        along.axis = part.formula(along.axis.expression - part.heading_of(along.to.body), "direction");
    const int element =
        part.add(System::Element{.account = Account::supplied, .measure = along, .law = part.law("value")});
    part.add_signal(".force", SignalKind::tension, element);
}

/// A chain holds its forces itself, as a formula of i: this adds a term that is 0 but for one mass.
Drop drop_force_on_chain(DropContext& context) {
    const EditContext& canvas = context.canvas;
    for (int k = 0; k < std::ssize(canvas.figure().chains); ++k) {
        const Figure::Row& row = canvas.figure().chains[k];
        const System::Chain& chain = canvas.system().chains[k];
        if (distance_to_segment(context.point, row.at, row.at + Vec2{row.size, 0}) > 0.7 * context.unit) continue;
        const int i = static_cast<int>(
            std::clamp<double>(std::round((context.point.x - row.at.x) / canvas.figure().spacing(k)), 1, chain.count));
        Part& part = context.document.parts[chain.part];
        const Value given = part.fields["force"];
        const std::string name = context.input("F" + context.namer.number_for({"F"}, std::to_string(i)), 5).text();
        const auto plus = [](const Value& old, const std::string& term) {
            return old.empty() || old == Value(0)
                       ? term
                       : (old.is_text() ? old.text() : exact_text(old.number())) + "+" + term;
        };
        List each = given.is_list() ? given.list()
                                    : List(chain.count <= longest_labelled_chain ? chain.count : 0,
                                           given.empty() ? Value(0) : given);
        if (i <= std::ssize(each)) each[i - 1] = plus(each[i - 1], name);
        part.fields.set("force", each.empty() ? Value(plus(given, name + "*step(-abs(i-" + std::to_string(i) + "))"))
                                              : Value(each));
        return context.changed(context.targets.emplace_back(part.id),
                               say("It pushes on mass %1 of %2.", std::to_string(i), part.id));
    }
    return refused(say("Drop a force on a body."));
}

Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const auto moves = [&](int body) { return canvas.kind(body) != System::BodyKind::anchor; };
    std::optional<Site> site = canvas.site_near(context.point, 0.2 * context.unit, moves);
    if (const int link = link_near(canvas, context.point, 0.4 * context.unit);
        !site && link >= 0 && canvas.figure().bodies[link].look == Look::bar)
        site = canvas.site_on_link(link, context.point);
    if (std::optional<Drop> on_beam = site ? std::nullopt : drop_force_on_beam(context)) return std::move(*on_beam);
    if (!site) site = canvas.site_near(context.point, 0.7 * context.unit, moves);
    if (!site) return drop_force_on_chain(context);
    context.aim_at(site->body);
    const std::string number = context.namer.number_for({"force", "F"}, owner(site->point));
    const double value = tidy(5 * canvas.plant().bodies[site->body].mass * context.unit);
    Record fields{{"on", site->point}, {"value", context.input("F" + number, value)}};
    const Plant::Body& body = canvas.plant().bodies[site->body];
    if (body.is_link() && std::abs(body.along.x) > 0.7)
        fields.set("direction", "-pi/2");  // along a level bar it would do nothing
    return context.add({"force" + number, "force", std::move(fields)}, say("It pushes on %1.", owner(site->point)));
}

}  // namespace

PartType type() {
    return {.name = "force",
            .label = say("Force"),
            .help = say("A force on a mass or a link. Its direction is fixed, or turns with the link."),
            .rank = 60,
            .group = PartGroup::loads,
            .traits = {Trait::load},
            .fields =
                {load_value("N"),
                 defaulted(
                     "direction", say("Direction"), "rad", {},
                     say("From +x, or from along the link if it turns with it. If not given, along the mass's track.")),
                 defaulted("turns", say("Turns with the body"), "", false,
                           say("Its direction is one on the body, as that of a rocket's thrust."), Form::flag),
                 or_on_beam(reference("on", say("On"), Form::point, say("Where it acts."), Trait::movable))},
            .lower = lower,
            .drop = drop,
            .specimen = {.host = [] { return model_of_drops({"mass"}); }}};
}

}  // namespace oscilla::parts::force
