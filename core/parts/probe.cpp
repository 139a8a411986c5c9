#include <algorithm>

#include "core/dynamics/compilation/lowering.h"
#include "core/editing/drop_context.h"
#include "core/editing/specimen.h"
#include "core/parts/common/fields.h"
#include "core/scene/scene.h"

namespace oscilla::parts::probe {
namespace {

void declare(Lowering& part) { part.add_id_as_signal(SignalKind::probe, part.add(System::Probe{})); }

void lower(Lowering& part) {
    System::Probe& own = part.system().probes[part.own().probe];
    const System::Primitives on = part.target("on");
    own.rod = on.rod;
    own.beam = on.beam;
    own.at = part.scalar("at");
}

Drop drop(DropContext& context) {
    const EditContext& canvas = context.canvas;
    for (std::size_t k = 0; k < canvas.figure().rods.size(); ++k) {
        const Figure::Row& row = canvas.figure().rods[k];
        if (distance_to_segment(context.point, row.at, row.at + Vec2{row.size, 0}) > 0.6 * context.unit) continue;
        const double share = std::round(50 * std::clamp((context.point.x - row.at.x) / row.size, 0.0, 1.0)) / 50;
        const std::string& rod = context.targets.emplace_back(canvas.document().parts[canvas.system().rods[k].part].id);
        return context.add(
            {context.namer.fresh("P1"), "probe", {{"on", rod}, {"at", tidy(share * canvas.plant().rods[k].length)}}},
            say("It measures %1 here.", rod));
    }
    return refused(say("Drop a probe on a heat rod."));
}

}  // namespace

PartType type() {
    return {.name = "probe",
            .label = say("Probe"),
            .help = say("The temperature at one place of a rod, or the deflection of a beam. Its id is a signal."),
            .rank = 170,
            .group = PartGroup::continua,
            .traits = {Trait::sensor},
            .fields = {required("at", say("Place"), "m", Range::non_negative, say("From the left end.")),
                       or_on_beam(reference("on", say("On"), Form::part, say("The rod or beam that it measures."),
                                            Trait::thermal))},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.host = [] { return model_of_drops({"rod"}); },
                         .adjust = [](Document& document, Part&) { set_value(document, "N", 8); }}};
}

}  // namespace oscilla::parts::probe
