#include "core/simulation/integrator.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/samples.h"
#include "core/dynamics/engine/switching.h"
#include "core/dynamics/simd/lanes.h"
#include "core/simulation/assumptions.h"
#include "core/simulation/error_control.h"
#include "core/simulation/events.h"
#include "core/simulation/relay_search.h"
#include "core/simulation/rounded_roots.h"
#include "core/simulation/steppers/exact/exact_stepper.h"

namespace oscilla {
namespace {

constexpr int rejections_per_noise_check = 16;

/// Rounded down to four binary digits, so that a size which changes slowly stays the same for many steps.
double quantised(double size) {
    int exponent = 0;
    const double digits = std::frexp(size, &exponent);
    return std::ldexp(std::floor(16 * digits) / 16, exponent);
}

/// A formula that is steep on the scale of t's rounding allows no step a very small error. Such a step is held to the
/// default tolerance, without the finer scales of small motions. One in which the state runs away fails even that.
bool is_roughly_right(const System& system, const Step& step, double tolerance) {
    for (int k = 0; k < system.states(); ++k) {
        if (std::abs(step.error[k]) > std::max(tolerance, default_tolerance) * (1 + std::abs(step.to[k]))) return false;
    }
    return true;
}

}  // namespace

Integrator::Integrator(const SharedPlant& plant, SolverSettings settings)
    : settings_(std::move(settings)),
      given_(plant),
      right_side_{Dynamics<double>(runnable(plant)), Dynamics<Dual>(plant), settings_.formulation},
      detector_(*plant) {
    resume(plant, std::nullopt, {0, plant->start, {}});
}

Integrator::Integrator(Integrator&&) noexcept = default;
Integrator& Integrator::operator=(Integrator&&) noexcept = default;
Integrator::~Integrator() = default;

/// About the error that a rate is allowed. It is a power of two, so that it seldom changes.
double Integrator::root_width(const StepControl& control) const {
    if (!control.rounds_roots) return 0;
    const double scale = control.peaks.empty() ? 1 : std::ranges::max(control.peaks);
    return std::ldexp(2.0, std::ilogb(settings_.tolerance * scale));
}

void Integrator::follow_root_width() {
    if (root_width(control_) == root_width_) return;
    const std::optional<Pull> pull = right_side_.values.pull();
    resume(given_, pull, checkpoint());
}

void Integrator::resume(const SharedPlant& given, const std::optional<Pull>& pull, const Checkpoint& checkpoint) {
    const double width = root_width(checkpoint.control);
    const SharedPlant plant = width == 0                                ? given
                              : given == given_ && width == root_width_ ? right_side_.values.plant()
                                                                        : with_rounded_roots(given, width);
    if (given != given_) has_roots_.reset();
    given_ = given;
    root_width_ = width;
    const bool is_other_system = !steppers_ || plant->system != this->plant().system;
    if (plant != right_side_.values.plant()) {
        right_side_ = {Dynamics<double>(plant), Dynamics<Dual>(plant), settings_.formulation};
        detector_ = DiscontinuityDetector(*plant);
        events_.reset();
    }
    if (is_other_system) {
        const bool is_measured =
            std::ranges::any_of(plant->system->inputs, [](const auto& input) { return bool(input.measured); });
        const bool is_smooth = !is_measured && !detector_.formulas().has_state_jumps() && !settings_.formulation;
        scales_ = ErrorScales(*plant->system);
        steppers_.emplace(*plant->system,
                          StepperChoice::Terms{is_smooth, !settings_.formulation, settings_.integrates_powers,
                                               settings_.tolerance, settings_.horizon});
    }
    steppers_->forget();
    used_ = nullptr;
    if (!events_ &&
        (plant->system->is_constrained() || !plant->system->supports.empty() || plant->system->held_count > 0)) {
        events_ = std::make_unique<Events>(*plant);
        relays_ = plant->system->held_count > 0 ? std::make_unique<RelaySearch>(*plant) : nullptr;
    }
    if (settings_.warnings) assumptions_ = std::make_unique<Assumptions>(*plant);
    right_side_.values.set_pull(pull);
    right_side_.slopes.set_pull(pull);
    step_.begin = end_ = checkpoint.time;
    step_.to = checkpoint.state;
    for (State* scratch : {&step_.from, &step_.from_rates, &step_.to_rates, &step_.error})
        scratch->assign(step_.to.size(), 0);
    control_ = checkpoint.control;
    scales_.resume(step_, control_);
    rates_known_ = is_extended_ = false;
    if (!events_) return;
    switch_rates_ = before_event_ = settled_ = checkpoint.state;
    if (!checkpoint.settled) events_->resolver().take_over(right_side_.values, end_, settled_);
    log_events();
}

void Integrator::log_events() {
    const std::vector<ContactEvent> events = events_->resolver().take_events();
    if (settings_.events) settings_.events->note(events);
}

void Integrator::advance(double time, State& state) {
    while (end_ < time) step();
    interpolate(time, state);
}

void Integrator::interpolate(double time, State& state) {
    if (time >= end_) {
        state = last();
    } else if (time <= step_.begin || step_.size == 0) {
        state = step_.from;
    } else {
        interpolate_step(time, state);
        if (events_) events_->resolver().restore(time, state);
        return;
    }
    if (may_drift() && time > 0) events_->resolver().restore(std::clamp(time, step_.begin, end_), state);
}

void Integrator::interpolate_step(double time, State& state) {
    state.resize(step_.to.size());
    const FlushedDenormals flushed;
    used_->interpolate(right_side_, step_, time, state);
}

double Integrator::detail(double time) const {
    return used_ != nullptr && step_.size > 0 ? used_->detail(plant(), step_, std::max(time, step_.begin)) : 0;
}

void Integrator::begin_step() {
    step_.begin = end_;
    if (events_ || is_extended_) step_.to = settled_;
    is_extended_ = is_singular_ = false;
    step_.from.swap(step_.to);
    step_.from_rates.swap(step_.to_rates);
    right_side_.latest = std::numeric_limits<double>::infinity();
    if (rates_known_) return;
    const FlushedDenormals flushed;
    right_side_(step_.from, step_.from_rates, step_.begin);
    const auto bad = std::ranges::find_if(step_.from_rates, [](double rate) { return !std::isfinite(rate); });
    if (bad != step_.from_rates.end())
        fail_stalled(std::min(static_cast<int>(bad - step_.from_rates.begin()), plant().system->states() - 1));
}

/// It reaches as far as polynomials can stand for the signals, at most to the next jump or to the horizon.
bool Integrator::take_exact_step(std::optional<Jump>& jump) {
    constexpr int most_fits = 60;
    ExactStepper* exact = steppers_->exact(right_side_, control_);
    if (exact == nullptr) return false;
    const double begin = step_.begin;
    const double span = control_.signal_span > 0 ? control_.signal_span : std::max(1e6, 1e3 * begin);
    control_.size = std::min(span, exact->longest_step(right_side_, step_, control_));
    double end = limit_step(jump);
    double ratio = HUGE_VAL;
    for (int fit = 0; fit < most_fits && end > begin; ++fit) {
        ratio = exact->signals().fit(right_side_.values, begin, end, settings_.tolerance);
        if (ratio <= 1) break;
        control_.size = (end - begin) * std::max(size_factor(ratio, SignalSeries::most_terms - 1), 0.2);
        end = begin + control_.size;
        jump.reset();
    }
    step_.size = end - begin;
    if (step_.size == 0 && jump) {
        step_.to = step_.from;
        return true;
    }
    const double growth = std::clamp(size_factor(ratio, SignalSeries::most_terms - 1), 1.0, 4.0);
    control_.signal_span =
        ratio <= 1 && exact->signals().degree() > 1 ? std::max(growth * step_.size, control_.size) : 0;
    if (exact->is_stiff()) control_.size = 0;
    StepQuality quality{HUGE_VAL};
    if (ratio <= 1 && step_.size > 0) {
        right_side_.latest = end;
        const FlushedDenormals flushed;
        exact->attempt(right_side_, step_, false);
        if (exact->outcome() == Stepper::Outcome::done) quality = judge_exact_step(*plant().system, step_);
    }
    if (quality.ratio > 1) {
        StepperChoice::pause(control_);
        control_.size = 0;
        return false;
    }
    steppers_->note(*(used_ = exact), step_, control_);
    if (step_.size < end - begin) jump.reset();
    end_ = step_.size < end - begin ? begin + step_.size : end;
    scales_.follow(step_, control_);
    check_progress(quality);
    return true;
}

/// Where the next attempt may end, by what is known before it.
double Integrator::limit_step(std::optional<Jump>& jump) {
    const double begin = step_.begin;
    double end = begin + control_.size;
    if (begin < settings_.horizon) end = std::min(end, settings_.horizon);
    for (const System::Input& input : plant().system->inputs) {  // no step straddles a kink of a measured input
        const double corner = input.measured ? input.measured->next_corner(begin + input.lead) - input.lead : end;
        if (corner > begin) end = std::min(end, corner);
    }
    if (plant().system->held_count > 0) end = std::min(end, next_sample(plant(), begin));
    jump.reset();
    if (!settings_.detects_discontinuities) return end;
    const DiscontinuityDetector::Limit limit = detector_.limit_in_time(begin, end, shortest_stretch());
    is_singular_ = is_singular_ || limit.is_singular;
    if (limit.after) {
        jump = {limit.end, *limit.after};
    } else if (limit.cause != nullptr) {
        control_.size = limit.end - begin;
    }
    return limit.end;
}

void Integrator::take_controlled_step(std::optional<Jump>& jump) {
    const System& system = *plant().system;
    const bool follows_state = settings_.detects_discontinuities && !detector_.formulas().of_state().empty();
    if (control_.size == 0) control_.size = first_step_size(system, step_);
    used_ = &steppers_->next(right_side_, step_, control_);
    scales_.follow_stepper(step_, control_);
    Approach approach;
    const double shortest = std::max(4e-16 * step_.begin, 1e-100);  // that the rounding of t allows
    bool was_rejected = false;
    for (bool again = false;; again = true) {
        double end = approach.latest = limit_step(jump);
        if (step_.begin + approach.longest < end) {
            end = step_.begin + approach.longest;
            jump.reset();
        }
        step_.size = end - step_.begin;
        right_side_.latest = end;
        if (step_.size == 0 && jump) {
            step_.to = step_.from;
            return;
        }
        if (step_.size == 0) fail_stalled(worst_slot(system, step_));
        const StepQuality quality = [&] {
            const FlushedDenormals flushed;
            used_->attempt(right_side_, step_, again);
            return judge_step(system, step_, *used_, settings_.tolerance, control_);
        }();
        steppers_->note(*used_, step_, control_);
        if (used_->outcome() == Stepper::Outcome::unfit) return take_controlled_step(jump);
        if (follows_state && std::isfinite(quality.ratio) && must_shorten(end, approach)) continue;
        const double factor =
            std::clamp(size_factor(quality.ratio, used_->error_order()), 0.1, was_rejected ? 1.0 : 5.0);
        const bool is_shortest = control_.size <= shortest;
        if (quality.ratio <= 1 || approach.is_unavoidable ||
            (is_shortest && std::isfinite(quality.ratio) && is_roughly_right(system, step_, settings_.tolerance))) {
            const bool cut_short = step_.size < 0.99 * control_.size && (factor >= 1 || approach.is_unavoidable);
            // Where the allowed size has just fallen, it is likely to fall again.
            const double allowed = step_.size * factor;
            const double earlier = std::exchange(control_.allowed_size, cut_short ? 0 : allowed);
            const double trend = earlier > allowed && used_->error_order() == 8 ? std::max(allowed / earlier, 0.7) : 1;
            control_.size = std::max(allowed * trend, cut_short ? control_.size : shortest);
            end_ = end;
            if (follows_state) finish_approach(approach);
            if (used_->likes_equal_steps()) control_.size = quantised(control_.size);
            if (is_shortest && quality.ratio > 1) scales_.allow_for_error(step_, control_, settings_.tolerance);
            scales_.follow(step_, control_);
            return check_progress(quality);
        }
        was_rejected = true;
        if (++control_.rejections % rejections_per_noise_check == 0 && std::isfinite(quality.ratio))
            scales_.allow_for_noise(right_side_, step_, control_, settings_.tolerance);
        if (is_shortest) fail_stalled(worst_slot(system, step_));
        // Rounding of t can have lengthened the step.
        control_.size = std::max(std::min(control_.size, step_.size) * factor, shortest);
    }
}

void Integrator::step() {
    if (settings_.on_step) settings_.on_step();
    follow_root_width();
    begin_step();
    std::optional<Jump> jump;
    steppers_->review_if_due(right_side_, step_, control_);
    if (!take_exact_step(jump)) take_controlled_step(jump);
    if (jump) end_ = jump->after;
    control_.singular_steps = is_singular_ ? std::min(control_.singular_steps + 1, 200) : 0;
    // The rates at the end serve the next step, unless rounding put their time a hair before the end.
    rates_known_ = !jump && !is_extended_ && step_.begin + step_.size >= end_;
    if (events_) meet_events(jump);
    if (assumptions_ && !assumptions_->empty()) check_assumptions(jump ? std::min(jump->before, end_) : end_);
}

void Integrator::check_assumptions(double end) {
    constexpr double details_per_sample = 3;
    const auto state_at = [&](double time, State& state) {
        if (time > step_.begin && step_.size > 0) return interpolate_step(time, state);
        state = step_.from;
    };
    assumptions_->check(right_side_.values, step_.begin, end, details_per_sample * detail(step_.begin),
                        std::ref(state_at), *settings_.warnings);
    if (const int rope = events_ ? events_->resolver().take_pushed_rope() : -1; rope >= 0)
        settings_.warnings->note(assumptions_->pushes(rope, end_));
}

}  // namespace oscilla
