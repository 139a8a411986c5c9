#include "core/base/message.h"

#include "core/base/language.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {

std::string as_argument(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        if (at >= longest) return result + "…";
        const char32_t letter = next_code_point(text, at);
        append_utf8(result, letter < U' ' ? U' ' : letter);
    }
    return result;
}

std::string as_argument(double number) { return rounded_text(number, 8); }

std::string as_argument(const Message& message) { return spell(message); }

std::string spell(const Message& message) {
    const std::string pattern = in_users_language("core", message.id);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto number = static_cast<std::size_t>(pattern[at] == '%' ? pattern[at + 1] - '1' : -1);
        if (number < message.arguments.size()) {
            text += message.arguments[number];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string describe(const Problem& problem) {
    const Place& place = problem.place;
    std::vector<std::string> steps;
    const auto add = [&](const Message& step) { steps.push_back(spell(step)); };
    if (problem.time) add(say("at t = %1 s", *problem.time));
    if (place.line > 0) add(say("line %1", place.line));
    if (place.column > 0) add(say("column %1", place.column));
    switch (place.section) {
        case Section::file: break;
        case Section::part: add(say("part '%1'", place.name)); break;
        case Section::parameter: add(say("parameter '%1'", place.name)); break;
        case Section::input: add(say("input '%1'", place.name)); break;
        case Section::output: add(say("output '%1'", place.name)); break;
    }
    if (!place.field.empty()) add(say("field '%1'", place.field));
    return join(steps, ", ") + (steps.empty() ? "" : ": ") + spell(problem.cause);
}

Error::Error(std::vector<Problem> problems)
    : std::runtime_error(describe(problems.at(0))), problems_(std::move(problems)) {}

}  // namespace oscilla
