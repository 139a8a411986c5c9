#include "core/simulation/discontinuity_detector.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oscilla {
namespace {

/// What is kept of a stretch that is not smooth. It is no simple fraction, so that no step ends right on a pole.
constexpr double kept_share = 0.4813;
constexpr int most_widenings = 24;

}  // namespace

DiscontinuityDetector::DiscontinuityDetector(const Plant& plant)
    : formulas_(plant), operands_(formulas_.operand_count()), samples_(formulas_.operand_count()) {
    const auto watch_of = [](const WatchedFormulas::Entry& entry) {
        return Watch{&entry, {entry.expression, WatchedFormulas::operand_of}};
    };
    for (const WatchedFormulas::Entry& entry : formulas_.of_time()) in_time_.push_back(watch_of(entry));
    for (const WatchedFormulas::Entry& entry : formulas_.of_state()) along_.push_back(watch_of(entry));
}

void DiscontinuityDetector::read_operands(double time) {
    operands_[WatchedFormulas::time_operand] = time;
    if (state_at_ == nullptr) return;
    (*state_at_)(time, state_);
    formulas_.read_operands(*right_side_, time, state_, operands_);
}

void DiscontinuityDetector::sample(double from, double to) {
    const std::size_t changing = state_at_ != nullptr ? operands_.size() : 1;
    for (std::size_t k = 0; k < chebyshev_points.size(); ++k) {
        read_operands(chebyshev_points[k] < 1 ? from + chebyshev_points[k] * (to - from) : to);
        for (std::size_t operand = 0; operand < changing; ++operand) samples_[operand][k] = operands_[operand];
    }
}

void DiscontinuityDetector::select(const Watch& watch, int index) {
    const auto set = [&](int operand, double value) { samples_[operand].fill(operands_[operand] = value); };
    set(WatchedFormulas::index_operand, index);
    set(WatchedFormulas::depth_operand, (index - 0.5) * watch.entry->cell_width);
}

/// By false position, with a bisection whenever that is slow.
DiscontinuityDetector::Limit DiscontinuityDetector::locate(Watch& watch, int node, double before, double after,
                                                           double resolution) {
    const auto at = [&](double time) {
        read_operands(time);
        return watch.test.switch_at(node, operands_);
    };
    SmoothnessTest::Switch early = at(before);
    SmoothnessTest::Switch late = at(after);
    double width = after - before;
    int last_moved = 0;
    for (int round = 1;; ++round) {
        const double first = std::max(std::nextafter(before, after), before + resolution);
        const double last = std::min(std::nextafter(after, before), after - resolution);
        if (first > last) break;
        double share = early.argument / (early.argument - late.argument);
        if (!(share >= 0 && share <= 1) || (round % 4 == 0 && after - before > width / 2)) share = 0.5;
        if (round % 4 == 0) width = after - before;
        const double time = std::clamp(before + share * (after - before), first, last);
        const SmoothnessTest::Switch inner = at(time);
        const int moved = inner.side == early.side ? -1 : 1;
        if (std::exchange(last_moved, moved) == moved) (moved < 0 ? late : early).argument /= 2;  // the Illinois rule
        (moved < 0 ? early : late) = inner;
        (moved < 0 ? before : after) = time;
    }
    // x/abs(x) has no value right on its switch, so that instant is left out.
    const auto defined = [&](double time, double gap) {
        for (int k = 0; k < most_widenings; ++k, gap *= 2) {
            if (!at(time + gap).is_undefined) return time + gap;
        }
        return time;
    };
    const double gap = after - before;
    return {early.is_undefined ? defined(before, -gap) : before, late.is_undefined ? defined(after, gap) : after,
            watch.entry, true};
}

DiscontinuityDetector::Limit DiscontinuityDetector::search(std::vector<Watch>& watches, double from, double to,
                                                           double shortest) {
    using Outcome = SmoothnessTest::Outcome;
    Limit limit{to};
    const double resolution = 1e-18 * std::min(to - from, 1.0);
    sample(from, to);
    for (Watch& watch : watches) {
        for (int index = watch.entry->first; index <= watch.entry->last; ++index) {
            while (limit.end > from) {
                select(watch, index);
                const SmoothnessTest::Result result = watch.test.test(samples_);
                if (result.outcome == Outcome::smooth) break;
                if (result.outcome == Outcome::switches) {
                    const PointValues& times = samples_[WatchedFormulas::time_operand];
                    limit = locate(watch, result.node, times[result.sample - 1], times[result.sample], resolution);
                    limit.end = std::max(limit.end, from);
                } else if (kept_share * (limit.end - from) > shortest) {
                    limit = {from + kept_share * (limit.end - from), std::nullopt, watch.entry,
                             result.outcome == Outcome::may_switch};
                } else {
                    limit.is_singular = true;
                    break;
                }
                sample(from, limit.end);
            }
        }
    }
    return limit;
}

DiscontinuityDetector::Limit DiscontinuityDetector::limit_in_time(double from, double to, double shortest) {
    state_at_ = nullptr;
    return in_time_.empty() ? Limit{to} : search(in_time_, from, to, shortest);
}

DiscontinuityDetector::Limit DiscontinuityDetector::limit_along(RightSide& right_side, const StateAt& state_at,
                                                                double from, double to, double shortest) {
    right_side_ = &right_side;
    state_at_ = &state_at;
    return search(along_, from, to, shortest);
}

}  // namespace oscilla
