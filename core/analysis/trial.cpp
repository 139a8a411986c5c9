#include "core/analysis/trial.h"

#include <cmath>

namespace oscilla {
namespace {

SolverSettings with_horizon(SolverSettings solver, double duration) {
    solver.horizon = duration;
    return solver;
}

}  // namespace

Trial::Trial(const SharedPlant& plant, double duration, SolverSettings solver)
    : duration_(duration),
      integrator_(plant, with_horizon(solver, duration)),
      observer_{Dynamics<double>(plant), Dynamics<Dual>(plant), std::move(solver.formulation)},
      rates_(plant->system->slots()) {}

Dynamics<double>& Trial::at(double time) {
    integrator_.advance(time, state_);
    observer_(state_, rates_, time);
    return observer_.values;
}

void Trial::for_each_piece(int least, const std::function<void(double, double)>& visit) {
    while (integrator_.end() < duration_) {
        const double from = integrator_.end();
        integrator_.step();
        const double to = std::min(integrator_.end(), duration_);
        const int pieces = static_cast<int>(std::ceil(least * (to - from) / duration_));
        for (int k = 0; k < pieces; ++k)
            visit(from + (to - from) * k / pieces, k + 1 < pieces ? from + (to - from) * (k + 1) / pieces : to);
    }
}

}  // namespace oscilla
