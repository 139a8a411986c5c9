#include "core/dynamics/compilation/lowering.h"
#include "core/editing/beams.h"
#include "core/editing/drop_context.h"
#include "core/editing/heat.h"
#include "core/editing/specimen.h"
#include "core/parts/common/fields.h"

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
    const auto add = [&](const char* name, const std::string& on, const Value& at) {
        context.targets = {on};
        return context.add({context.namer.fresh(name), "probe", {{"on", on}, {"at", at}}},
                           say("It measures %1 here.", on));
    };
    if (const std::optional<BeamSite> site = beam_near(canvas, context.point, 0.4 * context.unit))
        return add("w1", site->id, site->distance);
    for (const ThermalSite& site : thermal_sites(canvas, context.point)) {
        if (site.place.is_record() && site.distance < 0.41 * context.unit)
            return add("P1", owner(site.place), site.place["at"]);
    }
    return refused(say("Drop a probe on a heat rod or a beam."));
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
