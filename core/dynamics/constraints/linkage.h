#pragma once

#include <vector>

#include "core/dynamics/bodies/measure.h"
#include "core/dynamics/constraints/factors.h"

namespace oscilla {

/// The trees of bodies that constraints or contacts act on. Their coordinates are the columns of the constraints'
/// matrices.
struct Linkage {
    explicit Linkage(const Plant& plant);

    std::vector<int> bodies;      ///< each link after the body it hangs from
    std::vector<int> column;      ///< each body's first, or −1
    std::vector<int> coordinate;  ///< of each column
    std::vector<double> reach;    ///< of each column: a link's length, or 1, which makes a distance of its change

    [[nodiscard]] int columns() const { return static_cast<int>(coordinate.size()); }

    /// Adds the derivatives of each constraint's measure by reach·q to its row.
    template <class S>
    void add_gradients(const Plant& plant, const Mechanics<S>& pose, Grid<S>& rows) const;
};

/// The rate of each constraint's measure, at the front of `rates`.
void constraint_rates(const Plant& plant, const Mechanics<double>& pose, std::vector<double>& rates);

/// Whether a contact with this mode keeps its coordinate from moving.
inline bool is_holding(ContactMode mode) { return mode >= ContactMode::stuck; }

}  // namespace oscilla
