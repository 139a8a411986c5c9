#include "core/editing/drop.h"

#include <algorithm>

#include "core/editing/collisions.h"
#include "core/editing/drop_context.h"
#include "core/editing/places.h"
#include "core/editing/references.h"

namespace oscilla {
namespace {

Drop plan(const EditContext& canvas, std::string_view type, Vec2 point, std::span<const Vec2> stroke) {
    constexpr int most_added = 5;
    if (std::ssize(canvas.document().parts) + most_added > max_parts)
        return refused(say("A model can have at most %1 parts.", max_parts));
    const auto found = std::ranges::find(droppable_types(), type, &PartType::name);
    if (found == droppable_types().end()) return refused(say("There is no part of the type '%1'.", type));
    DropContext context{canvas, point, canvas.unit(), canvas.draft(), Namer(canvas.document()), stroke};
    Drop drop = found->drop(context);
    if (drop.document && canvas.document().part(drop.part) == nullptr)
        drop.document = with_fixed_surfaces(std::move(*drop.document), drop.part);
    return drop;
}

}  // namespace

Value DropContext::parameter(std::string name, Value value, std::string si_unit) {
    document.parameters.push_back({.name = name, .value = std::move(value), .unit = std::move(si_unit)});
    return name;
}

Value DropContext::input(std::string name, double value) {
    document.inputs.set(name, value);
    return name;
}

double DropContext::like_the_last(std::string_view type, std::string_view field, double otherwise) const {
    for (const Part& part : canvas.document().parts) {
        const double value = part.type == type ? canvas.plant().evaluate(part.fields[field]) : 0;
        if (value > 0) otherwise = value;
    }
    return otherwise;
}

bool DropContext::is_undeflected() const {
    const State& start = canvas.plant().start;
    return std::all_of(start.begin(), start.begin() + canvas.system().motion_slots(),
                       [](double value) { return value == 0; });
}

void DropContext::name_gravity() {
    if (document.gravity.empty()) document.gravity = parameter(namer.fresh("g"), 9.81);
}

Drop DropContext::add(Part part, Message hint) {
    change_references(part, [&](const Field&, const Value& end) { return named_point(document, end); });
    document.parts.push_back(std::move(part));
    return changed(document.parts.back().id, std::move(hint));
}

Drop DropContext::changed(std::string id, Message hint) {
    return {std::move(document), std::move(id), std::move(targets), std::move(hint)};
}

Drop DropContext::unless_faulty(Drop drop) const {
    if (!drop.document || !canvas.plant().problems.empty()) return drop;
    const SharedPlant plant = assemble(*drop.document);
    return plant->problems.empty() ? std::move(drop)
                                   : refused(say("That does not work: %1", plant->problems.front().cause));
}

const std::vector<PartType>& droppable_types() {
    static const std::vector<PartType> all = [] {
        std::vector<PartType> types = catalogue();
        for (const PartType& type : catalogue()) types.insert(types.end(), type.presets.begin(), type.presets.end());
        std::ranges::stable_sort(types, {}, &PartType::rank);
        return types;
    }();
    return all;
}

Drop plan_drop(const EditContext& canvas, std::string_view type, Vec2 point) { return plan(canvas, type, point, {}); }

bool is_drawn_by_stroke(std::string_view type) {
    const PartType* found = find_part_type(type);
    return found != nullptr && std::ranges::count(found->fields, Form::route, &Field::form) > 0;
}

Drop plan_stroke(const EditContext& canvas, std::string_view type, std::span<const Vec2> stroke) {
    return plan(canvas, type, stroke.back(), stroke);
}

}  // namespace oscilla
