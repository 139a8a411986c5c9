#pragma once

#include <vector>

#include "core/dynamics/plant.h"

namespace oscilla {

/// The planar Newton–Euler recursion over the trees of bodies: O(n), and free of allocation. docs/computation.md
/// derives it in the symbols used here. `S` is double or `Dual`, or for the passes alone a `Batch` whose angles are
/// below `largest_quick_angle`. The plant must outlive this object.
///
/// A step calls `place_bodies`, then `push` or `turn` for each force and torque, and `accelerate`.
template <class S>
class Mechanics {
public:
    using Vector = Vector2<S>;

    /// A body, with all that hangs from it, needs the force A·a + U·α + b at its origin, and the moment
    /// U·a + D·α − `moment` about it.
    struct ArticulatedInertia {
        Vector b;
        S moment{};
        S a_xx{}, a_xy{}, a_yy{};
        Vector u;
        S d{};
    };

    /// Its articulated inertia is whole after `accelerate`.
    struct Body : ArticulatedInertia {
        S inverse_d{};
        Vector shift;     ///< of the origin, from the zero pose; kept apart so that small motion loses no digits
        Vector velocity;  ///< of the origin
        Vector acceleration;
        Vector attitude{1, 0};  ///< cos φ, sin φ
        S angle{};
        S rate{};
        S angular_acceleration{};
        Vector offset;  ///< of a link's hinge from its parent's origin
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

    /// These return the load's power.
    S push(const Plant::Point& at, const Vector& force) {
        Body& body = bodies_[at.body];
        const S moment = cross(arm(at), force);
        body.b -= force;
        body.moment += moment;
        return dot(force, body.velocity) + moment * body.rate;
    }
    S turn(int body, const S& torque) {
        bodies_[body].moment += torque;
        return torque * bodies_[body].rate;
    }
    /// Inward, then outward: writes the bodies' entries among the accelerations of all coordinates.
    void accelerate(S* accelerations);
    /// `place_bodies` and `accelerate` in one go, where gravity is the only load.
    void swing(const S* state, S* accelerations);
    /// After `accelerate`, for loads that depend on its result. `spread` then makes the outward pass again.
    void push_late(const Plant::Point& at, const Vector& force);
    void turn_late(int body, const S& torque) { carry_inward(body, {}, torque); }
    void spread(S* accelerations);

    // After `place_bodies`:
    [[nodiscard]] const Body& body(int index) const { return bodies_[index]; }
    /// From the body's origin.
    [[nodiscard]] Vector arm(const Plant::Point& at) const {
        return rotated(lifted(at.arm), bodies_[at.body].attitude);
    }
    [[nodiscard]] Vector position(const Plant::Point& at) const {
        return lifted(plant_->bodies[at.body].origin) + bodies_[at.body].shift + arm(at);
    }
    [[nodiscard]] Vector velocity(const Plant::Point& at) const {
        return bodies_[at.body].velocity + bodies_[at.body].rate * perpendicular(arm(at));
    }
    /// From where it is in the zero pose.
    [[nodiscard]] Vector shift(const Plant::Point& at) const {
        return bodies_[at.body].shift + (arm(at) - lifted(at.arm));
    }
    [[nodiscard]] S kinetic_energy() const;
    /// That of gravity.
    [[nodiscard]] S potential_energy() const;
    /// After `accelerate`: the force that its hinge exerts on a link, or that moves an anchor.
    [[nodiscard]] Vector hinge_force(int link) const;

    /// Also after `accelerate`.
    [[nodiscard]] Vector acceleration(const Plant::Point& at) const {
        const Body& own = bodies_[at.body];
        const Vector r = arm(at);
        return own.acceleration + own.angular_acceleration * perpendicular(r) - own.rate * own.rate * r;
    }

    static Vector lifted(Vec2 vector) { return {vector.x, vector.y}; }

private:
    /// All that the passes need of a body that moves, side by side in memory.
    struct Joint {
        System::BodyKind kind;
        bool loads_parent;      ///< it is a link, and its parent moves
        bool follows_parent;    ///< that is the joint before
        bool branches = false;  ///< a link hangs from it that is not the next joint
        int body, parent;
        int coordinate;  ///< of an anchor: its support
        Vec2 axis;       ///< a link's hinge on its parent, or a slider's track
        Vec2 first_moment;
        double mass, weight;
        double inertia;  ///< about the origin
    };
    void turn_links(const S* state);
    void place_link(const Joint& joint, std::size_t link, const S* state, const S* rates);
    void place_root(const Joint& joint, const S* state, const S* rates);
    /// Only loads and signals need `with_motion`, the shifts and velocities of links.
    void place_all(const S* state, bool with_motion);
    static void add(ArticulatedInertia& sum, const ArticulatedInertia& more);
    static ArticulatedInertia on_parent(const ArticulatedInertia& link, const S& inverse_d, const Vector& offset,
                                        const S& parent_rate);
    void pass_inward();
    void pass_outward(S* accelerations);
    void carry_inward(int body, Vector b, S moment);

    const Plant* plant_;
    std::vector<Joint> joints_;  ///< each link after its parent
    std::vector<int> angles_;    ///< the links' coordinates in that order, filled up to whole lanes
    std::vector<double> sines_, cosines_;
    std::vector<Body> bodies_;
    std::vector<Support> supports_;
};

}  // namespace oscilla
