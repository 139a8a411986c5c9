#include <algorithm>

#include "core/formula/operators.h"
#include "core/parts/common/drops/element_drop.h"
#include "core/parts/common/element_lowering.h"
#include "core/parts/common/fields.h"

namespace oscilla::parts::series {
namespace {

using namespace formula_operators;

/// A stage with a damper. Its stretch s follows d·ṡ = F − c·s, where F is the tension of all stages.
struct DampedStage {
    int entry;
    std::optional<Quantity> stiffness;
    Quantity damping;
    Quantity start;
    Expression stretch{};

    [[nodiscard]] Expression spring_force() const {
        return stiffness ? stiffness->expression * stretch : Expression(0);
    }
};

/// 1/(1/a + 1/b + …), as it is usually written.
Expression in_series(const std::vector<Expression>& values) {
    if (values.size() == 1) return values[0];
    if (values.size() == 2) return values[0] * values[1] / (values[0] + values[1]);
    Expression sum;
    for (const Expression& value : values) sum = sum + Expression(1) / value;
    return Expression(1) / sum;
}

/// The stretch of each stage with a damper is an inner state, but not that of the last if all have one.
void declare(Lowering& part) {
    const List& stages = part.part().fields["stages"].list();
    const int count = std::min<int>(std::ssize(stages), max_records);
    std::vector<int> damped;
    bool has_spring = false;
    for (int k = 0; k < count; ++k) {
        if (!stages[k]["damping"].empty()) damped.push_back(k);
        has_spring = has_spring || (stages[k]["damping"].empty() && !stages[k]["stiffness"].empty());
    }
    if (!has_spring && !damped.empty()) damped.pop_back();
    for (const int entry : damped) {
        part.add(System::InnerState{.name = ".stretch" + std::to_string(entry + 1),
                                    .unit = "m",
                                    .symbol = "s",
                                    .meaning = say("The stretch %1 of stage %3 of ‘%2’:"),
                                    .list = "stages",
                                    .entry = entry});
    }
}

/// What the inner states leave of the whole stretch goes to the
/// stages without a damper, which are one spring together, or if there are none to `last`.
void lower(Lowering& part) {
    std::vector<Expression> springs;
    std::vector<DampedStage> damped;
    for (int k = 0; k < std::min<int>(std::ssize(part.part().fields["stages"].list()), max_records); ++k) {
        const std::optional<Quantity> stiffness = part.member("stages", "stiffness", k);
        const std::optional<Quantity> damping = part.member("stages", "damping", k);
        const std::optional<Quantity> start = part.member("stages", "start", k);
        if (damping)
            damped.push_back({k, stiffness, *damping, start.value_or(Quantity{}),
                              Expression::named(part.part().id + ".stretch" + std::to_string(k + 1))});
        if (stiffness && !damping) springs.push_back(stiffness->expression);
        if (!stiffness && !damping) part.report("stages", say("stage %1 needs a stiffness, a damping or both.", k + 1));
    }
    if (springs.empty() && damped.empty()) springs.emplace_back(1);  // it stands in for what is missing
    std::optional<DampedStage> last;
    if (springs.empty()) {
        last = damped.back();
        damped.pop_back();
    }
    for (int k = 0; k < std::ssize(part.part().fields["stages"].list()); ++k) {
        if (!part.part().fields["stages"].item(k)["start"].empty() &&
            std::ranges::count(damped, k, &DampedStage::entry) == 0)
            part.report("stages", say("the stretch of stage %1 follows from the others, so it takes no start.", k + 1));
    }

    System::Element remainder{.measure = length_between_ends(part)};
    Expression stretch = part.stretch();
    const Expression rate = part.rate();
    const int first_element = static_cast<int>(part.system().elements.size());
    for (const DampedStage& stage : damped) {
        const int state = part.own().inner_state + static_cast<int>(remainder.inner.size());
        part.system().inner_states[state].start = stage.start;
        part.system().inner_states[state].element = first_element;
        remainder.inner.push_back({state, -1});
        stretch = stretch - stage.stretch;
    }

    Expression tension;
    if (last) {  // the stages' rates add up to the whole rate
        last->stretch = stretch;
        std::vector<Expression> dampings{last->damping.expression};
        Expression sum = rate + last->spring_force() / last->damping.expression;
        for (const DampedStage& stage : damped) {
            dampings.push_back(stage.damping.expression);
            sum = sum + stage.spring_force() / stage.damping.expression;
        }
        tension = in_series(dampings) * sum;
    } else {
        tension = in_series(springs) * stretch;
    }

    const int heats = part.thermal_place("heats");
    const auto add_stage = [&](System::Element element, const std::optional<Quantity>& stiffness,
                               const Quantity* damping) {
        if (stiffness) {
            element.coefficient = *stiffness;
            part.add(element);
        }
        if (damping == nullptr) return;
        element.account = Account::dissipated;
        element.coefficient = *damping;
        element.heats = heats;
        part.add(std::move(element));
    };
    add_stage(remainder, last ? last->stiffness : part.formula(in_series(springs), "stages"),
              last ? &last->damping : nullptr);
    for (std::size_t k = 0; k < damped.size(); ++k) {
        const int state = remainder.inner[k].state;
        add_stage({.inner = {{state, 1}}}, damped[k].stiffness, &damped[k].damping);
        part.system().inner_states[state].rate =
            part.formula((tension - damped[k].spring_force()) / damped[k].damping.expression, "stages");
    }
    part.add_signal(".force", SignalKind::tension, first_element);
}

/// A Maxwell body: a spring behind a damper.
Drop drop(DropContext& context) {
    Record fields = span_ends(context);
    const std::string number = number_between(context, fields, {"series", "c", "d"});
    const Value stiffness = context.parameter("c" + number, 40);
    fields.set("stages",
               List{Record{{"stiffness", stiffness}}, Record{{"damping", context.parameter("d" + number, 20)}}});
    return add_between(context, {"series" + number, "series", std::move(fields)});
}

Field stages() {
    Field field = required("stages", say("Stages"), "", Range::any,
                           say("They lie one behind the other. Each is a spring, a damper, or both side by side."),
                           Form::records);
    field.member_label = say("Stage %1");
    field.members = {defaulted("stiffness", say("Stiffness"), "N/m", {}, say("Tension per extension."), Form::scalar,
                               Range::positive),
                     defaulted("damping", say("Damping"), "N·s/m", {}, say("Tension per rate of extension."),
                               Form::scalar, Range::positive),
                     defaulted("start", say("Start"), "m", {},
                               say("The stretch of a stage with a damper at t = 0; 0 if not given."))};
    return field;
}

}  // namespace

PartType type() {
    return {.name = "series",
            .label = say("Series"),
            .help = say("Springs and dampers one behind the other, with no mass between them. They carry one tension."),
            .rank = 35,
            .group = PartGroup::elements,
            .fields = {stages(), rest_length(), axis(), or_on_beam(wrapping_end("from")),
                       or_on_beam(wrapping_end("to")), heats()},
            .declare = declare,
            .lower = lower,
            .drop = drop};
}

}  // namespace oscilla::parts::series
