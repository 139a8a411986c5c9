#include <algorithm>

#include "core/simulation/integrator.h"
#include "model_text.h"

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
            std::copy_n(state.begin(), width, rows + k * width);
        }
    });
}
