#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/rope_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::rope {
namespace {

/// A pulley ends a section, since its inertia makes the tensions on its two sides differ. An eyelet does not.
void lower(Lowering& part) {
    const List& route = part.part().fields["route"].list();
    if (route.size() < 2 || std::ssize(route) > max_route_entries) return;
    const bool has_pulley = std::any_of(route.begin() + 1, route.end() - 1, is_circle);
    if (part.has("length") && has_pulley)
        part.report("length", say("can be given only for a rope without pulleys. Move the parts instead."));
    System::Constraint section{.kind = ConstraintKind::rope};
    int number = 0;
    for (std::size_t k = 0; k + 1 < route.size(); ++k) {
        System::Measure span = part.span_of_route("route", k);
        if (part.has("length") && !has_pulley) span.rest = k == 0 ? part.scalar("length") : Quantity{};
        section.terms.push_back({std::move(span), part.formula(Expression(-1), {})});
        if (k + 2 < route.size() && !is_circle(route[k + 1])) continue;
        const int held = part.add(section);
        if (held < 0) return;
        part.add_signal(++number == 1 ? ".force" : ".force" + std::to_string(number), SignalKind::constraint_force,
                        held);
        section.terms.clear();
    }
}

}  // namespace

PartType type() {
    return {.name = "rope",
            .label = say("Rope"),
            .help = say(
                "A rope that does not stretch. It is tied to points, passes eyelets and pulleys, and winds on drums."),
            .rank = 112,
            .group = PartGroup::couplings,
            .fields = {reference("route", say("Route"), Form::route,
                                 say("The points and circles that it passes, from its first end to its last.")),
                       defaulted("length", say("Length"), "m", {},
                                 say("Of a rope without pulleys, apart from what is wound on a drum. If not given, "
                                     "that with all coordinates 0."),
                                 Form::scalar, Range::positive)},
            .lower = lower,
            .drop = drop_rope,
            .specimen = {.host = [] { return model_of_drops({"pulley"}); }}};
}

}  // namespace oscilla::parts::rope
