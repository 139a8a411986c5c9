#include "core/analysis/signals/signal_scanner.h"

#include <algorithm>
#include <cmath>

#include "core/formula/parser.h"
#include "core/simulation/stored_energy.h"

namespace oscilla {
namespace {

/// Shares of the signal's range: a piece this rough is halved, and a jump or kink is followed down to the second.
constexpr double smooth_share = 1e-6;
constexpr double located_share = 1e-11;
/// For one piece. Rounding noise is rough at every scale.
constexpr int most_scan_probes = 400;
/// Outputs that use each other can double in size at each level.
constexpr int most_substitutions = 200;

Expression spelled_out(const System& system, const Expression& formula, int& substitutions_left) {
    return substitute(formula, [&](const std::string& name) -> std::optional<Expression> {
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || substitutions_left <= 0) return std::nullopt;
        if (signal->kind == SignalKind::output)
            return spelled_out(system, system.outputs[signal->index].formula.expression, --substitutions_left);
        if (signal->kind != SignalKind::input || !system.inputs[signal->index].formula ||
            std::ranges::count(system.controllers, signal->index, &System::Controller::input) > 0)
            return std::nullopt;
        return system.inputs[signal->index].formula->expression;
    });
}

/// Whether a formula can have a pulse where its operands are smooth.
bool can_sharpen(const Expression& formula) {
    const Op op = formula.op();
    const bool is_mild_power = op == Op::power && formula.operands()[1].op() == Op::number &&
                               formula.operands()[1].number() >= 1 && formula.operands()[1].number() <= 4;
    const bool is_mild = op <= Op::multiply || op == Op::negate || op == Op::sin || op == Op::cos || is_mild_power ||
                         (op == Op::divide && formula.operands()[1].op() == Op::number);
    return !is_mild || std::ranges::any_of(formula.operands(), can_sharpen);
}

}  // namespace

SignalScanner::SignalScanner(const System& system, std::string text, TrialRun& trial)
    : text_(std::move(text)), evaluator_(system, text_), trial_(&trial) {
    int substitutions = most_substitutions;
    const Expression formula =
        spelled_out(system, evaluator_.signal() ? Expression::named(text_) : parse_formula(text_), substitutions);
    // A magnitude of the whole has kinks, which halving finds, but no pulse.
    const bool is_magnitude = formula.op() == Op::abs || formula.op() == Op::sqrt;
    if (!can_sharpen(is_magnitude ? formula.operands()[0] : formula)) return;
    spelled_out_.emplace(formula, [&](const std::string& name) {
        operands_.push_back(system.signal(name));
        return Address{Bank::signal, static_cast<int>(operands_.size()) - 1};
    });
}

double SignalScanner::value_at(double time) {
    const double value = evaluator_.read(trial_->at(time));
    if (!std::isfinite(value)) {
        const std::optional<Problem> law =
            text_.find("energy.") != std::string::npos ? law_without_energy(trial_->at(time)) : std::nullopt;
        throw Error(
            Problem{law ? law->place : Place{}, law ? law->cause : say("%1 has no finite value.", text_), time});
    }
    seen_.take(value);
    return value;
}

double SignalScanner::negligible(double share) const {
    return share * (seen_.high - seen_.low) + 1e-12 * std::max(seen_.high, -seen_.low) + 1e-14;
}

SignalScanner::Piece SignalScanner::measured(const Sample& first, const Sample& last) {
    Piece piece{{first.time, first.value}, {last.time, last.value}};
    const double length = last.time - first.time;
    for (std::size_t k = 0; k < gauss_points.size(); ++k) {
        const double time = std::min(first.time + length * gauss_points.at(k).place, last.time);
        piece.inner.at(k) = {time, value_at(time), length * gauss_points.at(k).weight};
    }
    piece.roughness = std::abs(0.3 * (first.value + last.value) - 0.5 * (piece.inner[0].value + piece.inner[2].value) +
                               0.4 * piece.inner[1].value);
    return piece;
}

