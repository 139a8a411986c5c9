#include "core/model/examples.h"

#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/base/language.h"
#include "core/model/file_format.h"

namespace oscilla {
namespace {

/// The name and the title of each, or only of those of one topic.
std::string list_examples(std::optional<Topic> topic = {}) {
    std::size_t widest = 0;
    for (const Example& example : examples()) widest = std::max(widest, example.name.size());
    std::string text;
    for (const Example& example : examples()) {
        if (topic && example.topic != *topic) continue;
        text += std::string(example.name) + std::string(widest + 2 - example.name.size(), ' ');
        text += load_model("example:" + std::string(example.name)).title + '\n';
    }
    return text;
}

std::string list_by_topic() {
    std::string text;
    for (const TopicHeading& heading : topic_headings())
        text += (text.empty() ? "" : "\n") + spell(heading.title) + ":\n" + list_examples(heading.topic);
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
    const auto by_topic = std::make_shared<bool>();
    const auto output = std::make_shared<Output>();
    CLI::App& command =
        *program.add_subcommand("examples", said("List the built-in examples, or print one as a model file"));
    CLI::Option* named = command.add_option("NAME", *name, said("The example to print"));
    command.add_flag("--topics", *by_topic, said("List them under the topics of the gallery"))->excludes(named);
    output->add_to(command);
    command.callback([name, by_topic, output] {
        const std::string source = is_example(*name) ? *name : "example:" + *name;
        if (name->empty()) {
            output->write(*by_topic ? list_by_topic() : list_examples());
        } else {
            output->write(example_file(source));
        }
        output->commit();
    });
}

}  // namespace oscilla
