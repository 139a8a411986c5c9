#include "core/simulation/error_control.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/lanes.h"

namespace oscilla {
namespace {

/// Motion smaller than 1 tightens the absolute tolerance with it, down to this size.
constexpr double smallest_scale = 1e-6;
/// Hairer's blend of two estimates holds for a step's end. The interpolant errs up to this many times more.
constexpr double blend_margin = 4;

double largest_of(const double* values, std::size_t begin, std::size_t end) {
    Running largest;
    for_lanes(begin, end, [&]<class T>(std::size_t k, T kind) {
        largest.of(kind) = larger(largest.of(kind), magnitude(load<T>(values + k)));
    });
    return largest.largest();
}

}  // namespace

StepQuality judge_step(const System& system, const Step& step, const Stepper& stepper, double tolerance,
                       const Pace& pace) {
    const State* rough_error = stepper.rough_error();
    StepQuality quality;
    double fine = 0;
    double rough = 0;
    const bool is_finite = at_full_width([&] {
        const std::size_t moving = 2 * system.coordinates;
        const std::size_t states = system.states();
        const double* second = (rough_error != nullptr ? *rough_error : step.error).data();
        quality.motion = largest_of(step.to.data(), 0, moving);
        quality.largest = std::max(quality.motion, largest_of(step.to.data(), moving, states));
        Running fines;
        Running roughs;
        Running zero;  // unless something is not finite
        const auto cover = [&](std::size_t begin, std::size_t end, double scale) {
            for_lanes(begin, end, [&]<class T>(std::size_t k, T kind) {
                const T to = load<T>(&step.to[k]);
                const T error = load<T>(&step.error[k]);
                const T weight = 1.0 / (scale + larger(magnitude(load<T>(&step.from[k])), magnitude(to)));
                fines.of(kind) = larger(fines.of(kind), magnitude(error) * weight);
                roughs.of(kind) = larger(roughs.of(kind), magnitude(load<T>(second + k)) * weight);
                zero.of(kind) += 0.0 * (error + to + load<T>(&step.to_rates[k]));
            });
        };
        cover(0, moving, motion_scale(std::max(pace.peak, quality.motion)));
        cover(moving, states, 1);
        fine = fines.largest();
        rough = roughs.largest();
        return zero.sum() == 0;
    });
    // An anchor can do work while every state is constant or grows evenly, which alone would allow any step.
    for (int k = system.dissipated_slot(); !system.supports.empty() && k <= system.supplied_slot(); ++k) {
        const double weight = 0.1 / (1 + std::abs(step.to[k]));
        fine = std::max(fine, std::abs(step.error[k]) * weight);
        if (rough_error != nullptr) rough = std::max(rough, std::abs((*rough_error)[k]) * weight);
    }
    if (rough_error != nullptr && fine > 0) {
        const double share = 0.1 * rough / fine;
        // A slow mode can set that share while a quick one makes the error, which then is about (h·|λ|/3)² of `fine`.
        const double quick = std::min(step.size * pace.radius / 3, 2.0);
        fine *= std::max(blend_margin / std::sqrt(1 + share * share), quick * quick);
    }
    quality.ratio =
        is_finite && std::isfinite(fine) ? std::abs(fine) / tolerance : std::numeric_limits<double>::infinity();
    return quality;
}

double motion_scale(double peak) { return std::clamp(peak, smallest_scale, 1.0); }

double bend_of(const System& system, const Step& step) {
    double bend = 0;
    for (int k = 0; k < system.states(); ++k) {
        const double scale = (k < 2 * system.coordinates ? step.motion_scale : 1) + std::abs(step.to[k]);
        bend = std::max(bend, step.size * std::abs(step.to_rates[k] - step.from_rates[k]) / scale);
    }
    return bend;
}

int worst_slot(const System& system, const Step& step, double peak) {
    int worst = 0;
    double worst_ratio = 0;
    for (int k = 0; k < system.states(); ++k) {
        const double scale = k < 2 * system.coordinates ? motion_scale(peak) : 1;
        const double ratio = std::abs(step.error[k]) / (scale + std::max(std::abs(step.from[k]), std::abs(step.to[k])));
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
