#pragma once

#include <array>

#include "core/dynamics/constraints/contact_problem.h"

/// Which modes are right for the contacts of a `ContactProblem`.
namespace oscilla {

using ContactRow = ContactProblem<double>::Row;

/// Principal pivoting, from the modes that the rows have: each that holds ends up bearing within its bounds, or at a
/// bound with an acceleration that this bound opposes. Where friction allows several answers, that gives the one next
/// to the present modes. If that goes in circles, Lemke's algorithm gives a new start. Leaves the problem solved, and
/// returns −1, or a row to blame if it finds no answer.
int choose_modes(ContactProblem<double>& problem);

/// After that: whether a row that is at its bound does move.
bool gives_way(const ContactProblem<double>& problem, const ContactRow& row);

/// What keeps a row's mode right. It is smooth while the modes stay, and they must change once it is below
/// −`tolerance`.
struct ModeMargin {
    double value = HUGE_VAL;
    double tolerance = 0;
    /// It only keeps the load shared evenly, which `choose_modes` cannot always achieve.
    bool is_optional = false;
};
/// After `solve`. The tolerances are well over those of `choose_modes`, so that an event always changes a mode.
std::array<ModeMargin, 3> mode_margins(const ContactProblem<double>& problem, const ContactRow& row);

}  // namespace oscilla
