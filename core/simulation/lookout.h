#pragma once

#include <optional>
#include <vector>

#include "core/dynamics/plant.h"

namespace oscilla {

/// Watches a plant's formulas for what a stepper's error estimate cannot see: a jump or a narrow pulse inside a step.
/// It bounds them over the whole step by interval arithmetic, so it needs no formula to be of a special form.
class Lookout {
public:
    explicit Lookout(SharedPlant plant);

    /// Two instants as close as rounding allows, with a jump of `step` or `sign` between them.
    struct Jump {
        double before;
        double after;
    };
    /// The first jump of a formula of time in (from, to].
    [[nodiscard]] std::optional<Jump> first_jump(double from, double to) const;
    /// A time in (from, to) at which a formula of time is far from all that its ends and thirds suggest.
    [[nodiscard]] std::optional<double> hidden_peak(double from, double to) const;

    /// Whether no formula of time changes at all from `from` to `to`.
    [[nodiscard]] bool is_steady(double from, double to) const;
    [[nodiscard]] bool has_drives() const { return !drives_.empty(); }

    /// The place of a `step` or `sign` of the state that differs between two states; null if there is none.
    [[nodiscard]] const Place* flipped_switch(double time, const State& one, const State& other) const;
    [[nodiscard]] bool has_switches() const { return !switches_.empty(); }

private:
    /// A piece of a formula, for the masses or cells `first` … `last`.
    struct Watch {
        Program program;
        Place place;
        int first;
        int last;
        double width;

        template <class S>
        S at(Variables<S> variables, int index) const;
    };
    void watch(const Formula& formula, const Watch& where);
    void watch(const Profile& profile, int count, double width);

    SharedPlant plant_;
    std::vector<Watch> jumps_;     ///< each `step` and `sign` of time alone
    std::vector<Watch> drives_;    ///< the largest pieces that depend on time alone, and their terms
    std::vector<Watch> switches_;  ///< each `step` and `sign` of the state
};

}  // namespace oscilla
