#include "core/model/suggested_sliders.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "core/formula/notation.h"
#include "core/model/lesson.h"
#include "core/model/quantity.h"

namespace oscilla {
namespace {

constexpr std::size_t most_suggested = 6;
constexpr std::size_t most_candidates = 100;

/// As a word of its own, so that "m" is found neither in "mass" nor in "m₁", nor as the unit in "30 m".
bool mentions(const std::string& text, const std::string& symbol) {
    if (symbol.empty() || symbol == "a" || symbol == "A" || symbol == "I") return false;  // words of English
    const auto parts_words = [](char letter) {
        return std::string_view(" \n,.:;!?()").find(letter) != std::string::npos;
    };
    for (std::size_t at = text.find(symbol); at != std::string::npos; at = text.find(symbol, at + 1)) {
        const std::size_t end = at + symbol.size();
        const bool is_unit = at > 1 && std::isdigit(static_cast<unsigned char>(text[at - 2])) != 0;
        if (!is_unit && (at == 0 || parts_words(text[at - 1])) && (end == text.size() || parts_words(text[end])))
            return true;
    }
    return false;
}

/// Below 0 it is not worth a slider.
int slider_interest(const Document& document, const std::string& name, const Value& value, const Usage& usage) {
    const LessonStep* step = current_step(document);
    if (step != nullptr && step->values.has(name)) return 4;
    if (mentions(document.notes, plain_text(name_notation(name))) || mentions(document.notes, name)) return 3;
    const Parameter* parameter = document.parameter(name);
    if (parameter == nullptr) return value.number() != 0 ? 2 : -1;
    if (std::ranges::count(names_used(document.inputs), name) > 0) return 2;
    if (!parameter->min.empty() || !parameter->max.empty()) return 1;
    const bool is_given = document.gravity.text() == name || usage.range == Range::count || value.is_text();
    return is_given || usage.parts.empty() ? -1 : 0;
}

}  // namespace

std::vector<std::string> suggested_sliders(const Document& document) {
    struct Candidate {
        std::string name;
        int interest;
        std::string unit;
        std::size_t place;
    };
    std::vector<Candidate> candidates;

    std::size_t place = 0;
    const auto consider = [&](const std::string& name, const Value& value) {
        if (++place > most_candidates) return;
        const Usage usage = usage_of(document, name);
        const int interest = slider_interest(document, name, value, usage);
        if (interest >= 0) candidates.push_back({name, interest, usage.unit, place});
    };
    for (const Member& input : document.inputs.members()) {
        if (input.value.is_number()) consider(input.key, input.value);
    }
    const std::size_t inputs = place;
    for (const Parameter& parameter : document.parameters) consider(parameter.name, parameter.value);
    // Among equals the unit with the fewest sliders goes first, so masses, stiffnesses and dampings take turns.
    std::map<std::string, int> chosen_of;
    std::vector<Candidate> chosen;
    while (chosen.size() < most_suggested && !candidates.empty()) {
        const auto best = std::ranges::min_element(
            candidates, {}, [&](const Candidate& one) { return std::pair(-one.interest, chosen_of[one.unit]); });
        ++chosen_of[best->unit];
        chosen.push_back(*best);
        candidates.erase(best);
    }
    std::ranges::sort(chosen, {}, [&](const Candidate& one) { return std::pair(one.place <= inputs, one.place); });
    std::vector<std::string> names;
    for (const Candidate& candidate : chosen) names.push_back(candidate.name);
    return names;
}

}  // namespace oscilla
