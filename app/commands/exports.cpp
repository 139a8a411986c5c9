#include <QElapsedTimer>
#include <QGuiApplication>
#include <algorithm>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/model/examples.h"
#include "core/playback/plots.h"
#include "core/playback/tempo.h"
#include "render/export/export.h"
#include "render/export/figures/linear_figures.h"
#include "render/export/live/assets.h"
#include "render/export/live/live_page.h"

namespace oscilla {
namespace {

constexpr double latest_time = 1e15;

/// Qt's fonts without a display, whatever the environment asks for.
class OffscreenQt {
public:
    OffscreenQt() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");  // a desktop's theme would look for its display
        qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
            // Qt misses a login session's folder, which nothing here needs.
            if (!text.contains("XDG_RUNTIME_DIR")) std::cerr << text.toStdString() << '\n';
        });
        application_.emplace(count_, &name_);
    }

private:
    int count_ = 1;
    std::string text_ = "oscilla";
    char* name_ = text_.data();
    std::optional<QGuiApplication> application_;
};

/// After the first seconds it says now and then how far the work is.
class ProgressLine {
public:
    ProgressLine() { clock_.start(); }

    void operator()(double share) {
        stop_if_interrupted();
        const double elapsed = static_cast<double>(clock_.elapsed()) / 1000;
        if (elapsed < next_) return;
        next_ = std::min(1.5 * elapsed + 1, elapsed + 30);
        const std::optional<int> left = seconds_left(elapsed, share);
        const int percent = static_cast<int>(100 * share);
        std::cerr << "oscilla: "
                  << (left ? said("%1 %, about %2 s left", percent, *left) : std::to_string(percent) + " %") << '\n';
    }

private:
    QElapsedTimer clock_;
    double next_ = 3;
};

QSize read_size(const std::string& text) {
    const QStringList sides = QString::fromStdString(text).toLower().split(u'x');
    const QSize size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
    if (std::min(size.width(), size.height()) < smallest_sheet_side ||
        std::max(size.width(), size.height()) > largest_sheet_side) {
        throw CLI::ValidationError(
            "--size", said("must be like 1280x720, with sides from %1 to %2", smallest_sheet_side, largest_sheet_side));
    }
    return size;
}

std::vector<std::string> listed_names(const std::string& list) {
    std::vector<std::string> names;
    for (const std::string& name : split(list, ',')) names.emplace_back(trimmed(name));
    return names;
}

/// The options that `render`, `plot` and `report` share. A number that was not given is NaN.
struct ExportCall {
    ModelArguments model;
    std::string output;
    double from = 0;
    double duration = NAN;
    double time = NAN;
    double rate = NAN;
    double speed = 1;
    double text_size = NAN;
    std::string size;
    std::string preset;
    std::vector<std::string> signal_lists;
    bool dark = false;
    bool transparent = false;
    bool no_title = false;

    CLI::App& add_to(CLI::App& program, const char* name, const std::string& help, const std::string& output_help) {
        CLI::App& command = *program.add_subcommand(name, help);
        model.add_to(command);
        command.add_option("-o,--output-file", output, output_help)->type_name("FILE")->required();
        add_number(command, "--duration", duration, 1e-12, latest_time,
                   said("How much of the run, in seconds (default: what the model's plots show)"));
        add_number(command, "--from", from, 0, latest_time, said("Where that begins, in seconds (default: 0)"));
        command.add_option("--signals", signal_lists, said("A plot of these over time (repeatable)"))
            ->type_name("A,B")
            ->allow_extra_args(false);
        return command;
    }

    void add_sheet_options(CLI::App& command) {
        CLI::Option* sized =
            command.add_option("--size", size, said("In pixels (default: 1280x720)"))->type_name("WxH");
        command.add_option("--preset", preset, said("A size and a text size"))
            ->check(CLI::IsMember({"slide", "column", "720p", "1080p", "4k"}))
            ->excludes(sized);
        add_number(command, "--text-size", text_size, 4, 500, said("In pixels (default: to suit the size)"));
        command.add_flag("--dark", dark, said("Light lines on a dark ground"));
        command.add_flag("--transparent", transparent, said("No ground, in PNG, SVG and PDF"));
        command.add_flag("--no-title", no_title, said("Leave out the model's title"));
    }

    [[nodiscard]] ExportFormat format_among(std::initializer_list<ExportFormat> formats) const {
        const std::string name = QString::fromStdString(output).toLower().toStdString();
        std::vector<std::string> known;
        for (const ExportFormat format : formats) {
            if (name.ends_with(extension_of(format))) return format;
            known.emplace_back(extension_of(format));
        }
        throw CLI::ValidationError("-o", said("the file's name must end in %1", join(known, " ")));
    }

    [[nodiscard]] Sheet sheet() const {
        const std::map<std::string, Sheet> presets{
            {"", Sheet::of_size(size.empty() ? QSize(1280, 720) : read_size(size))},
            {"slide", Sheet::slide()},
            {"column", Sheet::paper_column()},
            {"720p", Sheet::of_size({1280, 720})},
            {"1080p", Sheet::of_size({1920, 1080})},
            {"4k", Sheet::of_size({3840, 2160})}};
        Sheet made = presets.at(preset);
        if (!std::isnan(text_size)) made.text_size = text_size;
        made.dark = dark;
        made.transparent = transparent;
        return made;
    }

    /// `complete` adds what only one subcommand knows.
    void run(ExportFormat format, const std::function<void(ExportRequest&)>& complete) const {
        const Sheet chosen_sheet = sheet();
        const OffscreenQt qt;
        catch_interrupts();
        model.use([&](const SharedPlant& plant) {
            ExportRequest request = plain_request(plant);
            request.format = format;
            request.sheet = chosen_sheet;
            request.from = from;
            request.to = from + (std::isnan(duration) ? request.to : duration);
            request.time = std::isnan(time) ? from : time;
            request.rate = std::isnan(rate) ? usual_rate(format) : rate;
            request.speed = speed;
            request.title = !no_title;
            request.warnings = std::make_shared<Warnings>();
            for (const std::string& list : signal_lists) request.plots.push_back({PlotKind::time, listed_names(list)});
            complete(request);
            try {
                write_export(path_from_utf8(output), request, ExportProgress(ProgressLine()));
                print_warnings(*request.warnings);
            } catch (const WriteError& error) {
                throw FileError(to_qt(error.path()).toStdString(), error);
            }
        });
    }
};

void refuse_if(bool is_wrong, const char* option, const std::string& reason) {
    if (is_wrong) throw CLI::ValidationError(option, reason);
}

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
