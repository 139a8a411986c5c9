#pragma once

#include <array>
#include <vector>

#include "core/formula/expression.h"

namespace oscilla {

class Tape;

/// A number whose computation is being written on a `Tape`. Running the engine once on these gives straight-line code
/// for one model, from which all that is constant, 0 or computed twice has gone.
class Traced {
public:
    Traced() = default;
    Traced(double constant) : estimate_(constant) {}  // NOLINT(google-explicit-constructor): constants mix in freely

    [[nodiscard]] bool is_constant() const { return tape_ == nullptr; }

    /// `b` is ignored where `op` takes one operand.
    friend Traced apply(Op op, const Traced& a, const Traced& b);
    Traced& operator+=(const Traced& b) { return *this = *this + b; }
    Traced& operator-=(const Traced& b) { return *this = *this - b; }
    friend Traced operator-(Traced a) {
        a.estimate_ = -a.estimate_;
        a.is_negated_ = !a.is_negated_;
        return a;
    }
    friend Traced operator+(const Traced& a, const Traced& b) { return apply(Op::add, a, b); }
    friend Traced operator-(const Traced& a, const Traced& b) { return apply(Op::subtract, a, b); }
    friend Traced operator*(const Traced& a, const Traced& b) { return apply(Op::multiply, a, b); }
    friend Traced operator/(const Traced& a, const Traced& b) { return apply(Op::divide, a, b); }
    friend Traced sin(const Traced& a) { return apply(Op::sin, a, a); }
    friend Traced cos(const Traced& a) { return apply(Op::cos, a, a); }
    friend Traced sqrt(const Traced& a) { return apply(Op::sqrt, a, a); }

    /// The tape cannot hold what is done with a plain number, so unless this one is constant, that spoils the tape.
    friend double value_of(const Traced& number);
    /// Its value where the tape is being written, for a choice that changes no result, such as that of a pivot.
    friend double estimate_of(const Traced& number) { return number.estimate_; }
    /// The tape is valid only where the number is not below 0.
    friend void assume_positive(const Traced& number);

private:
    friend class Tape;

    Tape* tape_ = nullptr;
    int node_ = 0;
    bool is_negated_ = false;
    double estimate_ = 0;
};

// The same for the other kinds of number.
template <class S>
double estimate_of(const S& number) {
    return value_of(number);
}
template <class S>
void assume_positive(const S& /*number*/) {}

/// A test that a tape can hold: it is then valid only where the test comes out the same.
template <class S>
bool exceeds(const S& number, const S& bound) {
    const bool is_so = estimate_of(number) > estimate_of(bound);
    assume_positive(is_so ? number - bound : bound - number);
    return is_so;
}

/// The operations that `Traced` numbers have gone through, each once. Sines, cosines and whole powers are written out
/// in sums and products.
class Tape {
public:
    /// An `Op::name` is an argument.
    struct Node {
        Op op;
        int first = 0, second = 0;  ///< its operands, which are the same if it has one
        double number = 0;

        bool operator==(const Node&) const = default;
    };

    Tape() = default;
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() = default;

    /// The arguments come first, before any operation.
    Traced argument(double estimate);
    /// The node that has this value.
    int node_of(const Traced& number);
    /// Below 0 wherever an assumption does not hold.
    [[nodiscard]] const Traced& margin() const { return margin_; }

    /// Each after its operands.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// Whether something could not be written down, or the tape has grown too long to pay.
    [[nodiscard]] bool is_spoilt() const { return is_spoilt_; }

private:
    friend Traced apply(Op op, const Traced& a, const Traced& b);
    friend double value_of(const Traced& number);
    friend void assume_positive(const Traced& number);

    int find_or_add(const Node& node);
    [[nodiscard]] Traced number_at(int node, bool is_negated, double estimate);
    /// Even a constant then has a node, which holds its magnitude.
    Traced with_node(const Traced& number);
    Traced sum(const Traced& a, const Traced& b);
    Traced product(const Traced& a, const Traced& b);
    Traced other(Op op, const Traced& a, const Traced& b);

    std::vector<Node> nodes_;
    std::vector<int> table_;  ///< of the nodes, by their hash
    Traced margin_ = 1;
    bool is_spoilt_ = false;
    int last_angle_ = -1;
    std::array<Traced, 2> last_sine_and_cosine_{};
};

}  // namespace oscilla
