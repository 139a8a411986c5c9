#include "core/derivation/laws/regressor.h"

#include <algorithm>

namespace oscilla::derivation {
namespace {

/// A sum of products of parameters: the number in front of each, by the product's index.
using Combination = std::map<int, Symbolic>;

void subtract_multiple(Combination& from, const Symbolic& factor, const Combination& other) {
    for (const auto& [index, number] : other) {
        from[index] = from[index] - factor * number;
        if (from[index].is_zero()) from.erase(index);
    }
}

/// Keeps a basis in reduced row echelon form, by pivot. That form is unique, and is made of single products wherever
/// these span the same space.
void extend_basis(std::map<int, Combination>& basis, Combination next) {
    for (const auto& [index, number] : Combination(next)) {
        if (const auto known = basis.find(index); known != basis.end()) subtract_multiple(next, number, known->second);
    }
    if (next.empty()) return;
    const auto [pivot, lead] = *next.begin();
    for (auto& entry : next) entry.second = entry.second / lead;
    for (auto& entry : basis) {
        const auto found = entry.second.find(pivot);
        if (found != entry.second.end()) subtract_multiple(entry.second, Symbolic(found->second), next);
    }
    basis.emplace(pivot, std::move(next));
}

/// Each equation as functions of the motion, each with its coefficient.
struct Separation {
    std::vector<std::map<Symbolic, std::map<Symbolic, Symbolic>>> rows;
    std::map<Symbolic, std::vector<int>> parts_of_product;
    std::set<std::string> entangled;
};

Separation separate(Algebra& algebra, const Lagrange& lagrange, std::vector<Terms>& rest) {
    const NameTest is_parameter = [&](const std::string& name) { return algebra.is_parameter(name); };
    Separation result;
    for (const Lagrange::Equation& equation : lagrange.equations) {
        auto& row = result.rows.emplace_back();
        rest.emplace_back();
        for (const Term& term : equation.left - equation.force) {
            const auto monomials = term.value.opened(is_parameter).expanded().monomials(is_parameter);
            algebra.spend(monomials.size());
            for (const auto& [number, product, function] : monomials) {
                if (product.is_number()) rest.back().push_back({term.part, number * function});
                Symbolic& sum = row[function][product];
                sum = sum + number;
                std::vector<int>& parts = result.parts_of_product[product];
                if (std::ranges::find(parts, term.part) == parts.end()) parts.push_back(term.part);
            }
        }
        for (auto& [function, coefficient] : row) {
            std::erase_if(coefficient, [](const auto& entry) { return entry.second.is_zero(); });
            if (coefficient.empty()) continue;
            for (const std::string& name : algebra.needs(function)) {
                if (is_parameter(name)) result.entangled.insert(name);
            }
            coefficient.erase(1);
        }
    }
    result.parts_of_product.erase(1);
    return result;
}

/// Single parameters in file order, then the others in textbook order.
std::vector<Symbolic> ordered_products(const Algebra& algebra, const Separation& separation) {
    std::vector<Symbolic> products;
    std::vector<Math> shown;
    for (const auto& entry : separation.parts_of_product) {
        products.push_back(entry.first);
        shown.push_back(algebra.show(entry.first));
    }
    std::vector<std::size_t> indices = algebra.order().arrangement(shown);
    std::ranges::stable_sort(indices, {}, [&](std::size_t k) {
        return shown[k].kind == Math::Kind::name ? algebra.system().signal(shown[k].text).index : Order::places;
    });
    std::vector<Symbolic> ordered;
    ordered.reserve(indices.size());
    for (const std::size_t k : indices) ordered.push_back(products[k]);
    return ordered;
}

}  // namespace

Lagrange with_driven_signals(const Algebra& algebra, const Mechanism& mechanism, Lagrange lagrange) {
    std::vector<std::pair<Symbolic, Symbolic>> signals;
    for (const Mechanism::Dependent& dependent : mechanism.dependents) {
        if (algebra.system().constraints[dependent.constraint].kind != ConstraintKind::drive ||
            !dependent.value.names().contains("t"))
            continue;
        const Symbolic signal = Symbolic::symbol(dependent.name);
        signals.emplace_back(sin(dependent.value), sin(signal));
        signals.emplace_back(cos(dependent.value), cos(signal));
    }
    for (Lagrange::Equation& equation : lagrange.equations) {
        for (Terms* side : {&equation.left, &equation.force}) {
            for (Term& term : *side) term.value = signals.empty() ? term.value : term.value.with(signals);
        }
    }
    return lagrange;
}

Regressor find_regressor(Algebra& algebra, const Lagrange& lagrange) {
    Regressor result;
    const Separation separation = separate(algebra, lagrange, result.rest);
    result.entangled.assign(separation.entangled.begin(), separation.entangled.end());
    if (!result.entangled.empty()) return result;

    const std::vector<Symbolic> products = ordered_products(algebra, separation);
    std::map<Symbolic, int> index_of;
    for (const Symbolic& product : products) index_of.emplace(product, static_cast<int>(index_of.size()));
    std::map<int, Combination> basis;
    for (const auto& row : separation.rows) {
        for (const auto& entry : row) {
            Combination next;
            for (const auto& [product, number] : entry.second) next[index_of.at(product)] = number;
            algebra.spend(next.size());
            extend_basis(basis, std::move(next));
        }
    }

    std::map<int, int> column_of;
    for (const auto& [pivot, combination] : basis) {
        Terms terms;
        for (const auto& [index, number] : combination) {
            const std::vector<int>& parts = separation.parts_of_product.at(products[index]);
            terms.push_back({parts[0], number * products[index]});
            for (std::size_t k = 1; k < parts.size(); ++k) {  // adds nothing but the part
                terms.insert(terms.end(), {{parts[k], products[index]}, {parts[k], -products[index]}});
            }
        }
        column_of[pivot] = static_cast<int>(result.groups.size());
        result.groups.push_back(collected(algebra, terms));
    }
    for (const auto& row : separation.rows) {  // in this basis, a coefficient's shares are its entries at the pivots
        SparseRow& entries = result.matrix.emplace_back();
        for (const auto& [function, coefficient] : row) {
            for (const auto& [product, number] : coefficient) {
                const auto column = column_of.find(index_of.at(product));
                if (column == column_of.end()) continue;
                entries[column->second].push_back({separation.parts_of_product.at(product)[0], number * function});
            }
        }
    }
    return result;
}

}  // namespace oscilla::derivation
