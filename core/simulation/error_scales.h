#pragma once

#include <vector>

#include "core/simulation/stepper.h"

namespace oscilla {

/// Keeps `Step::scales`, so that a small motion is as accurate as a large one, also beside it. Each coordinate of a
/// body has a peak, the largest magnitude of it and its rate so far, and each chain or beam has one for all its
/// coordinates. So has each `state` part.
class ErrorScales {
public:
    ErrorScales() = default;
    explicit ErrorScales(const System& system);

    /// From the peaks in `control`, if they are this system's, and from `step.to`.
    void resume(Step& step, StepControl& control);
    /// Under the stiff stepper, coordinates that act on each other share the largest of their scales. A stiff mount's
    /// tiny deflection only follows its load, and would otherwise be resolved far more finely than that load is.
    void follow_stepper(Step& step, const StepControl& control) {
        if (control.stiff != is_shared_) write_scales(step, control);
    }
    /// After an accepted step.
    void follow(Step& step, StepControl& control);
    /// No step is more accurate than the accelerations are rounded. Where their noise would keep steps as short as this
    /// one, the scale is raised.
    void allow_for_noise(RightSide& right_side, Step& step, StepControl& control, double tolerance);

    /// After a step that could be no shorter: gives up the fine scale of each coordinate that has missed the tolerance.
    void allow_for_error(Step& step, StepControl& control, double tolerance);

private:
    struct Group {
        std::size_t first;  ///< coordinate
        std::size_t count;
        std::size_t component = 0;  ///< the same for all groups that are coupled
    };
    void find_components();
    void write_scales(Step& step, const StepControl& control);

    const System* system_ = nullptr;
    std::size_t coordinates_ = 0;
    std::vector<Group> groups_;
    std::vector<double> component_peaks_;  ///< empty until the components are needed
    bool is_shared_ = false;               ///< the scales were written for the stiff stepper
    State point_, rates_, difference_, noise_;
};

}  // namespace oscilla
