#include "core/derivation/algebra/order.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace oscilla::derivation {
namespace {

const Math& without_sign(const Math& term) { return term.is_negative() ? term.items[0] : term; }

template <class Before>
std::vector<std::size_t> sorted_indices(std::size_t count, Before before) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, before);
    return indices;
}

void rearrange(std::vector<Math>& items, const std::vector<std::size_t>& indices) {
    std::vector<Math> arranged;
    arranged.reserve(items.size());
    for (const std::size_t k : indices) arranged.push_back(std::move(items[k]));
    items = std::move(arranged);
}

}  // namespace

void Order::collect(const Math& term, Key& key) const {
    if (term.kind == Math::Kind::name) {
        const auto found = ranks_.find(term.text);
        const int rank = found == ranks_.end() ? static_cast<int>(Role::coefficient) * places : found->second;
        (rank / places < static_cast<int>(Role::coefficient) ? key.variables : key.constants).push_back(rank);
    }
    for (const Math& item : term.items) collect(item, key);
}

Order::Key Order::key_of(const Math& term) const {
    Key key;
    collect(term, key);
    for (std::vector<int>* ranks : {&key.variables, &key.constants}) {
        std::ranges::sort(*ranks);
        ranks->erase(std::unique(ranks->begin(), ranks->end()), ranks->end());
    }
    return key;
}

std::vector<std::size_t> Order::arrangement(const std::vector<Math>& terms) const {
    std::vector<Key> keys;
    keys.reserve(terms.size());
    for (const Math& term : terms) keys.push_back(key_of(term));
    return sorted_indices(terms.size(), [&](std::size_t a, std::size_t b) {
        for (const auto ranks : {&Key::variables, &Key::constants}) {
            const std::vector<int>& first = keys[a].*ranks;
            const std::vector<int>& second = keys[b].*ranks;
            if (first != second) return !first.empty() && (second.empty() || first < second);
        }
        return compare(without_sign(terms[a]), without_sign(terms[b])) < 0;
    });
}

void Order::sort_terms(std::vector<Math>& terms) const {
    if (terms.size() > 1) rearrange(terms, arrangement(terms));
}

void Order::sort_factors(std::vector<Math>& factors) const {
    if (factors.size() < 2) return;
    std::vector<std::tuple<int, int>> places_of;
    for (const Math& factor : factors) {
        const Math& base = factor.kind == Math::Kind::power ? factor.items[0] : factor;
        const Key key = key_of(base);
        const bool varies = !key.variables.empty();
        const std::vector<int>& ranks = varies ? key.variables : key.constants;
        int group = (varies ? 3 : 1) + (base.kind == Math::Kind::name ? 0 : 1);
        if (base.kind == Math::Kind::call) group = varies ? 6 : 5;
        if (ranks.empty() && base.text != "sin" && base.text != "cos") group = 0;
        places_of.emplace_back(group, ranks.empty() ? 0 : ranks.front());
    }
    rearrange(factors, sorted_indices(factors.size(), [&](std::size_t a, std::size_t b) {
                  return places_of[a] != places_of[b] ? places_of[a] < places_of[b]
                                                      : compare(factors[a], factors[b]) < 0;
              }));
}

Math sum_led_by_plus(std::vector<Math> terms) {
    const auto positive = std::ranges::find_if_not(terms, &Math::is_negative);
    if (positive != terms.end()) std::rotate(terms.begin(), positive, positive + 1);
    return math::sum(std::move(terms));
}

}  // namespace oscilla::derivation
