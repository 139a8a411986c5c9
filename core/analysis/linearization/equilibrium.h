#pragma once

#include "core/analysis/matrices/sparse.h"
#include "core/dynamics/plant.h"

namespace oscilla {

/// No length, angle or input of a model is this small. What is, such as the far tail of a bump, counts as 0 at rest.
inline constexpr double negligible_at_rest = 1e-30;

/// A state in which nothing changes while time and inputs are held at t = 0.
struct Equilibrium {
    State state;       ///< with `System::slots()` entries
    int freedoms = 0;  ///< in how many directions it can be moved and remain one
};

/// The nearest that Newton's method finds from `near`, stable or not. An empty `near` is all zeros; its rates do not
/// count. Throws `Error`, naming what will not rest, where there is none.
Equilibrium find_equilibrium(const SharedPlant& plant, State near = {}, const Poll& poll = {});

}  // namespace oscilla
