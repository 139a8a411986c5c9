#pragma once

#include "app/commands/command.h"

/// What the analysing subcommands share.
namespace oscilla {

/// The option `--near NAME=VALUE`.
class NearArgument {
public:
    void add_to(CLI::App& command);
    /// All 0 but for what is named. Throws `Error` for a name that is no state, or a value that is no number.
    [[nodiscard]] State state(const Plant& plant) const;

private:
    std::vector<std::string> assignments_;
};

/// An option of numbers between commas, each in [low, high].
void add_number_list(CLI::App& command, const std::string& name, std::vector<double>& numbers, double low, double high,
                     const std::string& help);

/// A repeatable option of signals or formulas between commas. A comma inside brackets belongs to its formula.
void add_formula_list(CLI::App& command, const std::string& name, std::vector<std::string>& formulas,
                      const std::string& help);

/// After the option `--duration`, which it divides.
void add_intervals(CLI::App& command, int& intervals);

/// `--format`, whose default is the first choice.
void add_format_choice(CLI::App& command, std::string& format, const std::vector<std::string>& choices);

/// On standard error.
void print_notes(const std::vector<Message>& notes);

/// Adds a subcommand with `MODEL`, `--set` and `-o`. An `Own` has `model`, `output`, and `run(plant)`.
CLI::App& add_model_command(CLI::App& program, const std::string& name, const std::string& help, ModelArguments& model,
                            Output& output, std::function<void(const SharedPlant&)> run);

template <class Own>
CLI::App& add_model_command(CLI::App& program, const std::string& name, const std::string& help,
                            const std::shared_ptr<Own>& own) {
    return add_model_command(program, name, help, own->model, own->output,
                             [own](const SharedPlant& plant) { own->run(plant); });
}

}  // namespace oscilla
