#include "core/dynamics/compilation/field_compiler.h"

#include "core/formula/derivative.h"
#include "core/formula/parser.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

Message out_of_scope(const std::string& name, Scope scope) {
    switch (scope) {
        case Scope::parameters: return say("'%1' cannot be used here. Only parameters can.", name);
        case Scope::time: return say("'%1' cannot be used here. Only t and parameters can.", name);
        case Scope::drive: return say("'%1' cannot be used here. Only t, inputs and parameters can.", name);
        case Scope::state:
        case Scope::any_signal: break;
    }
    return say("'%1' cannot be used here. Only t, inputs, parameters and states can.", name);
}

}  // namespace

void FieldCompiler::report(const Place& place, Message cause) {
    if (reported_.emplace(place.section, place.name, place.field).second) {
        system_->problems.push_back({place, std::move(cause)});
    }
}

Address FieldCompiler::address(const std::string& name, Scope scope) const {
    const Signal signal = system_->signal(name);
    const bool is_state = system_->slot_of(signal) >= 0;
    if (signal.kind == SignalKind::parameter) return {Bank::setting, signal.index};
    if (signal.kind == SignalKind::time && scope >= Scope::time) return {Bank::time};
    if (signal.kind == SignalKind::input && scope >= Scope::drive) return {Bank::input, signal.index};
    if (is_state && scope >= Scope::state) return {Bank::state, system_->slot_of(signal)};
    throw Error(out_of_scope(name, scope));
}

Formula FieldCompiler::formula(const Value& value, const Place& place, Range range, const Program::Resolver& resolve) {
    try {
        if (!is_scalar(value)) throw Error(say("must be a number or a formula in quotes."));
        const Expression expression = value.is_text() ? parse_formula(value.text()) : Expression(value.number());
        return {expression, Program(expression, resolve)};
    } catch (const Error& error) {
        report(place, error.first().cause);
        const Expression stand_in(range == Range::any ? 0 : 1);
        return {stand_in, Program(stand_in, resolve)};
    }
}

Quantity FieldCompiler::quantity(const Value& value, const Place& place, Scope scope, Range range) {
    return {formula(value, place, range, [&](const std::string& name) { return address(name, scope); }), place, range};
}

Quantity FieldCompiler::quantity(const Expression& expression, const Place& place, Range range) {
    const auto resolve = [&](const std::string& name) -> Address {
        const Signal signal = system_->signal(name);
        if (signal.kind == SignalKind::stretch) return {Bank::signal, 0};
        if (signal.kind == SignalKind::stretch_rate) return {Bank::signal, 1};
        return address(name, Scope::state);
    };
    try {
        return {{expression, Program(expression, resolve)}, place, range};
    } catch (const Error& error) {  // it is nested more deeply than its pieces
        report(place, error.first().cause);
        return {{Expression(1), Program(Expression(1), resolve)}, place, range};
    }
}

Law FieldCompiler::law(const Part& part, std::string_view field) {
    const Field& description = *find_field(part, field);
    const Program::Resolver resolve = [&](const std::string& name) -> Address {
        if (name == description.argument) return {Bank::signal, 0};
        const std::optional<Signal> signal = system_->names.find(name);
        if (description.form == Form::law && signal && signal->kind != SignalKind::parameter)
            throw Error(say("'%1' cannot be used here. Only %2 and parameters can.", name, description.argument));
        if (description.form == Form::law && !signal)
            throw Error(say("the name '%1' is not known. A law is a formula of %2 and parameters.", name,
                            description.argument));
        return address(name, description.scope);
    };
    const Place place = part.place(field);
    Law result{{formula(field_value(part, field), place, Range::any, resolve), place}};
    result.written = result.expression;
    if (description.form == Form::law) result.integral = Quadrature(result.written, resolve);
    return result;
}

Quantity FieldCompiler::output(const Value& value, const Place& place, std::vector<Signal>& operands) {
    const auto resolve = [&](const std::string& name) {
        operands.push_back(system_->signal(name));
        return Address{Bank::signal, static_cast<int>(operands.size()) - 1};
    };
    return {formula(value, place, Range::any, resolve), place};
}

Quantity FieldCompiler::scalar(const Part& part, std::string_view field) {
    const Field& description = *find_field(part, field);
    return quantity(field_value(part, field), part.place(field), description.scope, description.range);
}

std::optional<Quantity> FieldCompiler::if_given(const Part& part, std::string_view field) {
    return part.fields[field].empty() ? std::nullopt : std::optional(scalar(part, field));
}

std::array<Quantity, 2> FieldCompiler::pair(const Part& part, std::string_view field) {
    const Value& value = field_value(part, field);
    const Place place = part.place(field);
    if (!value.is_list()) return {scalar(part, field), Quantity{}};
    const Scope scope = find_field(part, field)->scope;
    return {quantity(value.item(0), place, scope), quantity(value.item(1), place, scope)};
}

Program::Resolver FieldCompiler::along_path(const std::string& coordinate) const {
    return [this, coordinate](const std::string& name) -> Address {
        if (name == coordinate) return {Bank::signal, 0};
        if (system_->signal(name).kind == SignalKind::parameter) return address(name, Scope::parameters);
        throw Error(say("'%1' cannot be used here. Only %2 and parameters can.", name, coordinate));
    };
}

System::Path FieldCompiler::path(const std::array<Expression, 2>& point, const std::string& coordinate,
                                 const Place& place) {
    const auto compiled = [&](const Expression& formula) {
        return Quantity{{formula, Program(formula, along_path(coordinate))}, place};
    };
    System::Path path;
    try {
        for (std::size_t k = 0; k < 2; ++k) {
            path.point[k] = compiled(point[k]);
            path.tangent[k] = compiled(derivative(point[k], coordinate));
            path.curvature[k] = compiled(derivative(path.tangent[k].expression, coordinate));
        }
    } catch (const Error& error) {
        report(place, error.first().cause);
    }
    return path;
}

System::Path FieldCompiler::path(const Part& part, std::string_view field) {
    const std::string coordinate = coordinate_names(part).front();
    const auto half = [&](std::size_t k) {
        return formula(part.fields[field].item(k), part.place(field), Range::any, along_path(coordinate)).expression;
    };
    return path({half(0), half(1)}, coordinate, part.place(field));
}

Profile FieldCompiler::profile(const Part& part, std::string_view field, int count) {
    const Field& description = *find_field(part, field);
    const Value& value = field_value(part, field);
    const Program::Resolver resolve = [&](const std::string& name) {
        if (name == "i" && description.form == Form::indexed) return Address{Bank::index};
        if (name == description.argument) return Address{Bank::depth};
        return address(name, description.scope);
    };
    Profile result{{}, static_cast<int>(value.list().size()) == count, part.place(field), description.range};
    if (result.listed) {
        for (const Value& entry : value.list())
            result.entries.push_back(formula(entry, result.place, result.range, resolve));
        return result;
    }
    if (value.is_list()) {
        report(result.place,
               say("the list has %1 values, but %2 are needed.", static_cast<double>(value.list().size()), count));
    }
    result.entries.push_back(formula(value, result.place, result.range, resolve));
    return result;
}

}  // namespace oscilla
