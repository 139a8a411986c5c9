#include "core/playback/extent_estimate.h"

#include <algorithm>

namespace oscilla {

Box bounds_at(const Figure& figure, const Instant& instant, DrawingOptions options) {
    options.extremes.travels.clear();
    return bounds(draw(figure, instant, options));
}

ExtentEstimate estimate_extent(const SharedPlant& plant, const Script& script, double duration) {
    constexpr int samples = 96;
    constexpr int most_work = 250'000;  // steps times the size of the model
    constexpr int most_drawn_parts = 1500;
    const Figure figure = lay_out(plant);
    const int parts = static_cast<int>(plant->document->parts.size());
    std::vector<Instant> instants{observe(plant, script.begin(), script.start)};
    if (plant->problems.empty() && plant->system->slots() < most_work / 10) {
        int work = 0;
        const auto give_up = [&] { return (work += 20 + plant->system->slots() / 2 + 4 * parts) > most_work; };
        try {
            Trajectory trajectory(script);
            for (int k = 1;
                 k <= samples && !give_up() && trajectory.seek(script.begin() + duration * k / samples, give_up); ++k) {
                instants.push_back(observe(plant, trajectory.time(), trajectory.state()));
            }
        } catch (const Error&) {
            instants.resize(1);  // on its way to failing, a run takes on sizes that say nothing
        }
    }

    ExtentEstimate found;
    for (const Instant& instant : instants) found.extremes.widen(figure, instant);
    found.box = bounds_at(figure, instants.front(), {found.extremes});
    const Box start = found.box;
    if (start.empty()) return found;
    const double farthest = 1.3 * std::max(start.size().x, start.size().y);
    const std::size_t stride =
        1 + instants.size() * (parts + 10 * plant->rods.size() + 20 * (plant->chains.size() + plant->beams.size())) /
                most_drawn_parts;
    for (std::size_t k = 1; k < instants.size(); k += stride) {
        const Box box = bounds_at(figure, instants[k], {found.extremes});
        if (std::max({start.low.x - box.low.x, start.low.y - box.low.y, box.high.x - start.high.x,
                      box.high.y - start.high.y}) > farthest) {
            // Its track ends here too, and grows when the run gets further.
            found.extremes.travels.clear();
            for (std::size_t seen = 0; seen < k; ++seen) found.extremes.widen(figure, instants[seen]);
            break;
        }
        found.box.include(box);
    }
    return found;
}

}  // namespace oscilla
