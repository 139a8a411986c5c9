#pragma once

#include <memory>

#include "core/simulation/step_control.h"
#include "core/simulation/stepper.h"

namespace oscilla {

/// Keeps the steppers of one system, and finds out as a run goes which is the cheapest.
class StepperChoice {
public:
    struct Terms {
        bool is_smooth;  ///< the rates have few kinks and jumps, so that a high order pays
        bool integrates_powers;
        double tolerance;
        double horizon;
    };
    StepperChoice(const System& system, Terms terms);

    /// For the step that begins at `step.begin`.
    Stepper& next(RightSide& right_side, const Step& step, StepControl& control);
    /// After each of its attempts.
    void note(const Stepper& used, const Step& step, StepControl& control) const;
    /// For rods alone, while nothing around them changes.
    Stepper& exponential();
    /// The plant or the pull is another.
    void forget();

private:
    void review(RightSide& right_side, const Step& step, StepControl& control);
    [[nodiscard]] bool trial_can_pay(const Step& step, const StepControl& control, double step_cost) const;
    [[nodiscard]] Stepper& non_stiff(const RightSide& right_side, const StepControl& control);
    [[nodiscard]] Stepper* stiff();
    void make_room();

    const System* system_;
    Terms terms_;
    bool can_collocate_, carries_waves_;
    std::unique_ptr<Stepper> waves_, collocation_, explicit_, cheap_, stiff_, exponential_;  ///< each made when needed
    bool too_full_ = false;                                                                  ///< for the stiff stepper
};

}  // namespace oscilla
