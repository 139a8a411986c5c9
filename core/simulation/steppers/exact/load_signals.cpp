#include "core/simulation/steppers/exact/load_signals.h"

#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "core/formula/smoothness.h"

namespace oscilla {
namespace {

using SeriesTerms = SignalSeries::Terms;
constexpr std::size_t last_term = SignalSeries::most_terms - 1;

/// Chebyshev's extreme points, which include both ends.
struct LobattoPoints {
    SeriesTerms thetas{};
    std::array<SeriesTerms, SignalSeries::most_terms> to_terms{};  ///< from the value at each

    LobattoPoints() {
        const auto halved_at_ends = [](std::size_t k) { return k == 0 || k == last_term ? 0.5 : 1; };
        for (std::size_t j = 0; j <= last_term; ++j) {
            const double angle = std::numbers::pi * static_cast<double>(last_term - j) / last_term;
            thetas[j] = (1 + std::cos(angle)) / 2;
            for (std::size_t k = 0; k <= last_term; ++k)
                to_terms[j][k] =
                    2 * halved_at_ends(j) * halved_at_ends(k) * std::cos(static_cast<double>(k) * angle) / last_term;
        }
    }

    /// A constant comes out exactly.
    [[nodiscard]] SeriesTerms terms_through(const SeriesTerms& values) const {
        SeriesTerms terms{values[0]};
        for (std::size_t j = 1; j <= last_term; ++j) {
            for (std::size_t k = 0; k <= last_term; ++k) terms[k] += to_terms[j][k] * (values[j] - values[0]);
        }
        return terms;
    }
};

const LobattoPoints& lobatto_points() {
    static const LobattoPoints points;
    return points;
}

}  // namespace

double SignalSeries::at(double theta) const {
    double next = 0;
    double later = 0;
    for (std::size_t k = count; k-- > 1;) later = std::exchange(next, terms[k] + (4 * theta - 2) * next - later);
    return terms[0] + (2 * theta - 1) * next - later;
}

SignalSeries SignalSeries::up_to(double share) const {
    Terms values{};
    for (std::size_t j = 0; j <= last_term; ++j) values[j] = at(share * lobatto_points().thetas[j]);
    return {lobatto_points().terms_through(values), count};
}

SignalSeries::Terms SignalSeries::powers() const {
    Terms sum{};
    for (std::size_t k = 0; k < count; ++k) {
        const auto n = static_cast<double>(k);
        double factor = k % 2 == 0 ? terms[k] : -terms[k];
        for (std::size_t power = 0; power <= k; ++power) {
            const auto p = static_cast<double>(power);
            sum[power] += factor;
            factor *= 2 * (p * p - n * n) / ((p + 1) * (2 * p + 1));
        }
    }
    return sum;
}

std::size_t LoadSignals::add(const Program& signal) {
    const auto known = static_cast<std::size_t>(std::ranges::find(programs_, signal) - programs_.begin());
    if (known == programs_.size()) programs_.push_back(signal);
    return known;
}

double LoadSignals::fit(Dynamics<double>& dynamics, double begin, double end, double tolerance) {
    constexpr double error_share = 0.05;
    constexpr double rounding = 16 * std::numeric_limits<double>::epsilon();
    series_.resize(programs_.size());
    for (std::size_t j = 0; !programs_.empty() && j <= last_term; ++j) {
        const double time = j < last_term ? begin + lobatto_points().thetas[j] * (end - begin) : end;
        const Variables<double>& now = dynamics.variables_at(time);
        for (std::size_t k = 0; k < programs_.size(); ++k) series_[k].terms[j] = programs_[k].run(now);
    }
    double ratio = 0;
    for (auto& [terms, count] : series_) {
        const auto [low, high] = std::ranges::minmax(terms);
        terms = lobatto_points().terms_through(terms);
        if (!std::isfinite(terms[0])) return HUGE_VAL;
        // The rounding of t makes a signal as uncertain as its slope times that.
        const double noise = std::min(rounding * end / (end - begin), 1e-6) * (high - low);
        const double allowed = (error_share * tolerance + rounding) * std::max(-low, high) + noise + negligible_change;
        ratio = std::max(ratio, (std::abs(terms[last_term]) + 0.2 * std::abs(terms[last_term - 1])) / allowed);
        double dropped = 0;
        for (count = terms.size(); count > 1; terms[--count] = 0) {
            dropped += std::abs(terms[count - 1]);
            if (dropped > allowed / 2) break;
        }
    }
    return ratio;
}

std::size_t LoadSignals::degree() const {
    return series_.empty() ? 0 : std::ranges::max(series_, {}, &SignalSeries::count).count - 1;
}

}  // namespace oscilla
