#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/derivation/algebra/order.h"
#include "core/formula/expression.h"

namespace oscilla::derivation {

using NameTest = std::function<bool(const std::string&)>;
/// The present number of a name, or NaN. It decides signs, and which case of `abs`, `min`, `max`, `sign` and `step`
/// holds.
using Valuation = std::function<double(const std::string&)>;

/// An exact expression: all that the derivation sees of GiNaC. GiNaC is not thread-safe, so values may exist only
/// while an `Algebra` does, which holds the lock.
class Symbolic {
public:
    Symbolic(int number = 0);  // NOLINT(google-explicit-constructor): formulas are written with plain numbers
    /// Another symbol on each call, even with the same name.
    static Symbolic symbol(const std::string& name);
    /// 0.1 becomes 1/10.
    static Symbolic exact(double number);
    /// Sums that are factors stay in their brackets. Throws `Error` if a part of it has no finite value.
    static Symbolic of(const Expression& expression, const std::function<Symbolic(const std::string&)>& resolve);

    friend Symbolic operator+(const Symbolic& a, const Symbolic& b);
    friend Symbolic operator*(const Symbolic& a, const Symbolic& b);
    friend Symbolic operator/(const Symbolic& a, const Symbolic& b);
    friend Symbolic operator-(const Symbolic& a) { return -1 * a; }
    friend Symbolic operator-(const Symbolic& a, const Symbolic& b) { return a + -b; }
    friend Symbolic sin(const Symbolic& angle);
    friend Symbolic cos(const Symbolic& angle);
    friend Symbolic sqrt(const Symbolic& square);
    friend Symbolic atan2(const Symbolic& y, const Symbolic& x);
    /// For look-up only: it differs from run to run.
    friend bool operator<(const Symbolic& a, const Symbolic& b);
    friend bool operator==(const Symbolic& a, const Symbolic& b);
    static Symbolic total(const std::vector<Symbolic>& terms);

    [[nodiscard]] bool is_zero() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] std::set<std::string> names() const;
    /// The partial derivatives by those of its names that are `wanted`, all from one walk over it.
    [[nodiscard]] std::map<std::string, Symbolic> slopes(const NameTest& wanted) const;
    /// With formulas for the slopes of our own functions, which `slopes` leaves unknown. That of a `step` is 0.
    [[nodiscard]] Symbolic with_slopes_written_out() const;
    /// Throws `Error` where that divides by 0.
    [[nodiscard]] Symbolic with(const std::vector<std::pair<Symbolic, Symbolic>>& replacements) const;

    /// A sum in brackets that `expanded` leaves shut.
    [[nodiscard]] Symbolic held() const;
    /// Without such brackets, and with sin and cos of a constant plus a variable taken apart.
    [[nodiscard]] Symbolic opened(const NameTest& is_constant) const;
    /// Throws `Error` beforehand where the result would be too large.
    [[nodiscard]] Symbolic expanded() const;

    /// Over one denominator, in lowest terms, with the sums above and below in brackets.
    [[nodiscard]] Symbolic as_one_fraction() const;

    /// number · constant · varying
    struct Monomial;
    /// Of an expanded value, in no particular order. A factor is constant if it has names, and only such names.
    [[nodiscard]] std::vector<Monomial> monomials(const NameTest& is_constant) const;

    /// A sum that cancels to rounding is 0.
    [[nodiscard]] double number(const Valuation& valuation) const;
    /// How many names, numbers and functions it takes to write.
    [[nodiscard]] int length() const;
    /// The outermost calls of functions in it.
    [[nodiscard]] std::set<Symbolic> calls() const;
    /// With `replacement` of each name put in, brackets opened, the slopes of our own functions written out, cases
    /// decided and squares drawn out of roots. It holds near `valuation`. Throws `Error` where it has no finite value.
    [[nodiscard]] Symbolic evaluated(const std::function<std::optional<Symbolic>(const std::string&)>& replacement,
                                     const Valuation& valuation) const;
    /// Without brackets, multiplied out, and with sin² + cos² = 1.
    [[nodiscard]] Symbolic plain() const;
    /// That, or one fraction of factors, whichever is shorter.
    [[nodiscard]] Symbolic simplified(const Valuation& valuation) const;
    /// a and b of a²·b, where b holds no square and a is not negative.
    [[nodiscard]] std::pair<Symbolic, Symbolic> split_square(const Valuation& valuation) const;
    /// `asin`, `acos` or `atan` of it, or its `sqrt` with all factors kept under one sign.
    [[nodiscard]] Symbolic inverse(Op op) const;

    [[nodiscard]] Math shown(const Order& order) const;
    /// Its terms in order.
    [[nodiscard]] std::vector<Math> shown_terms(const Order& order) const;

private:
    struct Content;
    explicit Symbolic(Content content);
    std::shared_ptr<const Content> content_;
};

struct Symbolic::Monomial {
    Symbolic number;
    Symbolic constant;
    Symbolic varying;
};

}  // namespace oscilla::derivation
