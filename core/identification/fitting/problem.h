#pragma once

#include "core/identification/estimate.h"
#include "core/identification/fitting/least_squares.h"
#include "core/identification/fitting/smoothing.h"
#include "core/identification/poses.h"

namespace oscilla::fitting {

/// Of more coordinates than these, only the measured ones always have their start fitted.
inline constexpr int most_free_coordinates = 10;
/// All but the amplitudes of beams' modes, which are never free.
int body_coordinates(const System& system);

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
    std::size_t offsets = 0;  ///< so many of the last parameters are no part of the model, but offsets of the records

    /// What the plant and the experiment were before a long record was decimated.
    struct Original {
        SharedPlant plant;
        Experiment experiment;
        std::vector<std::size_t> rows;  ///< for each decimated row
        std::size_t factor;
    };
    std::shared_ptr<const Original> original{};
    [[nodiscard]] FitProblem undecimated() const;

    /// Throws `Error` if the values are out of range.
    [[nodiscard]] SharedPlant plant_with(const Vector& values) const;
    [[nodiscard]] std::vector<double> settings_with(const Vector& values) const;
    /// For a run through these rows. It polls, and throws `Error` if it takes far too many steps.
    [[nodiscard]] SolverSettings solver(Rows rows, double tolerance) const;
    void poll() const {
        if (observer.poll) observer.poll();
    }
};

/// Throws `Error` for a name that cannot be fitted, or measurements that cannot serve.
FitProblem make_problem(const SharedPlant& plant, Experiment experiment, const FitObserver& observer, int threads);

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
