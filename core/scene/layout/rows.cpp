// The places of all that is no body: beams' diagrams, rows, blocks and circuits.

#include <algorithm>
#include <numbers>

#include "core/scene/beams.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"

namespace oscilla {
namespace {

/// The place that a part gives, or else `usual`.
Vec2 given_place(const Plant& plant, int part, Vec2 usual) {
    const Value& at = plant.document->parts[part].fields["at"];
    return {plant.evaluate(at.item(0), usual.x), plant.evaluate(at.item(1), usual.y)};
}

/// Where the first row goes.
Vec2 beneath_the_bodies(const Figure& figure) {
    const Plant& plant = *figure.plant;
    std::optional<Vec2> next;
    const auto clear = [&](Vec2 corner) {
        next = next ? Vec2{std::min(next->x, corner.x), std::min(next->y, corner.y)} : corner;
    };
    for (int k = 0; k < plant.system->missing_body(); ++k)
        clear(plant.bodies[k].origin + plant.bodies[k].tip - Vec2{0, 1.8 * figure.unit});
    for (std::size_t k = 0; k < plant.beams.size(); ++k)
        clear({plant.beams[k].at.x, figure.beams[k].bottom - 1.3 * figure.unit});
    return next.value_or(Vec2{});
}

/// Heat masses without a place stand in a line, or on a circle if a conductor would then pass through one.
void place_heat_masses(Figure& figure, Vec2& next) {
    const Plant& plant = *figure.plant;
    const System& system = *plant.system;
    std::map<int, int> ranks;
    for (int k = 0; k < std::ssize(system.rods); ++k) {
        if (system.rods[k].is_node && !plant.document->parts[system.rods[k].part].fields.has("at"))
            ranks.emplace(k, static_cast<int>(ranks.size()));
    }
    const auto rank_of = [&](int place) {
        const auto found = place < 0 ? ranks.end() : ranks.find(system.thermal_places[place].rod);
        return found == ranks.end() ? -1 : found->second;
    };
    const bool is_ring = std::ranges::any_of(system.conductors, [&](const System::Conductor& conductor) {
        const int from = rank_of(conductor.ends[0]);
        const int to = rank_of(conductor.ends[1]);
        return from >= 0 && to >= 0 && std::abs(from - to) > 1;
    });
    const double pitch = (is_ring ? 3.2 : 2.1) * figure.unit;
    const double step = 2 * std::numbers::pi / static_cast<double>(std::max<std::size_t>(ranks.size(), 2));
    const double radius = is_ring ? pitch / (2 * std::sin(step / 2)) : 0;
    for (const auto& [rod, rank] : ranks) {
        figure.rods[rod].at =
            next + (is_ring ? Vec2{radius, -radius} + radius * direction(std::numbers::pi / 2 + (0.5 - rank) * step)
                            : Vec2{rank * pitch, 0});
    }
    if (!ranks.empty()) next.y -= 2 * radius + 2.2 * figure.unit;
}

}  // namespace

void lay_out_beams(Figure& figure) {
    const Plant& plant = *figure.plant;
    const System& system = *plant.system;
    for (int k = 0; k < std::ssize(plant.beams); ++k) {
        const std::string& diagrams = field_value(plant.document->parts[system.beams[k].part], "diagrams").text();
        Figure::Beam shown{
            .room = 0.14 * plant.beams[k].length,
            .is_magnified = figure.linear || std::ranges::count(system.beam_places, k, &System::BeamPlace::beam) == 0,
            .shows_moment = diagrams == "both" || diagrams == "moment",
            .shows_shear = diagrams == "both" || diagrams == "shear"};
        shown.axis = plant.beams[k].at.y - std::max(shown.room, 0.4 * figure.unit) - 0.2 * figure.unit;
        if (plant.document->parts[system.beams[k].part].fields.has("load"))
            shown.axis -= 0.2 * figure.unit;  // for its name
        for (const Plant::Measure* span : all_spans(plant)) {
            for (const auto& [near, far] : {std::pair(span->from, span->to), std::pair(span->to, span->from)}) {
                const int place = plant.bodies[near.body].beam_place;
                const Plant::Body& other = plant.bodies[far.body];
                if (place < 0 || system.beam_places[place].beam != k || other.beam_place >= 0) continue;
                const double reach = (other.coordinate < 0 ? 0.3 : 0.85) * figure.unit;
                shown.axis = std::min(shown.axis, other.origin.y + far.arm.y - reach);
            }
        }
        const int count = static_cast<int>(shown.shows_moment) + static_cast<int>(shown.shows_shear);
        shown.bottom = shown.axis - (0.2 + count * diagram_pitch) * figure.unit;
        figure.beams.push_back(shown);
    }
}

void lay_out_rows(Figure& figure) {
    const Plant& plant = *figure.plant;
    const System& system = *plant.system;
    Vec2 next = beneath_the_bodies(figure);
    const auto row = [&](int index, Look look) {
        const Record& fields = plant.document->parts[index].fields;
        const double size = plant.evaluate(fields["size"]);
        const Vec2 at = given_place(plant, index, next);
        if (look == Look::heat_mass) return Figure::Row{look, at, 0.5 * figure.unit};
        if (!fields.has("at")) next.y -= 2 * figure.unit;
        if (fields["look"].text() == "beam") look = Look::beam;
        if (fields["look"].text() == "string") look = Look::string;
        return Figure::Row{look, at, size > 0 ? size : (look == Look::rod ? 3 : 4) * figure.unit};
    };
    for (const System::Chain& chain : system.chains) figure.chains.push_back(row(chain.part, Look::row));
    for (const System::Rod& rod : system.rods)
        figure.rods.push_back(row(rod.part, rod.is_node ? Look::heat_mass : Look::rod));
    place_heat_masses(figure, next);
    next.y += 0.9 * figure.unit;
    for (const Figure::Row& placed : figure.rods) {
        if (placed.look == Look::heat_mass && std::abs(placed.at.y - next.y) < figure.unit)
            next.y = placed.at.y - 2.1 * figure.unit;  // beneath its colour bar
    }
    for (const System::Controller& controller : system.controllers) {
        figure.blocks[controller.part] = given_place(plant, controller.part, next);
        next.x += (controller.held < 0 ? 1 : 2) * figure.unit;
    }
    if (!system.controllers.empty()) next = {next.x + 1.2 * figure.unit, next.y};
    for (const System::InnerState& state : system.inner_states) {
        const Part& part = plant.document->parts[state.part];
        if (!has_trait(part, Trait::sensor)) continue;
        figure.blocks[state.part] = given_place(plant, state.part, next);
        if (!part.fields.has("at")) next.y -= 0.9 * figure.unit;
    }
}

void lay_out_circuits(Figure& figure) {
    const Plant& plant = *figure.plant;
    const double unit = figure.unit;
    std::vector<std::pair<Vec2, double>> obstacles;  // centres and radii
    for (int k = 0; k < plant.system->missing_body(); ++k)
        obstacles.emplace_back(plant.bodies[k].origin, figure.bodies[k].radius);
    for (const auto& [part, centre] : figure.blocks) obstacles.emplace_back(centre, 0.2 * unit);
    for (const Figure::Row& row : figure.rods) obstacles.emplace_back(row.at, 0.3 * unit);
    for (const System::Element& element : plant.system->elements) {
        if (find_field(plant.document->parts[element.part], "voltage") == nullptr) continue;
        const int link = element.measure.to.body;
        const Vec2 hinge = plant.bodies[link].origin;
        const double reach = figure.bodies[link].radius + 0.6 * unit;
        const auto middle = [&](const Figure::Circuit& circuit) {
            return hinge + circuit.machine + Vec2{0.75 * unit * circuit.way, 0};
        };
        const auto clearance = [&](const Figure::Circuit& circuit) {
            double least = 1.1 * unit;
            for (const auto& [centre, radius] : obstacles) {
                if (centre != hinge) least = std::min(least, norm(centre - middle(circuit)) - radius);
            }
            return least;
        };
        const std::array<Figure::Circuit, 4> choices{{{element.part, {-reach, 0}, -1},
                                                      {element.part, {-0.4 * unit, reach + 0.2 * unit}, -1},
                                                      {element.part, {reach, 0}, 1},
                                                      {element.part, {-0.4 * unit, -reach - 0.3 * unit}, -1}}};
        figure.circuits.push_back(*std::ranges::max_element(choices, {}, clearance));
        obstacles.emplace_back(middle(figure.circuits.back()), 0.5 * unit);
    }
}

}  // namespace oscilla
