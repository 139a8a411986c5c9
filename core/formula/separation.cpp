#include <algorithm>

#include "core/formula/program.h"

namespace oscilla {

/// Goes through a program from the inside out, and gives each instruction as a sum of products. Their factors are
/// further instructions in a copy of the program.
class Program::Separation {
public:
    explicit Separation(const Program& whole) : work_(whole), one_(work_.emit({.op = Op::number, .number = 1})) {
        for (int k = 0; k < std::ssize(whole.code_); ++k) parts_.push_back(separate(k));
    }

    [[nodiscard]] std::optional<std::vector<Product>> products() const {
        if (parts_.back().terms.empty()) return std::nullopt;
        std::vector<Product> all;
        for (const Term& term : parts_.back().terms)
            all.push_back({work_.ending_at(term.shape), work_.ending_at(term.signal)});
        return all;
    }

private:
    static constexpr std::size_t most_terms = 16;
    struct Term {
        int shape, signal;
    };
    using Terms = std::vector<Term>;
    struct Part {
        bool along = false, in_run = false;  ///< how it changes
        Terms terms{};                       ///< none if it cannot be separated
    };

    int times(int a, int b) { return a == one_ ? b : b == one_ ? a : work_.emit(Op::multiply, a, b); }
    int over(int a, int b) { return b == one_ ? a : work_.emit(Op::divide, a, b); }
    int of(Op op, int a) { return work_.emit(op, a, a); }

    void add(Terms& sum, Term term) {
        const auto like = std::ranges::find(sum, term.signal, &Term::signal);
        if (like == sum.end()) return sum.push_back(term);
        like->shape = work_.emit(Op::add, like->shape, term.shape);
    }

    /// By the addition theorems, if the angle is a shape plus a signal.
    Terms wave(Op op, const Terms& angle) {
        int shape = work_.emit({.op = Op::number});
        int signal = shape;
        for (const Term& term : angle) {
            if (term.signal != one_ && work_.code_[term.shape].op != Op::number) return {};
            int& sum = term.signal == one_ ? shape : signal;
            sum = work_.emit(Op::add, sum, times(term.shape, term.signal));
        }
        const int slope = op == Op::sin ? of(Op::cos, shape) : of(Op::negate, of(Op::sin, shape));
        return {{of(op, shape), of(Op::cos, signal)}, {slope, of(Op::sin, signal)}};
    }

    Terms combine(Op op, const Terms& a, const Terms& b) {
        if (a.empty() || b.empty()) return {};
        if (op == Op::sin || op == Op::cos) return wave(op, a);
        Terms sum = op == Op::add || op == Op::subtract ? a : Terms{};
        for (const Term& last : b) {
            if (op == Op::add) add(sum, last);
            if (op == Op::subtract || op == Op::negate) add(sum, {of(Op::negate, last.shape), last.signal});
            for (const Term& first : a) {
                if (op == Op::multiply) add(sum, {times(first.shape, last.shape), times(first.signal, last.signal)});
                if (op == Op::divide && b.size() == 1)
                    add(sum, {over(first.shape, last.shape), over(first.signal, last.signal)});
            }
        }
        return sum.size() > most_terms ? Terms{} : sum;
    }

    Part separate(int index) {
        const Instruction step = work_.code_[index];
        Part part;
        if (step.op == Op::name) {
            part.along = step.address.bank >= Bank::index;
            part.in_run = !part.along;
        } else if (step.op != Op::number) {
            const Part& a = parts_[step.first];
            const Part& b = parts_[step.second];
            part = {a.along || b.along, a.in_run || b.in_run};
            // A constant factor goes into the shape, so that the entries of a list can share their signal.
            const bool scales = step.op == Op::multiply || step.op == Op::divide || step.op == Op::negate;
            if (part.in_run && (part.along || scales)) return {part.along, true, combine(step.op, a.terms, b.terms)};
        }
        part.terms = {part.in_run ? Term{one_, index} : Term{index, one_}};
        return part;
    }

    Program work_;
    int one_;
    std::vector<Part> parts_;  ///< of each instruction
};

std::optional<std::vector<Program::Product>> Program::separated() const {
    return code_.empty() ? std::vector<Product>{} : Separation(*this).products();
}

}  // namespace oscilla
