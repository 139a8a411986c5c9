#include "core/derivation/algebra/terms.h"

#include <algorithm>

namespace oscilla::derivation {
namespace {

/// The number in front of one product of parameters.
struct Share {
    Symbolic number;
    std::vector<int> parts;
};

std::vector<Math> shown_one_by_one(const Algebra& algebra, const Terms& terms) {
    std::vector<Math> items;
    for (const Term& term : terms) {
        items.push_back(algebra.show(term.value));
        if (term.part >= 0 && !term.value.is_zero()) items.back().parts = {term.part};
    }
    return items;
}

std::vector<Math> factors_of(const Math& term) {
    const Math& size = term.is_negative() ? term.items[0] : term;
    return size.kind == Math::Kind::product ? size.items : std::vector{size};
}

/// Takes the factors that all terms have out of them, and returns these.
std::vector<Math> take_common_factors(std::vector<Math>& terms) {
    std::vector<Math> common = factors_of(terms[0]);
    const auto among = [](const std::vector<Math>& factors, const Math& factor) {
        return std::ranges::any_of(factors, [&](const Math& other) { return compare(factor, other) == 0; });
    };
    for (const Math& term : terms) {
        const std::vector<Math> own = factors_of(term);
        std::erase_if(common, [&](const Math& factor) { return !among(own, factor); });
        if (common.empty()) return common;
    }
    for (Math& term : terms) {
        std::vector<Math> own = factors_of(term);
        std::erase_if(own, [&](const Math& factor) { return among(common, factor); });
        own.push_back(math::number(term.is_negative() ? -1 : 1));
        term = math::from_parts(math::product(std::move(own)), term.parts);
    }
    for (Math& factor : common) factor.parts.clear();
    return common;
}

Math with_coefficient(const Algebra& algebra, const std::map<Symbolic, Share>& shares, Math varying) {
    std::vector<Math> terms;
    for (const auto& [constant, share] : shares) {
        if (share.number.is_zero()) continue;
        terms.push_back(math::from_parts(algebra.show(share.number * constant), share.parts));
    }
    if (terms.empty()) return {};
    if (terms.size() == 1) {
        std::vector<int> parts = terms[0].parts;
        const Math& size = terms[0].is_negative() ? terms[0].items[0] : terms[0];
        if (size.kind == Math::Kind::fraction && size.items[0].is(1) && size.items[1].kind != Math::Kind::number &&
            varying.kind == Math::Kind::name) {  // x/r
            const Math quotient = math::fraction(std::move(varying), size.items[1]);
            return math::from_parts(terms[0].is_negative() ? math::negated(quotient) : quotient, std::move(parts));
        }
        return math::from_parts(math::product({std::move(terms[0]), std::move(varying)}), std::move(parts));
    }
    algebra.order().sort_terms(terms);
    std::ranges::stable_partition(terms, [](const Math& term) {
        return factors_of(term)[0].kind != Math::Kind::fraction || factors_of(term).size() > 1;
    });  // m + J/r²
    const bool negative = std::ranges::all_of(terms, &Math::is_negative);
    if (negative) std::ranges::transform(terms, terms.begin(), math::negated);
    std::vector<Math> factors = take_common_factors(terms);
    factors.insert(factors.begin(), sum_led_by_plus(std::move(terms)));
    factors.push_back(negative ? math::negated(std::move(varying)) : std::move(varying));
    return math::product(std::move(factors));
}

Symbolic value_at_zero(Algebra& algebra, const Symbolic& value, const NameList& variables) {
    const auto is_variable = [&](const std::string& name) { return variables.find(name) >= 0; };
    std::vector<std::pair<Symbolic, Symbolic>> replacements;
    for (const std::string& name : value.names()) {
        const Algebra::Definition* defined = algebra.definition(name);
        if (is_variable(name)) {
            replacements.emplace_back(algebra[name], 0);
        } else if (defined != nullptr && std::ranges::any_of(defined->needs, is_variable)) {
            replacements.emplace_back(algebra[name], value_at_zero(algebra, defined->value, variables));
        }
    }
    return replacements.empty() ? value : value.with(replacements);
}

}  // namespace

Terms operator+(Terms a, const Terms& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Terms operator-(Terms a, const Terms& b) { return std::move(a) + Symbolic(-1) * b; }

Terms operator*(const Symbolic& factor, Terms terms) {
    for (Term& term : terms) term.value = factor * term.value;
    return terms;
}

Symbolic total(const Terms& terms) {
    std::vector<Symbolic> values;
    for (const Term& term : terms) values.push_back(term.value);
    return Symbolic::total(values);
}

NameList::NameList(const std::vector<std::string>& names) {
    for (const std::string& name : names) add(name);
}

void NameList::add(const std::string& name) {
    indices_[name] = size();
    names_.push_back(name);
}

int NameList::find(const std::string& name) const {
    const auto found = indices_.find(name);
    return found == indices_.end() ? -1 : found->second;
}

SparseRow gradient(Algebra& algebra, const Terms& terms, const NameList& by) {
    SparseRow row;
    const NameTest wanted = [&](const std::string& name) { return by.find(name) >= 0; };
    for (const Term& term : terms) {
        for (const auto& [name, derivative] : algebra.derivatives(term.value, wanted)) {
            const Symbolic slope = derivative.expanded();
            if (!slope.is_zero()) row[by.find(name)].push_back({term.part, slope});
        }
    }
    std::erase_if(row, [](const auto& entry) { return total(entry.second).is_zero(); });
    return row;
}

SparseRow written_gradient(Algebra& algebra, const Terms& terms, const NameList& by) {
    SparseRow row = gradient(algebra, terms, by);
    for (auto& entry : row) {
        for (Term& term : entry.second) term.value = algebra.written_out(term.value);
    }
    return row;
}

Terms at_zero(Algebra& algebra, const Terms& terms, const NameList& variables) {
    Terms result;
    for (const Term& term : terms) {
        const Symbolic rest = value_at_zero(algebra, term.value, variables);
        if (!rest.is_zero()) result.push_back({term.part, rest});
    }
    return result;
}

std::optional<AffineParts> affine_parts(Algebra& algebra, const Terms& terms, const NameList& variables) {
    SparseRow slopes = gradient(algebra, terms, variables);
    for (const auto& entry : slopes) {
        if (!gradient(algebra, entry.second, variables).empty()) return std::nullopt;
    }
    try {
        for (auto& entry : slopes) entry.second = at_zero(algebra, entry.second, variables);
        return AffineParts{at_zero(algebra, terms, variables), std::move(slopes)};
    } catch (const Error&) {  // as for v·(1/v + 1)
        return std::nullopt;
    }
}

bool is_constant(const Algebra& algebra, const SparseRow& row) {
    return std::ranges::all_of(row, [&](const auto& entry) { return algebra.is_constant(total(entry.second)); });
}

Math listed(const Algebra& algebra, const Terms& terms) { return math::sum(shown_one_by_one(algebra, terms)); }

Math sorted(const Algebra& algebra, const Terms& terms) {
    std::vector<Math> items = shown_one_by_one(algebra, terms);
    algebra.order().sort_terms(items);
    return math::sum(std::move(items));
}

Math collected(Algebra& algebra, const Terms& terms) {
    const NameTest is_fixed = [&](const std::string& name) { return algebra.is_constant(name); };
    std::map<Symbolic, std::map<Symbolic, Share>> groups;
    for (const Term& term : terms) {
        const std::vector<Symbolic::Monomial> monomials = term.value.expanded().monomials(is_fixed);
        algebra.spend(monomials.size());
        for (const Symbolic::Monomial& monomial : monomials) {
            Share& share = groups[monomial.varying][monomial.constant];
            share.number = share.number + monomial.number;
            if (term.part >= 0 && std::ranges::find(share.parts, term.part) == share.parts.end()) {
                share.parts.push_back(term.part);
            }
        }
    }
    std::vector<Math> items;
    items.reserve(groups.size());
    for (const auto& [varying, shares] : groups) {
        items.push_back(with_coefficient(algebra, shares, algebra.show(varying)));
    }
    algebra.order().sort_terms(items);
    return math::sum(std::move(items));
}

}  // namespace oscilla::derivation
