#include "core/analysis/loops/margins.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr double half_turn = std::numbers::pi;

double in_hertz(double omega) { return omega / (2 * half_turn); }

/// Finds where ln|L(iω)| passes 0, or where the phase of L(iω) passes an odd multiple of π.
///
/// Both are sums of ln(iω − r) over the roots r, whose second derivative by ω is 1/(iω − r)². That bounds how far they
/// leave the chord of an interval, so an interval is halved until it cannot hold a crossing that its ends do not show.
class CrossingSearch {
public:
    CrossingSearch(const ControlLoop& loop, bool of_phase, const Poll& poll)
        : loop_(loop), of_phase_(of_phase), poll_(poll) {}

    [[nodiscard]] double value_at(double omega) const {
        const double gain = loop_.roots.zeros.gain;
        double sum = of_phase_ ? (gain < 0 ? half_turn : 0) - omega * loop_.delay() : std::log(std::abs(gain));
        for (const Complex zero : loop_.roots.zeros.values) sum += term(zero, omega);
        for (const Complex pole : loop_.roots.poles.values) sum -= term(pole, omega);
        return sum;
    }

    /// Appends the crossings between two frequencies in rad/s, between which no root lies on the imaginary axis.
    void search(double low, double high, std::vector<double>& found) {
        last_.reset();
        const Sample first{low, value_at(low)};
        take(first, found);
        divide(first, {high, value_at(high)}, found);
    }

private:
    struct Sample {
        double omega;
        double value;
    };

    [[nodiscard]] double term(Complex root, double omega) const {
        const double along = omega - root.imag();
        if (!of_phase_) return std::log(std::hypot(along, root.real()));
        return root.real() > 0 ? half_turn - std::atan2(along, root.real()) : std::atan2(along, std::abs(root.real()));
    }

    /// It changes at each crossing.
    [[nodiscard]] double level(double value) const {
        return of_phase_ ? std::floor((value + half_turn) / (2 * half_turn)) : static_cast<double>(value > 0);
    }

    [[nodiscard]] double chord_error(double low, double high) const {
        double sum = 0;
        for (const std::vector<Complex>* roots : {&loop_.roots.zeros.values, &loop_.roots.poles.values}) {
            for (const Complex root : *roots) {
                const double distance = std::hypot(root.real(), std::clamp(root.imag(), low, high) - root.imag());
                const double share = of_phase_ ? std::min(1.0, 2 * std::abs(root.real()) / distance) : 1;
                sum += share * std::pow((high - low) / distance, 2);
            }
        }
        return sum / 8;
    }

    void divide(Sample from, Sample to, std::vector<double>& found) {
        if (poll_) poll_();
        const double error = chord_error(from.omega, to.omega);
        const bool is_clear =
            level(std::min(from.value, to.value) - error) == level(std::max(from.value, to.value) + error);
        const bool is_straight = error < 1e-7 && std::abs(to.value - from.value) < 1;
        if (is_clear || is_straight || to.omega - from.omega < 1e-13 * to.omega) return take(to, found);
        const double omega = std::sqrt(from.omega * to.omega);
        const Sample middle{omega, value_at(omega)};
        divide(from, middle, found);
        divide(middle, to, found);
    }

    /// A value that lies on the line within rounding, as the phase of an undamped loop does, is on neither side.
    void take(Sample sample, std::vector<double>& found) {
        if (level(sample.value - 1e-9) != level(sample.value + 1e-9)) return;
        if (last_ && level(last_->value) != level(sample.value)) {
            double low = last_->omega;
            double high = sample.omega;
            while (high - low > 1e-15 * high) {
                const double middle = (low + high) / 2;
                (level(value_at(middle)) == level(last_->value) ? low : high) = middle;
            }
            found.push_back(high);
        }
        last_ = sample;
    }

    const ControlLoop& loop_;
    bool of_phase_;
    const Poll& poll_;
    std::optional<Sample> last_;
};

