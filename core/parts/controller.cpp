#include "core/base/text.h"
#include "core/dynamics/compilation/lowering.h"
#include "core/dynamics/engine/control.h"
#include "core/editing/drop_context.h"
#include "core/editing/specimen.h"
#include "core/parts/common/drops/heat_drop.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::controller {
namespace {

void declare(Lowering& part) {
    part.add(System::Controller{.integral_state = part.has("integral") ? part.add_controller_state(".integral") : -1,
                                .filter_state = part.has("derivative") ? part.add_controller_state(".filtered") : -1});
    if (!part.has("relay") && !part.has("sample_time")) return;
    part.system().controllers.back().held = part.system().held_count;
    part.system().held_count += HeldValue::count;
}

void lower(Lowering& part) {
    System::Controller& own = part.system().controllers[part.own().controller];
    const std::string& name = part.part().fields["input"].text();
    const std::optional<Signal> input = part.system().names.find(name);
    if (!input || input->kind != SignalKind::input) {
        std::vector<std::string> known;
        for (const System::Input& other : part.system().inputs) known.push_back(other.name);
        part.report("input", known.empty()
                                 ? say("there is no input '%1': the model has none. Add a force or a heat rod.", name)
                                 : say("there is no input '%1'. The model has: %2.", name, join(known, ", ")));
    } else if (part.system().is_driven(input->index)) {
        part.report("input", say("another controller drives '%1' already.", name));
    } else {
        own.input = input->index;
    }
    own.error = part.of_signals("error", own.operands);
    own.law = part.of_signals("law", own.operands);
    own.proportional = part.scalar("proportional");
    own.integral = part.if_given("integral").value_or(Quantity{});
    own.derivative = part.if_given("derivative").value_or(Quantity{});
    own.filter = part.scalar("filter");
    own.limit = part.if_given("limit");
    own.lower_limit = part.if_given("lower_limit");
    own.sample_time = part.if_given("sample_time");
    const auto member = [&](std::string_view key) { return part.member("relay", key).value_or(Quantity{}); };
    if (part.has("relay")) own.relay = {member("on"), member("off"), member("band")};
}

Field relay() {
    Field field =
        defaulted("relay", say("Relay"), "", {},
                  say("It adds one of two values, by the sign of the error, with a hysteresis."), Form::record);
    field.members = {
        required("on", say("When on"), "", Range::any, say("Added once the error has risen above half the band.")),
        defaulted("off", say("When off"), "", 0, say("Added once the error has fallen below minus half the band.")),
        defaulted("band", say("Band"), "", 0, say("The width of the hysteresis, in the error's unit."), Form::scalar,
                  Range::non_negative)};
    return field;
}

/// It drives the last input that pushes or turns a body, against that body's coordinate.
Drop drop(DropContext& context) {
    if (std::optional<Drop> thermostat = drop_thermostat(context)) return std::move(*thermostat);
    const Document& document = context.canvas.document();
    if (document.inputs.members().empty())
        return refused(say("A controller needs an input to drive. Add a force, a torque or a rod first."));
    Record fields{{"input", document.inputs.members().front().key}};
    bool is_motor = false;
    for (const Part& load : document.parts) {
        const Part* body = document.part(owner(load.fields["on"]));
        if (body != nullptr && is_fixed_mass(*body)) body = document.part(owner(body->fields["on"]));
        const Value& input = load.fields[load.fields.has("voltage") ? "voltage" : "value"];
        if (body == nullptr || is_fixed_mass(*body) || !has_trait(*body, Trait::movable) ||
            !document.inputs.has(input.text()))
            continue;
        fields = {{"input", input}, {"error", "-" + coordinate_names(*body).front()}};
        context.targets = {load.id};
        is_motor = load.fields.has("voltage");
    }
    const std::string input = fields["input"].text();
    // A motor's own voltage would hold it far from the set point.
    if (is_motor && document.inputs[input].is_number()) context.document.inputs.set(input, 0);
    const double gain = is_motor ? 1 : 10;  // the lag of a motor's current bears less
    fields.set("proportional", context.parameter(context.namer.fresh("K_P"), gain));
    fields.set("at", context.canvas.snapped(context.point));
    return context.add({context.namer.fresh("controller1"), "controller", std::move(fields)},
                       say("It drives %1.", input));
}

}  // namespace

PartType type() {
    return {.name = "controller",
            .label = say("Controller"),
            .help = say("Feedback: it adds a PID term of an error, or any law of the signals, to an input."),
            .rank = 180,
            .group = PartGroup::loads,
            .fields =
                {required("input", say("Drives"), "", Range::any, say("The input that it adds to."), Form::input),
                 within(Scope::any_signal, defaulted("error", say("Error"), "", 0,
                                                     say("Set point minus measurement; may use any signals."))),
                 defaulted("proportional", say("Proportional gain"), "", 0, say("On the error.")),
                 defaulted("integral", say("Integral gain"), "", {}, say("On the error's integral, which is a state.")),
                 defaulted("derivative", say("Derivative gain"), "", {},
                           say("On the rate of the filtered error, which is a state.")),
                 defaulted("filter", say("Filter time"), "s", 0.01,
                           say("The time constant of the derivative's filter."), Form::scalar, Range::positive),
                 within(Scope::any_signal, defaulted("law", say("Law"), "", 0,
                                                     say("Added as it stands: state feedback; may use any signals."))),
                 defaulted("limit", say("Limit"), "", {}, say("The input never exceeds this; no limit if not given.")),
                 defaulted("lower_limit", say("Lower limit"), "", {},
                           say("The input never falls below this; minus the limit if not given.")),
                 relay(),
                 defaulted("sample_time", say("Sample time"), "s", {},
                           say("It reads and acts only at multiples of this time; all the time if not given."),
                           Form::scalar, Range::positive),
                 cosmetic(defaulted("at", say("Place"), "m", {}, say("Where it is drawn."), Form::pair))},
            .declare = declare,
            .lower = lower,
            .drop = drop,
            .specimen = {.host =
                             [] {
                                 return model_of_drops({"mass", "force"});
                             },
                         .is_labelled = true}};
}

}  // namespace oscilla::parts::controller
