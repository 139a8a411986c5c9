#include "core/analysis/runs/sweep.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

int count_runs(const SharedPlant& plant, const SweepRequest& request) {
    if (request.axes.empty() || request.axes.size() > 2) throw Error(say("a sweep varies one or two parameters."));
    if (request.axes.size() == 2 && request.axes[0].name == request.axes[1].name)
        throw Error(say("'%1' is varied twice. Choose two different parameters.", request.axes[0].name));
    Document document = *plant->document;
    double total = 1;
    for (const SweepAxis& axis : request.axes) {
        set_value(document, axis.name, axis.from);
        if (axis.logarithmic && axis.from * axis.to <= 0)
            throw Error(say("a logarithmic range of '%1' cannot reach or cross 0.", axis.name));
        total *= axis.count;
    }
    if (total > max_sweep_runs) throw Error(say("this would be more than the limit of %1 runs.", max_sweep_runs));
    // A name may exist only in the runs with the most masses or cells.
    for (const Measure& measure : request.measures) {
        try {
            [[maybe_unused]] const SignalEvaluator known(*plant->system, measure.of);
        } catch (const Error&) {
            for (const SweepAxis& axis : request.axes) set_value(document, axis.name, std::max(axis.from, axis.to));
            [[maybe_unused]] const SignalEvaluator known(*assemble(document, plant)->system, measure.of);
        }
    }
    return static_cast<int>(total);
}

SweepRun run_once(const SharedPlant& base, const SweepRequest& request, int index, const Poll& poll) {
    SweepRun run{std::vector<double>(request.axes.size()), {std::vector<double>(request.measures.size(), NAN)}};
    Document document = *base->document;
    for (std::size_t k = request.axes.size(); k-- > 0; index /= request.axes[k].count) {
        run.settings[k] = request.axes[k].value(index % request.axes[k].count);
        set_value(document, request.axes[k].name, run.settings[k]);
    }
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            if (!run.failure) run.failure = error.first();
        }
    };
    const SharedPlant plant = assemble(std::move(document), base);
    const auto warnings = std::make_shared<Warnings>();
    attempt([&] {
        run.measured = measure_run(plant, request.measures, request.duration, request.curve_points,
                                   {.tolerance = request.tolerance, .on_step = poll, .warnings = warnings});
        if (!warnings->list().empty()) run.warning = warnings->list().front();
        for (std::size_t k = 0; k < request.measures.size(); ++k) {
            if (std::isnan(run.measured.values[k]))
                throw Error(say("%1 does not settle within the run.", request.measures[k].of));
        }
    });
    if (request.poles) {
        const State near = plant->system->slots() == base->system->slots() ? request.near : State();
        attempt([&] { run.poles = find_poles(linearise(plant, near, {"t"}, poll), poll).values; });
    }
    return run;
}

}  // namespace

double SweepAxis::value(int index) const {
    if (index == 0 || index == count - 1) return index == 0 ? from : to;
    const double share = index / (count - 1.0);
    // Rounded so that the third of 0, 0.1, … is 0.3, as whoever asked for it means.
    const double exact =
        logarithmic ? from * std::pow(to / from, share) : (from * (count - 1 - index) + to * index) / (count - 1);
    return rounded(exact, 15);
}

SweepAxis parse_sweep_axis(std::string_view text) {
    const std::size_t mark = text.find('=');
    const std::vector<std::string> pieces = split(mark == std::string_view::npos ? "" : text.substr(mark + 1), ':');
    const bool logarithmic = pieces.size() == 4 && trimmed(pieces[3]) == "log";
    std::array<double, 3> numbers{};
    for (std::size_t k = 0; k < numbers.size(); ++k) {
        const std::optional<double> number =
            pieces.size() == 3 || logarithmic ? read_number(trimmed(pieces[k])) : std::nullopt;
        if (!number) throw Error(say("'%1' is not of the form NAME=FROM:TO:COUNT, as in c=10:50:9.", text));
        numbers[k] = *number;
    }
    if (numbers[2] < 1 || numbers[2] > max_sweep_runs || numbers[2] != std::round(numbers[2]))
        throw Error(say("the count in '%1' must be a whole number from 1 to %2.", text, max_sweep_runs));
    return {std::string(trimmed(text.substr(0, mark))), numbers[0], numbers[1], static_cast<int>(numbers[2]),
            logarithmic};
}

std::vector<SweepRun> sweep(const SharedPlant& plant, const SweepRequest& request,
                            const std::function<void(int, int)>& progress) {
    const int total = count_runs(plant, request);
    std::vector<SweepRun> runs(total);
    for_each_task(
        total, request.threads,
        [&](std::size_t index, const Poll& poll) {
            runs[index] = run_once(plant, request, static_cast<int>(index), poll);
        },
        [&](int done) {
            if (progress) progress(done, total);
        });
    return runs;
}

std::vector<Message> sweep_notes(const std::vector<SweepRun>& runs) {
    std::vector<Message> notes;
    const auto hit =
        std::ranges::find_if(runs, [](const SweepRun& run) { return !run.measured.without_impulses.empty(); });
    if (hit != runs.end())
        notes.push_back(
            say("the impulses of impacts are left out of %1. An impact takes no time, so only the forces and "
                "accelerations between impacts count. A stiff spring in its place gives a finite force.",
                join(hit->measured.without_impulses, ", ")));
    const auto has_warning = [](const SweepRun& run) { return run.warning.has_value(); };
    if (const auto first = std::ranges::find_if(runs, has_warning); first != runs.end()) {
        notes.push_back(say("runs with a warning: %1. The first has the value %2, and for '%3' at t = %4 s: %5",
                            static_cast<double>(std::ranges::count_if(runs, has_warning)), first->settings[0],
                            first->warning->place.name, first->warning->time.value_or(0), first->warning->cause));
    }
    return notes;
}

}  // namespace oscilla
