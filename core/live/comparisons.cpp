#include "core/live/comparisons.h"

#include "core/analysis/design/defaults.h"
#include "core/model/lesson.h"

namespace oscilla::live {
namespace {

/// Empty unless each of that kind has kept up with the run.
std::vector<Script> continued(const Run& run, const std::string& kind) {
    std::vector<Script> scripts;
    for (const Track& track : run.frame().companions) {
        if (track.kind != kind) continue;
        const Instant& own = track.instant;
        if (own.time != run.time()) return {};
        scripts.emplace_back(*run.plant(), own.time, carry_state(*own.plant, own.state, *run.plant()));
    }
    return scripts;
}

}  // namespace

void add_comparisons(Run& run, bool from_start) {
    const SharedPlant& plant = run.plant();
    const LessonStep* step = current_step(*plant->document);
    if (step == nullptr || !plant->problems.empty()) return;
    if (shows(*step, "twins")) {
        std::vector<Companion> twins;
        for (const Script& script : from_start ? std::vector<Script>() : continued(run, "twin"))
            twins.push_back({script, {}, "twin"});
        if (twins.empty()) {
            for (const SharedPlant& twin : close_twins(*plant, few_twins))
                twins.push_back({Script(*plant, 0, twin->start), {}, "twin"});
        }
        run.set_companions("twin", twins);
    }
    if (!shows(*step, "linear_ghost")) return;
    const std::vector<Script> own = from_start ? std::vector<Script>() : continued(run, "linear");
    run.set_companions("linear", {});
    const LinearModel model = linearise(plant, plant->start, {"t"});
    const Formulation formulation = linear_formulation(model, ghost_reach(model, {}));
    run.set_companions("linear",
                       {{own.empty() ? Script(*plant) : own.front(), [kept = formulation] { return kept; }, "linear"}});
}

}  // namespace oscilla::live
