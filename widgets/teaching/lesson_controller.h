#pragma once

#include <functional>

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Leads through the open model's lesson, and edits it. Each edit is one step of undo.
class LessonController : public QObject {
    Q_OBJECT

public:
    /// `describe` adds what only the window knows: to the view its camera and panel, and to the step its switches.
    LessonController(Workspace& workspace, std::function<void(View&, LessonStep&)> describe, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] int count() const { return static_cast<int>(workspace_.document().lesson.steps.size()); }
    /// −1 at the model itself, which comes before the first step.
    [[nodiscard]] int index() const { return workspace_.document().lesson.current; }
    /// Null at the model itself.
    [[nodiscard]] const LessonStep* step() const;
    /// For a prediction: the answer, the plots and the panel are held back.
    [[nodiscard]] bool is_waiting() const { return waiting_; }
    [[nodiscard]] bool can_go_on() const { return waiting_ || index() + 1 < count(); }
    /// Whether values were changed here that the step does not hold.
    [[nodiscard]] bool has_trials() const;

    /// To the answer, or else to the next step.
    void go_on();
    void go_back();
    /// Holds back the answer of a step that has not been played yet.
    void ask_again();

    /// `texts` with the studio as it is arranged now.
    [[nodiscard]] LessonStep arranged(LessonStep texts = {}) const;
    /// After the present step, or at the model itself after the last.
    void add_step(LessonStep added);
    void update_step();
    void rewrite_step(const LessonStep& rewritten);
    void move_step(int places);
    void delete_step();

Q_SIGNALS:
    /// Another step, or its answer: the window is to be arranged for it.
    void arrived();
    /// That, or an edit.
    void changed();

private:
    void arrive();
    void reveal(bool plays);
    void watch_run();
    void edit(const QString& what, Document document);

    Workspace& workspace_;
    std::function<void(View&, LessonStep&)> describe_;
    bool waiting_ = false;
    bool editing_ = false;  ///< the lecturer is neither asked nor played to
    std::optional<double> until_;
};

}  // namespace oscilla
