#include "app/commands/language.h"

#include <regex>
#include <string_view>

#include <CLI/CLI.hpp>

#include "app/commands/command.h"

namespace oscilla {
namespace {

constexpr std::string_view language_option = "--language";

/// CLI11 words its complaints itself, so they are recognised by the same sentences that the catalogue translates.
std::string translated_complaint(std::string complaint) {
    const std::array known{say("%1 is required"),
                           say("The following argument was not expected: %1"),
                           say("The following arguments were not expected: %1"),
                           say("%1 requires %2"),
                           say("%1 excludes %2"),
                           say("%1: Value %2 not in range %3 to %4"),
                           say("%1: %2 not in %3"),
                           say("%1: %2 required %3 missing"),
                           say("%1: At Most %2 required but received %3"),
                           say("Could not convert: %1")};
    // The regular expressions recurse for each letter.
    if (complaint.size() > 1000) return complaint;
    // Later versions put a range in brackets.
    complaint = std::regex_replace(complaint, std::regex(R"(range \[(\S+) - (\S+)\])"), "range $1 to $2");
    for (Message message : known) {
        std::smatch match;
        if (!std::regex_match(complaint, match, std::regex(std::regex_replace(message.id, std::regex("%\\d"), "(.*)"))))
            continue;
        message.arguments.assign(match.begin() + 1, match.end());
        return spell(message);
    }
    return complaint;
}

void translate_headings(CLI::App& command) {
    command.get_formatter()->label("Usage", said("Usage"));
    for (const char* spelling : {"Positionals", "POSITIONALS"})  // it differs between versions
        command.get_formatter()->label(spelling, said("Positionals"));
    command.get_formatter()->label("OPTIONS", said("OPTIONS"));
    command.get_formatter()->label("SUBCOMMAND", said("SUBCOMMAND"));
    command.get_formatter()->label("REQUIRED", said("REQUIRED"));
    command.get_formatter()->label("Needs", said("Needs"));
    command.get_formatter()->label("Excludes", said("Excludes"));
    command.get_help_ptr()->description(said("Print this help message and exit"));
    command.group(said("Subcommands"));
    for (CLI::Option* option : command.get_options()) option->group(said("Options"));
}

}  // namespace

std::optional<Language> language_argument(std::span<char* const> arguments) {
    for (std::size_t k = 1; k < arguments.size(); ++k) {
        const std::string_view word = arguments[k];
        if (word == "--") break;
        if (word == language_option && k + 1 < arguments.size()) return language_from_code(arguments[k + 1]);
        if (word.starts_with(std::string(language_option) + '='))
            return language_from_code(word.substr(language_option.size() + 1));
    }
    return std::nullopt;
}

void add_language(CLI::App& program) {
    std::vector<CLI::App*> commands = program.get_subcommands({});
    commands.push_back(&program);
    for (CLI::App* command : commands) {
        command->add_option(std::string(language_option))
            ->description(said("The language of text for people (default: the system's)"))
            ->type_name("TEXT")
            ->check(CLI::IsMember({"de", "en"}));
        translate_headings(*command);
    }
    program.failure_message([](const CLI::App* /*command*/, const CLI::Error& error) {
        return translated_complaint(error.what()) + '\n' + said("Run with --help for more information.") + '\n';
    });
}

}  // namespace oscilla
