#pragma once

#include <vector>

#include "core/dynamics/contact_problem.h"
#include "core/dynamics/linkage.h"

namespace oscilla {

/// How a mechanism in one pose answers to the forces of its pins and of some of its contacts. It finds a change of the
/// accelerations, or, with impulses for forces, of the rates. `S` is double or `Dual`. The plant must outlive it.
///
/// Call `prepare`, `cancel`, `add` if there are contacts, and `apply`.
template <class S>
class Mobility {
public:
    explicit Mobility(const Plant& plant);

    /// After `Mechanics::accelerate`, whose articulated inertias give M⁻¹ in O(n).
    void prepare(const Mechanics<S>& mechanics, const std::vector<int>& contacts);
    /// Starts the change as the least that cancels the pins' errors: x and y of the acceleration or velocity of
    /// to − from. `all` are the accelerations or rates of all coordinates.
    void cancel(const std::vector<S>& pin_errors, const S* all);
    /// Adds the effect of these forces of the contacts, with the pins' answer to them.
    void add(const std::vector<S>& forces);
    void apply(S* all) const;

    /// After `cancel`: the forces that keep all the contacts still, whatever their size.
    void holding_forces(std::vector<S>& forces);
    /// After `cancel`; without bounds and noise.
    [[nodiscard]] ContactProblem problem() const;
    /// Whether the pins alone decide how this one of the contacts moves.
    [[nodiscard]] bool is_locked(int k) const { return value_of(mobility_[k][k]) < 1e-13 * unpinned_[k]; }
    /// A pin that has the mechanism close to a singular pose, or −1.
    [[nodiscard]] int strained_pin() const { return basis_.doubtful_row() < 0 ? -1 : basis_.doubtful_row() / 2; }
    /// After `cancel`: its acceleration or rate without any contact's force.
    [[nodiscard]] const S& free(int k) const { return free_[k]; }
    /// Last of all: x and y for each pin. Redundant pins share their load evenly.
    void pin_forces(std::vector<S>& forces);

private:
    void respond(const Mechanics<S>& mechanics, const S* load, S* response);
    [[nodiscard]] S of_contact(int k, const S* columns) const;
    [[nodiscard]] double give(int k) const {
        return 1e-10 * std::abs(value_of(mobility_[k][k])) + 1e-14 * unpinned_[k];
    }

    const Plant* plant_;
    Linkage linkage_;
    std::vector<int> contacts_;
    RowBasis<S> basis_;             ///< of the pins: J = L·Q
    Grid<S> pin_responses_;         ///< M⁻¹·Qᵀ, a row for each of Q
    Grid<S> pin_factor_;            ///< of Q·M⁻¹·Qᵀ
    Grid<S> responses_;             ///< to a unit force of each contact, with the pins holding
    Grid<S> answers_;               ///< the μ with which they do
    Grid<S> mobility_, factor_;     ///< A of `ContactProblem`
    std::vector<double> unpinned_;  ///< A's diagonal if there were no pins
    std::vector<S> change_, mu_, free_, scratch_, moments_;
    std::vector<Vector2<S>> vectors_;
};

}  // namespace oscilla
