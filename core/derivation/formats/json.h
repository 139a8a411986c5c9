#pragma once

#include "core/derivation/scheme.h"

namespace oscilla {

/// Lagrange's equations, the state space and the regressor as formulas in the model file's syntax and names alone.
/// docs/command-line.md lists the keys. Small motion is about the equilibrium that is found from `near`.
/// Throws `Error` for a model that is too large.
std::string equations_as_json(const Plant& plant, const State& near = {}, const Checkpoint& checkpoint = {});

}  // namespace oscilla
