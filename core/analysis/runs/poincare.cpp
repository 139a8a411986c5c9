#include "core/analysis/runs/poincare.h"

#include <cmath>
#include <numbers>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/analysis/signals/trial_run.h"

namespace oscilla {

void poincare_section(const SharedPlant& plant, const SectionRequest& request,
                      const std::function<void(std::span<const double>)>& take_row, const SolverSettings& solver) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr double most_rows = 1e7;
    const System& system = *plant->system;
    const auto is_angle = [&](const std::string& name) { return unit_of_signal(*plant, name) == "rad"; };
    const SignalEvaluator trigger(system, request.trigger);
    const double period = request.period == 0 && is_angle(request.trigger) ? turn : request.period;
    std::vector<std::pair<SignalEvaluator, bool>> columns;
    columns.reserve(request.columns.size());
    for (const std::string& name : request.columns) columns.emplace_back(SignalEvaluator(system, name), is_angle(name));

    TrialRun trial(plant, request.duration, solver);
    const auto levels_below = [&](double time) {
        const double height = trigger.read(trial.at(time)) - request.level;
        return period > 0 ? std::floor(height / period) : (height >= 0 ? 1.0 : 0.0);
    };
    std::vector<double> row;
    double rows = 0;
    double passed = levels_below(0);
    const auto add_crossings = [&](double from, double to) {
        const double reached = levels_below(to);
        rows += std::max(reached - passed, 0.0);
        if (rows > most_rows) throw Error(say("the section would have more than the limit of %1 points.", most_rows));
        for (int crossing = 0; crossing < reached - passed && to >= request.from; ++crossing) {
            double after = to;
            for (int halving = 0; halving < 44; ++halving) {
                const double middle = (from + after) / 2;
                (levels_below(middle) > passed + crossing ? after : from) = middle;
            }
            if (after < request.from) continue;
            Dynamics<double>& dynamics = trial.at(after);
            row = {after};
            for (const auto& [evaluator, wraps] : columns)
                row.push_back(wraps ? std::remainder(evaluator.read(dynamics), turn) : evaluator.read(dynamics));
            take_row(row);
        }
        passed = reached;
    };
    trial.for_each_piece(2000, [&](double from, double to) {
        const double before = std::nextafter(to, from);  // an impact at the end could undo a crossing
        add_crossings(from, before);
        add_crossings(before, to);
    });
}

}  // namespace oscilla
