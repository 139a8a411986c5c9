#include "core/editing/drop.h"

#include <algorithm>

#include "core/editing/drop_context.h"
#include "core/editing/places.h"

namespace oscilla {

Value DropContext::parameter(std::string name, Value value) {
    document.parameters.push_back({name, std::move(value)});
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
    for (const std::string& field : reference_fields(part))
        part.fields.set(field, named_point(document, part.fields[field]));
    document.parts.push_back(std::move(part));
    return changed(document.parts.back().id, std::move(hint));
}

Drop DropContext::changed(std::string id, Message hint) {
    return {std::move(document), std::move(id), std::move(targets), std::move(hint)};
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

Drop plan_drop(const EditContext& canvas, std::string_view type, Vec2 point) {
    if (std::ssize(canvas.document().parts) + 3 > max_parts)
        return refused(say("A model can have at most %1 parts.", max_parts));
    const auto found = std::ranges::find(droppable_types(), type, &PartType::name);
    if (found == droppable_types().end()) return refused(say("There is no part of the type '%1'.", type));
    DropContext context{canvas, point, canvas.unit(), canvas.draft(), Namer(canvas.document())};
    return found->drop(context);
}

}  // namespace oscilla
