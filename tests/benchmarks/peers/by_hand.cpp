// What one would write for just this problem, without tuning: its equations under a textbook stepper.

#include <type_traits>

#include "equations.h"
#include "under_odeint.h"

namespace peers {
namespace {

template <class Equations>
void time_explicit(const Job& job, Equations equations) {
    typename Equations::State start{};
    const Vector values = job.start();
    if constexpr (std::is_same_v<decltype(start), Vector>) start.resize(values.size());
    std::ranges::copy(values, start.begin());
    time_under_odeint(job, start, equations, [](double*) {});
}

/// Fixed steps of the exponential's series to the order 12, in Horner's form.
void time_chain(const Job& job) {
    const Chain<false> chain(job);
    const Vector start = job.start();
    const int instants = job.instants(), steps = job.count("setting");
    const double h = job.interval() / steps;

    time_integration(job, [&](double* rows) {
        Eigen::VectorXd x = Eigen::Map<const Eigen::VectorXd>(start.data(), 2 * chain.n), sum = x, rates(x.size());
        for (int instant = 0; instant < instants; ++instant) {
            for (int step = 0; step < steps; ++step) {
                for (int order = 12; order > 0; --order) {
                    chain(0, sum.data(), rates.data());
                    sum = x + h / order * rates;
                }
                x = sum;
            }
            std::copy_n(x.data(), chain.n, rows + instant * chain.n);
        }
    });
}

/// Hairer and Wanner's Rosenbrock method of order 4, with a Jacobian from differences.
void time_rodas(const Job& job) {
    using X = Eigen::Matrix<double, 6, 1>;
    static constexpr double a[6][5] = {
        {},
        {1.544},
        {0.9466785280815826, 0.2557011698983284},
        {3.314825187068521, 2.896124015972201, 0.9986419139977817},
        {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895},
        {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.687886036105895, 1}};
    static constexpr double c[6][5] = {
        {},
        {-5.6688},
        {-2.430093356833875, -0.2063599157091915},
        {-0.1073529058151375, -9.594562251023355, -20.47028614809616},
        {7.496443313967647, -10.24680431464352, -33.99990352819905, 11.7089089320616},
        {8.083246795921522, -7.981132988064893, -31.52159432874371, 16.31930543123136, -6.058818238834054}};
    const FewLinks<2, true, false> equations(job);
    const auto f = [&](const X& x) {
        X rates;
        equations(x.data(), rates.data());
        return rates;
    };
    const X start(job.start().data());
    const double tolerance = job.setting(), interval = job.interval();
    const int instants = job.instants();

    time_integration(job, [&](double* rows) {
        X x = start;
        double size = 1e-4;
        for (int instant = 0; instant < instants; ++instant) {
            for (double left = interval; left > 0;) {
                const double h = std::min(size, left), nudge = 1e-8;
                const X rates = f(x);
                Eigen::Matrix<double, 6, 6> matrix;
                for (int k = 0; k < 6; ++k)
                    matrix.col(k) = 4 / h * X::Unit(k) - (f(x + nudge * X::Unit(k)) - rates) / nudge;
                const Eigen::PartialPivLU<decltype(matrix)> factors(matrix);
                std::array<X, 6> stages;
                X y;
                for (int i = 0; i < 6; ++i) {
                    y = x;
                    X carried = X::Zero();
                    for (int j = 0; j < i; ++j) {
                        y += a[i][j] * stages[j];
                        carried += c[i][j] / h * stages[j];
                    }
                    stages[i] = factors.solve((i == 0 ? rates : f(y)) + carried);
                }
                const double error = (stages[5].array().abs() / (1 + x.array().abs())).maxCoeff() / tolerance;
                if (!std::isfinite(error)) throw std::runtime_error("unstable");
                if (error > 1 || h == size) size = h * std::clamp(0.9 / std::sqrt(std::sqrt(error)), 0.2, 6.0);
                if (error > 1) continue;
                x = y + stages[5];
                left -= h;
            }
            std::copy_n(x.data(), 3, rows + 3 * instant);
        }
    });
}

/// Fixed steps of the L-stable SDIRK method of order 4 with γ = 1/4, so that one factorisation serves the whole run.
/// For a linear system a step is Σ weightₖ·(I − γ·h·A)⁻ᵏ, applied here to the distance from the hot end's temperature.
void time_rod(const Job& job) {
    static constexpr std::array weights{7.0 / 3, -10.0, 14.0, -19.0 / 3, 1.0};
    const Rod rod(job);
    const int n = rod.n, instants = job.instants(), steps = job.count("setting");
    const double shift = job.interval() / steps / 4, start = job["start"];

    time_integration(job, [&](double* rows) {
        Vector yield(n), ratio(n), x(n, start - rod.hot), stage(n);
        for (int k = 0; k < n; ++k) {
            yield[k] = 1 / (1 - shift * rod.diagonal(k) - (k > 0 ? shift * rod.exchange * ratio[k - 1] : 0));
            ratio[k] = shift * rod.exchange * yield[k];
        }
        for (int instant = 0; instant < instants; ++instant) {
            for (int step = 0; step < steps; ++step) {
                stage.swap(x);
                std::ranges::fill(x, 0);
                for (const double weight : weights) {
                    double last = 0;
                    for (int k = 0; k < n; ++k) stage[k] = last = yield[k] * stage[k] + ratio[k] * last;
                    last = 0;
                    for (int k = n - 1; k >= 0; --k) {
                        stage[k] = last = stage[k] + ratio[k] * last;
                        x[k] += weight * last;
                    }
                }
            }
            for (int k = 0; k < n; ++k) rows[instant * n + k] = rod.hot + x[k];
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
        time_rod(job);
    } else if (job.kind == "chain") {
        time_chain(job);
    } else if (job.method == "RODAS") {
        time_rodas(job);
    } else {
        with_mechanism(job, [&](const auto& equations) { time_explicit(job, equations); });
    }
}
