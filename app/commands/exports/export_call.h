#pragma once

#include <QElapsedTimer>
#include <QGuiApplication>

#include "app/commands/command.h"
#include "render/export/export.h"

/// What the exporting subcommands share.
namespace oscilla {

inline constexpr double latest_time = 1e15;

/// Qt's fonts without a display, whatever the environment asks for.
class OffscreenQt {
public:
    OffscreenQt();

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

    void operator()(double share);

private:
    QElapsedTimer clock_;
    double next_ = 3;
};

std::vector<std::string> listed_names(const std::string& list);
void refuse_if(bool is_wrong, const char* option, const std::string& reason);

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

    CLI::App& add_to(CLI::App& program, const char* name, const std::string& help, const std::string& output_help);
    void add_sheet_options(CLI::App& command);
    [[nodiscard]] ExportFormat format_among(std::initializer_list<ExportFormat> formats) const;
    [[nodiscard]] Sheet sheet() const;
    /// `complete` adds what only one subcommand knows.
    void run(ExportFormat format, const std::function<void(ExportRequest&)>& complete) const;
};

}  // namespace oscilla
