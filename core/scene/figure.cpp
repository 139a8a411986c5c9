#include "core/scene/figure.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/dynamics/constraints/loop_projection.h"
#include "core/scene/beams.h"
#include "core/scene/layout/steps.h"
#include "core/scene/outline.h"
#include "core/scene/wraps.h"

namespace oscilla {
namespace {

Vec2 zero_place(const Plant& plant, const Plant::Point& point) { return plant.bodies[point.body].origin + point.arm; }

/// Springs and dampers between the same two places lie side by side, springs on top.
void lay_out_elements(Figure& figure) {
    const Plant& plant = *figure.plant;
    const std::vector<const Plant::Measure*> spans = all_spans(plant);
    std::map<std::tuple<double, double, double, double>, std::vector<std::size_t>> bundles;
    std::vector<Figure::Span> elements(spans.size());
    std::vector<double> upward(spans.size());
    for (std::size_t k = 0; k < spans.size(); ++k) {
        auto [a, b, heading] =
            tangent_of(*spans[k], zero_place(plant, spans[k]->from), zero_place(plant, spans[k]->to));
        upward[k] = std::tie(a.x, a.y) <= std::tie(b.x, b.y) ? 1 : -1;
        if (upward[k] < 0) std::swap(a, b);
        elements[k].shear = is_shear(plant, *spans[k]);
        bundles[{a.x, a.y, b.x, b.y}].push_back(k);
    }
    for (const auto& [ends, members] : bundles) {
        const double last = static_cast<double>(members.size()) - 1;
        const double pitch = figure.unit * std::min(0.26, 0.46 / std::max(last, 1.0));
        for (std::size_t k = 0; k < members.size(); ++k)
            elements[members[k]].lane = upward[members[k]] * pitch * (last / 2 - static_cast<double>(k));
    }
    const std::vector<int> parts = span_parts(plant);
    figure.spans.resize(plant.document->parts.size());
    for (std::size_t k = 0; k < parts.size(); ++k) figure.spans[parts[k]] = elements[k];
}

/// Whether a spring or the like must be seen to reach a place within a body: a drum, an axle, or a mass in a housing.
bool lies_in_front(const Figure& figure, const Plant::Measure& span) {
    const auto is_inside = [&](int end) {
        const Plant::Body& body = figure.plant->bodies[end];
        return body.kind == System::BodyKind::rigid || body.radius > 0 ||
               (body.has_track() && figure.plant->bodies[body.hinge.body].coordinate >= 0);
    };
    return span.wraps || is_inside(span.from.body) || is_inside(span.to.body);
}

/// By layer; within one, each body after its carrier and after the gears, and else by the types' ranks.
void order_looks(Figure& figure) {
    const System& system = *figure.plant->system;
    const std::vector<Part>& parts = figure.plant->document->parts;
    std::vector<int> places(parts.size());
    for (int k = 0; k < std::ssize(parts); ++k) {
        const PartType* type = find_part_type(parts[k].type);
        if (system.primitives[k] == System::Primitives{}) continue;
        figure.looks.emplace_back(k, type->look());
        places[k] = type->rank;
        Layer& layer = figure.looks.back().second.layer;
        const Plant::Measure* measure = system.primitives[k].element < 0 ? nullptr : measure_of_part(*figure.plant, k);
        if (measure != nullptr && layer == Layer::spans && lies_in_front(figure, *measure)) layer = Layer::hinges;
        // A spiral must not hide what rolls past its hinge.
        if (measure != nullptr && measure->kind == MeasureType::angle && layer == Layer::hinges &&
            figure.plant->bodies[measure->to.body].is_link() && !figure.bodies[measure->to.body].corners.empty())
            layer = Layer::spans;
    }
    for (int k = 0; k < std::ssize(system.body_order); ++k) {
        const int body = system.body_order[k];
        const bool is_fixed_gear = !figure.bodies[body].gears.empty() &&
                                   figure.plant->bodies[figure.plant->bodies[body].hinge.body].coordinate < 0;
        if (const int part = system.bodies[body].part; part >= 0) places[part] = is_fixed_gear ? -1 : k;
        // An axle is drawn in front of the wheel that would hide it.
        const Plant::Point& hinge = figure.plant->bodies[body].hinge;
        if (figure.plant->bodies[body].is_link() && figure.plant->bodies[hinge.body].has_track() &&
            norm(hinge.arm) + outer_radius(figure.bodies[hinge.body]) < figure.bodies[body].radius)
            places[system.bodies[hinge.body].part] = system.missing_body();
    }
    for (const System::PointMass& point : system.point_masses) places[point.part] = system.missing_body() + 1;
    std::ranges::stable_sort(figure.looks, {},
                             [&](const auto& entry) { return std::pair(entry.second.layer, places[entry.first]); });
}

}  // namespace

bool Figure::is_shaft(const Plant::Measure& twist) const {
    const Plant::Body& a = plant->bodies[twist.from.body];
    const Plant::Body& b = plant->bodies[twist.to.body];
    const int missing = plant->system->missing_body();
    const auto has_axle = [&](const Plant::Body& body, int other) {
        return (body.is_link() &&
                !(body.hinge.body == other && !plant->bodies[other].is_link() && body.hinge.arm != Vec2{})) ||
               (!body.is_link() && body.angle.empty());
    };
    return has_axle(a, twist.to.body) && has_axle(b, twist.from.body) && a.own_com == Vec2{} && b.own_com == Vec2{} &&
           a.origin != b.origin && twist.from.body != missing && twist.to.body != missing;
}

double Figure::spacing(int chain) const {
    const System::Chain& given = plant->system->chains[chain];
    return chains[chain].size / (given.count + (given.fixed_right ? 1 : 0));
}

Vec2 Figure::chain_place(int chain, int cell, double shift) const {
    return chains[chain].at + Vec2{(cell + 1) * spacing(chain), 0} +
           (chains[chain].look == Look::row ? Vec2{shift, 0} : Vec2{0, shift});
}

Figure lay_out(const SharedPlant& plant) {
    const Document& document = *plant->document;
    Figure figure{plant, document.view.scale.value_or(natural_unit(*plant))};
    figure.colours = part_colours(document);
    figure.faulty.resize(document.parts.size());
    for (const Problem& problem : plant->problems) {
        const int part = problem.place.section == Section::part ? part_index(document, problem.place.name) : -1;
        if (part >= 0) figure.faulty[part] = true;
    }
    choose_looks(figure);
    lay_out_beams(figure);
    lay_out_gears(figure);
    lay_out_tracks(figure);
    lay_out_outlines(figure);
    lay_out_anchors(figure);
    lay_out_surfaces(figure);
    if (!plant->constraints.empty() && plant->problems.empty()) figure.freedoms = degrees_of_freedom(*plant);
    lay_out_elements(figure);
    lay_out_rows(figure);
    lay_out_heat_paths(figure);
    lay_out_circuits(figure);
    order_looks(figure);
    return figure;
}

const Plant::Measure* measure_of_part(const Plant& plant, int part) {
    const System::Primitives& own = plant.system->primitives[part];
    if (own.element >= 0) return &plant.elements[own.element].measure;
    return own.constraint >= 0 ? &plant.constraints[own.constraint].ends() : nullptr;
}

std::vector<int> part_colours(const Document& document) {
    std::map<std::string_view, int> own;
    for (const Part& part : document.parts) {
        const bool coloured = find_field(part, "coordinate") != nullptr || has_trait(part, Trait::sensor);
        if (coloured) own.emplace(part.id, static_cast<int>(own.size()));
    }
    std::vector<int> colours;
    for (const Part& part : document.parts) {
        const auto found = own.find(has_trait(part, Trait::load) ? owner(part.fields["on"]) : part.id);
        colours.push_back(found == own.end() ? -1 : found->second);
    }
    return colours;
}

double drawn_coordinate(const Figure& figure, const Plant::Body& body, int axis, double value, double magnification) {
    // A run that blows up must not take the drawing's arithmetic with it.
    const double limit = body.is_link() || body.is_curved || axis == 2 ? 1e9 : 1e3 * figure.unit;
    return std::clamp(value * (figure.linear ? magnification : 1), -limit, limit);
}

Mechanics<double> drawn_pose(const Figure& figure, const State& state, double magnification, double time) {
    const Plant& plant = *figure.plant;
    // Only bodies are placed, so what a long chain or rod holds need not be copied for them.
    State drawn(state.begin(), state.begin() + (plant.system->missing_body() > 0 ? plant.system->motion_slots() : 0));
    for (int k = 0; k < plant.system->missing_body(); ++k) {
        const Plant::Body& body = plant.bodies[k];
        for (int axis = 0; axis < body.coordinate_count(); ++axis) {
            double& q = drawn[body.coordinate + axis];
            q = drawn_coordinate(figure, body, axis, q, magnification);
            if (body.is_curved && !(norm(plant.along_track(k, q)) < 1e150)) q = plant.start[body.coordinate];
        }
    }
    for (int k = 0; k < std::ssize(plant.beams) && !plant.beam_places.empty(); ++k)
        std::ranges::copy(drawn_amplitudes(figure, k, state, magnification),
                          drawn.begin() + plant.system->beams[k].coordinate);
    Mechanics<double> pose(plant);
    pose.move_anchors(time);
    for (int k = 0; k < std::ssize(plant.system->supports); ++k) {
        Vec2& shift = pose.support(k).shift;
        shift = norm(shift) < 1e3 * figure.unit ? (figure.linear ? magnification : 1) * shift : Vec2{};
    }
    pose.place_bodies(drawn.empty() ? state.data() : drawn.data());
    return pose;
}

int index_of_part(const std::vector<System::Body>& bodies, int part) {
    const int index = index_of_part<System::Body>(bodies, part);
    return index >= 0 && bodies[index].beam_place >= 0 ? -1 : index;
}

int part_index(const Document& document, std::string_view id) {
    const Part* part = document.part(id);
    return part != nullptr ? static_cast<int>(part - document.parts.data()) : -1;
}

}  // namespace oscilla
