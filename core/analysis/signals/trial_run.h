#pragma once

#include <array>

#include "core/simulation/integrator.h"

namespace oscilla {

/// A run from t = 0 that can be read at any instant as it goes. It keeps nothing of the past but its last step.
class TrialRun {
public:
    TrialRun(const SharedPlant& plant, double duration, SolverSettings solver = {});

    /// The evaluation at a time in or after the last step. Throws `Error` if the run fails before.
    Dynamics<double>& at(double time);
    /// Of the last `at`.
    [[nodiscard]] const State& state() const { return state_; }
    /// See `StepControl::details`.
    [[nodiscard]] double details() const { return integrator_.control().details; }

    /// See `StepControl::has_impulses`.
    [[nodiscard]] bool has_impulses() const { return integrator_.control().has_impulses; }

    /// Covers the run with at least `least` pieces, in order. Each lies within one step and its
    /// `Integrator::detail`, so all signals are smooth and simple in it.
    void for_each_piece(int least, const std::function<void(double from, double to)>& visit);

private:
    double duration_;
    Integrator integrator_;
    RightSide observer_;
    State state_;
    State rates_;
};

/// Gauss's rule of three points on a piece of length 1.
struct GaussPoint {
    double place;
    double weight;
};
inline constexpr std::array<GaussPoint, 3> gauss_points{
    {{0.1127016653792583, 5.0 / 18}, {0.5, 8.0 / 18}, {0.8872983346207417, 5.0 / 18}}};

}  // namespace oscilla
