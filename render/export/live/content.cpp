#include "render/export/live/content.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/live/model.h"
#include "core/model/lesson.h"
#include "core/scene/figure.h"
#include "render/export/exercise/statement.h"
#include "render/export/live/equations.h"
#include "render/export/live/words.h"
#include "render/language/language.h"

namespace oscilla {
namespace {

/// The model with the lecturer's choices. At a step of its lesson they go into that step.
Document with_live_choices(const ExportRequest& request) {
    Document document = *request.plant->document;
    for (const std::string& name : request.live->sliders) {
        if (document.parameter(name) == nullptr && !document.inputs.has(name))
            throw Error(say("'%1' is no parameter or input, so it cannot have a slider.", name));
    }
    const int current = document.lesson.current;
    // A step without a view has the model's, but one that showed no sliders must not get them by that.
    for (LessonStep& step : document.lesson.steps) {
        if (current < 0 && !step.view && !shows(step, "parameters") && !document.view.sliders)
            step.view.emplace(document.view).sliders.emplace();
    }
    document.view.sliders = request.live->sliders;
    document.plots = request.plots;
    for (Plot& plot : *document.plots) plot.presented = true;
    if (current < 0) return document;
    const LessonStep step = captured(document, document.lesson.steps[current]);
    document = own_model(std::move(document));
    document.lesson.steps[current] = step;
    return document;
}

Value palette_value(const Theme& theme) {
    const auto channels = [](const QColor& colour) { return List{colour.red(), colour.green(), colour.blue()}; };
    constexpr int shades = 63;  // a multiple of the scale's own nine intervals
    List accents;
    for (const QColor& accent : theme.accents) accents.emplace_back(channels(accent));
    List heat;
    for (int k = 0; k <= shades; ++k) heat.emplace_back(channels(heat_colour(1.0 * k / shades)));
    return Record{{"ink", channels(theme.ink)},     {"faint", channels(theme.faint)},
                  {"grid", channels(theme.grid)},   {"paper", channels(theme.paper)},
                  {"fault", channels(theme.fault)}, {"highlight", channels(theme.highlight)},
                  {"accents", std::move(accents)},  {"heat", std::move(heat)}};
}

/// What shows at a step. Its own panel adds to the lecturer's choice for the whole page.
Value layout_value(const Document& document, const LiveChoices& chosen) {
    const LessonStep* step = current_step(document);
    const LiveChoices own = step != nullptr ? usual_live_choices(document) : LiveChoices();
    const std::string& panel = document.view.panel;
    const bool is_equations = panel.starts_with("equations");
    const std::vector<std::string> path = split(panel, '/');
    return Record{
        {"plots", step == nullptr || shows(*step, "plots")},
        {"poles", chosen.poles || own.poles},
        {"modes", chosen.modes || own.modes},
        {"bode", chosen.bode || own.bode},
        {"equations", is_equations ? List(path.begin(), path.end()) : List()},
        {"play", step != nullptr && step->play},
        {"elsewhere", step != nullptr && (shows(*step, "measurements") ||
                                          (!panel.empty() && !is_equations && !own.poles && !own.modes && !own.bode))}};
}

struct Practice {
    std::optional<Variants> variants{};
    std::optional<Problem> fault{};  ///< why there are none, though the model has an exercise
};

/// The variants are those of another seed than the sheets', so that the page is not their key.
Practice practice_of(const Document& document, const Checkpoint& checkpoint) {
    constexpr int count = 20;
    if (!document.exercise || document.exercise->questions.empty()) return {};
    try {
        const auto poll = [&](double /*share*/) { checkpoint(); };
        return {draw_variants(assemble(own_model(document)), {count, ~document.exercise->seed}, poll)};
    } catch (const Error& error) {
        checkpoint();  // throws again if that was a cancellation
        return {std::nullopt, error.first()};
    }
}

Value practice_value(const std::optional<Variants>& variants, LiveTypesetter& typesetter) {
    if (!variants) return List();
    List all;
    for (const ExerciseVariant& variant : variants->list) {
        const Statement statement = statement_of(*variants, *variants->plant_of(variant), example_text);
        Record values;
        for (std::size_t k = 0; k < variant.values.size(); ++k)
            values.set(variants->exercise().vary[k].parameter, variant.values[k]);
        List questions;
        for (std::size_t k = 0; k < statement.questions.size(); ++k) {
            const PosedQuestion& posed = variants->questions[k];
            questions.emplace_back(Record{{"label", question_label(k)},
                                          {"text", typesetter.prose(statement.questions[k])},
                                          {"unit", posed.unit.name},
                                          {"answer", variant.answers[k].value * posed.unit.factor},
                                          {"tolerance", variant.tolerances[k] * posed.unit.factor},
                                          {"solution", answer_text(posed, variant.answers[k].value)}});
        }
        all.emplace_back(Record{{"values", std::move(values)},
                                {"text", typesetter.prose(statement.text)},
                                {"given", typesetter.prose(statement.given)},
                                {"advice", statement.advice},
                                {"questions", std::move(questions)}});
    }
    return all;
}

}  // namespace

Value live_content(const ExportRequest& request, bool with_equations, const Checkpoint& checkpoint) {
    const Document document = with_live_choices(request);
    const int steps = static_cast<int>(document.lesson.steps.size());
    const Language own_language = current_language();
    LiveTypesetter typesetter;
    LiveEquations equations(typesetter, [&] {
        const InLanguage scope(own_language);  // the listener speaks to the user
        checkpoint();
    });

    List layouts;
    for (int index = -1; index < steps; ++index)
        layouts.push_back(layout_value(at_step(document, index), *request.live));

    const Practice practice = practice_of(document, checkpoint);
    Record languages;
    for (const Language language : {Language::english, Language::german}) {
        const InLanguage scope(language);
        List texts;
        SharedPlant plant;
        for (int index = -1; index < steps; ++index) {
            plant = assemble(at_step(document, index), plant);
            const LessonStep step = index < 0 ? LessonStep() : document.lesson.steps[index];
            texts.emplace_back(
                Record{{"title", example_text(step.title)},
                       {"text", typesetter.prose(example_text(step.text))},
                       {"question", typesetter.prose(example_text(step.question))},
                       {"answer", typesetter.prose(example_text(step.answer))},
                       {"derivation", with_equations ? equations.derivation(plant, shows(step, "numbers"))
                                                     : equations.left_out(say("they are too long for a page."))}});
        }
        languages.set(language_code(language), Record{{"title", example_text(document.title)},
                                                      {"notes", example_text(document.notes)},
                                                      {"words", live_words()},
                                                      {"variants", practice_value(practice.variants, typesetter)},
                                                      {"no_exercise", practice.fault ? describe(*practice.fault) : ""},
                                                      {"steps", std::move(texts)}});
    }

    const std::vector<int> colours = part_colours(document);
    return Record{{"model", live::packed_model(document)},
                  {"step", request.plant->document->lesson.current},
                  {"language", language_code(own_language)},
                  {"dark", request.sheet.dark},
                  {"palettes", List{palette_value(light_theme()), palette_value(dark_theme())}},
                  {"colours", List(colours.begin(), colours.end())},
                  {"layouts", std::move(layouts)},
                  {"languages", std::move(languages)},
                  {"routes", equations.routes().values()},
                  {"formulas", typesetter.formulas().values()},
                  {"font", typesetter.font()}};
}

}  // namespace oscilla
