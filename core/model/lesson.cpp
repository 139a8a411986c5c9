#include "core/model/lesson.h"

#include <algorithm>
#include <utility>

#include "core/model/quantity.h"
#include "core/model/suggested_sliders.h"
#include "core/model/validation.h"

namespace oscilla {
namespace {

bool is_settable(const Document& document, const std::string& name) {
    return document.parameter(name) != nullptr || document.inputs.has(name);
}

bool step_may_set(const Part& part, const std::string& name) {
    const Field* field = find_field(part, name);
    return field != nullptr && holds_formulas(*field) && applies_to(*field, part);
}

Record values_of(const Document& document) {
    Record values;
    for (const Parameter& parameter : document.parameters)
        values.members().push_back({parameter.name, parameter.value});
    for (const Member& input : document.inputs.members()) values.members().push_back({input.key, input.value});
    return values;
}

/// Those that belong to a step: the start, the lists that must follow a count, and any that `step` names.
Record step_fields_of(const Part& part, const LessonStep& step) {
    Record fields;
    const PartType* type = find_part_type(part.type);
    if (type == nullptr) return fields;
    for (const Field& field : type->fields) {
        const std::string name(field.name);
        const Value& value = part.fields[name];
        const bool belongs = name == "start" || name == "start_rate" ||
                             (field.form == Form::indexed && value.is_list()) || step.parts[part.id].record().has(name);
        if (belongs && step_may_set(part, name)) fields.members().push_back({name, value});
    }
    return fields;
}

/// With `keeps_places`, a field that is left to its default stays as an empty one, to come back where it was.
void apply_step(const LessonStep& step, Document& document, bool keeps_places) {
    for (const Member& setting : step.values.members()) {
        if (is_settable(document, setting.key) && !setting.value.empty())
            set_value(document, setting.key, setting.value);
    }
    for (Part& part : document.parts) {
        const Member* entry = step.parts.find(part.id);
        if (entry == nullptr || brings_part(*entry)) continue;
        for (const Member& field : entry->value.record().members()) {
            if (!step_may_set(part, field.key)) continue;
            const auto own = std::ranges::find(part.fields.members(), field.key, &Member::key);
            if (keeps_places && own != part.fields.members().end()) {
                own->value = field.value;
            } else {
                part.fields.set(field.key, field.value);
            }
        }
    }
    if (step.plots) document.plots = step.plots;
    if (step.view) document.view.scale = std::exchange(document.view, *step.view).scale;
}

bool brings_parts(const LessonStep* step) {
    return step != nullptr && std::ranges::any_of(step->parts.members(), brings_part);
}

Place step_place(int index, const std::string& field, int line) {
    return {.field = "lesson." + std::to_string(index + 1) + "." + field, .line = line};
}

}  // namespace

bool shows(const LessonStep& step, std::string_view name) {
    return std::ranges::find(step.show, name) != step.show.end();
}

const LessonStep* current_step(const Document& document) {
    const Lesson& lesson = document.lesson;
    return lesson.current >= 0 && lesson.current < std::ssize(lesson.steps) ? &lesson.steps[lesson.current] : nullptr;
}

std::vector<std::string> presented_sliders(const Document& document) {
    if (!document.view.sliders) return suggested_sliders(document);
    std::vector<std::string> names = *document.view.sliders;
    std::erase_if(names, [&](const std::string& name) { return !is_settable(document, name); });
    return names;
}

std::vector<std::string> sliders_to_present(const Document& document) {
    const LessonStep* step = current_step(document);
    const bool has_none = step != nullptr && !shows(*step, "parameters") && !document.view.sliders;
    return has_none ? std::vector<std::string>() : presented_sliders(document);
}

bool brings_part(const Member& entry) { return entry.value.record().has("type"); }

Part brought_part(const Member& entry) {
    Part part{entry.key, entry.value["type"].text(), entry.value.record()};
    part.fields.set("type", {});
    return part;
}

Member as_step_entry(const Part& part) {
    Record fields = part.fields;
    fields.members().insert(fields.members().begin(), {"type", part.type});
    return {part.id, std::move(fields)};
}

/// At such a step, the way home lists every part of the model.
bool belongs_to_step(const Document& document, const std::string& id) {
    return brings_parts(current_step(document)) && !document.lesson.home.parts.has(id);
}

Document own_model(Document document) {
    std::erase_if(document.parts, [&](const Part& part) { return belongs_to_step(document, part.id); });
    if (std::exchange(document.lesson.current, -1) < 0) return document;
    const LessonStep home = std::exchange(document.lesson.home, {});
    Measurements aside = std::exchange(document.lesson.set_aside, {});
    if (document.measurements.file.empty()) document.measurements = std::move(aside);
    document.plots.reset();
    apply_step(home, document, false);
    return document;
}

Document at_step(Document document, int index) {
    document = own_model(std::move(document));
    if (index < 0 || index >= std::ssize(document.lesson.steps)) return document;
    const LessonStep step = document.lesson.steps[index];
    LessonStep home{.values = values_of(document), .plots = document.plots, .view = document.view};
    for (const Part& part : document.parts) {
        Record fields = step_fields_of(part, step);
        if (!fields.members().empty() || brings_parts(&step))
            home.parts.members().push_back({part.id, std::move(fields)});
    }
    apply_step(step, document, true);
    for (const Member& entry : step.parts.members()) {
        if (brings_part(entry) && document.part(entry.key) == nullptr) document.parts.push_back(brought_part(entry));
    }
    if (!shows(step, "measurements")) std::swap(document.measurements, document.lesson.set_aside);
    document.lesson.current = index;
    document.lesson.home = std::move(home);
    return document;
}

std::vector<Problem> check_step(const Document& document, int index) {
    const LessonStep& step = document.lesson.steps.at(index);
    std::vector<Problem> problems;
    const auto check_name = [&](const std::string& name, const std::string& field, int line) {
        if (is_settable(document, name)) return;
        problems.push_back({step_place(index, field, line), say("there is no parameter or input '%1'.", name)});
    };
    for (const Member& setting : step.values.members()) check_name(setting.key, "set." + setting.key, setting.line);
    if (step.view && step.view->sliders) {
        for (const std::string& name : *step.view->sliders) check_name(name, "view.sliders", step.line);
    }
    for (const Member& named : step.parts.members()) {
        const Part* part = document.part(named.key);
        if (brings_part(named)) {
            if (part != nullptr && !belongs_to_step(document, named.key))
                problems.push_back(
                    {step_place(index, "parts." + named.key, named.line),
                     say("the model has a part '%1' already. Give the step's part another id.", named.key)});
            continue;
        }
        if (part == nullptr) {
            problems.push_back(
                {step_place(index, "parts." + named.key, named.line), say("there is no part '%1'.", named.key)});
            continue;
        }
        const PartType* type = find_part_type(part->type);
        for (const Member& field : named.value.record().members()) {
            if (type == nullptr || step_may_set(*part, field.key)) continue;
            problems.push_back({step_place(index, "parts." + named.key + "." + field.key, field.line),
                                type->field(field.key) == nullptr ? unknown_field(field.key, field_names(type->fields))
                                                                  : say("cannot be set by a step.")});
        }
    }
    return problems;
}

LessonStep captured(const Document& arranged, LessonStep step) {
    const Document own = own_model(arranged);
    const Record own_values = values_of(own);
    step.values = values_of(arranged);
    std::erase_if(step.values.members(),
                  [&](const Member& setting) { return setting.value == own_values[setting.key]; });
    step.parts = {};
    auto original = own.parts.begin();
    for (const Part& part : arranged.parts) {
        if (belongs_to_step(arranged, part.id)) {
            step.parts.members().push_back(as_step_entry(part));
            continue;
        }
        Record fields = step_fields_of(part, arranged.lesson.home);
        std::erase_if(fields.members(),
                      [&](const Member& field) { return field.value == original->fields[field.key]; });
        if (!fields.members().empty()) step.parts.members().push_back({part.id, std::move(fields)});
        ++original;
    }
    step.plots = arranged.plots == own.plots ? std::nullopt : arranged.plots;
    step.view = arranged.view;
    step.view->scale.reset();
    return step;
}

void drop_lost_settings(const Document& before, Document& after) {
    const auto is_lost = [&](const std::string& name) {
        return is_settable(before, name) && !is_settable(after, name);
    };
    const auto mend_view = [&](View& view) {
        if (view.sliders) std::erase_if(*view.sliders, is_lost);
    };
    const auto mend = [&](LessonStep& step) {
        std::erase_if(step.values.members(), [&](const Member& setting) { return is_lost(setting.key); });
        if (step.view) mend_view(*step.view);
        for (Member& named : step.parts.members()) {
            const Part* was = before.part(named.key);
            const Part* is = after.part(named.key);
            if (was == nullptr || brings_part(named)) continue;
            Record fields = named.value.record();
            std::erase_if(fields.members(), [&](const Member& field) {
                return is == nullptr || coordinate_count(*was) != coordinate_count(*is) ||
                       has_angular_coordinate(*was) != has_angular_coordinate(*is) ||
                       (step_may_set(*was, field.key) && !step_may_set(*is, field.key));
            });
            named.value = std::move(fields);
        }
        const bool lists_all = &step == &after.lesson.home && brings_parts(current_step(after));
        std::erase_if(step.parts.members(), [&](const Member& named) {
            return lists_all ? after.part(named.key) == nullptr : named.value.record().members().empty();
        });
    };
    mend_view(after.view);
    for (LessonStep& step : after.lesson.steps) mend(step);
    mend(after.lesson.home);
}

}  // namespace oscilla