/// In rad/s. Beyond these L is a power of ω, and its magnitude does not come to 1 any more.
std::pair<double, double> range_of_crossings(const ControlLoop& loop) {
    double low = HUGE_VAL;
    double high = 0;
    const auto cover = [&](double omega) {
        low = std::min(low, omega);
        high = std::max(high, omega);
    };
    const double log_gain = std::log(std::abs(loop.roots.zeros.gain));
    double log_static_gain = log_gain;
    int integrators = 0;
    int excess = 0;
    for (const int sign : {1, -1}) {
        for (const Complex root : sign > 0 ? loop.roots.poles.values : loop.roots.zeros.values) {
            excess += sign;
            if (root == Complex()) {
                integrators += sign;
            } else {
                cover(std::abs(root));
                log_static_gain -= sign * std::log(std::abs(root));
            }
        }
    }
    if (integrators != 0) cover(std::exp(log_static_gain / integrators));
    if (excess != 0) cover(std::exp(log_gain / excess));
    if (loop.sample_time > 0) cover(1 / loop.sample_time);
    if (high == 0) cover(1);
    return {std::max(1e-5 * low, 1e-100), std::min(1e5 * high, 1e100)};
}

/// In Hz, ascending. An undamped root is stepped over: the phase jumps there, at a magnitude of 0 or of infinity.
std::vector<double> crossing_frequencies(const ControlLoop& loop, bool of_phase, const Poll& poll) {
    const std::pair<double, double> range = range_of_crossings(loop);
    const double last =
        of_phase ? std::min(range.second, 2 * half_turn * loop.highest_frequency() * (1 + 1e-6)) : range.second;
    std::vector<double> breaks{range.first, last};
    for (const std::vector<Complex>* roots : {&loop.roots.zeros.values, &loop.roots.poles.values}) {
        for (const Complex root : *roots) {
            if (root.real() == 0 && root.imag() > 0 && root.imag() < last) breaks.push_back(root.imag());
        }
    }
    std::ranges::sort(breaks);
    CrossingSearch search(loop, of_phase, poll);
    std::vector<double> found;
    for (std::size_t k = 1; k < breaks.size(); ++k) {
        const double low = breaks[k - 1] * (1 + 1e-9);
        const double high = breaks[k] * (1 - 1e-9);
        if (low < high) search.search(low, high, found);
    }
    std::ranges::transform(found, found.begin(), in_hertz);
    return found;
}

/// From 0 up to 360°.
double lag_to_critical_point(double phase) { return phase + 180 - 360 * std::floor((phase + 180) / 360); }

/// L(0), if no pole or zero lies there.
std::optional<double> static_gain_of(const Roots& roots) {
    Complex logarithm = std::log(Complex(roots.zeros.gain));
    for (const int sign : {1, -1}) {
        for (const Complex root : sign > 0 ? roots.zeros.values : roots.poles.values) {
            if (root == Complex()) return std::nullopt;
            logarithm += static_cast<double>(sign) * std::log(-root);
        }
    }
    return std::exp(logarithm).real();
}

/// As a delay grows from 0, a pair of poles crosses the imaginary axis whenever L has turned into −1 at a gain
/// crossover: to the right where |L| falls through 1, and to the left where it rises.
Stability stability_with_delay(const ControlLoop& loop, const Margins& margins, const Poll& poll) {
    const Poles undelayed = closed_loop_poles(loop);
    if (loop.sample_time == 0) return undelayed.stability;
    if (std::abs(loop.model.d.at(0, 0)) >= 1) return Stability::unstable;
    auto growing = static_cast<double>(std::ranges::count_if(undelayed.values, [](Complex s) { return s.real() > 0; }));
    const CrossingSearch magnitude(loop, false, poll);
    for (const GainCrossover& crossover : margins.gain_crossovers) {
        const double omega = 2 * half_turn * crossover.point.frequency;
        const double lag = 360 * crossover.point.frequency * loop.delay();
        const bool falls = magnitude.value_at(omega * (1 + 1e-10)) < magnitude.value_at(omega * (1 - 1e-10));
        // A pair that starts on the axis is not among the growing ones, so it counts only if it moves to the right.
        const double first = lag_to_critical_point(crossover.point.phase + lag + (falls ? 1e-9 : -1e-9));
        if (first < lag) growing += (falls ? 2 : -2) * (1 + std::floor((lag - first) / 360));
    }
    if (growing > 0) return Stability::unstable;
    const auto count_at_zero = [](const std::vector<Complex>& poles) { return std::ranges::count(poles, Complex()); };
    return count_at_zero(undelayed.values) > count_at_zero(loop.hidden) ? Stability::marginal : Stability::stable;
}

