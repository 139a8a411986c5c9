#include "core/simulation/table.h"

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/model/validation.h"
#include "core/simulation/stored_energy.h"

namespace oscilla {

double count_intervals(const TableRequest& request) {
    const double intervals = std::ceil(request.duration / request.interval * (1 - 1e-12));
    if (intervals > max_rows)
        throw Error(say("this would be more than the limit of %1 rows. Choose a longer interval.", max_rows));
    return intervals;
}

std::vector<std::string> state_names(const System& system) {
    std::vector<std::string> names;
    names.reserve(system.states());
    for (int slot = 0; slot < system.states(); ++slot) names.push_back(system.state_name(slot));
    return names;
}

std::vector<std::string> free_state_names(const System& system) {
    std::vector<std::string> names = state_names(system);
    for (const System::Constraint& held : system.constraints) {
        if (held.support < 0) continue;
        const int driven = system.bodies[held.terms[0].measure.to.body].coordinate;
        std::erase(names, system.state_name(driven));
        std::erase(names, system.state_name(system.rate_slot(driven)));
    }
    return names.empty() ? state_names(system) : names;
}

void tabulate(const SharedPlant& plant, TableRequest request,
              const std::function<void(std::span<const double>)>& take_row) {
    const double intervals = count_intervals(request);
    request.solver.horizon = request.duration;
    Integrator integrator(plant, request.solver);
    const System& system = *plant->system;
    std::vector<Signal> columns;
    columns.reserve(request.columns.size());
    for (const std::string& name : request.columns) columns.push_back(system.signal(name));
    const bool reads_state_alone =
        std::ranges::all_of(columns, [&](Signal signal) { return system.slot_of(signal) >= 0; });

    RightSide observer{Dynamics<double>(plant), Dynamics<Dual>(plant), request.solver.formulation};
    State state;
    State rates(system.slots());
    std::vector<double> row(columns.size() + 1);
    for (std::int64_t k = 0; k <= static_cast<std::int64_t>(intervals); ++k) {
        const auto count = static_cast<double>(k);
        // Rounded so that 3 × 0.1 is 0.3, as whoever asked for it means.
        const double time = row[0] = count < intervals ? rounded(count * request.interval, 15) : request.duration;
        integrator.advance(time, state);
        if (k == 0 || !reads_state_alone) observer(state, rates, time);
        for (std::size_t c = 0; c < columns.size(); ++c) {
            row[c + 1] = reads_state_alone ? state[system.slot_of(columns[c])] : observer.values.signal(columns[c]);
            if (std::isfinite(row[c + 1])) continue;
            const Signal& signal = columns[c];
            const std::vector<Signal> read =
                signal.kind == SignalKind::output ? system.outputs[signal.index].operands : std::vector{signal};
            const auto is_energy = [](const Signal& one) {
                return one.kind == SignalKind::potential_energy || one.kind == SignalKind::total_energy;
            };
            if (const std::optional<Problem> law = law_without_energy(observer.values);
                law && std::ranges::any_of(read, is_energy))
                throw Error(Problem{law->place, law->cause, time});
            Place place = signal.part >= 0 ? plant->place_of_part(signal.part) : Place{.field = request.columns[c]};
            if (signal.kind == SignalKind::output) place = system.outputs[signal.index].formula.place;
            throw Error(Problem{observer.values.undefined_formula().value_or(place),
                                range_fault(row[c + 1], Range::any), time});
        }
        take_row(row);
    }
}

}  // namespace oscilla
