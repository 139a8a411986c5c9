#include <algorithm>
#include <array>
#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/analysis/loop_arguments.h"
#include "app/commands/exports/export_call.h"
#include "core/analysis/design/defaults.h"
#include "core/base/language.h"
#include "core/charts/control_charts.h"
#include "core/playback/plots.h"
#include "render/export/figures/linear_figures.h"

namespace oscilla {
namespace {

std::map<std::string, LinearFigure> linear_kinds() {
    return {{"poles", LinearFigure::poles},     {"modes", LinearFigure::modes}, {"bode", LinearFigure::bode},
            {"nyquist", LinearFigure::nyquist}, {"step", LinearFigure::step},   {"impulse", LinearFigure::impulse}};
}

constexpr std::array<std::string_view, 4> loop_kinds{"loop-bode", "loop-nyquist", "locus", "diagram"};

std::vector<Chart> charts_of_loop(const ChosenLoop& chosen, const std::string& kind, std::vector<Message>& notes) {
    if (kind == "diagram")
        return {block_diagram_chart(chosen.plant, chosen.near, chosen.input, notes, stop_if_interrupted)};
    const ControlLoop loop = break_loop(chosen.plant, chosen.near, chosen.input, stop_if_interrupted);
    if (kind == "locus") {
        const RootLocus locus = trace_root_locus(loop, stop_if_interrupted);
        notes = locus.notes;
        return {root_locus_chart(loop, locus)};
    }
    const Margins margins = find_margins(loop, stop_if_interrupted);
    notes = margins.notes;
    const MarginCharts charts = margin_charts(loop, margins, stop_if_interrupted);
    return kind == "loop-bode" ? std::vector{charts.magnitude, charts.phase} : std::vector{charts.nyquist};
}

struct PlotCall : ExportCall {
    std::string kind = "time";
    std::string part;
    std::string input;
    std::string observed;
    NearArgument near;
    bool of_design = false;
    bool decimal_comma = false;

    [[nodiscard]] std::vector<Chart> charts_of_linear_model(const SharedPlant& plant, ExportFormat format) const {
        const std::vector<std::string> outputs = observed.empty() ? std::vector<std::string>{} : std::vector{observed};
        const LinearModel linear = linearised_or_idle(plant, near.state(*plant), outputs, stop_if_interrupted);
        print_notes(linear.notes);
        const std::vector<std::string> inputs = linear.inputs();
        const int index = input.empty() ? 0 : static_cast<int>(std::ranges::find(inputs, input) - inputs.begin());
        if (!input.empty() && index == std::ssize(inputs))
            throw Error(say("--input: the model has no input '%1'.", input));
        std::vector<Message> notes;
        std::optional<InEnglish> for_programs;
        if (format == ExportFormat::csv) for_programs.emplace();
        std::vector<Chart> charts = linear_figure(linear, linear_kinds().at(kind), index, stop_if_interrupted, &notes);
        for_programs.reset();
        print_notes(notes);
        return charts;
    }

    [[nodiscard]] std::vector<Chart> charts_of_controller(const SharedPlant& plant, ExportFormat format) const {
        const ChosenLoop chosen = choose_loop(plant, near, input, of_design);
        std::vector<Message> notes;
        std::optional<InEnglish> for_programs;
        if (format == ExportFormat::csv) for_programs.emplace();
        std::vector<Chart> charts = charts_of_loop(chosen, kind, notes);
        for_programs.reset();
        print_notes(notes);
        return charts;
    }

    void plot() const {
        using enum ExportFormat;
        const ExportFormat format = format_among({png, svg, pdf, csv});
        refuse_if(kind == "phase" && signal_lists.empty(), "--signals",
                  said("a phase portrait needs two: --signals q,q_dot"));
        refuse_if(kind != "time" && kind != "phase" && !signal_lists.empty(), "--signals",
                  said("is for the kinds time and phase"));
        const bool is_of_loop = std::ranges::find(loop_kinds, kind) != loop_kinds.end();
        refuse_if(of_design && !is_of_loop, "--design",
                  said("is for the kinds loop-bode, loop-nyquist, locus and diagram"));
        refuse_if(kind == "diagram" && format == csv, "-o",
                  said("a block diagram has no numbers to export. Export it as a figure."));
        run(format, [&](ExportRequest& request) {
            request.figure = FigureKind::plots;
            request.decimal_comma = decimal_comma;
            if (kind == "time") {
                if (request.plots.empty()) request.plots = plots_of(*request.plant);
            } else if (kind == "phase") {
                for (Plot& each : request.plots) each.kind = PlotKind::phase;
            } else if (kind == "profile" || kind == "map") {
                request.plots = {{kind == "map" ? PlotKind::map : PlotKind::profile,
                                  {},
                                  part.empty() ? first_row(*request.plant) : part}};
            } else if (is_of_loop) {
                request.charts = charts_of_controller(request.plant, format);
            } else {
                request.charts = charts_of_linear_model(request.plant, format);
            }
        });
    }
};

}  // namespace

void add_plot(CLI::App& program) {
    const auto own = std::make_shared<PlotCall>();
    CLI::App& command = own->add_to(program, "plot", said("Export a plot or its numbers"), ".png .svg .pdf .csv");
    std::vector<std::string> kinds{"time", "phase", "profile", "map"};
    for (const auto& linear : linear_kinds()) kinds.push_back(linear.first);
    kinds.insert(kinds.end(), loop_kinds.begin(), loop_kinds.end());
    command.add_option("--kind", own->kind, said("What to plot (default: time)"))->check(CLI::IsMember(kinds));
    command.add_option("--part", own->part, said("The chain, rod or beam of a profile or a map (default: the first)"))
        ->type_name("ID");
    command.add_option("--input", own->input, said("Of the linear model's plots (default: the first)"))
        ->type_name("NAME");
    command.add_option("--output", own->observed, said("Of the linear model's plots (default: the first)"))
        ->type_name("NAME");
    add_design_flag(command, own->of_design);
    own->near.add_to(command);
    command.add_flag("--decimal-comma", own->decimal_comma, said("CSV with semicolons and decimal commas"));
    own->add_sheet_options(command);
    command.callback([own] { own->plot(); });
}

}  // namespace oscilla
