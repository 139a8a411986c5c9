#include <CLI/CLI.hpp>

#include "app/commands/command.h"
#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/derivation/solver.h"
#include "core/simulation/table.h"

namespace oscilla {
namespace {

struct Simulate {
    ModelArguments model;
    Output output;
    TableRequest request;
    std::vector<std::string> lists;
    std::string formulation;

    void run(const SharedPlant& plant) {
        count_intervals(request);  // refuses too many before any work
        for (const std::string& list : lists) {
            for (const std::string& name : split(list, ',')) request.columns.emplace_back(trimmed(name));
        }
        if (lists.empty()) request.columns = free_state_names(*plant->system);
        request.solver.on_step = stop_if_interrupted;
        const auto warnings = request.solver.warnings = std::make_shared<Warnings>();
        if (!formulation.empty()) {
            const Scheme scheme = formulation == "lagrange" ? lagrange_scheme(*plant) : newton_euler_scheme(*plant);
            request.solver.formulation = formulation_from(scheme, plant);
        }
        // The header goes out with the first row, so that a refusal prints nothing.
        std::string text = (request.columns.empty() ? "t" : "t,") + csv_header(request.columns);
        tabulate(plant, std::move(request), [&](std::span<const double> row) {
            append_csv_row(text, row);
            output.write(text);
            text.clear();
        });
        output.commit();
        print_warnings(*warnings);
    }
};

}  // namespace

void add_simulate(CLI::App& program) {
    const auto own = std::make_shared<Simulate>();
    CLI::App& command = *program.add_subcommand("simulate", said("Run a model and write its signals as CSV"));
    own->model.add_to(command);
    add_number(command, "--duration", own->request.duration, 0, 1e15, said("How long to run, in seconds"), true);
    add_number(command, "--interval", own->request.interval, 1e-15, 1e15, said("Seconds between rows"), true);
    command.add_option("--signals", own->lists, said("The columns after t (default: the state)"))
        ->type_name("A,B")
        ->allow_extra_args(false);
    add_number(command, "--tolerance", own->request.solver.tolerance, finest_tolerance, 0.1,
               said("The solver's relative and absolute tolerance (default: 1e-9)"));
    command
        .add_option("--formulation", own->formulation, said("Integrate the derived equations, as derive shows them"))
        ->check(CLI::IsMember({"lagrange", "newton-euler"}));
    own->output.add_to(command);
    command.callback([own] { own->model.use([&](const SharedPlant& plant) { own->run(plant); }); });
}

}  // namespace oscilla
