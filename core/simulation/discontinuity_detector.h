#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/formula/smoothness.h"
#include "core/simulation/watched_formulas.h"

namespace oscilla {

/// Finds what a stepper's error estimate cannot see because it may lie between the stages: a jump, a kink or a narrow
/// peak of one of the `WatchedFormulas`. The plant must outlive this object.
class DiscontinuityDetector {
public:
    explicit DiscontinuityDetector(const Plant& plant);

    /// How far all formulas are smooth.
    struct Limit {
        double end;
        /// Set if there is a switch between `end` and this instant, which is as close to it as rounding allows.
        std::optional<double> after{};
        const WatchedFormulas::Entry* cause = nullptr;  ///< null if nothing ends the stretch early
        bool is_near_switch = false;                    ///< a switch lies there, or may
        bool is_singular = false;                       ///< not even the `shortest` stretch is smooth
    };
    /// For the formulas of time alone. Only a switch ends the stretch before `from + shortest`.
    [[nodiscard]] Limit limit_in_time(double from, double to, double shortest);
    /// For the others, along a step's interpolant.
    using StateAt = std::function<void(double time, State& state)>;
    [[nodiscard]] Limit limit_along(RightSide& right_side, const StateAt& state_at, double from, double to,
                                    double shortest);

    [[nodiscard]] const WatchedFormulas& formulas() const { return formulas_; }

private:
    struct Watch {
        const WatchedFormulas::Entry* entry;
        SmoothnessTest test;
    };
    Limit search(std::vector<Watch>& watches, double from, double to, double shortest);
    void read_operands(double time);
    void sample(double from, double to);
    void select(const Watch& watch, int index);
    [[nodiscard]] Limit locate(Watch& watch, int node, double before, double after, double resolution);

    WatchedFormulas formulas_;
    std::vector<Watch> in_time_, along_;
    std::vector<double> operands_;
    std::vector<PointValues> samples_;  ///< of each operand
    State state_;
    // Of a search along a step; else null:
    RightSide* right_side_ = nullptr;
    const StateAt* state_at_ = nullptr;
};

}  // namespace oscilla
