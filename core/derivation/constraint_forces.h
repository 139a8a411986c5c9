#pragma once

#include "core/derivation/derivation.h"
#include "core/derivation/solver.h"

namespace oscilla {

/// The Newton–Euler route in the numbers of one instant, worked out from the equations that are shown.
class ConstraintForces {
public:
    struct Arrow {
        Vec2 arm;  ///< from its body's origin, at this instant
        Vec2 direction;
        double value;
    };

    /// At the start of the plant, which must be runnable.
    ConstraintForces(const Derivation& derivation, const SharedPlant& plant);

    /// `plant` must have the same equations.
    void move_to(const SharedPlant& plant, double time, const State& state);

    /// The linear system and its solution, as two lines; of a large one only the solution.
    [[nodiscard]] std::vector<Math> lines() const;
    [[nodiscard]] const SharedPlant& plant() const { return engine_->plant(); }
    [[nodiscard]] const State& state() const { return state_; }
    /// Parallel to the derivation's loads.
    [[nodiscard]] Arrow arrow(std::size_t load) const;

private:
    SchemeSolver solver_;
    std::vector<std::string> unknowns_;
    std::optional<Dynamics<double>> engine_;  ///< for the inputs, which a controller may drive
    double time_ = 0;
    State state_, rates_;
};

}  // namespace oscilla