void note_assumptions(const ControlLoop& loop, Margins& margins) {
    if (loop.has_relay) margins.notes.push_back(say("This is the loop with a gain of 1 in the relay's place."));
    if (loop.sample_time == 0) return;
    margins.notes.push_back(say("The margins count the hold as a delay of half a sample, %1 s.", loop.delay()));
    if (loop.model.d.at(0, 0) != 0)
        margins.notes.push_back(
            say("What the controller reads jumps with its input, which half a sample's delay does not describe. The "
                "margins may be far off."));
    const auto has_few_samples = [&](const ResponsePoint& point) { return point.frequency * loop.sample_time > 0.1; };
    const PhaseCrossover* upper = margins.upper_gain_margin();
    if (!margins.gain_crossovers.empty() && has_few_samples(margins.gain_crossovers.back().point)) {
        margins.stability.reset();
        margins.notes.push_back(
            say("A period of the crossover has fewer than ten samples, so the margins may be far off. Only a run can "
                "tell whether the loop is stable."));
    } else if (upper == nullptr || has_few_samples(upper->point)) {
        margins.notes.push_back(say("The gain's upper limit is set near the sampling rate, and may be much lower."));
    }
}

/// The crossover for which `measure` is least, among those for which it is finite.
template <class Crossover, class Measure>
const Crossover* least_by(const std::vector<Crossover>& crossovers, Measure measure) {
    const auto found = std::ranges::min_element(crossovers, {}, measure);
    return found != crossovers.end() && std::isfinite(measure(*found)) ? &*found : nullptr;
}

}  // namespace

const GainCrossover* Margins::least_phase_margin() const {
    return least_by(gain_crossovers, [](const GainCrossover& at) { return std::abs(at.phase_margin); });
}

const GainCrossover* Margins::least_delay_margin() const {
    return least_by(gain_crossovers, [](const GainCrossover& at) { return at.delay_margin; });
}

const PhaseCrossover* Margins::upper_gain_margin() const {
    return least_by(phase_crossovers,
                    [](const PhaseCrossover& at) { return at.gain_margin() >= 1 ? at.gain_margin() : HUGE_VAL; });
}

const PhaseCrossover* Margins::lower_gain_margin() const {
    return least_by(phase_crossovers,
                    [](const PhaseCrossover& at) { return at.gain_margin() < 1 ? at.point.magnitude : HUGE_VAL; });
}

