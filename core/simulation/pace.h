#pragma once

#include <cstdint>

namespace oscilla {

/// What the step control has learnt.
struct Pace {
    double size = 0;  ///< of the next step; 0 to choose one
    double peak = 0;  ///< the largest coordinate or rate so far
    bool stiff = false;
    int until_review = 20;
    int patience = 20;          ///< steps between reviews; it grows each time that the stiff stepper did not pay
    double reviewed_size = 0;   ///< `size` at the last review
    bool on_probation = false;  ///< the stiff stepper has had only its first few steps
    int struggles = 0;          ///< of the collocation stepper, lately
    double bend = 0;            ///< `bend_of` the step before a review
    double radius = 0;          ///< the Jacobian's largest |λ|, as last estimated for the stepper of order 8
    int until_radius = 0;
    int chatter = 0;
    int stalls = 0;  ///< events in a row with next to no time between them
    std::int64_t steps = 0;
    double details = 0;  ///< how many times `Integrator::detail` has gone by
    double audited_time = 0;
};

}  // namespace oscilla
