#include <iostream>

#include <CLI/CLI.hpp>

#include "app/commands/analysis/options.h"
#include "core/analysis/checks/plausibility.h"
#include "core/analysis/runs/poincare.h"
#include "core/analysis/runs/spectrum.h"
#include "core/analysis/runs/sweep.h"
#include "core/base/csv.h"
#include "core/base/numbers.h"
#include "core/base/os.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

/// A subcommand that runs the model.
struct RunningCommand {
    ModelArguments model;
    Output output;
    double duration = 0;
    SolverSettings solver{.on_step = stop_if_interrupted};

    void add_options(CLI::App& command, bool needs_duration = true) {
        add_number(command, "--duration", duration, 1e-15, 1e15, said("How long to run, in seconds"), needs_duration);
        add_number(command, "--tolerance", solver.tolerance, finest_tolerance, 0.1,
                   said("The solver's relative and absolute tolerance (default: 1e-9)"));
    }
};

struct SweepCommand : RunningCommand {
    NearArgument near;
    std::vector<std::string> axes;
    std::vector<std::string> measures;
    SweepRequest request;

    /// A mistake in these is one of the call, not of the model.
    void read_request() {
        try {
            for (const std::string& axis : axes) request.axes.push_back(parse_sweep_axis(axis));
            for (const std::string& measure : measures) request.measures.push_back(parse_measure(measure));
        } catch (const Error& error) {
            throw CLI::ValidationError(describe(error.first()));
        }
        if (axes.size() > 2) throw CLI::ValidationError("--vary", said("may be given once or twice"));
        if (measures.empty() && !request.poles) throw CLI::RequiredError(said("--measure or --poles"));
        if (!measures.empty() && duration == 0) throw CLI::RequiredError("--duration");
        request.duration = duration;
        request.tolerance = solver.tolerance;
    }

    void run(const SharedPlant& plant) {
        read_request();
        request.near = near.state(*plant);
        const bool watched = os::errors_reach_a_terminal();
        const std::vector<SweepRun> runs = sweep(plant, request, [&](int done, int total) {
            if (watched)
                std::cerr << '\r' << spell(say("%1 of %2 runs", done, total)) << (done == total ? "\r\x1b[K" : "")
                          << std::flush;
        });
        std::vector<std::string> header;
        for (const SweepAxis& axis : request.axes) header.push_back(axis.name);
        for (const Measure& measure : request.measures) header.push_back(measure.text());
        if (request.poles) header.insert(header.end(), {"real", "imaginary"});
        std::string text = csv_header(header);
        for (const SweepRun& run : runs) append_rows(text, run);
        report_failures(runs);
        print_notes(sweep_notes(runs));
        output.write(text);
        output.commit();
    }

    void append_rows(std::string& text, const SweepRun& run) const {
        std::vector<double> row = run.settings;
        row.insert(row.end(), run.measured.values.begin(), run.measured.values.end());
        if (!request.poles) return append_csv_row(text, row);
        row.insert(row.end(), {NAN, NAN});
        if (run.poles.empty()) append_csv_row(text, row);
        for (const Complex pole : run.poles) {
            row[row.size() - 2] = pole.real();
            row.back() = pole.imag();
            append_csv_row(text, row);
        }
    }

    void report_failures(const std::vector<SweepRun>& runs) const {
        constexpr int most_shown = 20;
        int failed = 0;
        for (const SweepRun& run : runs) {
            if (!run.failure || ++failed > most_shown) continue;
            std::cerr << "oscilla: ";
            for (std::size_t k = 0; k < run.settings.size(); ++k)
                std::cerr << (k > 0 ? ", " : "") << request.axes[k].name << " = " << exact_text(run.settings[k]);
            std::cerr << ": " << describe(*run.failure) << '\n';
        }
        if (failed > 0) print_notes({say("%1 of %2 runs leave a gap.", failed, static_cast<double>(runs.size()))});
        const auto gave_something = [](const SweepRun& run) {
            return !run.poles.empty() ||
                   std::ranges::any_of(run.measured.values, [](double value) { return !std::isnan(value); });
        };
        if (std::ranges::none_of(runs, gave_something)) throw Error(say("no run of the sweep gives a result."));
    }
};

