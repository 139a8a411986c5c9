#pragma once

#include <vector>

#include "core/dynamics/bodies/measure.h"
#include "core/dynamics/power.h"

namespace oscilla {

/// The springs and dampers of a plant that are linear and act on points of bodies alone, in arrays of their own. `S` is
/// double, `Dual` or `Traced`.
class PlainElements {
public:
    explicit PlainElements(const Plant& plant);

    static bool holds(const System::Element& element) {
        return element.is_plain() && !element.measure.wraps() && element.heats < 0;
    }
    [[nodiscard]] bool empty() const { return springs_.empty() && dampers_.empty(); }
    /// Returns the power that the dampers take.
    template <class S>
    S apply(Mechanics<S>& pose) const;

private:
    std::vector<Plant::Element> springs_, dampers_;
};

/// The forces of all elements, and the rates of the inner states. `S` is double, `Dual` or `Traced`. The plant must
/// outlive this object. The pose is the one after `Mechanics::place_bodies`.
template <class S>
class Elements {
public:
    explicit Elements(const Plant& plant);

    /// Of `rates`, which has all slots, it writes those of the inner states.
    void apply(Mechanics<S>& pose, const Variables<S>& variables, S* rates, Power<S>& power) const;

    // After `apply`:
    /// The tension of a spring or damper, or the value of a load.
    [[nodiscard]] S force(int element, const Mechanics<S>& pose, const Variables<S>& variables, const S* rates) const;
    /// A formula that may read the stretch and the rate of that element's measure, unless it is −1.
    [[nodiscard]] S run(const Program& formula, int element, const Mechanics<S>& pose, Variables<S> variables) const;
    /// The place of a law that has no finite value.
    [[nodiscard]] std::optional<Place> undefined_law(const Mechanics<S>& pose, const Variables<S>& variables,
                                                     const S* rates) const;

private:
    struct Evaluation {
        Vector2<S> axis;
        S rate;
        S force;
    };
    [[nodiscard]] Evaluation evaluate(int element, const Mechanics<S>& pose, Variables<S> variables,
                                      const S* rates) const;

    const Plant* plant_;
    PlainElements plain_;
    std::vector<int> loads_, others_;
    std::vector<Program> laws_, inner_rates_;  ///< with the plant's settings put in
};

/// The potential energy in all elements.
template <class S>
S stored_energy(const Plant& plant, const Mechanics<S>& pose, const S* state);

}  // namespace oscilla
