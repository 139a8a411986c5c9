#pragma once

#include <vector>

#include "core/dynamics/constraints/mobility.h"
#include "core/dynamics/power.h"

namespace oscilla {

/// The forces of constraints and contacts, on top of the recursion over the trees. Each contact does what its
/// `ContactMode` in the state says, even past its limits, so that the rates are smooth within a step. `S` is double or
/// `Dual`. The plant must outlive this object.
template <class S>
class Constraints {
public:
    explicit Constraints(const Plant& plant);

    /// Takes the place of `Mechanics::accelerate`. Adds the power that friction takes and that drives give.
    void accelerate(Mechanics<S>& mechanics, const S* state, S* accelerations, Power<S>& power);

    // After `accelerate`:
    [[nodiscard]] S force(int constraint) const { return plant_->constraints[constraint].scale * forces_[constraint]; }
    /// See `Mobility::without_inertia`.
    [[nodiscard]] int without_inertia() const { return mobility_.without_inertia(); }
    [[nodiscard]] const S& contact_force(int contact) const { return contact_forces_[contact]; }
    /// The contacts that are stuck or rest on their stop.
    [[nodiscard]] const std::vector<int>& held() const { return held_; }
    /// For each of those, the force that holds it if redundant ones share the load whatever their limits.
    [[nodiscard]] const std::vector<S>& needed() const { return needed_; }
    /// One of those that must give way, or −1.
    [[nodiscard]] int overloaded() const { return overloaded_; }
    /// Of those, with the static limits as bounds.
    [[nodiscard]] ContactProblem problem() const;

private:
    void hold(Mechanics<S>& mechanics, S* accelerations, Power<S>& power);
    double find_errors(const Mechanics<S>& mechanics);
    void load_bodies(Mechanics<S>& mechanics);
    [[gnu::noinline]] void share_loads();
    [[nodiscard]] std::pair<double, double> bounds(int contact) const;

    const Plant* plant_;
    Mobility<S> mobility_;

    std::vector<ContactMode> modes_;
    std::vector<int> order_, held_;
    std::vector<S> errors_, needed_, shared_, forces_, contact_forces_, unused_;
    std::vector<typename Mechanics<S>::Load> late_;  ///< on each body
    double noise_ = 0;
    int overloaded_ = -1;
};

/// Gives each held contact's coordinate exactly the rate or acceleration of its base, so that nothing creeps.
template <class S>
void hold_exactly(const Plant& plant, const std::vector<int>& held, S* all) {
    for (const int k : held) {
        const Plant::Contact& contact = plant.contacts[k];
        all[contact.coordinate] = contact.base_of(all);
    }
}

/// A plant's contacts, each after those of the body that its own hangs from.
std::vector<int> contacts_in_order(const Plant& plant);

}  // namespace oscilla
