#include "core/live/sliders.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/formula/parser.h"
#include "core/live/reply.h"
#include "core/model/lesson.h"
#include "core/scene/figure.h"

namespace oscilla::live {
namespace {

const Value& setting_in(const Document& document, const std::string& name) {
    const Parameter* parameter = document.parameter(name);
    return parameter != nullptr ? parameter->value : document.inputs[name];
}

}  // namespace

Sliders::Sliders(const Plant& plant) {
    const Document& document = *plant.document;
    const std::vector<int> colours = part_colours(document);
    std::vector<std::string> names = sliders_to_present(document);
    const std::size_t shown = names.size();
    if (document.exercise) {
        for (const Exercise::Grid& grid : document.exercise->vary) names.push_back(grid.parameter);
    }
    for (const std::string& name : names) {
        if (sliders_.size() >= shown &&
            (setting_in(document, name).empty() || std::ranges::count(sliders_, name, &Slider::name) > 0))
            continue;
        Slider slider{name, setting_in(document, name), usage_of(document, name), slider_range(plant, name)};
        if (slider.usage.parts.size() == 1) slider.colour = colours[part_index(document, slider.usage.parts.front())];
        slider.is_measured = std::ranges::any_of(
            document.measurements.channels, [&](const auto& channel) { return channel.name == name && channel.drive; });
        slider.is_shown = sliders_.size() < shown;
        sliders_.push_back(std::move(slider));
    }
}

Sliders::Slider& Sliders::find(const std::string& name) {
    const auto found = std::ranges::find(sliders_, name, &Slider::name);
    if (found == sliders_.end()) throw Error(say("there is no slider '%1'.", name));
    return *found;
}

void Sliders::set(const Slider& slider, const Value& value) {
    if (value.empty()) throw Error(say("type a number or a formula."));
    values_.set(slider.name, value == slider.own ? Value() : value);
}

void Sliders::slide(const std::string& name, double position) {
    const Slider& slider = find(name);
    set(slider, slider.range.value_at(position));
}

void Sliders::type(const std::string& name, const std::string& text) {
    const Slider& slider = find(name);
    set(slider, read_quantity(text, slider.usage.unit));
}

void Sliders::restore(const std::string& name, const std::string& text) {
    const Slider& slider = find(name);
    const std::optional<double> number = read_number(text);
    if (!number) parse_formula(text);
    set(slider, number ? Value(*number) : Value(text));
}

Value Sliders::described(const Plant& plant) {
    const Document& document = *plant.document;
    List all;
    for (Slider& slider : sliders_) {
        if (!slider.is_shown) continue;
        const Value& value = setting_in(document, slider.name);
        const double number = plant.evaluate(value);
        const bool varies = slider.is_measured || std::ranges::count(names_used(value), "t") > 0;
        if (!varies && plant.problems.empty() && !slider.range.contains(number))
            slider.range = slider_range(plant, slider.name);
        List parts;
        for (const std::string& id : slider.usage.parts) parts.emplace_back(part_index(document, id));
        Record fields{{"name", slider.name},
                      {"symbol", notation_value(name_notation(slider.name))},
                      {"colour", slider.colour},
                      {"parts", std::move(parts)},
                      {"unit", shown_unit(slider.usage.unit).name},
                      {"text", quantity_text(value, slider.usage.unit)},
                      {"measured", slider.is_measured},
                      {"counts", slider.range.whole}};
        if (!varies && std::isfinite(number)) fields.set("position", slider.range.position_of(number));
        all.emplace_back(std::move(fields));
    }
    return all;
}

}  // namespace oscilla::live
