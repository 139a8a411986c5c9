#pragma once

#include <cmath>

#include "core/formula/expression.h"
#include "tests/support/random_tree.h"

namespace oscilla::test {

/// Of t and numbers that are not negative, as the parser makes them.
inline Expression random_formula(Dice& dice, int depth) {
    if (depth == 0 || dice.chance(0.1)) {
        return dice.chance(0.6) ? Expression::named("t") : Expression(std::round(dice.between(0, 8)) / 2);
    }
    const auto first = static_cast<std::size_t>(Op::add);
    const std::size_t choices = dice.chance(0.5) ? 5 : static_cast<std::size_t>(Op::step) - first + 1;
    const auto op = static_cast<Op>(first + dice.below(choices));
    std::vector operands{random_formula(dice, depth - 1)};
    if (is_binary(op)) operands.push_back(random_formula(dice, depth - 1));
    return {op, operands};
}

}  // namespace oscilla::test
