#include "core/dynamics/compilation/lowering.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/rope_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::rope {
namespace {

/// The section before an ideal pulley stays taut. It turns the pulley, and has the tension of the next.
bool can_go_slack(const Lowering& part, const System::Measure& last_span, bool is_last) {
    const System::Body& pulley = part.system().bodies[last_span.to.body];
    return part.part().fields["slack"].flag() &&
           (is_last || pulley.kind != System::BodyKind::link || !part.is_zero(pulley.inertia));
}

/// A pulley ends a section, since its inertia makes the tensions on its two sides differ. An eyelet does not.
void lower(Lowering& part) {
    const List& route = part.part().fields["route"].list();
    if (route.size() < 2 || std::ssize(route) > max_route_entries) return;
    const bool has_pulley = std::any_of(route.begin() + 1, route.end() - 1, is_circle);
    if (part.has("length") && has_pulley)
        part.report("length", say("can be given only for a rope without pulleys. Move the parts instead."));
    if (part.has("restitution") && !part.part().fields["slack"].flag())
        part.report("restitution", say("is only for a rope that can go slack."));
    std::vector<System::Term> section;
    int number = 0;
    for (std::size_t k = 0; k + 1 < route.size(); ++k) {
        System::Measure span = part.span_of_route("route", k);
        if (part.has("length") && !has_pulley) span.rest = k == 0 ? part.scalar("length") : Quantity{};
        section.push_back({std::move(span), part.formula(Expression(-1), {}), static_cast<int>(k)});
        if (k + 2 < route.size() && !is_circle(route[k + 1])) continue;
        const bool is_slack = can_go_slack(part, section.back().measure, k + 2 == route.size());
        const int index = is_slack ? part.add(System::Contact{.kind = ContactKind::rope,
                                                              .terms = section,
                                                              .min = Quantity{},
                                                              .restitution = part.scalar("restitution")})
                                   : part.add(System::Constraint{.kind = ConstraintKind::rope, .terms = section});
        if (index < 0) return;
        part.add_signal(++number == 1 ? ".force" : ".force" + std::to_string(number),
                        is_slack ? SignalKind::contact_force : SignalKind::constraint_force, index);
        section.clear();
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
                                 Form::scalar, Range::positive),
                       defaulted("slack", say("Goes slack"), "", false,
                                 say("It only pulls, and snaps taut when it is stretched again."), Form::flag),
                       restitution(0)},
            .lower = lower,
            .drop = drop_rope,
            .specimen = {.host = [] { return model_of_drops({"pulley"}); }}};
}

}  // namespace oscilla::parts::rope
