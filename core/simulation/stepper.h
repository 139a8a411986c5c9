#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <memory>

#include <boost/numeric/odeint/stepper/stepper_categories.hpp>

#include "core/dynamics/engine/dynamics.h"
#include "core/simulation/step_control.h"

namespace oscilla {

/// Overwrites the rates that the engine has just computed, as when derived equations are integrated in its place.
using Formulation =
    std::function<void(double time, const double* state, std::span<const double> inputs, double* rates)>;

/// The right-hand side as a stepper sees it, in the form of an Odeint system.
struct RightSide {
    Dynamics<double> values;
    Dynamics<Dual> slopes;
    Formulation formulation{};
    /// The last instant before the next jump of a formula. Rounding must not carry a stage past it.
    double latest = std::numeric_limits<double>::infinity();
    std::vector<Dual> dual_state{}, dual_rates{};  ///< room for whoever uses `slopes`

    void operator()(const State& state, State& rates, double time) {
        time = std::min(time, latest);
        values.evaluate(time, state.data(), rates.data());
        if (formulation) formulation(time, state.data(), values.inputs(), rates.data());
    }
};

/// One step from `begin` to `begin + size`.
struct Step {
    double begin = 0;
    double size = 0;
    State from, from_rates;
    State to, to_rates;
    State error;   ///< an estimate, for each entry of `to`
    State scales;  ///< for each coordinate and rate, the size below which its tolerance is an absolute one
    /// The same for the inner states, from their first slot on. For any other state it is 1.
    State inner_scales{};
    std::size_t first_inner_slot = 0;

    [[nodiscard]] double scale_of(std::size_t slot) const {
        if (slot < scales.size()) return scales[slot];
        return slot - first_inner_slot < inner_scales.size() ? inner_scales[slot - first_inner_slot] : 1;
    }
    /// What a state's error is measured by.
    [[nodiscard]] double size_of(std::size_t slot) const {
        return scale_of(slot) + std::max(std::abs(from[slot]), std::abs(to[slot]));
    }
};

/// The largest |λ| of the Jacobian at the step's begin, roughly.
double spectral_radius(RightSide& right_side, const Step& step);

/// The step loop uses the virtual functions. The rest makes each stepper one of Odeint's, for its `integrate`
/// functions and controllers.
class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// Fills in `to`, `to_rates` and `error`. `again` says that the last attempt began at the same point.
    virtual void attempt(RightSide& right_side, Step& step, bool again) = 0;
    /// The state at a time within the step last attempted, or a few per cent beyond its end. It may evaluate the right
    /// side.
    virtual void interpolate(RightSide& right_side, const Step& step, double time, State& state) = 0;
    /// See `Integrator::detail`.
    [[nodiscard]] virtual double detail(const Plant& /*plant*/, const Step& step, double /*time*/) { return step.size; }
    /// Beyond which the method cannot be trusted, whatever its error estimate says.
    [[nodiscard]] virtual double longest_step(RightSide& /*right_side*/, const Step& /*step*/,
                                              StepControl& /*control*/) {
        return std::numeric_limits<double>::infinity();
    }
    /// The plant or the pull is another.
    virtual void forget() {}

    /// A second estimate, of a lower order, if the method has one. Their ratio tells how much smaller the true error
    /// is.
    [[nodiscard]] virtual const State* rough_error() const { return nullptr; }
    /// The error estimate grows with this power of the step size.
    [[nodiscard]] virtual int error_order() const = 0;
    /// The work of one step, in evaluations of the right side.
    [[nodiscard]] virtual double cost() const = 0;
    enum class Outcome : std::uint8_t {
        done,
        diverged,  ///< its iteration has not settled, which its error estimate includes
        unfit,     ///< it has filled in nothing, and another stepper must take the step
    };
    /// Of the last attempt.
    [[nodiscard]] virtual Outcome outcome() const { return Outcome::done; }
    /// Whether a step is cheaper if it is exactly as long as the last.
    [[nodiscard]] virtual bool likes_equal_steps() const { return false; }

    using state_type = State;
    using deriv_type = State;
    using value_type = double;
    using time_type = double;
    using stepper_category = boost::numeric::odeint::error_stepper_tag;
    void do_step(RightSide& right_side, State& state, double time, double size, State& error);
    void do_step(RightSide& right_side, State& state, double time, double size);
};

/// Odeint's Dormand–Prince 5(4).
std::unique_ptr<Stepper> make_fifth_order_stepper();

/// Dormand–Prince 8(5, 3). It relies on each coordinate having its rate in the state, so it takes no `Formulation`.
std::unique_ptr<Stepper> make_eighth_order_stepper(const System& system);

/// Gauss's method of order 16, or if it `is_stiff` Radau's of order 15, with the eight stages worked out side by side.
/// Null unless `BatchDynamics::suits` the system, and for Radau's unless it is small. It takes no `Formulation` and no
/// `Pull`.
std::unique_ptr<Stepper> make_collocation_stepper(const System& system, double tolerance, bool is_stiff);

/// An L-stable Rosenbrock method of order 4 on the exact sparse Jacobian. Null where that is too full to be of use.
std::unique_ptr<Stepper> make_stiff_stepper(const System& system);

}  // namespace oscilla
