#include <algorithm>
#include <cmath>

#include "core/playback/trajectory.h"

namespace oscilla {

void Trajectory::estimate_with(Estimator estimator) {
    estimate_ = {script_.begin(), estimator.start};
    saved_estimates_ = {estimate_};
    estimator.place(estimator.start, state_);
    estimator_ = std::move(estimator);
}

/// The classical Runge–Kutta method. An input may jump at either end, so the motion is read a hair inside them.
std::vector<double> Trajectory::estimate_at(double time) {
    const double size = time - estimate_.time;
    if (size < 1e-12 * std::abs(time)) return estimate_.values;
    const double hair = std::max(1e-9 * size, 1e-15 * std::abs(time));
    const auto motion_at = [&](double instant) -> Dynamics<double>& {
        seek_motion(instant, {});
        return signals();
    };
    const auto moved = [](std::vector<double> values, double step, const std::vector<double>& rates) {
        for (std::size_t k = 0; k < values.size(); ++k) values[k] += step * rates[k];
        return values;
    };
    const std::vector<double>& from = estimate_.values;
    const std::vector<double> first = estimator_->rates(motion_at(estimate_.time + hair), from);
    Dynamics<double>& middle = motion_at(estimate_.time + size / 2);
    const std::vector<double> second = estimator_->rates(middle, moved(from, size / 2, first));
    const std::vector<double> third = estimator_->rates(middle, moved(from, size / 2, second));
    const std::vector<double> fourth = estimator_->rates(motion_at(time - hair), moved(from, size, third));
    return moved(moved(moved(moved(from, size / 6, first), size / 3, second), size / 3, third), size / 6, fourth);
}

void Trajectory::save_estimate() {
    constexpr std::size_t most_saved = 4096;
    if (estimate_.time <= saved_estimates_.back().time || ++steps_since_estimate_ < steps_per_estimate_) return;
    steps_since_estimate_ = 0;
    saved_estimates_.push_back(estimate_);
    if (saved_estimates_.size() <= most_saved) return;
    for (std::size_t k = 1; 2 * k < saved_estimates_.size(); ++k)
        saved_estimates_[k] = std::move(saved_estimates_[2 * k]);
    saved_estimates_.resize((saved_estimates_.size() + 1) / 2);
    steps_per_estimate_ *= 2;
}

/// The estimator's steps divide those of the motion, so none crosses a jump, and none depends on the times asked for.
bool Trajectory::seek_estimate(double time, const std::function<bool()>& give_up) {
    time = std::max(time, script_.begin());
    const Estimate& saved = *std::prev(std::ranges::upper_bound(saved_estimates_, time, {}, &Estimate::time));
    if (estimate_.time > time || estimate_.time < saved.time) estimate_ = saved;
    std::vector<double> values = estimate_.values;
    bool arrived = true;
    while (estimate_.time < time) {
        if (give_up && give_up()) {
            time = estimate_.time;
            arrived = false;
            break;
        }
        seek_motion(std::nextafter(estimate_.time, HUGE_VAL), {});
        const double size = std::clamp(4 * detail(), estimator_->longest_step / 64, estimator_->longest_step);
        const double end = std::max(std::min({estimate_.time + size, integrator_.end(), segment_end(segment_)}), time_);
        values = estimate_at(std::min(end, time));
        if (end > time) break;
        estimate_ = {end, values};
        save_estimate();
    }
    seek_motion(time, {});
    estimator_->place(values, state_);
    return arrived;
}

}  // namespace oscilla
