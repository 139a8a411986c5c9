#pragma once

#include "core/identification/estimate.h"
#include "core/identification/fitting/least_squares.h"
#include "core/identification/fitting/smoothing.h"
#include "core/identification/poses.h"

namespace oscilla::fitting {

/// What both methods start from.
struct FitProblem {
    SharedPlant plant;  ///< in which the fitted parameters are plain numbers
    Experiment experiment;
    std::vector<std::string> names;  ///< of the fitted parameters
    std::vector<int> settings;       ///< their places among the plant's
    std::vector<Bounds> bounds;
    Vector guess;
    Poses poses;
    FitObserver observer;
    int threads = 0;

    /// Throws `Error` if the values are out of range.
    [[nodiscard]] SharedPlant plant_with(const Vector& values) const;
    [[nodiscard]] std::vector<double> settings_with(const Vector& values) const;
    void poll() const {
        if (observer.poll) observer.poll();
    }
};

/// Throws `Error` for a name that cannot be fitted, or measurements that cannot serve.
FitProblem make_problem(const SharedPlant& plant, const FitObserver& observer);

/// The poses within some rows, smoothed.
class SmoothPoses {
public:
    /// It is empty if there are too few. `problem` must outlive it.
    SmoothPoses(const FitProblem& problem, Rows rows);

    [[nodiscard]] std::span<const double> times() const { return times_; }
    [[nodiscard]] std::size_t half_width() const;
    /// Puts the poses and their rates at one of the times into `state`, and the derivatives of these into `rates`.
    void place(std::size_t index, State& state, State& rates) const;

private:
    const std::vector<int>& slots_;
    int coordinates_;
    std::span<const double> times_;
    std::vector<Smoother> smoothers_;
};

}  // namespace oscilla::fitting
