#include "core/simulation/error_control.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {
namespace {

/// Hairer's blend of two estimates holds for a step's end. The interpolant errs up to this many times more.
constexpr double blend_margin = 4;

}  // namespace

StepQuality judge_step(const System& system, const Step& step, const Stepper& stepper, double tolerance,
                       const StepControl& control) {
    const State* rough_error = stepper.rough_error();
    StepQuality quality;
    double fine = 0;
    double rough = 0;
    const bool is_finite = at_full_width([&] {
        const std::size_t moving = system.motion_slots();
        const std::size_t states = system.states();
        const double* second = (rough_error != nullptr ? *rough_error : step.error).data();
        Running largest;
        Running fines;
        Running roughs;
        Running zero;  // unless something is not finite
        const auto cover = [&](std::size_t begin, std::size_t end, auto scale) {
            for_lanes(begin, end, [&]<class T>(std::size_t k, T kind) {
                const T to = load<T>(&step.to[k]);
                const T error = load<T>(&step.error[k]);
                const T weight = 1.0 / (scale(k, kind) + larger(magnitude(load<T>(&step.from[k])), magnitude(to)));
                largest.of(kind) = larger(largest.of(kind), magnitude(to));
                fines.of(kind) = larger(fines.of(kind), magnitude(error) * weight);
                roughs.of(kind) = larger(roughs.of(kind), magnitude(load<T>(second + k)) * weight);
                zero.of(kind) += 0.0 * (error + to + load<T>(&step.to_rates[k]));
            });
        };
        cover(0, moving, [&]<class T>(std::size_t k, T) { return load<T>(&step.scales[k]); });
        cover(moving, states, [](std::size_t, auto) { return 1.0; });
        quality.largest = largest.largest();
        fine = fines.largest();
        rough = roughs.largest();
        return zero.sum() == 0;
    });
    for (int k = 0; k < std::ssize(control.inner_peaks); ++k) {
        const int slot = system.inner_slot(k);
        const double weight = 1 / step.size_of(slot);
        fine = std::max(fine, std::abs(step.error[slot]) * weight);
        if (rough_error != nullptr) rough = std::max(rough, std::abs((*rough_error)[slot]) * weight);
    }
    // An anchor can do work while every state is constant or grows evenly, which alone would allow any step.
    for (int k = system.dissipated_slot(); !system.supports.empty() && k <= system.supplied_slot(); ++k) {
        const double weight = 0.1 / (1 + std::abs(step.to[k]));
        fine = std::max(fine, std::abs(step.error[k]) * weight);
        if (rough_error != nullptr) rough = std::max(rough, std::abs((*rough_error)[k]) * weight);
    }
    if (rough_error != nullptr && fine > 0) {
        const double share = 0.1 * rough / fine;
        // A slow mode can set that share while a quick one makes the error, which then is about (h·|λ|/3)² of `fine`.
        const double quick = std::min(step.size * control.radius / 3, 2.0);
        fine *= std::max(blend_margin / std::sqrt(1 + share * share), quick * quick);
    }
    quality.ratio =
        is_finite && std::isfinite(fine) ? std::abs(fine) / tolerance : std::numeric_limits<double>::infinity();
    return quality;
}

StepQuality judge_exact_step(const System& system, const Step& step) {
    return at_full_width([&] {
        Running largest;
        Running zero;
        for_lanes(0, system.states(), [&]<class T>(std::size_t k, T kind) {
            largest.of(kind) = larger(largest.of(kind), magnitude(load<T>(&step.to[k])));
            zero.of(kind) += 0.0 * load<T>(&step.to[k]);
        });
        return StepQuality{zero.sum() == 0 ? 0 : HUGE_VAL, largest.largest()};
    });
}

double bend_of(const System& system, const Step& step) {
    double bend = 0;
    for (int k = 0; k < system.states(); ++k)
        bend = std::max(bend, step.size * std::abs(step.to_rates[k] - step.from_rates[k]) / step.size_of(k));
    return bend;
}

double travel_of(const System& system, const Step& step) {
    double travel = 0;
    for (int k = 0; k < system.states(); ++k) {
        const double way = std::max(std::abs(step.to[k] - step.from[k]), step.size * std::abs(step.from_rates[k]));
        travel = std::max(travel, way / step.size_of(k));
    }
    return travel;
}

int worst_slot(const System& system, const Step& step) {
    int worst = 0;
    double worst_ratio = 0;
    for (int k = 0; k < system.states(); ++k) {
        const double ratio = std::abs(step.error[k]) / step.size_of(k);
        if (!std::isfinite(ratio + step.to[k] + step.to_rates[k])) return k;
        if (ratio <= worst_ratio) continue;
        worst = k;
        worst_ratio = ratio;
    }
    return worst;
}

double first_step_size(const System& system, const Step& step) {
    double size = 1e-3;
    for (int k = 0; k < system.states(); ++k) {
        const double rate = std::abs(step.from_rates[k]);
        if (rate > 0) size = std::min(size, 1e-3 * (1 + std::abs(step.from[k])) / rate);
    }
    return std::max(size, 1e-14 * step.begin);
}

double size_factor(double ratio, int error_order) {
    if (error_order == 8) return 0.9 / std::sqrt(std::sqrt(std::sqrt(ratio)));
    if (error_order == 4) return 0.9 / std::sqrt(std::sqrt(ratio));
    return 0.9 * std::pow(ratio, -1.0 / error_order);
}

}  // namespace oscilla
