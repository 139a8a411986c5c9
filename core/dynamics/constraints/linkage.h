#pragma once

#include <vector>

#include "core/dynamics/bodies/terms.h"
#include "core/dynamics/constraints/factors.h"

namespace oscilla {

/// The trees of bodies that constraints or contacts act on. Their coordinates are the columns of the constraints'
/// matrices.
struct Linkage {
    explicit Linkage(const Plant& plant);

    std::vector<int> bodies;      ///< each after its carrier
    std::vector<int> tree;        ///< each body's root
    std::vector<int> column;      ///< each body's first, or −1
    std::vector<int> coordinate;  ///< of each column
    std::vector<double> reach;    ///< of each column: see `Plant::Body::reach`

    [[nodiscard]] int columns() const { return static_cast<int>(coordinate.size()); }

    [[nodiscard]] int column_of(const Plant& plant, const Plant::AngleTerm& term) const {
        return column[term.body] + term.coordinate - plant.bodies[term.body].coordinate;
    }

    /// Adds the derivatives of a sum of measures by reach·q to a row.
    template <class S>
    void add_gradient(const Plant& plant, const Mechanics<S>& pose, const std::vector<Plant::Term>& terms,
                      S* row) const {
        for (const auto& [measure, factor] : terms) {
            measure_slopes(plant, pose, measure, S(factor), [&](int body, int own, const S& slope) {
                row[column[body] + own] += slope / reach[column[body] + own];
            });
        }
    }
    /// The same for each constraint's g.
    template <class S>
    void add_gradients(const Plant& plant, const Mechanics<S>& pose, Grid<S>& rows) const {
        for (int k = 0; k < std::ssize(plant.constraints); ++k)
            add_gradient(plant, pose, plant.constraints[k].terms, rows[k]);
    }
};

/// Each body's group, named by one of its bodies: those that carry each other, and with `by_constraints` those that a
/// constraint or contact joins. An anchor joins nothing.
std::vector<int> body_groups(const System& system, bool by_constraints);

/// Whether a constraint's g is linear in the coordinates.
bool is_linear(const Plant& plant, const Plant::Constraint& held);

/// The g of a constraint.
template <class S>
S constraint_error(const Mechanics<S>& pose, const Plant::Constraint& held) {
    const S sum = sum_of_stretches(pose, held.terms);
    return held.support < 0 ? sum : sum - held.scale * pose.support(held.support).shift.x;
}

/// The rate of each constraint's g, at the front of `rates`.
void constraint_rates(const Plant& plant, const Mechanics<double>& pose, std::vector<double>& rates);

}  // namespace oscilla
