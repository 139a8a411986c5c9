// What is joined to what.

#include <algorithm>
#include <functional>

#include "core/scene/layout/steps.h"

namespace oscilla {
namespace {

/// The parts whose elements act along a measure that passes the test; those that store energy come first.
template <class Test>
std::vector<int> parts_along(const Plant& plant, Test test) {
    std::vector<int> parts;
    for (const Account account : {Account::stored, Account::dissipated}) {
        for (int part = 0; part < std::ssize(plant.system->primitives); ++part) {
            const int k = plant.system->primitives[part].element;
            if (k >= 0 && plant.elements[k].account == account && test(plant.elements[k].measure))
                parts.push_back(part);
        }
    }
    return parts;
}

}  // namespace

/// A link may start far from its zero pose, so there both count.
bool is_shear(const Plant& plant, const Plant::Measure& span) {
    const auto is_across = [&](Vec2 gap) { return norm(gap) > 0 && std::abs(dot(normalized(gap), span.axis)) < 0.3; };
    if (!span.is_projected() || span.wraps || !is_across(span.gap)) return false;
    if (!plant.bodies[span.from.body].is_link() && !plant.bodies[span.to.body].is_link()) return true;
    Mechanics<double> pose(plant);
    pose.place_bodies(plant.start.data());
    return is_across(pose.position(span.to) - pose.position(span.from));
}

std::vector<int> span_parts(const Plant& plant) { return parts_along(plant, std::mem_fn(&Plant::Measure::is_length)); }

std::vector<const Plant::Measure*> all_spans(const Plant& plant) {
    std::vector<const Plant::Measure*> spans;
    for (const int part : span_parts(plant)) spans.push_back(measure_of_part(plant, part));
    return spans;
}

std::vector<const Plant::Measure*> rope_spans(const Plant& plant) {
    std::vector<const Plant::Measure*> spans;
    for (const Plant::RopeSpan& span : plant.rope_spans()) spans.push_back(span.measure);
    return spans;
}

std::vector<const Plant::Measure*> all_shafts(const Figure& figure) {
    std::vector<const Plant::Measure*> shafts;
    const auto is_shaft = [&](const Plant::Measure& twist) {
        return twist.kind == MeasureType::angle && figure.is_shaft(twist);
    };
    for (const int part : parts_along(*figure.plant, is_shaft)) shafts.push_back(measure_of_part(*figure.plant, part));
    return shafts;
}

std::vector<std::vector<int>> riders_of(const Plant& plant) {
    std::vector<std::vector<int>> riders(plant.bodies.size());
    for (int k = 0; k < plant.system->missing_body(); ++k) {
        if (plant.bodies[k].has_track()) riders[plant.bodies[k].hinge.body].push_back(k);
    }
    return riders;
}

std::vector<std::vector<Vec2>> attached_arms(const Plant& plant) {
    std::vector<std::vector<Vec2>> arms(plant.bodies.size());
    const auto note = [&](const Plant::Point& at) {
        if (std::ranges::count(arms[at.body], at.arm) == 0) arms[at.body].push_back(at.arm);
    };
    const auto note_ends = [&](const Plant::Measure& measure) {
        if (measure.is_length()) note(measure.from);
        if (measure.is_length() || measure.kind == MeasureType::displacement) note(measure.to);
    };
    for (const Plant::Element& element : plant.elements) note_ends(element.measure);
    for (const Plant::Constraint& held : plant.constraints) {
        for (const Plant::Term& term : held.terms) note_ends(term.measure);
    }
    for (const Plant::Contact& contact : plant.contacts) {
        if (contact.kind != ContactKind::gap) continue;
        if (!contact.surfaces().turns) note(contact.surfaces().from);
        note(contact.surfaces().to);
    }
    for (const Plant::PointMass& point : plant.point_masses) note(point.at);
    for (const Plant::Body& body : plant.bodies) {
        if (body.is_link()) note(body.hinge);
    }
    return arms;
}

bool is_inclined_on_carrier(const Plant& plant, int rider) {
    const Plant::Body& body = plant.bodies[rider];
    const double sine = std::abs(cross(body.track, normalized(plant.bodies[body.hinge.body].track)));
    return !body.is_curved && sine > 0.02 && sine < 0.995;
}

void add_drum(Figure::Body& shown, Figure::Drum drum) {
    const auto is_same = [&](const Figure::Drum& other) {
        return std::abs(other.radius - drum.radius) < 1e-6 * drum.radius;
    };
    if (drum.radius == 0 || std::ranges::any_of(shown.drums, is_same)) return;
    shown.drums.push_back(std::move(drum));
    std::ranges::sort(shown.drums, std::greater(), &Figure::Drum::radius);
}

}  // namespace oscilla
