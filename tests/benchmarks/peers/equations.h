#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include <Eigen/Core>
#include <Eigen/LU>

#include "job.h"

/// The workloads' right-hand sides, written out by hand. Each is called with the state and the place for its rates,
/// and those that can be driven with the time before these.
namespace peers {

/// Lagrange's equations of a few uniform links in series:
///
///     Σⱼ aᵢⱼ·(cos(φᵢ − φⱼ)·φ̈ⱼ + sin(φᵢ − φⱼ)·φ̇ⱼ²) + bᵢ·(g·sin φᵢ + ẍ·cos φᵢ) = Qᵢ
///
/// x is the place of the cart, and Q comes from the pin at the last tip.
template <int links, bool on_cart, bool pinned>
class FewLinks {
public:
    static constexpr int n = links + on_cart;
    using State = std::array<double, 2 * n>;

    explicit FewLinks(const Job& job) : gravity_(job["gravity"]) {
        double beyond = 0;
        for (int j = links - 1; j >= 0; --j) {
            const double m = job.list("masses")[j], l = job.list("lengths")[j];
            length_[j] = l;
            b_[j] = l * (m / 2 + beyond);
            a_[j][j] = l * l * (m / 3 + beyond);
            for (int i = 0; i < j; ++i) a_[i][j] = job.list("lengths")[i] * b_[j];
            beyond += m;
        }
        if (!on_cart) return;
        whole_mass_ = beyond + job["cart_mass"];
        stiffness_ = job["stiffness"];
        damping_ = job["damping"];
    }

    void operator()(const double* x, double* rates) const {
        const double* omega = x + n + on_cart;
        std::array<double, links> s, c;
        Eigen::Matrix<double, n, n> mass;
        Eigen::Matrix<double, n, 1> force;
        for (int j = 0; j < links; ++j) {
            s[j] = std::sin(x[on_cart + j]);
            c[j] = std::cos(x[on_cart + j]);
            mass(on_cart + j, on_cart + j) = a_[j][j];
            force[on_cart + j] = -gravity_ * b_[j] * s[j];
            for (int i = 0; i < j; ++i) {
                const double sine = a_[i][j] * (s[i] * c[j] - c[i] * s[j]);
                mass(on_cart + i, on_cart + j) = a_[i][j] * (c[i] * c[j] + s[i] * s[j]);
                mass(on_cart + j, on_cart + i) = mass(on_cart + i, on_cart + j);
                force[on_cart + i] -= sine * omega[j] * omega[j];
                force[on_cart + j] += sine * omega[i] * omega[i];
            }
        }
        if constexpr (on_cart) {
            mass(0, 0) = whole_mass_;
            force[0] = -stiffness_ * x[0] - damping_ * x[n];
            for (int j = 0; j < links; ++j) {
                mass(0, 1 + j) = mass(1 + j, 0) = b_[j] * c[j];
                force[0] += b_[j] * s[j] * omega[j] * omega[j];
            }
        }
        const Eigen::Matrix<double, n, n> inverse = mass.inverse();
        Eigen::Matrix<double, n, 1> acceleration = inverse * force;
        if constexpr (pinned) {
            // The tip accelerates with G·φ̈ − inward, which the pin's force makes 0.
            Eigen::Matrix<double, 2, n> G;
            Eigen::Vector2d inward = Eigen::Vector2d::Zero();
            for (int j = 0; j < links; ++j) {
                G.col(j) << length_[j] * c[j], length_[j] * s[j];
                inward += length_[j] * omega[j] * omega[j] * Eigen::Vector2d(s[j], -c[j]);
            }
            const Eigen::Matrix<double, n, 2> response = inverse * G.transpose();
            acceleration += response * ((G * response).inverse() * (inward - G * acceleration));
        }
        for (int k = 0; k < n; ++k) {
            rates[k] = x[n + k];
            rates[n + k] = acceleration[k];
        }
    }

private:
    std::array<std::array<double, links>, links> a_{};
    std::array<double, links> b_{}, length_{};
    double gravity_, whole_mass_ = 0, stiffness_ = 0, damping_ = 0;
};

/// Any number of uniform links in series, in O(n) time. The force at a hinge is A·a + b for the hinge's acceleration
/// a; A and b are gathered from the tip inward, and the accelerations follow outward.
class ManyLinks {
public:
    using State = Vector;

