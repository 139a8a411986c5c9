#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/formula/dual.h"
#include "core/formula/expression.h"
#include "core/formula/interval.h"
#include "core/formula/tape.h"

namespace oscilla {

/// Where a running formula finds a name's value.
enum class Bank : std::uint8_t { literal, setting, time, input, state, signal, index, depth };

struct Address {
    Bank bank = Bank::literal;
    int offset = 0;

    bool operator==(const Address&) const = default;
};

/// The values behind each `Bank`. Only those that the formula uses need be set.
template <class S>
struct Variables {
    const double* settings = nullptr;
    S time{};
    const S* inputs = nullptr;
    const S* state = nullptr;
    const S* signals = nullptr;
    double index = 0;  ///< i in a chain or rod
    double depth = 0;  ///< z in a rod
};

/// A formula flattened for fast evaluation, with its constant parts folded and each part that recurs worked out once.
class Program {
public:
    /// Gives a name's address, or throws `Error`.
    using Resolver = std::function<Address(const std::string&)>;

    Program() = default;
    Program(const Expression& expression, const Resolver& resolve);

    /// For double, `Dual`, `Interval` and `Traced`.
    template <class S>
    [[nodiscard]] S run(const Variables<S>& variables) const;

    /// The same formula with these numbers for its settings, and all that depends on them alone worked out.
    [[nodiscard]] Program with_settings(const double* settings) const;

    /// The formula as Σ shape·signal, where no shape changes in a run and no signal along a row. Not set if it is not
    /// written so, as a peak that moves is not. Its settings must have been put in.
    struct Product;
    [[nodiscard]] std::optional<std::vector<Product>> separated() const;

    [[nodiscard]] bool uses(Bank bank) const { return (banks_ >> static_cast<unsigned>(bank) & 1U) != 0; }
    [[nodiscard]] bool changes_in_a_run() const { return uses(Bank::time) || uses(Bank::input) || uses(Bank::state); }
    [[nodiscard]] bool changes_along() const { return uses(Bank::index) || uses(Bank::depth); }
    [[nodiscard]] std::vector<int> offsets_in(Bank bank) const;

    bool operator==(const Program&) const = default;

private:
    class Separation;
    struct Instruction {
        Op op;
        bool has_gate = false;      ///< the number was folded from a `step` or the like
        int first = 0, second = 0;  ///< the instructions that give its operands
        Address address{};
        double number = 0;

        bool operator==(const Instruction&) const = default;
    };
    // These return where the instruction is.
    int emit(const Instruction& step);
    int emit(Op op, int first, int second);
    int emit(const Expression& expression, const Resolver& resolve, int depth);
    /// Just what this instruction needs.
    [[nodiscard]] Program ending_at(int last) const;
    template <class S, class Value>
    [[nodiscard]] Value run_with(const Variables<S>& variables) const;

    std::vector<Instruction> code_;  ///< each after its operands
    unsigned banks_ = 0;
};

struct Program::Product {
    Program shape, signal;
};

}  // namespace oscilla
