#include "core/playback/extent_estimate.h"

#include <algorithm>

namespace oscilla {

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
    DrawingOptions options{found.extremes};
    options.extremes.travels.clear();  // the track of a body that runs away must not take the view with it
    found.box = bounds(draw(figure, instants.front(), options));
    const Box start = found.box;
    if (start.empty()) return found;
    const double farthest = 1.3 * std::max(start.size().x, start.size().y);
    const std::size_t stride =
        1 + instants.size() * (parts + 10 * plant->rods.size() + 20 * plant->chains.size()) / most_drawn_parts;
    for (std::size_t k = 1; k < instants.size(); k += stride) {
        const Box box = bounds(draw(figure, instants[k], options));
        if (std::max({start.low.x - box.low.x, start.low.y - box.low.y, box.high.x - start.high.x,
                      box.high.y - start.high.y}) > farthest)
            break;
        found.box.include(box);
    }
    return found;
}

}  // namespace oscilla
