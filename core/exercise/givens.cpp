#include "core/exercise/givens.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/editing/naming.h"
#include "core/exercise/answers.h"

namespace oscilla {
namespace {

constexpr int most_told_starts = 8;

bool has_setting(const Document& document, const std::string& name) {
    return document.parameter(name) != nullptr || document.inputs.has(name);
}

Given named_given(const Document& document, const std::string& name) {
    return {Given::Kind::constant, name, {}, 0, setting_unit(document, name)};
}

std::vector<Given> with_values(std::vector<Given> givens, const Plant& plant) {
    for (Given& given : givens) {
        if (!has_setting(*plant.document, given.name)) continue;  // gravity
        const Parameter* parameter = plant.document->parameter(given.name);
        const Value& value = parameter != nullptr ? parameter->value : plant.document->inputs[given.name];
        given.formula = value.text();
        given.number = plant.evaluate(value, NAN);
        if (std::isnan(given.number)) given.kind = Given::Kind::of_time;
    }
    return givens;
}

/// An output counts only where a part or an answer uses it, and the bounds of a slider never do.
std::set<std::string> names_to_give(Document document) {
    List asked;
    for (const Exercise::Question& question : document.exercise->questions)
        std::ranges::copy(names_in_answer(question.answer), std::back_inserter(asked));
    for (const Exercise::Grid& grid : document.exercise->vary) asked.emplace_back(grid.parameter);
    for (Parameter& parameter : document.parameters) parameter.min = parameter.max = {};
    std::ranges::copy(document.outputs.members(), std::back_inserter(document.inputs.members()));
    document.outputs = {{"asked", asked}};
    document.lesson = {};
    return names_needed(document);
}

/// It does not where all bodies slide along level tracks and nothing asks for their weight.
bool gravity_matters(const Plant& plant) {
    if (plant.gravity == 0) return false;
    for (int k = 0; k < std::ssize(plant.bodies); ++k) {
        const Plant::Body& body = plant.bodies[k];
        if (body.coordinate < 0) continue;
        if (!body.has_track() || body.is_curved || !plant.contacts.empty()) return true;
        if (std::abs(plant.along_track(k, 1).y - plant.along_track(k, 0).y) > 1e-12) return true;
    }
    return std::ranges::any_of(plant.document->exercise->questions, [](const Exercise::Question& question) {
        return question.answer.find(".normal") != std::string::npos;
    });
}

/// Whether a start value would tell what is hidden.
bool has_hidden_start(const Part& part, const std::vector<std::string>& hidden) {
    const std::vector<std::string> used = names_used(List{part.fields["start"], part.fields["start_rate"]});
    return std::ranges::find_first_of(used, hidden) != used.end();
}

std::string typed_number(double number, int digits, bool as_latex) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const std::vector<std::string> pieces = split(rounded_text(std::abs(number), digits), 'e');
    std::string text = (number >= 0 ? "" : as_latex ? "-" : "−") + pieces[0];
    if (pieces.size() == 1) return text;
    if (as_latex) return text + "\\cdot 10^{" + pieces[1] + '}';
    text += "·10";
    for (const char digit : pieces[1]) text += digit == '-' ? "⁻" : raised.at(digit - '0');
    return text;
}

struct ShownValue {
    double number;
    std::string unit;
    int digits;
};

ShownValue shown_value(double number, const std::string& si_unit) {
    const auto is_round = [](double value, int digits) { return rounded(value, digits) == rounded(value, 11); };
    const ShownUnit degrees = shown_unit(si_unit);
    if (si_unit == "rad" && is_round(number * degrees.factor, 5)) return {number * degrees.factor, degrees.name, 5};
    return {number, si_unit, is_round(number, 9) ? 9 : 6};
}

}  // namespace

std::string number_with_unit(double number, const std::string& unit, int digits) {
    return typed_number(number, digits, false) + (unit.empty() || unit == "°" ? "" : "\u00a0") + unit;
}

std::string given_text(double number, const std::string& si_unit) {
    const ShownValue shown = shown_value(number, si_unit);
    return number_with_unit(shown.number, shown.unit, shown.digits);
}

