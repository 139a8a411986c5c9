#pragma once

#include "core/derivation/mechanism/mechanism.h"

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
    /// The heat flows into a cell, without those from other parts.
    [[nodiscard]] Terms inflow(int cell) const;

private:
    [[nodiscard]] Symbolic at(const Profile& profile, int k, int first) const;
    [[nodiscard]] Symbolic temperature(int cell) const;

    Algebra& algebra_;
    const System::Rod& rod_;
    Symbolic width_;
};

/// What other parts exchange with one cell.
struct HeatExchange {
    Terms conducted;               ///< the flows into it, by conduction and radiation
    std::vector<int> dissipators;  ///< the parts that heat it
};
/// By the cell among all temperatures; only for those that have any.
std::map<int, HeatExchange> heat_exchanges(Algebra& algebra);

/// The power that a damper, a series or a friction takes from the motion.
Symbolic dissipated_power(Algebra& algebra, const Mechanism& mechanism, int part);
/// All of an exchange as flows into its cell.
Terms exchanged_flows(Algebra& algebra, const Mechanism& mechanism, const HeatExchange& exchange);

/// Puts the heat masses in front of the inner states, for a mechanism that has its elements and reactions.
void add_heat_masses(Algebra& algebra, Mechanism& mechanism);

}  // namespace oscilla::derivation
