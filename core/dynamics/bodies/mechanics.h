#pragma once

#include <vector>

#include "core/dynamics/plant.h"

namespace oscilla {

/// The planar Newton–Euler recursion over the trees of bodies: O(n), and free of allocation. docs/computation.md
/// derives it in the symbols used here. `S` is double, `Dual` or `Traced`. The plant must outlive this object.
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
        Vector offset;  ///< of its origin from its carrier's
    };

    /// A load on a body, with the signs of `ArticulatedInertia`: the force −b at its origin, and a moment.
    struct Load {
        Vector b;
        S moment{};
    };
    /// A body's own acceleration, or its share of it.
    struct Acceleration {
        Vector linear;
        S angular{};
    };

    struct Support {
        Vector shift, velocity, acceleration;
    };

    /// The anchors are where they are at t = 0.
    explicit Mechanics(const Plant& plant);

    /// These take effect with the next `place_bodies`.
    void move_anchors(const S& time);
    [[nodiscard]] Support& support(int index) { return supports_[index]; }
    [[nodiscard]] const Support& support(int index) const { return supports_[index]; }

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
    /// After `accelerate`, for loads that depend on its result: adds one to each body, and makes both passes again. It
    /// uses `loads` up.
    void add_late(std::vector<Load>& loads, S* accelerations);

    // The two passes are linear in the loads. After `accelerate`, these take one joint's step in them for bodies at
    // rest, with `own` for the forces on the body's coordinates apart from `load`.
    [[nodiscard]] Load passed_to_carrier(int body, const Load& load, const S* own) const;
    /// Writes the accelerations of its coordinates.
    Acceleration respond(int body, const Load& load, const S* own, const Acceleration& carrier, S* accelerations) const;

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
    /// The velocity of a slider or wheel against its carrier, for each unit of its coordinate's rate.
    [[nodiscard]] Vector tangent(int body) const {
        return is_guided(body) ? guides_[body].tangent : lifted(plant_->bodies[body].track);
    }
    /// The coordinate of a slider or wheel, its rate, and after `accelerate` its acceleration.
    [[nodiscard]] std::array<S, 3> travel(int body) const {
        if (is_guided(body)) return guides_[body].travel;
        const Body& own = bodies_[body];
        return {dot(own.shift, tangent(body)), dot(own.velocity, tangent(body)), dot(own.acceleration, tangent(body))};
    }
    [[nodiscard]] S kinetic_energy() const;
    /// Along x and y, and the angular one about the plane's origin.
    [[nodiscard]] std::array<S, 3> momentum() const;
    /// That of gravity.
    [[nodiscard]] S potential_energy() const;
    /// After `accelerate`: the force that its hinge, track or ground exerts on a body, or that moves an anchor.
    [[nodiscard]] Vector hinge_force(int index) const;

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
        bool is_guided;         ///< it has a `Guide`
        bool loads_parent;      ///< its carrier moves
        bool follows_parent;    ///< it is a link, and that is the joint before
        bool branches = false;  ///< it carries a body that does not follow it
        int body, parent;
        int coordinate;  ///< of an anchor: its support
        Vec2 axis;       ///< a link's hinge on its parent, or a slider's track
        Vec2 first_moment;
        double mass, weight;
        double inertia;  ///< about the origin
    };
    /// The joint of a wheel, or of a slider whose track is curved or moves. With t for `tangent` and k for
    /// `Plant::Body::roll`, its origin has the acceleration a_p + α_p·⊥offset + `bias` + t·q̈, and α is α_p + k·q̈.
    struct Guide {
        bool is_used = false;
        std::array<S, 3> travel{};  ///< q, q̇, q̈
        Vector tangent, bias;
        Vector h;      ///< A·t + U·k
        S h_moment{};  ///< U·t + D·k
    };
    [[nodiscard]] bool is_guided(int body) const { return !guides_.empty() && guides_[body].is_used; }
    // In joints.h, and kept out of the loops over the commoner joints:
    [[gnu::noinline]] void place_guided(const Joint& joint, const S* state, const S* rates);
    [[gnu::noinline]] void place_rigid(const Joint& joint, const S* state, const S* rates);
    [[gnu::noinline]] void pass_guided_inward(const Joint& joint);
    [[gnu::noinline]] void pass_other_outward(const Joint& joint, S* accelerations);

    [[gnu::noinline]] void follow_beams(const S* state);
    void turn_links(const S* state);
    void place_link(const Joint& joint, std::size_t link, const S* state, const S* rates);
    void place_root(const Joint& joint, const S* state, const S* rates);
    void place_all(const S* state);
    static void add(ArticulatedInertia& sum, const ArticulatedInertia& more);
    static ArticulatedInertia on_parent(const ArticulatedInertia& link, const S& inverse_d, const Vector& offset,
                                        const S& parent_rate);
    void pass_inward();
    void pass_outward(S* accelerations);

    const Plant* plant_;
    std::vector<Joint> joints_;  ///< each after its carrier
    std::vector<int> angles_;    ///< the links' coordinates in that order, filled up to whole lanes
    std::vector<double> sines_, cosines_;
    std::vector<Body> bodies_;
    std::vector<Support> supports_;  ///< the system's, and then the places on beams
    std::vector<Guide> guides_;      ///< of each body; empty if none has one
};

/// A·`vector`
template <class Inertia, class Vector>
Vector times_a(const Inertia& body, const Vector& vector) {
    return {body.a_xx * vector.x + body.a_xy * vector.y, body.a_xy * vector.x + body.a_yy * vector.y};
}

}  // namespace oscilla
