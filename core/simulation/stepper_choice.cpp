#include "core/simulation/stepper_choice.h"

#include <algorithm>
#include <cmath>

#include "core/dynamics/engine/batch_dynamics.h"
#include "core/simulation/error_control.h"

namespace oscilla {
namespace {

/// h·|λ| for each evaluation in an explicit step: from which stability may be what holds it back, and what it reaches
/// where nothing else does.
constexpr double suspect_reach = 0.13;
constexpr double stable_reach = 1.0 / 3;
/// With a looser tolerance the steps grow until the iteration is slow to settle.
constexpr double loosest_for_collocation = 1e-5;
/// An attempt in which the iteration did not settle counts this much, and any other takes 1 off.
constexpr int divergence_weight = 10;
constexpr int most_divergences = 5 * divergence_weight;
/// Where events end step after step early, a high order is wasted.
constexpr int least_cut_steps = 5;
constexpr int first_trial_steps = 5;
constexpr int stiff_trial_steps = 25;
/// With more slots than this, only the stepper in use keeps its memory.
constexpr int most_slots_for_all = 200'000;

}  // namespace

StepperChoice::StepperChoice(const System& system, Terms terms)
    : system_(&system),
      terms_(terms),
      can_collocate_(terms.is_smooth && terms.tolerance <= loosest_for_collocation && BatchDynamics::suits(system)),
      carries_waves_(terms.is_smooth && !terms.integrates_powers && only_carries_waves(system)) {}

Stepper& StepperChoice::next(RightSide& right_side, const Step& step, StepControl& control) {
    if (--control.until_review <= 0) review(right_side, step, control);
    Stepper& chosen = control.stiff && stiff() != nullptr ? *stiff_ : non_stiff(right_side, control);
    control.size = std::min(control.size, chosen.longest_step(right_side, step, control));
    return chosen;
}

Stepper& StepperChoice::non_stiff(const RightSide& right_side, const StepControl& control) {
    if (can_collocate_ && control.divergences < most_divergences && !right_side.values.pull()) {
        if (!collocation_) collocation_ = make_collocation_stepper(*system_, terms_.tolerance);
        return *collocation_;
    }
    if (carries_waves_ && !right_side.values.pull()) {
        if (!waves_) waves_ = make_wave_stepper(*system_, terms_.tolerance);
        return *waves_;
    }
    if (control.cut_steps >= least_cut_steps) {
        if (!cheap_) cheap_ = make_fifth_order_stepper();
        return *cheap_;
    }
    if (!explicit_) {
        make_room();
        explicit_ = terms_.is_smooth ? make_eighth_order_stepper(*system_) : make_fifth_order_stepper();
    }
    return *explicit_;
}

void StepperChoice::note(const Stepper& used, const Step& step, StepControl& control) const {
    if (&used == collocation_.get())
        control.divergences = std::max(control.divergences + (used.has_diverged() ? divergence_weight : -1), 0);
    if (control.until_review == 1) control.bend = bend_of(*system_, step);
}

Stepper& StepperChoice::exponential() {
    if (!exponential_) {
        make_room();
        exponential_ = make_exponential_stepper(*system_, terms_.tolerance);
    }
    return *exponential_;
}

Stepper* StepperChoice::stiff() {
    if (!stiff_ && !too_full_) {
        make_room();
        stiff_ = make_stiff_stepper(*system_);
        too_full_ = !stiff_;
    }
    return stiff_.get();
}

void StepperChoice::make_room() {
    if (system_->slots() <= most_slots_for_all) return;
    for (std::unique_ptr<Stepper>* stepper : {&explicit_, &stiff_, &exponential_}) stepper->reset();
}

void StepperChoice::forget() {
    for (Stepper* stepper : {waves_.get(), collocation_.get(), stiff_.get(), exponential_.get()}) {
        if (stepper != nullptr) stepper->forget();
    }
}

/// Not if the motion itself bends so much in a step that a method of order 4 would need shorter ones. Nor if the
/// explicit stepper would reach the horizon for a few times the price of a trial, which is high for many links, since
/// those of one tree fill their part of the Jacobian.
bool StepperChoice::trial_can_pay(const Step& step, const StepControl& control, double step_cost) const {
    if (control.bend * control.bend > 100 * terms_.tolerance) return false;
    const auto links =
        static_cast<double>(std::ranges::count(system_->bodies, System::BodyKind::link, &System::Body::kind));
    const double trial = first_trial_steps * (100 + 6 * links + links * links / 10);
    return step.begin >= terms_.horizon || (terms_.horizon - step.begin) / control.size * step_cost > 4 * trial;
}

void StepperChoice::review(RightSide& right_side, const Step& step, StepControl& control) {
    if (!control.stiff) {
        const double cost = non_stiff(right_side, control).cost();
        control.stiff = control.on_trial = trial_can_pay(step, control, cost) &&
                                           control.size * spectral_radius(right_side, step) > suspect_reach * cost;
        control.review_interval = std::min(control.review_interval + control.review_interval / 2,
                                           control.stiff ? 1'000'000 : std::max(control.review_interval, 400));
    } else if (stiff() == nullptr) {
        control.stiff = false;
    } else {
        const bool pays = control.size * spectral_radius(right_side, step) > stable_reach * stiff_->cost();
        const bool gaining = control.size > (control.on_trial ? 0.5 : 1.3) * control.reviewed_size;
        control.on_trial = false;
        control.stiff = pays || gaining;
        if (!control.stiff)
            control.review_interval =
                std::max(2 * control.review_interval, static_cast<int>(std::min(5 * stiff_->cost(), 1e6)));
        if (pays) control.review_interval = StepControl().review_interval;
    }
    control.until_review = !control.stiff     ? control.review_interval
                           : control.on_trial ? first_trial_steps
                                              : stiff_trial_steps;
    control.reviewed_size = control.size;
}

}  // namespace oscilla
