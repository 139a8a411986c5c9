// Pinocchio has no steppers, so its dynamics run under Boost.Odeint.

// It sets limits of Boost's, and so has to come before any of Boost.
#include <pinocchio/fwd.hpp>
// The rest.
#include <pinocchio/algorithm/aba.hpp>
#include <pinocchio/algorithm/crba.hpp>
#include <pinocchio/algorithm/rnea.hpp>

#include "under_odeint.h"

namespace peers {
namespace {

pinocchio::Model model_for(const Job& job) {
    using Eigen::Vector3d;
    pinocchio::Model model;
    model.gravity.linear(Vector3d(0, -job["gravity"], 0));
    pinocchio::JointIndex parent = 0;
    pinocchio::SE3 place = pinocchio::SE3::Identity();
    if (job.has("cart_mass")) {
        parent = model.addJoint(parent, pinocchio::JointModelPX(), place, "cart");
        model.appendBodyToJoint(parent, pinocchio::Inertia::FromSphere(job["cart_mass"], 0.1));
    }
    for (std::size_t k = 0; k < job.list("lengths").size(); ++k) {
        const double m = job.list("masses")[k], l = job.list("lengths")[k];
        const Eigen::Matrix3d inertia = Vector3d(m * l * l / 12, 0, m * l * l / 12).asDiagonal();
        parent = model.addJoint(parent, pinocchio::JointModelRZ(), place, "hinge" + std::to_string(k));
        model.appendBodyToJoint(parent, pinocchio::Inertia(m, Vector3d(0, -l / 2, 0), inertia));
        place.translation(Vector3d(0, -l, 0));
    }
    return model;
}

class Mechanism {
public:
    explicit Mechanism(const Job& job)
        : model_(model_for(job)),
          data_(model_),
          forces_(Eigen::VectorXd::Zero(model_.nv)),
          lengths_(job.list("lengths")),
          stiffness_(job.has("cart_mass") ? job["stiffness"] : 0),
          damping_(job.has("cart_mass") ? job["damping"] : 0),
          pinned_(job.has("pin")) {}

    void operator()(const double* x, double* rates) {
        const int n = model_.nv;
        const View q(x, n), v(x + n, n);
        std::copy_n(x + n, n, rates);
        if (pinned_) {
            std::copy_n(four_bar(q, v).data(), n, rates + n);
        } else {
            forces_[0] = -stiffness_ * q[0] - damping_ * v[0];
            std::copy_n(pinocchio::aba(model_, data_, q, v, forces_).data(), n, rates + n);
        }
    }

private:
    using View = Eigen::Map<const Eigen::VectorXd>;

    /// From the mass matrix and the bias. Two planar conditions spare it the redundant third of a spatial pin.
    Eigen::Vector3d four_bar(const View& q, const View& v) {
        const Eigen::Matrix3d upper = pinocchio::crba(model_, data_, q);
        const Eigen::Matrix3d inverse = Eigen::Matrix3d(upper.selfadjointView<Eigen::Upper>()).inverse();
        const Eigen::Vector3d free = -inverse * Eigen::Vector3d(pinocchio::nonLinearEffects(model_, data_, q, v));
        Eigen::Matrix<double, 2, 3> G = Eigen::Matrix<double, 2, 3>::Zero();
        Eigen::Vector2d inward = Eigen::Vector2d::Zero();
        Eigen::Vector2d along(0, -1);
        double omega = 0;
        for (int k = 0; k < 3; ++k) {
            along = data_.liMi[k + 1].rotation().topLeftCorner<2, 2>() * along;
            omega += v[k];
            for (int j = 0; j <= k; ++j) G.col(j) += lengths_[k] * Eigen::Vector2d(-along.y(), along.x());
            inward += lengths_[k] * omega * omega * along;
        }
        const Eigen::Matrix<double, 3, 2> response = inverse * G.transpose();
        return free + response * ((G * response).inverse() * (inward - G * free));
    }

    pinocchio::Model model_;
    pinocchio::Data data_;
    Eigen::VectorXd forces_;
    Vector lengths_;
    double stiffness_, damping_;
    bool pinned_;
};

}  // namespace
}  // namespace peers

int main() {
    using namespace peers;
    const Job job = read_job();
    flush_denormals();
    Mechanism mechanism(job);
    const int n = job.coordinates(), first_angle = job.has("cart_mass");
    time_under_odeint(job, to_relative(job, job.start()), mechanism,
                      [&](double* row) { to_absolute(n, first_angle, row); });
}
