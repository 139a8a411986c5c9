#include "core/scene/dimensions.h"

#include <algorithm>
#include <optional>

#include "core/formula/operators.h"

namespace oscilla {
namespace {

/// l/2 for −l/2, −(l/2) or −1·l/2. Not set if the formula begins with no minus.
std::optional<Expression> without_minus(const Expression& formula) {
    using namespace formula_operators;
    if (formula.op() == Op::negate) return formula.operands()[0];
    if (formula.op() == Op::number && formula.number() < 0) return Expression(-formula.number());
    if (formula.op() != Op::multiply && formula.op() != Op::divide) return std::nullopt;
    const std::optional<Expression> first = without_minus(formula.operands()[0]);
    if (!first) return std::nullopt;
    return formula.op() == Op::multiply ? *first * formula.operands()[1] : *first / formula.operands()[1];
}

}  // namespace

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
        note(system.bodies[k].hinge, plant.bodies[k].hinge, system.bodies[k].part, plant.bodies[k].is_link() ? 0 : -1);
    }
    for (const Plant::RopeSpan& span : plant.rope_spans()) {
        note(span.given->measure.from, span.measure->from, span.part, -1);
        note(span.given->measure.to, span.measure->to, span.part, -1);
    }
    std::ranges::sort(found, {}, [](const Dimension& dimension) { return std::abs(dimension.distance); });
    return found;
}

std::vector<Offset> offsets_of(const Plant& plant, int body) {
    const System& system = *plant.system;
    std::vector<Offset> found;
    const auto note = [&](const System::Point& given, Vec2 arm) {
        if (given.body != body || (arm.x == 0) == (arm.y == 0)) return;
        const Expression& written = given.at[arm.y == 0 ? 0 : 1].expression;
        const Expression size = without_minus(written).value_or(written);
        const auto is_same = [&](const Offset& other) {
            return other.arm == arm || (norm(other.arm) == norm(arm) && names_in(other.formula) == names_in(size));
        };
        if (!names_in(size).empty() && norm(arm) != plant.bodies[body].radius && std::ranges::none_of(found, is_same))
            found.push_back({size, arm});
    };
    note({body, system.bodies[body].com}, plant.bodies[body].own_com);
    for (std::size_t k = 0; k < system.point_masses.size(); ++k)
        note(system.point_masses[k].at, plant.point_masses[k].at.arm);
    for (std::size_t k = 0; k < system.elements.size(); ++k) {
        note(system.elements[k].measure.from, plant.elements[k].measure.from.arm);
        note(system.elements[k].measure.to, plant.elements[k].measure.to.arm);
    }
    for (std::size_t k = 0; k < system.bodies.size(); ++k) {
        if (plant.bodies[k].is_link()) note(system.bodies[k].hinge, plant.bodies[k].hinge.arm);
    }
    std::ranges::sort(found, {}, [](const Offset& offset) { return norm(offset.arm); });
    return found;
}

}  // namespace oscilla
