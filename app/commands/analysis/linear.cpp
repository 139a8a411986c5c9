#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "core/analysis/design/controllers.h"
#include "core/analysis/reports/findings.h"
#include "core/analysis/reports/matrix_text.h"
#include "core/analysis/responses/frequency_response.h"
#include "core/analysis/responses/time_response.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "core/derivation/formats/code.h"
#include "core/model/file_format.h"
#include "core/model/json.h"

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
        LinearModel linear = linearise(plant, near.state(*plant), outputs);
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
        const LinearModel linear = linearise(plant, near.state(*plant), {signal});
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

/// What `lqr` and `pid` share. Both design for the model without the controller that drives the input now.
struct DesignCommand {
    ModelArguments model;
    Output output;
    NearArgument near;
    std::string input;
    std::string format;
    double limit = 0;

    void add_options(CLI::App& command) {
        command.add_option("--input", input, said("The input to drive"))->required();
        near.add_to(command);
        add_number(command, "--limit", limit, 1e-100, 1e100,
                   said("The largest magnitude of the input, for --format model"));
        add_format_choice(command, format, {"text", "json", "model"});
    }

    [[nodiscard]] LinearModel open_loop(const SharedPlant& plant, std::vector<std::string> outputs) const {
        find_input(*plant->system, input);
        const SharedPlant open = runnable(assemble(with_open_loop(*plant->document, input), plant));
        LinearModel linear = linearise(open, near.state(*open), std::move(outputs));
        print_notes(linear.notes);
        return linear;
    }

    [[nodiscard]] std::optional<double> bound() const { return limit > 0 ? std::optional(limit) : std::nullopt; }
};

struct LqrCommand : DesignCommand {
    std::vector<double> state_weights;
    double input_weight = 1;

    void run(const SharedPlant& plant) {
        check_lqr_size(plant->system->first_controller_slot());
        const LinearModel linear = open_loop(plant, {"t"});
        const int index = find_input(linear.system(), input);
        if (state_weights.empty()) state_weights.assign(linear.states(), 1);
        const StateFeedback feedback = design_lqr(linear, index, state_weights, input_weight);
        if (format == "model") {
            output.write(write_document(with_state_feedback(*plant->document, input, linear, feedback.gain, bound())));
        } else {
            output.write(format == "json" ? feedback_json(linear, index, feedback)
                                          : feedback_text(linear, index, feedback));
        }
        output.commit();
    }
};

struct PidCommand : DesignCommand {
    std::string signal;
    std::vector<double> gains;
    double set_point = NAN;
    double filter = 0;

    void run(const SharedPlant& plant) {
        if (!gains.empty() && gains.size() != 3)
            throw CLI::ValidationError("--gains", said("needs three numbers: P,I,D"));
        const LinearModel linear = open_loop(plant, {signal});
        PidLoop loop{input, signal, std::isnan(set_point) ? linear.output_values[0] : set_point, {}, bound()};
        loop.gains = gains.empty() ? tune_pid(linear, find_input(linear.system(), input))
                                   : PidGains{gains[0], gains[1], gains[2]};
        if (filter > 0) loop.gains.filter = filter;
        if (format == "model" && (!gains.empty() || filter > 0)) {  // the other formats give the verdict anyway
            const Stability stability = pid_stability(linear, find_input(linear.system(), input), loop.gains);
            if (stability >= Stability::unknown) print_notes({stability_verdict({{}, stability})});
        }
        const SharedPlant closed = runnable(assemble(with_pid(*plant->document, loop)));
        output.write(format == "model" ? write_document(*closed->document) : summary(linear, closed, loop.gains));
        output.commit();
    }

    [[nodiscard]] std::string summary(const LinearModel& open, const SharedPlant& closed, const PidGains& used) const {
        const LinearModel linear =
            linearise(closed, carried_over(open.plant_state(), *open.plant->system, *closed->system), {signal});
        std::vector<Message> news = linear.notes;
        for (const Message& told : open.notes)
            std::erase_if(news, [&](const Message& note) { return spell(note) == spell(told); });
        print_notes(news);
        const Poles poles = find_poles(linear);
        Record record{{"proportional", used.proportional},
                      {"integral", used.integral},
                      {"derivative", used.derivative},
                      {"filter", used.filter}};
        std::string text;
        for (const Member& member : record.members())
            text += member.key + " = " + exact_text(member.value.number()) + '\n';
        record.set("poles", poles_value(poles.values));
        if (format == "json" && !poles.complete) print_notes({stability_verdict(poles)});
        return format == "json" ? write_json(record, 1) + '\n'
                                : text + '\n' + spell(say("Poles of the closed loop")) + '\n' + poles_text(poles);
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
    command
        ->add_option("--intervals", response->intervals, said("Into how many the duration is divided (default: 500)"))
        ->check(CLI::Range(1, 1'000'000))
        ->needs("--duration");
    response->near.add_to(*command);

    const auto lqr = std::make_shared<LqrCommand>();
    command = &add_model_command(program, "lqr", said("Design the optimal state feedback for an input"), lqr);
    lqr->add_options(*command);
    add_number_list(*command, "--state-weights", lqr->state_weights, 0, 1e100,
                    said("The diagonal of Q (default: all 1)"));
    add_number(*command, "--input-weight", lqr->input_weight, 1e-100, 1e100, said("R (default: 1)"));

    const auto pid = std::make_shared<PidCommand>();
    command =
        &add_model_command(program, "pid", said("Tune a PID controller, or find the poles with given gains"), pid);
    pid->add_options(*command);
    command->add_option("--output", pid->signal, said("The signal to hold at the set point"))->required();
    add_number(*command, "--set-point", pid->set_point, -1e100, 1e100,
               said("Default: the output's value at the equilibrium"));
    add_number_list(*command, "--gains", pid->gains, -1e100, 1e100, said("P,I,D (default: tuned)"));
    add_number(*command, "--filter", pid->filter, 1e-15, 1e15,
               said("The time constant of the derivative's filter, in seconds"));
}

}  // namespace oscilla
