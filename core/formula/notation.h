#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formula/expression.h"

namespace oscilla {

/// A name as a textbook writes it: `phi1_dot` is φ with the subscript 1 and one dot, `TU` is T with the subscript U.
struct Symbol {
    std::string base;
    std::string subscript;
    int dots = 0;
    bool is_word = false;  ///< several letters, set upright
};

Symbol to_symbol(std::string_view name);

/// A stretch of a one-line label in one style.
struct Glyphs {
    std::string text;
    bool italic = false;
    int level = 0;  ///< −1 subscript, +1 superscript
    int dots = 0;   ///< above the text

    bool operator==(const Glyphs&) const = default;
};

/// A label on one line: a name, or a short formula such as 3c₁.
using Notation = std::vector<Glyphs>;

Notation name_notation(std::string_view name);
Notation formula_notation(const Expression& expression);
Notation operator+(Notation front, const Notation& back);

/// For places that take plain text only: "φ₁", "λ_U".
std::string plain_text(const Notation& notation);

}  // namespace oscilla
