#include <CLI/CLI.hpp>

#include "app/commands/analysis/loop_arguments.h"
#include "core/analysis/design/defaults.h"
#include "core/analysis/design/synthesis.h"
#include "core/analysis/reports/control_reports.h"
#include "core/analysis/reports/findings.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "core/model/file_format.h"
#include "core/model/json.h"
#include "core/playback/trajectory.h"

namespace oscilla {
namespace {

void add_pole_option(CLI::App& command, PoleList& poles) {
    const auto read = [&poles](const std::string& text) {
        try {
            poles = read_poles(text);
        } catch (const Error& error) {
            throw CLI::ValidationError("--poles", spell(error.first().cause));
        }
    };
    command
        .add_option_function<std::string>(
            "--poles", read, said("Such as -2+-3i,-5 (default: the saved ones, or chosen to suit the model)"))
        ->type_name("S1,S2");
}

/// What `lqr`, `pid` and `place` share. They design for the model without the controller that drives the input now.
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

    [[nodiscard]] SharedPlant resting(const SharedPlant& given) const {
        find_input(*given->system, input);
        std::vector<Message> notes;
        SharedPlant plant = able_to_rest(given, near.state(*given), input, notes);
        print_notes(notes);
        return plant;
    }

    [[nodiscard]] LinearModel open_loop(const SharedPlant& plant, std::vector<std::string> outputs) const {
        const SharedPlant open = runnable(assemble(with_open_loop(*plant->document, input), plant));
        LinearModel linear = linearise(open, near.state(*open), std::move(outputs));
        print_notes(linear.notes);
        return linear;
    }

    [[nodiscard]] std::optional<double> bound() const { return limit > 0 ? std::optional(limit) : std::nullopt; }

    /// `document` has the choices that led to the feedback.
    void write_feedback(Document document, const LinearModel& linear, const StateFeedback& feedback) {
        print_notes(feedback.notes);
        if (const Message note = sample_time_note(document, input); !note.empty()) print_notes({note});
        const int index = find_input(linear.system(), input);
        document.design.input = input;
        if (format == "model") {
            output.write(
                write_document(with_state_feedback(std::move(document), input, linear, feedback.gain, bound())));
        } else {
            output.write(format == "json" ? feedback_json(linear, index, feedback)
                                          : feedback_text(linear, index, feedback));
        }
        output.commit();
    }
};

struct LqrCommand : DesignCommand {
    std::vector<double> state_weights;
    double input_weight = 0;

    void run(const SharedPlant& given) {
        check_lqr_size(given->system->first_controller_slot());
        const SharedPlant plant = resting(given);
        const LinearModel linear = open_loop(plant, {"t"});
        Document document = *plant->document;
        DesignChoices& saved = document.design;
        std::vector<Message> notes;
        if (state_weights.empty()) state_weights = listed_weights(saved.state_weights, linear.system(), notes);
        print_notes(notes);
        if (input_weight > 0) saved.input_weight = input_weight;
        saved.state_weights = named_weights(state_weights, linear.system());
        saved.method = DesignMethod::lqr;
        const StateFeedback feedback =
            design_lqr(linear, find_input(linear.system(), input), state_weights, saved.input_weight);
        write_feedback(std::move(document), linear, feedback);
    }
};

struct PidCommand : DesignCommand {
    std::string signal;
    std::vector<double> gains;
    double set_point = NAN;
    double filter = 0;

