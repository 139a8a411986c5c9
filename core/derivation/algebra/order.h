#pragma once

#include <cstdint>
#include <unordered_map>

#include "core/derivation/math/math.h"

namespace oscilla::derivation {

/// What a name is, in the order in which terms are written. Those from `coefficient` on stand in front in a product.
enum class Role : std::uint8_t {
    acceleration,
    rate,
    coordinate,
    temperature,
    force,
    input,
    time,
    coefficient,  ///< masses, inertias, stiffnesses and dampings
    gravity,
    constant,
    lever,
};

/// The textbook order of terms and factors. It rests on names alone, so it is the same in every run.
class Order {
public:
    void add(const std::string& name, Role role, int place) { ranks_[name] = static_cast<int>(role) * places + place; }

    /// Accelerations first, then rates, then coordinates, each by their number, and constants last.
    void sort_terms(std::vector<Math>& terms) const;
    /// The indices of `terms` in that order.
    [[nodiscard]] std::vector<std::size_t> arrangement(const std::vector<Math>& terms) const;
    /// Numbers, parameters, variables, brackets, functions.
    void sort_factors(std::vector<Math>& factors) const;
    [[nodiscard]] bool has_variable(const Math& term) const { return !key_of(term).variables.empty(); }

    static constexpr int places = 1 << 24;

private:
    struct Key {
        std::vector<int> variables;
        std::vector<int> constants;
    };
    void collect(const Math& term, Key& key) const;
    [[nodiscard]] Key key_of(const Math& term) const;

    std::unordered_map<std::string, int> ranks_;
};

/// A sum that begins with a positive term if it has one: q₂ − q₁, not −q₁ + q₂.
Math sum_led_by_plus(std::vector<Math> terms);

}  // namespace oscilla::derivation
