#pragma once

#include <array>

#include "core/dynamics/simd/batch.h"
#include "core/formula/expression.h"

namespace oscilla {

/// An operation on the places in an array of `Batch`es.
struct BatchInstruction {
    /// The last three are a·b + c, a·b − c and c − a·b.
    enum class Kind : std::uint8_t { operation, product_plus, product_minus, minus_product };

    Op op;
    Kind kind = Kind::operation;
    std::array<bool, 3> is_last_use{};  ///< of each operand
    std::array<int, 3> operands{};      ///< the last is repeated if there are fewer
    int result = 0;

    /// Whether the processor has no instruction for it.
    [[nodiscard]] bool is_call() const { return op > Op::divide && op != Op::min && op != Op::max && op != Op::sqrt; }
};

}  // namespace oscilla
