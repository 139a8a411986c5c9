#include "widgets/workspace/wording.h"

#include "render/language/message_text.h"

namespace oscilla {
namespace {

QString as_sentence(const std::string& text) {
    QString sentence = QString::fromStdString(text);
    // A sentence may open with a name such as q1, which must keep its case.
    const qsizetype word = sentence.indexOf(' ');
    const bool opens_with_word = word > 1 && std::all_of(sentence.cbegin(), sentence.cbegin() + word,
                                                         [](QChar letter) { return letter.isLetter(); });
    if (opens_with_word) sentence[0] = sentence[0].toUpper();
    return sentence;
}

}  // namespace

QString translated(const Message& message) { return message_text(message); }

QString translated(const Problem& problem) { return as_sentence(describe(problem)); }

QString cause_of(const Problem& problem) { return translated(Problem{{}, problem.cause, problem.time}); }

QString as_tooltip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

}  // namespace oscilla
