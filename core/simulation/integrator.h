#pragma once

#include <limits>
#include <memory>
#include <optional>

#include "core/simulation/discontinuity_detector.h"
#include "core/simulation/error_scales.h"
#include "core/simulation/event_log.h"
#include "core/simulation/stepper_choice.h"
#include "core/simulation/warnings.h"

namespace oscilla {

class Assumptions;
class Events;
class RelaySearch;
struct StepQuality;

inline constexpr double default_tolerance = 1e-9;
inline constexpr double finest_tolerance = 1e-14;

struct SolverSettings {
    double tolerance = default_tolerance;  ///< relative and absolute
    /// No step goes beyond this time, and a run that could not reach it with bounded work is given up early.
    double horizon = std::numeric_limits<double>::infinity();
    Formulation formulation{};
    /// Called before each step. It may throw to cancel the run.
    std::function<void()> on_step{};
    /// Takes no stepper that gets the dissipated energy from the balance, so that the balance can be checked.
    bool integrates_powers = false;
    /// Without this, switches and narrow peaks are left to the error control, which can miss them.
    bool detects_discontinuities = true;
    /// If set, the run checks what its ropes and wheels assume, and notes here what does not hold. No step changes by
    /// it.
    std::shared_ptr<Warnings> warnings{};
    /// If set, the events of the contacts are noted here.
    std::shared_ptr<EventLog> events{};
};

/// Our own step loop around the steppers. It controls the error, ends steps at the switches of formulas and at the
/// events of contacts and controllers, keeps loops closed, and gives up with a reason where a run cannot go on. The
/// steps depend on nothing but the checkpoint they start from, so a run can be repeated to the last bit.
class Integrator {
public:
    struct Checkpoint {
        double time = 0;
        State state;
        StepControl control;
        /// Its loops are closed and its modes right for the plant and pull that it goes on with. If not, `resume` sees
        /// to that, and counts the energy that it takes as supplied.
        bool settled = false;
    };

    /// Starts at t = 0. Throws `Error` if the plant has problems.
    explicit Integrator(const SharedPlant& plant, SolverSettings settings = {});
    Integrator(Integrator&&) noexcept;
    Integrator& operator=(Integrator&&) noexcept;
    ~Integrator();

    /// Goes on from a checkpoint, with this or another plant. Throws `Error` if a loop cannot close there.
    void resume(const SharedPlant& given, const std::optional<Pull>& pull, const Checkpoint& checkpoint);
    /// At the end of the last step.
    [[nodiscard]] Checkpoint checkpoint() const { return {end_, last(), control_, true}; }

    /// Takes one step. Throws `Error` with the time and the place if the run cannot go on; call `resume` after that.
    void step();
    /// Steps until `time` lies in the last step, and gives the state there.
    void advance(double time, State& state);

    [[nodiscard]] double begin() const { return step_.begin; }
    [[nodiscard]] double end() const { return end_; }
    [[nodiscard]] const StepControl& control() const { return control_; }
    /// For a time from `begin` to `end`.
    void interpolate(double time, State& state);
    /// From such a time on, how long the motion stays so simple that a few samples follow it: about an eightieth of an
    /// oscillation at the default tolerance. A step can be far longer.
    [[nodiscard]] double detail(double time) const;

private:
    [[nodiscard]] const Plant& plant() const { return *right_side_.values.plant(); }
    [[nodiscard]] const State& last() const { return events_ || is_extended_ ? settled_ : step_.to; }

    /// Two instants as close as rounding allows, with a switch of a formula of time between them.
    struct Jump {
        double before;
        double after;
    };
    [[nodiscard]] double root_width(const StepControl& control) const;
    void follow_root_width();
    void begin_step();
    bool take_exact_step(std::optional<Jump>& jump);
    void take_controlled_step(std::optional<Jump>& jump);
    double limit_step(std::optional<Jump>& jump);
    void interpolate_step(double time, State& state);
    void log_events();
    void check_assumptions(double end);

    // In step_events.cpp:
    void meet_events(std::optional<Jump> jump);
    void meet_contact(int contact, double time);
    /// Whether a step may end a little off the constraints.
    [[nodiscard]] bool may_drift() const { return plant().contacts.empty() && !plant().constraints.empty(); }
    void keep_constraints(double time);
    void switch_at_end();
    double resting_speed(int contact);

    // In switches.cpp:
    /// How the attempts at one step deal with the formulas of the state.
    struct Approach {
        double longest = std::numeric_limits<double>::infinity();  ///< for the next attempt
        double latest = 0;                                         ///< the step may be extended up to here
        int aims = 0;                                              ///< attempts that were to end just before a switch
        bool is_close = false;                                     ///< a switch lay within the tolerance of the begin
        bool is_unavoidable = false;  ///< the attempt crosses one, and rounding allows no shorter attempt
    };
    [[nodiscard]] double shortest_stretch() const;
    DiscontinuityDetector::Limit limit_along(double from, double to);
    bool must_shorten(double end, Approach& approach);
    void finish_approach(const Approach& approach);

    // In failures.cpp:
    void count_chatter(const Place& place);
    void count_switch(int controller, double time);
    void check_progress(const StepQuality& quality);
    [[noreturn]] void fail(const Place& place, Message cause) const;
    [[noreturn]] void fail_stalled(int slot);
    void blame_geometry() const;
    [[nodiscard]] Place place_of(int slot) const;

    SolverSettings settings_;
    SharedPlant given_;              ///< `plant` is this one, or this one with its roots rounded
    double root_width_ = 0;          ///< over which they are; else 0
    std::optional<bool> has_roots_;  ///< found out when it first matters
    RightSide right_side_;
    DiscontinuityDetector detector_;
    ErrorScales scales_;
    std::optional<StepperChoice> steppers_;
    std::unique_ptr<Events> events_;            ///< null without constraints, contacts, moving anchors and held values
    std::unique_ptr<RelaySearch> relays_;       ///< null without held values
    std::unique_ptr<Assumptions> assumptions_;  ///< null unless warnings are asked for
    State settled_;                             ///< with `events_`, or if `is_extended_`: the state at `end_`
    State before_event_, switch_rates_;         ///< with `events_`
    bool is_extended_ = false;  ///< the step goes on along its interpolant, to just past a switch of the state
    bool is_singular_ = false;  ///< see `StepControl::singular_steps`
    Stepper* used_ = nullptr;
    Step step_;
    double end_ = 0;
    bool rates_known_ = false;
    StepControl control_;
};

}  // namespace oscilla
