#include "app/commands/analysis/options.h"

#include <iostream>

#include <CLI/CLI.hpp>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {

void NearArgument::add_to(CLI::App& command) {
    const auto is_assignment = [](const std::string& text) { return unless_assignment(text, "NAME=VALUE"); };
    command
        .add_option("--near", assignments_,
                    said("Look for the equilibrium from this value of a state (repeatable; default: all 0)"))
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false)
        ->check(is_assignment);
}

State NearArgument::state(const Plant& plant) const {
    const System& system = *plant.system;
    State near(system.slots());
    for (const std::string& assignment : assignments_) {
        const std::size_t mark = assignment.find('=');
        const std::string name(trimmed(assignment.substr(0, mark)));
        const int slot = system.slot_of(system.signal(name));
        if (slot < 0) throw Error(say("--near: '%1' is no coordinate, temperature or other state.", name));
        near[slot] = plant.evaluate(assignment.substr(mark + 1), NAN);
        if (std::isnan(near[slot]))
            throw Error(say("--near: '%1' is no number or formula of parameters.", assignment.substr(mark + 1)));
    }
    return near;
}

void add_number_list(CLI::App& command, const std::string& name, std::vector<double>& numbers, double low, double high,
                     const std::string& help) {
    const auto read = [&numbers, name, low, high](const std::string& text) {
        for (const std::string& piece : split(text, ',')) {
            const std::optional<double> number = read_number(trimmed(piece));
            if (!number || *number < low || *number > high) {
                throw CLI::ValidationError(name, said("'%1' is not a number from %2 to %3", piece, low, high));
            }
            numbers.push_back(*number);
        }
    };
    command.add_option_function<std::string>(name, read, help)->type_name("X,Y");
}

void add_formula_list(CLI::App& command, const std::string& name, std::vector<std::string>& formulas,
                      const std::string& help) {
    const auto read = [&formulas](const std::vector<std::string>& lists) {
        for (const std::string& list : lists) std::ranges::copy(split_formulas(list), std::back_inserter(formulas));
    };
    command.add_option_function<std::vector<std::string>>(name, read, help)->type_name("A,B")->allow_extra_args(false);
}

void add_intervals(CLI::App& command, int& intervals) {
    command.add_option("--intervals", intervals, said("Into how many the duration is divided (default: 500)"))
        ->check(CLI::Range(1, 1'000'000))
        ->needs("--duration");
}

void add_format_choice(CLI::App& command, std::string& format, const std::vector<std::string>& choices) {
    format = choices.front();
    command.add_option("--format", format, said("What to write (default: %1)", format))->check(CLI::IsMember(choices));
}

void print_notes(const std::vector<Message>& notes) {
    for (const Message& note : notes) std::cerr << "oscilla: " << spell(note) << '\n';
}

CLI::App& add_model_command(CLI::App& program, const std::string& name, const std::string& help, ModelArguments& model,
                            Output& output, std::function<void(const SharedPlant&)> run) {
    CLI::App& command = *program.add_subcommand(name, help);
    model.add_to(command);
    output.add_to(command);
    command.callback([&model, work = std::move(run)] { model.use(work); });
    return command;
}

}  // namespace oscilla
