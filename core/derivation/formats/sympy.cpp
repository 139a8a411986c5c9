#include "core/derivation/formats/sympy.h"

#include <cmath>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/derivation/formats/listing.h"

namespace oscilla::derivation {

SympyWriter::SympyWriter(const std::vector<std::string>& reserved) : taken_(reserved.begin(), reserved.end()) {
    // Those of Python's and IPython's own that a user may want to call in a further cell, or that ours call.
    for (const std::string& word :
         split("In Out RuntimeError abs all any bool complex dict dir display enumerate exit filter float format "
               "get_ipython help id input int isinstance iter len list map max min next object open pow print quit "
               "range repr reversed round set slice sorted str sum tuple type vars zip",
               ' '))
        taken_.insert(word);
}

const std::string& SympyWriter::declare(const std::string& name) {
    std::string variable = identifier_for(name, Language::sympy);
    while (!taken_.insert(variable).second) variable += '_';
    return codes_[name] = variable;
}

const std::string& SympyWriter::operator[](const std::string& name) const {
    const auto found = codes_.find(name);
    if (found == codes_.end()) throw Error(say("a formula reads '%1', which a notebook does not compute.", name));
    return found->second;
}

std::string SympyWriter::code(const Expression& formula, Tightness needed) const {
    const auto [text, tightness] = operation(formula);
    return tightness < needed ? "(" + text + ")" : text;
}

auto SympyWriter::operation(const Expression& formula) const -> std::pair<std::string, Tightness> {
    const Op op = formula.op();
    if (op == Op::name) return {(*this)[formula.name()], atom};
    if (op == Op::number) return {exact_text(formula.number()), std::signbit(formula.number()) ? sum : atom};
    const Expression& a = formula.operands().front();
    const Expression& b = formula.operands().back();
    const auto is_whole = [](const Expression& side) {
        return side.op() == Op::number && side.number() == std::floor(side.number()) && std::abs(side.number()) < 1e6;
    };
    const auto call = [&](const std::string& function, const char* more = "") {
        return std::pair("sp." + function + "(" + code(a) + (is_binary(op) ? ", " + code(b) : "") + more + ")", atom);
    };
    switch (op) {
        case Op::add: return {code(a, sum) + " + " + code(b, product), sum};
        case Op::subtract: return {code(a, sum) + " - " + code(b, product), sum};
        case Op::negate: return {"-" + code(a, product), sum};
        case Op::multiply: return {code(a, product) + "*" + code(b, product), product};
        case Op::divide:
            if (is_whole(a) && is_whole(b)) return call("Rational");
            return {code(a, product) + "/" + code(b, power), product};
        case Op::power: return {code(a, atom) + "**" + code(b, atom), power};
        case Op::abs: return call("Abs");
        case Op::min: return call("Min");
        case Op::max: return call("Max");
        case Op::step: return call("Heaviside", ", 1");
        default: return call(std::string(function_name(op)));
    }
}

}  // namespace oscilla::derivation
