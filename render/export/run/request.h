#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/charts/chart.h"
#include "core/playback/trajectory.h"
#include "render/export/output/sheet.h"

namespace oscilla {

enum class ExportFormat : std::uint8_t {
    mp4,
    webm,
    gif,
    frames,
    png,
    svg,
    pdf,
    csv,
    vrml,
    gltf,
    html,
    notebook,
    report,
    pack
};

inline constexpr int most_flashes = 60;

/// What a still picture shows.
enum class FigureKind : std::uint8_t { canvas, strobe, free_body, plots };

/// In the order in which a report has them. Its title and the model's notes always come first.
enum class ReportSection : std::uint8_t {
    picture,
    parameters,
    lagrange,
    newton_euler,
    algorithmic,
    small_motion,
    analysis,
    plots,
    lesson,
    answers
};

/// All but the lesson and its answers.
std::set<ReportSection> usual_sections();

/// What the lecturer puts on a live page, besides the plots.
struct LiveChoices {
    std::vector<std::string> sliders{};  ///< parameters and inputs
    bool poles = false;
    bool modes = false;
    bool bode = false;
};

/// What the model shows while it is presented.
LiveChoices usual_live_choices(const Document& document);

/// Everything about one export. The dialog and the subcommands fill it in, and nothing else decides the result.
struct ExportRequest {
    SharedPlant plant;                     ///< as it is now; its document gives the title and the view
    Script script;                         ///< the run, with its slider moves and pulls
    std::shared_ptr<Warnings> warnings{};  ///< if set, it gets those of that run

    ExportFormat format = ExportFormat::mp4;
    FigureKind figure = FigureKind::canvas;
    Sheet sheet{};

    double from = 0;  ///< the stretch of the run, s
    double to = 10;
    double time = 0;   ///< of a still picture, s
    double rate = 30;  ///< frames a second
    double speed = 1;  ///< model seconds per second
    int flashes = 7;   ///< of a strobe picture

    std::vector<Plot> plots{};    ///< of the run
    std::vector<Chart> charts{};  ///< finished ones, such as a Bode plot, shown after those
    bool equations = false;       ///< beside the canvas; a web page always has them
    bool title = true;
    bool decimal_comma = false;
    std::set<ReportSection> sections = usual_sections();  ///< of a report
    /// With these a web page runs the model; without, it plays a recording. A lecture pack has both pages.
    std::optional<LiveChoices> live{};

    /// How long the stretch takes to play, in frames.
    [[nodiscard]] double frame_count() const { return std::max(1.0, std::round((to - from) / speed * rate)); }
    [[nodiscard]] double time_of_frame(int frame) const { return std::min(from + frame * speed / rate, to); }
    [[nodiscard]] QString title_text() const { return QString::fromStdString(plant->document->title).simplified(); }
};

/// For a run that nobody touches, as long as the model's plots show.
ExportRequest plain_request(const SharedPlant& plant);

/// With its dot; empty for the lecture pack, which is a folder.
std::string_view extension_of(ExportFormat format);

/// A GIF counts in hundredths of a second, so 25 frames a second are exact and 30 are not.
inline double usual_rate(ExportFormat format) { return format == ExportFormat::gif ? 25 : 30; }

inline bool is_video(ExportFormat format) { return format <= ExportFormat::frames; }
inline bool is_figure(ExportFormat format) { return format >= ExportFormat::png && format <= ExportFormat::pdf; }

/// Throws `Error` for a request that cannot be met or is beyond the limits, without running anything.
void check_request(const ExportRequest& request);

}  // namespace oscilla