/// The crossings are found from the roots, and L is then solved for directly at each, so the two check each other.
Margins find_margins(const ControlLoop& loop, const Poll& poll) {
    Margins margins{.notes = loop.notes};
    bool agrees = true;
    for (const ResponsePoint& point : loop_response(loop, crossing_frequencies(loop, false, poll), poll)) {
        agrees = agrees && std::abs(point.magnitude - 1) < 1e-4;
        const double lag = lag_to_critical_point(point.phase + 1e-10) - 1e-10;
        const double clean = lag < 1e-10 ? 0 : lag;
        margins.gain_crossovers.push_back({point, clean > 180 ? clean - 360 : clean, clean / 360 / point.frequency});
    }
    const auto add_phase_crossover = [&](const ResponsePoint& point) {
        if (!(point.magnitude < widest_gain_margin && point.magnitude > 1 / widest_gain_margin)) return;
        agrees = agrees && std::abs(std::remainder(point.phase + 180, 360)) < 0.01;
        margins.phase_crossovers.push_back({point});
    };
    if (const std::optional<double> gain = static_gain_of(loop.roots); gain && *gain < 0)
        add_phase_crossover({0, -*gain, -180});
    std::ranges::for_each(loop_response(loop, crossing_frequencies(loop, true, poll), poll), add_phase_crossover);
    if (const double direct = loop.model.d.at(0, 0); direct < 0 && loop.sample_time == 0)
        add_phase_crossover({HUGE_VAL, -direct, -180});

    margins.unstable_open_poles =
        static_cast<int>(std::ranges::count_if(loop.roots.poles.values, [](Complex pole) { return pole.real() > 0; }));
    if (!loop.has_relay) margins.stability = stability_with_delay(loop, margins, poll);
    note_assumptions(loop, margins);
    if (!agrees)
        margins.notes.push_back(say("The loop's poles and zeros are inexact, so a crossover may be wrong or missing."));
    return margins;
}

std::vector<Message> margins_verdict(const Margins& margins) {
    std::vector<Message> sentences;
    if (margins.stability == Stability::stable) {
        sentences.push_back(say("The closed loop is stable."));
    } else if (margins.stability == Stability::unstable) {
        sentences.push_back(say("The closed loop is unstable, so these margins are no reserve."));
    } else if (margins.stability) {
        sentences.push_back(say("The closed loop is on the edge of stability."));
    }
    if (margins.unstable_open_poles == 1) sentences.push_back(say("The open loop has an unstable pole."));
    if (margins.unstable_open_poles > 1)
        sentences.push_back(say("The open loop has %1 unstable poles.", margins.unstable_open_poles));
    if (margins.stability != Stability::stable) return sentences;
    const PhaseCrossover* lower = margins.lower_gain_margin();
    const PhaseCrossover* upper = margins.upper_gain_margin();
    const auto factor = [](const PhaseCrossover* at) { return rounded(at->gain_margin(), 4); };
    if (lower != nullptr && upper != nullptr) {
        sentences.push_back(say("The gain may change by a factor from %1 to %2.", factor(lower), factor(upper)));
    } else if (lower != nullptr) {
        sentences.push_back(say("The gain may change by any factor above %1.", factor(lower)));
    } else if (upper != nullptr) {
        sentences.push_back(say("The gain may change by any factor below %1.", factor(upper)));
    } else {
        sentences.push_back(say("The gain may change by any factor."));
    }
    if (const GainCrossover* phase = margins.least_phase_margin()) {
        sentences.push_back(say("The phase margin is %1°, and the delay margin %2 s.", rounded(phase->phase_margin, 4),
                                rounded(margins.least_delay_margin()->delay_margin, 4)));
    }
    return sentences;
}

std::vector<double> loop_frequencies(const ControlLoop& loop, const Margins& margins) {
    std::vector<double> marked;
    for (const GainCrossover& crossover : margins.gain_crossovers) marked.push_back(crossover.point.frequency);
    for (const PhaseCrossover* crossover : {margins.lower_gain_margin(), margins.upper_gain_margin()}) {
        if (crossover != nullptr) marked.push_back(crossover->point.frequency);
    }
    std::erase_if(marked, [](double frequency) { return frequency == 0 || std::isinf(frequency); });
    Roots shown = loop.roots;  // a real pole at a crossover widens the range, and does nothing else
    for (const double frequency : marked) shown.poles.values.emplace_back(-2 * half_turn * frequency);
    if (loop.sample_time > 0) shown.poles.values.emplace_back(-half_turn / loop.sample_time);
    std::vector<double> frequencies = suggested_frequencies(shown, 400);
    frequencies.insert(frequencies.end(), marked.begin(), marked.end());
    std::erase_if(frequencies, [&](double frequency) { return frequency > loop.highest_frequency(); });
    std::ranges::sort(frequencies);
    return frequencies;
}

}  // namespace oscilla
