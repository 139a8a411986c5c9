#include "core/simulation/relay_search.h"

#include "core/dynamics/engine/switching.h"

namespace oscilla {

RelaySearch::RelaySearch(const Plant& plant) : plant_(&plant), rates_(plant.system->slots()) {
    for (int k = 0; k < std::ssize(plant.controllers); ++k) {
        if (plant.system->controllers[k].relay && !plant.system->controllers[k].sample_time) relays_.push_back(k);
    }
}

Events::Finding RelaySearch::search(Dynamics<double>& dynamics, double begin, double end,
                                    const Events::StateAt& state_at) {
    if (relays_.empty()) return {};
    const auto sample = [&](double time, std::span<double> margins) {
        state_at(time, state_);
        dynamics.evaluate(time, state_.data(), rates_.data());
        for (std::size_t k = 0; k < relays_.size(); ++k)
            margins[k] = relay_margin(*plant_, relays_[k], state_, read_controller(dynamics, relays_[k]).error);
        return HUGE_VAL;
    };
    const MarginSearch::Sampler sampler = std::ref(sample);
    search_.begin(begin, relays_.size(), sampler);
    for (std::size_t k = 0; k < relays_.size(); ++k)
        search_.bounds()[k] = {0, 1e-13 * (plant_->controllers[relays_[k]].band + 1e-3)};
    const std::optional<MarginSearch::Crossing> crossing = search_.search(end);
    // The error may change while no state does, so that no error estimate limits the steps.
    const double longest = std::max(4 * search_.gentle_length(), 1e-5 * (1 + 1e-3 * end));
    if (!crossing) return {.longest_step = longest};
    return {crossing->time, relays_[crossing->margin], std::max(longest, crossing->time - begin)};
}

}  // namespace oscilla
