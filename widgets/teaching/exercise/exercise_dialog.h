#pragma once

#include <QDialog>
#include <QTimer>

#include "widgets/workspace/background_task.h"
#include "widgets/workspace/workspace.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QScrollArea;

namespace oscilla {

class ErrorLabel;
class ExportPreview;
class GridTable;
class HandoutBar;
class QuestionCard;
struct ExercisePreview;

/// The model's exercise beside a student's sheet. OK and an export each put it into the model, as one step of undo.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    /// `file` is the model's, and may be empty.
    ExerciseDialog(Workspace& workspace, const QString& file, QWidget* parent = nullptr);

    void accept() override;
    /// Stops a running export, and else asks first if anything was typed. The Cancel button does not come here.
    void reject() override;

private:
    QWidget* make_form();
    void suggest_questions();
    void add_question(const Exercise::Question& question, bool takes_focus);
    void take_entries();
    void start_preview();
    void show_preview(const ExercisePreview& preview);
    void show_failure(const Problem& problem);
    void store(std::optional<Exercise> exercise);
    [[nodiscard]] SharedPlant plant_with_exercise() const;

    Workspace& workspace_;
    SharedPlant plant_;  ///< with the model's own values, at whichever step its lesson stands
    Exercise exercise_;
    Exercise stored_;
    QLineEdit* title_;
    QPlainTextEdit* text_;
    GridTable* grids_;
    QBoxLayout* card_list_;
    std::vector<QuestionCard*> cards_;
    QPushButton* add_;
    QMenu* suggestions_;
    QScrollArea* form_ = nullptr;
    ExportPreview* preview_;
    QLabel* notes_;
    ErrorLabel* complaint_;
    HandoutBar* handout_;
    QPushButton* done_ = nullptr;
    QTimer preview_delay_;
    BackgroundTask suggestion_task_;
    BackgroundTask preview_task_;
};

}  // namespace oscilla
