#pragma once

#include "core/dynamics/banded/source.h"
#include "core/dynamics/plant.h"
#include "core/dynamics/power.h"

namespace oscilla {

// A chain keeps its masses in contiguous arrays. `S` is double, `Dual` or `Traced`.

/// m_k·q̈_k = tension_{k+1} − tension_k + F_k, with tension_k = c_k·(q_k − q_{k−1}) + d_k·(q̇_k − q̇_{k−1}).
template <class S>
void accelerate_chain(const Plant::Chain& chain, const S* q, const S* v, const Source<S>& force, S* acceleration,
                      Power<S>& power);

template <class S>
S chain_kinetic_energy(const Plant::Chain& chain, const S* v);
template <class S>
S chain_potential_energy(const Plant::Chain& chain, const S* q);

}  // namespace oscilla
