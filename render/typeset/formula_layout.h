#pragma once

#include "core/derivation/math/math.h"
#include "render/typeset/fonts.h"

namespace oscilla::typeset {

/// What no line break can part: a name, a sign, a bracket, a fraction, a matrix.
struct Piece {
    Box box;
    double gap = 0;   ///< before it, unless it begins a line
    int penalty = 0;  ///< for beginning a line with it; 0 forbids that
    std::vector<int> parts{};
    int term = 0;  ///< pieces with the same number, other than 0, make up one term
};

/// Of a relation outside all brackets. Sums come next, and each bracket adds more.
inline constexpr int relation_penalty = 1;

/// `shown` in a row of pieces.
std::vector<Piece> lay_out(MathMetrics& metrics, const Math& shown);

/// The pieces from `begin` to `end` side by side, with an area for each term.
Box joined(const std::vector<Piece>& pieces, std::size_t begin, std::size_t end);

}  // namespace oscilla::typeset
