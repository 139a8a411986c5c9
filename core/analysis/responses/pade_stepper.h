#pragma once

#include <cstdint>
#include <optional>

#include "core/analysis/matrices/resolvent.h"

namespace oscilla {

/// Of ẋ = A·x + b from rest.
struct ResponseState {
    std::vector<double> x;  ///< the state of the step response
    std::vector<double> w;  ///< its rate, which is the state of the impulse response
};

/// Advances a large linear model by Padé's (7, 8) approximation of the exponential, which is L-stable and of order 15.
/// The first step resolves the fastest mode. The step is doubled only when one double step agrees with two single
/// ones, so no mode is damped away while it still matters.
class PadeStepper {
public:
    struct Task {
        double interval;  ///< s
        int intervals;
        double growing_rate;  ///< no step is too long for a mode of this |s|, in 1/s
        double most_work;     ///< see `Resolvent::solution_cost`; beyond it the steps get longer, right or not
    };
    PadeStepper(const SparseMatrix& a, int coordinates, const Task& task, Poll poll);

    /// By one interval.
    void advance(ResponseState& state);
    /// The time from which the steps were too long, if the work did not suffice.
    [[nodiscard]] std::optional<double> unresolved_since() const { return unresolved_since_; }

private:
    [[nodiscard]] double size() const;
    void factorise(double size);
    void step(ResponseState& state);
    void try_double_step(ResponseState& state);
    [[nodiscard]] bool is_out_of_work() const;

    Task task_;
    Poll poll_;
    std::vector<Resolvent> factors_;
    double fastest_;  ///< roughly the largest |s|
    double most_steps_;
    int halvings_ = 0;       ///< of the interval, to give the step
    std::int64_t done_ = 0;  ///< steps of that size since the interval began
    int finished_ = 0;       ///< intervals
    double factorised_ = 0;  ///< the step that `factors_` are for
    double steps_ = 0;
    double steps_at_size_ = 0;
    double next_trial_ = 0;  ///< of a double step, in `steps_at_size_`
    std::optional<double> unresolved_since_;
    std::vector<Complex> work_;
};

}  // namespace oscilla
