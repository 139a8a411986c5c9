#include "core/exercise/suggestions.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/poles/poles.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/exercise/answers.h"
#include "core/formula/notation.h"

namespace oscilla {
namespace {

using Questions = std::vector<Exercise::Question>;

constexpr std::size_t most_suggested_signals = 3;

void suggest(Questions& questions, const Message& text, std::string answer, std::string unit = {},
             std::optional<double> duration = {}) {
    Exercise::Question& question = questions.emplace_back();
    question.text = spell(text);
    question.answer = std::move(answer);
    question.unit = std::move(unit);
    question.duration = duration;
}

void suggest_modes(Questions& questions, const System& system) {
    if (system.coordinates == 1) {
        suggest(questions, say("What is the natural frequency of the undamped system?"), "omega(1)/(2*pi)", "Hz");
        suggest(questions, say("What is the natural angular frequency of the undamped system?"), "omega(1)");
        suggest(questions, say("What is the period of the undamped system?"), "2*pi/omega(1)", "s");
        suggest(questions, say("What is the damping ratio?"), "zeta(1)");
    }
    for (int k = 1; system.coordinates > 1 && k <= std::min(system.coordinates, 3); ++k) {
        const std::string mode = '(' + std::to_string(k) + ')';
        suggest(questions, say("What is the natural frequency of mode %1, without damping?", k),
                "omega" + mode + "/(2*pi)", "Hz");
        suggest(questions, say("What is the damping ratio of mode %1?", k), "zeta" + mode);
    }
    if (system.temperatures > 0) suggest(questions, say("What is the largest time constant?"), "tau(1)");
}

/// Long enough for all to die out; not set if something does not.
std::optional<double> time_to_settle(const SharedPlant& plant, const Poll& poll) {
    constexpr double time_constants = 12;
    constexpr double most_swings = 1000;
    try {
        const Poles poles = find_poles(linearise(plant, {}, {"t"}, poll), poll);
        if (poles.stability != Stability::stable || poles.values.empty()) return std::nullopt;
        const Complex slowest = std::ranges::max(poles.values, {}, [](Complex pole) { return pole.real(); });
        const double time = nice_above(time_constants / -slowest.real());
        return time * pole_frequency(slowest) < most_swings ? std::optional(time) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void suggest_motion(Questions& questions, const SharedPlant& plant, double span, const Poll& poll) {
    const System& system = *plant->system;
    std::vector<std::string> names = default_outputs(system);
    names.resize(std::min(names.size(), most_suggested_signals));
    const std::optional<double> settled = time_to_settle(plant, poll);
    for (const std::string& name : names) {
        const std::string symbol = plain_text(name_notation(name));
        const std::optional<Signal> signal = system.names.find(name);
        const bool is_coordinate = signal && signal->kind == SignalKind::coordinate;
        suggest(questions,
                is_coordinate ? say("What is the static deflection %1?", symbol)
                              : say("What is %1 in the steady state?", symbol),
                "rest(" + name + ')');
        suggest(questions, say("What is the largest magnitude of %1 within the first %2 s?", symbol, span),
                "max(abs(" + name + "))", {}, span);
        if (is_coordinate)
            suggest(questions, say("What is the largest speed of %1 within the first %2 s?", symbol, span),
                    "max(abs(" + name + "_dot))", {}, span);
        if (settled)
            suggest(
                questions,
                say("From what time on does %1 stay within 2 % of its largest distance from its final value?", symbol),
                "settling(" + name + ')', {}, settled);
    }
}

/// A sheet's figure shows no ids, but it shows a spring or damper with its coefficient.
std::string name_in_figure(const Document& document, const Part& part) {
    for (const Parameter& parameter : document.parameters) {
        if (part.fields["stiffness"] == Value(parameter.name) || part.fields["damping"] == Value(parameter.name))
            return parameter.name;
    }
    return part.id;
}

/// The largest magnitude among a part's forces, of which a rope has one in each section. `of` is a function, or empty.
std::string largest_force(const System& system, const std::string& name, const std::string& of) {
    const auto magnitude = [&](const std::string& signal) {
        return "abs(" + (of.empty() ? signal : of + '(' + signal + ')') + ')';
    };
    std::string largest = magnitude(name);
    for (int section = 2; system.names.find(name + std::to_string(section)); ++section)
        largest.insert(0, "max(").append(", ").append(magnitude(name + std::to_string(section))).append(")");
    return largest;
}

void suggest_forces(Questions& questions, const Plant& plant, double span) {
    std::size_t parts = 0;
    for (const Part& part : plant.document->parts) {
        const bool is_torque = plant.system->names.find(part.id + ".torque").has_value();
        const std::string name = part.id + (is_torque ? ".torque" : ".force");
        if (has_trait(part, Trait::load) || !plant.system->names.find(name) || ++parts > most_suggested_signals)
            continue;
        const std::string unit = unit_of_signal(plant, name);
        const std::string shown = name_in_figure(*plant.document, part);
        suggest(questions,
                is_torque ? say("What torque does “%1” carry at rest?", shown)
                          : say("What force does “%1” carry at rest?", shown),
                largest_force(*plant.system, name, "rest"), unit);
        suggest(questions,
                is_torque ? say("What is the largest torque in “%1” within the first %2 s?", shown, span)
                          : say("What is the largest force in “%1” within the first %2 s?", shown, span),
                "max(" + largest_force(*plant.system, name, "") + ')', unit, span);
    }
}

}  // namespace

std::vector<Exercise::Question> suggested_questions(const SharedPlant& plant, double span, const Poll& poll) {
    Questions candidates;
    suggest_modes(candidates, *runnable(plant)->system);
    suggest_motion(candidates, plant, span, poll);
    suggest_forces(candidates, *plant, span);
    AnswerFinder finder(plant, poll);
    Questions questions;
    for (Exercise::Question& question : candidates) {
        try {
            const PosedQuestion posed = pose_question(*plant, question);
            const double size = std::abs(finder.answer(posed).value);
            const auto is_start = [&](double start) { return std::abs(std::abs(start) - size) < 1e-6 * size; };
            if (size == 0 || (question.duration && std::ranges::any_of(plant->start, is_start))) continue;
            question.unit = posed.unit.name;
            questions.push_back(std::move(question));
        } catch (const Error&) {
            if (poll) poll();
        }
    }
    return questions;
}

Exercise::Grid suggested_grid(const Plant& plant, const std::string& name) {
    const Parameter* parameter = plant.document->parameter(name);
    const Usage usage = usage_of(*plant.document, name);
    const double factor = shown_unit(usage.unit).factor;
    const double own = factor * plant.evaluate(parameter != nullptr ? parameter->value : plant.document->inputs[name]);
    double low = own - 0.3 * std::abs(own);
    double high = own == 0 ? 1 : own + 0.3 * std::abs(own);
    if (parameter != nullptr) {
        low = std::min(own, std::max(low, factor * plant.evaluate(parameter->min, -HUGE_VAL)));
        high = std::max(own, std::min(high, factor * plant.evaluate(parameter->max, HUGE_VAL)));
    }
    double step = high > low ? nice_below((high - low) / 10) : 1;
    if (usage.range == Range::count) step = std::max(step, 1.0);
    low = rounded(step * std::ceil(low / step - 1e-9), 12);
    high = rounded(step * std::floor(high / step + 1e-9), 12);
    return {name, low / factor, std::max(low, high) / factor, step / factor};
}

}  // namespace oscilla
