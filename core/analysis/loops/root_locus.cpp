#include "core/analysis/loops/root_locus.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

/// `next` in the order of `last`, with the closest pairs matched first.
std::vector<Complex> matched_to(const std::vector<Complex>& last, const std::vector<Complex>& next) {
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (std::size_t i = 0; i < last.size(); ++i) {
        for (std::size_t j = 0; j < next.size(); ++j) pairs.emplace_back(std::norm(last[i] - next[j]), i, j);
    }
    std::ranges::sort(pairs);
    std::vector<Complex> ordered(last.size());
    std::vector<bool> is_placed(last.size());
    std::vector<bool> is_used(next.size());
    for (const auto& [distance, i, j] : pairs) {
        if (is_placed[i] || is_used[j]) continue;
        is_placed[i] = is_used[j] = true;
        ordered[i] = next[j];
    }
    return ordered;
}

class LocusTracer {
public:
    LocusTracer(const ControlLoop& loop, RootLocus& locus, const Poll& poll) : loop_(loop), locus_(locus), poll_(poll) {
        for (const std::vector<Complex>& roots :
             {loop.roots.poles.values, loop.roots.zeros.values, closed_loop_poles(loop).values}) {
            for (const Complex root : roots) {
                if (root != Complex()) slowest_ = std::min(slowest_, std::abs(root));
            }
        }
        locus.branches.resize(loop.model.states());
        keep(0, closed_loop_poles(loop, 0).values);
    }

    /// In steps that are halved until no pole moves by more than a few per cent of its magnitude, and that close in
    /// on each place where poles leave or reach the real axis.
    void advance(double factor, int halvings) {
        if (poll_) poll_();
        const std::vector<Complex> next = matched_to(last_, closed_loop_poles(loop_, factor).values);
        bool is_close = true;
        for (std::size_t k = 0; k < next.size(); ++k)
            is_close = is_close && (next[k].imag() == 0) == (last_[k].imag() == 0) &&
                       std::abs(next[k] - last_[k]) <= 0.04 * std::max(std::abs(last_[k]), 0.3 * slowest_);
        if (is_close || halvings == 0) return keep(factor, next);
        const double from = locus_.factors.back();
        advance(from > 0 ? std::sqrt(from * factor) : factor / 4, halvings - 1);
        advance(factor, halvings - 1);
    }

private:
    void keep(double factor, const std::vector<Complex>& poles) {
        locus_.factors.push_back(factor);
        for (std::size_t k = 0; k < poles.size(); ++k) locus_.branches[k].push_back(poles[k]);
        last_ = poles;
    }

    const ControlLoop& loop_;
    RootLocus& locus_;
    const Poll& poll_;
    double slowest_ = HUGE_VAL;
    std::vector<Complex> last_;
};

/// Stability changes only where a pole crosses the axis, so one factor between two crossings tells it for all. The
/// poles of an undamped loop stay on the axis over a range, and are stable nowhere in it.
std::vector<RootLocus::FactorRange> stable_ranges(const ControlLoop& loop, std::vector<double> edges) {
    edges.insert(edges.begin(), 0);
    edges.push_back(HUGE_VAL);
    std::vector<RootLocus::FactorRange> ranges;
    for (std::size_t k = 1; k < edges.size(); ++k) {
        const double low = edges[k - 1];
        const double high = edges[k];
        if (high < low * (1 + 1e-9)) continue;
        const double inside = low == 0           ? std::min(high / 2, 1.0)
                              : std::isinf(high) ? std::max(2 * low, 1.0)
                                                 : std::sqrt(low * high);
        if (closed_loop_poles(loop, inside).stability == Stability::stable) ranges.push_back({low, high});
    }
    return ranges;
}

}  // namespace

RootLocus trace_root_locus(ControlLoop loop, const Poll& poll) {
    if (loop.has_relay) throw Error(say("a relay has no gain and no linear model, so its loop has no root locus."));
    if (loop.model.states() > max_locus_states)
        throw Error(say("a root locus is drawn for up to %1 states, and the model has %2.", max_locus_states,
                        loop.model.states()));
    const bool is_sampled = std::exchange(loop.sample_time, 0) > 0;
    RootLocus locus{.margins = find_margins(loop, poll)};
    locus.notes = locus.margins.notes;
    if (is_sampled) locus.notes.push_back(say("The locus leaves out the hold's delay, which the margins count."));
    std::vector<double> critical;
    for (const PhaseCrossover& crossover : locus.margins.phase_crossovers) critical.push_back(crossover.gain_margin());
    std::ranges::sort(critical);
    locus.stable = stable_ranges(loop, critical);

    // With L(∞) < 0, a pole passes through infinity where 1 + k·L(∞) = 0.
    const double direct = loop.model.d.at(0, 0);
    const double last = direct < 0 ? -0.999 / direct : 1e6;
    if (last < 1e6)
        locus.notes.push_back(
            say("The locus ends at k = %1, where a pole passes through infinity.", rounded(-1 / direct, 4)));
    std::vector<double> stops = critical;
    for (int power = -12; power <= 12; ++power) stops.push_back(std::pow(10.0, power / 2.0));
    std::erase_if(stops, [&](double factor) { return factor >= last; });
    stops.push_back(last);
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    LocusTracer tracer(loop, locus, poll);
    for (const double factor : stops) tracer.advance(factor, 12);
    return locus;
}

Message root_locus_verdict(const RootLocus& locus) {
    if (locus.stable.empty()) return say("No factor k > 0 makes the loop stable.");
    std::vector<std::string> ranges;
    for (const auto& [low, high] : locus.stable) {
        ranges.push_back(std::isinf(high) ? "k > " + rounded_text(low, 4)
                                          : rounded_text(low, 4) + " < k < " + rounded_text(high, 4));
    }
    return say("Stable for %1.", join(ranges, "; "));
}

double factor_at(const ControlLoop& loop, Complex s) {
    double logarithm = -std::log(std::abs(loop.roots.zeros.gain));
    for (const Complex pole : loop.roots.poles.values) logarithm += std::log(std::abs(s - pole));
    for (const Complex zero : loop.roots.zeros.values) logarithm -= std::log(std::abs(s - zero));
    return std::exp(logarithm);
}

}  // namespace oscilla
