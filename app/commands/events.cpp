#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/simulation/integrator.h"

namespace oscilla {
namespace {

constexpr std::size_t most_listed_events = 1'000'000;

struct EventsCall {
    ModelArguments model;
    Output output;
    SolverSettings solver;

    void run(const SharedPlant& plant) {
        solver.on_step = stop_if_interrupted;
        solver.warnings = std::make_shared<Warnings>();
        solver.events = std::make_shared<EventLog>(most_listed_events);
        Integrator integrator(plant, solver);
        while (integrator.end() < solver.horizon && !solver.events->is_full()) integrator.step();
        if (solver.events->is_full())
            throw Error(say("the run has more than the limit of %1 events by t = %2 s. Shorten it.",
                            static_cast<double>(most_listed_events), integrator.end()));
        output.write(events_csv(*plant->document, solver.events->list()));
        output.commit();
        print_warnings(*solver.warnings);
    }
};

}  // namespace

void add_events(CLI::App& program) {
    const auto own = std::make_shared<EventsCall>();
    CLI::App& command =
        *program.add_subcommand("events", said("List a run's impacts, sticking, slipping and lift-offs as CSV"));
    own->model.add_to(command);
    add_number(command, "--duration", own->solver.horizon, 0, 1e15, said("How long to run, in seconds"), true);
    add_number(command, "--tolerance", own->solver.tolerance, finest_tolerance, 0.1,
               said("The solver's relative and absolute tolerance (default: 1e-9)"));
    own->output.add_to(command);
    command.callback([own] { own->model.use([&](const SharedPlant& plant) { own->run(plant); }); });
}

}  // namespace oscilla
