#pragma once

#include <functional>
#include <span>

#include "core/dynamics/plant.h"

namespace oscilla {

/// Called often during a derivation. It may throw to cancel it.
using Checkpoint = std::function<void()>;

/// A model with more states than this is not written out equation by equation.
inline constexpr int max_derived_states = 1000;

/// Derived equations as a recipe for the rates: work out the definitions, solve matrix · unknowns = right, then work
/// out the rates. The formulas use the model's names, the definitions and the unknowns.
struct Scheme {
    struct Definition {
        std::string name;
        Expression value;
    };
    struct Entry {
        int row;
        int column;
        Expression value;
    };
    struct Rate {
        int slot;  ///< in the state
        Expression value;
    };

    std::vector<Definition> definitions;
    std::vector<std::string> unknowns;
    std::vector<Entry> matrix;  ///< those that are not 0
    std::vector<Expression> right;
    std::vector<Rate> rates;             ///< in the order of their slots
    std::vector<Definition> dependents;  ///< the coordinates that couplings decide, which are no states here
    std::vector<Rate> dependent_rates;   ///< of these and of their rates
    std::vector<Expression> readings;    ///< further values that a caller wants
    /// Further names in the formulas, whose values are signals of the engine: the forces that are taken as given.
    std::vector<std::pair<std::string, Signal>> borrowed{};
};

/// The unknowns are the accelerations that M(q) couples. Both schemes give the rates of all states but those of
/// controllers, and throw `Error` for a model that is too large.
Scheme lagrange_scheme(const Plant& plant, const Checkpoint& checkpoint = {});
/// The unknowns are the constraint forces, and the accelerations that no balance gives by itself.
Scheme newton_euler_scheme(const Plant& plant, const Checkpoint& checkpoint = {});

}  // namespace oscilla
