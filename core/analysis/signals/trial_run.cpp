#include "core/analysis/signals/trial_run.h"

#include <cmath>

namespace oscilla {
namespace {

SolverSettings with_horizon(SolverSettings solver, double duration) {
    solver.horizon = duration;
    return solver;
}

}  // namespace

TrialRun::TrialRun(const SharedPlant& plant, double duration, SolverSettings solver)
    : duration_(duration),
      integrator_(plant, with_horizon(solver, duration)),
      observer_{Dynamics<double>(plant), Dynamics<Dual>(plant), std::move(solver.formulation)},
      rates_(plant->system->slots()) {}

Dynamics<double>& TrialRun::at(double time) {
    integrator_.advance(time, state_);
    observer_(state_, rates_, time);
    return observer_.values;
}

void TrialRun::for_each_piece(int least, const std::function<void(double, double)>& visit) {
    while (integrator_.end() < duration_) {
        const double from = integrator_.end();
        integrator_.step();
        const double to = std::min(integrator_.end(), duration_);
        for (double at = from; at < to;) {
            const double longest = std::max(std::min(integrator_.detail(at), duration_ / least), 1e-15 * at);
            const double next = longest > 0 && at + 1.01 * longest < to ? at + longest : to;
            visit(at, next);
            at = next;
        }
    }
}

}  // namespace oscilla
