#pragma once

#include <set>

#include "core/dynamics/system.h"

namespace oscilla {

/// Turns the values of a document into the formulas of a `System`. It never throws: a mistake is noted in the
/// system's problems, once for each field, and a harmless value stands in.
class FieldCompiler {
public:
    explicit FieldCompiler(System& system) : system_(&system) {}

    void report(const Place& place, Message cause);

    [[nodiscard]] Quantity quantity(const Value& value, const Place& place, Scope scope, Range range = Range::any);
    /// Of parameters, time, inputs and states. The stretch and the rate of an element are the two of `Bank::signal`.
    [[nodiscard]] Quantity quantity(const Expression& expression, const Place& place, Range range = Range::any);
    /// A formula of any signals. Those it reads are appended to `operands`.
    [[nodiscard]] Quantity output(const Value& value, const Place& place, std::vector<Signal>& operands);

    // These take a field's scope, range and default from the catalogue.
    [[nodiscard]] Quantity scalar(const Part& part, std::string_view field);
    [[nodiscard]] std::optional<Quantity> if_given(const Part& part, std::string_view field);
    /// Its argument, if it has one, is the first of `Bank::signal`.
    [[nodiscard]] Law law(const Part& part, std::string_view field);
    /// A pair, or a scalar with 0 as its second half.
    [[nodiscard]] std::array<Quantity, 2> pair(const Part& part, std::string_view field);
    /// A point of a curve and its derivatives, from two formulas of `coordinate`, which is the first of `Bank::signal`.
    [[nodiscard]] System::Path path(const std::array<Expression, 2>& point, const std::string& coordinate,
                                    const Place& place);
    [[nodiscard]] System::Path path(const Part& part, std::string_view field);
    [[nodiscard]] Profile profile(const Part& part, std::string_view field, int count);

private:
    Formula formula(const Value& value, const Place& place, Range range, const Program::Resolver& resolve);
    [[nodiscard]] Address address(const std::string& name, Scope scope) const;
    [[nodiscard]] Program::Resolver along_path(const std::string& coordinate) const;

    System* system_;
    std::set<std::tuple<Section, std::string, std::string>> reported_;
};

}  // namespace oscilla
