#include "core/scene/heat.h"

#include <algorithm>

#include "core/scene/tracks.h"
#include "core/scene/wraps.h"

namespace oscilla {
namespace {

Vec2 friction_spot(const Figure& figure, const Mechanics<double>& pose, const Plant::Contact& contact) {
    const Plant::Body& body = figure.plant->bodies[contact.body];
    const Vec2 centre = pose.position({contact.body, {}});
    const int other = contact.terms.size() > 1 ? contact.terms.back().measure.to.body : -1;
    if (other >= 0 && other != body.hinge.body && figure.plant->bodies[other].coordinate >= 0)
        return 0.5 * (centre + pose.position({other, {}}));
    if (!body.has_track()) return centre;
    return centre - figure.bodies[contact.body].half.y * track_point(figure, pose, contact.body).up;
}

}  // namespace

Vec2 spot_on_rod(const Figure& figure, int rod, double z) {
    const Figure::Row& row = figure.rods[rod];
    const double share = z / figure.plant->rods[rod].length;
    return row.at + Vec2{row.look == Look::rod && share > 0 ? row.size * std::min(share, 1.0) : 0, 0};
}

Vec2 thermal_spot(const Figure& figure, int place) {
    const System::ThermalPlace& given = figure.plant->system->thermal_places[place];
    const bool is_on_rod = figure.rods[given.rod].look == Look::rod;
    return spot_on_rod(figure, given.rod,
                       is_on_rod ? given.at.program.run(Variables<double>{figure.plant->settings.data()}) : 0);
}

Figure::ThermalPort thermal_port(const Figure& figure, int place, Vec2 from) {
    const Figure::Row& row = figure.rods[figure.plant->system->thermal_places[place].rod];
    const Vec2 spot = thermal_spot(figure, place);
    if (row.look == Look::heat_mass) return {spot, row.size / 2};
    const double rise = rod_half_height * figure.unit;
    return {spot + Vec2{0, std::clamp(from.y - spot.y, -rise, rise)}};
}

Vec2 port_edge(const Figure::ThermalPort& port, Vec2 toward) {
    const Vec2 heading = normalized(toward - port.centre);
    return port.centre + port.half / std::max(std::abs(heading.x), std::abs(heading.y)) * heading;
}

int heated_place(const System& system, int part) {
    const System::Primitives& own = system.primitives[part];
    if (own.contact >= 0) return system.contacts[own.contact].heats;
    for (int k = own.element; k >= 0 && k < std::ssize(system.elements) && system.elements[k].part == part; ++k) {
        if (system.elements[k].heats >= 0) return system.elements[k].heats;
    }
    return -1;
}

Vec2 dissipation_spot(const Figure& figure, const Mechanics<double>& pose, int part) {
    const Plant& plant = *figure.plant;
    if (const int contact = plant.system->primitives[part].contact; contact >= 0)
        return friction_spot(figure, pose, plant.contacts[contact]);
    const Plant::Measure* measure = measure_of_part(plant, part);
    if (measure == nullptr) return {};
    if (measure->is_length()) {
        const Tangent line = tangent_of(pose, *measure);
        return 0.5 * (line.from + line.to) + figure.spans[part].lane * perpendicular(line.heading);
    }
    const Vec2 from = pose.position({measure->from.body, {}});
    const Vec2 to = pose.position({measure->to.body, {}});
    if (figure.is_shaft(*measure)) return 0.5 * (from + to) - Vec2{0, 0.22 * figure.unit};
    return plant.bodies[measure->to.body].angle.empty() ? from : to;
}

}  // namespace oscilla
