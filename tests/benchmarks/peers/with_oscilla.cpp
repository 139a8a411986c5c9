#include <algorithm>
#include <cmath>

#include "core/dynamics/beams/beam.h"
#include "core/simulation/integrator.h"
#include "model_text.h"

namespace {

void fill_row(const peers::Job& job, const oscilla::Plant& plant, const oscilla::State& state, int width, double* row) {
    if (job.kind == "beam") {
        const oscilla::Plant::Beam& beam = plant.beams[0];
        for (int k = 0; k < width; ++k) row[k] = oscilla::deflection_at(beam, state.data(), (k + 1) * beam.width());
    } else if (job.kind == "rope") {
        // The counterweight's coordinate is followed by the bob's displacement. Its span is a tangent of the pulley.
        const double r = job["radius"], l = job["span"], s = std::sin(job["angle"]), c = std::cos(job["angle"]);
        const double x = r * c + l * s + state[1], y = r * s - l * c + state[2];
        row[0] = state[0];
        row[1] = std::atan2(x, -y) - std::asin(r / std::hypot(x, y));
    } else {
        std::copy_n(state.begin(), width, row);
    }
}

}  // namespace

int main() {
    const peers::Job job = peers::read_job();
    const oscilla::SharedPlant plant = peers::plant_for(job);
    const int instants = job.instants(), width = job.width();
    const double interval = job.interval();
    oscilla::SolverSettings settings{.horizon = instants * interval};
    if (job.method != "default") settings.tolerance = job.setting();

    peers::time_integration(job, [&](double* rows) {
        oscilla::Integrator integrator(plant, settings);
        oscilla::State state;
        for (int k = 0; k < instants; ++k) {
            integrator.advance((k + 1) * interval, state);
            fill_row(job, *plant, state, width, rows + k * width);
        }
    });
}
