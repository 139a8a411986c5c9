#include "core/simulation/stepper_choice.h"

#include <algorithm>
#include <cmath>

#include "core/simulation/error_control.h"
#include "core/simulation/steppers/exact/exact_stepper.h"

namespace oscilla {
namespace {

/// h·|λ| for each evaluation in an explicit step: from which stability may be what holds it back, and what it reaches
/// where nothing else does.
constexpr double suspect_reach = 0.13;
constexpr double stable_reach = 1.0 / 3;
/// An attempt in which the iteration did not settle counts this much, and any other takes 1 off.
constexpr int divergence_weight = 10;
constexpr int most_divergences = 5 * divergence_weight;
/// For so many attempts, the general steppers stand in for one that has failed.
constexpr int pause_length = 60;
/// Where events end step after step early, a high order is wasted.
constexpr int least_cut_steps = 5;
constexpr int first_trial_steps = 5;
constexpr int stiff_trial_steps = 25;
/// With more slots than this, only the stepper in use keeps its memory.
constexpr int most_slots_for_all = 200'000;

/// A run without a horizon is being watched. With so many masses, a long or a stiff step would hold up its frames.
bool needs_brief_steps(const System& system, double horizon) {
    return std::isinf(horizon) && !system.chains.empty() && system.coordinates > 200'000;
}

bool may_specialise(const RightSide& right_side, const StepControl& control) {
    return control.pause == 0 && !right_side.values.pull();
}

}  // namespace

StepperChoice::StepperChoice(const System& system, Terms terms) : system_(&system), terms_(terms) {
    if (!terms.is_engines_own) return;
    exact_ = make_exponential_stepper(system, terms.tolerance);
    if (!exact_ && !terms.integrates_powers)
        exact_ = make_wave_stepper(system, terms.tolerance, needs_brief_steps(system, terms.horizon));
    if (!exact_ && !terms.integrates_powers) exact_ = make_modal_stepper(system);
    if (!terms.is_smooth) return;
    gauss_ = make_collocation_stepper(system, terms.tolerance, false);
    radau_ = make_collocation_stepper(system, terms.tolerance, true);
}

StepperChoice::StepperChoice(StepperChoice&&) noexcept = default;
StepperChoice& StepperChoice::operator=(StepperChoice&&) noexcept = default;
StepperChoice::~StepperChoice() = default;

void StepperChoice::review_if_due(RightSide& right_side, const Step& step, StepControl& control) {
    const ExactStepper* own = exact(right_side, control);
    if ((own == nullptr || !own->is_stiff()) && --control.until_review <= 0) review(right_side, step, control);
}

ExactStepper* StepperChoice::exact(const RightSide& right_side, const StepControl& control) {
    const bool serves = exact_ && may_specialise(right_side, control) && (exact_->is_stiff() || !control.stiff) &&
                        exact_->take(right_side.values.plant());
    return serves ? exact_.get() : nullptr;
}

Stepper& StepperChoice::next(RightSide& right_side, const Step& step, StepControl& control) {
    Stepper* chosen = control.stiff ? stiff(right_side, control) : nullptr;
    if (chosen == nullptr) chosen = &non_stiff(right_side, control);
    control.size = std::min(control.size, chosen->longest_step(right_side, step, control));
    return *chosen;
}

Stepper& StepperChoice::non_stiff(const RightSide& right_side, const StepControl& control) {
    if (gauss_ && may_specialise(right_side, control)) return *gauss_;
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
    const Stepper::Outcome outcome = used.outcome();
    control.pause = std::max(control.pause - 1, 0);
    control.divergences =
        std::max(control.divergences + (outcome == Stepper::Outcome::diverged ? divergence_weight : -1), 0);
    if (outcome == Stepper::Outcome::unfit || control.divergences >= most_divergences) {
        pause(control);
    } else if (control.until_review == 1) {
        control.bend = bend_of(*system_, step);
    }
}

void StepperChoice::pause(StepControl& control) {
    control.pause = pause_length;
    control.divergences = 0;
}

Stepper* StepperChoice::stiff(const RightSide& right_side, const StepControl& control) {
    if (radau_ && may_specialise(right_side, control)) return radau_.get();
    if (!rosenbrock_ && !too_full_) {
        make_room();
        rosenbrock_ = make_stiff_stepper(*system_);
        too_full_ = !rosenbrock_;
    }
    return rosenbrock_.get();
}

void StepperChoice::make_room() {
    if (system_->slots() <= most_slots_for_all) return;
    explicit_.reset();
    rosenbrock_.reset();
}

void StepperChoice::forget() {
    if (rosenbrock_) rosenbrock_->forget();
}

/// Not if the motion itself bends so much in a step that the stiff stepper would need shorter ones. Nor if the
/// explicit stepper would reach the horizon for a few times the price of a trial, which is high for many links, since
/// those of one tree fill their part of the Jacobian.
bool StepperChoice::trial_can_pay(const Step& step, const StepControl& control, double step_cost) const {
    if (radau_ && control.pause == 0) return control.bend < 4 * std::pow(terms_.tolerance, 0.125);
    if (control.bend * control.bend > 100 * terms_.tolerance) return false;
    if (needs_brief_steps(*system_, terms_.horizon)) return false;
    const auto links =
        static_cast<double>(std::ranges::count(system_->bodies, System::BodyKind::link, &System::Body::kind));
    const double trial = first_trial_steps * (100 + 6 * links + links * links / 10);
    return step.begin >= terms_.horizon || (terms_.horizon - step.begin) / control.size * step_cost > 4 * trial;
}

void StepperChoice::review(RightSide& right_side, const Step& step, StepControl& control) {
    if (!control.stiff) {
        const Stepper* own = exact(right_side, control);
        const double cost = own != nullptr ? own->cost() : non_stiff(right_side, control).cost();
        control.stiff = control.on_trial = trial_can_pay(step, control, cost) &&
                                           control.size * spectral_radius(right_side, step) > suspect_reach * cost;
        control.review_interval = std::min(control.review_interval + control.review_interval / 2,
                                           control.stiff ? 1'000'000 : std::max(control.review_interval, 400));
    } else if (const Stepper* used = stiff(right_side, control); used == nullptr) {
        control.stiff = false;
    } else {
        const bool pays = control.size * spectral_radius(right_side, step) > stable_reach * used->cost();
        const bool gaining = control.size > (control.on_trial ? 0.5 : 1.3) * control.reviewed_size;
        control.on_trial = false;
        control.stiff = pays || gaining;
        if (!control.stiff)
            control.review_interval =
                std::max(2 * control.review_interval, static_cast<int>(std::min(5 * used->cost(), 1e6)));
        if (pays) control.review_interval = StepControl().review_interval;
    }
    control.until_review = !control.stiff     ? control.review_interval
                           : control.on_trial ? first_trial_steps
                                              : stiff_trial_steps;
    control.reviewed_size = control.size;
}

}  // namespace oscilla
