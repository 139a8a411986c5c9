#pragma once

#include <vector>

#include "core/dynamics/constraints/contact_problem.h"
#include "core/dynamics/constraints/linkage.h"

namespace oscilla {

/// How a mechanism in one pose answers to the forces of its constraints and of some of its contacts. It finds a change
/// of the accelerations, or, with impulses for forces, of the rates. `S` is double or `Dual`. The plant must outlive
/// it.
///
/// Call `prepare`, `cancel`, `add` if there are contacts, and `apply`.
template <class S>
class Mobility {
public:
    explicit Mobility(const Plant& plant);

    /// After `Mechanics::accelerate`, whose articulated inertias give M⁻¹ in O(n).
    void prepare(const Mechanics<S>& mechanics, const std::vector<int>& contacts);
    /// Starts the change as the least that cancels the constraints' errors: the acceleration or rate of each
    /// one's g. `all` are the accelerations or rates of all coordinates, and `gained` is the share of them that
    /// `Mechanics` has worked out with the added inertias; null if there is none.
    void cancel(const std::vector<S>& constraint_errors, const S* all, const S* gained);
    /// Adds the effect of these forces of the contacts, with the constraints' answer to them.
    void add(const std::vector<S>& forces);
    void apply(S* all) const;

    /// After `cancel`: the forces that keep all the contacts still, whatever their size.
    void holding_forces(std::vector<S>& forces);
    /// After `cancel`; without bounds and noise.
    [[nodiscard]] ContactProblem problem() const;
    /// Whether the constraints alone decide how this one of the contacts moves.
    [[nodiscard]] bool is_locked(int k) const { return value_of(mobility_[k][k]) < 1e-13 * unconstrained_[k]; }
    /// A constraint that has the mechanism close to a singular pose, or −1.
    [[nodiscard]] int strained_constraint() const { return basis_.doubtful_row(); }
    /// After `cancel`: its acceleration or rate without any contact's force.
    [[nodiscard]] const S& free(int k) const { return free_[k]; }
    /// The bodies with a `Plant::Body::added_inertia`, and after `add` the torques on them that make up for it.
    [[nodiscard]] const std::vector<int>& massless() const { return massless_; }
    [[nodiscard]] const std::vector<S>& relieving_torques() const { return relief_; }
    /// After `prepare`: one of those that the constraints leave free to turn with no inertia, or −1.
    [[nodiscard]] int without_inertia() const;
    /// Last of all: the force of each constraint. Redundant ones share their load evenly.
    void constraint_forces(std::vector<S>& forces);

private:
    void respond(const Mechanics<S>& mechanics, const S* load, S* response);
    /// To the load in `scratch_`, with the constraints holding by the μ in `answer`. Returns load·M⁻¹·load.
    double respond_held(const Mechanics<S>& mechanics, S* response, S* answer);
    [[gnu::noinline]] void prepare_contacts(const Mechanics<S>& mechanics);
    [[gnu::noinline]] void prepare_massless(const Mechanics<S>& mechanics);
    /// Makes a change and its μ those of the true inertias. `torques` come in as the rates that were gained before.
    [[gnu::noinline]] void relieve(S* change, S* mu, S* torques);
    [[nodiscard]] int angle_column(int body) const {
        return linkage_.column[body] + plant_->bodies[body].coordinate_count() - 1;
    }
    [[nodiscard]] S of_contact(int k, const S* columns) const;
    [[nodiscard]] double give(int k) const {
        return 1e-10 * std::abs(value_of(mobility_[k][k])) + 1e-14 * unconstrained_[k];
    }

    const Plant* plant_;
    Linkage linkage_;
    std::vector<int> contacts_;
    RowBasis<S> basis_;                  ///< of the constraints: J = L·Q
    Grid<S> constraint_responses_;       ///< M⁻¹·Qᵀ, a row for each of Q
    Grid<S> constraint_factor_;          ///< of Q·M⁻¹·Qᵀ
    Grid<S> responses_;                  ///< to a unit force of each contact, with the constraints holding
    Grid<S> answers_;                    ///< the μ with which they do
    Grid<S> mobility_, factor_;          ///< A of `ContactProblem`
    std::vector<double> unconstrained_;  ///< A's diagonal if there were no constraints
    std::vector<int> massless_;
    Grid<S> massless_responses_, massless_answers_;  ///< as those of the contacts, to a unit torque on each
    Grid<S> massless_factor_;                        ///< of 1/J less their own responses, J being the added inertias
    Grid<S> reliefs_;                                ///< the torques on them for a unit force of each contact
    std::vector<S> change_, mu_, relief_, free_, scratch_;
    std::vector<typename Mechanics<S>::Load> loads_;
    std::vector<typename Mechanics<S>::Acceleration> accelerations_;
};

}  // namespace oscilla
