#pragma once

#include <memory>

#include "core/simulation/pace.h"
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
    Stepper& next(RightSide& right_side, const Step& step, Pace& pace);
    /// After each of its attempts.
    void note(const Stepper& used, const Step& step, Pace& pace) const;
    /// For rods alone, while nothing around them changes.
    Stepper& exponential();
    /// The plant or the pull is another.
    void forget();

private:
    void review(RightSide& right_side, const Step& step, Pace& pace);
    void keep_within_reach(RightSide& right_side, const Step& step, Pace& pace);
    [[nodiscard]] bool trial_can_pay(const Step& step, const Pace& pace) const;
    [[nodiscard]] double spectral_radius(RightSide& right_side, const Step& step);
    [[nodiscard]] double explicit_cost() const;
    [[nodiscard]] Stepper* stiff();
    void make_room();

    const System* system_;
    Terms terms_;
    bool can_collocate_, carries_waves_;
    std::unique_ptr<Stepper> waves_, collocation_, explicit_, stiff_, exponential_;  ///< each made when needed
    bool too_full_ = false;                                                          ///< for the stiff stepper
};

}  // namespace oscilla
