#include "core/dynamics/compilation/supports.h"

#include "core/formula/derivative.h"

namespace oscilla {

System::Support compile_support(const System& system, FieldCompiler& fields, System::Support support) {
    const auto input_formula = [&](const std::string& name) -> std::optional<Expression> {
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || signal->kind != SignalKind::input) return std::nullopt;
        if (system.inputs[signal->index].measured)
            throw Error(say("%1 is measured, and samples give a motion no acceleration. Drive a force with it.", name));
        const std::optional<Quantity>& formula = system.inputs[signal->index].formula;
        return formula ? std::optional(formula->expression) : std::nullopt;
    };
    const Program::Resolver resolve = [&](const std::string& name) -> Address {
        const Signal signal = system.signal(name);
        if (signal.kind == SignalKind::time) return {Bank::time};
        const bool is_input = signal.kind == SignalKind::input;
        return {Bank::setting, signal.index + (is_input ? static_cast<int>(system.parameters.size()) : 0)};
    };

    for (std::size_t k = 0; k < 2; ++k) {
        const Place& place = support.motion[k].place;
        const auto compiled = [&](const Expression& formula) {
            return Quantity{{formula, Program(formula, resolve)}, place};
        };
        try {
            support.shift[k] = compiled(substitute(support.motion[k].expression, input_formula));
            support.velocity[k] = compiled(derivative(support.shift[k].expression, "t"));
            support.acceleration[k] = compiled(derivative(support.velocity[k].expression, "t"));
        } catch (const Error& error) {
            fields.report(place, error.first().cause);
        }
    }
    return support;
}

void check_supports(const System& system, FieldCompiler& fields) {
    for (const System::Support& support : system.supports) {
        for (const Quantity& motion : support.motion) {
            for (const int input : motion.program.offsets_in(Bank::input)) {
                if (system.inputs[input].measured)
                    fields.report(motion.place, say("'%1' is measured, so its acceleration is not known. Give it a "
                                                    "formula instead.",
                                                    system.inputs[input].name));
                if (!system.is_driven(input)) continue;
                fields.report(motion.place, say("a controller drives '%1', so its acceleration is not known. Let "
                                                "the controller set a force or a torque instead.",
                                                system.inputs[input].name));
            }
        }
    }
}

}  // namespace oscilla
