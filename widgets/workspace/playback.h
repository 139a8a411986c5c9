#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

#include "core/playback/extent_estimate.h"
#include "core/playback/player.h"
#include "core/playback/tempo.h"
#include "widgets/workspace/background_task.h"

namespace oscilla {

/// The one clock of the studio. It sends requests to a `Player` on a worker, one at a time, and holds the latest frame.
/// Paused, with all recorded, it does nothing at all.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Another model: everything starts afresh.
    void load(const SharedPlant& plant);
    /// An edit. While playing it acts from now on; while paused, on the whole run. One with problems holds the run.
    void change(const SharedPlant& plant);
    /// At the end of a gesture: chooses magnification, speed and span anew where the run has not begun.
    void settle();

    void set_playing(bool playing);
    /// Pauses, and moves by that many thirtieths of a second on the screen.
    void step(int frames);
    void seek(double time);
    /// Back to t = 0, with the present values and without the pulls.
    void reset();
    void set_speed(double speed);
    void set_span(double span);
    void set_pull(const std::optional<Pull>& pull);
    void set_companions(std::vector<SharedCompanion> companions);
    /// Shown on the canvas in place of the run until it is unset, as when a mode is animated.
    void set_pose(std::optional<Instant> pose);

    [[nodiscard]] bool playing() const { return playing_; }
    /// Paused where nothing has happened yet, so that dragging a body sets its start value.
    [[nodiscard]] bool at_start() const { return !playing_ && time() == 0; }
    /// Whether the frame is final: nothing is being computed or waits to be.
    [[nodiscard]] bool idle() const { return !worker_.busy() && !wanted_ && !playing_; }
    [[nodiscard]] double time() const { return frame_.run.instant.time; }
    /// The end of the timeline.
    [[nodiscard]] double horizon() const { return std::max(furthest_, from_ + tempo_.span); }
    /// Where the plotted span begins.
    [[nodiscard]] double from() const { return shown_from_; }
    [[nodiscard]] const Tempo& tempo() const { return tempo_; }
    /// Set where the model is too heavy for the chosen speed.
    [[nodiscard]] std::optional<double> achieved_speed() const { return achieved_; }
    /// Writes the speed and span into a view, where the user has chosen them.
    void store_choices(View& view) const;

    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// What the canvas shows: the pose, or else the frame's.
    [[nodiscard]] const Instant& instant() const { return pose_ ? *pose_ : frame_.run.instant; }
    [[nodiscard]] bool posed() const { return pose_.has_value(); }
    /// Of that instant's plant.
    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] const ExtentEstimate& extent() const { return extent_; }
    [[nodiscard]] const std::vector<Plot>& plots() const { return plots_; }
    [[nodiscard]] const std::vector<SharedCompanion>& companions() const { return companions_; }
    /// Calls `take` with the run as it has happened so far, with its slider moves and pulls, once the worker has caught
    /// up with them. It is not called if `receiver` is destroyed or the model gets a problem before that.
    void fetch_script(const QObject* receiver, std::function<void(const Script&)> take);

Q_SIGNALS:
    void frame_changed();
    /// Playing or not, the speed or the span.
    void transport_changed();

private:
    struct ScriptReader {
        QPointer<const QObject> receiver;
        std::function<void(const Script&)> take;
    };
    /// What the worker was last asked.
    struct Sent {
        double time = 0;
        double from = 0;
        int generation = 0;
        bool replans = false;
        std::vector<ScriptReader> script_readers{};
    };

    void adopt(const SharedPlant& plant);
    void choose_tempo();
    void request();
    void receive(Frame frame);
    /// Only while the worker is idle.
    [[nodiscard]] Script players_script() const;
    void show(Instant instant);
    void follow_instant();
    void publish();
    void watch_speed(double gained, bool arrived);

    SharedPlant plant_;
    std::vector<Plot> plots_;
    RecordedSignals recorded_signals_;
    FrameRequest::Change change_ = FrameRequest::Change::none;
    std::optional<Pull> pull_;
    std::vector<SharedCompanion> companions_;
    std::optional<Instant> pose_;

    Tempo tempo_;
    std::optional<double> chosen_speed_, chosen_span_;
    std::shared_ptr<const System> tempo_system_;  ///< the one that the tempo was chosen for
    bool playing_ = false;
    double target_ = 0;
    double from_ = 0;
    double shown_from_ = 0;
    double furthest_ = 0;
    std::optional<double> achieved_;
    double gained_ = 0;
    bool fell_behind_ = false;
    QElapsedTimer since_request_, since_review_;
    QTimer ticker_;

    Frame frame_;
    Figure figure_;
    ExtentEstimate extent_;

    Sent sent_;
    std::vector<ScriptReader> script_readers_;  ///< they wait for the next request
    bool wanted_ = false;
    bool replans_promptly_ = false;  ///< the last edit's whole span took the worker one request
    QTimer publish_delay_;
    int generation_ = 0;  ///< a frame from before the last reset is dropped
    Player player_;       ///< the worker's alone while it is busy
    BackgroundTask worker_;
};

}  // namespace oscilla