const std::vector<SignalScanner::Sample>& SignalScanner::scan(double from, double to) {
    // Where nothing jumps, the last piece's end serves as this one's begin.
    const bool is_first = samples_.empty();
    Sample first{from, is_first ? value_at(from) : samples_.back().value};
    const double before = std::nextafter(to, from);
    Piece piece = measured(first, {before, value_at(before)});
    if (!is_first && piece.roughness > negligible(smooth_share)) {
        first.value = value_at(from);
        piece = measured(first, piece.last);
    }
    samples_ = {first};
    probes_left_ = most_scan_probes;
    split_at_pulses(piece);
    return samples_;
}

/// Each operand is taken to stay near the parabola through its ends and its middle.
Interval SignalScanner::bounds(double from, double to) {
    std::vector<std::array<double, 3>> values(operands_.size());
    const std::array times{from, from + (to - from) / 2, to};
    for (std::size_t at = 0; at < times.size(); ++at) {
        Dynamics<double>& dynamics = trial_->at(times.at(at));
        for (std::size_t k = 0; k < operands_.size(); ++k) values[k].at(at) = dynamics.signal(operands_[k]);
    }
    std::vector<Interval> ranges;
    for (const std::array<double, 3>& own : values) {
        const double bend = std::abs(own[0] - 2 * own[1] + own[2]);
        const double overshoot = std::abs(own[2] - own[0]) < 4 * bend ? bend / 4 : 0;
        ranges.emplace_back(std::ranges::min(own) - overshoot, std::ranges::max(own) + overshoot);
    }
    return spelled_out_->run(Variables<Interval>{.signals = ranges.data()});
}

/// Bounds that are merely too wide shrink with the range, while those around a pulse do not.
std::optional<double> SignalScanner::find_pulse(double from, double to, Interval expected, double least_excess) {
    const double middle = from + (to - from) / 2;
    if (--probes_left_ < 0 || middle <= from || middle >= to) return std::nullopt;
    const Interval values = bounds(from, to);
    const double excess = std::max(expected.low - values.low, values.high - expected.high);
    if (excess <= 0 || excess < least_excess) return std::nullopt;
    if (!expected.holds(value_at(middle))) return middle;
    const double least = std::isfinite(excess) ? 0.7 * excess : 0;
    const std::optional<double> early = find_pulse(from, middle, expected, least);
    return early ? early : find_pulse(middle, to, expected, least);
}

void SignalScanner::split_at_pulses(const Piece& piece) {
    std::optional<double> pulse;
    if (spelled_out_) {
        const auto [low, high] = std::minmax(
            {piece.first.value, piece.inner[0].value, piece.inner[1].value, piece.inner[2].value, piece.last.value});
        const double margin = (high - low) / 2 + negligible(smooth_share);
        pulse = find_pulse(piece.first.time, piece.last.time, {low - margin, high + margin}, 0);
    }
    if (!pulse) return refine(piece, false);
    const Sample inside{*pulse, value_at(*pulse)};
    split_at_pulses(measured(piece.first, inside));
    split_at_pulses(measured(inside, piece.last));
}

/// A half that is far rougher than the other is suspected of a jump or a kink.
void SignalScanner::refine(const Piece& piece, bool is_suspect) {
    const Sample& middle = piece.inner[1];
    if (piece.roughness <= negligible(is_suspect ? located_share : smooth_share) || middle.time <= piece.first.time ||
        middle.time >= piece.last.time || --probes_left_ < 0)
        return accept(piece);
    const Piece early = measured(piece.first, middle);
    const Piece late = measured(middle, piece.last);
    refine(early, early.roughness > 8 * late.roughness);
    refine(late, late.roughness > 8 * early.roughness);
}

void SignalScanner::accept(const Piece& piece) {
    const std::ptrdiff_t begin = std::ssize(samples_);
    samples_.insert(samples_.end(), piece.inner.begin(), piece.inner.end());
    // The parabola through the three points tells where to look for a peak.
    const auto& [a, b, c] = piece.inner;
    const double top =
        0.5 + (0.5 - gauss_points[0].place) * (a.value - c.value) / (2 * (a.value - 2 * b.value + c.value));
    if (top > 0 && top < 1) {
        const double time = std::lerp(piece.first.time, piece.last.time, top);
        samples_.insert(std::ranges::upper_bound(samples_.begin() + begin, samples_.end(), time, {}, &Sample::time),
                        {time, value_at(time)});
    }
    samples_.push_back(piece.last);
}

}  // namespace oscilla
