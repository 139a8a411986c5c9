#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace oscilla {

/// A piece of mathematics with its terms in their final order: a formula that has a value, or notation around such.
struct Math {
    enum class Kind : std::uint8_t {
        // These have a value.
        number,  ///< never negative
        name,    ///< `text` as in a model file: "phi1_dot"
        sum,
        product,
        negation,
        fraction,
        power,
        call,   ///< of the function `text`
        alias,  ///< shown as its first item, worth its second
        // These are notation only.
        letter,  ///< set like a name, but none of the model's: "m_i"
        bold,    ///< the name of a vector or matrix
        word,    ///< upright
        sign,    ///< an operator, a relation, a comma or a blank, with the room that is due around it
        row,
        root,
        fence,  ///< `text` is "(" or "|"
        matrix,
    };

    Kind kind = Kind::number;
    std::string text{};
    std::vector<Math> items{};
    double number = 0;
    int columns = 0;
    std::vector<int> parts{};  ///< those it comes from, as indices into the document's parts

    [[nodiscard]] bool is(double value) const { return kind == Kind::number && number == value; }
    [[nodiscard]] bool is_negative() const { return kind == Kind::negation; }
};

/// A total order that ignores the parts: negative, 0 or positive.
int compare(const Math& a, const Math& b);

/// These leave out zeros and ones and draw signs to the front, but never reorder or multiply out.
namespace math {

/// A blank as wide as a minus sign, which keeps changing numbers in their place.
inline constexpr const char* no_sign = "\u2007";

Math number(double value);
Math name(std::string text);
Math sum(std::vector<Math> terms);
Math product(std::vector<Math> factors);
Math negated(Math value);
Math fraction(Math above, Math below);
Math power(Math base, Math exponent);
Math call(std::string function, std::vector<Math> arguments);
Math alias(Math shown, Math worth);
Math from_parts(Math value, std::vector<int> parts);

Math letter(std::string text);
Math bold(std::string text);
Math word(std::string text);
Math sign(std::string text);
Math row(std::vector<Math> items);
Math fence(Math inner);
Math matrix(std::vector<Math> cells, int columns);
Math column(std::vector<Math> cells);
/// a, b, c
Math list(std::vector<Math> items);
/// (a, b, c)ᵀ: a column that takes one line.
Math tuple(std::vector<Math> items);
/// a = b = c
Math equation(std::vector<Math> sides);

}  // namespace math
}  // namespace oscilla
