#pragma once

#include "core/derivation/algebra/algebra.h"
#include "core/derivation/derivation.h"
#include "core/derivation/math/sentence.h"

namespace oscilla::derivation {

/// The width that a matrix must fit, in ems.
inline constexpr double page_width = 44;

/// Writes a route line by line.
class RouteWriter {
public:
    RouteWriter(Derivation::Method method, Message title) : route_{method, std::move(title)} {}

    void step(Message heading, Message sentence);
    void tell(Message sentence);
    void add(Derivation::Line line) { route_.steps.back().lines.push_back(std::move(line)); }
    /// a = b = …, on a new row.
    void put(std::vector<Math> sides);
    /// The same, beside the line before if there is room.
    void put_beside(std::vector<Math> sides);
    /// Of the last line.
    void set_rank(Derivation::Line::Rank rank) { route_.steps.back().lines.back().rank = rank; }
    void put_definitions(const Algebra& algebra, const std::vector<std::string>& names);
    /// `left` = a matrix. Entries too long for the page get the names `letter`ᵢⱼ and follow below; of a matrix with
    /// too many rows or columns only the entries that are not 0 are listed.
    void put_matrix(const Math& left, const std::string& letter, std::vector<Math> cells, int columns,
                    bool beside = true);

    [[nodiscard]] bool empty() const { return route_.steps.empty(); }
    Derivation::Route finish() { return std::move(route_); }

private:
    Derivation::Route route_;
};

/// ẋ of x, and ẍ of ẋ.
std::string rate_name(const std::string& name);
std::vector<Math> named(const std::vector<std::string>& names);
/// M₁₂, or M₁,₁₂ in a large matrix; counted from 0.
Math entry_letter(const std::string& letter, int row, int column, int size);
/// f(x, u)
Math function_of(Math function, std::vector<Math> arguments);
/// left ∈ ℝ^{rows×columns}
Math with_size(Math left, int rows, int columns);
Math partial(Math of, Math by);
Math by_time(Math of);
Math inverse(Math matrix);

}  // namespace oscilla::derivation
