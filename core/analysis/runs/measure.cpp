#include "core/analysis/runs/measure.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/signals/signal_scanner.h"
#include "core/base/text.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

constexpr int least_pieces = 500;
constexpr double settling_band = 0.02;
/// The amplitude is measured from this share of the run on.
constexpr double late_share = 0.75;

/// The time from which a signal stays within `band` of `final_value`. It takes a run of its own.
double settling_time(const SharedPlant& plant, const std::string& signal, double final_value, double band,
                     TrialRun trial) {
    SignalScanner scanner(*plant->system, signal, trial);
    const auto is_outside = [&](double value) { return std::abs(value - final_value) > band; };
    double settled = 0;
    trial.for_each_piece(least_pieces, [&](double from, double to) {
        const std::vector<SignalScanner::Sample>& samples = scanner.scan(from, to);
        const auto last =
            std::ranges::find_if(samples.rbegin(), samples.rend(), is_outside, &SignalScanner::Sample::value);
        if (last == samples.rend()) return;
        settled = last == samples.rbegin() ? to : std::prev(last)->time;
        double outside = last->time;
        for (int halving = 0; last != samples.rbegin() && halving < 30; ++halving) {
            const double middle = (outside + settled) / 2;
            (is_outside(scanner.value_at(middle)) ? outside : settled) = middle;
        }
    });
    return settled;
}

/// Whether the signal is infinite for an instant when a rate jumps, or is an output of one that is.
bool holds_impulses(const System& system, Signal signal) {
    switch (signal.kind) {
        case SignalKind::acceleration:
        case SignalKind::hinge_force_x:
        case SignalKind::hinge_force_y:
        case SignalKind::normal_force:
        case SignalKind::tangential_force:
        case SignalKind::constraint_load:
        case SignalKind::constraint_force:
        case SignalKind::contact_force: return true;
        case SignalKind::output:
            return std::ranges::any_of(system.outputs[signal.index].operands,
                                       [&](Signal operand) { return holds_impulses(system, operand); });
        default: return false;
    }
}

bool leaves_out_impulses(const System& system, const Measure& measure) {
    if (measure.kind == Statistic::final || measure.kind == Statistic::settling) return false;
    const std::vector<std::string> names =
        system.names.find(measure.of) ? std::vector{measure.of} : names_in(parse_formula(measure.of));
    return std::ranges::any_of(names, [&](const std::string& name) {
        const std::optional<Signal> signal = system.names.find(name);
        return signal && holds_impulses(system, *signal);
    });
}

/// What one signal has done so far.
class SignalStatistics {
public:
    SignalStatistics(const System& system, Measure measure, double duration, TrialRun& trial)
        : measure_(std::move(measure)), scanner_(system, measure_.of, trial), duration_(duration) {}

    [[nodiscard]] double value_at(double time) { return scanner_.value_at(time); }

    void add_piece(double from, double to) {
        for (const SignalScanner::Sample& sample : scanner_.scan(from, to)) take(sample);
        if (const double late = late_share * duration_; from <= late && late < to) take({late, value_at(late)});
    }

    /// Once the whole run is added.
    [[nodiscard]] double result(const SharedPlant& plant, const SolverSettings& solver) {
        const double last = value_at(duration_);
        take({duration_, last});
        switch (measure_.kind) {
            case Statistic::max: return whole_.high;
            case Statistic::min: return whole_.low;
            case Statistic::rms: return duration_ > 0 ? std::sqrt(squares_ / duration_) : std::abs(last);
            case Statistic::mean: return duration_ > 0 ? sum_ / duration_ : last;
            case Statistic::final: return last;
            case Statistic::amplitude: return (late_.high - late_.low) / 2;
            case Statistic::settling: break;
        }
        const double band = settling_band * std::max(whole_.high - last, last - whole_.low);
        if (band <= 1e-12 * std::abs(last)) return 0;
        const double settled = settling_time(plant, measure_.of, last, band, TrialRun(plant, duration_, solver));
        return settled <= 0.9 * duration_ ? settled : NAN;  // one that enters the band so late may leave it again
    }

private:
    void take(const SignalScanner::Sample& sample) {
        whole_.take(sample.value);
        if (sample.time >= late_share * duration_) late_.take(sample.value);
        sum_ += sample.weight * sample.value;
        squares_ += sample.weight * sample.value * sample.value;
    }

    Measure measure_;
    SignalScanner scanner_;
    double duration_;
    ValueRange whole_, late_;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace

const std::vector<std::string>& measure_names() {
    static const std::vector<std::string> names{"max", "min", "rms", "mean", "final", "settling", "amplitude"};
    return names;
}

std::string Measure::text() const { return measure_names()[static_cast<std::size_t>(kind)] + "(" + of + ")"; }

Measure parse_measure(std::string_view text) {
    text = trimmed(text);
    const std::size_t open = text.find('(');
    const std::string_view name = trimmed(text.substr(0, open));
    const auto found = std::ranges::find(measure_names(), name == "settling_time" ? "settling" : name);
    if (open == std::string_view::npos || !text.ends_with(')') || found == measure_names().end()) {
        throw Error(say("'%1' is no measure. Write one of %2 around a signal, as in max(q).", text,
                        join(measure_names(), ", ")));
    }
    return {static_cast<Statistic>(found - measure_names().begin()),
            std::string(trimmed(text.substr(open + 1, text.size() - open - 2)))};
}

Measured measure_run(const SharedPlant& plant, const std::vector<Measure>& measures, double duration, int curve_points,
                     const SolverSettings& solver) {
    Measured measured;
    if (measures.empty()) return measured;
    TrialRun trial(plant, duration, solver);
    std::vector<SignalStatistics> statistics;
    for (const Measure& measure : measures) statistics.emplace_back(*plant->system, measure, duration, trial);
    trial.for_each_piece(least_pieces, [&](double from, double to) {
        for (SignalStatistics& own : statistics) own.add_piece(from, to);
        while (std::ssize(measured.curve) < curve_points) {
            const double time = duration * (static_cast<double>(measured.curve.size()) / std::max(curve_points - 1, 1));
            if (time > to) break;
            measured.curve.push_back(statistics[0].value_at(time));
        }
    });
    for (SignalStatistics& own : statistics) measured.values.push_back(own.result(plant, solver));
    for (const Measure& measure : measures) {
        if (trial.has_impulses() && leaves_out_impulses(*plant->system, measure))
            measured.without_impulses.push_back(measure.text());
    }
    return measured;
}

}  // namespace oscilla
