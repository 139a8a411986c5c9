#include "core/analysis/responses/pade_stepper.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/dynamics/simd/lanes.h"

namespace oscilla {
namespace {

/// The approximation is a product of four such factors, each with a pole and a zero and their conjugates, and 1 at 0.
/// A sum of partial fractions would lose several digits to cancellation.
struct PadeFactor {
    Complex pole;
    Complex zero;  ///< a real one counts once

    /// The factor is `limit` + 2·Re(`residue`/(pole − z)).
    [[nodiscard]] double limit() const { return zero.imag() == 0 ? 0 : std::norm(pole) / std::norm(zero); }
    [[nodiscard]] Complex residue() const {
        const Complex above = (1.0 - pole / zero) * (zero.imag() == 0 ? 1 : 1.0 - pole / std::conj(zero));
        return above * pole / (1.0 - pole / std::conj(pole));
    }
};

constexpr std::array<PadeFactor, 4> pade_factors{
    {{{10.169446006657514, 1.6492017968222277}, {-10.949006411932347, 0.0}},
     {{9.40637121369074, 4.969217287623294}, {-10.520394801787253, 3.6654104633728326}},
     {{7.738688146830548, 8.370879306237983}, {-9.139631189381745, 7.422677294570236}},
     {{4.685494632821197, 12.01057859981379}, {-6.365470802864828, 11.473438117035917}}}};

/// Relative to the impulse response's state, over the whole duration.
constexpr double response_tolerance = 1e-7;
/// |s|·h up to which a mode is followed to about that tolerance.
constexpr double resolved_turn = 1.5;
/// Once accuracy is lost anyway, the duration takes about so many steps.
constexpr double rough_steps = 1000;
constexpr int most_halvings = 60;

}  // namespace

PadeStepper::PadeStepper(const SparseMatrix& a, int coordinates, const Task& task, Poll poll)
    : task_(task),
      poll_(std::move(poll)),
      factors_(pade_factors.size(), Resolvent(a, coordinates)),
      fastest_(2 * fastest_rate(a, coordinates)),
      most_steps_(task.intervals +
                  std::max(task.most_work / (pade_factors.size() * factors_[0].solution_cost()), 2 * rough_steps)) {
    while (size() * fastest_ > resolved_turn && halvings_ < most_halvings) ++halvings_;
    if (size() * fastest_ > resolved_turn) unresolved_since_ = 0;
}

double PadeStepper::size() const { return std::ldexp(task_.interval, -halvings_); }

void PadeStepper::factorise(double size) {
    if (size == factorised_) return;
    factorised_ = size;
    for (std::size_t k = 0; k < factors_.size(); ++k) factors_[k].factorise(pade_factors.at(k).pole / size);
}

/// A factor f(z) takes w to f(h·A)·w, and adds h·(f(z) − 1)/z of w to x. One solution serves both.
void PadeStepper::step(ResponseState& state) {
    if (poll_) poll_();
    for (std::size_t k = 0; k < factors_.size(); ++k) {
        const PadeFactor& factor = pade_factors.at(k);
        const double limit = factor.limit();
        const Complex for_x = 2.0 * factor.residue() / factor.pole;
        const Complex for_w = 2.0 * factor.residue() / factorised_;
        work_.assign(state.w.begin(), state.w.end());
        factors_[k].solve(work_);
        for (std::size_t i = 0; i < work_.size(); ++i) {
            state.x[i] += for_x.real() * work_[i].real() - for_x.imag() * work_[i].imag();
            state.w[i] = limit * state.w[i] + for_w.real() * work_[i].real() - for_w.imag() * work_[i].imag();
        }
    }
    ++steps_;
    ++steps_at_size_;
}

/// Fast modes may yet die out, so a size is kept for a while even if the rest of the duration could not be paid for.
bool PadeStepper::is_out_of_work() const {
    const double remaining = std::ldexp(task_.intervals - finished_, halvings_) - static_cast<double>(done_);
    if (unresolved_since_) return std::ldexp(task_.intervals, halvings_) > 2 * rough_steps;
    return steps_ + remaining > most_steps_ && steps_at_size_ > std::max(most_steps_ / 16, 100.0);
}

/// Goes two steps on, and doubles the size if one step of that size would have done as well.
void PadeStepper::try_double_step(ResponseState& state) {
    const double longer = 2 * size();
    ResponseState coarse = state;
    step(state);
    step(state);
    done_ += 2;
    factorise(longer);
    step(coarse);
    add_multiple(coarse.w, -1, state.w);
    const double allowed = 1e-12 + response_tolerance * longer / (task_.interval * task_.intervals) +
                           std::numeric_limits<double>::epsilon() * longer * fastest_;
    // A state that has overflowed passes, since nothing more can be done for it.
    const bool agrees = longer * task_.growing_rate <= resolved_turn &&
                        !(largest_magnitude(coarse.w) > allowed * largest_magnitude(state.w) + 1e-250);
    if (!agrees && !is_out_of_work()) {
        next_trial_ = 1.25 * steps_at_size_ + 2;
        return;
    }
    if (!agrees && !unresolved_since_)
        unresolved_since_ = finished_ * task_.interval + static_cast<double>(done_) * size();
    --halvings_;
    done_ /= 2;
    steps_at_size_ = 0;
    next_trial_ = unresolved_since_ ? 0 : 4;
}

void PadeStepper::advance(ResponseState& state) {
    const FlushedDenormals flushed;
    for (done_ = 0; done_ < std::int64_t{1} << halvings_;) {
        factorise(size());
        if (halvings_ > 0 && done_ % 2 == 0 && steps_at_size_ >= next_trial_) {
            try_double_step(state);
        } else {
            step(state);
            ++done_;
        }
    }
    ++finished_;
}

}  // namespace oscilla
