#include <memory>

#include <Simbody.h>

#include "job.h"

namespace peers {
namespace {

std::unique_ptr<SimTK::Integrator> integrator_for(const std::string& method, const SimTK::System& system) {
    if (method == "Merson") return std::make_unique<SimTK::RungeKuttaMersonIntegrator>(system);
    if (method == "Fehlberg") return std::make_unique<SimTK::RungeKuttaFeldbergIntegrator>(system);
    if (method == "CPodes BDF") return std::make_unique<SimTK::CPodesIntegrator>(system, SimTK::CPodes::BDF);
    return std::make_unique<SimTK::CPodesIntegrator>(system, SimTK::CPodes::Adams, SimTK::CPodes::Functional);
}

void add_mechanism(const Job& job, SimTK::SimbodyMatterSubsystem& matter, SimTK::GeneralForceSubsystem& forces) {
    using namespace SimTK;
    const Force::UniformGravity gravity(forces, matter, Vec3(0, -job["gravity"], 0));
    MobilizedBodyIndex parent = GroundIndex;
    if (job.has("cart_mass")) {
        const Body::Rigid body(MassProperties(job["cart_mass"], Vec3(0), UnitInertia(1)));
        const MobilizedBody::Slider cart(matter.updGround(), body);
        const Force::MobilityLinearSpring spring(forces, cart, MobilizerQIndex(0), job["stiffness"], 0);
        const Force::MobilityLinearDamper damper(forces, cart, MobilizerUIndex(0), job["damping"]);
        parent = cart.getMobilizedBodyIndex();
    }
    Vec3 tip(0);
    for (std::size_t k = 0; k < job.list("lengths").size(); ++k) {
        const double m = job.list("masses")[k], l = job.list("lengths")[k];
        const Body::Rigid body(MassProperties(m, Vec3(0, -l / 2, 0), UnitInertia(l * l / 3, 0, l * l / 3)));
        parent = MobilizedBody::Pin(matter.updMobilizedBody(parent), Transform(tip), body, Transform())
                     .getMobilizedBodyIndex();
        tip = Vec3(0, -l, 0);
    }
    if (!job.has("pin")) return;
    // Two planes, since a ball joint's third condition would be redundant.
    MobilizedBody& last = matter.updMobilizedBody(parent);
    const Constraint::PointInPlane across(matter.updGround(), UnitVec3(1, 0, 0), job["pin"], last, tip);
    const Constraint::PointInPlane upward(matter.updGround(), UnitVec3(0, 1, 0), 0, last, tip);
}

}  // namespace
}  // namespace peers

int main() {
    using namespace peers;
    const Job job = read_job();
    flush_denormals();
    SimTK::MultibodySystem system;
    SimTK::SimbodyMatterSubsystem matter(system);
    SimTK::GeneralForceSubsystem forces(system);
    add_mechanism(job, matter, forces);

    const int n = job.coordinates(), instants = job.instants(), first_angle = job.has("cart_mass");
    const double accuracy = job.setting(), interval = job.interval();
    SimTK::State start = system.realizeTopology();
    start.updY() = SimTK::Vector(2 * n, to_relative(job, job.start()).data());

    time_integration(job, [&](double* row) {
        const std::unique_ptr<SimTK::Integrator> integrator = integrator_for(job.method, system);
        integrator->setAccuracy(accuracy);
        integrator->initialize(start);
        for (int instant = 1; instant <= instants; ++instant, row += n) {
            while (integrator->getTime() < instant * interval) integrator->stepTo(instant * interval);
            for (int k = 0; k < n; ++k) row[k] = integrator->getState().getY()[k];
            to_absolute(n, first_angle, row);
        }
    });
}
