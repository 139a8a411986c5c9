#pragma once

#include "core/playback/player.h"
#include "core/scene/camera.h"
#include "render/export/output/progress.h"
#include "render/export/run/request.h"

namespace oscilla {

/// A run that has been looked through once, so that scales, colours and the camera hold still while it is shown.
/// Its memory does not grow with its length. All members throw `Error` where the run fails.
class Replay {
public:
    /// How the scenes are drawn into a picture of one size.
    struct Framing {
        Camera camera;
        double label_pixel = 0;  ///< for `DrawingOptions::pixel`
        Box room{};
    };

    /// Runs up to the last of `times`, which ascend, and through the plots' stretch. The progress's
    /// listener hears of each of the solver's steps, now and later.
    Replay(const ExportRequest& request, std::vector<double> times, const ExportProgress& progress);

    /// Holds the picture at all of the times.
    Framing framing(QSizeF size, double text_size);

    void seek(double time);

    // Where the last `seek` got to:
    [[nodiscard]] const Instant& instant() const { return track_.instant; }
    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] Scene scene(const Framing& framing, bool with_traces = true);
    /// The request's plots, then its charts. With `marks_instant`, what a film has yet to show is pale.
    [[nodiscard]] std::vector<Chart> charts(bool marks_instant) const;

    /// "motion × 20" where it is not drawn to scale.
    [[nodiscard]] Notation magnification_text() const;
    [[nodiscard]] const Extremes& extremes() const { return options_.extremes; }

private:
    [[nodiscard]] Chart chart(std::size_t plot) const;
    void widen_profiles();
    Box room(double label_pixel, std::size_t looks);

    const ExportRequest& request_;
    std::vector<double> times_;
    std::function<void()> heartbeat_;
    Trajectory trajectory_;
    Figure figure_;
    Track track_;
    DrawingOptions options_;
    double trace_duration_;
    Recorder trace_recorder_;
    std::vector<std::pair<double, double>> profile_ranges_;  ///< of each plot
};

/// `count` times from one to the other.
std::vector<double> even_times(double from, double to, int count);

/// The times of a request's frames, or of a sample of them if they are very many, and last its end.
std::vector<double> frame_times(const ExportRequest& request);

}  // namespace oscilla