GivenValues::GivenValues(const Plant& plant) {
    const Document& document = *plant.document;
    Exercise exercise = document.exercise.value();
    hidden_ = exercise.hide;
    for (const std::string& name : hidden_) {
        if (name != "g" && !plant.system->names.find(name))
            throw Error(Problem{{.field = "exercise.hide"}, plant.system->names.unknown(name)});
    }
    for (const Exercise::Question& question : exercise.questions) {
        const AnswerFormula formula = parse_answer(question.answer);
        tells_start_ = tells_start_ || std::ranges::any_of(formula.calls, needs_run);
        if (formula.expression.op() == Op::name) hidden_.push_back(formula.expression.name());
    }
    const std::set<std::string> needed = names_to_give(document);
    const auto offer = [&](const std::string& name) {
        if (needed.contains(name) && std::ranges::count(hidden_, name) == 0)
            listed_.push_back(named_given(document, name));
    };
    for (const Parameter& parameter : document.parameters) offer(parameter.name);
    if (!document.gravity.is_text() && !has_setting(document, "g") && std::ranges::count(hidden_, "g") == 0 &&
        gravity_matters(plant))
        listed_.push_back({Given::Kind::constant, "g", {}, plant.gravity, "m/s²"});
    for (const Member& input : document.inputs.members()) offer(input.key);

    const std::vector<std::string*> texts = texts_of(exercise);
    for (std::size_t k = 0; k < texts.size(); ++k) {
        const std::string field = k == 0 ? "title" : k == 1 ? "text" : "questions." + std::to_string(k - 1) + ".text";
        fill_placeholders(*texts[k], [&](const std::string& name, bool /*in_formula*/) {
            if (!has_setting(document, name) || std::isnan(with_values({named_given(document, name)}, plant)[0].number))
                throw Error(
                    Problem{{.field = "exercise." + field}, say("{{%1}} names no parameter or constant input.", name)});
            in_texts_.push_back(named_given(document, name));
            return name;
        });
    }
}

std::vector<Given> GivenValues::listed(const Plant& variant) const {
    std::vector<Given> givens = with_values(listed_, variant);
    const System& system = *variant.system;
    const int slots = tells_start_ ? system.first_controller_slot() : 0;
    std::vector<Given> starts;
    for (int slot = 0; slot < slots && starts.size() <= most_told_starts; ++slot) {
        if (slots > most_told_starts && variant.start[slot] == 0) continue;
        const std::string name = system.state_name(slot);
        const std::optional<Signal> signal = system.names.find(name);
        if (!signal || std::ranges::count(hidden_, name) > 0) continue;
        if (signal->part >= 0 && has_hidden_start(variant.document->parts[signal->part], hidden_)) continue;
        const double start = std::abs(variant.start[slot]) < 1e-13 ? 0 : variant.start[slot];
        starts.push_back({Given::Kind::start, name, {}, start, start == 0 ? "" : system.unit_of(*signal)});
    }
    if (starts.size() <= most_told_starts) givens.insert(givens.end(), starts.begin(), starts.end());
    return givens;
}

std::vector<Given> GivenValues::in_texts(const Plant& variant) const { return with_values(in_texts_, variant); }

std::string GivenValues::filled(const std::string& text, const Plant& variant) const {
    const std::vector<Given> givens = in_texts(variant);
    return fill_placeholders(text, [&](const std::string& name, bool in_formula) {
        const Given& given = *std::ranges::find(givens, name, &Given::name);
        ShownValue shown = shown_value(given.number, given.unit);
        std::erase_if(shown.unit,
                      [](char letter) { return std::string_view("${}\\").find(letter) != std::string_view::npos; });
        if (!in_formula) return number_with_unit(shown.number, shown.unit, shown.digits);
        const std::string gap = shown.unit == "°" ? "" : "\\,";
        return '{' + typed_number(shown.number, shown.digits, true) +
               (shown.unit.empty() ? "" : gap + "\\text{" + shown.unit + '}') + '}';
    });
}

}  // namespace oscilla
