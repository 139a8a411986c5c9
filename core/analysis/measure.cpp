#include "core/analysis/measure.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/gauge.h"
#include "core/analysis/spread.h"
#include "core/analysis/trial.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

constexpr int least_pieces = 500;
constexpr double settling_band = 0.02;

/// What one signal has done so far.
class Tally {
public:
    Tally(const System& system, Measure measure, double duration)
        : measure_(std::move(measure)), gauge_(system, measure_.of), duration_(duration) {}

    double read(Trial& trial, double time) const { return read(trial.at(time), time); }
    double read(Dynamics<double>& dynamics, double time) const {
        const double value = gauge_.read(dynamics);
        if (!std::isfinite(value)) throw Error(Problem{{}, say("%1 has no finite value.", measure_.of), time});
        return value;
    }

    void note(Trial& trial, double time) { note(time, last_ = read(trial, time)); }

    void add_piece(Trial& trial, double from, double to) {
        std::array<double, 3> values{};
        for (std::size_t k = 0; k < values.size(); ++k) {
            const double time = from + (to - from) * gauss_points[k].place;
            note(time, values[k] = read(trial, time));
            sum_ += (to - from) * gauss_points[k].weight * values[k];
            squares_ += (to - from) * gauss_points[k].weight * values[k] * values[k];
        }
        // The parabola through the three points tells where to look for a peak.
        const double top = 0.5 + (0.5 - gauss_points[0].place) * (values[0] - values[2]) /
                                     (2 * (values[0] - 2 * values[1] + values[2]));
        if (top > 0 && top < 1) note(trial, from + (to - from) * top);
        note(trial, to);
    }

    [[nodiscard]] double result(const SharedPlant& plant, const SolverSettings& solver) const {
        switch (measure_.kind) {
            case MeasureKind::max: return whole_.high;
            case MeasureKind::min: return whole_.low;
            case MeasureKind::rms: return duration_ > 0 ? std::sqrt(squares_ / duration_) : std::abs(last_);
            case MeasureKind::mean: return duration_ > 0 ? sum_ / duration_ : last_;
            case MeasureKind::final: return last_;
            case MeasureKind::amplitude: return (late_.high - late_.low) / 2;
            case MeasureKind::settling: break;
        }
        return settling_time(Trial(plant, duration_, solver));
    }

private:
    void note(double time, double value) {
        whole_.take(value);
        if (time >= 0.75 * duration_) late_.take(value);
    }

    /// A second run, now that the final value is known. One that enters the band only in its last tenth has not
    /// settled.
    [[nodiscard]] double settling_time(Trial trial) const {
        const double band = settling_band * std::max(whole_.high - last_, last_ - whole_.low);
        if (band <= 1e-12 * std::abs(last_)) return 0;
        const auto outside = [&](double time) { return std::abs(read(trial, time) - last_) > band; };
        double settled = 0;
        trial.for_each_piece(least_pieces, [&](double from, double to) {
            double inside = to;
            for (int quarter = 4; quarter >= 0; --quarter) {
                double beyond = from + (to - from) * quarter / 4;
                if (!outside(beyond)) {
                    inside = beyond;
                    continue;
                }
                for (int halving = 0; quarter < 4 && halving < 30; ++halving) {
                    const double middle = (beyond + inside) / 2;
                    (outside(middle) ? beyond : inside) = middle;
                }
                settled = inside;
                break;
            }
        });
        return settled <= 0.9 * duration_ ? settled : NAN;
    }

    Measure measure_;
    Gauge gauge_;
    double duration_;
    Spread whole_, late_;
    double sum_ = 0;
    double squares_ = 0;
    double last_ = 0;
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
    return {static_cast<MeasureKind>(found - measure_names().begin()),
            std::string(trimmed(text.substr(open + 1, text.size() - open - 2)))};
}

Measured measure_run(const SharedPlant& plant, const std::vector<Measure>& measures, double duration, int curve_points,
                     const SolverSettings& solver) {
    Measured measured;
    if (measures.empty()) return measured;
    Trial trial(plant, duration, solver);
    std::vector<Tally> tallies;
    for (const Measure& measure : measures) tallies.emplace_back(*plant->system, measure, duration).note(trial, 0);
    trial.for_each_piece(least_pieces, [&](double from, double to) {
        for (Tally& tally : tallies) tally.add_piece(trial, from, to);
        while (std::ssize(measured.curve) < curve_points) {
            const double time = duration * (static_cast<double>(measured.curve.size()) / std::max(curve_points - 1, 1));
            if (time > to) break;
            measured.curve.push_back(tallies[0].read(trial, time));
        }
    });
    for (const Tally& tally : tallies) measured.values.push_back(tally.result(plant, solver));
    return measured;
}

}  // namespace oscilla
