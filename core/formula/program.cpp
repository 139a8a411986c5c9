#include "core/formula/program.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <new>
#include <numbers>

#include "core/base/message.h"
#include "core/formula/arithmetic.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

/// Each level of nesting can leave four operands waiting; an input put into a formula doubles the levels.
constexpr int most_waiting = 8 * max_formula_depth + 8;
/// How far back an equal instruction is looked for.
constexpr std::ptrdiff_t longest_search = 256;

template <class S>
inline S load(Address address, double number, const Variables<S>& variables) {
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

template <class S>
Gated<S> operate(Op op, const Gated<S>& a, const Gated<S>& b) {
    return a.with(op, b);
}

template <class S>
inline S operate(Op op, const S& a, const S& b) {
    if constexpr (std::is_same_v<S, double>) {
        if (op == Op::multiply) return a * b;
        if (op == Op::add) return a + b;
        if (op == Op::subtract) return a - b;
    }
    return apply(op, a, b);
}

}  // namespace

Program::Program(const Expression& expression, const Resolver& resolve) {
    *this = ending_at(emit(expression, resolve, 1));
}

int Program::emit(const Instruction& step) {
    const auto oldest = code_.rbegin() + std::min<std::ptrdiff_t>(std::ssize(code_), longest_search);
    const auto found = std::find(code_.rbegin(), oldest, step);
    if (found != oldest && std::signbit(found->number) == std::signbit(step.number))
        return static_cast<int>(code_.rend() - found) - 1;
    code_.push_back(step);
    return static_cast<int>(code_.size()) - 1;
}

int Program::emit(Op op, int first, int second) {
    if (code_[first].op != Op::number || code_[second].op != Op::number) return emit({op, false, first, second});
    const auto gated = [](const Instruction& step) { return Gated<double>{step.number, step.has_gate}; };
    const Gated<double> folded = gated(code_[first]).with(op, gated(code_[second]));
    return emit({.op = Op::number, .has_gate = folded.has_gate, .number = folded.value});
}

int Program::emit(const Expression& expression, const Resolver& resolve, int depth) {
    if (depth > most_waiting)
        throw Error(say("the formula is nested deeper than the limit of %1 levels.", max_formula_depth));
    const Op op = expression.op();
    if (op == Op::number || (op == Op::name && expression.name() == "pi"))
        return emit({.op = Op::number, .number = op == Op::number ? expression.number() : std::numbers::pi});
    if (op == Op::name) return emit({.op = op, .address = resolve(expression.name())});
    const int first = emit(expression.operands()[0], resolve, depth);
    return emit(op, first, is_binary(op) ? emit(expression.operands()[1], resolve, depth + 1) : first);
}

Program Program::ending_at(int last) const {
    constexpr int unused = -1;
    std::vector<int> places(last + 1, unused);
    places[last] = 0;
    for (int k = last; k >= 0; --k) {
        if (places[k] != unused && code_[k].op > Op::name) places[code_[k].first] = places[code_[k].second] = 0;
    }
    Program part;
    for (int k = 0; k <= last; ++k) {
        if (places[k] == unused) continue;
        places[k] = static_cast<int>(part.code_.size());
        Instruction& step = part.code_.emplace_back(code_[k]);
        if (step.op == Op::name) part.banks_ |= 1U << static_cast<unsigned>(step.address.bank);
        if (step.op <= Op::name) continue;
        step.first = places[step.first];
        step.second = places[step.second];
    }
    return part;
}

Program Program::with_settings(const double* settings) const {
    if (!uses(Bank::setting)) return *this;
    Program folded;
    std::vector<int> places;
    places.reserve(code_.size());
    for (const Instruction& step : code_) {
        if (step.op > Op::name) {
            places.push_back(folded.emit(step.op, places[step.first], places[step.second]));
        } else if (step.address.bank == Bank::setting) {
            places.push_back(folded.emit({.op = Op::number, .number = settings[step.address.offset]}));
        } else {
            places.push_back(folded.emit(step));
        }
    }
    return folded.ending_at(places.back());
}

template <class S, class Value>
Value Program::run_with(const Variables<S>& variables) const {
    constexpr std::size_t most_on_stack = 400;
    alignas(Value) std::byte room[most_on_stack * sizeof(Value)];  // which nothing clears
    std::vector<Value> more_room(code_.size() > most_on_stack ? code_.size() : 0);
    Value* const values = more_room.empty() ? reinterpret_cast<Value*>(room) : more_room.data();
    Value* next = values;
    Value last{};
    for (const Instruction& step : code_) {
        if (step.op > Op::name) {
            last = operate(step.op, values[step.first], values[step.second]);
        } else if constexpr (std::is_same_v<Value, S>) {
            last = load(step.address, step.number, variables);
        } else {
            last = {load(step.address, step.number, variables), step.has_gate};
        }
        new (next++) Value(last);
    }
    return last;
}

template <class S>
S Program::run(const Variables<S>& variables) const {
    if (code_.size() == 1) return load(code_[0].address, code_[0].number, variables);
    const S result = run_with<S, S>(variables);
    if constexpr (std::is_same_v<S, double> || std::is_same_v<S, Dual>) {
        if (is_nan(result)) [[unlikely]]
            return run_with<S, Gated<S>>(variables).value;
    }
    return result;
}

template double Program::run(const Variables<double>&) const;
template Dual Program::run(const Variables<Dual>&) const;
template Interval Program::run(const Variables<Interval>&) const;
template Traced Program::run(const Variables<Traced>&) const;

std::vector<int> Program::offsets_in(Bank bank) const {
    std::vector<int> offsets;
    for (const Instruction& step : code_) {
        if (step.op == Op::name && step.address.bank == bank) offsets.push_back(step.address.offset);
    }
    return offsets;
}

}  // namespace oscilla
