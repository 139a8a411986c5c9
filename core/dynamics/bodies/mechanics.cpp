#include "core/dynamics/bodies/mechanics.h"

#include <utility>

#include "core/dynamics/bodies/joints.h"
#include "core/dynamics/bodies/placement.h"

namespace oscilla {

template <class S>
Mechanics<S>::Mechanics(const Plant& plant)
    : plant_(&plant),
      bodies_(plant.bodies.size()),
      supports_(plant.system->supports.size() + plant.beam_places.size()) {
    joints_.reserve(plant.bodies.size());
    for (const int k : plant.system->body_order) {
        const Plant::Body& given = plant.bodies[k];
        if (given.is_at_rest()) continue;
        const bool loads_parent = !plant.bodies[given.hinge.body].is_at_rest();
        const bool is_guided = given.has_track() && (loads_parent || given.is_curved || given.radius > 0);
        if (is_guided) {
            guides_.resize(bodies_.size());
            guides_[k].is_used = true;
        }
        const int support =
            given.beam_place < 0 ? given.support : static_cast<int>(plant.system->supports.size()) + given.beam_place;
        joints_.push_back(
            {.kind = given.kind,
             .is_guided = is_guided,
             .loads_parent = loads_parent,
             .follows_parent = given.is_link() && !joints_.empty() && joints_.back().body == given.hinge.body,
             .body = k,
             .parent = given.hinge.body,
             .coordinate = given.kind == System::BodyKind::anchor ? support : given.coordinate,
             .axis = given.is_link() ? given.hinge.arm : given.track,
             .first_moment = given.mass * given.com,
             .mass = given.mass,
             .weight = given.mass * plant.gravity,
             .inertia = given.inertia + given.added_inertia + given.mass * dot(given.com, given.com)});
        if (given.is_link()) angles_.push_back(given.coordinate);
    }
    std::vector<bool> branches(bodies_.size());
    for (auto joint = joints_.rbegin(); joint != joints_.rend(); ++joint) {
        joint->branches = branches[joint->body];
        if (joint->loads_parent && !joint->follows_parent) branches[joint->parent] = true;
    }
    while (angles_.size() % lane_count != 0) angles_.push_back(angles_.back());
    sines_.resize(angles_.size());
    cosines_.resize(angles_.size());
    move_anchors(0);
}

template <class S>
void Mechanics<S>::place_bodies(const S* state) {
    if (!plant_->beam_places.empty()) follow_beams(state);
    at_full_width<S>([this, state] { place_all(state); });
}

template <class S>
void Mechanics<S>::add(ArticulatedInertia& sum, const ArticulatedInertia& more) {
    sum = {sum.b + more.b,       sum.moment + more.moment, sum.a_xx + more.a_xx, sum.a_xy + more.a_xy,
           sum.a_yy + more.a_yy, sum.u + more.u,           sum.d + more.d};
}

/// The hinge passes no moment, which eliminates the link's α.
template <class S>
auto Mechanics<S>::on_parent(const ArticulatedInertia& link, const S& inverse_d, const Vector& offset,
                             const S& parent_rate) -> ArticulatedInertia {
    const Vector across = perpendicular(offset);
    const Vector lever = inverse_d * link.u;
    ArticulatedInertia passed{.a_xx = link.a_xx - link.u.x * lever.x,
                              .a_xy = link.a_xy - link.u.x * lever.y,
                              .a_yy = link.a_yy - link.u.y * lever.y};
    passed.b = link.b + link.moment * lever - parent_rate * parent_rate * times_a(passed, offset);
    passed.moment = -dot(across, passed.b);
    // Written out, this need not wait for the new A. It is all that the parent's division waits for.
    const Vector rigid = times_a(link, across);
    const S reach = dot(link.u, across);
    passed.u = rigid - reach * lever;
    passed.d = dot(across, rigid) - (reach * reach) * inverse_d;
    return passed;
}

/// Along a row of links the inertia stays in registers; only a branch leaves it with the parent.
template <class S>
void Mechanics<S>::pass_inward() {
    const double gravity = plant_->gravity;
    ArticulatedInertia passed;
    for (auto joint = joints_.rbegin(); joint != joints_.rend(); ++joint) {
        Body& body = bodies_[joint->body];
        ArticulatedInertia own = passed;
        if (joint->branches) {
            add(own, body);
        } else {
            own.b += body.b;
            own.moment += body.moment;
        }
        const Vector lever = rotated(lifted(joint->first_moment), body.attitude);
        own.b.y += joint->weight;
        own.b -= body.rate * body.rate * lever;
        own.moment -= gravity * lever.x;
        own.a_xx += joint->mass;
        own.a_yy += joint->mass;
        own.u += perpendicular(lever);
        own.d += joint->inertia;
        static_cast<ArticulatedInertia&>(body) = own;
        passed = {};
        if (joint->kind != System::BodyKind::link) {
            if (joint->is_guided) pass_guided_inward(*joint);
            continue;
        }
        const S inverse_d = body.inverse_d = 1.0 / own.d;
        if (!joint->loads_parent) continue;
        passed = on_parent(own, inverse_d, body.offset, bodies_[joint->parent].rate);
        if (!joint->follows_parent) add(bodies_[joint->parent], std::exchange(passed, {}));
    }
}

template <class S>
void Mechanics<S>::pass_outward(S* accelerations) {
    for (const Joint& joint : joints_) {
        Body& body = bodies_[joint.body];
        S* result = accelerations + joint.coordinate;
        if (joint.kind == System::BodyKind::link) {
            const Body& parent = bodies_[joint.parent];
            const Vector a = (parent.acceleration - parent.rate * parent.rate * body.offset) +
                             parent.angular_acceleration * perpendicular(body.offset);
            const S alpha = (body.moment - dot(body.u, a)) * body.inverse_d;
            body.acceleration = a;
            *result = body.angular_acceleration = alpha;
        } else if (joint.kind == System::BodyKind::slider && !joint.is_guided) {
            const Vector e = lifted(joint.axis);
            const S along = -dot(e, body.b) / dot(e, times_a(body, e));
            body.acceleration = along * e;
            *result = along;
        } else if (joint.kind == System::BodyKind::free) {
            const S ratio = body.a_xy / body.a_xx;
            result[1] = body.acceleration.y = (ratio * body.b.x - body.b.y) / (body.a_yy - ratio * body.a_xy);
            result[0] = body.acceleration.x = -body.b.x / body.a_xx - ratio * body.acceleration.y;
        } else if (joint.kind != System::BodyKind::anchor) {
            pass_other_outward(joint, accelerations);
        }
    }
}

template <class S>
void Mechanics<S>::accelerate(S* accelerations) {
    at_full_width<S>([this, accelerations] {
        pass_inward();
        pass_outward(accelerations);
    });
}

template <class S>
void Mechanics<S>::add_late(std::vector<Load>& loads, S* accelerations) {
    at_full_width<S>([this, &loads, accelerations] {
        const S none{};
        for (auto joint = joints_.rbegin(); joint != joints_.rend(); ++joint) {
            const Load load = std::exchange(loads[joint->body], {});
            bodies_[joint->body].b += load.b;
            bodies_[joint->body].moment += load.moment;
            if (!joint->loads_parent) continue;
            const Load passed = passed_to_carrier(joint->body, load, &none);
            loads[joint->parent].b += passed.b;
            loads[joint->parent].moment += passed.moment;
        }
        pass_outward(accelerations);
    });
}

template <class S>
auto Mechanics<S>::hinge_force(int index) const -> Vector {
    const Body& body = bodies_[index];
    return times_a(body, body.acceleration) + body.angular_acceleration * body.u + body.b;
}

template <class S>
S Mechanics<S>::kinetic_energy() const {
    S twice{};
    for (int k = 0; k < static_cast<int>(bodies_.size()); ++k) {
        const Plant::Body& given = plant_->bodies[k];
        const Vector v = velocity({k, given.com});
        twice += given.mass * dot(v, v) + given.inertia * bodies_[k].rate * bodies_[k].rate;
    }
    return 0.5 * twice;
}

template <class S>
std::array<S, 3> Mechanics<S>::momentum() const {
    Vector linear;
    S angular{};
    for (int k = 0; k < static_cast<int>(bodies_.size()); ++k) {
        const Plant::Body& given = plant_->bodies[k];
        const Vector own = S(given.mass) * velocity({k, given.com});
        linear += own;
        angular += cross(position({k, given.com}), own) + given.inertia * bodies_[k].rate;
    }
    return {linear.x, linear.y, angular};
}

template <class S>
S Mechanics<S>::potential_energy() const {
    S energy{};
    for (int k = 0; k < static_cast<int>(bodies_.size()); ++k) {
        energy += plant_->bodies[k].mass * plant_->gravity * position({k, plant_->bodies[k].com}).y;
    }
    return energy;
}

template class Mechanics<double>;
template class Mechanics<Dual>;
template class Mechanics<Traced>;

}  // namespace oscilla
