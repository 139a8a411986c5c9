#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <boost/numeric/odeint/integrate/integrate_times.hpp>
#include <boost/numeric/odeint/stepper/adams_bashforth_moulton.hpp>
#include <boost/numeric/odeint/stepper/bulirsch_stoer.hpp>
#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include "job.h"

namespace peers {

/// Times `equations` under the job's stepper of Boost.Odeint. `finish` may convert each row.
template <class State, class Equations, class Finish>
void time_under_odeint(const Job& job, const State& start, Equations& equations, Finish finish) {
    namespace odeint = boost::numeric::odeint;
    const double setting = job.setting(), interval = job.interval();
    const int width = job.width();
    Vector times;
    for (int k = 0; k <= job.instants(); ++k) times.push_back(k * interval);
    const auto system = [&](const State& x, State& rates, double) { equations(x.data(), rates.data()); };

    time_integration(job, [&](double* row) {
        State x = start;
        const auto keep = [&](const State& state, double time) {
            if (time == 0) return;
            if (!std::isfinite(state[0])) throw std::runtime_error("unstable");
            std::copy_n(state.begin(), width, row);
            finish(row);
            row += width;
        };
        const auto adaptively = [&](const auto& stepper) {
            odeint::integrate_times(stepper, system, x, times.begin(), times.end(), 1e-4, keep);
        };
        if (job.method == "RKF78") {
            adaptively(odeint::make_controlled(setting, setting, odeint::runge_kutta_fehlberg78<State>()));
        } else if (job.method == "DOPRI5") {
            adaptively(odeint::make_controlled(setting, setting, odeint::runge_kutta_dopri5<State>()));
        } else if (job.method == "Bulirsch-Stoer") {
            adaptively(odeint::bulirsch_stoer<State>(setting, setting));
        } else {
            odeint::adams_bashforth_moulton<8, State> stepper;
            for (std::size_t k = 1; k < times.size(); ++k) {
                for (int step = 0; step < setting; ++step) stepper.do_step(system, x, 0.0, interval / setting);
                keep(x, times[k]);
            }
        }
    });
}

}  // namespace peers
