#pragma once

#include <QObject>
#include <QUndoStack>

#include "core/editing/arranging.h"
#include "render/style/theme.h"
#include "widgets/workspace/playback.h"

namespace oscilla {

/// The open model with its undo history, selection and playback. Views observe it and change it only through it.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    [[nodiscard]] const Document& document() const { return *plant_->document; }
    /// It may have problems.
    [[nodiscard]] const SharedPlant& plant() const { return plant_; }
    /// The plant's, or else what ends its run.
    [[nodiscard]] std::vector<Problem> problems() const;
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    /// Forgets the history.
    void load(Document document);
    /// Tells all views of the model as if it had just been loaded, but keeps the history.
    void present_afresh();
    /// One step of undo, called `what` in the menu.
    void edit(const QString& what, Document document);
    /// A gesture shows any number of previews, and then commits them as one step or cancels them.
    void preview(Document document);
    /// With `merges`, it joins the step before if that has the same name, as when a key is held down.
    void commit(const QString& what, bool merges = false);
    void cancel();
    /// Gives a parameter or input a value, as a preview.
    void preview_value(const std::string& name, Value value);

    /// Shows the model as that step of its lesson sets it, or with −1 as it is itself. This is no edit, and neither
    /// is what is then changed of the step's values, although that can be undone.
    void go_to_step(int index);

    /// Ids of parts.
    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection parts);
    /// What the pointer is over, in any view. It lights up in all of them.
    [[nodiscard]] const Selection& hovered() const { return hovered_; }
    void hover(Selection parts);
    [[nodiscard]] bool is_lit(const std::string& part) const;

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    void set_dark(bool dark);

Q_SIGNALS:
    /// After `document_changed`, when it is another model altogether or another step of its lesson.
    void loaded();
    /// After `loaded`, when every view has started afresh.
    void stepped();
    /// Also for each preview.
    void document_changed();
    /// A gesture, an undo or a load has come to its end.
    void settled();
    void selection_changed();
    void hover_changed();
    void theme_changed();
    /// For the status bar. An empty one clears it.
    void hinted(const QString& text);

private:
    class Step;
    void start_afresh(Document document);
    void ignore_trial_values();
    void take(SharedPlant plant);
    void restore(const std::shared_ptr<const Document>& document);

    SharedPlant plant_;
    std::shared_ptr<const Document> committed_;
    std::shared_ptr<const Document> clean_;  ///< as it was when the history was last clean
    Playback playback_;
    QUndoStack history_;
    Selection selection_;
    Selection hovered_;
    const Theme* theme_ = &light_theme();
};

}  // namespace oscilla
