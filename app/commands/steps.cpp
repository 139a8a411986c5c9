#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/base/text.h"
#include "core/derivation/math/prose.h"
#include "core/model/examples.h"
#include "core/model/lesson.h"

namespace oscilla {
namespace {

/// What the steps name and the model lacks, formulas that cannot be set, and values that keep the model from running.
void check_lesson(const Document& document) {
    std::vector<Problem> problems = assemble(document)->problems;
    const bool runs = problems.empty();
    for (int k = 0; k < std::ssize(document.lesson.steps); ++k) {
        const LessonStep& step = document.lesson.steps[k];
        const std::string place = "lesson." + std::to_string(k + 1);
        std::ranges::copy(check_step(document, k), std::back_inserter(problems));
        for (const auto& [key, text] :
             {std::pair{".text", &step.text}, {".question", &step.question}, {".answer", &step.answer}}) {
            const Message fault = read_prose(*text).fault;
            if (!fault.empty()) problems.push_back({{.field = place + key, .line = step.line}, fault});
        }
        if (!runs) continue;
        const SharedPlant plant = assemble(at_step(document, k));
        if (plant->problems.empty()) continue;
        problems.push_back({{.field = place, .line = step.line}, say("the model cannot run as this step sets it.")});
        problems.push_back(plant->problems.front());
    }
    if (!problems.empty()) throw Error(problems);
}

std::string list_steps(const Lesson& lesson, bool with_texts) {
    std::string list;
    for (std::size_t k = 0; k < lesson.steps.size(); ++k) {
        const LessonStep& step = lesson.steps[k];
        list += std::to_string(k + 1) + '\t' + join(split(step.title, '\n'), " ") + '\n';
        if (!with_texts) continue;
        for (const std::string* text : {&step.text, &step.question, &step.answer}) {
            if (!text->empty()) list += '\t' + join(split(*text, '\n'), "\n\t") + '\n';
        }
    }
    return list;
}

}  // namespace

void add_steps(CLI::App& program) {
    const auto source = std::make_shared<std::string>();
    const auto with_texts = std::make_shared<bool>();
    const auto output = std::make_shared<Output>();
    CLI::App& command = *program.add_subcommand("steps", said("List and check the steps of a model's lesson"));
    command.add_option("MODEL", *source, said("A model file, or example:NAME"))->required();
    command.add_flag("--texts", *with_texts, said("With each step's text, question and answer"));
    output->add_to(command);
    command.callback([source, with_texts, output] {
        Document document;
        try {
            document = load_model(*source);
            check_lesson(document);
        } catch (const Error& error) {
            throw FileError(*source, error);
        }
        output->write(list_steps(document.lesson, *with_texts));
        output->commit();
    });
}

}  // namespace oscilla
