#include "core/derivation/formats/code.h"
#include "model_text.h"

int main() {
    const peers::Job job = peers::read_job();
    const oscilla::SharedPlant plant = peers::plant_for(job);
    peers::time_writing(job, [&] { return oscilla::c_code(*plant, oscilla::lagrange_scheme(*plant)); });
}
