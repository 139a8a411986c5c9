#include "core/model/exercise_text.h"

#include <algorithm>

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/formula/parser.h"

namespace oscilla {

std::vector<std::string*> texts_of(Exercise& exercise) {
    std::vector<std::string*> texts{&exercise.title, &exercise.text};
    for (Exercise::Question& question : exercise.questions) texts.push_back(&question.text);
    return texts;
}

std::string fill_placeholders(std::string_view text,
                              const std::function<std::string(const std::string&, bool)>& replacement) {
    std::string filled;
    bool in_formula = false;
    while (!text.empty()) {
        const std::size_t close = text.starts_with("{{") ? text.find_first_of("{}", 2) : std::string_view::npos;
        if (close != std::string_view::npos && text.substr(close).starts_with("}}")) {
            if (const std::string name(trimmed(text.substr(2, close - 2))); is_name(name)) {
                filled += replacement(name, in_formula);
                text.remove_prefix(close + 2);
                continue;
            }
        }
        const bool is_pair = text.starts_with("$$") || text.starts_with("\\$") || text.starts_with("\\\\");
        const std::size_t length = is_pair ? 2 : 1;
        if (text[0] == '$') in_formula = !in_formula && text.find('$', length) != std::string_view::npos;
        filled += text.substr(0, length);
        text.remove_prefix(length);
    }
    return filled;
}

const AnswerFormula::Call* AnswerFormula::call(const std::string& name) const {
    const auto found = std::find_if(calls.begin(), calls.end(), [&](const Call& each) { return each.name() == name; });
    return found == calls.end() ? nullptr : &*found;
}

AnswerFormula parse_answer(std::string_view text) {
    AnswerFormula formula;
    formula.expression = parse_formula(text, [&](const std::string& function, const Expression& argument) {
        const AnswerFormula::Call call{function, argument};
        if (formula.call(call.name()) == nullptr) formula.calls.push_back(call);
        return Expression::named(call.name());
    });
    return formula;
}

std::vector<std::string> names_in_answer(std::string_view text) {
    try {
        return names_in(parse_formula(text, [](const std::string&, const Expression& argument) { return argument; }));
    } catch (const Error&) {
        return {};
    }
}

void change_names(Exercise& exercise, const std::function<std::string(const std::string&)>& change) {
    for (Exercise::Grid& grid : exercise.vary) grid.parameter = change(grid.parameter);
    for (std::string& name : exercise.hide) name = change(name);
    for (std::string* text : texts_of(exercise))
        *text = fill_placeholders(*text, [&](const std::string& name, bool) { return "{{" + change(name) + "}}"; });
    const auto changed = [&](const Expression& formula) {
        return substitute(formula, [&](const std::string& name) {
            return Expression::named(name.ends_with(')') ? name : change(name));
        });
    };
    const auto changed_call = [&](const std::string& function, const Expression& argument) {
        return Expression::named(AnswerFormula::Call{function, changed(argument)}.name());
    };
    for (Exercise::Question& question : exercise.questions) {
        const std::vector<std::string> names = names_in_answer(question.answer);
        if (std::any_of(names.begin(), names.end(), [&](const std::string& name) { return change(name) != name; }))
            question.answer = to_text(changed(parse_formula(question.answer, changed_call)));
    }
}

}  // namespace oscilla
