#pragma once

#include <QObject>
#include <map>

#include "app/studio/dock_layout.h"

namespace oscilla {

class EquationsPanel;

/// What a step of a lesson says of the dock layout: its docks, its open panel, the comparisons and the camera.
class StepLayout : public QObject {
public:
    StepLayout(Workspace& workspace, DockLayout& dock_layout, QObject* parent = nullptr);

    /// Arranges the dock layout for the document's present step, or as the user had it for the model itself.
    void apply(bool waiting);
    /// The reverse.
    void describe(View& view, LessonStep& step) const;
    /// Shows the docks as the user had them before the lesson.
    void restore_docks();

    /// The open panel with its page: "equations/lagrange/3".
    [[nodiscard]] QString panel() const;
    void open_panel(const QString& path);
    /// Null unless they are open.
    [[nodiscard]] EquationsPanel* equations() const;
    /// Hides the panels' own tools, as on a projector.
    void hide_tools(bool hidden);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class Panel>
    [[nodiscard]] Panel* open_one() const;
    void show_banner();

    Workspace& workspace_;
    DockLayout& dock_layout_;
    std::map<std::string, QWidget*> docks_;        ///< by their names among a step's switches
    std::map<std::string, QAction*> comparisons_;  ///< likewise
    std::map<QWidget*, bool> users_docks_;         ///< empty at the model itself
    bool hides_tools_ = false;
};

}  // namespace oscilla
