#include "core/analysis/poles/poles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/matrices/resolvent.h"
#include "core/analysis/poles/sparse_poles.h"

namespace oscilla {

Poles find_poles(const LinearModel& model, const Poll& poll) {
    if (model.states() <= max_dense_states) return poles_of(model.a.dense());
    return sparse_poles(model.a, model.system().coordinates, {.slowest = true, .growing = true}, poll);
}

Poles find_growing_poles(const LinearModel& model, const Poll& poll) {
    return sparse_poles(model.a, model.system().coordinates, {.growing = true}, poll);
}

namespace {

Message stability_sentence(Stability stability) {
    switch (stability) {
        case Stability::stable: return say("Stable: every small deviation dies out.");
        case Stability::bounded:
            return say("No small deviation grows, but the model is too large to tell whether all die out.");
        case Stability::marginal: return say("Marginally stable: some deviations neither grow nor die out.");
        case Stability::drifting: return say("Drifting: nothing holds or slows a free motion.");
        case Stability::unknown: return say("The model is too large to tell whether it is stable.");
        case Stability::unstable: break;
    }
    return say("Unstable: a small deviation grows.");
}

}  // namespace

Message stability_verdict(const Poles& poles) {
    Message sentence = stability_sentence(poles.stability);
    if (poles.complete) return sentence;
    if (poles.stability == Stability::unstable && stability_of(poles.values, false) != Stability::unstable)
        return say("%1 The model is large, and the poles that grow are not among those given.", sentence);
    if (poles.values.empty()) return say("%1 The poles lie too close together to be found.", sentence);
    return say("%1 Of this large model's poles, only %2 are given.", sentence,
               static_cast<double>(poles.values.size()));
}

double pole_frequency(Complex pole) { return std::abs(pole) / (2 * std::numbers::pi); }

double damping_ratio(Complex pole) { return (0.0 - pole.real()) / std::abs(pole); }

/// Inverse iteration, a hair beside the pole.
std::vector<Complex> pole_shape(const LinearModel& model, Complex pole) {
    const int n = model.system().coordinates;
    Resolvent resolvent(model.a, n);
    double hair = 1e-9 * std::abs(pole) + 1e-13 * fastest_rate(model.a, n);
    while (resolvent.factorise(pole + hair) > 0) hair *= 100;
    std::vector<Complex> shape(model.states());
    for (int k = 0; k < model.states(); ++k) shape[k] = 1.3 + std::sin(0.7 * k * k + 1);
    for (int round = 0; round < 3; ++round) {
        resolvent.solve(shape);
        Complex largest;
        for (int k = 0; k < model.system().first_controller_slot(); ++k) {
            if ((k < n || k >= 2 * n) && std::abs(shape[k]) > std::abs(largest)) largest = shape[k];
        }
        if (largest == Complex()) break;
        for (Complex& entry : shape) entry /= largest;
    }
    return shape;
}

}  // namespace oscilla
