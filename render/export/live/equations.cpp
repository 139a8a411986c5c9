#include "render/export/live/equations.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/derivation/free_bodies.h"
#include "core/live/reply.h"

namespace oscilla {
namespace {

/// Beyond this the page would exceed its size even when it is compressed.
constexpr std::size_t most_equation_bytes = 30'000'000;

/// At the start, in a row that suits a phone, at 16 pixels to the em.
Value free_body_value(const Derivation& derivation, const ConstraintForces& forces) {
    constexpr double width = 26;
    constexpr double em = 16;
    const FreeBodies bodies(derivation, forces, width);
    if (bodies.frame().empty()) return {};
    const Scene diagram = bodies.draw(forces);
    Box frame = bodies.frame();
    frame.include(bounds(diagram));
    live::Reply reply;
    const Value scene = live::scene_value(reply, diagram, {frame.centre(), em, em * (frame.size() + Vec2{0.5, 0})});
    List numbers;
    for (const double number : reply.numbers)
        numbers.emplace_back(std::isfinite(number) ? std::round(100 * number) / 100 : 0);
    return Record{{"scene", scene}, {"numbers", std::move(numbers)}};
}

}  // namespace

Value LiveEquations::route(const Derivation& derivation, const Derivation::Route& given, const SharedPlant& plant,
                           bool shows_numbers) {
    using Kind = Derivation::Line::Kind;
    constexpr std::array names{"lagrange", "newton-euler", "algorithmic", "small-motion"};
    List steps;
    for (const Derivation::Step& step : given.steps) {
        List lines;
        bool has_numbers = shows_numbers || given.method == Derivation::Method::small_motion;
        for (const Derivation::Line& line : step.lines) {
            checkpoint_();
            if (typesetter_.formulas().bytes() + routes_.bytes() > most_equation_bytes)
                throw Error(say("they are too long for a page."));
            if (line.kind == Kind::equation) {
                lines.emplace_back(Record{
                    {"formula",
                     typesetter_.formula(shows_numbers ? with_numbers(line.math, derivation, *plant) : line.math)},
                    {"beside", line.beside}});
            } else if (line.kind == Kind::sentence) {
                lines.emplace_back(Record{{"sentence", typesetter_.sentence(line.sentence)}});
            } else if (line.kind == Kind::instant) {
                for (const Math& numbers : ConstraintForces(derivation, plant).lines())
                    lines.emplace_back(Record{{"formula", typesetter_.formula(numbers)}, {"beside", false}});
            } else if (const Value figure = free_body_value(derivation, ConstraintForces(derivation, plant));
                       !figure.empty()) {
                lines.emplace_back(Record{{"figure", figure}});
                lines.emplace_back(Record{{"sentence", typesetter_.sentence(line.sentence)}});
            }
            has_numbers = has_numbers || line.kind >= Kind::instant;
        }
        const bool has_result =
            std::ranges::count(step.lines, Derivation::Line::Rank::result, &Derivation::Line::rank) > 0;
        steps.emplace_back(Record{{"heading", typesetter_.sentence(step.heading)},
                                  {"lines", std::move(lines)},
                                  {"result", has_result},
                                  {"numbers", has_numbers}});
    }
    return Record{{"name", names.at(static_cast<std::size_t>(given.method))}, {"steps", std::move(steps)}};
}

Value LiveEquations::derivation(const SharedPlant& plant, bool shows_numbers) {
    try {
        const Derivation derived = with_small_motion(derive(*plant, checkpoint_), plant, {}, checkpoint_);
        List notes;
        for (const Message& note : derived.notes) notes.push_back(typesetter_.sentence(note));
        List indices;
        for (const Derivation::Route& given : derived.routes)
            indices.emplace_back(routes_.add(route(derived, given, plant, shows_numbers)));
        return Record{{"notes", std::move(notes)}, {"routes", std::move(indices)}};
    } catch (const Error& error) {
        checkpoint_();  // throws again if that was a cancellation
        return left_out(error.first().cause);
    }
}

Value LiveEquations::left_out(const Message& cause) {
    return Record{{"notes", List(1, typesetter_.sentence(say("The equations are left out: %1", cause)))},
                  {"routes", List()}};
}

}  // namespace oscilla
