#include "core/model/examples.h"

#include <array>

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/model/exercise_text.h"
#include "core/model/file_format.h"

namespace oscilla {
namespace {

constexpr std::string_view example_prefix = "example:";

/// The same texts are listed by their keys in resources/translations/update.py.
Document translated_example(Document document) {
    const auto translate = [](std::string& text) { text = in_users_language("examples", text.c_str()); };
    translate(document.title);
    translate(document.notes);
    for (LessonStep& step : document.lesson.steps) {
        for (std::string* text : {&step.title, &step.text, &step.question, &step.answer}) translate(*text);
    }
    if (document.exercise) {
        for (std::string* text : texts_of(*document.exercise)) translate(*text);
    }
    return document;
}

}  // namespace

std::vector<TopicHeading> topic_headings() {
    return {{Topic::first_steps, say("First steps")},
            {Topic::vibrations, say("Vibrations")},
            {Topic::rolling, say("Rolling and sliding")},
            {Topic::contact, say("Contact and friction")},
            {Topic::mechanisms, say("Ropes and mechanisms")},
            {Topic::stability, say("Pendulums and stability")},
            {Topic::fields, say("Waves and heat")},
            {Topic::control, say("Control and fitting")},
            {Topic::lessons, say("Lessons")}};
}

std::span<const Example> examples() {
    static constexpr std::array built_in{
#include "examples.inc"
    };
    return built_in;
}

bool is_example(std::string_view source) { return source.starts_with(example_prefix); }

Document load_model(std::string_view source) {
    if (std::error_code ignored; std::ranges::count(examples(), source, &Example::name) > 0 &&
                                 !std::filesystem::exists(path_from_utf8(source), ignored))
        throw Error(say("there is no such file. For the example of this name, write example:%1.", std::string(source)));
    if (!is_example(source)) return load_document(path_from_utf8(source));
    const std::string_view name = source.substr(example_prefix.size());
    std::vector<std::string> names;
    for (const Example& example : examples()) {
        if (example.name == name) return translated_example(read_document(std::string(example.text)));
        names.emplace_back(example.name);
    }
    const std::string guess = nearest_word(name, names);
    throw Error(guess.empty() ? say("there is no such example. 'oscilla examples' lists them.")
                              : say("there is no such example. Did you mean '%1'?", guess));
}

}  // namespace oscilla
