#pragma once

#include "core/playback/extent_estimate.h"
#include "core/playback/player.h"
#include "core/playback/tempo.h"

namespace oscilla::live {

/// The page's clock, and the run that it plays. Like the studio's, it gives the engine a time for each frame and
/// shows how far that got, so a heavy model slows the clock and not the frames.
class Run {
public:
    /// Paused at the start. It pauses once more when it gets to `until`.
    explicit Run(const SharedPlant& plant, std::optional<double> until = std::nullopt);

    /// Other values. While playing they act from now on; while paused, on the whole run. Faulty ones hold the run.
    void change(const SharedPlant& plant);
    /// Chooses the magnification and the picture's extent anew, if the run is at its start.
    void settle();
    /// Back to t = 0, with the present values and without the pulls.
    void reset();

    void set_playing(bool playing);
    void seek(double time);
    void set_speed(double speed);
    void set_span(double span);
    void set_pull(const std::optional<Pull>& pull) { pull_ = playing_ ? pull : std::nullopt; }
    /// Replaces the companions of that kind.
    void set_companions(const std::string& kind, const std::vector<Companion>& companions);

    /// Moves on by `elapsed` seconds on the screen, and works on it for about a frame.
    void advance(double elapsed);

    [[nodiscard]] const SharedPlant& plant() const { return plant_; }
    [[nodiscard]] bool playing() const { return playing_; }
    /// Whether `advance` would find something to do.
    [[nodiscard]] bool has_work() const { return plant_->problems.empty() && (playing_ || !frame_.complete); }
    [[nodiscard]] double time() const { return frame_.run.instant.time; }
    /// Where the plotted span begins.
    [[nodiscard]] double from() const { return from_; }
    /// The end of the timeline.
    [[nodiscard]] double horizon() const { return std::max(furthest_, from_ + tempo_.span); }
    [[nodiscard]] const Tempo& tempo() const { return tempo_; }
    /// Set where the model is too heavy for the chosen speed.
    [[nodiscard]] std::optional<double> achieved_speed() const { return achieved_; }
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const ExtentEstimate& extent() const { return extent_; }
    [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
    /// The run as it has happened so far.
    [[nodiscard]] Script script() const;

private:
    void follow_instant();
    void watch_speed(double elapsed, double gained);

    SharedPlant plant_;
    std::vector<Plot> plots_;
    RecordedSignals recorded_;
    FrameRequest::Change change_ = FrameRequest::Change::none;
    std::optional<Pull> pull_;
    std::vector<SharedCompanion> companions_;

    Tempo tempo_;
    std::optional<double> until_;
    bool playing_ = false;
    double target_ = 0;
    double from_ = 0;
    double furthest_ = 0;
    std::optional<double> achieved_;
    double watched_ = 0;  ///< seconds on the screen since the speed was last reviewed
    double gained_ = 0;   ///< model seconds in that time

    Player player_{1};
    Frame frame_;
    Figure figure_;
    ExtentEstimate extent_;
};

}  // namespace oscilla::live
