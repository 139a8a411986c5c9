#include "core/charts/block_diagram.h"

#include <algorithm>

#include "core/analysis/design/controllers.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/charts/control_charts.h"
#include "core/formula/parser.h"

namespace oscilla {
namespace {

/// Not set if the field is not given.
std::optional<Expression> formula_of(const Value& value) {
    if (value.empty()) return std::nullopt;
    return value.is_text() ? parse_formula(value.text()) : Expression(value.number());
}

std::optional<Expression> unless_zero(const Value& value) {
    const std::optional<Expression> formula = formula_of(value);
    return formula && formula->op() == Op::number && formula->number() == 0 ? std::nullopt : formula;
}

Expression negative_of(const Expression& formula) {
    return formula.op() == Op::negate ? formula.operands()[0] : Expression(Op::negate, {formula});
}

/// An error w − y has the set point w only if that is none of the model's signals. Any other has the set point 0.
void split_error(BlockDiagram& diagram, const Expression& error, const System& system) {
    const auto is_given = [&](const Expression& formula) {
        return std::ranges::all_of(names_in(formula), [&](const std::string& name) {
            const std::optional<Signal> signal = system.names.find(name);
            return !signal || signal->kind <= SignalKind::input;
        });
    };
    const bool is_difference = error.op() == Op::subtract;
    if (is_difference && is_given(error.operands()[0])) {
        diagram.set_point = error.operands()[0];
        diagram.measured = error.operands()[1];
    } else if (is_difference && is_given(error.operands()[1])) {
        diagram.set_point = negative_of(error.operands()[1]);
        diagram.measured = negative_of(error.operands()[0]);
    } else {
        diagram.set_point = Expression(0.0);
        diagram.measured =
            is_difference ? Expression(Op::subtract, {error.operands()[1], error.operands()[0]}) : negative_of(error);
    }
}

BlockDiagram diagram_of(const Plant& plant, const Part& controller) {
    const Record& fields = controller.fields;
    const std::string& input = fields["input"].text();
    BlockDiagram diagram{.input = input,
                         .own_value = unless_zero(plant.document->inputs[input]),
                         .proportional = unless_zero(fields["proportional"]),
                         .integral = unless_zero(fields["integral"]),
                         .derivative = unless_zero(fields["derivative"]),
                         .filter = formula_of(field_value(controller, "filter")).value_or(Expression()),
                         .law = unless_zero(fields["law"]),
                         .sample_time = formula_of(fields["sample_time"]),
                         .low = formula_of(fields["lower_limit"]),
                         .high = formula_of(fields["limit"])};
    if (diagram.high && !diagram.low) diagram.low = negative_of(*diagram.high);
    if (const Value& relay = fields["relay"]; relay.is_record()) {
        const auto member = [&](const char* key) { return formula_of(relay[key]).value_or(Expression()); };
        diagram.relay = BlockDiagram::Relay{member("on"), member("off"), member("band")};
    }
    if (diagram.proportional || diagram.integral || diagram.derivative || diagram.relay || !diagram.law)
        split_error(diagram, formula_of(fields["error"]).value_or(Expression()), *plant.system);
    return diagram;
}

void add_parameter_values(BlockDiagram& diagram, const Plant& plant) {
    constexpr std::size_t most_values = 12;
    std::vector<std::optional<Expression>> formulas{diagram.set_point, diagram.proportional, diagram.integral,
                                                    diagram.derivative};
    if (diagram.derivative) formulas.emplace_back(diagram.filter);
    if (diagram.relay) formulas.insert(formulas.end(), {diagram.relay->on, diagram.relay->off, diagram.relay->band});
    formulas.insert(formulas.end(), {diagram.law, diagram.own_value, diagram.low, diagram.high, diagram.sample_time});
    for (const std::optional<Expression>& formula : formulas) {
        for (const std::string& name : formula ? names_in(*formula) : std::vector<std::string>()) {
            const std::pair value(name, plant.document->parameter(name) != nullptr ? plant.evaluate(name, NAN) : NAN);
            if (!std::isnan(value.second) && std::ranges::count(diagram.values, value) == 0 &&
                diagram.values.size() < most_values)
                diagram.values.push_back(value);
        }
    }
}

void add_plant(BlockDiagram& diagram, const LinearModel& model, const Poll& poll) {
    constexpr std::size_t highest_order = 5;
    diagram.has_linear_plant = true;
    if (!diagram.measured || model.states() > max_transfer_states) return;
    const TransferFunction function =
        transfer_function(find_poles(model, poll), find_zeros({model, find_input(model.system(), diagram.input), 0}));
    if (function.denominator.size() > highest_order + 1) return;
    diagram.numerator = function.numerator;
    diagram.denominator = function.denominator;
}

}  // namespace

Chart block_diagram_chart(const SharedPlant& plant, const State& near, const std::string& input,
                          std::vector<Message>& notes, const Poll& poll) {
    find_input(*plant->system, input);
    const Part* controller = controller_of(*plant->document, input);
    if (controller == nullptr)
        throw Error(say("no controller drives %1, so there is no loop. Add one, or design one.", input));
    BlockDiagram diagram = diagram_of(*plant, *controller);
    add_parameter_values(diagram, *plant);
    if (plant->system->controllers.size() > 1)
        notes.push_back(say("The model's other controllers are left out of this diagram."));
    try {
        add_plant(diagram, plant_alone(plant, near, diagram.measured ? to_text(*diagram.measured) : "t", poll), poll);
    } catch (const Error& error) {
        notes.push_back(say("The plant is shown without a linear model: %1", error.first().cause));
    }
    return {.diagram = std::make_shared<const BlockDiagram>(std::move(diagram))};
}

}  // namespace oscilla
