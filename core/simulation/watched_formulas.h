#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "core/simulation/stepper.h"

namespace oscilla {

/// The formulas on which a plant's rates depend and which change in a run, with the plant's numbers put in. Each name
/// that is left stands for an operand: the time, i, z, or any scalar that an evaluation of the plant gives.
class WatchedFormulas {
public:
    explicit WatchedFormulas(const Plant& plant);

    /// A formula or a part of one, for the masses or cells `first` … `last`.
    struct Entry {
        Expression expression;
        Place place;
        int first = 0;
        int last = 0;
        double cell_width = 0;
        bool reads_time = false;  ///< or a signal that may
    };
    /// The largest parts that depend on time alone and hold an operation that `can_be_sharp`. They can be tested before
    /// a step is taken.
    [[nodiscard]] const std::vector<Entry>& of_time() const { return of_time_; }
    /// Those with a sharp operation on anything else. They must be tested along the step.
    [[nodiscard]] const std::vector<Entry>& of_state() const { return of_state_; }
    /// Whether there is a `step` or `sign` of more than time.
    [[nodiscard]] bool has_state_jumps() const { return has_state_jumps_; }

    static constexpr int time_operand = 0, index_operand = 1, depth_operand = 2, first_state_operand = 3;
    [[nodiscard]] static int operand_of(const std::string& name);
    [[nodiscard]] std::size_t operand_count() const { return first_state_operand + operands_.size(); }
    /// Sets the operands from `first_state_operand` on. It evaluates the right side only if one is not in the state.
    void read_operands(RightSide& right_side, double time, const State& state, std::span<double> operands);

private:
    /// Gives a scalar from an evaluation.
    using Reader = std::function<double(Dynamics<double>&)>;
    /// Names that only one formula has.
    using Locals = std::map<std::string, Expression>;
    struct Operand {
        int slot = -1;
        Reader read{};  ///< without a slot
    };

    void gather();
    void watch(const Quantity& quantity);
    void watch(const Profile& profile, int count, double cell_width);
    void watch(const System::Controller& controller, const Plant::Controller& gains);
    [[nodiscard]] Expression new_operand(Operand operand);
    [[nodiscard]] Expression bound(const Expression& expression, const Locals& locals);
    [[nodiscard]] Expression meaning_of(const std::string& name);
    void split(const Expression& expression, const Entry& whole, bool is_covered);

    const Plant* plant_;
    std::vector<Entry> of_time_, of_state_;
    std::set<std::string> known_;  ///< the texts of those of time
    bool has_state_jumps_ = false;
    std::vector<Operand> operands_;
    std::map<std::string, Expression> meanings_;
    State rates_;  ///< empty unless an operand needs an evaluation
};

}  // namespace oscilla
