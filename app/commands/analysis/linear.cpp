#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "core/analysis/design/defaults.h"
#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/time_response.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/csv.h"
#include "core/derivation/formats/code.h"

namespace oscilla {
namespace {

struct AnalyzeCommand {
    ModelArguments model;
    Output output;
    NearArgument near;
    std::vector<std::string> outputs;
    std::string format;
    int modes = default_lowest_modes;

    void run(const SharedPlant& plant) {
        LinearModel linear = linearised_or_idle(plant, near.state(*plant), outputs);
        if (format == "text" || format == "json") {
            const Findings findings = gather_findings(std::move(linear), modes);
            if (format == "json") print_notes(findings.notes());
            output.write(format == "json" ? findings_json(findings) : findings_text(findings));
        } else {
            print_notes(linear.notes);
            output.write(matrices_text(linear, format == "matlab"  ? MatrixSyntax::matlab
                                               : format == "numpy" ? MatrixSyntax::numpy
                                                                   : MatrixSyntax::latex));
        }
        output.commit();
        if (format == "matlab") print_notes(notes_on_file_name(output.file(), CodeFile::octave));
        if (format == "numpy") print_notes(notes_on_file_name(output.file(), CodeFile::python));
    }
};

struct ResponseCommand {
    ModelArguments model;
    Output output;
    NearArgument near;
    std::string input;
    std::string signal;
    std::vector<double> frequencies;
    double duration = 0;
    int intervals = 500;

    void run(const SharedPlant& plant) {
        const int index = find_input(*plant->system, input);
        const LinearModel linear = linearised_or_idle(plant, near.state(*plant), {signal});
        print_notes(linear.notes);
        const Channel channel(linear, index, 0);
        output.write(duration > 0 ? over_time(channel) : over_frequency(channel));
        output.commit();
    }

    [[nodiscard]] std::string over_time(const Channel& channel) const {
        const TimeResponse response = time_response(channel, duration, intervals);
        print_notes(response.notes);
        std::string text = "t,step,impulse\n";
        for (std::size_t k = 0; k < response.time.size(); ++k)
            append_csv_row(text, std::array{response.time[k], response.step[k], response.impulse[k]});
        return text;
    }

    std::string over_frequency(const Channel& channel) {
        const bool needs_roots = frequencies.empty() || channel.model->states() <= max_dense_states;
        const Roots roots = needs_roots ? find_roots(channel, find_poles(*channel.model)) : Roots();
        if (frequencies.empty()) frequencies = suggested_frequencies(roots);
        print_notes(frequency_response_notes(
            channel, (needs_roots ? roots.poles : find_growing_poles(*channel.model)).stability));
        std::string text = "frequency,magnitude,phase\n";
        for (const ResponsePoint& point : frequency_response(channel, roots, frequencies)) {
            if (std::isinf(point.magnitude))
                print_notes({say("At %1 Hz the response is infinite, and its cells are left empty.", point.frequency)});
            append_csv_row(text, std::array{point.frequency, point.magnitude, point.phase});
        }
        return text;
    }
};

}  // namespace

void add_linear_analyses(CLI::App& program) {
    const auto analyze = std::make_shared<AnalyzeCommand>();
    CLI::App* command = &add_model_command(
        program, "analyze", said("Find an equilibrium, and the linear model, poles and modes there"), analyze);
    analyze->near.add_to(*command);
    add_formula_list(*command, "--outputs", analyze->outputs,
                     said("The rows of C: signals or formulas (default: the model's outputs)"));
    command->add_option("--modes", analyze->modes, said("How many modes of a large model to find (default: 20)"))
        ->check(CLI::Range(1, 200));
    add_format_choice(*command, analyze->format, {"text", "json", "matlab", "numpy", "latex"});

    const auto response = std::make_shared<ResponseCommand>();
    command = &add_model_command(program, "response",
                                 said("Write the linear model's frequency, step or impulse response as CSV"), response);
    command->add_option("--input", response->input, said("The input"))->required();
    command->add_option("--output", response->signal, said("A signal, or a formula of signals"))->required();
    add_number_list(*command, "--frequencies", response->frequencies, 0, 1e15,
                    said("In Hz (default: chosen to show every resonance)"));
    add_number(*command, "--duration", response->duration, 1e-15, 1e15,
               said("Write the step and impulse response for so many seconds"));
    command->get_option("--duration")->excludes("--frequencies");
    add_intervals(*command, response->intervals);
    response->near.add_to(*command);
}

}  // namespace oscilla
