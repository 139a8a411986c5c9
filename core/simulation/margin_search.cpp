#include "core/simulation/margin_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace oscilla {
namespace {

/// Where a stretch is sampled. They are no simple fractions, so that no wave is met in one phase only.
constexpr std::array<double, 2> sampled_shares{0.3137, 0.6459};
/// How often a stretch is divided because it bends, and how often in all.
constexpr int deepest_scan = 7;
constexpr int most_levels = 30;
/// For the samples that are in use at once: the ends, two at each level, and three for narrowing.
constexpr int first_narrowing_place = 2 * most_levels + 4;
constexpr int most_scan_samples = 300;

}  // namespace

MarginSearch::Sample MarginSearch::sample(double time, int place) {
    Sample result{time, std::span(margins_).subspan(place * bounds_.size(), bounds_.size())};
    result.longest = (*sampler_)(time, result.margins);
    for (int k = 0; k < std::ssize(bounds_); ++k) {
        if (result.margins[k] < bounds_[k].floor) result.broken = k;
    }
    return result;
}

std::span<const double> MarginSearch::begin(double time, std::size_t count, const Sampler& sampler) {
    sampler_ = &sampler;
    bounds_.assign(count, {-HUGE_VAL});
    margins_.resize((first_narrowing_place + 3) * count);
    first_ = sample(time, 0);
    return first_.margins;
}

/// The Illinois method on the margin that seems to cross first, with a bisection wherever it does not halve the stretch
/// in three tries.
void MarginSearch::narrow(Sample sound, Sample broken) {
    const double resolution = 1e-16 * std::min(broken.time - sound.time, 1.0);
    std::array places{first_narrowing_place, first_narrowing_place + 1,
                      first_narrowing_place + 2};  // sound, broken, spare
    double checked_length = broken.time - sound.time;
    int lean = 0;  // how many tries in a row were sound, or if below 0 broken
    for (int round = 1;; ++round) {
        double share = 1;
        double depth = 0;
        for (int k = 0; k < std::ssize(bounds_); ++k) {
            Bound& bound = bounds_[k];
            if (!(broken.margins[k] < bound.floor)) continue;
            if (bound.ends_at_zero && sound.margins[k] > bound.tolerance) bound.floor = 0;
            const double above = std::ldexp(sound.margins[k] - bound.floor, std::min(lean + 1, 0));
            const double below = std::ldexp(bound.floor - broken.margins[k], std::min(1 - lean, 0));
            depth = std::max(depth, (bound.floor - broken.margins[k]) / bound.tolerance);
            if (above / (above + below) > share) continue;
            share = above / (above + below);
            broken.broken = k;
        }
        const double length = broken.time - sound.time;
        if (round % 3 == 0 && 2 * length > std::exchange(checked_length, length)) share = 0.5;
        const double time = std::clamp(sound.time + share * length, std::nextafter(sound.time, HUGE_VAL), broken.time);
        const double inner = time < broken.time ? time : std::nextafter(broken.time, -HUGE_VAL);
        if (depth < 0.01 || inner <= sound.time || length <= resolution) break;
        const Sample next = sample(inner, places[2]);
        const bool is_broken = next.broken >= 0;
        (is_broken ? broken : sound) = next;
        std::swap(places[is_broken ? 1 : 0], places[2]);
        lean = is_broken ? std::min(lean, 0) - 1 : std::max(lean, 0) + 1;
    }
    found_ = {broken.time, broken.broken};
}

/// A margin can dip below 0 and come back between two samples only if it bends by about as much as it is high.
bool MarginSearch::is_doubtful(std::span<const Sample* const, 4> all, bool is_whole) {
    bool doubtful = false;
    for (std::size_t k = 0; k < bounds_.size(); ++k) {
        const std::array values{all[0]->margins[k], all[1]->margins[k], all[2]->margins[k], all[3]->margins[k]};
        if (!std::isfinite(values[0] + bounds_[k].floor)) continue;
        double bend = 0;
        for (std::size_t i = 0; i < 2; ++i)
            bend = std::max(bend, std::abs(values[i + 1] - values[0] - sampled_shares[i] * (values[3] - values[0])));
        const auto [low, high] =
            std::minmax({std::abs(values[0]), std::abs(values[1]), std::abs(values[2]), std::abs(values[3])});
        if (bend <= 1e-10 * high + bounds_[k].tolerance) continue;
        const bool crosses = (values[0] < 0) != (values[3] < 0);
        doubtful = doubtful || low < 3 * bend || (crosses && bend > 0.02 * high);
        if (is_whole)
            gentle_length_ =
                std::min(gentle_length_, (all[3]->time - all[0]->time) * std::max(std::sqrt(0.02 * high / bend), 0.3));
    }
    return doubtful;
}

/// True if there is a crossing.
bool MarginSearch::scan(const Sample& first, const Sample& last, int level, int depth) {
    const double length = last.time - first.time;
    if (depth == 0) samples_left_ = most_scan_samples;
    const std::array inner{sample(first.time + sampled_shares[0] * length, 2 * level + 2),
                           sample(first.time + sampled_shares[1] * length, 2 * level + 3)};
    samples_left_ -= 2;
    const std::array all{&first, inner.data(), inner.data() + 1, &last};
    const bool is_long = length > std::min({first.longest, inner[0].longest, inner[1].longest, last.longest});
    const bool divides =
        level < most_levels && (is_long || (is_doubtful(all, level == 0) && depth < deepest_scan && samples_left_ > 0));
    for (std::size_t i = 0; i < 3; ++i) {
        if (divides) {
            if (scan(*all[i], *all[i + 1], level + 1, is_long ? 0 : depth + 1)) return true;
        } else if (all[i + 1]->broken >= 0) {
            narrow(*all[i], *all[i + 1]);
            return true;
        }
    }
    return false;
}

std::optional<MarginSearch::Crossing> MarginSearch::search(double end) {
    found_.reset();
    gentle_length_ = HUGE_VAL;
    for (int k = 0; k < std::ssize(bounds_); ++k) {
        if (first_.margins[k] < bounds_[k].floor) return Crossing{first_.time, k};
    }
    if (!bounds_.empty() && end > first_.time) scan(first_, sample(end, 1), 0, 0);
    return found_;
}

}  // namespace oscilla
