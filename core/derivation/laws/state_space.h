#pragma once

#include <optional>

#include "core/derivation/laws/lagrange.h"

namespace oscilla::derivation {

/// A rate that needs no matrix inverted: a sum of forces by a mass, or of heat flows by a capacity.
struct Quotient {
    Terms above;
    Terms below{{-1, 1}};
};

/// Multiplied out and sorted.
Math shown(Algebra& algebra, const Quotient& quotient);
/// As it is given.
Math term_by_term(const Algebra& algebra, const Quotient& quotient);

Quotient rate_of(const Mechanism::InnerState& state);

/// The rates of the coordinates, then their accelerations. M must be diagonal.
std::vector<Quotient> mechanical_rates(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange);
/// The rates of all temperatures, then of the inner states.
std::vector<Quotient> first_order_rates(Algebra& algebra, const Mechanism& mechanism);

/// The slots of the states that the equations have: all but dependent coordinates, their rates, and controllers.
std::vector<int> state_slots(const System& system, const Mechanism& mechanism);
NameList input_names(const System& system);

/// The cells of a matrix, row by row.
std::vector<Math> dense(Algebra& algebra, const std::vector<SparseRow>& rows, int columns);
std::vector<Math> mass_matrix(Algebra& algebra, const Lagrange& lagrange);

/// The cells of the Jacobian matrix, if it is constant.
std::optional<std::vector<Math>> constant_jacobian(Algebra& algebra, const std::vector<Quotient>& rows,
                                                   const NameList& by);

/// Beyond this, an inverse of M is not written out.
inline constexpr int largest_inverse = 3;

/// Cramer's rule, for the cells of a matrix of at most that size: the solution is `adjugate_times` by `determinant`.
Math determinant(const std::vector<Math>& cells);
std::vector<Math> adjugate_times(const std::vector<Math>& cells, const std::vector<Math>& right);

/// An output in the mechanism's state and the inputs. Not set if it needs anything else, or a coupled acceleration.
std::optional<Symbolic> output_value(Algebra& algebra, const Mechanism& mechanism, const Lagrange& lagrange,
                                     int output);

}  // namespace oscilla::derivation
