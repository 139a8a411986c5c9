#pragma once

#include "core/derivation/algebra/terms.h"

namespace oscilla::derivation {

/// The cells of a rod in symbols. Any one costs the same, however many there are. They are counted from 0.
class Cells {
public:
    Cells(Algebra& algebra, const System::Rod& rod);

    [[nodiscard]] Symbolic value(const Profile& profile, int cell) const { return at(profile, cell, 1); }
    [[nodiscard]] Symbolic capacity(int cell) const;
    [[nodiscard]] Symbolic loss(int cell) const;
    /// λ₀ … λ_N
    [[nodiscard]] Symbolic conductance(int face) const;
    /// The same, at an end in series with the convection, and 0 where the heat flow is given.
    [[nodiscard]] Symbolic coupling(int face) const;
    /// The heat flows into a cell: C·dT/dt.
    [[nodiscard]] Terms inflow(int cell) const;

private:
    [[nodiscard]] Symbolic at(const Profile& profile, int k, int first) const;
    [[nodiscard]] Symbolic temperature(int cell) const;

    Algebra& algebra_;
    const System::Rod& rod_;
    Symbolic width_;
};

}  // namespace oscilla::derivation
