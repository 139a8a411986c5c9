#include <algorithm>

#include <CLI/CLI.hpp>

#include "app/commands/exports/export_call.h"
#include "core/model/examples.h"
#include "core/playback/plots.h"
#include "core/playback/tempo.h"
#include "render/export/live/assets.h"
#include "render/export/live/live_page.h"

namespace oscilla {
namespace {

void require_live_engine() {
    if (const std::optional<Message> reason = missing_live_engine()) throw Error(*reason);
}

/// The lecturer's choices for a live page.
struct LiveArguments {
    std::optional<std::string> sliders;
    std::vector<std::string> analyses;

    CLI::Option* add_sliders(CLI::App& command) {
        return command
            .add_option("--sliders", sliders, said("The live page's sliders (default: those that the model presents)"))
            ->type_name("A,B");
    }

    CLI::Option* add_analyses(CLI::App& command) {
        return command
            .add_option("--analysis", analyses,
                        said("What a live page shows of the linear model, with commas between (default: what the "
                             "model's panel shows)"))
            ->delimiter(',')
            ->check(CLI::IsMember({"poles", "modes", "bode", "none"}))
            ->allow_extra_args(false);
    }

    void complete(ExportRequest& request, bool with_own_plots) const {
        const ExportRequest usual = usual_live_request(request.plant);
        if (with_own_plots) std::ranges::copy(usual.plots, std::back_inserter(request.plots));
        LiveChoices& choices = request.live.emplace(*usual.live);
        if (sliders) choices.sliders = listed_names(*sliders);
        std::erase(choices.sliders, "");
        if (analyses.empty()) return;
        choices.poles = std::ranges::count(analyses, "poles") > 0;
        choices.modes = std::ranges::count(analyses, "modes") > 0;
        choices.bode = std::ranges::count(analyses, "bode") > 0;
    }
};

struct SiteCall {
    std::vector<std::string> models;
    std::string output;
    std::string title;
    LiveArguments live;

    void write() const {
        require_live_engine();
        std::vector<std::string> sources = models;
        for (const Example& example : models.empty() ? examples() : std::span<const Example>())
            sources.push_back("example:" + std::string(example.name));
        const OffscreenQt qt;
        catch_interrupts();
        std::vector<SitePage> pages;
        for (const std::string& source : sources) {
            const std::string name = is_example(source) ? source.substr(source.find(':') + 1)
                                                        : to_qt(path_from_utf8(source).stem()).toStdString();
            use_model(source, [&](const SharedPlant& plant) {
                pages.push_back({name, plain_request(plant)});
                live.complete(pages.back().request, true);
            });
        }
        try {
            write_site(path_from_utf8(output), title, pages, ExportProgress(ProgressLine()));
        } catch (const WriteError& error) {
            throw FileError(to_qt(error.path()).toStdString(), error);
        }
    }
};

struct RenderCall : ExportCall {
    int flashes = 0;
    bool free_body = false;
    bool own_plots = false;
    bool equations = false;
    bool is_live = false;
    LiveArguments live;

    void render() const {
        using enum ExportFormat;
        ExportFormat format = format_among({mp4, webm, gif, png, svg, pdf, vrml, gltf, html});
        const bool has_duration = !std::isnan(duration);
        if (format == png && has_duration && flashes == 0 && std::isnan(time)) format = frames;
        const bool is_still = is_figure(format) && flashes == 0;
        refuse_if(!is_still && !std::isnan(time), "--time", said("is for a still picture; use --from and --duration"));
        refuse_if(is_still && has_duration && signal_lists.empty() && !own_plots, "--duration",
                  said("a still picture takes --time, or --strobe for several instants"));
        refuse_if(!is_figure(format) && (flashes > 0 || free_body), "-o",
                  said("--strobe and --free-body need .png, .svg or .pdf"));
        refuse_if(transparent && !is_figure(format) && format != frames, "--transparent",
                  said("needs .png, .svg or .pdf"));
        refuse_if(is_live && format != html, "--live", said("needs .html"));
        if (is_live) require_live_engine();
        run(format, [&](ExportRequest& request) {
            if (is_live) {
                // The page opens with the span and the speed that were asked for.
                Document document = *request.plant->document;
                if (has_duration) document.view.span = std::min(duration, 1e12);
                if (speed != 1) document.view.speed = std::clamp(speed, slowest_speed, fastest_speed);
                request.plant = assemble(std::move(document), request.plant);
                return live.complete(request, own_plots || signal_lists.empty());
            }
            if (flashes > 0) request.figure = FigureKind::strobe;
            if (flashes > 0) request.flashes = flashes;
            if (free_body) request.figure = FigureKind::free_body;
            if (!has_duration) request.to = std::max(request.to, request.time);
            if (own_plots || (request.format == html && signal_lists.empty())) {
                std::ranges::copy(plots_of(*request.plant), std::back_inserter(request.plots));
            }
            request.equations = equations;
        });
    }
};

}  // namespace

void add_render(CLI::App& program) {
    const auto own = std::make_shared<RenderCall>();
    CLI::App& command = own->add_to(
        program, "render", said("Export a video, a picture, a 3D scene or a web page"),
        said(".mp4 .webm .gif, .png .svg .pdf, .wrl .glb, .html; a .png with --duration gives numbered frames"));
    add_number(command, "--time", own->time, 0, latest_time, said("The instant of a still picture, in seconds"));
    add_number(command, "--fps", own->rate, 0.1, 240, said("Frames a second (default: 30, and 25 in a GIF)"));
    add_number(command, "--speed", own->speed, 1e-9, 1e9,
               said("Model seconds per second: below 1 is slow motion (default: 1)"));
    CLI::Option* strobe = command.add_option("--strobe", own->flashes, said("Show this many instants in one picture"))
                              ->check(CLI::Range(2, most_flashes));
    command.add_flag("--free-body", own->free_body, said("The free-body diagram in place of the model"))
        ->excludes(strobe);
    command.add_flag("--plots", own->own_plots, said("Show the model's plots beside it"));
    command.add_flag("--equations", own->equations, said("Show the equations beneath it"));
    CLI::Option* live =
        command.add_flag("--live", own->is_live, said("A web page that runs the model, in place of a recorded one"));
    own->live.add_sliders(command)->needs(live);
    own->live.add_analyses(command)->needs(live);
    for (const char* of_a_recording : {"--from", "--fps", "--time"}) live->excludes(of_a_recording);
    own->add_sheet_options(command);
    command.callback([own] { own->render(); });
}

void add_site(CLI::App& program) {
    const auto own = std::make_shared<SiteCall>();
    CLI::App& command = *program.add_subcommand("site", said("Write a course site, with a live page for each model"));
    command.add_option("MODEL", own->models, said("Model files, or example:NAME (default: all examples)"));
    command.add_option("-o,--output-file", own->output, said("The site's folder"))->type_name("FOLDER")->required();
    command.add_option("--title", own->title, said("The heading of its index"))->type_name("TEXT");
    own->live.add_analyses(command);
    command.callback([own] { own->write(); });
}

}  // namespace oscilla
