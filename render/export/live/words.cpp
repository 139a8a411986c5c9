#include "render/export/live/words.h"

#include <QCoreApplication>
#include <map>

#include "core/base/language.h"
#include "core/model/examples.h"
#include "core/model/exercise_text.h"
#include "core/model/file_format.h"
#include "render/language/language.h"

namespace oscilla {
namespace {

struct LivePage {
    Q_DECLARE_TR_FUNCTIONS(LivePage)
};

std::map<std::string, std::string> english_of_examples() {
    const InLanguage german(Language::german);
    std::map<std::string, std::string> english;
    const auto add = [&](const std::string& text) {
        english[text] = english[in_users_language("examples", text.c_str())] = text;
    };
    for (const Example& example : examples()) {
        Document document = read_document(std::string(example.text));
        add(document.title);
        add(document.notes);
        for (const LessonStep& step : document.lesson.steps) {
            for (const std::string* text : {&step.title, &step.text, &step.question, &step.answer}) add(*text);
        }
        if (!document.exercise) continue;
        for (const std::string* text : texts_of(*document.exercise)) add(*text);
    }
    return english;
}

}  // namespace

Record live_words() {
    const std::vector<std::pair<const char*, QString>> words{
        {"play", LivePage::tr("Play")},
        {"pause", LivePage::tr("Pause")},
        {"reset", LivePage::tr("Back to the start")},
        {"time", LivePage::tr("Time")},
        {"speed", LivePage::tr("Speed")},
        {"span", LivePage::tr("Time span")},
        {"pin", LivePage::tr("Pin run")},
        {"pin_help", LivePage::tr("Keep this run, and draw later ones against it")},
        {"copy_link", LivePage::tr("Copy link")},
        {"copied", LivePage::tr("The link is copied.")},
        {"link", LivePage::tr("A link to these values")},
        {"save", LivePage::tr("Save model")},
        {"dark", LivePage::tr("Dark colours")},
        {"language", LivePage::tr("Language")},
        {"stage", LivePage::tr("The model in motion")},
        {"pull", LivePage::tr("Drag a body to pull it.")},
        {"pull_keys", LivePage::tr("Enter chooses a body, and the arrow keys pull it. Space plays and pauses.")},
        {"drawn", LivePage::tr("motion drawn %1")},
        {"slow", LivePage::tr("The model is heavy, so it runs at %1×.")},
        {"parameters", LivePage::tr("Parameters")},
        {"value_of", LivePage::tr("Value of %1")},
        {"restore", LivePage::tr("Reset the values")},
        {"measured", LivePage::tr("as measured")},
        {"plots", LivePage::tr("Plots")},
        {"plot_of", LivePage::tr("Plot of %1 over %2")},
        {"csv", LivePage::tr("Download as CSV")},
        {"analysis", LivePage::tr("The linear model")},
        {"poles", LivePage::tr("Poles and zeros")},
        {"modes", LivePage::tr("Mode shapes")},
        {"magnitude", LivePage::tr("Magnitude of the frequency response")},
        {"phase", LivePage::tr("Phase of the frequency response")},
        {"show_mode", LivePage::tr("Show this mode on the model")},
        {"equations", LivePage::tr("Equations")},
        {"lagrange", LivePage::tr("Lagrange II")},
        {"newton-euler", LivePage::tr("Newton–Euler")},
        {"algorithmic", LivePage::tr("Algorithmic")},
        {"small-motion", LivePage::tr("Small motion")},
        {"earlier", LivePage::tr("Show the earlier lines")},
        {"free_bodies", LivePage::tr("Free-body diagram")},
        {"fixed", LivePage::tr("This was typeset for the first values, and does not follow the sliders.")},
        {"lesson", LivePage::tr("Lesson")},
        {"model", LivePage::tr("The model itself")},
        {"previous", LivePage::tr("Previous step")},
        {"next", LivePage::tr("Next step")},
        {"begin", LivePage::tr("Start the lesson")},
        {"prediction", LivePage::tr("Your prediction")},
        {"reveal", LivePage::tr("Show the answer")},
        {"elsewhere",
         LivePage::tr(
             "This step uses a panel that only the studio has. Save the model and open it in Oscilla to see it.")},
        {"exercise", LivePage::tr("Exercise")},
        {"practice",
         LivePage::tr("This is for practice and not for marks, since the page can compute the answers itself.")},
        {"no_exercise", LivePage::tr("The model’s exercise is left out: %1")},
        {"practise", LivePage::tr("Try the exercise")},
        {"other_numbers", LivePage::tr("Other numbers")},
        {"leave", LivePage::tr("Leave the exercise")},
        {"your_answer", LivePage::tr("Your answer to %1")},
        {"check", LivePage::tr("Check")},
        {"right", LivePage::tr("Right: %1.")},
        {"wrong", LivePage::tr("Not right. Watch the model, and try again.")},
        {"solution", LivePage::tr("The answer is %1.")},
        {"damaged", LivePage::tr("This link is damaged, so the page shows its own values.")},
        {"no_script", LivePage::tr("This is a still picture, because JavaScript is switched off.")},
        {"old_browser", LivePage::tr("This is a still picture, because this browser is too old to run the model. A "
                                     "current Firefox, Chrome, Edge or Safari can.")},
        {"no_webassembly",
         LivePage::tr("This is a still picture, because WebAssembly is switched off in this browser.")},
        {"no_engine", LivePage::tr("This is a still picture, because the model could not be started: %1")},
        {"restarted", LivePage::tr("The computation broke down, so the page has gone back to its own values: %1")},
        {"models", LivePage::tr("Models")},
        {"made_with", LivePage::tr("Made with Oscilla")}};
    Record record;
    for (const auto& [key, text] : words) record.set(key, text.toStdString());
    return record;
}

std::string example_text(const std::string& text) {
    static const std::map<std::string, std::string> english = english_of_examples();
    const auto found = english.find(text);
    return found == english.end() ? text : in_users_language("examples", found->second.c_str());
}

}  // namespace oscilla
