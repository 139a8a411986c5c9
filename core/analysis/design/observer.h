#pragma once

#include "core/analysis/design/placement.h"
#include "core/simulation/estimator.h"

namespace oscilla {

/// Luenberger's observer δx̂' = A·δx̂ + B·δu + l·(δy − c·δx̂ − d·δu). It is told the whole of every input, with what
/// controllers add, and measures one output.
struct Observer {
    LinearModel model;     ///< of the plant without its controllers
    PoleList wanted;       ///< the poles that were asked for, or chosen
    StateFeedback design;  ///< l, and the poles of A − l·c
};

/// About the equilibrium that the plant has with its controllers. Without `poles` they are chosen. Throws `Error` for
/// a pole that does not decay, and as `place_observer_poles` does.
Observer design_observer(const SharedPlant& plant, const State& near, const std::string& output, PoleList poles,
                         const Poll& poll = {});

/// For a run of the plant that the observer was designed for. The estimate starts at the equilibrium. Throws `Error`
/// where the linear model's states are not the plant's.
Estimator estimator_of(const Observer& observer);

}  // namespace oscilla
