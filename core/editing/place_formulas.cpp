#include "core/editing/place_formulas.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/editing/edit_context.h"
#include "core/editing/references.h"
#include "core/formula/operators.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

/// constant + Σ factor·formula
struct LikeTerms {
    struct Term {
        std::string text;
        Expression formula;
        double factor;
    };
    double constant = 0;
    std::vector<Term> terms{};

    void add(const Expression& formula, double factor);
};

void LikeTerms::add(const Expression& formula, double factor) {
    const Op op = formula.op();
    const std::vector<Expression>& operands = formula.operands();
    if (op == Op::number) {
        constant += factor * formula.number();
        return;
    }
    if (op == Op::negate) return add(operands[0], -factor);
    if (op == Op::add || op == Op::subtract) {
        add(operands[0], factor);
        return add(operands[1], op == Op::add ? factor : -factor);
    }
    for (std::size_t k = 0; k < 2 && (op == Op::multiply || op == Op::divide); ++k) {
        if (op == Op::multiply && operands[k].op() == Op::number)
            return add(operands[1 - k], factor * operands[k].number());
        if (operands[k].op() != Op::negate) continue;
        std::vector<Expression> unsigned_operands = operands;
        unsigned_operands[k] = operands[k].operands()[0];
        return add({op, std::move(unsigned_operands)}, -factor);
    }
    std::string text = to_text(formula);
    if (const auto like = std::ranges::find(terms, text, &Term::text); like != terms.end()) {
        like->factor += factor;
    } else {
        terms.push_back({std::move(text), formula, factor});
    }
}

/// −a·b rather than −(a·b).
Expression with_leading_minus(const Expression& term) {
    if (term.op() != Op::multiply && term.op() != Op::divide) return {Op::negate, {term}};
    return {term.op(), {with_leading_minus(term.operands()[0]), term.operands()[1]}};
}

/// From a body's own directions to those of the plane, at the zero pose.
VectorFormula turned_with(const Part& body, const VectorFormula& place) {
    if (!has_trait(body, Trait::hinged)) return place;
    const VectorFormula across = direction_formula(body.fields["zero"]);
    return place.y * across - place.x * perpendicular(across);
}

}  // namespace

Expression formula_from(const Value& value) try {
    return value.is_text() ? parse_formula(value.text()) : Expression(value.number());
} catch (const Error&) {
    return {};
}

Value field_from(const Expression& formula) {
    using namespace formula_operators;
    LikeTerms like;
    like.add(formula, 1);
    const double constant = tidy(like.constant);
    std::erase_if(like.terms, [](const LikeTerms::Term& term) { return tidy(term.factor) == 0; });
    if (like.terms.empty()) return constant;
    Expression sum = constant < 0 ? -Expression(-constant) : Expression(constant);
    for (const LikeTerms::Term& term : like.terms) {
        const Expression size = Expression(tidy(std::abs(term.factor))) * term.formula;
        sum = term.factor > 0 ? sum + size : is_number(sum, 0) ? with_leading_minus(size) : sum - size;
    }
    return to_text(sum);
}

VectorFormula operator+(const VectorFormula& a, const VectorFormula& b) {
    return {formula_operators::operator+(a.x, b.x), formula_operators::operator+(a.y, b.y)};
}

VectorFormula operator-(const VectorFormula& a, const VectorFormula& b) {
    return {formula_operators::operator-(a.x, b.x), formula_operators::operator-(a.y, b.y)};
}

VectorFormula operator*(const Expression& factor, const VectorFormula& a) {
    return {formula_operators::operator*(factor, a.x), formula_operators::operator*(factor, a.y)};
}

VectorFormula perpendicular(const VectorFormula& a) { return {formula_operators::operator-(a.y), a.x}; }

VectorFormula direction_formula(const Value& angle) {
    const Expression given = formula_from(angle);
    if (std::ranges::all_of(names_in(given), [](const std::string& name) { return name == "pi"; })) {
        const Vec2 turn =
            direction(Program(given, [](const std::string&) { return Address{}; }).run(Variables<double>{}));
        if (turn.x == 0 || turn.y == 0) return {Expression(turn.x), Expression(turn.y)};
    }
    const bool is_negated = given.op() == Op::negate;
    const Expression& size = is_negated ? given.operands()[0] : given;
    const Expression sine(Op::sin, {size});
    return {{Op::cos, {size}}, is_negated ? Expression(Op::negate, {sine}) : sine};
}

Value angle_value(double angle) {
    const double steps = 12 * angle / std::numbers::pi;
    if (std::abs(steps - std::round(steps)) > 1e-9) return angle;
    const int whole = static_cast<int>(std::lround(steps));
    if (whole == 0) return {};
    const int common = std::gcd(whole, 12);
    const int above = std::abs(whole) / common;
    return (whole < 0 ? "-" : "") + (above == 1 ? "" : std::to_string(above) + "*") + "pi" +
           (common == 12 ? "" : "/" + std::to_string(12 / common));
}

std::optional<VectorFormula> zero_place_formula(const Document& document, const Value& point) {
    constexpr int most_carriers = 8;  // beyond them the formulas would be of no use, and they may form a cycle
    VectorFormula sum;
    Value place = point;
    for (int carriers = 0; carriers <= most_carriers; ++carriers) {
        const Part* part = document.part(owner(place));
        if (part == nullptr) break;
        const bool is_link = has_trait(*part, Trait::hinged);
        const bool is_tip = (is_link || has_trait(*part, Trait::flexible)) && place["at"].empty() && !is_circle(place);
        sum = turned_with(*part,
                          VectorFormula::from(is_tip ? Value(List{field_value(*part, "length"), 0}) : place["at"])) +
              sum;
        if (carrier_of(*part).empty()) return VectorFormula::from(part->fields["at"]) + sum;
        place = is_link ? part->fields["hinge"] : Record{{"part", part->fields["on"]}, {"at", part->fields["at"]}};
    }
    return std::nullopt;
}

}  // namespace oscilla
