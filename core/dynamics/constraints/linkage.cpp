#include "core/dynamics/constraints/linkage.h"

namespace oscilla {

Linkage::Linkage(const Plant& plant) : column(plant.bodies.size(), -1) {
    std::vector<int> root(plant.bodies.size());
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        root[k] = body.is_link() && plant.bodies[body.hinge.body].coordinate >= 0 ? root[body.hinge.body] : k;
    }
    std::vector<bool> involved(root.size());
    for (const Plant::Measure& held : plant.constraints)
        involved[root[held.from.body]] = involved[root[held.to.body]] = true;
    for (const Plant::Contact& contact : plant.contacts) involved[root[contact.body]] = true;
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        if (body.coordinate < 0 || !involved[root[k]]) continue;
        bodies.push_back(k);
        column[k] = columns();
        for (int j = 0; j < (body.kind == System::BodyKind::free ? 2 : 1); ++j) {
            coordinate.push_back(body.coordinate + j);
            reach.push_back(body.is_link() ? norm(body.tip) : 1);
        }
    }
}

template <class S>
void Linkage::add_gradients(const Plant& plant, const Mechanics<S>& pose, Grid<S>& rows) const {
    for (int k = 0; k < std::ssize(plant.constraints); ++k) {
        const Plant::Measure& held = plant.constraints[k];
        S* row = rows[k];
        for (const double sign : {-1.0, 1.0}) {
            const Vec2 axis = sign * held.axis;
            const Plant::Point& end = sign < 0 ? held.from : held.to;
            int body = end.body;
            for (Vector2<S> arm = pose.arm(end); plant.bodies[body].is_link(); body = plant.bodies[body].hinge.body) {
                row[column[body]] += cross(arm, pose.lifted(axis)) / reach[column[body]];
                arm = pose.body(body).offset;
            }
            const Plant::Body& root = plant.bodies[body];
            if (root.kind == System::BodyKind::slider) row[column[body]] += dot(root.track, axis);
            if (root.kind != System::BodyKind::free) continue;
            row[column[body]] += axis.x;
            row[column[body] + 1] += axis.y;
        }
    }
}

void constraint_rates(const Plant& plant, const Mechanics<double>& pose, std::vector<double>& rates) {
    for (std::size_t k = 0; k < plant.constraints.size(); ++k)
        rates[k] = measure_rate(pose, plant.constraints[k], plant.constraints[k].axis);
}

template void Linkage::add_gradients(const Plant&, const Mechanics<double>&, Grid<double>&) const;
template void Linkage::add_gradients(const Plant&, const Mechanics<Dual>&, Grid<Dual>&) const;

}  // namespace oscilla
