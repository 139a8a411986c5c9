#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "app/commands/exports/export_call.h"
#include "core/base/language.h"
#include "core/playback/plots.h"
#include "render/export/figures/linear_figures.h"

namespace oscilla {
namespace {

std::map<std::string, LinearFigure> linear_kinds() {
    return {{"poles", LinearFigure::poles},     {"modes", LinearFigure::modes}, {"bode", LinearFigure::bode},
            {"nyquist", LinearFigure::nyquist}, {"step", LinearFigure::step},   {"impulse", LinearFigure::impulse}};
}

struct PlotCall : ExportCall {
    std::string kind = "time";
    std::string part;
    std::string input;
    std::string observed;
    NearArgument near;
    bool decimal_comma = false;

    [[nodiscard]] std::string row_part(const Plant& plant) const {
        if (!part.empty()) return part;
        if (!plant.system->rods.empty()) return plant.document->parts[plant.system->rods.front().part].id;
        return plant.system->chains.empty() ? "" : plant.document->parts[plant.system->chains.front().part].id;
    }

    [[nodiscard]] std::vector<Chart> charts_of_linear_model(const SharedPlant& plant, ExportFormat format) const {
        const std::vector<std::string> outputs = observed.empty() ? std::vector<std::string>{} : std::vector{observed};
        const LinearModel linear = linearise(plant, near.state(*plant), outputs, stop_if_interrupted);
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

    void plot() const {
        using enum ExportFormat;
        const ExportFormat format = format_among({png, svg, pdf, csv});
        refuse_if(kind == "phase" && signal_lists.empty(), "--signals",
                  said("a phase portrait needs two: --signals q,q_dot"));
        refuse_if(kind != "time" && kind != "phase" && !signal_lists.empty(), "--signals",
                  said("is for the kinds time and phase"));
        run(format, [&](ExportRequest& request) {
            request.figure = FigureKind::plots;
            request.decimal_comma = decimal_comma;
            if (kind == "time") {
                if (request.plots.empty()) request.plots = plots_of(*request.plant);
            } else if (kind == "phase") {
                for (Plot& each : request.plots) each.kind = PlotKind::phase;
            } else if (kind == "profile" || kind == "map") {
                request.plots = {{kind == "map" ? PlotKind::map : PlotKind::profile, {}, row_part(*request.plant)}};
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
    command.add_option("--kind", own->kind, said("What to plot (default: time)"))->check(CLI::IsMember(kinds));
    command.add_option("--part", own->part, said("The chain or rod of a profile or a map (default: the first)"))
        ->type_name("ID");
    command.add_option("--input", own->input, said("Of the linear model's plots (default: the first)"))
        ->type_name("NAME");
    command.add_option("--output", own->observed, said("Of the linear model's plots (default: the first)"))
        ->type_name("NAME");
    own->near.add_to(command);
    command.add_flag("--decimal-comma", own->decimal_comma, said("CSV with semicolons and decimal commas"));
    own->add_sheet_options(command);
    command.callback([own] { own->plot(); });
}

}  // namespace oscilla
