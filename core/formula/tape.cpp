#include "core/formula/tape.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <utility>

#include "core/formula/arithmetic.h"

namespace oscilla {
namespace {

constexpr std::size_t most_nodes = 400'000;
constexpr double highest_written_power = 16;

std::size_t hash_of(const Tape::Node& node) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &node.number, sizeof bits);
    bits ^= (static_cast<std::uint64_t>(node.first) << 32U) + (static_cast<std::uint64_t>(node.second) << 5U) +
            static_cast<std::uint64_t>(node.op);
    return static_cast<std::size_t>((bits ^ bits >> 29U) * 0x9e3779b97f4a7c15U >> 40U);
}

bool equals(const Traced& number, double constant) { return number.is_constant() && estimate_of(number) == constant; }

/// Σ (−z/4)ᵏ/(2k + First)! for k = 0 … 10, in two halves that do not wait for each other.
template <int First>
Traced half_angle_series(const Traced& z, const Traced& square) {
    static constexpr auto terms = [] {
        std::array<double, 11> all{1};
        for (int k = 1; k < 11; ++k) all[k] = -all[k - 1] / (4.0 * (2 * k + First - 1) * (2 * k + First));
        return all;
    }();
    std::array<Traced, 2> halves{};
    for (std::size_t k = terms.size(); k-- > 0;) halves[k % 2] = halves[k % 2] * square + terms[k];
    return halves[0] + z * halves[1];
}

/// Whole turns are taken out, and Taylor's series give the sine and cosine of half the rest. It is right to 10⁻¹⁵.
std::array<Traced, 2> sine_and_cosine(const Traced& angle) {
    constexpr double rounder = 0x1.8p52;  // adding it leaves the nearest whole number
    // 2π in three pieces. The first two are short, so that their multiples are exact up to 10⁷ turns.
    constexpr std::array turn{0x1.921fb5p2, 0x1.110b46p-24, 0x1.1a62633145c07p-52};
    const Traced turns = (angle * (std::numbers::inv_pi / 2) + rounder) - rounder;
    assume_positive(1e14 - turns * turns);
    const Traced rest = angle - turns * turn[0] - turns * turn[1] - turns * turn[2];
    const Traced z = rest * rest;
    const Traced square = z * z;
    const Traced chord = rest * half_angle_series<1>(z, square);
    return {chord * half_angle_series<0>(z, square), 1.0 - 0.5 * chord * chord};
}

Traced whole_power(const Traced& base, int exponent) {
    if (exponent < 0) return 1.0 / whole_power(base, -exponent);
    if (exponent == 0) return 1;
    const Traced half = whole_power(base, exponent / 2);
    return exponent % 2 == 0 ? half * half : half * half * base;
}

}  // namespace

Traced apply(Op op, const Traced& a, const Traced& b) {
    Tape* tape = a.tape_ != nullptr || !is_binary(op) ? a.tape_ : b.tape_;
    if (tape == nullptr || tape->is_spoilt_) return apply(op, a.estimate_, b.estimate_);
    switch (op) {
        case Op::add: return tape->sum(a, b);
        case Op::subtract: return tape->sum(a, -b);
        case Op::multiply: return tape->product(a, b);
        case Op::divide: return tape->product(a, b.is_constant() ? 1 / b.estimate_ : tape->other(op, 1, b));
        case Op::negate: return -a;
        case Op::abs: return tape->other(Op::max, a, -a);
        case Op::sin:
        case Op::cos:
            if (const int node = tape->node_of(a); std::exchange(tape->last_angle_, node) != node)
                tape->last_sine_and_cosine_ = sine_and_cosine(a);
            return tape->last_sine_and_cosine_[op == Op::sin ? 0 : 1];
        default: break;
    }
    if (op == Op::power && equals(b, std::round(b.estimate_)) && std::abs(b.estimate_) <= highest_written_power)
        return whole_power(a, static_cast<int>(b.estimate_));
    return tape->other(op, a, is_binary(op) ? b : a);
}

double value_of(const Traced& number) {
    if (number.tape_ != nullptr) number.tape_->is_spoilt_ = true;
    return number.estimate_;
}

void assume_positive(const Traced& number) {
    if (number.tape_ != nullptr) number.tape_->margin_ = apply(Op::min, number.tape_->margin_, number);
}

Traced Tape::argument(double estimate) {
    return number_at(find_or_add({Op::name, static_cast<int>(nodes_.size())}), false, estimate);
}

int Tape::node_of(const Traced& number) {
    if (number.is_constant()) return find_or_add({Op::number, 0, 0, number.estimate_});
    return number.is_negated_ ? find_or_add({Op::multiply, number.node_, node_of(-1)}) : number.node_;
}

int Tape::find_or_add(const Node& node) {
    const auto entry_for = [this](const Node& wanted) -> int& {
        std::size_t place = hash_of(wanted) & (table_.size() - 1);
        while (table_[place] >= 0 && nodes_[table_[place]] != wanted) place = (place + 1) & (table_.size() - 1);
        return table_[place];
    };
    if (2 * nodes_.size() >= table_.size()) {
        table_.assign(std::max<std::size_t>(4 * table_.size(), 1024), -1);
        nodes_.reserve(table_.size() / 2);
        for (int k = 0; k < std::ssize(nodes_); ++k) entry_for(nodes_[k]) = k;
    }
    int& entry = entry_for(node);
    if (entry < 0) {
        entry = static_cast<int>(nodes_.size());
        nodes_.push_back(node);
        is_spoilt_ = is_spoilt_ || nodes_.size() > most_nodes;
    }
    return entry;
}

Traced Tape::number_at(int node, bool is_negated, double estimate) {
    Traced number = estimate;
    number.tape_ = this;
    number.node_ = node;
    number.is_negated_ = is_negated;
    return number;
}

Traced Tape::with_node(const Traced& number) {
    if (!number.is_constant()) return number;
    return number_at(node_of(std::abs(number.estimate_)), number.estimate_ < 0, number.estimate_);
}

Traced Tape::sum(const Traced& a, const Traced& b) {
    if (equals(a, 0) || equals(b, 0)) return equals(a, 0) ? b : a;
    Traced first = with_node(a);
    Traced second = with_node(b);
    if (second.node_ < first.node_) std::swap(first, second);
    const Op op = first.is_negated_ == second.is_negated_ ? Op::add : Op::subtract;
    if (op == Op::subtract && first.node_ == second.node_) return 0;
    // A sum whose sign is its own needs no negation later.
    if (op == Op::subtract && first.is_negated_) std::swap(first, second);
    return number_at(find_or_add({op, first.node_, second.node_}), first.is_negated_, a.estimate_ + b.estimate_);
}

Traced Tape::product(const Traced& a, const Traced& b) {
    if (b.is_constant() && !a.is_constant()) return product(b, a);
    if (equals(a, 0)) return 0;
    if (equals(a, 1) || equals(a, -1)) return a.estimate_ > 0 ? b : -b;
    const Traced own = with_node(a);
    return number_at(find_or_add({Op::multiply, std::min(own.node_, b.node_), std::max(own.node_, b.node_)}),
                     own.is_negated_ != b.is_negated_, a.estimate_ * b.estimate_);
}

Traced Tape::other(Op op, const Traced& a, const Traced& b) {
    const int first = node_of(a);
    return number_at(find_or_add({op, first, node_of(b)}), false, apply(op, a.estimate_, b.estimate_));
}

}  // namespace oscilla
