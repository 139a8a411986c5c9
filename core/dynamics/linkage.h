#pragma once

#include <vector>

#include "core/dynamics/factors.h"
#include "core/dynamics/mechanics.h"

namespace oscilla {

/// The trees of bodies that pins, friction or stops act on. Their coordinates are the columns of the constraints'
/// matrices.
struct Linkage {
    explicit Linkage(const Plant& plant);

    std::vector<int> bodies;      ///< each link after the body it hangs from
    std::vector<int> column;      ///< each body's first, or −1
    std::vector<int> coordinate;  ///< of each column
    std::vector<double> reach;    ///< of each column: a link's length, or 1, which makes a distance of its change

    [[nodiscard]] int columns() const { return static_cast<int>(coordinate.size()); }

    /// Adds the derivatives of to − from by reach·q to the rows 2k and 2k + 1, for each pin k.
    template <class S>
    void add_pin_rows(const Plant& plant, const Mechanics<S>& pose, Grid<S>& rows) const;
};

/// Whether a contact with this mode keeps its coordinate from moving.
inline bool is_holding(ContactMode mode) { return mode >= ContactMode::stuck; }

}  // namespace oscilla
