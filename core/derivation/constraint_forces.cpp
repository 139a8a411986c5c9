#include "core/derivation/constraint_forces.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/numbers.h"

namespace oscilla {
namespace {

constexpr std::size_t widest_instant = 10;

std::string fixed_text(double number, int decimals) {
    std::array<char, 64> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals).ptr};
}

/// All with the same decimals and with room for a sign, so that they stay in place as they change.
std::vector<Math> steady_numbers(std::span<const double> numbers) {
    double largest = 0;
    for (const double number : numbers) largest = std::max(largest, std::abs(number));
    const int digits =
        largest > 0 && std::isfinite(largest) ? static_cast<int>(std::floor(std::log10(largest))) + 1 : 1;
    std::vector<Math> cells;
    for (const double number : numbers) {
        if (!std::isfinite(number)) {
            cells.push_back(math::word("?"));
        } else if (digits < -3 || digits > 9) {
            cells.push_back(math::number(rounded(std::abs(number) < 1e-9 * largest ? 0 : number, 4)));
        } else {
            const std::string text = fixed_text(std::abs(number), std::max(4 - digits, 0));
            const bool negative = number < 0 && text.find_first_not_of("0.") != std::string::npos;
            cells.push_back(math::row({math::word(negative ? "−" : math::no_sign), math::word(text)}));
        }
    }
    return cells;
}

}  // namespace

ConstraintForces::ConstraintForces(const Derivation& derivation, const SharedPlant& plant)
    : solver_(derivation.constraints, *plant->system), unknowns_(derivation.constraints.unknowns) {
    move_to(plant, 0, plant->start);
}

void ConstraintForces::move_to(const SharedPlant& plant, double time, const State& state) {
    if (!engine_ || engine_->plant() != plant) engine_.emplace(plant);
    time_ = time;
    state_ = state;
    rates_.resize(state.size());
    engine_->evaluate(time, state_.data(), rates_.data());
    solver_.borrow(*engine_);
    solver_.solve(plant->settings.data(), time, state_.data(), engine_->inputs().data());
}

std::vector<Math> ConstraintForces::lines() const {
    std::vector<Math> names;
    std::ranges::transform(unknowns_, std::back_inserter(names), math::name);
    const std::vector<Math> solution = steady_numbers(solver_.unknowns());
    const Math when = math::row({math::letter("t"), math::sign("="), math::word(fixed_text(time_, 2)), math::sign(" "),
                                 math::word("s:"), math::sign("  ")});
    if (names.size() > widest_instant) {
        for (std::size_t k = 0; k < names.size(); ++k) names[k] = math::equation({names[k], solution[k]});
        return {math::row({when, math::list(std::move(names))})};
    }
    const Math matrix = math::matrix(steady_numbers(solver_.matrix()), static_cast<int>(names.size()));
    const Math unknowns = math::column(std::move(names));
    return {math::row({when, matrix, math::sign(" "), unknowns, math::sign("="),
                       math::column(steady_numbers(solver_.right()))}),
            math::row({math::word("⇒"), math::sign("  "), unknowns, math::sign("="), math::column(solution)})};
}

ConstraintForces::Arrow ConstraintForces::arrow(std::size_t load) const {
    const auto reading = [&](std::size_t k) { return solver_.reading(5 * load + k); };
    return {{reading(0), reading(1)}, {reading(2), reading(3)}, reading(4)};
}

}  // namespace oscilla