struct VerifyCommand : RunningCommand {
    void run(const SharedPlant& plant) {
        constexpr std::array marks{"ok    ", "note  ", "FAIL  "};
        std::string text;
        int failed = 0;
        for (const Check& check : check_plausibility(plant, duration, solver)) {
            text += marks.at(static_cast<std::size_t>(check.verdict)) + spell(check.title()) + ": " +
                    spell(check.finding) + '\n';
            failed += check.verdict == Verdict::failed ? 1 : 0;
        }
        output.write(text);
        output.commit();
        if (failed > 0) throw Error(failed == 1 ? say("one check fails.") : say("%1 checks fail.", failed));
    }
};

struct SpectrumCommand : RunningCommand {
    std::string signal;
    double from = 0;

    void run(const SharedPlant& plant) {
        solver.warnings = std::make_shared<Warnings>();
        const Spectrum spectrum = run_spectrum(plant, signal, from, duration, solver);
        std::string text = "frequency,amplitude\n";
        for (std::size_t k = 0; k < spectrum.amplitudes.size(); ++k)
            append_csv_row(text,
                           std::array{rounded(static_cast<double>(k) * spectrum.spacing, 15), spectrum.amplitudes[k]});
        print_warnings(*solver.warnings);
        output.write(text);
        output.commit();
    }
};

struct PoincareCommand : RunningCommand {
    SectionRequest request;

    void run(const SharedPlant& plant) {
        request.duration = duration;
        if (request.columns.empty()) request.columns = state_names(*plant->system);
        std::vector<std::string> header{"t"};
        header.insert(header.end(), request.columns.begin(), request.columns.end());
        std::string text = csv_header(header);
        solver.warnings = std::make_shared<Warnings>();
        poincare_section(
            plant, request, [&](std::span<const double> row) { append_csv_row(text, row); }, solver);
        print_warnings(*solver.warnings);
        output.write(text);
        output.commit();
    }
};

}  // namespace

void add_run_analyses(CLI::App& program) {
    const auto varied = std::make_shared<SweepCommand>();
    CLI::App* command = &add_model_command(
        program, "sweep", said("Run a model over a range of one or two parameters, on all cores"), varied);
    command
        ->add_option("--vary", varied->axes,
                     said("A parameter's range, with :log appended for equal ratios (once or twice)"))
        ->type_name("NAME=FROM:TO:COUNT")
        ->allow_extra_args(false)
        ->required();
    add_formula_list(*command, "--measure", varied->measures,
                     said("max, min, rms, mean, final, settling or amplitude of a signal, as in max(q)"));
    command->add_flag("--poles", varied->request.poles, said("Write the poles: a row for each"));
    varied->near.add_to(*command);
    varied->add_options(*command, false);

    const auto verify = std::make_shared<VerifyCommand>();
    verify->add_options(add_model_command(
        program, "verify", said("Check a run's plausibility; the exit status is 1 if a check fails"), verify));

    const auto spectrum = std::make_shared<SpectrumCommand>();
    command =
        &add_model_command(program, "spectrum", said("Write the amplitude spectrum of a signal as CSV"), spectrum);
    command->add_option("--signal", spectrum->signal, said("A signal, or a formula of signals"))->required();
    add_number(*command, "--from", spectrum->from, 0, 1e15, said("Leave out the run before this time"));
    spectrum->add_options(*command);

    const auto poincare = std::make_shared<PoincareCommand>();
    command = &add_model_command(program, "poincare", said("Write a Poincaré section as CSV"), poincare);
    command
        ->add_option("--trigger", poincare->request.trigger,
                     said("A point is taken when this signal rises through the level"))
        ->required();
    add_number(*command, "--level", poincare->request.level, -1e100, 1e100, said("Default: 0"));
    add_number(*command, "--period", poincare->request.period, 1e-15, 1e100,
               said("The level repeats at this distance: with --trigger t, a stroboscope"));
    add_formula_list(*command, "--signals", poincare->request.columns,
                     said("The columns after t (default: the state)"));
    add_number(*command, "--from", poincare->request.from, 0, 1e15, said("Leave out the run before this time"));
    poincare->add_options(*command);
}

}  // namespace oscilla
