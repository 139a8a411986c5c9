#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "core/playback/recording.h"

namespace oscilla {

/// One run at one time.
struct Track {
    Instant instant;
    Recording recording;
    bool measured = false;  ///< it replays measurements, which are drawn as dots
    std::string kind{};     ///< of a companion
};

/// A further run that is played in step with the main one and shown as a ghost.
struct Companion {
    Script script;
    /// Gives each run a formulation of its own, since one holds scratch space. Empty for the engine's own.
    std::function<Formulation()> formulation{};
    std::string kind{};  ///< lets whoever added it find it again
    /// If set, nothing is integrated: this gives the track beside the main run's instant, for the recorded span.
    std::function<Track(const Instant& main, double from, double to)> replay{};
    /// If set, the main run's script replaces `script`, pulls and all, and the track is what this estimates of it.
    std::optional<Estimator> estimator{};
};
using SharedCompanion = std::shared_ptr<const Companion>;

/// More companions than this are a cloud, in which no single one is looked at closely.
inline constexpr std::size_t most_distinct_companions = 12;

/// What is to be shown next.
struct FrameRequest {
    /// What a plant other than the last one does to the run. A later one in this list overrides an earlier one.
    enum class Change : std::uint8_t {
        none,
        live,    ///< it takes over from the time last shown
        replan,  ///< it holds for the whole run, which keeps its pulls
        reset,   ///< the run starts afresh
    };

    SharedPlant plant;  ///< without problems
    Change change = Change::none;
    std::optional<Pull> pull;  ///< from the time last shown; set and released only while `playing`
    double time = 0;
    bool playing = false;  ///< if not, the whole span is recorded, also beyond `time`
    double from = 0;       ///< where the recorded span begins
    double span = 10;
    RecordedSignals recorded;
    std::vector<SharedCompanion> companions;
};

struct Frame {
    Track run;
    std::vector<Track> companions;
    double begin = 0;                ///< of the run: later than 0 once parts were added or removed on the way
    bool arrived = true;             ///< the instant is the one that was asked for, or the last before a failure
    bool complete = true;            ///< and nothing is left to record
    std::optional<Problem> failure;  ///< which ends the run, maybe after the instant
    std::vector<Problem> warnings{};
    /// As far as the run has been worked out, up to `EventLog::usual_capacity`. It is another only after a change.
    std::shared_ptr<const std::vector<ContactEvent>> events{};
};

/// Turns requests into frames. How the work is cut into frames changes no number. It is used by one thread at a time.
class Player {
public:
    /// Companions are played on that many `threads`, or with 0 on one for each core. That changes no number either.
    explicit Player(int threads = 0) : threads_(threads) {}

    /// Works for about `budget` at most. If the frame is not complete, the same request without its change goes on.
    Frame serve(const FrameRequest& request, std::chrono::nanoseconds budget);

    /// Not set before the first frame.
    [[nodiscard]] const Script* script() const { return main_ ? &main_->trajectory.script() : nullptr; }

private:
    using Deadline = std::chrono::steady_clock::time_point;
    struct Run {
        Trajectory trajectory;
        SharedCompanion companion{};
        Recorder recorder = Recorder();
        std::optional<Problem> failure{};
        Instant shown{};
        std::optional<double> shown_for{};  ///< the time that was asked for, once `shown` has got there
        bool has_arrived = false;           ///< at any time so far

        /// Records up to `time` and shows it. Returns false if the deadline came first, which it may only after a step.
        bool show(const FrameRequest& request, double time, bool wherever_it_gets, Deadline deadline);
        bool record_to(double time, const std::function<bool()>& give_up);
        void intervene(double time, const SharedPlant& plant, const std::optional<Pull>& pull);
    };
    /// Returns whether `work` returned true for all companions that are integrated.
    bool for_each_companion(const std::function<bool(Run&)>& work);
    void apply_change(const FrameRequest& request);
    void match_companions(const FrameRequest& request);

    int threads_;
    std::unique_ptr<Run> main_;
    std::vector<std::unique_ptr<Run>> companions_;
    std::optional<Pull> pull_;
};

}  // namespace oscilla
