#pragma once

#include <optional>

#include "core/derivation/laws/lagrange.h"

/// What the laws of contacts need beyond the equations of motion.
namespace oscilla::derivation {

inline const System::Contact& contact_of(const Algebra& algebra, const Mechanism::Reaction& reaction) {
    return algebra.system().contacts[reaction.signal.index];
}

/// The reactions of this kind.
std::vector<const Mechanism::Reaction*> contacts_of_kind(const Algebra& algebra, const Mechanism& mechanism,
                                                         ContactKind kind);

/// The slip of a gap, or the gap of a slip. Null if there is none.
const Mechanism::Reaction* other_of_pair(const Mechanism& mechanism, const Mechanism::Reaction& reaction);

/// Whether any friction goes with the normal force of a track, and so takes impulses.
bool tracks_rub(const System& system);

/// The force of a track, a quarter turn anticlockwise from it: the balance of its body and all that this carries. It
/// holds accelerations, and the forces of constraints and contacts.
Terms normal_force(Algebra& algebra, const Mechanism& mechanism, int body);

/// With M·(q̇⁺ − q̇⁻) = w·P, for one contact alone.
struct ImpactFormulas {
    std::map<int, Symbolic> response;  ///< M⁻¹·w, by coordinate
    std::map<int, Symbolic> shares;    ///< that times the reduced mass
    Symbolic reduced_mass;             ///< 1/(w·M⁻¹·w)
};

/// Of a gap or a slack rope. Not set where friction or multipliers take impulses too, or the formulas are long.
std::optional<ImpactFormulas> solve_impact(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange,
                                           const Mechanism::Reaction& reaction);

}  // namespace oscilla::derivation
