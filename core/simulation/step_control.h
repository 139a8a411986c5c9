#pragma once

#include <cstdint>
#include <vector>

namespace oscilla {

/// What the step loop has learnt about a run. With the time and the state, it determines all later steps.
struct StepControl {
    double size = 0;                  ///< of the next step; 0 to choose one
    double allowed_size = 0;          ///< what the last step's error allowed; 0 if that tells nothing
    std::vector<double> peaks;        ///< see `ErrorScales`
    std::vector<double> inner_peaks;  ///< likewise, of the inner states
    std::int64_t rejections = 0;

    // For the choice of the stepper:
    bool stiff = false;
    int until_review = 20;
    int review_interval = 20;  ///< in steps; it grows each time that the stiff stepper did not pay
    double reviewed_size = 0;  ///< `size` at the last review
    bool on_trial = false;     ///< the stiff stepper has had only its first few steps
    int divergences = 0;       ///< of the collocation stepper's iteration, lately
    int pause = 0;             ///< how many more attempts neither that nor an exact stepper takes
    double signal_span = 0;    ///< over which an exact stepper is next to fit the signals; 0 for as far as it can
    double bend = 0;           ///< `bend_of` the step before a review
    double radius = 0;         ///< the Jacobian's largest |λ|, as last estimated for the stepper of order 8
    int until_radius = 0;

    // For switches and events:
    int singular_steps = 0;     ///< in a row, over which a formula was not smooth however short they were
    int close_switches = 0;     ///< lately, those that lay within the tolerance of a step's begin
    int chatter = 0;            ///< such switches in an unbroken series of tiny steps
    bool rounds_roots = false;  ///< they have chattered, so the run goes on `with_rounded_roots`
    int cut_steps = 0;          ///< lately, those that an event at a surface has ended early
    int stalls = 0;             ///< events in a row with next to no time between them
    int quick_switches = 0;     ///< likewise, of relays
    bool has_impulses = false;  ///< a rate has jumped, at a stop or with an anchor
    std::int64_t impacts = 0;
    std::vector<double> impact_speeds;  ///< the highest so far, for each contact, and last for all surfaces

    std::int64_t steps = 0;
    double details = 0;       ///< how many times `Integrator::detail` has gone by
    double checked_time = 0;  ///< when the run's progress was last checked
};

}  // namespace oscilla
