#pragma once

#include "core/derivation/algebra/algebra.h"

namespace oscilla::derivation {

/// What one part adds to a sum.
struct Term {
    int part = -1;
    Symbolic value;
};
using Terms = std::vector<Term>;

Terms operator+(Terms a, const Terms& b);
Terms operator-(Terms a, const Terms& b);
Terms operator*(const Symbolic& factor, Terms terms);
Symbolic total(const Terms& terms);

/// Names that are numbered, such as the coordinates.
class NameList {
public:
    NameList() = default;
    explicit NameList(const std::vector<std::string>& names);
    void add(const std::string& name);

    [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }
    [[nodiscard]] const std::string& operator[](int index) const { return names_[index]; }
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// −1 if it is none of them.
    [[nodiscard]] int find(const std::string& name) const;

private:
    std::vector<std::string> names_;
    std::unordered_map<std::string, int> indices_;
};

/// The entries of a row that are not 0, by their column.
using SparseRow = std::map<int, Terms>;

/// The partial derivatives, multiplied out.
SparseRow gradient(Algebra& algebra, const Terms& terms, const NameList& by);
/// The same for an energy or a measure; see `Algebra::written_out`.
SparseRow written_gradient(Algebra& algebra, const Terms& terms, const NameList& by);
/// With these variables set to 0, also inside definitions. Throws `Error` where that divides by 0.
Terms at_zero(Algebra& algebra, const Terms& terms, const NameList& variables);

/// offset + slopes·variables, where neither holds the variables.
struct AffineParts {
    Terms offset;
    SparseRow slopes;
};
/// Not set unless the terms are affine in the variables, and have a value where these are 0.
std::optional<AffineParts> affine_parts(Algebra& algebra, const Terms& terms, const NameList& variables);

bool is_constant(const Algebra& algebra, const SparseRow& row);

/// One term after the other, as they are given.
Math listed(const Algebra& algebra, const Terms& terms);
/// The same in textbook order.
Math sorted(const Algebra& algebra, const Terms& terms);
/// Multiplied out, with one coefficient for each function of the variables: (m₁s₁ + m₂l₁) g sin φ.
Math collected(Algebra& algebra, const Terms& terms);

}  // namespace oscilla::derivation
