#pragma once

#include <memory>

#include "core/simulation/step_control.h"
#include "core/simulation/stepper.h"

namespace oscilla {

class ExactStepper;

/// Keeps the steppers of one system, and finds out as a run goes which is the cheapest.
class StepperChoice {
public:
    struct Terms {
        bool is_smooth;       ///< the rates have few kinks and jumps, so that a high order pays
        bool is_engines_own;  ///< no `Formulation` replaces them
        bool integrates_powers;
        double tolerance;
        double horizon;
    };
    StepperChoice(const System& system, Terms terms);
    StepperChoice(StepperChoice&&) noexcept;
    StepperChoice& operator=(StepperChoice&&) noexcept;
    ~StepperChoice();

    /// Before each step.
    void review_if_due(RightSide& right_side, const Step& step, StepControl& control);
    /// Null unless one of that kind is to take the step.
    ExactStepper* exact(const RightSide& right_side, const StepControl& control);
    /// Else this one is.
    Stepper& next(RightSide& right_side, const Step& step, StepControl& control);
    /// After each attempt.
    void note(const Stepper& used, const Step& step, StepControl& control) const;
    /// The general steppers are to stand in for a while.
    static void pause(StepControl& control);
    /// The plant or the pull is another.
    void forget();

private:
    void review(RightSide& right_side, const Step& step, StepControl& control);
    [[nodiscard]] bool trial_can_pay(const Step& step, const StepControl& control, double step_cost) const;
    [[nodiscard]] Stepper& non_stiff(const RightSide& right_side, const StepControl& control);
    [[nodiscard]] Stepper* stiff(const RightSide& right_side, const StepControl& control);
    void make_room();

    const System* system_;
    Terms terms_;
    std::unique_ptr<ExactStepper> exact_;
    std::unique_ptr<Stepper> gauss_, radau_;                  ///< null if they do not suit
    std::unique_ptr<Stepper> explicit_, cheap_, rosenbrock_;  ///< each made when needed
    bool too_full_ = false;                                   ///< the Jacobian, for Rosenbrock's
};

}  // namespace oscilla
