// SUNDIALS CVODE solves equations and models nothing, so it gets the hand-written right-hand sides.

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <type_traits>

#include <cvode/cvode.h>
#include <nvector/nvector_serial.h>
#include <sundials/sundials_context.hpp>
#include <sunlinsol/sunlinsol_band.h>
#include <sunlinsol/sunlinsol_dense.h>
#include <sunnonlinsol/sunnonlinsol_fixedpoint.h>

#include "equations.h"

namespace peers {
namespace {

template <class T, class Release>
auto owned(T* pointer, Release release) {
    return std::unique_ptr<T, Release>(pointer, release);
}

void fill_band(const Rod& rod, SUNMatrix J) {
    for (int k = 0; k < rod.n; ++k) {
        double* column = SM_COLUMN_B(J, k);
        column[0] = rod.diagonal(k);
        if (k > 0) column[-1] = rod.exchange;
        if (k < rod.n - 1) column[1] = rod.exchange;
    }
}

void fill_band(const Chain<true>& chain, SUNMatrix J) {
    for (int k = 0; k < chain.n; ++k) {
        SM_ELEMENT_B(J, 2 * k, 2 * k + 1) = 1;
        for (int other = std::max(k - 1, 0); other <= std::min(k + 1, chain.n - 1); ++other) {
            const double weight = other == k ? -2 : 1;
            SM_ELEMENT_B(J, 2 * k + 1, 2 * other) = weight * chain.c;
            SM_ELEMENT_B(J, 2 * k + 1, 2 * other + 1) = weight * chain.d;
        }
    }
}

void fill_band(const Beam& beam, SUNMatrix J) {
    for (int k = 0; k < std::ssize(beam.omega_squared); ++k) {
        SM_ELEMENT_B(J, 2 * k, 2 * k + 1) = 1;
        SM_ELEMENT_B(J, 2 * k + 1, 2 * k) = -beam.omega_squared[k];
        SM_ELEMENT_B(J, 2 * k + 1, 2 * k + 1) = -beam.omega_squared[k] * beam.damping;
    }
}

template <class Equations>
int right_side(double t, N_Vector state, N_Vector rates, void* data) {
    Equations& equations = *static_cast<Equations*>(data);
    if constexpr (std::is_invocable_v<Equations, double, double*, double*>) {
        equations(t, NV_DATA_S(state), NV_DATA_S(rates));
    } else {
        equations(NV_DATA_S(state), NV_DATA_S(rates));
    }
    return 0;
}

void watch_floor(void* cvode) {
    CVodeRootInit(cvode, 1, [](double, N_Vector state, double* gap, void*) {
        *gap = NV_DATA_S(state)[0];
        return 0;
    });
    int falling = -1;
    CVodeSetRootDirection(cvode, &falling);
    CVodeSetNoInactiveRootWarn(cvode);
}

/// Fills the rows, and starts afresh at each of the job's restarts and at each impact.
template <class Equations>
void integrate(const Job& job, const Equations& equations, void* cvode, N_Vector x, double* row) {
    constexpr double rounding = 1e-9;
    const Vector& restarts = job.list("restarts");
    const int instants = job.instants(), width = job.width();
    const double interval = job.interval();
    double* values = NV_DATA_S(x);
    auto restart = restarts.begin();
    if (restart != restarts.end()) CVodeSetStopTime(cvode, *restart);
    double now = 0;
    for (int instant = 1; instant <= instants; ++instant, row += width) {
        while (now < instant * interval - rounding) {
            const int outcome = CVode(cvode, instant * interval, x, &now, CV_NORMAL);
            if (outcome < 0) throw std::runtime_error("failed");
            if (outcome == CV_ROOT_RETURN) {
                if constexpr (std::is_same_v<Equations, Ball>) equations.bounce(values);
                CVodeReInit(cvode, now, x);
            } else if (restart != restarts.end() && now > *restart - rounding) {
                CVodeReInit(cvode, now, x);
                if (++restart != restarts.end()) CVodeSetStopTime(cvode, *restart);
            }
        }
        for (int k = 0; k < width; ++k) {
            if constexpr (std::is_same_v<Equations, Beam>) {
                row[k] = equations.deflection(values, k);
            } else {
                row[k] = values[std::is_same_v<Equations, Chain<true>> ? 2 * k : k];
            }
        }
    }
}

/// Newton's iteration has the exact band where there is one, and else a full Jacobian from differences.
template <class Equations>
void time_cvode(const Job& job, Equations equations) {
    constexpr bool paired = std::is_same_v<Equations, Chain<true>>;
    constexpr bool banded = paired || std::is_same_v<Equations, Rod> || std::is_same_v<Equations, Beam>;
    const Vector start = job.start();
    const int size = static_cast<int>(start.size());
    const double tolerance = job.setting();
    sundials::Context context;

    time_integration(job, [&](double* rows) {
        const auto x = owned(N_VNew_Serial(size, context), N_VDestroy);
        N_VEnableFusedOps_Serial(x.get(), SUNTRUE);
        std::ranges::copy(start, NV_DATA_S(x.get()));
        auto matrix = owned(SUNMatrix{}, SUNMatDestroy);
        auto linear = owned(SUNLinearSolver{}, SUNLinSolFree);
        auto iteration = owned(SUNNonlinearSolver{}, SUNNonlinSolFree);
        const auto memory = owned(CVodeCreate(job.method == "BDF" ? CV_BDF : CV_ADAMS, context),
                                  [](void* pointer) { CVodeFree(&pointer); });
        void* cvode = memory.get();
        CVodeInit(cvode, right_side<Equations>, 0, x.get());
        CVodeSetUserData(cvode, &equations);
        CVodeSStolerances(cvode, tolerance, tolerance);
        CVodeSetMaxNumSteps(cvode, -1);
        if (job.method == "Adams") {
            iteration.reset(SUNNonlinSol_FixedPoint(x.get(), 0, context));
            CVodeSetNonlinearSolver(cvode, iteration.get());
        } else if constexpr (banded) {
            matrix.reset(SUNBandMatrix(size, paired ? 2 : 1, paired ? 3 : 1, context));
            linear.reset(SUNLinSol_Band(x.get(), matrix.get(), context));
            CVodeSetLinearSolver(cvode, linear.get(), matrix.get());
            CVodeSetJacFn(cvode, [](double, N_Vector, N_Vector, SUNMatrix J, void* data, N_Vector, N_Vector, N_Vector) {
                fill_band(*static_cast<Equations*>(data), J);
                return 0;
            });
        } else {
            matrix.reset(SUNDenseMatrix(size, size, context));
            linear.reset(SUNLinSol_Dense(x.get(), matrix.get(), context));
            CVodeSetLinearSolver(cvode, linear.get(), matrix.get());
        }
        if (std::is_same_v<Equations, Ball>) watch_floor(cvode);
        integrate(job, equations, cvode, x.get(), rows);
    });
}

}  // namespace
}  // namespace peers

int main() {
    using namespace peers;
    const Job job = read_job();
    flush_denormals();
    if (job.kind == "rod") {
        time_cvode(job, Rod(job));
    } else if (job.kind == "beam") {
        time_cvode(job, Beam(job));
    } else if (job.kind == "ball") {
        time_cvode(job, Ball(job));
    } else if (job.kind != "chain") {
        with_mechanism(job, [&](const auto& equations) { time_cvode(job, equations); });
    } else if (job.method == "Adams") {
        time_cvode(job, Chain<false>(job));
    } else {
        time_cvode(job, Chain<true>(job));
    }
}
