#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/parts/common/drops/surface_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::anchor {
namespace {

bool is_shaken(const Part& part) { return part.fields["motion"].is_list() && part.fields["motion"] != Value(Vec2{}); }

void declare(Lowering& part) { part.add_body(System::BodyKind::anchor, is_shaken(part.part())); }

void lower(Lowering& part) {
    part.system().bodies[part.own().body].at = part.pair("at");
    if (is_shaken(part.part())) part.add_motion("motion");
}

Drop drop(DropContext& context) {
    Vec2 at = context.canvas.snapped(context.point);
    for (const Site& site : context.canvas.sites()) {
        const Vec2 offset = context.point - site.rest;
        if (norm(offset) < 0.5 * context.unit) continue;
        if (std::abs(offset.y) < 0.15 * context.unit) at.y = site.rest.y;
        if (std::abs(offset.x) < 0.15 * context.unit) at.x = site.rest.x;
    }
    return context.add({context.namer.fresh("anchor1"), "anchor", {{"at", at}}},
                       say("A fixed point to attach things to."));
}

/// A wall is shaken along its springs, or across its columns; any other anchor up and down.
Drop drop_motion(DropContext& context) {
    const EditContext& canvas = context.canvas;
    const std::optional<Site> site = canvas.site_near(
        context.point, 0.7 * context.unit, [&](int body) { return canvas.kind(body) == System::BodyKind::anchor; });
    bool sideways = false;
    if (site) {
        if (canvas.plant().bodies[site->body].support >= 0)
            return {.hint = say("%1 moves already. Select it to change its motion.", owner(site->point))};
        context.aim_at(site->body);
        for (const Plant::Element& element : canvas.plant().elements) {
            const Plant::Measure& span = element.measure;
            if (!element.is_spring()) continue;
            if (span.from.body == site->body || span.to.body == site->body) sideways = std::abs(span.axis.x) > 0.7;
        }
    }
    const std::string id = site ? owner(site->point) : add_anchor(context.document, canvas.snapped(context.point));
    const std::string number = context.namer.number_for({"u", "a", "Omega"});
    context.parameter("a" + number, canvas.grid());
    context.document.parameters.back().unit = "m";
    context.parameter("Omega" + number, 5);
    context.document.parameters.back().unit = "rad/s";
    const std::string input = "u" + number;
    context.document.inputs.set(input, "a" + number + "*sin(Omega" + number + "*t)");
    context.document.part(id)->fields.set("motion", sideways ? List{input, 0} : List{0, input});
    return context.changed(id, site ? say("It shakes %1.", id) : say("A shaken point to attach things to."));
}

}  // namespace

PartType type() {
    return {.name = "anchor",
            .label = say("Anchor"),
            .help = say("A point of a wall, a ceiling or the ground. It is fixed, or shaken as you prescribe."),
            .rank = 50,
            .group = PartGroup::supports,
            .traits = {Trait::body, Trait::support},
            .fields = {required("at", say("Place"), "m", Range::any, say("Its x and y."), Form::pair),
                       within(Scope::drive,
                              defaulted("motion", say("Motion"), "m", {},
                                        say("Its displacement in x and y; may use t and inputs."), Form::pair)),
                       cosmetic(defaulted("incline", say("Incline"), "rad", {},
                                          say("It is drawn as an empty slope that falls by this angle toward +x.")))},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .presets = {{.name = "slope",
                         .label = say("Slope"),
                         .help = say("An inclined plane for masses and wheels."),
                         .rank = 52,
                         .group = PartGroup::supports,
                         .drop = drop_slope},
                        {.name = "motion",
                         .label = say("Shaker"),
                         .help = say("Shakes an anchor: an earthquake, a road or a vibrating pivot."),
                         .rank = 140,
                         .group = PartGroup::loads,
                         .drop = drop_motion}}};
}

}  // namespace oscilla::parts::anchor
