#include "core/dynamics/linkage.h"

namespace oscilla {

Linkage::Linkage(const Plant& plant) : column(plant.bodies.size(), -1) {
    std::vector<int> root(plant.bodies.size());
    for (const int k : plant.system->body_order) {
        const Plant::Body& body = plant.bodies[k];
        root[k] = body.is_link() && plant.bodies[body.hinge.body].coordinate >= 0 ? root[body.hinge.body] : k;
    }
    std::vector<bool> involved(root.size());
    for (const Plant::Pin& pin : plant.pins) involved[root[pin.from.body]] = involved[root[pin.to.body]] = true;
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
void Linkage::add_pin_rows(const Plant& plant, const Mechanics<S>& pose, Grid<S>& rows) const {
    for (int k = 0; k < std::ssize(plant.pins); ++k) {
        for (const double sign : {-1.0, 1.0}) {
            const auto add = [&](int at, const Vector2<S>& velocity) {
                rows[2 * k][at] += sign / reach[at] * velocity.x;
                rows[2 * k + 1][at] += sign / reach[at] * velocity.y;
            };
            Plant::Point point = sign < 0 ? plant.pins[k].from : plant.pins[k].to;
            for (; plant.bodies[point.body].is_link(); point = plant.bodies[point.body].hinge)
                add(column[point.body], perpendicular(pose.arm(point)));
            const Plant::Body& root = plant.bodies[point.body];
            if (root.kind == System::BodyKind::slider) add(column[point.body], {root.track.x, root.track.y});
            if (root.kind != System::BodyKind::free) continue;
            add(column[point.body], {1, 0});
            add(column[point.body] + 1, {0, 1});
        }
    }
}

template void Linkage::add_pin_rows(const Plant&, const Mechanics<double>&, Grid<double>&) const;
template void Linkage::add_pin_rows(const Plant&, const Mechanics<Dual>&, Grid<Dual>&) const;

}  // namespace oscilla
