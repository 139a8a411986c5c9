#include "core/dynamics/mechanics.h"

#include <cmath>

namespace oscilla {
namespace {

template <class S>
Vector2<S> lifted(Vec2 vector) {
    return {vector.x, vector.y};
}

}  // namespace

template <class S>
Mechanics<S>::Mechanics(const Plant& plant)
    : plant_(&plant), bodies_(plant.bodies.size()), supports_(plant.system->supports.size()) {
    move_anchors(0);
}

template <class S>
void Mechanics<S>::move_anchors(const S& time) {
    const Variables<S> variables{plant_->settings.data(), time};
    const auto now = [&](const std::array<Quantity, 2>& pair) {
        return Vector{pair[0].program.run(variables), pair[1].program.run(variables)};
    };
    for (std::size_t k = 0; k < supports_.size(); ++k) {
        const System::Support& given = plant_->system->supports[k];
        supports_[k].shift = now(given.shift);
        if (plant_->supports_rest) continue;
        supports_[k].velocity = now(given.velocity);
        supports_[k].acceleration = now(given.acceleration);
    }
}

template <class S>
auto Mechanics<S>::arm(const Plant::Point& at) const -> Vector {
    return rotated(lifted<S>(at.arm), bodies_[at.body].attitude);
}

template <class S>
auto Mechanics<S>::shift(const Plant::Point& at) const -> Vector {
    return bodies_[at.body].shift + (arm(at) - lifted<S>(at.arm));
}

template <class S>
auto Mechanics<S>::position(const Plant::Point& at) const -> Vector {
    return lifted<S>(plant_->bodies[at.body].origin) + bodies_[at.body].shift + arm(at);
}

template <class S>
auto Mechanics<S>::velocity(const Plant::Point& at) const -> Vector {
    return bodies_[at.body].velocity + bodies_[at.body].rate * perpendicular(arm(at));
}

template <class S>
auto Mechanics<S>::gap(const Plant::Span& span) const -> Vector {
    return lifted<S>(span.gap) + (shift(span.to) - shift(span.from));
}

template <class S>
void Mechanics<S>::place_bodies(const S* state) {
    using std::cos;
    using std::sin;
    const S* rates = state + plant_->system->coordinates;
    for (const int k : plant_->system->body_order) {
        const Plant::Body& given = plant_->bodies[k];
        Body& body = bodies_[k] = {};
        const int q = given.coordinate;
        switch (given.kind) {
            case System::BodyKind::anchor:
                if (given.support >= 0) {
                    const Support& moved = supports_[given.support];
                    body = {moved.shift, moved.velocity, moved.acceleration};
                }
                continue;
            case System::BodyKind::slider:
                body.shift = state[q] * lifted<S>(given.track);
                body.velocity = rates[q] * lifted<S>(given.track);
                break;
            case System::BodyKind::free:
                body.shift = {state[q], state[q + 1]};
                body.velocity = {rates[q], rates[q + 1]};
                break;
            case System::BodyKind::link:
                body.shift = shift(given.hinge);
                body.velocity = velocity(given.hinge);
                body.angle = state[q];
                body.rate = rates[q];
                body.attitude = {cos(body.angle), sin(body.angle)};
                break;
        }
        // The body's own mass is a load like any other: A = m·I, and b holds up its weight.
        const Vector r = arm({k, given.com});
        const Vector bias = S(given.mass) * (Vector{0, plant_->gravity} - body.rate * body.rate * r);
        body.a_xx = body.a_yy = given.mass;
        body.b = bias;
        body.u = S(given.mass) * perpendicular(r);
        body.d = given.inertia + given.mass * dot(given.com, given.com);
        body.moment = -given.mass * plant_->gravity * r.x;
    }
}

template <class S>
auto Mechanics<S>::extension(const Plant::Span& span, double rest_length) const -> Extension {
    using std::sqrt;
    if (span.projected) {
        const Vector axis = lifted<S>(span.axis);
        return {dot(shift(span.to) - shift(span.from), axis) + (span.zero_length() - rest_length), axis};
    }
    const Vector between = gap(span);
    const S length = sqrt(dot(between, between));
    return {length - rest_length, value_of(length) > 0 ? between / length : Vector{}};
}

template <class S>
S Mechanics<S>::tension(const Plant::Spring& spring) const {
    return spring.stiffness * extension(spring.span, spring.rest_length).amount;
}

template <class S>
S Mechanics<S>::tension(const Plant::Damper& damper) const {
    const Plant::Span& span = damper.span;
    return damper.damping * dot(velocity(span.to) - velocity(span.from), extension(span, 0).axis);
}

template <class S>
S Mechanics<S>::spring_torque(const Plant::Torsion& spring) const {
    return spring.coefficient * (bodies_[spring.to].angle - bodies_[spring.from].angle - spring.rest_angle);
}

template <class S>
S Mechanics<S>::damper_torque(const Plant::Torsion& damper) const {
    return damper.coefficient * (bodies_[damper.to].rate - bodies_[damper.from].rate);
}

template <class S>
S Mechanics<S>::push(const Plant::Point& at, const Vector& force) {
    Body& body = bodies_[at.body];
    const S moment = cross(arm(at), force);
    body.b -= force;
    body.moment += moment;
    return dot(force, body.velocity) + moment * body.rate;
}

template <class S>
S Mechanics<S>::turn(int body, const S& torque) {
    bodies_[body].moment += torque;
    return torque * bodies_[body].rate;
}

template <class S>
void Mechanics<S>::pull_ends(const Plant::Span& span, const Vector& force) {
    push(span.from, force);
    push(span.to, -force);
}

template <class S>
S Mechanics<S>::apply_elements() {
    for (const Plant::Spring& spring : plant_->springs) {
        if (!spring.span.projected && spring.rest_length == 0) {  // smooth even where the ends meet
            pull_ends(spring.span, S(spring.stiffness) * gap(spring.span));
        } else {
            const Extension stretch = extension(spring.span, spring.rest_length);
            pull_ends(spring.span, spring.stiffness * stretch.amount * stretch.axis);
        }
    }
    S dissipation{};
    for (const Plant::Damper& damper : plant_->dampers) {
        const Vector axis = extension(damper.span, 0).axis;
        const S rate = dot(velocity(damper.span.to) - velocity(damper.span.from), axis);
        pull_ends(damper.span, damper.damping * rate * axis);
        dissipation += damper.damping * rate * rate;
    }
    for (const Plant::Torsion& spring : plant_->torsion_springs) {
        const S torque = spring_torque(spring);
        turn(spring.from, torque);
        turn(spring.to, -torque);
    }
    for (const Plant::Torsion& damper : plant_->torsion_dampers) {
        const S torque = damper_torque(damper);
        dissipation -= turn(damper.from, torque) + turn(damper.to, -torque);
    }
    return dissipation;
}

template <class S>
auto Mechanics<S>::needed_force(const Body& body, const Vector& acceleration) -> Vector {
    return Vector{body.a_xx * acceleration.x + body.a_xy * acceleration.y,
                  body.a_xy * acceleration.x + body.a_yy * acceleration.y} +
           body.b;
}

/// The load's origin, at `arm` = r from the parent's, accelerates with a + α·r⊥ − ω²·r.
template <class S>
void Mechanics<S>::carry(Body& parent, const Body& load, const Vector& arm) {
    const Vector across = perpendicular(arm);
    const Vector coupling{load.a_xx * across.x + load.a_xy * across.y, load.a_xy * across.x + load.a_yy * across.y};
    const Vector bias = needed_force(load, -(parent.rate * parent.rate) * arm);
    parent.a_xx += load.a_xx;
    parent.a_xy += load.a_xy;
    parent.a_yy += load.a_yy;
    parent.b += bias;
    parent.u += coupling;
    parent.d += dot(across, coupling);
    parent.moment -= dot(across, bias);
}

template <class S>
void Mechanics<S>::accelerate(S* accelerations) {
    const std::vector<int>& order = plant_->system->body_order;
    for (std::size_t position = order.size(); position-- > 0;) {
        const Plant::Body& given = plant_->bodies[order[position]];
        if (!given.is_link()) continue;
        Body& link = bodies_[order[position]];
        const Vector lever = link.u / link.d;  // the hinge passes no moment, which eliminates α
        link.a_xx -= link.u.x * lever.x;
        link.a_xy -= link.u.x * lever.y;
        link.a_yy -= link.u.y * lever.y;
        link.b += link.moment * lever;
        carry(bodies_[given.hinge.body], link, arm(given.hinge));
    }
    for (const int k : order) {
        const Plant::Body& given = plant_->bodies[k];
        Body& body = bodies_[k];
        if (given.kind == System::BodyKind::slider) {
            const Vector e = lifted<S>(given.track);
            const S inertia = body.a_xx * e.x * e.x + 2.0 * body.a_xy * e.x * e.y + body.a_yy * e.y * e.y;
            accelerations[given.coordinate] = -dot(e, body.b) / inertia;
            body.acceleration = accelerations[given.coordinate] * e;
        } else if (given.kind == System::BodyKind::free) {
            const S ratio = body.a_xy / body.a_xx;
            body.acceleration.y = (ratio * body.b.x - body.b.y) / (body.a_yy - ratio * body.a_xy);
            body.acceleration.x = -body.b.x / body.a_xx - ratio * body.acceleration.y;
            accelerations[given.coordinate] = body.acceleration.x;
            accelerations[given.coordinate + 1] = body.acceleration.y;
        } else if (given.is_link()) {
            const Body& parent = bodies_[given.hinge.body];
            body.acceleration = parent.acceleration;
            if (const Plant::Body& above = plant_->bodies[given.hinge.body]; above.is_link()) {
                const Vector r = arm(given.hinge);
                body.acceleration += accelerations[above.coordinate] * perpendicular(r) - parent.rate * parent.rate * r;
            }
            accelerations[given.coordinate] = (body.moment - dot(body.u, body.acceleration)) / body.d;
        }
    }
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
S Mechanics<S>::potential_energy() const {
    S energy{};
    for (int k = 0; k < static_cast<int>(bodies_.size()); ++k) {
        energy += plant_->bodies[k].mass * plant_->gravity * position({k, plant_->bodies[k].com}).y;
    }
    for (const Plant::Spring& spring : plant_->springs) {
        const S stretch = extension(spring.span, spring.rest_length).amount;
        energy += 0.5 * spring.stiffness * stretch * stretch;
    }
    for (const Plant::Torsion& spring : plant_->torsion_springs) {
        const S twist = bodies_[spring.to].angle - bodies_[spring.from].angle - spring.rest_angle;
        energy += 0.5 * spring.coefficient * twist * twist;
    }
    return energy;
}

template class Mechanics<double>;
template class Mechanics<Dual>;

}  // namespace oscilla
