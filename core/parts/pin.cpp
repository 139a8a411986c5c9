#include <algorithm>
#include <numbers>

#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/editing/loops.h"
#include "core/editing/place_formulas.h"
#include "core/editing/places.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::pin {
namespace {

/// It holds the x and the y of the gap between its ends at 0.
void lower(Lowering& part) {
    System::Constraint held{.terms = {{part.between_ends(MeasureType::projection), part.formula(Expression(1), {})}}};
    System::Measure& gap = held.terms[0].measure;
    gap.rest = Quantity{};
    const int first = part.add(held);
    gap.axis = part.formula(Expression(std::numbers::pi / 2), {});
    if (part.add(held) < 0) return;
    part.add_signal(".force_x", SignalKind::constraint_force, first);
    part.add_signal(".force_y", SignalKind::constraint_force, first + 1);
    part.add_signal(".force", SignalKind::constraint_load, first);
}

/// The new anchor lies where that place is at the zero pose, whatever its distance from the centre becomes.
Drop pin_to_ground(DropContext& context, Site site) {
    context.aim_at(site.body);
    site.point = named_point(context.document, site.point);
    const std::string anchor = add_anchor(context.document, site.rest);
    if (const std::optional<VectorFormula> place = zero_place_formula(context.document, site.point))
        context.document.part(anchor)->fields.set("at", place->field());
    context.document = with_pin(std::move(context.document), {anchor}, site);
    return context.unless_faulty(
        context.changed(context.document.parts.back().id, say("It joins %1 to a new anchor.", owner(site.point))));
}

/// It joins the two points that lie nearest to the drop.
Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    std::vector<Site> sites = canvas.sites();
    const std::optional<Site> under = canvas.site_near(context.point, 0.05 * context.unit, [&](int body) {
        return canvas.kind(body) == System::BodyKind::wheel || canvas.kind(body) == System::BodyKind::rigid;
    });
    if (under) *std::ranges::find(sites, under->body, &Site::body) = *under;
    const auto is_other = [&](int body) { return body != under->body; };
    if (under && canvas.kind(under->body) == System::BodyKind::rigid &&
        !canvas.site_near(context.point, 0.6 * context.unit, is_other))
        return pin_to_ground(context, *under);
    // A disc has no tip to be seen, so the point on its rim is meant only by a drop right there.
    std::erase_if(sites, [&](const Site& site) {
        return norm(site.place - context.point) > (canvas.is_pulley(site.body) ? 0.5 : 2) * context.unit;
    });
    std::ranges::stable_sort(sites, {}, [&](const Site& site) { return norm(site.place - context.point); });
    for (std::size_t far = 1; far < sites.size(); ++far) {
        for (std::size_t near = 0; near < far; ++near) {
            if (!can_pin(canvas, sites[near], sites[far])) continue;
            const auto [from, to] =
                std::minmax(sites[near], sites[far], [](const Site& a, const Site& b) { return a.body < b.body; });
            context.aim_at(from.body);
            context.aim_at(to.body);
            context.document = with_pin(std::move(context.document), from, to);
            return context.unless_faulty(
                context.changed(context.document.parts.back().id,
                                say("It holds %1 and %2 together.", owner(from.point), owner(to.point))));
        }
    }
    return {.hint = say("Drop a pin between a link's tip and another tip, a mass or an anchor.")};
}

/// Two links whose tips meet.
Document open_loop() {
    const auto link = [](const char* id, const char* hinge, double start) {
        return Part{id, "link", {{"hinge", hinge}, {"length", 0.5}, {"mass", 1}, {"start", start}}};
    };
    return {.parts = {{"a", "anchor", {{"at", Vec2{-0.4, -0.3}}}},
                      {"b", "anchor", {{"at", Vec2{0.4, -0.3}}}},
                      link("left", "a", 2.2),
                      link("right", "b", -2.2)},
            .view = {.scale = 1}};
}

}  // namespace

PartType type() {
    return {.name = "pin",
            .label = say("Pin"),
            .help = say("Holds two points together, and so closes a loop."),
            .rank = 110,
            .group = PartGroup::couplings,
            .fields = {end_at("from", Form::point), end_at("to", Form::point)},
            .lower = lower,
            .drop = drop,
            .specimen = {.host = open_loop}};
}

}  // namespace oscilla::parts::pin
