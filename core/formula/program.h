#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/formula/dual.h"
#include "core/formula/expression.h"
#include "core/formula/interval.h"

namespace oscilla {

/// Where a running formula finds a name's value.
enum class Bank : std::uint8_t { literal, setting, time, input, state, signal, index, depth };

struct Address {
    Bank bank = Bank::literal;
    int offset = 0;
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

/// A formula flattened for fast evaluation, with its constant parts folded. Running it allocates nothing.
class Program {
public:
    /// Gives a name's address, or throws `Error`.
    using Resolver = std::function<Address(const std::string&)>;

    Program() = default;
    Program(const Expression& expression, const Resolver& resolve);

    /// For double, `Dual` and `Interval`.
    template <class S>
    [[nodiscard]] S run(const Variables<S>& variables) const;

    /// The same formula with these numbers for its settings, and all that depends on them alone worked out.
    [[nodiscard]] Program with_settings(const double* settings) const;

    [[nodiscard]] bool uses(Bank bank) const { return (banks_ >> static_cast<unsigned>(bank) & 1U) != 0; }
    [[nodiscard]] bool changes_in_a_run() const { return uses(Bank::time) || uses(Bank::input) || uses(Bank::state); }
    [[nodiscard]] bool changes_along() const { return uses(Bank::index) || uses(Bank::depth); }
    [[nodiscard]] std::vector<int> offsets_in(Bank bank) const;

private:
    struct Instruction {
        Op op;
        Address address;
        double number;
        bool has_gate = false;  ///< the number was folded from a `step` or the like
    };
    void emit_code(const Expression& expression, const Resolver& resolve, int height);
    void emit_operation(Op op);
    template <class S, std::size_t Height>
    [[nodiscard]] S run_on_stack(const Variables<S>& variables) const;

    std::vector<Instruction> code_;
    int height_ = 0;
    unsigned banks_ = 0;
};

}  // namespace oscilla
