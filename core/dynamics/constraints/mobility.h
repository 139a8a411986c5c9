#pragma once

#include <vector>

#include "core/dynamics/constraints/contact_problem.h"
#include "core/dynamics/constraints/linkage.h"

namespace oscilla {

/// How a mechanism in one pose answers to the forces of its constraints and of some of its contacts. It finds a change
/// of the accelerations, or, with impulses for forces, of the rates. `S` is double, `Dual` or `Traced`. The plant must
/// outlive it.
///
/// Call `prepare` and `cancel`. If there are contacts, solve the `problem` and `add` its forces. Then call `apply`.
template <class S>
class Mobility {
public:
    explicit Mobility(const Plant& plant);

    /// After `Mechanics::accelerate`, whose articulated inertias give M⁻¹ in O(n). A slip comes right after its gap.
    void prepare(const Mechanics<S>& mechanics, const std::vector<int>& contacts);
    /// A row for each of those. Before `cancel`, give each its own acceleration or rate as `free`, and the force that
    /// `Mechanics` has in its track as `preload`.
    [[nodiscard]] ContactProblem<S>& problem() { return problem_; }
    [[nodiscard]] const ContactProblem<S>& problem() const { return problem_; }
    /// Starts the change as the least that cancels the constraints' errors: the acceleration or rate of each one's g.
    /// `gained` is the share of all accelerations or rates that `Mechanics` has worked out with the added inertias;
    /// null if there is none.
    void cancel(const Mechanics<S>& mechanics, const std::vector<S>& constraint_errors, const S* gained);
    /// Adds the effect of a force of one row, with the constraints' answer to it.
    void add(int row, const S& force);
    void apply(S* all) const;

    /// A constraint that has the mechanism close to a singular pose, or −1.
    [[nodiscard]] int strained_constraint() const { return basis_.doubtful_row(); }
    /// The bodies with a `Plant::Body::added_inertia`, and after `add` the torques on them that make up for it.
    [[nodiscard]] const std::vector<int>& massless() const { return massless_; }
    [[nodiscard]] const std::vector<S>& relieving_torques() const { return relief_; }
    /// After `prepare`: one of those that the constraints leave free to turn with no inertia, or −1.
    [[nodiscard]] int without_inertia() const;
    /// Last of all: the force of each constraint. Redundant ones share their load evenly.
    void constraint_forces(std::vector<S>& forces);

private:
    struct Slope {
        int column;
        S value;
    };
    // These move the bodies in `order`, which must be whole trees, each body after its carrier.
    /// To `loads_` and the forces `load` on the coordinates.
    void pass(const Mechanics<S>& mechanics, const std::vector<int>& order, const S* load, S* response);
    void respond(const Mechanics<S>& mechanics, const std::vector<int>& order, const S* load, S* response);
    /// To the load in `scratch_`, with the constraints holding by the μ in `answer`. Returns load·M⁻¹·load.
    double respond_held(const Mechanics<S>& mechanics, const std::vector<int>& order, S* response, S* answer);
    [[gnu::noinline]] void prepare_contacts(const Mechanics<S>& mechanics);
    [[gnu::noinline]] void prepare_massless(const Mechanics<S>& mechanics);
    /// Makes a change and its μ those of the true inertias. `torques` come in as the rates that were gained before.
    [[gnu::noinline]] void relieve(S* change, S* mu, S* torques);
    [[nodiscard]] int angle_column(int body) const {
        return linkage_.column[body] + plant_->bodies[body].coordinate_count() - 1;
    }
    void describe_rows(const std::vector<int>& contacts);
    [[nodiscard]] S of_contact(int k, const S* columns) const;
    /// Passes on `loads_`, with the constraints' μ and the relieving torques, for `track_force`.
    [[gnu::noinline]] void load_tracks(const Mechanics<S>& mechanics, const S* mu, const S* torques);
    [[nodiscard]] S track_force(const Mechanics<S>& mechanics, int contact) const;

    const Plant* plant_;
    Linkage linkage_;
    ContactProblem<S> problem_;
    std::vector<std::vector<int>> loaded_;  ///< the trees that each contact acts on
    bool has_track_rows_ = false;
    double least_mobility_ = 0;        ///< far below that of any contact that can move
    std::vector<Slope> slopes_;        ///< of the contacts' s, row after row
    std::vector<std::size_t> starts_;  ///< of each row among those, and last their end
    RowBasis<S> basis_;                ///< of the constraints: J = L·Q
    Grid<S> constraint_responses_;     ///< M⁻¹·Qᵀ, a row for each of Q
    Grid<S> constraint_factor_;        ///< of Q·M⁻¹·Qᵀ
    Grid<S> responses_;                ///< to a unit force of each contact, with the constraints holding
    Grid<S> answers_;                  ///< the μ with which they do
    std::vector<int> massless_;
    Grid<S> massless_responses_, massless_answers_;  ///< as those of the contacts, to a unit torque on each
    Grid<S> massless_factor_;                        ///< of 1/J less their own responses, J being the added inertias
    Grid<S> reliefs_;                                ///< the torques on them for a unit force of each contact
    std::vector<S> change_, mu_, relief_, scratch_, spare_, constraint_forces_;
    std::vector<typename Mechanics<S>::Load> loads_;
    std::vector<typename Mechanics<S>::Acceleration> accelerations_;
};

}  // namespace oscilla