    void run(const SharedPlant& given) {
        if (!gains.empty() && gains.size() != 3)
            throw CLI::ValidationError("--gains", said("needs three numbers: P,I,D"));
        const SharedPlant plant = resting(given);
        const LinearModel linear = open_loop(plant, {signal});
        PidLoop loop{input, signal, std::isnan(set_point) ? linear.output_values[0] : set_point, {}, bound()};
        loop.gains = gains.empty() ? tune_pid(linear, find_input(linear.system(), input))
                                   : PidGains{gains[0], gains[1], gains[2]};
        if (filter > 0) loop.gains.filter = filter;
        if (format == "model" && (!gains.empty() || filter > 0)) {  // the other formats give the verdict anyway
            const Stability stability = pid_stability(linear, find_input(linear.system(), input), loop.gains);
            if (stability >= Stability::unknown) print_notes({stability_verdict({{}, stability})});
        }
        Document document = with_pid(*plant->document, loop);
        if (document.design.method) document.design.method = DesignMethod::pid;
        const SharedPlant closed = runnable(assemble(std::move(document)));
        output.write(format == "model" ? write_document(*closed->document) : summary(linear, closed, loop.gains));
        output.commit();
    }

    [[nodiscard]] std::string summary(const LinearModel& open, const SharedPlant& closed, const PidGains& used) const {
        const LinearModel linear = linearise_controlled(
            closed, carried_over(open.plant_state(), *open.plant->system, *closed->system), {signal});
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

struct PlaceCommand : DesignCommand {
    PoleList poles;

    void run(const SharedPlant& given) {
        const SharedPlant plant = resting(given);
        const LinearModel linear = open_loop(plant, {"t"});
        Document document = *plant->document;
        document.design.poles = poles_to_place(poles.empty() ? document.design.poles : poles, linear);
        document.design.method = DesignMethod::placement;
        const StateFeedback feedback = place_poles(linear, find_input(linear.system(), input), document.design.poles);
        if (format == "model" && feedback.poles.stability != Stability::stable)
            print_notes({stability_verdict(feedback.poles)});
        write_feedback(std::move(document), linear, feedback);
    }
};

struct ObserverCommand {
    ModelArguments model;
    Output output;
    NearArgument near;
    std::string signal;
    PoleList poles;
    std::string format;
    double duration = 0;
    int intervals = 500;

    void run(const SharedPlant& plant) {
        Document document = *plant->document;
        DesignChoices& saved = document.design;
        saved.output = completed_choices(*plant, {}, signal).output;
        const Observer observer =
            design_observer(plant, near.state(*plant), saved.output, poles.empty() ? saved.observer_poles : poles);
        print_notes(observer.model.notes);
        print_notes(observer.design.notes);
        saved.observer_poles = observer.wanted;
        if (duration > 0) {
            write_run(plant, observer);
        } else if (format == "model") {
            output.write(write_document(document));
        } else {
            output.write(format == "json" ? observer_json(observer) : observer_text(observer));
        }
        output.commit();
    }

    void write_run(const SharedPlant& plant, const Observer& observer) {
        const int states = observer.model.states();
        const SolverSettings solver{.horizon = duration, .on_step = stop_if_interrupted};
        Trajectory motion(Script(*plant), solver);
        Trajectory estimate(Script(*plant), solver);
        estimate.estimate_with(estimator_of(observer));
        std::vector<std::string> names{"t"};
        for (int k = 0; k < states; ++k) {
            const std::string name = observer.model.system().state_name(k);
            names.insert(names.end(), {name, name + ".estimate"});
        }
        output.write(csv_header(names));
        for (int step = 0; step <= intervals; ++step) {
            std::vector<double> row{step == intervals ? duration : rounded(duration * step / intervals, 14)};
            motion.seek(row[0]);
            estimate.seek(row[0], [] {
                stop_if_interrupted();
                return false;
            });
            for (int k = 0; k < states; ++k) row.insert(row.end(), {motion.state()[k], estimate.state()[k]});
            std::string text;
            append_csv_row(text, row);
            output.write(text);
        }
    }
};

/// What `margins` and `locus` share.
struct LoopCommand {
    ModelArguments model;
    Output output;
    NearArgument near;
    std::string input;
    bool of_design = false;
    std::string format;

    void add_options(CLI::App& command, const std::vector<std::string>& formats) {
        command.add_option("--input", input, said("Where the loop is broken (default: the first controller's input)"))
            ->type_name("NAME");
        add_design_flag(command, of_design);
        near.add_to(command);
        add_format_choice(command, format, formats);
    }

    [[nodiscard]] ControlLoop loop_of(const SharedPlant& plant) const {
        const ChosenLoop chosen = choose_loop(plant, near, input, of_design);
        return break_loop(chosen.plant, chosen.near, chosen.input);
    }
};

struct MarginsCommand : LoopCommand {
    void run(const SharedPlant& plant) {
        const ControlLoop loop = loop_of(plant);
        const Margins margins = find_margins(loop);
        print_notes(margins.notes);
        output.write(format == "json" ? margins_json(loop, margins) : margins_text(margins));
        output.commit();
    }
};

struct LocusCommand : LoopCommand {
    void run(const SharedPlant& plant) {
        const RootLocus locus = trace_root_locus(loop_of(plant));
        print_notes(locus.notes);
        if (format == "csv") print_notes({root_locus_verdict(locus)});
        output.write(format == "json" ? root_locus_json(locus) : root_locus_csv(locus));
        output.commit();
    }
};

}  // namespace

DesignChoices completed_choices(const Plant& plant, const std::string& input, const std::string& output) {
    DesignChoices choices = plant.document->design;
    if (!input.empty()) choices.input = input;
    if (!output.empty()) choices.output = output;
    if (choices.input.empty()) choices.input = suggested_input(*plant.system);
    if (choices.output.empty()) choices.output = suggested_output(plant);
    return choices;
}

ChosenLoop choose_loop(const SharedPlant& plant, const NearArgument& near, const std::string& input, bool of_design) {
    if (plant->system->inputs.empty())
        throw Error(say("the model has no input to control it by. Add a force or a torque."));
    if (!of_design) return {plant, near.state(*plant), input.empty() ? suggested_input(*plant->system) : input};
    const DesignChoices choices = completed_choices(*plant, input, {});
    const ControllerDesign design = design_controller(plant, near.state(*plant), choices);
    if (choices.method != DesignMethod::pid) print_notes(design.feedback.notes);
    return {design.closed, design.near(), choices.input};
}

void add_design_flag(CLI::App& command, bool& of_design) {
    command.add_flag("--design", of_design, said("The loop of the model's saved design, in place of its controller"));
}

void add_control_analyses(CLI::App& program) {
    const auto lqr = std::make_shared<LqrCommand>();
    CLI::App* command = &add_model_command(program, "lqr", said("Design the optimal state feedback for an input"), lqr);
    lqr->add_options(*command);
    add_number_list(*command, "--state-weights", lqr->state_weights, 0, 1e100,
                    said("The diagonal of Q (default: as saved, or all 1)"));
    add_number(*command, "--input-weight", lqr->input_weight, 1e-100, 1e100, said("R (default: as saved, or 1)"));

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

    const auto place = std::make_shared<PlaceCommand>();
    command =
        &add_model_command(program, "place", said("Design the state feedback that gives the poles you ask for"), place);
    place->add_options(*command);
    add_pole_option(*command, place->poles);

    const auto observer = std::make_shared<ObserverCommand>();
    command = &add_model_command(program, "observer", said("Design an observer, or run it beside the model"), observer);
    command->add_option("--output", observer->signal,
                        said("The signal that it measures (default: the saved one, or the first output)"));
    add_pole_option(*command, observer->poles);
    observer->near.add_to(*command);
    add_format_choice(*command, observer->format, {"text", "json", "model"});
    add_number(*command, "--duration", observer->duration, 1e-12, 1e15,
               said("Write the states and their estimates for so many seconds, as CSV"));
    command->get_option("--duration")->excludes("--format");
    add_intervals(*command, observer->intervals);

    const auto margins = std::make_shared<MarginsCommand>();
    margins->add_options(
        add_model_command(program, "margins", said("Find the gain and phase margins of a control loop"), margins),
        {"text", "json"});

    const auto locus = std::make_shared<LocusCommand>();
    locus->add_options(add_model_command(program, "locus", said("Trace the root locus of a controller's gain"), locus),
                       {"csv", "json"});
}

}  // namespace oscilla
