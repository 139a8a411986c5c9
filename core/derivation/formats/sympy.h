#pragma once

#include <map>
#include <set>

#include "core/formula/expression.h"

namespace oscilla::derivation {

/// Writes formulas for SymPy, which is imported as `sp`, and gives each name a Python variable of its own.
class SympyWriter {
public:
    /// No variable gets a name that Python has, or one of `reserved`.
    explicit SympyWriter(const std::vector<std::string>& reserved);

    /// Gives the variable that stands for `name` from now on.
    const std::string& declare(const std::string& name);
    /// `code` must need no brackets around it.
    void define(const std::string& name, std::string code) { codes_[name] = std::move(code); }
    [[nodiscard]] const std::string& operator[](const std::string& name) const;
    /// Throws `Error` if it has a name that is neither declared nor defined.
    [[nodiscard]] std::string code(const Expression& formula) const { return code(formula, sum); }

private:
    enum Tightness : std::uint8_t { sum, product, power, atom };

    [[nodiscard]] std::string code(const Expression& formula, Tightness needed) const;
    [[nodiscard]] std::pair<std::string, Tightness> operation(const Expression& formula) const;

    std::map<std::string, std::string> codes_{{"t", "t"}, {"pi", "sp.pi"}};
    std::set<std::string> taken_;
};

}  // namespace oscilla::derivation
