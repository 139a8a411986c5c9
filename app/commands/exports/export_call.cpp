#include "app/commands/exports/export_call.h"

#include <algorithm>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "app/system/system.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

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

}  // namespace

OffscreenQt::OffscreenQt() {
    prepare_for_drawing();
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
        // Qt misses a login session's folder, which nothing here needs.
        if (!text.contains("XDG_RUNTIME_DIR")) std::cerr << text.toStdString() << '\n';
    });
    application_.emplace(count_, &name_);
    find_own_files();
}

void ProgressLine::operator()(double share) {
    stop_if_interrupted();
    const double elapsed = static_cast<double>(clock_.elapsed()) / 1000;
    if (elapsed < next_) return;
    next_ = std::min(1.5 * elapsed + 1, elapsed + 30);
    const std::optional<int> left = seconds_left(elapsed, share);
    const int percent = static_cast<int>(100 * share);
    std::cerr << "oscilla: " << (left ? said("%1 %, about %2 s left", percent, *left) : std::to_string(percent) + " %")
              << '\n';
}

std::vector<std::string> listed_names(const std::string& list) {
    std::vector<std::string> names;
    for (const std::string& name : split(list, ',')) names.emplace_back(trimmed(name));
    return names;
}

void refuse_if(bool is_wrong, const char* option, const std::string& reason) {
    if (is_wrong) throw CLI::ValidationError(option, reason);
}

CLI::App& ExportCall::add_to(CLI::App& program, const char* name, const std::string& help,
                             const std::string& output_help) {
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

void ExportCall::add_sheet_options(CLI::App& command) {
    CLI::Option* sized = command.add_option("--size", size, said("In pixels (default: 1280x720)"))->type_name("WxH");
    command.add_option("--preset", preset, said("A size and a text size"))
        ->check(CLI::IsMember({"slide", "column", "720p", "1080p", "4k"}))
        ->excludes(sized);
    add_number(command, "--text-size", text_size, 4, 500, said("In pixels (default: to suit the size)"));
    command.add_flag("--dark", dark, said("Light lines on a dark ground"));
    command.add_flag("--transparent", transparent, said("No ground, in PNG, SVG and PDF"));
    command.add_flag("--no-title", no_title, said("Leave out the model's title"));
}

ExportFormat ExportCall::format_among(std::initializer_list<ExportFormat> formats) const {
    const std::string name = QString::fromStdString(output).toLower().toStdString();
    std::vector<std::string> known;
    for (const ExportFormat format : formats) {
        if (name.ends_with(extension_of(format))) return format;
        known.emplace_back(extension_of(format));
    }
    throw CLI::ValidationError("-o", said("the file's name must end in %1", join(known, " ")));
}

Sheet ExportCall::sheet() const {
    const std::map<std::string, Sheet> presets{{"", Sheet::of_size(size.empty() ? QSize(1280, 720) : read_size(size))},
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

void ExportCall::run(ExportFormat format, const std::function<void(ExportRequest&)>& complete) const {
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

}  // namespace oscilla
