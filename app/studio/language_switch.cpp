#include "app/studio/language_switch.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <utility>

#include "core/model/examples.h"

namespace oscilla {
namespace {

constexpr const char* language_setting = "language";

/// The example that is open and has never been edited. After an edit its texts are the user's, and stay.
QString untouched_example(MainWindow& window) {
    const Document& document = window.workspace().document();
    if (!window.files().path().isEmpty() || window.workspace().history().count() > 0 ||
        !window.workspace().history().isClean())
        return {};
    for (const Example& example : examples()) {
        const std::string source = "example:" + std::string(example.name);
        const Document known = load_model(source);
        if (known.title == document.title && known.notes == document.notes) return QString::fromStdString(source);
    }
    return {};
}

}  // namespace

std::optional<Language> remembered_language() {
    return language_from_code(QSettings().value(language_setting).toString().toStdString());
}

void fill_language_menu(QMenu& menu, const std::function<void()>& chosen) {
    auto* group = new QActionGroup(&menu);
    const bool follows_system = !remembered_language() && current_language() == system_language();
    const auto offer = [&](const QString& text, std::optional<Language> language) {
        const QString code = language ? language_code(*language) : "system";
        QAction* action = group->addAction(menu.addAction(text, &menu, [code, chosen] {
            QSettings().setValue(language_setting, code);
            chosen();
        }));
        action->setObjectName("language_" + code);
        action->setCheckable(true);
        action->setChecked(follows_system ? !language : language == current_language());
    };
    offer(LanguageSwitch::tr("As the &system"), std::nullopt);
    // Each is named in itself, so that whoever cannot read the present one finds the way back.
    offer("&Deutsch", Language::german);
    offer("&English", Language::english);
}

LanguageSwitch::LanguageSwitch(std::unique_ptr<MainWindow> window) : window_(std::move(window)) { listen(); }

void LanguageSwitch::listen() {
    // Queued, since the menu that calls belongs to the window that goes.
    connect(window_.get(), &MainWindow::language_chosen, this, &LanguageSwitch::follow_choice, Qt::QueuedConnection);
}

void LanguageSwitch::follow_choice() {
    const Language wanted = remembered_language().value_or(system_language());
    if (wanted == current_language()) return;
    if (QWidget* typing = window_->focusWidget()) typing->clearFocus();  // a field takes its value
    const QString example = untouched_example(*window_);
    set_language(wanted);

    // The new one shows first, or the program would end with its last window.
    std::unique_ptr<MainWindow> old = std::exchange(window_, window_->successor(example));
    listen();
    Q_EMIT replaced();
    Workspace& workspace = window_->workspace();
    const QSignalBlocker quiet(workspace);
    const QSignalBlocker quiet_playback(workspace.playback());
    const QSignalBlocker quiet_history(workspace.history());
    old.reset();
}

}  // namespace oscilla
