#pragma once

#include <QWidget>

#include "widgets/teaching/lesson_controller.h"

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace oscilla {

class StepCard;

/// The lesson beside the studio: its contents or the present step, with the means to move through it and to edit it.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LessonController& lesson_controller, QWidget* parent = nullptr);

    /// On and back.
    [[nodiscard]] QList<QAction*> stepping_actions() const { return {on_, back_}; }
    /// Add, update, edit, move earlier, move later and delete.
    [[nodiscard]] QList<QAction*> editing_actions() const { return {add_, update_, edit_, earlier_, later_, delete_}; }

private:
    QAction* make_action(const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act);
    QLayout* make_head();
    QLayout* make_foot();
    void open_dialog(const LessonStep& step, const std::function<void(const LessonStep&)>& take);
    void list_steps();
    void refresh();

    LessonController& lesson_controller_;
    QAction *on_, *back_, *add_, *update_, *edit_, *earlier_, *later_, *delete_;
    QComboBox* chooser_;
    QListWidget* contents_;
    StepCard* card_;
    QStackedWidget* pages_;
    QLabel* trials_;
    QPushButton* next_;
    QStringList titles_;
};

}  // namespace oscilla
