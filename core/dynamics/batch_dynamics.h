#pragma once

#include <vector>

#include "core/dynamics/batch.h"
#include "core/dynamics/mechanics.h"
#include "core/dynamics/rows.h"

namespace oscilla {

/// The accelerations at eight instants at once, for little more than the price of one. The plant must outlive this
/// object.
class BatchDynamics {
public:
    /// Trees of bodies on anchors at rest, with springs, dampers, and loads that are formulas of time.
    static bool suits(const System& system);
    explicit BatchDynamics(const Plant& plant);

    /// Works out the loads.
    void set_times(const Batch& times);
    /// From the coordinates and their rates.
    void accelerate(const Batch* state, Batch* accelerations);
    /// Of the last `accelerate`.
    [[nodiscard]] const Power<Batch>& power() const { return power_; }

private:
    const Plant* plant_;
    Mechanics<Batch> mechanics_;
    bool only_swings_;
    std::vector<double> inputs_;
    std::vector<Batch> forces_, torques_;
    Power<Batch> power_;
};

}  // namespace oscilla
