#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "app/studio/main_window.h"
#include "render/language/language.h"

class QMenu;

namespace oscilla {

/// What the user has chosen in the menu. Nothing means the system's language.
std::optional<Language> remembered_language();

/// Fills the menu of languages. A choice is remembered, and then `chosen` is called.
void fill_language_menu(QMenu& menu, const std::function<void()>& chosen);

/// Owns the main window. When the language changes, it builds another around the same model, history and file.
class LanguageSwitch : public QObject {
    Q_OBJECT

public:
    explicit LanguageSwitch(std::unique_ptr<MainWindow> window);

    [[nodiscard]] MainWindow& window() const { return *window_; }

Q_SIGNALS:
    /// `window` is the new one, and the old one is about to go.
    void replaced();

private:
    void listen();
    void follow_choice();

    std::unique_ptr<MainWindow> window_;
};

}  // namespace oscilla
