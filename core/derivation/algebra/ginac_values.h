#pragma once

#include <optional>

#include <ginac/ginac.h>

#include "core/derivation/algebra/symbolic.h"

namespace oscilla::derivation {

/// For the files that implement `Symbolic`, and no others.
struct Symbolic::Content {
    GiNaC::ex value;
};

/// The operands if `value` is a `Kind`, else `value` alone.
template <class Kind>
GiNaC::exvector operands_as(const GiNaC::ex& value) {
    if (!GiNaC::is_exactly_a<Kind>(value)) return {value};
    GiNaC::exvector operands;
    operands.reserve(value.nops());
    for (std::size_t k = 0; k < value.nops(); ++k) operands.push_back(value.op(k));
    return operands;
}

[[noreturn]] void refuse_undefined();
GiNaC::ex exact_number(double number);
bool is_bracket(const GiNaC::ex& value);
GiNaC::ex in_brackets(const GiNaC::ex& value);
/// One of our functions, for which GiNaC has no rules; of numbers, its value.
GiNaC::ex opaque(Op op, const GiNaC::exvector& operands);
/// Which of these `call` is, or is a derivative of.
std::optional<Op> opaque_op(const GiNaC::ex& call);
/// The formula of `call`, which is a derivative of one of our functions, for these operands.
GiNaC::ex slope_formula(const GiNaC::ex& call, const GiNaC::exvector& operands);
/// `weight` is the power that the result will be raised to.
GiNaC::ex converted(const Expression& formula, const std::function<GiNaC::ex(const std::string&)>& resolve,
                    double weight);

}  // namespace oscilla::derivation
