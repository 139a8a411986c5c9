#pragma once

#include <optional>
#include <vector>

#include "core/dynamics/constraints/linkage.h"

namespace oscilla {

/// Moves a state's coordinates until its constraints hold and no limit is passed. Distances are measured in
/// `Linkage::reach`·q. The plant must outlive this object.
class LoopProjection {
public:
    explicit LoopProjection(const Plant& plant);

    /// To the nearest such pose, from however far. The coordinates in `kept` move only if they must. Where there is no
    /// such pose it gives the part to blame, and leaves the state as it was.
    std::optional<Problem> close(double time, State& state, const std::vector<int>& kept = {});
    /// Takes away a step's drift, without moving what the state's modes hold.
    void restore(double time, State& state);
    /// The constraint that is furthest from holding, if that is more than drift.
    std::optional<Problem> broken_constraint(double time, const State& state);
    /// Gives the coordinates whose rate is 0 the rates that the others need, as far as that is enough.
    void complete_rates(double time, State& state);

    /// Which coordinates the constraints decide once the others are given, in this pose: those that are driven, and
    /// then the last in the file that will do.
    std::vector<int> dependent_coordinates(double time, const State& state);

private:
    struct Hold {
        int contact;
        double value;
    };
    void begin(double time);
    [[nodiscard]] double reach_of(const Plant::Contact& contact) const;
    double measure(const State& state);
    [[nodiscard]] double rounding(const State& state) const;
    void factorise();
    [[nodiscard]] const std::vector<double>& least_change();
    void move(State& state, const std::vector<double>& change, double share) const;
    [[nodiscard]] double distance(const State& a, const State& b) const;
    void place_holds(State& state) const;
    bool descend(State& state, int most_steps);
    std::optional<Hold> passed_limit(const State& state);
    bool descend_within_stops(State& state);
    void follow_drives(double time, State& state);
    void approach(const State& goal, State& state);
    [[nodiscard]] Problem blame(double time);

    const Plant* plant_;
    Linkage linkage_;
    Mechanics<double> pose_;
    RowBasis<double> basis_;
    std::vector<int> order_;  ///< of the contacts
    bool is_linear_;          ///< all constraints are
    bool needs_projection_;
    double size_ = 0;            ///< of the mechanism and its distance from the origin, m
    bool may_be_wound_ = false;  ///< a rope may have swung round its drum any number of times
    std::vector<Hold> holds_;
    std::vector<bool> frozen_;  ///< of each column
    std::vector<double> errors_, reduced_, change_;
    State trial_;
};

/// The coordinates that are left once the constraints have taken theirs, at the start. The plant must have no problems.
int degrees_of_freedom(const Plant& plant);

}  // namespace oscilla
