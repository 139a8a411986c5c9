#pragma once

#include <limits>
#include <memory>
#include <optional>

#include "core/simulation/lookout.h"
#include "core/simulation/stepper_choice.h"

namespace oscilla {

class Events;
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
};

/// Our own step loop around the steppers. It controls the error, ends steps at jumps of the inputs and at the events of
/// friction and stops, keeps loops closed, and gives up with a reason where a run cannot go on.
/// The steps depend on nothing but the checkpoint they start from, so a run can be repeated to the last bit.
class Integrator {
public:
    struct Checkpoint {
        double time = 0;
        State state;
        Pace pace;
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
    void resume(const SharedPlant& plant, const std::optional<Pull>& pull, const Checkpoint& checkpoint);
    /// At the end of the last step.
    [[nodiscard]] Checkpoint checkpoint() const { return {end_, last(), pace_, true}; }

    /// Takes one step. Throws `Error` with the time and the place if the run cannot go on; call `resume` after that.
    void step();
    /// Steps until `time` lies in the last step, and gives the state there.
    void advance(double time, State& state);

    [[nodiscard]] double begin() const { return step_.begin; }
    [[nodiscard]] double end() const { return end_; }
    [[nodiscard]] const Pace& pace() const { return pace_; }
    /// For a time from `begin` to `end`.
    void interpolate(double time, State& state);
    /// From such a time on, how long the motion stays so simple that a few samples follow it: about an eightieth of an
    /// oscillation at the default tolerance. A step can be far longer.
    [[nodiscard]] double detail(double time) const;

private:
    [[nodiscard]] const Plant& plant() const { return *right_side_.values.plant(); }
    [[nodiscard]] const State& last() const { return events_ ? settled_ : step_.to; }
    void begin_step();
    bool take_steady_step(std::optional<Lookout::Jump>& jump);
    void take_controlled_step(std::optional<Lookout::Jump>& jump);
    double limit_step(std::optional<Lookout::Jump>& jump);
    void meet_events(const std::optional<Lookout::Jump>& jump);

    // In failures.cpp:
    void watch_chatter();
    void audit_progress(const StepQuality& quality);
    [[noreturn]] void fail(const Place& place, Message cause) const;
    [[noreturn]] void fail_stalled(int slot);
    [[nodiscard]] Place place_of(int slot) const;

    SolverSettings settings_;
    RightSide right_side_;
    Lookout lookout_;
    std::optional<StepperChoice> steppers_;
    std::unique_ptr<Events> events_;  ///< null without pins, friction, stops and moving anchors
    State settled_;                   ///< with `events_`: the state at `end_`
    State ahead_;                     ///< room for `watch_chatter`
    Stepper* used_ = nullptr;
    Step step_;
    double end_ = 0;
    bool rates_known_ = false;
    bool is_measured_ = false;  ///< an input is
    Pace pace_;
};

}  // namespace oscilla
