#include "render/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <atomic>
#include <utility>

#include "core/base/language.h"

namespace oscilla {
namespace {

std::atomic<Language>& chosen_language() {
    static std::atomic<Language> language{Language::english};
    return language;
}

std::optional<Language>& language_of_thread() {
    thread_local std::optional<Language> language;
    return language;
}

/// Oscilla's German and Qt's own. Once loaded they never change, so workers may read on while the language is switched.
class GermanCatalogues {
public:
    static QString find(const char* context, const char* english, const char* disambiguation, int count) {
        if (current_language() != Language::german || InEnglish::holds()) return {};
        static const GermanCatalogues loaded;
        const QString text = loaded.own_.translate(context, english, disambiguation, count);
        return text.isNull() ? loaded.qt_.translate(context, english, disambiguation, count) : text;
    }

private:
    GermanCatalogues() {
        if (!own_.load(":/translations/oscilla_de.qm")) qWarning("The German catalogue is not compiled in.");
        // Where Qt's translations are not installed, its file dialog stays English.
        static_cast<void>(qt_.load("qtbase_de", QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
    }

    QTranslator own_;
    QTranslator qt_;
};

class CurrentLanguageTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] QString translate(const char* context, const char* english, const char* disambiguation,
                                    int count) const override {
        return GermanCatalogues::find(context, english, disambiguation, count);
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

void install_language_translator() {
    QCoreApplication::installTranslator(new CurrentLanguageTranslator(QCoreApplication::instance()));
}

std::string translate_for_core(const char* context, const char* english) {
    const QString text = GermanCatalogues::find(context, english, nullptr, -1);
    return text.isNull() ? english : text.toStdString();
}

}  // namespace

const char* language_code(Language language) { return language == Language::german ? "de" : "en"; }

std::optional<Language> language_from_code(std::string_view code) {
    for (const Language language : {Language::english, Language::german}) {
        if (code == language_code(language)) return language;
    }
    return std::nullopt;
}

Language system_language() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> known = language_from_code(tag.section('-', 0, 0).toStdString()))
            return *known;
    }
    return Language::english;
}

void set_language(Language language) {
    static std::atomic_flag is_installed;
    if (!is_installed.test_and_set()) {
        set_translator(translate_for_core);
        QLocale::setDefault(QLocale::c());            // numbers have a decimal point in both languages, as formulas do
        qAddPreRoutine(install_language_translator);  // runs at once if there is an application
    }
    chosen_language() = language;
}

Language current_language() { return language_of_thread().value_or(chosen_language()); }

InLanguage::InLanguage(Language language) : outer_(std::exchange(language_of_thread(), language)) {}

InLanguage::~InLanguage() { language_of_thread() = outer_; }

}  // namespace oscilla
