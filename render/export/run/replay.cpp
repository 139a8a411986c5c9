#include "render/export/run/replay.h"

#include <QCoreApplication>
#include <algorithm>
#include <map>

#include "core/charts/plot_chart.h"
#include "core/playback/extent_estimate.h"
#include "core/playback/plots.h"
#include "core/playback/tempo.h"

namespace oscilla {
namespace {

constexpr int most_surveyed_frames = 3000;

/// The magnification and the traces are as they are set now, whatever they were during the run.
Script with_present_view(const ExportRequest& request) {
    Script script = request.script;
    std::map<const Document*, std::shared_ptr<Document>> copies;
    for (Script::Segment& segment : script.segments) {
        std::shared_ptr<Document>& copy = copies[segment.document.get()];
        if (!copy) copy = std::make_shared<Document>(*segment.document);
        copy->view = request.plant->document->view;
        segment.document = copy;
    }
    return script;
}

/// Traces and plots are sampled a little beyond their end.
double horizon_of(const ExportRequest& request, const std::vector<double>& times) {
    return 1.001 * std::max(times.back(), request.plots.empty() ? 0 : request.to) + 1e-9;
}

}  // namespace

Replay::Replay(const ExportRequest& request, std::vector<double> times, const ExportProgress& progress)
    : request_(request),
      times_(std::move(times)),
      heartbeat_(progress.heartbeat()),
      trajectory_(with_present_view(request),
                  {.horizon = horizon_of(request, times_), .on_step = heartbeat_, .warnings = request.warnings}),
      figure_(lay_out(trajectory_.plant())),
      options_{.velocities = request.plant->document->view.velocities, .forces = request.plant->document->view.forces},
      trace_duration_(tempo_of(request.plant).trace()),
      profile_ranges_(request.plots.size(), {INFINITY, -INFINITY}) {
    // One instant does not tell whether the motion is small.
    if (times_.size() == 1) {
        const double span = tempo_of(request.plant).span;
        options_.extremes.body_swing = estimate_extent(request.plant, Script(*request.plant), span).extremes.body_swing;
    }
    const double share = request.plots.empty() ? 1 : 0.5;
    for (std::size_t k = 0; k < times_.size(); ++k) {
        progress(share * static_cast<double>(k) / static_cast<double>(times_.size()));
        seek(times_[k]);
        options_.extremes.widen(figure_, instant());
        widen_profiles();
    }
    if (!request.plots.empty())
        track_.recording = record(trajectory_, signals_to_record(request.plots, figure_), request.from, request.to);
    progress(1);
}

void Replay::seek(double time) {
    heartbeat_();
    trajectory_.seek(time);
    if (trajectory_.plant() != figure_.plant) figure_ = lay_out(trajectory_.plant());
    track_.instant = observe(trajectory_.plant(), time, trajectory_.state(), trajectory_.pull());
}

Box Replay::room(double label_pixel, std::size_t looks) {
    Box box;
    const std::size_t count = std::min(looks, times_.size());
    for (std::size_t k = 0; k < count; ++k) {
        seek(times_[k * (times_.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
        box.include(bounds(scene({{}, label_pixel}, times_.size() < 50)));
    }
    return box;
}

Replay::Framing Replay::framing(QSizeF size, double text_size) {
    // The canvas keeps its labels 14 pixels high until they would bury the figure. Here they follow the sheet's text.
    constexpr double label_pixels = 14;
    const Vec2 pixels{size.width(), size.height()};
    const double pixel = 1 / Camera::fitted(room(0, 12), pixels).zoom;
    const double label_pixel =
        std::max(0.7 * pixel, std::min(1.25 * text_size * pixel, 0.26 * figure_.unit) / label_pixels);
    const Box whole = room(label_pixel, times_.size());
    return {Camera::fitted(whole, pixels), label_pixel, whole};
}

Scene Replay::scene(const Framing& framing, bool with_traces) {
    options_.pixel = framing.label_pixel;
    options_.traces.clear();
    const RecordedSignals tips{trace_signals(figure_)};
    if (with_traces && !tips.names.empty()) {
        trace_recorder_.set_span(tips, std::max(instant().time - trace_duration_, 0.0), trace_duration_);
        trace_recorder_.record(trajectory_, instant().time);
        options_.traces = traces(figure_, trace_recorder_.recording(), instant(), trace_duration_);
    }
    return draw(figure_, instant(), options_);
}

Notation Replay::magnification_text() const {
    const Notation note = magnification_note(figure_, extremes());
    return note.empty() ? note : Notation{{QCoreApplication::translate("Export", "motion").toStdString() + " "}} + note;
}

Chart Replay::chart(std::size_t plot) const {
    return plot_chart(request_.plots[plot], {.run = track_,
                                             .from = request_.from,
                                             .to = request_.to,
                                             .extremes = extremes(),
                                             .keeps_datum = request_.format == ExportFormat::csv});
}

void Replay::widen_profiles() {
    for (std::size_t plot = 0; plot < request_.plots.size(); ++plot) {
        if (request_.plots[plot].kind != PlotKind::profile) continue;
        auto& [low, high] = profile_ranges_[plot];
        for (const Curve& curve : chart(plot).curves) {
            low = std::min(low, std::ranges::min(curve.y));
            high = std::max(high, std::ranges::max(curve.y));
        }
    }
}

std::vector<Chart> Replay::charts(bool marks_instant) const {
    std::vector<Chart> all;
    for (std::size_t plot = 0; plot < request_.plots.size(); ++plot) {
        Chart& made = all.emplace_back(chart(plot));
        if (const auto [low, high] = profile_ranges_[plot]; low < high && !made.y.low) {
            made.y.low = low - 0.06 * (high - low);
            made.y.high = high + 0.06 * (high - low);
        }
        // In a still picture nothing is yet to come.
        made.dim_from = marks_instant && !is_figure(request_.format) ? made.cursor : std::nullopt;
        if (marks_instant) continue;
        made.cursor.reset();
        for (Curve& curve : made.curves) curve.marker.reset();
    }
    all.insert(all.end(), request_.charts.begin(), request_.charts.end());
    return all;
}

std::vector<double> even_times(double from, double to, int count) {
    std::vector<double> times;
    for (int k = 0; k + 1 < count; ++k) times.push_back(from + (to - from) * k / (count - 1));
    times.push_back(to);
    return times;
}

std::vector<double> frame_times(const ExportRequest& request) {
    const int count = static_cast<int>(request.frame_count());
    std::vector<double> times;
    for (int frame = 0; frame < count; frame += 1 + count / most_surveyed_frames)
        times.push_back(request.time_of_frame(frame));
    times.push_back(request.to);
    return times;
}

}  // namespace oscilla
