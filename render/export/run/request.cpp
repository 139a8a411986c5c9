#include "render/export/run/request.h"

#include <array>

#include "core/model/lesson.h"
#include "core/playback/recording.h"
#include "core/playback/tempo.h"

namespace oscilla {
namespace {

constexpr int most_video_frames = 1'000'000;
constexpr int most_stored_frames = 20'000;
constexpr int most_exported_plots = 8;
constexpr int fastest_gif = 50;  ///< browsers slow a quicker one down to 10 frames a second

void check_plots(const ExportRequest& request) {
    for (const Plot& plot : request.plots) {
        for (const std::string& name : plot.curves) static_cast<void>(request.plant->system->signal(name));
        if (plot.kind == PlotKind::phase && plot.curves.size() != 2)
            throw Error(say("a phase portrait needs two signals."));
        if (plot.kind >= PlotKind::profile && row_slots(*request.plant, plot.part).count == 0) {
            throw Error(plot.part.empty() ? say("a profile or a map needs a beam, a chain or a rod.")
                                          : say("'%1' is no beam, chain or rod.", plot.part));
        }
    }
    const std::size_t count = request.plots.size() + request.charts.size();
    const bool needs_one =
        request.format == ExportFormat::csv || (is_figure(request.format) && request.figure == FigureKind::plots);
    if (needs_one && count == 0) throw Error(say("there is no plot to export."));
    if (request.format <= ExportFormat::pdf && count > most_exported_plots) {
        throw Error(say("one picture holds %1 plots at most.", most_exported_plots));
    }
}

void check_frames(const ExportRequest& request) {
    if (request.live && request.format == ExportFormat::html) return;
    const bool is_stored = request.format >= ExportFormat::vrml && request.format <= ExportFormat::html;
    if (!is_stored && !is_video(request.format) && request.format != ExportFormat::pack) return;
    if (!(request.rate > 0 && request.speed > 0))
        throw Error(say("the frame rate and the speed must be greater than 0."));
    const int limit = is_stored ? most_stored_frames : most_video_frames;
    if (request.frame_count() > limit) {
        throw Error(
            say("that would be %1 frames, and the limit is %2. Choose a shorter time, a lower frame rate or a higher "
                "speed.",
                request.frame_count(), limit));
    }
    if (request.format == ExportFormat::gif && request.rate > fastest_gif) {
        throw Error(say("a GIF can show %1 frames a second at most.", fastest_gif));
    }
}

}  // namespace

std::set<ReportSection> usual_sections() {
    using enum ReportSection;
    return {picture, parameters, lagrange, newton_euler, algorithmic, small_motion, analysis, plots};
}

LiveChoices usual_live_choices(const Document& document) {
    const std::string& panel = document.view.panel;
    const bool is_overview = panel == "analysis" || panel == "analysis/overview";
    return {sliders_to_present(document), is_overview || panel == "analysis/poles" || panel == "analysis/control",
            is_overview || panel == "analysis/modes",
            panel == "analysis/response" || (is_overview && !document.inputs.members().empty())};
}

ExportRequest plain_request(const SharedPlant& plant) {
    return {.plant = plant, .script = Script(*plant), .to = tempo_of(plant).span};
}

std::string_view extension_of(ExportFormat format) {
    constexpr std::array extensions{".mp4", ".webm", ".gif", ".png",  ".png",   ".svg", ".pdf",
                                    ".csv", ".wrl",  ".glb", ".html", ".ipynb", ".pdf", ""};
    return extensions.at(static_cast<std::size_t>(format));
}

void check_request(const ExportRequest& request) {
    const QSize size = request.sheet.size;
    if (std::min(size.width(), size.height()) < smallest_sheet_side ||
        std::max(size.width(), size.height()) > largest_sheet_side) {
        throw Error(say("width and height must be from %1 to %2 pixels.", smallest_sheet_side, largest_sheet_side));
    }
    if (!(request.to - request.from > 1e-9 * request.to)) throw Error(say("the time range must end after it begins."));
    if (std::min(request.from, request.time) < request.script.begin()) {
        throw Error(say("this run begins at t = %1 s.", request.script.begin()));
    }
    const bool can_be_transparent = request.format >= ExportFormat::frames && request.format <= ExportFormat::pdf;
    if (request.sheet.transparent && !can_be_transparent)
        throw Error(say("only PNG, SVG and PDF pictures can be transparent."));
    if (request.format >= ExportFormat::report && request.sections.empty())
        throw Error(say("choose at least one section for the report."));
    check_plots(request);
    check_frames(request);
}

}  // namespace oscilla
