#pragma once

#include <vector>

#include "core/dynamics/bodies/elements.h"
#include "core/dynamics/simd/batch.h"

namespace oscilla {

/// The accelerations at eight instants at once, for little more than the price of one. The plant must outlive this
/// object.
class BatchDynamics {
public:
    /// Trees of links on anchors at rest or on masses whose tracks are straight and at rest, with linear springs and
    /// dampers, and loads that are formulas of time.
    static bool suits(const System& system);
    explicit BatchDynamics(const Plant& plant);

    /// Works out the loads.
    void set_times(const Batch& times);
    /// From the coordinates and their rates.
    void accelerate(const Batch* state, Batch* accelerations);
    /// Of the last `accelerate`.
    [[nodiscard]] const Power<Batch>& power() const { return power_; }

private:
    void apply_loads();

    const Plant* plant_;
    Mechanics<Batch> mechanics_;
    PlainElements plain_;
    std::vector<double> inputs_;
    std::vector<int> loads_;     ///< among the elements
    std::vector<Batch> values_;  ///< of those
    Power<Batch> power_;
};

}  // namespace oscilla
