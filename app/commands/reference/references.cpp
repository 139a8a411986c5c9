#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "app/commands/reference/synopsis.h"
#include "core/base/text.h"
#include "core/model/examples.h"
#include "core/model/schema.h"

namespace oscilla {
namespace {

Argument argument_of(const CLI::Option& option) {
    Argument argument{.help = option.get_description(), .required = option.get_required()};
    for (const std::string& name : option.get_snames()) argument.names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) argument.names.push_back("--" + name);
    if (option.get_items_expected_max() == 0) return argument;
    argument.repeatable = option.get_expected_max() > 1;

    // CLI11 appends what it checks to the type's name: "TEXT:{text,json}", "INT:INT in [1 - 200]".
    const std::string type = option.get_type_name();
    const std::size_t choices = type.find(":{");
    if (choices != std::string::npos)
        argument.choices = split(type.substr(choices + 2, type.find('}') - choices - 2), ',');
    argument.value = type.starts_with("INT") ? "N" : type.substr(0, choices);
    if (argument.is_positional()) argument.value = option.get_name(true);
    return argument;
}

Synopsis synopsis_of(const CLI::App& command) {
    Synopsis synopsis{command.get_name(), command.get_description(), {}};
    for (const CLI::Option* option : command.get_options()) synopsis.arguments.push_back(argument_of(*option));
    for (const CLI::App* inner : command.get_subcommands({})) synopsis.commands.push_back(synopsis_of(*inner));
    return synopsis;
}

std::string completion_for(const std::string& shell, const CLI::App& program) {
    Synopsis synopsis = synopsis_of(program);
    std::vector<std::string> names;
    std::vector<std::string> models;
    for (const Example& example : examples()) models.push_back("example:" + names.emplace_back(example.name));
    for (Synopsis& command : synopsis.commands) {
        for (Argument& argument : command.arguments) {
            if (command.name == "examples" && argument.is_positional()) argument.choices = names;
        }
    }
    if (shell == "bash") return bash_completion(synopsis, models);
    return shell == "zsh" ? zsh_completion(synopsis, models) : fish_completion(synopsis, models);
}

CLI::App& add_reference(CLI::App& program, const char* name, const std::string& help,
                        std::function<std::string()> text) {
    const auto output = std::make_shared<Output>();
    CLI::App& command = *program.add_subcommand(name, help);
    output->add_to(command);
    command.callback([output, text = std::move(text)] {
        output->write(text());
        output->commit();
    });
    return command;
}

}  // namespace

void add_references(CLI::App& program, const std::string& version) {
    add_reference(program, "schema", said("Write the JSON Schema of the model file"), model_schema);
    const auto shell = std::make_shared<std::string>();
    add_reference(program, "completion", said("Write the script that completes these commands in a shell"),
                  [&program, shell] { return completion_for(*shell, program); })
        .add_option("SHELL", *shell, said("The shell to write it for"))
        ->check(CLI::IsMember({"bash", "zsh", "fish"}))
        ->required();
    add_reference(program, "manpage", said("Write the man page"),
                  [&program, version] { return man_page(synopsis_of(program), version); });
}

}  // namespace oscilla
