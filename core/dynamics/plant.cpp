#include "core/dynamics/plant.h"

#include <cmath>

#include "core/formula/parser.h"

namespace oscilla {

double Plant::evaluate(const Value& value, double otherwise) const {
    if (!value.is_text()) return value.number(otherwise);
    try {
        const Program program(parse_formula(value.text()), [&](const std::string& name) {
            const std::optional<Signal> signal = system->names.find(name);
            if (!signal || signal->kind != SignalKind::parameter) throw Error(Message{});
            return Address{Bank::setting, signal->index};
        });
        const double result = program.run(Variables<double>{settings.data()});
        return std::isfinite(result) ? result : otherwise;
    } catch (const Error&) {
        return otherwise;
    }
}

Vec2 Plant::along_track(int body, double coordinate) const {
    const std::optional<System::Path>& path = system->bodies[body].path;
    if (!path) return coordinate * bodies[body].track;
    const Variables<double> variables{.settings = settings.data(), .signals = &coordinate};
    const Vec2 point{path->point[0].program.run(variables), path->point[1].program.run(variables)};
    return rotated(point - bodies[body].path_origin, bodies[body].track);
}

SharedPlant runnable(SharedPlant plant) {
    if (!plant->problems.empty()) throw Error(plant->problems);
    return plant;
}

std::vector<Plant::RopeSpan> Plant::rope_spans() const {
    std::vector<RopeSpan> spans;
    const auto add = [&](const auto& given, const std::vector<Term>& terms, int contact) {
        for (std::size_t k = 0; k < terms.size(); ++k)
            spans.push_back({given.part, &given.terms[k], &terms[k].measure, contact});
    };
    for (int k = 0; k < std::ssize(constraints); ++k) {
        if (constraints[k].kind == ConstraintKind::rope) add(system->constraints[k], constraints[k].terms, -1);
    }
    for (int k = 0; k < std::ssize(contacts); ++k) {
        if (contacts[k].kind == ContactKind::rope) add(system->contacts[k], contacts[k].terms, k);
    }
    std::ranges::sort(spans, {}, [](const RopeSpan& span) { return std::pair(span.part, span.given->entry); });
    return spans;
}

}  // namespace oscilla
