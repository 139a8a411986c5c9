#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/exports/export_call.h"
#include "core/playback/plots.h"
#include "core/playback/tempo.h"

namespace oscilla {
namespace {

std::map<std::string, std::set<ReportSection>> report_sections() {
    using enum ReportSection;
    return {{"picture", {picture}},
            {"parameters", {parameters}},
            {"equations", {lagrange, newton_euler, algorithmic, small_motion}},
            {"lagrange", {lagrange}},
            {"newton-euler", {newton_euler}},
            {"algorithmic", {algorithmic}},
            {"small-motion", {small_motion}},
            {"analysis", {analysis}},
            {"plots", {plots}},
            {"lesson", {lesson}},
            {"answers", {answers}}};
}

struct ReportCall : ExportCall {
    bool is_pack = false;
    std::vector<std::string> sections;

    void report() const {
        run(is_pack ? ExportFormat::pack : format_among({ExportFormat::report}), [&](ExportRequest& request) {
            if (request.plots.empty()) request.plots = plots_of(*request.plant);
            request.speed = tempo_of(request.plant).speed;
            if (!sections.empty()) request.sections.clear();
            for (const std::string& name : sections) request.sections.merge(report_sections().at(name));
        });
    }
};

}  // namespace

void add_report(CLI::App& program) {
    const auto own = std::make_shared<ReportCall>();
    CLI::App& command = own->add_to(
        program, "report", said("Write a PDF with the model's picture, parameters, equations, analysis and plots"),
        said("A .pdf, or with --pack a folder"));
    command.add_flag("--pack", own->is_pack,
                     said("The lecture pack: report, video, web page, figures, LaTeX and model"));
    std::vector<std::string> names;
    for (const auto& section : report_sections()) names.push_back(section.first);
    command
        .add_option("--sections", own->sections,
                    said("What the report holds, with commas between (default: all but lesson and answers)"))
        ->delimiter(',')
        ->check(CLI::IsMember(names))
        ->allow_extra_args(false);
    command.callback([own] { own->report(); });
}

}  // namespace oscilla
