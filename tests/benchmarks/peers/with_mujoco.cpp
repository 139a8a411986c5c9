#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <sstream>
#include <stdexcept>

#include <mujoco/mujoco.h>

#include "job.h"

namespace peers {
namespace {

std::string file_name(std::size_t number) { return std::to_string(number) + ".xml"; }

/// Each link is a file that includes the next, because the XML parser refuses to nest 100 bodies. The links stand in
/// the pose of the start, since that is the one in which MuJoCo closes a loop.
std::string link_text(const Job& job, std::size_t k, double angle) {
    const Vector& lengths = job.list("lengths");
    const double m = job.list("masses")[k], l = lengths[k], J = m * l * l / 12;
    std::ostringstream text;
    text.precision(17);
    text << "<mujoco><body name='link" << k + 1 << "' pos='0 " << (k > 0 ? -lengths[k - 1] : 0) << " 0' euler='0 0 "
         << angle << "'><joint axis='0 0 1' ref='" << angle << "'/><inertial pos='0 " << -l / 2 << " 0' mass='" << m
         << "' diaginertia='" << J << " " << J << " " << J << "'/>";
    if (k + 1 < lengths.size()) text << "<include file='" << file_name(k + 2) << "'/>";
    text << "</body></mujoco>";
    return text.str();
}

/// MuJoCo's constraints are soft; the pin is as hard as the step allows. What the workload does not need is off.
std::string model_text(const Job& job) {
    const double step = job.interval() / job.setting();
    const bool on_cart = job.has("cart_mass"), pinned = job.has("pin");
    std::ostringstream text;
    text.precision(17);
    text << "<mujoco><compiler angle='radian'/><size nconmax='0' njmax='" << (pinned ? 3 : 0)
         << "' nstack='1000000'/><option timestep='" << step << "' integrator='" << job.method << "' gravity='0 "
         << -job["gravity"] << " 0'><flag contact='disable' limit='disable' frictionloss='disable' actuation='disable'"
         << (pinned ? "" : " constraint='disable'") << (on_cart ? "" : " passive='disable'")
         << "/></option><worldbody>";
    if (on_cart) {
        text << "<body><joint type='slide' axis='1 0 0' stiffness='" << job["stiffness"] << "' damping='"
             << job["damping"] << "'/><inertial pos='0 0 0' diaginertia='1 1 1' mass='" << job["cart_mass"] << "'/>";
    }
    text << "<include file='" << file_name(1) << "'/>" << (on_cart ? "</body>" : "") << "</worldbody>";
    if (pinned) {
        const Vector& lengths = job.list("lengths");
        text << "<equality><connect body1='link" << lengths.size() << "' anchor='0 " << -lengths.back()
             << " 0' solimp='0.9999 0.9999 0.001' solref='" << 2 * step << " 1'/></equality>";
    }
    text << "</mujoco>";
    return text.str();
}

mjModel* load(const Job& job, const Vector& start) {
    const auto files = std::make_unique<mjVFS>();
    mj_defaultVFS(files.get());
    for (std::size_t k = 0; k <= job.list("lengths").size(); ++k) {
        const std::string text = k == 0 ? model_text(job) : link_text(job, k - 1, start[job.has("cart_mass") + k - 1]);
        if (mj_makeEmptyFileVFS(files.get(), file_name(k).c_str(), static_cast<int>(text.size())) != 0)
            throw std::runtime_error("too many links");
        std::ranges::copy(text, static_cast<char*>(files->filedata[k]));
    }
    std::array<char, 500> error{};
    mjModel* model = mj_loadXML(file_name(0).c_str(), files.get(), error.data(), error.size());
    mj_deleteVFS(files.get());
    if (!model) throw std::runtime_error(error.data());
    return model;
}

}  // namespace
}  // namespace peers

int main() {
    using namespace peers;
    const Job job = read_job();
    flush_denormals();
    // Or it would write a log file for each run whose step is too long.
    mju_user_warning = [](const char*) {};
    const Vector start = to_relative(job, job.start());
    const std::unique_ptr<mjModel, void (*)(mjModel*)> model(load(job, start), mj_deleteModel);
    const std::unique_ptr<mjData, void (*)(mjData*)> data(mj_makeData(model.get()), mj_deleteData);
    const int n = job.coordinates(), instants = job.instants(), steps = job.count("setting");
    const int first_angle = job.has("cart_mass");

    time_integration(job, [&](double* row) {
        mj_resetData(model.get(), data.get());
        std::copy_n(start.data() + n, n, data->qvel);
        for (int instant = 0; instant < instants; ++instant, row += n) {
            for (int step = 0; step < steps; ++step) {
                mj_step(model.get(), data.get());
                // After a blow-up it goes back to the start, and says so only here.
                for (const int warning : {mjWARN_BADQPOS, mjWARN_BADQVEL, mjWARN_BADQACC}) {
                    if (data->warning[warning].number > 0) throw std::runtime_error("unstable");
                }
            }
            std::copy_n(data->qpos, n, row);
            to_absolute(n, first_angle, row);
        }
    });
}