    explicit ManyLinks(const Job& job)
        : masses_(job.list("masses")),
          lengths_(job.list("lengths")),
          links_(masses_.size()),
          gravity_(job["gravity"]) {}

    void operator()(const double* x, double* rates) {
        const int n = static_cast<int>(links_.size());
        double a_xx = 0, a_xy = 0, a_yy = 0, b_x = 0, b_y = 0;
        for (int k = n - 1; k >= 0; --k) {
            Link& link = links_[k];
            const double m = masses_[k], l = lengths_[k], spin = x[n + k] * x[n + k];
            const double r_x = link.r_x = l * std::sin(x[k]), r_y = link.r_y = -l * std::cos(x[k]);
            b_x -= spin * (a_xx * r_x + a_xy * r_y);
            b_y -= spin * (a_xy * r_x + a_yy * r_y);
            const double t_x = a_xy * r_x - a_xx * r_y, t_y = a_yy * r_x - a_xy * r_y;
            const double u_x = t_x - m / 2 * r_y, u_y = t_y + m / 2 * r_x;
            const double yield = 1 / (m * l * l * (1.0 / 3) + t_y * r_x - t_x * r_y);
            link.free = (b_x * r_y - b_y * r_x) * yield;
            link.u_x = u_x * yield;
            link.u_y = u_y * yield;
            a_xx += m - u_x * link.u_x;
            a_xy -= u_x * link.u_y;
            a_yy += m - u_y * link.u_y;
            b_x += u_x * link.free - m / 2 * spin * r_x;
            b_y += u_y * link.free - m / 2 * spin * r_y;
        }
        // Gravity acts as an upward acceleration of the first hinge does.
        double a_x = 0, a_y = gravity_;
        for (int k = 0; k < n; ++k) {
            const Link& link = links_[k];
            const double alpha = link.free - link.u_x * a_x - link.u_y * a_y, spin = x[n + k] * x[n + k];
            rates[k] = x[n + k];
            rates[n + k] = alpha;
            a_x -= alpha * link.r_y + spin * link.r_x;
            a_y += alpha * link.r_x - spin * link.r_y;
        }
    }

private:
    /// Its tip lies at r from its hinge, and φ̈ = free − u·a.
    struct Link {
        double r_x, r_y, u_x, u_y, free;
    };
    Vector masses_, lengths_;
    std::vector<Link> links_;
    double gravity_;
};

/// In the counterweight's rise s and the angle θ of the bob's span. That span grows by what the counterweight gives and
/// by what unwinds from the pulley, which is a uniform disc.
struct SwingingAtwood {
    using State = std::array<double, 4>;
    double gravity, radius;
    double hanging_span;       ///< at s = 0 and θ = 0
    double bob_share, lifted;  ///< the bob's and the counterweight's mass over all that moves with the rope

    explicit SwingingAtwood(const Job& job)
        : gravity(job["gravity"]),
          radius(job["radius"]),
          hanging_span(job["span"] - radius * job["angle"]),
          bob_share(job["bob"] / (job["bob"] + job["counterweight"] + job["pulley"] / 2)),
          lifted(bob_share * job["counterweight"] / job["bob"]) {}

    void operator()(const double* x, double* rates) const {
        const double theta = x[1], v = x[2], omega = x[3], span = hanging_span + x[0] + radius * theta;
        rates[0] = v;
        rates[1] = omega;
        rates[2] = bob_share * (span * omega * omega + gravity * std::cos(theta)) - lifted * gravity;
        rates[3] = -(gravity * std::sin(theta) + (2 * v + radius * omega) * omega) / span;
    }
};

/// Its height is 0 at an impact.
struct Ball {
    double gravity, restitution;

    explicit Ball(const Job& job) : gravity(job["gravity"]), restitution(job["restitution"]) {}

