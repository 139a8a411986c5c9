#include <algorithm>

#include "core/dynamics/assembly/binder.h"
#include "core/dynamics/bodies/measure.h"

namespace oscilla {
namespace {

/// Whether an anchor stays on a line of this direction.
bool moves_along(const Plant& plant, const Plant::Body& anchor, Vec2 axis) {
    if (anchor.support < 0) return anchor.beam_place < 0 || std::abs(axis.x) < 1e-9;
    const auto is_zero = [&](std::size_t k) {
        const Expression& motion = plant.system->supports[anchor.support].motion[k].expression;
        return motion.op() == Op::number && motion.number() == 0;
    };
    return (is_zero(0) || std::abs(axis.y) < 1e-9) && (is_zero(1) || std::abs(axis.x) < 1e-9);
}

/// Whether a point can move only along a line of this direction.
bool keeps_to_line(const Plant& plant, Plant::Point at, Vec2 axis) {
    for (; plant.bodies[at.body].coordinate >= 0; at = plant.bodies[at.body].hinge) {
        const Plant::Body& body = plant.bodies[at.body];
        if (!body.angle.empty() && at.arm != Vec2{}) return false;
        if (body.is_link()) continue;
        if (!body.has_track() || body.is_curved || !plant.bodies[body.hinge.body].angle.empty() ||
            std::abs(cross(body.track, axis)) >= 1e-9)
            return false;
    }
    return moves_along(plant, plant.bodies[at.body], axis);
}

/// Finds a distance's direction, and makes a projection of one whose ends can move only along it.
void straighten(const Plant& plant, Plant::Measure& measure) {
    measure.axis = normalized(measure.gap);
    if (measure.wraps) {
        const double step = measure.to_radius - measure.from_radius;
        const double length = std::sqrt(std::max(dot(measure.gap, measure.gap) - step * step, 0.0));
        measure.axis = normalized(length * measure.gap - step * perpendicular(measure.gap));
    }
    for (Plant::Point end :
         {measure.from, measure.to}) {  // ends that coincide have no line through them but their track
        while (plant.bodies[end.body].is_link() && end.arm == Vec2{}) end = plant.bodies[end.body].hinge;
        if (measure.gap == Vec2{} && plant.bodies[end.body].has_track()) measure.axis = plant.bodies[end.body].track;
        if (measure.gap == Vec2{} && plant.bodies[end.body].beam_place >= 0) measure.axis = {0, 1};
    }
    if (keeps_to_line(plant, measure.from, measure.axis) && keeps_to_line(plant, measure.to, measure.axis))
        measure.kind = MeasureType::projection;
}

/// Circles whose centres keep to one line have a fixed normal, and so cannot pass through each other even as points.
void face(Plant& plant, Plant::Measure& surfaces, bool is_wall) {
    if (is_wall) {
        Plant::Body& body = plant.bodies[surfaces.from.body];
        surfaces.axis = body.arm(surfaces.axis);
        surfaces.turns = surfaces.is_flat = body.swings = true;
        return;
    }
    Plant::Measure centres = surfaces;
    straighten(plant, centres);
    surfaces.axis = centres.axis;
    surfaces.is_flat = centres.is_projected() && centres.axis != Vec2{};
}

void check_wrap(Binder& binder, const Mechanics<double>& pose, const System::Measure& given,
                const Plant::Measure& measure) {
    const double reach = std::abs(measure.from_radius) + std::abs(measure.to_radius);
    const double step = std::abs(measure.to_radius - measure.from_radius);
    const double least = std::min(norm(measure.gap), measure.is_projected() ? HUGE_VAL : norm(gap_of(pose, measure)));
    if (least > (1 + 1e-9) * step && least > (1 - 1e-9) * reach) return;
    const auto id = [&](int body) { return binder.plant().document->parts[binder.system().bodies[body].part].id; };
    const bool ends_on_circle = given.to_circle.sense != 0;
    binder.report(
        (ends_on_circle ? given.to_circle : given.from_circle).radius.place,
        given.from_circle.sense != 0 && ends_on_circle
            ? say("the circles about '%1' and '%2' overlap. Move them apart, or make one smaller.",
                  id(measure.from.body), id(measure.to.body))
            : say("the point on '%1' lies inside the circle about '%2'. Move it out, or make the circle smaller.",
                  id(ends_on_circle ? measure.from.body : measure.to.body),
                  id(ends_on_circle ? measure.to.body : measure.from.body)));
}

}  // namespace

Plant::Measure Binder::measure(const System::Measure& given) {
    const auto place = [&](const Plant::Point& at) { return plant_.bodies[at.body].origin + at.arm; };
    Plant::Measure result{given.kind, point(given.from), point(given.to)};
    Plant::Body& body = plant_.bodies[result.to.body];
    if (given.kind == MeasureType::travel) result.from = {body.hinge.body};
    result.gap = place(result.to) - place(result.from);
    result.axis = direction(number(given.axis));
    if (result.is_at_surface()) {
        result.from_radius = number(given.from_circle.radius);
        result.to_radius = number(given.to_circle.radius);
        face(plant_, result, given.turns);
        return result;
    }
    result.turns = given.turns && !body.angle.empty();
    if (result.turns) {
        result.axis = body.arm(result.axis);
        body.swings = true;
    }
    result.wraps = given.wraps();
    result.from_radius = given.from_circle.sense * number(given.from_circle.radius);
    result.to_radius = given.to_circle.sense * number(given.to_circle.radius);
    if (given.kind == MeasureType::distance) straighten(plant_, result);
    result.rest = given.rest ? number(*given.rest) : result.at_zero();
    return result;
}

void check_wraps(Binder& binder) {
    const Plant& plant = binder.plant();
    std::optional<Mechanics<double>> pose;
    const auto check = [&](const System::Measure& given, const Plant::Measure& measure) {
        if (!measure.wraps) return;
        if (!pose) pose.emplace(plant).place_bodies(plant.start.data());
        check_wrap(binder, *pose, given, measure);
    };
    for (std::size_t k = 0; k < plant.elements.size(); ++k)
        check(plant.system->elements[k].measure, plant.elements[k].measure);
    for (const Plant::RopeSpan& span : plant.rope_spans()) check(span.given->measure, *span.measure);
}

void check_directions(Binder& binder) {
    const Plant& plant = binder.plant();
    Mechanics<double> pose(plant);
    pose.place_bodies(plant.start.data());
    for (std::size_t k = 0; k < plant.elements.size(); ++k) {
        const Plant::Element& element = plant.elements[k];
        if (element.measure.kind != MeasureType::distance || element.pulls_by_gap ||
            norm(gap_of(pose, element.measure)) > 0)
            continue;
        binder.report(
            plant.document->parts[plant.system->elements[k].part].place("to"),
            say("both ends start at the same place, so its direction is not defined. Move one end, or give an axis."));
    }
    for (const Plant::RopeSpan& span : plant.rope_spans()) {
        if (span.contact < 0 && span.measure->kind == MeasureType::distance && norm(gap_of(pose, *span.measure)) == 0)
            binder.report(plant.place_of_part(span.part),
                          say("two of its points start at the same place, so its direction is not defined. Move "
                              "one of them."));
    }
}

}  // namespace oscilla
