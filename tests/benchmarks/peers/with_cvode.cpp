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

/// Newton's iteration has the exact band where there is one, and else a full Jacobian from differences.
template <class Equations>
void time_cvode(const Job& job, Equations equations) {
    constexpr bool paired = std::is_same_v<Equations, Chain<true>>, banded = paired || std::is_same_v<Equations, Rod>;
    const Vector start = job.start();
    const int size = static_cast<int>(start.size()), instants = job.instants(), width = job.width();
    const double tolerance = job.setting(), interval = job.interval();
    sundials::Context context;

    time_integration(job, [&](double* rows) {
        const auto x = owned(N_VNew_Serial(size, context), N_VDestroy);
        N_VEnableFusedOps_Serial(x.get(), SUNTRUE);
        double* values = NV_DATA_S(x.get());
        std::ranges::copy(start, values);
        auto matrix = owned(SUNMatrix{}, SUNMatDestroy);
        auto linear = owned(SUNLinearSolver{}, SUNLinSolFree);
        auto iteration = owned(SUNNonlinearSolver{}, SUNNonlinSolFree);
        const auto memory = owned(CVodeCreate(job.method == "BDF" ? CV_BDF : CV_ADAMS, context),
                                  [](void* pointer) { CVodeFree(&pointer); });
        void* cvode = memory.get();
        const auto right_side = [](double, N_Vector state, N_Vector rates, void* data) {
            (*static_cast<Equations*>(data))(NV_DATA_S(state), NV_DATA_S(rates));
            return 0;
        };
        CVodeInit(cvode, right_side, 0, x.get());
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
        for (int instant = 0; instant < instants; ++instant) {
            double reached = 0;
            if (CVode(cvode, (instant + 1) * interval, x.get(), &reached, CV_NORMAL) < 0)
                throw std::runtime_error("failed");
            for (int k = 0; k < width; ++k) rows[instant * width + k] = values[paired ? 2 * k : k];
        }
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
    } else if (job.kind == "mechanism") {
        with_mechanism(job, [&](const auto& equations) { time_cvode(job, equations); });
    } else if (job.method == "Adams") {
        time_cvode(job, Chain<false>(job));
    } else {
        time_cvode(job, Chain<true>(job));
    }
}