    void operator()(const double* x, double* rates) const {
        rates[0] = x[1];
        rates[1] = -gravity;
    }
    void bounce(double* x) const {
        x[0] = 0;
        x[1] *= -restitution;
    }
};

/// Calls `use` with the equations that fit the mechanism.
template <class Use>
void with_mechanism(const Job& job, Use use) {
    if (job.kind == "rope") return use(SwingingAtwood(job));
    if (job.has("cart_mass")) return use(FewLinks<2, true, false>(job));
    if (job.has("pin")) return use(FewLinks<3, false, true>(job));
    if (job.coordinates() == 2) return use(FewLinks<2, false, false>(job));
    use(ManyLinks(job));
}

/// What drives a chain, rod or beam, as `signals.py` defines it. It is 0 if the job has none.
class Signal {
public:
    explicit Signal(const Job& job) {
        if (job.has("samples")) {
            samples_ = job.list("samples");
            sample_rate_ = job["sample_rate"];
        } else if (job.has("amplitude")) {
            amplitude_ = job["amplitude"];
            omega_ = job["omega"];
            begin_ = job.has("begin") ? job["begin"] : 0;
            end_ = job.has("end") ? job["end"] : HUGE_VAL;
        }
    }

    double operator()(double t) const {
        if (samples_.empty()) return begin_ < t && t < end_ ? amplitude_ * std::sin(omega_ * (t - begin_)) : 0;
        const double place = t * sample_rate_;
        const std::size_t k = std::min(static_cast<std::size_t>(place), samples_.size() - 2);
        return samples_[k] + (place - k) * (samples_[k + 1] - samples_[k]);
    }

private:
    Vector samples_;
    double sample_rate_ = 0, amplitude_ = 0, omega_ = 0, begin_ = 0, end_ = 0;
};

/// With `paired`, each rate follows its coordinate in the state, which makes the Jacobian a band.
template <bool paired>
struct Chain {
    using State = Vector;
    int n;
    double mass;
    double c, d;  ///< per mass
    Signal force;

    explicit Chain(const Job& job)
        : n(job.count("count")), mass(job["mass"]), c(job["stiffness"] / mass), d(job["damping"] / mass), force(job) {}

    void operator()(double t, const double* __restrict x, double* __restrict rates) const {
        const int step = paired ? 2 : 1, rate = paired ? 1 : n, last = step * (n - 1);
        const auto pull = [&](int k) { return c * x[k] + d * x[k + rate]; };
        for (int k = 0; k <= last; k += step) rates[k] = x[k + rate];
        rates[rate] = pull(step) - 2 * pull(0) + force(t) / mass;
        for (int k = step; k < last; k += step) rates[k + rate] = pull(k - step) - 2 * pull(k) + pull(k + step);
        rates[last + rate] = pull(last - step) - 2 * pull(last);
    }
};

/// The hot end lies half a cell from the first centre, so it conducts twice as well as a neighbour.
struct Rod {
    int n;
    double hot;
    double exchange;  ///< between neighbours, in 1/s
    Signal swing;     ///< of the hot end's temperature

    explicit Rod(const Job& job)
        : n(job.count("count")),
          hot(job["hot"]),
          exchange(job["conductivity"] / (job["density"] * job["specific_heat"]) * std::pow(n / job["length"], 2)),
          swing(job) {}

    [[nodiscard]] double diagonal(int k) const { return -exchange * (k == 0 ? 3 : k == n - 1 ? 1 : 2); }

    void operator()(double t, const double* __restrict T, double* __restrict rates) const {
        rates[0] = exchange * (2 * (hot + swing(t) - T[0]) - (T[0] - T[1]));
        for (int k = 1; k < n - 1; ++k) rates[k] = exchange * ((T[k - 1] - T[k]) - (T[k] - T[k + 1]));
        rates[n - 1] = exchange * (T[n - 2] - T[n - 1]);
    }
};

/// In the amplitudes of all its modes, each followed by its rate.
struct Beam {
    Vector omega_squared, participation, shapes;
    double damping;
    Signal force;

    explicit Beam(const Job& job)
        : omega_squared(job.list("omega_squared")),
          participation(job.list("participation")),
          shapes(job.list("shapes")),
          damping(job["damping"]),
          force(job) {}

    void operator()(double t, const double* __restrict x, double* __restrict rates) const {
        const double F = force(t);
        for (std::size_t k = 0; k < omega_squared.size(); ++k) {
            rates[2 * k] = x[2 * k + 1];
            rates[2 * k + 1] = participation[k] * F - omega_squared[k] * (x[2 * k] + damping * x[2 * k + 1]);
        }
    }
    [[nodiscard]] double deflection(const double* x, int node) const {
        const std::size_t modes = omega_squared.size();
        double sum = 0;
        for (std::size_t k = 0; k < modes; ++k) sum += shapes[node * modes + k] * x[2 * k];
        return sum;
    }
};

}  // namespace peers
