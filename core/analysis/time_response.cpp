#include "core/analysis/time_response.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/resolvent.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr int max_exponential_states = 200;

/// Takes the step response's state x and its rate w, which is the impulse response's state, one interval on.
using Advance = std::function<void(std::vector<double>& x, std::vector<double>& w)>;

/// exp(h·[A b; 0 0]) = [E γ; 0 1], and then x ← E·x + γ and w ← E·w.
Advance exact_advance(const Channel& channel, double h) {
    const int n = channel.model->states();
    const double push = std::max(largest_magnitude(channel.b), 1e-300);
    DenseMatrix joined(n + 1, n + 1);
    for (int i = 0; i < n; ++i) {
        for (const auto& [column, value] : channel.model->a.row(i)) joined(i, column) = h * value;
        joined(i, n) = h * channel.b[i] / push;
    }
    const DenseMatrix whole = exponential(joined);
    return [push, e = whole.block(0, 0, n, n), gamma = whole.block(0, n, n, 1).column(0)](auto& x, auto& w) {
        x = e * x;
        add_multiple(x, push, gamma);
        w = e * w;
    };
}

/// Padé's (1, 2) approximation of e^z is 1 + z·φ(z) with φ(z) = 2·Re(ρ/(p − z)), so one complex solution makes a step.
Advance banded_advance(const Channel& channel, double h) {
    const Complex p(2, std::numbers::sqrt2);
    const Complex rho = (p - 6.0) / (p - std::conj(p));
    const auto resolvent = std::make_shared<Resolvent>(channel.model->a, channel.model->system().coordinates);
    resolvent->factorise(p / h);
    return [&channel, resolvent, rho](auto& x, auto& w) {
        std::vector<Complex> change(w.begin(), w.end());
        resolvent->solve(change);
        for (std::size_t k = 0; k < x.size(); ++k) x[k] += 2 * (rho * change[k]).real();
        for (int k = 0; k < std::ssize(x); ++k) w[k] = channel.model->a.apply_row(k, x.data()) + channel.b[k];
    };
}

}  // namespace

TimeResponse time_response(const Channel& channel, double duration, int intervals, const Poll& poll) {
    const bool exact = channel.model->states() <= max_exponential_states;
    const int substeps = exact ? 1 : std::max(1, 2000 / intervals);
    const double h = duration / intervals / substeps;
    const Advance advance = exact ? exact_advance(channel, h) : banded_advance(channel, h);
    std::vector<double> x(channel.b.size());
    std::vector<double> w = channel.b;
    TimeResponse response;
    for (int k = 0; k <= intervals; ++k) {
        if (poll) poll();
        for (int j = 0; k > 0 && j < substeps; ++j) advance(x, w);
        response.time.push_back(rounded(duration * k / intervals, 15));
        response.step.push_back(inner_product(channel.c, x) + channel.d);
        response.impulse.push_back(inner_product(channel.c, w));
    }
    return response;
}

double telling_duration(const Poles& poles) {
    double longest = 0;
    double shortest_growth = HUGE_VAL;
    for (const Complex pole : poles.values) {
        if (pole.real() > 0) shortest_growth = std::min(shortest_growth, 4 / pole.real());
        if (pole != Complex())
            longest = std::max(longest, std::min(4.5 / std::abs(pole.real()), 12 / pole_frequency(pole)));
    }
    return longest > 0 ? nice_above(std::min(longest, shortest_growth)) : 10;
}

int telling_intervals(const Poles& poles, double duration) {
    double swings = 0;
    for (const Complex pole : poles.values) {
        if (pole.real() * duration > -200) swings = std::max(swings, duration * pole.imag() / (2 * std::numbers::pi));
    }
    return static_cast<int>(std::clamp(24 * swings, 500.0, 4000.0));
}

}  // namespace oscilla
