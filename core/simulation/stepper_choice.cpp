#include "core/simulation/stepper_choice.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/dynamics/batch_dynamics.h"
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
constexpr int struggle = 10;
constexpr int most_struggles = 5 * struggle;
/// Beyond this h·|λ| the interpolant of order 8 errs tens of times more than the estimate says.
constexpr double trusted_reach = 4.5;
constexpr int steps_per_radius = 100;
constexpr int probation_steps = 5;
constexpr int stiff_trial_steps = 25;
/// With more slots than this, only the stepper in use keeps its memory.
constexpr int most_slots_for_all = 200'000;

}  // namespace

StepperChoice::StepperChoice(const System& system, Terms terms)
    : system_(&system),
      terms_(terms),
      can_collocate_(terms.is_smooth && terms.tolerance <= loosest_for_collocation && BatchDynamics::suits(system)),
      carries_waves_(terms.is_smooth && !terms.integrates_powers && only_carries_waves(system)) {}

Stepper& StepperChoice::next(RightSide& right_side, const Step& step, Pace& pace) {
    if (--pace.until_review <= 0) review(right_side, step, pace);
    if (pace.stiff && stiff() != nullptr) return *stiff_;
    if (can_collocate_ && pace.struggles < most_struggles && !right_side.values.pull()) {
        if (!collocation_) collocation_ = make_collocation_stepper(*system_, terms_.tolerance);
        return *collocation_;
    }
    if (carries_waves_ && !right_side.values.pull()) {
        if (!waves_) waves_ = make_wave_stepper(*system_, terms_.tolerance);
        pace.size = std::min(pace.size, waves_->longest_step(*right_side.values.plant()));
        return *waves_;
    }
    if (!explicit_) {
        make_room();
        explicit_ = terms_.is_smooth ? make_eighth_order_stepper(*system_) : make_fifth_order_stepper();
    }
    if (terms_.is_smooth) keep_within_reach(right_side, step, pace);
    return *explicit_;
}

void StepperChoice::keep_within_reach(RightSide& right_side, const Step& step, Pace& pace) {
    if (--pace.until_radius <= 0) {
        pace.radius = spectral_radius(right_side, step);
        pace.until_radius = steps_per_radius;
    }
    if (pace.size * pace.radius > trusted_reach)
        pace.size = std::max(trusted_reach / pace.radius, std::min(pace.size, 1e-10 * step.begin));
}

void StepperChoice::note(const Stepper& used, const Step& step, Pace& pace) const {
    if (&used == collocation_.get())
        pace.struggles = std::max(pace.struggles + (used.has_struggled() ? struggle : -1), 0);
    if (pace.until_review == 1) pace.bend = bend_of(*system_, step);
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

/// The largest |λ| of the Jacobian, roughly, by power iteration. An oscillation alternates between positions and
/// rates, so the growth is averaged over an even number of rounds.
double StepperChoice::spectral_radius(RightSide& right_side, const Step& step) {
    constexpr int warm_up = 4;
    constexpr int rounds = 6;
    const int size = system_->states();
    std::vector<Dual>& state = right_side.dual_state;
    std::vector<Dual>& rates = right_side.dual_rates;
    state.assign(step.from.begin(), step.from.end());
    rates.resize(state.size());
    std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same every time, so that runs repeat
    for (int k = 0; k < size; ++k) state[k].slope = static_cast<double>(random() % 2001) / 1000 - 1;
    double growth = 0;
    for (int round = 0; round < warm_up + rounds; ++round) {
        right_side.slopes.evaluate(step.begin, state.data(), rates.data());
        double largest = 0;
        for (int k = 0; k < size; ++k) largest = std::max(largest, std::abs(rates[k].slope));
        if (largest == 0 || !std::isfinite(largest)) return 0;
        const double shrink = 1 / largest;
        for (int k = 0; k < size; ++k) state[k].slope = rates[k].slope * shrink;
        if (round >= warm_up) growth += std::log(largest);
    }
    return std::exp(growth / rounds);
}

double StepperChoice::explicit_cost() const { return terms_.is_smooth ? 12 : 6; }

/// Not if the motion itself bends so much in a step that a method of order 4 would need shorter ones. Nor if the
/// explicit stepper would reach the horizon for a few times the price of a trial, which is high for many links, since
/// those of one tree fill their part of the Jacobian.
bool StepperChoice::trial_can_pay(const Step& step, const Pace& pace) const {
    if (pace.bend * pace.bend > 100 * terms_.tolerance) return false;
    const auto links =
        static_cast<double>(std::ranges::count(system_->bodies, System::BodyKind::link, &System::Body::kind));
    const double trial = probation_steps * (100 + 6 * links + links * links / 10);
    return step.begin >= terms_.horizon || (terms_.horizon - step.begin) / pace.size * explicit_cost() > 4 * trial;
}

void StepperChoice::review(RightSide& right_side, const Step& step, Pace& pace) {
    if (!pace.stiff) {
        pace.stiff = pace.on_probation = trial_can_pay(step, pace) && pace.size * spectral_radius(right_side, step) >
                                                                          suspect_reach * explicit_cost();
        pace.patience =
            std::min(pace.patience + pace.patience / 2, pace.stiff ? 1'000'000 : std::max(pace.patience, 400));
    } else if (stiff() == nullptr) {
        pace.stiff = false;
    } else {
        const bool pays = pace.size * spectral_radius(right_side, step) > stable_reach * stiff_->cost();
        const bool gaining = pace.size > (pace.on_probation ? 0.5 : 1.3) * pace.reviewed_size;
        pace.on_probation = false;
        pace.stiff = pays || gaining;
        if (!pace.stiff)
            pace.patience = std::max(2 * pace.patience, static_cast<int>(std::min(5 * stiff_->cost(), 1e6)));
        if (pays) pace.patience = Pace().patience;
    }
    pace.until_review = !pace.stiff ? pace.patience : pace.on_probation ? probation_steps : stiff_trial_steps;
    pace.reviewed_size = pace.size;
}

}  // namespace oscilla
