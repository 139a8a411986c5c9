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

}  // namespace oscilla
