#include "core/scene/dimensions.h"

#include <algorithm>

namespace oscilla {

std::vector<Dimension> dimensions_of(const Plant& plant, int link) {
    const System& system = *plant.system;
    const Plant::Body& body = plant.bodies[link];
    std::vector<Dimension> found;
    const auto note = [&](const System::Point& given, const Plant::Point& bound, int part, int end) {
        if (given.body != link || names_in(given.at[0].expression).empty()) return;
        const double distance = dot(bound.arm, body.along);
        const bool is_known = std::ranges::count(found, distance, &Dimension::distance) > 0;
        if (distance != 0 && bound.arm != body.tip && !is_known)
            found.push_back({given.at[0].expression, distance, part, end});
    };
    // A part that is attached to a fixed mass has no distance of its own, so those come first.
    for (std::size_t k = 0; k < system.point_masses.size(); ++k)
        note(system.point_masses[k].at, plant.point_masses[k].at, system.point_masses[k].part, 0);
    for (std::size_t k = 0; k < system.elements.size(); ++k) {
        const System::Element& element = system.elements[k];
        note(element.measure.from, plant.elements[k].measure.from, element.part, 0);
        note(element.measure.to, plant.elements[k].measure.to, element.part, element.is_load() ? 0 : 1);
    }
    for (std::size_t k = 0; k < system.bodies.size(); ++k) {
        if (plant.bodies[k].is_link()) note(system.bodies[k].hinge, plant.bodies[k].hinge, system.bodies[k].part, 0);
    }
    std::ranges::sort(found, {}, [](const Dimension& dimension) { return std::abs(dimension.distance); });
    return found;
}

}  // namespace oscilla
