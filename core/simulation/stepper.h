#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <memory>

#include "core/dynamics/dynamics.h"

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
    State error;  ///< an estimate, for each entry of `to`
};

class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// Fills in `to`, `to_rates` and `error`. `again` says that the last attempt began at the same point.
    virtual void attempt(RightSide& right_side, Step& step, bool again) = 0;
    /// The state at a time within the step last attempted.
    virtual void interpolate(const Step& step, double time, State& state) const = 0;
    /// The error estimate grows with this power of the step size.
    [[nodiscard]] virtual int error_order() const = 0;
    /// The work of one step, in evaluations of the right side.
    [[nodiscard]] virtual double cost() const = 0;
};

/// Odeint's Dormand–Prince 5(4).
std::unique_ptr<Stepper> make_explicit_stepper();

/// An L-stable Rosenbrock method of order 4 on the exact sparse Jacobian. Null where that is too full to be of use.
std::unique_ptr<Stepper> make_stiff_stepper(const System& system);

}  // namespace oscilla
