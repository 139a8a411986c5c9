#pragma once

#include <vector>

#include "core/dynamics/constraints/mobility.h"
#include "core/dynamics/power.h"

namespace oscilla {

/// The forces of constraints and contacts, on top of the recursion over the trees. Each contact does what its
/// `ContactMode` in the state says, even past its limits, so that the rates are smooth within a step. `S` is double,
/// `Dual` or `Traced`. The plant must outlive this object.
template <class S>
class Constraints {
public:
    explicit Constraints(const Plant& plant);

    /// Takes the place of `Mechanics::accelerate`. Adds the power that friction takes and that drives give.
    void accelerate(Mechanics<S>& mechanics, const Variables<S>& now, S* accelerations, Power<S>& power);

    // After `accelerate`:
    [[nodiscard]] S force(int constraint) const { return plant_->constraints[constraint].scale * forces_[constraint]; }
    /// See `Mobility::without_inertia`.
    [[nodiscard]] int without_inertia() const { return mobility_.without_inertia(); }
    [[nodiscard]] const S& contact_force(int contact) const { return contact_forces_[contact]; }
    /// Of the contacts that hold, and of the friction that goes with a normal force. It is solved.
    [[nodiscard]] const ContactProblem<S>& problem() const { return mobility_.problem(); }

private:
    /// The sliding and the static force, apart from what goes with the normal force.
    [[nodiscard]] std::pair<S, S> own_friction(int contact, const Variables<S>& now) const;
    void hold(Mechanics<S>& mechanics, const Variables<S>& now, S* accelerations, Power<S>& power);
    double find_errors(const Mechanics<S>& mechanics);
    [[gnu::noinline]] void pose_problem(const Mechanics<S>& mechanics, const Variables<S>& now, const S* accelerations);
    [[gnu::noinline]] void solve_problem(const Mechanics<S>& mechanics, const Variables<S>& now, Power<S>& power);
    void load_bodies(Mechanics<S>& mechanics);

    const Plant* plant_;
    Mobility<S> mobility_;

    std::vector<int> order_;
    std::vector<int> unknown_;  ///< the contacts whose force the problem gives
    std::vector<int> held_;
    std::vector<S> errors_, forces_, contact_forces_, unused_;
    std::vector<typename Mechanics<S>::Load> late_;  ///< on each body
};

/// Gives the coordinate of each held contact in a joint exactly the rate or acceleration of its base, so that nothing
/// creeps.
template <class S>
void hold_exactly(const Plant& plant, const std::vector<int>& held, S* all) {
    for (const int k : held) {
        const Plant::Contact& contact = plant.contacts[k];
        if (contact.is_in_joint()) all[contact.coordinate] = contact.base_of(all);
    }
}

/// A plant's contacts, each after those of the body that its own hangs from. A slip stays behind its gap.
std::vector<int> contacts_in_order(const Plant& plant);

}  // namespace oscilla
