#include "core/model/document.h"

#include <algorithm>
#include <tuple>

#include "core/base/text.h"

namespace oscilla {
namespace {

template <class Items, class Key>
auto* find_by(Items& items, std::string_view wanted, Key key) {
    const auto found = std::ranges::find(items, wanted, key);
    return found == items.end() ? nullptr : &*found;
}

}  // namespace

Place Part::place(std::string_view field) const {
    const Member* member = fields.find(field.substr(0, field.find_first_of(".[")));
    if (member == nullptr && !fields.members().empty()) member = fields.members().data();
    return {Section::part, id, std::string(field), member != nullptr ? member->line : 0};
}

bool LessonStep::operator==(const LessonStep& other) const {
    const auto content = [](const LessonStep& step) {
        return std::tie(step.title, step.text, step.question, step.answer, step.values, step.parts, step.plots,
                        step.view, step.show, step.input, step.output, step.play, step.until);
    };
    return content(*this) == content(other);
}

const Part* Document::part(std::string_view id) const { return find_by(parts, id, &Part::id); }
Part* Document::part(std::string_view id) { return find_by(parts, id, &Part::id); }
const Parameter* Document::parameter(std::string_view name) const {
    return find_by(parameters, name, &Parameter::name);
}
Parameter* Document::parameter(std::string_view name) { return find_by(parameters, name, &Parameter::name); }

const std::string& owner(const Value& point) {
    return point.is_record() ? point[is_circle(point) ? "around" : "part"].text() : point.text();
}

void set_value(Document& document, const std::string& name, Value value) {
    if (Parameter* parameter = document.parameter(name)) {
        parameter->value = std::move(value);
    } else if (document.inputs.has(name)) {
        document.inputs.set(name, std::move(value));
    } else {
        std::vector<std::string> known;
        for (const Parameter& other : document.parameters) known.push_back(other.name);
        for (const Member& input : document.inputs.members()) known.push_back(input.key);
        throw Error(known.empty() ? say("there is no parameter '%1': the model has none.", name)
                                  : say("there is no parameter '%1'. The model has: %2.", name, join(known, ", ")));
    }
}

}  // namespace oscilla
