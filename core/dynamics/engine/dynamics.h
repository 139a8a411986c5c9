#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>

#include "core/dynamics/banded/chain.h"
#include "core/dynamics/banded/rod.h"
#include "core/dynamics/beams/beam.h"
#include "core/dynamics/bodies/elements.h"

namespace oscilla {

template <class S>
class Constraints;

/// The pointer holding a body through a soft, damped spring.
struct Pull {
    int part = 0;   ///< a body, a chain or a beam
    int cell = 0;   ///< which mass of a chain
    Vec2 arm{};     ///< where on the body, as in `Plant::Point`; on a beam, x is z
    Vec2 target{};  ///< where the pointer is; for a chain or beam, x is the displacement it asks for
    double stiffness = 0;
    double damping = 0;

    bool operator==(const Pull&) const = default;
};

/// A runnable plant's right-hand side dx/dt = f(t, x) and its signals. It holds scratch space, so each thread needs
/// its own. `S` is double, `Dual` for exact derivatives, or `Traced` for straight-line code.
template <class S>
class Dynamics {
public:
    explicit Dynamics(SharedPlant plant, std::optional<Pull> pull = std::nullopt);
    Dynamics(Dynamics&&) noexcept;
    Dynamics& operator=(Dynamics&&) noexcept;
    ~Dynamics();

    /// `state` and `rates` have `System::slots()` entries.
    void evaluate(S time, const S* state, S* rates) {
        std::copy_n(state + system_->coordinates, system_->coordinates, rates);
        evaluate_but_velocities(time, state, rates);
    }
    /// The same without the coordinates' rates, which are a mere copy of a part of the state.
    void evaluate_but_velocities(S time, const S* state, S* rates);
    /// The same with the inputs given, in place of their formulas. A controller still adds to its input. An anchor
    /// follows them only where `Plant::supports_rest`.
    void evaluate(S time, const S* state, const S* inputs, S* rates);

    /// What a formula of time and inputs reads at this time, without the controllers. It ends the last evaluation.
    const Variables<S>& variables_at(S time);

    // These read the last evaluation, whose `state` and `rates` must still be there.
    [[nodiscard]] S signal(Signal signal);
    /// With what the controllers add.
    [[nodiscard]] std::span<const S> inputs() const { return inputs_; }
    /// Without that. Only where there are controllers.
    [[nodiscard]] S own_input(int input) const { return own_inputs_[input]; }
    /// The values of the signals that a controller reads, until the next call.
    [[nodiscard]] const S* operands_of(std::size_t controller);
    [[nodiscard]] const Mechanics<S>& mechanics() const { return mechanics_; }
    /// Null without constraints and contacts.
    [[nodiscard]] const Constraints<S>* constraints() const { return constraints_.get(); }
    [[nodiscard]] const RodSurroundings<S>& surroundings(int rod) const { return surroundings_[rod]; }
    [[nodiscard]] const Source<S>& chain_force(int chain) const { return chain_forces_[chain]; }
    /// Into each thermal place, in W.
    [[nodiscard]] std::span<const S> heat_flows() const { return heat_flows_; }
    /// The z and the upward force of all that acts on a beam at one place.
    [[nodiscard]] std::vector<std::pair<double, S>> beam_forces(int beam) const;
    /// Set if no inputs agree with what the controllers then demand.
    [[nodiscard]] std::optional<Problem> algebraic_loop() const;
    /// The place of a formula that had no finite value.
    [[nodiscard]] std::optional<Place> undefined_formula() const;

    [[nodiscard]] const SharedPlant& plant() const { return plant_; }
    [[nodiscard]] const std::optional<Pull>& pull() const { return pull_; }
    void set_pull(std::optional<Pull> pull) { pull_ = pull; }
    /// Where `Plant::supports_rest`, the velocity and acceleration set here stay.
    [[nodiscard]] typename Mechanics<S>::Support& support(int index) { return mechanics_.support(index); }

private:
    void evaluate_plant(S* rates);
    void move_anchors();
    S apply_pull();
    void move_bodies(S* rates, Power<S>& power);
    void move_chains(S* accelerations, Power<S>& power);
    [[nodiscard]] S force_at(std::size_t beam_place) const;
    [[nodiscard]] S pull_on(int beam) const;
    void move_beams(S* accelerations, Power<S>& power);
    void heat_rods(S* rates);
    void pass_heat(S* rates);
    // In feedback.cpp:
    void evaluate_controlled(S* rates);
    void close_loops(S* rates);
    [[nodiscard]] S demand(std::size_t controller, S* rates);
    // In signals.cpp:
    [[nodiscard]] S kinetic_energy() const;
    [[nodiscard]] S potential_energy() const;
    [[nodiscard]] S stored_heat() const;
    [[nodiscard]] S probe(int index) const;
    [[nodiscard]] S momentum_x() const;
    [[nodiscard]] S contact_force(int contact) const;
    [[nodiscard]] S tension(int element) const;
    S output(int index);

    SharedPlant plant_;
    const System* system_;
    std::optional<Pull> pull_;
    Mechanics<S> mechanics_;
    std::unique_ptr<Constraints<S>> constraints_;
    Elements<S> elements_;
    std::vector<Program> input_programs_;  ///< with the plant's settings put in
    std::vector<Source<S>> chain_forces_;
    std::vector<BeamMotion<S>> beams_;
    std::vector<RodSurroundings<S>> surroundings_;
    std::vector<Program> conductor_flows_;  ///< with the plant's settings put in
    std::vector<S> heat_flows_;
    std::vector<S> inputs_;
    std::vector<S> outputs_;
    std::vector<S> whole_state_;  ///< with `Plant::steady_rates` added
    std::vector<S> operands_;
    std::vector<S> measured_;    ///< a controller's operands
    std::vector<S> own_inputs_;  ///< before the controllers add to them
    std::vector<double> loop_gains_;
    int unsettled_ = -1;  ///< a controller whose loop had no solution
    bool outputs_known_ = false;
    Variables<S> variables_;
    const S* rates_ = nullptr;
};

}  // namespace oscilla
