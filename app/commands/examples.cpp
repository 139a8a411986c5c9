#include "core/model/examples.h"

#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/base/language.h"
#include "core/model/file_format.h"

namespace oscilla {
namespace {

std::string list_examples() {
    std::size_t widest = 0;
    for (const Example& example : examples()) widest = std::max(widest, example.name.size());
    std::string text;
    for (const Example& example : examples()) {
        text += std::string(example.name) + std::string(widest + 2 - example.name.size(), ' ');
        text += load_model("example:" + std::string(example.name)).title + '\n';
    }
    return text;
}

std::string example_file(const std::string& source) {
    try {
        const InEnglish for_programs;
        return write_document(load_model(source));
    } catch (const Error& error) {
        throw FileError(source, error);
    }
}

}  // namespace

void add_examples(CLI::App& program) {
    const auto name = std::make_shared<std::string>();
    const auto output = std::make_shared<Output>();
    CLI::App& command =
        *program.add_subcommand("examples", said("List the built-in examples, or print one as a model file"));
    command.add_option("NAME", *name, said("The example to print"));
    output->add_to(command);
    command.callback([name, output] {
        const std::string source = is_example(*name) ? *name : "example:" + *name;
        output->write(name->empty() ? list_examples() : example_file(source));
        output->commit();
    });
}

}  // namespace oscilla
