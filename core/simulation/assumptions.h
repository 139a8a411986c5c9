#pragma once

#include <functional>

#include "core/dynamics/engine/dynamics.h"
#include "core/simulation/warnings.h"

namespace oscilla {

/// Watches what ropes and wheels take for granted: a rope pulls and has some length left between two pulleys, and a
/// wheel presses on its ground. It also watches that a heat network stays above absolute zero. The plant must outlive
/// this object.
class Assumptions {
public:
    explicit Assumptions(const Plant& plant);

    using StateAt = std::function<void(double time, State& state)>;
    /// Samples a step at least once in `spacing`, and notes when each is first broken.
    void check(Dynamics<double>& dynamics, double begin, double end, double spacing, const StateAt& state_at,
               Warnings& warnings);
    /// That of a rope's section that takes a negative impulse.
    [[nodiscard]] Problem pushes(int constraint, double time) const { return warning({Kind::pulls, constraint}, time); }
    [[nodiscard]] bool empty() const { return open_.empty(); }

private:
    enum class Kind : std::uint8_t { pulls, presses, has_length, keeps_heading, node_is_warm, end_is_warm };
    struct Assumption {
        Kind kind;
        int index;  ///< the constraint, the body, the rod, the conductor, or else the part
        const Plant::Measure* span = nullptr;
    };
    [[nodiscard]] double coldest(const Assumption& assumption, Dynamics<double>& now) const;
    bool is_broken(const Assumption& assumption, Dynamics<double>& now, double lately);
    [[nodiscard]] Problem warning(const Assumption& assumption, double time) const;

    const Plant* plant_;
    std::vector<Assumption> open_;  ///< not broken so far
    double force_scale_ = 0;        ///< the weight of all, or the largest force so far
    bool has_begun_ = false;
    State state_, rates_;
};

}  // namespace oscilla
