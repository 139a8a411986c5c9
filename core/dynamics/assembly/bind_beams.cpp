#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/beams/beam.h"
#include "core/dynamics/beams/beam_modes.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

double value_along(Binder& binder, const Profile& profile, double z) {
    const Program& formula = profile.entries[0].program;
    const double value = formula.run(Variables<double>{.settings = binder.plant().settings.data(), .depth = z});
    const Message fault = range_fault(value, profile.range);
    if (fault.empty()) return value;
    binder.report(profile.place, formula.changes_along() ? say("at z = %1 m, it %2", rounded(z, 4), fault) : fault);
    return profile.range == Range::any ? 0 : 1;
}

/// The slopes come from differences inside the beam, where the formula has to have a value.
void start_beam(Binder& binder, const System::Beam& given, const Plant::Beam& beam) {
    const auto start = [&](double z) { return value_along(binder, given.start, z); };
    double peak = 0;
    const auto curve = [&](double z) {
        const double step = (z > beam.length - beam.width() / 2 ? -1e-4 : 1e-4) * beam.width();
        peak = std::max({peak, std::abs(start(z)), std::abs(start(z + 5e3 * step))});
        return std::array{start(z), (4 * start(z + step) - 3 * start(z) - start(z + 2 * step)) / (2 * step)};
    };
    fit_beam(beam, curve, &binder.plant().start[given.coordinate]);
    for (std::size_t side = 0; side < 2; ++side) {
        const double z = side == 0 ? 0 : beam.length;
        if (given.ends[side] != BeamEnd::free && std::abs(start(z)) > 1e-3 * peak)
            binder.report(given.start.place,
                          say("is %1 m at z = %2 m, where the support holds the beam at 0.", rounded(start(z), 4), z));
    }
}

/// So that a faulty beam can be drawn.
void make_rigid(const System::Beam& given, Plant::Beam& beam) {
    beam.modal_mass.assign(given.count, 1);
    beam.omega_squared.assign(given.count, 0);
    beam.shapes.assign((2 * static_cast<std::size_t>(given.elements) + 2) * given.count, 0);
    beam.weights = beam.shapes;
}

Plant::Beam bind_beam(Binder& binder, int index) {
    const System& system = binder.system();
    const System::Beam& given = system.beams[index];
    Plant::Beam beam{{binder.number(given.at[0]), binder.number(given.at[1])},
                     binder.number(given.length),
                     binder.number(given.damping),
                     given.elements};
    for (const System::Beam::Mass& mass : given.masses)
        beam.masses.push_back({place_along_beam(binder, mass.at, beam.length), binder.number(mass.mass)});
    std::vector<double> loaded;
    for (std::size_t k = 0; k < system.beam_places.size(); ++k) {
        const System::BeamPlace& place = system.beam_places[k];
        if (place.beam != index) continue;
        loaded.push_back(binder.plant().beam_places[k].z = place_along_beam(binder, place.at[0], beam.length));
        if (binder.number(place.at[1]) != 0)
            binder.report(place.at[1].place, say("a place on a beam lies on its axis, at [z, 0]."));
    }
    BeamSection section;
    for (int k = 0; k < points_per_element * given.elements; ++k) {
        section.bending_stiffness.push_back(value_along(binder, given.bending_stiffness, integration_point(beam, k).z));
        section.mass_per_length.push_back(value_along(binder, given.mass_per_length, integration_point(beam, k).z));
    }
    if (given.freedoms() == 0) {
        binder.report(given.elements_formula.place,
                      say("one element that is clamped at both ends cannot move. Take more."));
        make_rigid(given, beam);
    } else if (index >= max_beams || !find_beam_modes(given, section, loaded, beam)) {
        if (index < max_beams)
            binder.report(given.bending_stiffness.place,
                          say("the beam's stiffness and mass are too badly scaled to find its modes."));
        make_rigid(given, beam);
    }
    start_beam(binder, given, beam);
    return beam;
}

}  // namespace

double place_along_beam(Binder& binder, const Quantity& given, double length) {
    const double z = binder.number(given);
    if (z < 0 || z > length * (1 + 1e-12))
        binder.report(given.place, say("lies at %1 m, off the beam, which reaches from 0 to %2 m.", z, length));
    return std::clamp(z, 0.0, length);
}

void bind_beams(Binder& binder) {
    const System& system = binder.system();
    Plant& plant = binder.plant();
    plant.beam_places.resize(system.beam_places.size());
    for (int k = 0; k < std::ssize(system.beams); ++k) plant.beams.push_back(bind_beam(binder, k));
    for (std::size_t k = 0; k < system.beam_places.size(); ++k) {
        Plant::BeamPlace& place = plant.beam_places[k];
        for_each_shape(plant.beams[system.beam_places[k].beam], place.z,
                       [&](std::size_t, double shape) { place.shapes.push_back(shape); });
    }
}

void preload_beams(Binder& binder) {
    Plant& plant = binder.plant();
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Element& spring = plant.elements[k];
        if (spring.preload == 0) continue;
        const std::optional<Law>& law = plant.system->elements[k].law;
        const double tension =
            law ? law->program.run(Variables<double>{.settings = plant.settings.data(), .signals = &spring.preload})
                : spring.coefficient * spring.preload;
        for (const auto& [end, way] : {std::pair(spring.measure.from, -1), std::pair(spring.measure.to, 1)}) {
            if (const int place = plant.bodies[end.body].beam_place; place >= 0)
                plant.beam_places[place].preload = way * tension * spring.measure.axis.y;
        }
    }
}

}  // namespace oscilla
