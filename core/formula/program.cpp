#include "core/formula/program.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/base/message.h"
#include "core/formula/arithmetic.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

constexpr int low_stack = 8;
/// Each level of nesting can leave four operands waiting; an input put into a formula doubles the levels.
constexpr int high_stack = 8 * max_formula_depth + low_stack;

template <class S>
S load(Address address, double number, const Variables<S>& variables) {
    switch (address.bank) {
        case Bank::literal: break;
        case Bank::setting: return S(variables.settings[address.offset]);
        case Bank::time: return variables.time;
        case Bank::input: return variables.inputs[address.offset];
        case Bank::state: return variables.state[address.offset];
        case Bank::signal: return variables.signals[address.offset];
        case Bank::index: return S(variables.index);
        case Bank::depth: return S(variables.depth);
    }
    return S(number);
}

bool is_nan(double number) { return std::isnan(number); }
bool is_nan(Dual number) { return std::isnan(number.value) || std::isnan(number.slope); }

/// Whether the operation can be exactly 0, or make a sum so, over a whole range of its argument.
bool is_gate(Op op) { return op == Op::step || op == Op::sign || op == Op::min || op == Op::max || op == Op::tanh; }

/// A factor that a gate makes 0 switches its product off, even where the other factor overflows or has no value, as in
/// step(t-1)*sqrt(t-1). Any other 0 does not, since sin(t)*(1/t) is not 0 at t = 0.
template <class S>
struct Gated {
    S value;
    bool has_gate;

    [[nodiscard]] bool is_off() const { return has_gate && value_of(value) == 0; }
    [[nodiscard]] Gated with(Op op, const Gated& last) const {
        const S result = apply(op, value, last.value);
        const bool is_zero = (op == Op::multiply && (is_off() || last.is_off())) || (op == Op::divide && is_off());
        return {is_zero && is_nan(result) ? S(0) : result, has_gate || last.has_gate || is_gate(op)};
    }
};

template <class Code, class S>
[[gnu::noinline]] S run_with_gates(const Code& code, const Variables<S>& variables) {
    std::array<Gated<S>, high_stack> stack;
    std::size_t size = 0;
    for (const auto& step : code) {
        if (step.op == Op::number || step.op == Op::name) {
            stack[size++] = {load(step.address, step.number, variables), step.has_gate};
        } else {
            const Gated<S> last = stack[size - 1];
            if (is_binary(step.op)) --size;
            stack[size - 1] = stack[size - 1].with(step.op, last);
        }
    }
    return size > 0 ? stack[0].value : S(0);
}

}  // namespace

Program::Program(const Expression& expression, const Resolver& resolve) {
    emit_code(expression, resolve, 1);
    if (height_ > high_stack) {
        throw Error(say("the formula is nested deeper than the limit of %1 levels.", max_formula_depth));
    }
}

void Program::emit_code(const Expression& expression, const Resolver& resolve, int height) {
    height_ = std::max(height_, height);
    const Op op = expression.op();
    if (op == Op::number || (op == Op::name && expression.name() == "pi")) {
        code_.push_back({Op::number, {}, op == Op::number ? expression.number() : std::numbers::pi});
    } else if (op == Op::name) {
        code_.push_back({op, resolve(expression.name()), 0});
        banks_ |= 1U << static_cast<unsigned>(code_.back().address.bank);
    } else {
        for (const Expression& operand : expression.operands()) emit_code(operand, resolve, height++);
        emit_operation(op);
    }
}

void Program::emit_operation(Op op) {
    const std::size_t first = code_.size() - (is_binary(op) ? 2 : 1);
    if (code_[first].op == Op::number && code_.back().op == Op::number) {
        const auto gated = [](const Instruction& step) { return Gated<double>{step.number, step.has_gate}; };
        const Gated<double> folded = gated(code_[first]).with(op, gated(code_.back()));
        code_[first] = {Op::number, {}, folded.value, folded.has_gate};
        code_.resize(first + 1);
    } else {
        code_.push_back({op, {}, 0});
    }
}

Program Program::with_settings(const double* settings) const {
    Program folded;
    folded.height_ = height_;
    folded.banks_ = banks_ & ~(1U << static_cast<unsigned>(Bank::setting));
    for (const Instruction& step : code_) {
        if (step.op == Op::name && step.address.bank == Bank::setting) {
            folded.code_.push_back({Op::number, {}, settings[step.address.offset]});
        } else if (step.op == Op::name || step.op == Op::number) {
            folded.code_.push_back(step);
        } else {
            folded.emit_operation(step.op);
        }
    }
    return folded;
}

template <class S, std::size_t Height>
S Program::run_on_stack(const Variables<S>& variables) const {
    std::array<S, Height> stack{};
    std::size_t size = 0;
    for (const Instruction& step : code_) {
        if (step.op == Op::number || step.op == Op::name) {
            stack[size++] = load(step.address, step.number, variables);
        } else {
            const S last = stack[size - 1];
            if (is_binary(step.op)) --size;
            stack[size - 1] = apply(step.op, stack[size - 1], last);
        }
    }
    return stack[0];
}

template <class S>
S Program::run(const Variables<S>& variables) const {
    if (code_.size() == 1) return load(code_[0].address, code_[0].number, variables);
    const S result =
        height_ <= low_stack ? run_on_stack<S, low_stack>(variables) : run_on_stack<S, high_stack>(variables);
    if constexpr (!std::is_same_v<S, Interval>) {
        if (is_nan(result)) [[unlikely]]
            return run_with_gates(code_, variables);
    }
    return result;
}

template double Program::run(const Variables<double>&) const;
template Dual Program::run(const Variables<Dual>&) const;
template Interval Program::run(const Variables<Interval>&) const;

std::vector<int> Program::offsets_in(Bank bank) const {
    std::vector<int> offsets;
    for (const Instruction& step : code_) {
        if (step.op == Op::name && step.address.bank == bank) offsets.push_back(step.address.offset);
    }
    return offsets;
}

}  // namespace oscilla
