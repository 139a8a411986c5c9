#include "core/analysis/responses/time_response.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/responses/pade_stepper.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr int max_exponential_states = 200;
/// About ten seconds, in the units of `Resolvent::solution_cost`.
constexpr double most_stepping_work = 3e8;

/// Takes the state of the responses one interval on.
using Advance = std::function<void(ResponseState&)>;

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
    return [push, e = whole.block(0, 0, n, n), gamma = whole.block(0, n, n, 1).column(0)](ResponseState& state) {
        state.x = e * state.x;
        add_multiple(state.x, push, gamma);
        state.w = e * state.w;
    };
}

TimeResponse sampled_response(const Channel& channel, double duration, int intervals, const Advance& advance,
                              const Poll& poll) {
    ResponseState state{std::vector<double>(channel.b.size()), channel.b};
    TimeResponse response;
    for (int k = 0; k <= intervals; ++k) {
        if (poll) poll();
        if (k > 0) advance(state);
        response.time.push_back(rounded(duration * k / intervals, 15));
        response.step.push_back(inner_product(channel.c, state.x) + channel.d);
        response.impulse.push_back(inner_product(channel.c, state.w));
    }
    return response;
}

/// The largest |s| among the growing modes, or a bound on it. Such a mode must be followed even while it is too
/// small for an error estimate to see.
double fastest_growing_mode(const LinearModel& model, const Poll& poll) {
    const Poles growing = find_growing_poles(model, poll);
    if (growing.stability < Stability::unknown) return 0;
    return growing.values.empty() ? 2 * fastest_rate(model.a, model.system().coordinates)
                                  : std::abs(growing.values.back());
}

TimeResponse stepped_response(const Channel& channel, double duration, int intervals, double most_work,
                              const Poll& poll) {
    const LinearModel& model = *channel.model;
    PadeStepper stepper(model.a, model.system().coordinates,
                        {duration / intervals, intervals, fastest_growing_mode(model, poll), most_work}, poll);
    TimeResponse response = sampled_response(
        channel, duration, intervals, [&](ResponseState& state) { stepper.advance(state); }, poll);
    if (const std::optional<double> since = stepper.unresolved_since()) {
        response.notes.push_back(
            say("The model is too large to follow its fast motion for so long. From t = %1 s on that motion is left "
                "out, and the response may be far off. Choose a shorter duration.",
                rounded(*since, 2)));
    }
    return response;
}

}  // namespace

TimeResponse time_response(const Channel& channel, double duration, int intervals, const Poll& poll) {
    const int n = channel.model->states();
    if (n > max_exponential_states) {
        const bool has_fallback = n <= max_dense_states;
        TimeResponse response =
            stepped_response(channel, duration, intervals, has_fallback ? 0.2 * n * n * n : most_stepping_work, poll);
        if (response.notes.empty() || !has_fallback) return response;
    }
    return sampled_response(channel, duration, intervals, exact_advance(channel, duration / intervals), poll);
}

double suggested_duration(const Poles& poles) {
    double longest = 0;
    double shortest_growth = HUGE_VAL;
    for (const Complex pole : poles.values) {
        if (pole.real() > 0) shortest_growth = std::min(shortest_growth, 4 / pole.real());
        if (pole != Complex())
            longest = std::max(longest, std::min(4.5 / std::abs(pole.real()), 12 / pole_frequency(pole)));
    }
    return longest > 0 ? nice_above(std::min(longest, shortest_growth)) : 10;
}

int suggested_intervals(const Poles& poles, double duration) {
    double swings = 0;
    for (const Complex pole : poles.values) {
        if (pole.real() * duration > -200) swings = std::max(swings, duration * pole.imag() / (2 * std::numbers::pi));
    }
    return static_cast<int>(std::clamp(24 * swings, 500.0, 4000.0));
}

}  // namespace oscilla
