#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/simulation/estimator.h"
#include "core/simulation/integrator.h"

namespace oscilla {

/// What happened in a run: all that is needed to repeat it to the last bit. A plain value that threads may copy.
struct Script {
    /// From `time` on the run has these values and this pull.
    struct Segment {
        double time = 0;
        std::shared_ptr<const Document> document;
        std::shared_ptr<const System> system;
        std::vector<double> settings;
        std::optional<Pull> pull;
    };

    State start;
    std::vector<Segment> segments;  ///< in order of time; the run begins with the first

    /// A run that nobody touches, from t = 0 and the plant's start values.
    explicit Script(const Plant& plant) : Script(plant, 0, plant.start) {}
    Script(const Plant& plant, double time, State state);

    [[nodiscard]] double begin() const { return segments.front().time; }
};

/// Whether a run can pass from one to the other: they have the same parts, and their states the same meaning.
bool can_follow(const Plant& earlier, const Plant& later);

/// The start values of `to`, but for the coordinates and temperatures that `from` has too.
State carry_state(const Plant& from, const State& state, const Plant& to);

inline constexpr std::size_t checkpoint_bytes = std::size_t{64} << 20U;

/// A run that can be read at any time, in any order, always with the same result. It keeps checkpoints, thins them
/// out past its memory bound, and integrates between them. The energy that a change of values adds counts as supplied.
class Trajectory {
public:
    /// Throws `Error` if the plant has problems.
    explicit Trajectory(Script script, SolverSettings solver = {}, std::size_t memory_bytes = checkpoint_bytes);

    /// Before the first `seek`. The states and signals are then those of the estimate, which the motion drives.
    void estimate_with(Estimator estimator);

    /// Forgets all that came after `time`, and goes on from there with a plant that `can_follow`.
    void intervene(double time, const SharedPlant& plant, const std::optional<Pull>& pull);

    /// Moves to `time`, or no further back than the run's beginning. Returns false if `give_up`, which is asked
    /// before each step, stopped it short. Throws `Error` if the run fails before then; earlier times stay readable.
    bool seek(double time, const std::function<bool()>& give_up = {});

    // Where the last `seek` got to:
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const SharedPlant& plant() const { return plant_; }
    [[nodiscard]] const std::optional<Pull>& pull() const { return script_.segments[segment_].pull; }
    /// How finely the motion needs to be sampled: see `Integrator::detail`.
    [[nodiscard]] double detail() const { return integrator_.detail(time_); }
    /// Evaluated at that state, for its signals.
    Dynamics<double>& signals();

    [[nodiscard]] const Script& script() const { return script_; }
    /// Of the run as far as it has been worked out, if the solver's settings ask for them.
    [[nodiscard]] std::vector<Problem> warnings() const {
        return warnings_ ? warnings_->list() : std::vector<Problem>{};
    }
    /// Likewise; null if they do not.
    [[nodiscard]] std::shared_ptr<const std::vector<ContactEvent>> events() const {
        return events_ ? events_->shared_list() : nullptr;
    }

private:
    struct SavedCheckpoint {
        std::size_t segment;
        Integrator::Checkpoint checkpoint;
    };
    struct Estimate {
        double time = 0;
        std::vector<double> values;
    };
    bool seek_motion(double time, const std::function<bool()>& give_up);
    [[nodiscard]] double segment_end(std::size_t segment) const;
    void enter(std::size_t segment);
    void go_to(const SavedCheckpoint& saved);
    void begin_next_segment();
    void save_checkpoint();
    // In estimation.cpp:
    bool seek_estimate(double time, const std::function<bool()>& give_up);
    /// One step on from `estimate_`, within the integrator's present step.
    std::vector<double> estimate_at(double time);
    void save_estimate();

    Script script_;
    SharedPlant plant_;
    std::shared_ptr<Warnings> warnings_;
    std::shared_ptr<EventLog> events_;
    Integrator integrator_;
    Formulation formulation_;
    std::size_t segment_ = 0;
    bool positioned_ = false;  ///< the integrator holds a sound step of `segment_`

    std::vector<SavedCheckpoint> checkpoints_;
    std::size_t most_checkpoints_;
    int steps_per_checkpoint_ = 64;
    int steps_since_checkpoint_ = 0;

    double time_ = 0;
    State state_;
    State rates_;
    std::optional<RightSide> observer_;

    std::optional<Estimator> estimator_;
    Estimate estimate_;  ///< at the end of its last whole step
    std::vector<Estimate> saved_estimates_;
    int steps_per_estimate_ = 64;
    int steps_since_estimate_ = 0;
};

}  // namespace oscilla
