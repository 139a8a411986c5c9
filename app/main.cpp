#include <iostream>

#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "app/commands/language.h"
#include "app/studio/studio.h"
#include "app/system/system.h"
#include "core/base/text.h"

namespace {

using oscilla::said;

constexpr int bad_input = 1;
constexpr int wrong_call = 2;

int report(const oscilla::Error& error, const std::string& file) {
    constexpr std::size_t most_shown = 20;
    const std::vector<oscilla::Problem>& problems = error.problems();
    for (std::size_t k = 0; k < std::min(problems.size(), most_shown); ++k) {
        std::cerr << "oscilla: " << (file.empty() ? "" : file + ": ") << describe(problems[k]) << '\n';
    }
    if (problems.size() > most_shown)
        std::cerr << "oscilla: " << said("and %1 more.", static_cast<double>(problems.size() - most_shown)) << '\n';
    return bad_input;
}

/// A first word that names no file was meant for a subcommand. False if it is none such.
bool report_unknown_subcommand(const CLI::App& program, const std::string& word) {
    std::error_code ignored;
    if (word.empty() || word.find_first_of(".:/\\") != std::string::npos ||
        std::filesystem::exists(oscilla::path_from_utf8(word), ignored))
        return false;
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({})) names.push_back(command->get_name());
    const std::string guess = oscilla::nearest_word(word, names);
    std::cerr << "oscilla: "
              << (guess.empty() ? said("'%1' is neither a subcommand nor a file. See oscilla --help.", word)
                                : said("'%1' is neither a subcommand nor a file. Did you mean '%2'?", word, guess))
              << '\n';
    return true;
}

int run(int argc, char** argv) {
    const std::optional<oscilla::Language> language =
        oscilla::language_argument({argv, static_cast<std::size_t>(argc)});
    oscilla::set_language(language ? *language : oscilla::system_language());
    CLI::App program(
        said(
            "Oscilla: draw a dynamic system, watch it move, tweak it live.\nWithout a subcommand it opens the studio."),
        "oscilla");
    program.allow_windows_style_options(false);  // or /course/a.oscilla would be an option there
    program.set_version_flag("--version", "oscilla " OSCILLA_VERSION,
                             said("Display program version information and exit"));
    std::string model;
    program.add_option("MODEL", model, said("A model file, or example:NAME, to open in the studio"));
    program.require_subcommand(0, 1);
    oscilla::add_simulate(program);
    oscilla::add_events(program);
    oscilla::add_linear_analyses(program);
    oscilla::add_control_analyses(program);
    oscilla::add_run_analyses(program);
    oscilla::add_identification(program);
    oscilla::add_derive(program);
    oscilla::add_render(program);
    oscilla::add_plot(program);
    oscilla::add_report(program);
    oscilla::add_site(program);
    oscilla::add_exercise(program);
    oscilla::add_steps(program);
    oscilla::add_examples(program);
    oscilla::add_references(program, OSCILLA_VERSION);
    oscilla::add_language(program);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0 && report_unknown_subcommand(program, model)) return wrong_call;
        return program.exit(error) == 0 ? 0 : wrong_call;
    }
    if (!program.get_subcommands().empty()) return 0;
    if (report_unknown_subcommand(program, model)) return wrong_call;
    return oscilla::run_studio(argv[0], model, OSCILLA_VERSION, language);
}

}  // namespace

int main(int argc, char** argv) {
    oscilla::prepare_process();
    try {
        return run(argc, argv);
    } catch (const oscilla::FileError& error) {
        return report(error, error.file());
    } catch (const oscilla::Error& error) {
        return report(error, "");
    } catch (const std::bad_alloc&) {
        std::cerr << "oscilla: " << said("there is not enough memory.") << '\n';
    } catch (const std::exception& error) {
        std::cerr << "oscilla: " << error.what() << '\n';
    }
    return bad_input;
}
