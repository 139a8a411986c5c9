#pragma once

#include <vector>

#include "core/dynamics/plant.h"

namespace oscilla {

/// The planar Newton–Euler recursion over the trees of bodies: O(n), and free of allocation. docs/computation.md
/// derives it in the symbols used here. `S` is double or `Dual`. The plant must outlive this object.
///
/// A step calls `place_bodies`, `apply_elements`, `push` or `turn` for each outer load, and `accelerate`.
template <class S>
class Mechanics {
public:
    using Vector = Vector2<S>;

    struct Body {
        Vector shift;     ///< of the origin, from the zero pose; kept apart so that small motion loses no digits
        Vector velocity;  ///< of the origin
        Vector acceleration;
        Vector attitude{1, 0};  ///< cos φ, sin φ
        S angle{};
        S rate{};

        /// The force needed at the origin to give it the acceleration a, with all that hangs from it, is A·a + b.
        S a_xx{}, a_xy{}, a_yy{};
        Vector b;
        /// Its angular acceleration is then (moment − U·a)/D.
        Vector u;
        S d{};
        S moment{};
    };

    struct Support {
        Vector shift, velocity, acceleration;
    };

    /// The anchors are where they are at t = 0.
    explicit Mechanics(const Plant& plant);

    /// These take effect with the next `place_bodies`.
    void move_anchors(const S& time);
    [[nodiscard]] Support& support(int index) { return supports_[index]; }

    /// Outward: every body's position and velocity. Clears all loads but gravity.
    void place_bodies(const S* state);
    /// Applies all springs and dampers, and returns the power that the dampers take.
    S apply_elements();
    /// These return the load's power.
    S push(const Plant::Point& at, const Vector& force);
    S turn(int body, const S& torque);
    /// Inward, then outward: writes the bodies' entries among the accelerations of all coordinates.
    void accelerate(S* accelerations);

    // After `place_bodies`:
    [[nodiscard]] const Body& body(int index) const { return bodies_[index]; }
    /// From the body's origin.
    [[nodiscard]] Vector arm(const Plant::Point& at) const;
    [[nodiscard]] Vector position(const Plant::Point& at) const;
    [[nodiscard]] Vector velocity(const Plant::Point& at) const;
    [[nodiscard]] Vector gap(const Plant::Span& span) const;
    [[nodiscard]] S tension(const Plant::Spring& spring) const;
    [[nodiscard]] S tension(const Plant::Damper& damper) const;
    [[nodiscard]] S spring_torque(const Plant::Torsion& spring) const;
    [[nodiscard]] S damper_torque(const Plant::Torsion& damper) const;
    [[nodiscard]] S kinetic_energy() const;
    [[nodiscard]] S potential_energy() const;
    /// After `accelerate`: the force that its hinge exerts on a link, or that moves an anchor.
    [[nodiscard]] Vector hinge_force(int link) const { return needed_force(bodies_[link], bodies_[link].acceleration); }

private:
    /// How much longer a span is than `rest_length`, and the direction in which tension pulls its `from` end.
    struct Extension {
        S amount;
        Vector axis;
    };
    [[nodiscard]] Extension extension(const Plant::Span& span, double rest_length) const;
    [[nodiscard]] Vector shift(const Plant::Point& at) const;
    static Vector needed_force(const Body& body, const Vector& acceleration);
    static void carry(Body& parent, const Body& load, const Vector& arm);
    void pull_ends(const Plant::Span& span, const Vector& force);

    const Plant* plant_;
    std::vector<Body> bodies_;
    std::vector<Support> supports_;
};

}  // namespace oscilla
