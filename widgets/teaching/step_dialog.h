#pragma once

#include <QDialog>

#include "widgets/teaching/step_card.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace oscilla {

/// A step's texts beside their typeset look, and whether it plays.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    StepDialog(Workspace& workspace, LessonStep step, QWidget* parent = nullptr);

    [[nodiscard]] const LessonStep& step() const { return step_; }
    /// Asks first if anything was typed. The Cancel button does not come here.
    void reject() override;

private:
    void take_entries();

    LessonStep step_;
    LessonStep untouched_;
    QLineEdit* title_;
    QPlainTextEdit *text_, *question_, *answer_;
    QCheckBox* play_;
    QLineEdit* until_;
    QPushButton* done_ = nullptr;
    StepCard* preview_;
};

/// Closes the dialog if the user agrees to lose what was typed there.
void ask_to_discard(QDialog& dialog);

}  // namespace oscilla
