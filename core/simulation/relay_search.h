#pragma once

#include "core/simulation/events.h"

namespace oscilla {

/// Finds the first moment in a step at which a relay that is not sampled must switch. The plant must outlive this
/// object.
class RelaySearch {
public:
    explicit RelaySearch(const Plant& plant);

    /// The finding's `contact` is the controller.
    Events::Finding search(Dynamics<double>& dynamics, double begin, double end, const Events::StateAt& state_at);

private:
    const Plant* plant_;
    std::vector<int> relays_;
    State state_, rates_;
    MarginSearch search_;
};

}  // namespace oscilla
