#include "app/commands/command.h"

#include <algorithm>
#include <iostream>

#include <CLI/CLI.hpp>

#include "core/base/language.h"
#include "core/base/numbers.h"
#include "core/base/system_errors.h"
#include "core/base/text.h"
#include "core/identification/experiment.h"
#include "core/model/examples.h"
#include "core/model/file_format.h"
#include "core/model/lesson.h"

namespace oscilla {
namespace {

/// Data that cannot be read are a notice: the inputs then follow their formulas.
void attach_measured_inputs(Document& document) {
    const auto is_input = [&](const Measurements::Channel& channel) { return document.inputs.has(channel.name); };
    try {
        if (std::ranges::any_of(document.measurements.channels, is_input)) attach_measurements(document);
    } catch (const Error& error) {
        std::cerr << "oscilla: " << document.measurements.file << ": " << describe(error.first()) << ' '
                  << spell(say("The measured inputs follow their formulas instead.")) << '\n';
    }
}

/// A model of its own, so that whatever is written from it has the step's values.
Document as_step_sets_it(const Document& model, int number) {
    const int count = static_cast<int>(model.lesson.steps.size());
    if (count == 0) throw Error(say("there is no step %1: the model has no lesson.", number));
    if (number < 1 || number > count)
        throw Error(say("there is no step %1: the lesson ends with step %2.", number, count));
    if (const std::vector<Problem> problems = check_step(model, number - 1); !problems.empty()) throw Error(problems);
    Document document = at_step(model, number - 1);
    document.lesson = {};
    return document;
}

}  // namespace

std::string unless_assignment(const std::string& text, const std::string& form) {
    return text.find('=') == std::string::npos ? said("'%1' is not of the form %2", text, form) : "";
}

void ModelArguments::add_to(CLI::App& command) {
    command_ = &command;
    command.add_option("MODEL", source_, said("A model file, or example:NAME"))->required();
    command.add_option("--step", step_, said("Take the model as this step of its lesson sets it, from 1"))
        ->type_name("N");
    const auto is_assignment = [](const std::string& text) { return unless_assignment(text, "NAME=VALUE"); };
    command
        .add_option("--set", assignments_, said("Give a parameter or an input another value or formula (repeatable)"))
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false)
        ->check(is_assignment);
}

/// An example's texts are translated only where they are shown, so that code and model files never depend on the
/// language.
Document ModelArguments::load() const {
    const CLI::Option* format = command_->get_option_no_throw("--format");
    const std::string chosen = format == nullptr || format->empty() ? "text" : format->results().back();
    const CLI::Option* saved = command_->get_option_no_throw("--save");
    std::optional<InEnglish> for_programs;
    const bool is_read = chosen == "text" || chosen == "latex" || command_->get_name() == "exercise";
    if (is_example(source_) && (!is_read || saved != nullptr)) for_programs.emplace();
    return load_model(source_);
}

std::string ModelArguments::file_bytes() const {
    std::error_code ignored;
    const std::filesystem::path path = path_from_utf8(source_);
    return !is_example(source_) && std::filesystem::is_regular_file(path, ignored) ? read_file(path, max_model_mb) : "";
}

void print_warnings(const Warnings& warnings) {
    for (const Problem& warning : warnings.list())
        std::cerr << "oscilla: " << said("warning: %1", describe(warning)) << '\n';
}

void ModelArguments::use(const std::function<void(const SharedPlant&)>& work, bool driven) const {
    try {
        const CLI::Option* saved = command_->get_option_no_throw("--save");
        std::error_code ignored;
        if (step_ && saved != nullptr && !saved->empty() &&
            std::filesystem::equivalent(path_from_utf8(source_), path_from_utf8(saved->results().back()), ignored))
            throw Error(say("the result would overwrite the model. Choose another file."));  // and lose its lesson
        Document document = step_ ? as_step_sets_it(load(), *step_) : load();
        for (const std::string& assignment : assignments_) {
            const std::size_t mark = assignment.find('=');
            const std::string value(trimmed(assignment.substr(mark + 1)));
            const std::optional<double> number = read_number(value);
            const std::string name(trimmed(assignment.substr(0, mark)));
            set_value(document, name, number ? Value(*number) : Value(value));
            std::erase_if(document.measurements.channels, [&](const auto& channel) { return channel.name == name; });
        }
        if (driven) attach_measured_inputs(document);
        work(runnable(assemble(std::move(document))));
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        throw FileError(source_, error);
    }
}

void use_model(const std::string& source, const std::function<void(const SharedPlant&)>& work) {
    try {
        Document document = load_model(source);
        attach_measured_inputs(document);
        work(runnable(assemble(std::move(document))));
    } catch (const Error& error) {
        throw FileError(source, error);
    }
}

void Output::add_to(CLI::App& command) {
    command_ = &command;
    command.add_option("-o,--output-file", path_, said("Write to this file, not to standard output"))
        ->type_name("FILE");
}

void Output::refuse_to_replace_model() const {
    const CLI::Option* model = command_ != nullptr ? command_->get_option_no_throw("MODEL") : nullptr;
    if (model == nullptr || model->results().empty()) return;
    std::error_code ignored;
    if (std::filesystem::equivalent(path_from_utf8(model->results().front()), path_from_utf8(path_), ignored)) {
        throw Error(say("the result would overwrite the model. Choose another file."));
    }
}

template <class Work>
void Output::guarded(Work work) {
    try {
        if (!path_.empty() && !file_) {
            refuse_to_replace_model();
            catch_interrupts();
            file_.emplace(path_from_utf8(path_));
        }
        if (!work()) throw Error(say("cannot be written: %1.", last_reason()));
    } catch (const Error& error) {
        throw FileError(path_.empty() ? said("standard output") : path_, error);
    }
}

void Output::write(std::string_view text) {
    stop_if_interrupted();
    guarded([&] {
        if (file_) file_->write(text);
        if (file_) return true;
        if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) return false;
        // Whoever reads a slow run through a pipe gets its rows as they come, and not a buffer at a time.
        const auto now = std::chrono::steady_clock::now();
        if (now < next_flush_) return true;
        next_flush_ = now + std::chrono::milliseconds(50);
        return std::fflush(stdout) == 0;
    });
}

void Output::commit() {
    stop_if_interrupted();
    guarded([&] {
        if (file_) file_->commit();
        return file_ || std::fflush(stdout) == 0;
    });
}

void add_number(CLI::App& command, const std::string& name, double& number, double low, double high,
                const std::string& help, bool required) {
    const auto read = [&number, name, low, high](const std::string& text) {
        const std::optional<double> value = read_number(trimmed(text));
        if (!value)
            throw CLI::ValidationError(name, said("'%1' is not a number. Write decimals with a point: 0.5", text));
        if (*value < low || *value > high) {
            throw CLI::ValidationError(name, said("must be from %1 to %2", low, high));
        }
        number = *value;
    };
    command.add_option_function<std::string>(name, read, help)->type_name("NUMBER")->required(required);
}

}  // namespace oscilla
