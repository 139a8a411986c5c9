#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/language.h"
#include "core/base/numbers.h"
#include "core/identification/estimate.h"
#include "core/identification/mapping.h"
#include "core/model/json.h"

namespace oscilla {
namespace {

std::string quantity_lines(const std::vector<Estimate::Quantity>& quantities) {
    std::size_t width = 0;
    for (const Estimate::Quantity& quantity : quantities) width = std::max(width, quantity.name.size());
    std::string text;
    for (const Estimate::Quantity& quantity : quantities) {
        text += fmt::format("  {:<{}} = {}{}{}{}\n", quantity.name, width, value_text(quantity),
                            quantity.error ? " ± " + rounded_text(*quantity.error, 2) : "",
                            quantity.unit.empty() ? "" : " " + quantity.unit,
                            quantity.error ? "" : "  (" + spell(say("not determined")) + ")");
    }
    return text;
}

std::string correlation_lines(const Estimate& estimate) {
    std::size_t width = 5;
    for (const Estimate::Quantity& parameter : estimate.parameters) width = std::max(width, parameter.name.size());
    std::string heading(width + 2, ' ');
    std::string text;
    for (std::size_t i = 0; i < estimate.parameters.size(); ++i) {
        if (!estimate.parameters[i].error) continue;
        heading += fmt::format(" {:>{}}", estimate.parameters[i].name, width);
        text += fmt::format("  {:<{}}", estimate.parameters[i].name, width);
        for (std::size_t j = 0; j <= i; ++j) {
            if (estimate.parameters[j].error) text += fmt::format(" {:>{}.2f}", estimate.correlations[i][j], width);
        }
        text += '\n';
    }
    return std::ranges::count(text, '\n') < 2 ? "" : "\n" + spell(say("Correlations")) + "\n" + heading + "\n" + text;
}

std::string residual_lines(const Estimate& estimate, const Comparison& comparison, const Plant& plant) {
    std::string text;
    for (std::size_t k = 0; k < estimate.records.size(); ++k) {
        const std::string unit = channel_unit(plant, estimate.records[k]);
        if (std::isfinite(comparison.rms(k)))
            text += fmt::format("  {}: {}{}\n", estimate.records[k], rounded_text(comparison.rms(k), 3),
                                unit.empty() ? "" : " " + unit);
    }
    return text;
}

Value number_or_null(std::optional<double> number) {
    return number && std::isfinite(*number) ? Value(*number) : Value();
}

Record quantities_json(const std::vector<Estimate::Quantity>& quantities) {
    Record all;
    for (const Estimate::Quantity& quantity : quantities) {
        Record one;
        one.members() = {{"value", number_or_null(quantity.value)}, {"stderr", number_or_null(quantity.error)}};
        all.members().push_back({quantity.name, one});
    }
    return all;
}

Record rms_json(const Estimate& estimate, const Comparison& comparison) {
    Record all;
    for (std::size_t k = 0; k < estimate.records.size(); ++k)
        all.members().push_back({estimate.records[k], number_or_null(comparison.rms(k))});
    return all;
}

}  // namespace

std::string value_text(const Estimate::Quantity& quantity) {
    const auto decade = [](double number) { return std::floor(std::log10(std::abs(number))); };
    const bool has_both = quantity.error && *quantity.error > 0 && quantity.value != 0;
    const double digits = has_both ? decade(quantity.value) - decade(*quantity.error) + 2 : 4;
    return rounded_text(quantity.value, static_cast<int>(std::clamp(digits, 2.0, 7.0)));
}

std::string estimate_text(const Estimate& estimate, const Plant& plant) {
    const System& system = *plant.system;
    std::string text = spell(say("Parameters, with standard errors")) + "\n" + quantity_lines(estimate.parameters);
    if (!estimate.groups.empty())
        text += "\n" + spell(say("Groups of parameters")) + "\n" + quantity_lines(estimate.groups);
    text += correlation_lines(estimate);
    constexpr int most_listed = 20;
    const int slots =
        estimate.has_temperatures && system.states() <= most_listed ? system.states() : system.motion_slots();
    if (slots > 0 && slots <= most_listed) {
        text += "\n" + spell(say("State at %1 s", estimate.fitted.times.front())) + "\n";
        for (int slot = 0; slot < slots; ++slot) {
            const std::string name = system.state_name(slot);
            text +=
                fmt::format("  {} = {} {}\n", name, rounded_text(estimate.start[slot], 5), channel_unit(plant, name));
        }
    }
    text += "\n" +
            spell(say("RMS residual from %1 s to %2 s", estimate.fitted.times.front(), estimate.fitted.times.back())) +
            "\n" + residual_lines(estimate, estimate.fitted, plant);
    if (const Comparison& other = estimate.unfitted; !other.times.empty()) {
        text +=
            "\n" +
            spell(say("RMS error from %1 s to %2 s, which was not fitted", other.times.front(), other.times.back())) +
            "\n" + residual_lines(estimate, other, plant);
    }
    return text;
}

std::string estimate_json(const Estimate& estimate, const Plant& plant) {
    const InEnglish for_programs;
    List undetermined;
    List correlations;
    for (std::size_t k = 0; k < estimate.parameters.size(); ++k) {
        if (!estimate.parameters[k].error) undetermined.emplace_back(estimate.parameters[k].name);
        List row;
        for (const double correlation : estimate.correlations[k]) row.push_back(number_or_null(correlation));
        correlations.emplace_back(std::move(row));
    }
    Record start;
    for (int slot = 0; slot < plant.system->motion_slots(); ++slot)
        start.members().push_back({plant.system->state_name(slot), estimate.start[slot]});
    const Comparison& other = estimate.unfitted;
    const Value validation =
        other.times.empty()
            ? Value()
            : Record{{"from", other.times.front()}, {"to", other.times.back()}, {"rms", rms_json(estimate, other)}};
    Record offsets;
    for (std::size_t k = 0; k < estimate.offsets.size(); ++k)
        offsets.members().push_back({estimate.records[k], estimate.offsets[k]});
    List notes;
    for (const Message& note : estimate.notes) notes.emplace_back(spell(note));
    Record root;
    root.members() = {{"parameters", quantities_json(estimate.parameters)},
                      {"rms", rms_json(estimate, estimate.fitted)},
                      {"unidentifiable", undetermined},
                      {"correlations", correlations},
                      {"groups", quantities_json(estimate.groups)},
                      {"start", start},
                      {"offsets", offsets},
                      {"validation", validation},
                      {"notes", notes}};
    return write_json(root, 2) + "\n";
}

}  // namespace oscilla
