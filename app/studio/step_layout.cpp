#include "app/studio/step_layout.h"

#include <QDockWidget>
#include <QEvent>
#include <algorithm>

#include "core/model/lesson.h"
#include "widgets/analysis/analysis_panel.h"
#include "widgets/analysis/comparisons.h"
#include "widgets/equations/equations_panel.h"
#include "widgets/measurements/measurements_panel.h"

namespace oscilla {

StepLayout::StepLayout(Workspace& workspace, DockLayout& dock_layout, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      dock_layout_(dock_layout),
      docks_{{"parts", dock_layout.parts_dock()},
             {"plots", dock_layout.plots_dock()},
             {"parameters", dock_layout.values_dock()}},
      comparisons_{{"linear_ghost", dock_layout.comparisons().ghost()}, {"twins", dock_layout.comparisons().twins()}} {
    dock_layout.banner().installEventFilter(this);
}

template <class Panel>
Panel* StepLayout::open_one() const {
    const Drawer& drawer = dock_layout_.drawer();
    return drawer.current().isEmpty() ? nullptr : qobject_cast<Panel*>(drawer.panels().currentWidget());
}

EquationsPanel* StepLayout::equations() const { return open_one<EquationsPanel>(); }

void StepLayout::apply(bool waiting) {
    const LessonStep* step = current_step(workspace_.document());
    open_panel(waiting ? QString() : QString::fromStdString(workspace_.document().view.panel));
    dock_layout_.plots().hold_back(waiting);
    show_banner();
    if (step == nullptr) return restore_docks();
    for (const auto& [name, dock] : docks_) {
        users_docks_.try_emplace(dock, !dock->isHidden());
        dock->setVisible(shows(*step, name));
    }
    for (const auto& [name, action] : comparisons_) action->setChecked(shows(*step, name));
    if (EquationsPanel* panel = equations()) panel->show_numbers(shows(*step, "numbers"));
    if (workspace_.document().inputs.has(step->input)) dock_layout_.analysis_context().choose_input(step->input);
    if (!step->output.empty() && is_readable(*workspace_.plant()->system, step->output))
        dock_layout_.analysis_context().choose_output(step->output);
}

void StepLayout::describe(View& view, LessonStep& step) const {
    dock_layout_.canvas().store_camera(view);
    // Also where they are automatic, since they would be chosen anew for the step's values.
    view.speed = workspace_.playback().tempo().speed;
    view.span = std::clamp(workspace_.playback().tempo().span, 1e-12, 1e12);  // as a file may hold it
    view.panel = panel().toStdString();
    step.show.clear();
    for (const char* name : {"parts", "plots", "parameters"}) {
        if (!docks_.at(name)->isHidden()) step.show.emplace_back(name);
    }
    for (const auto& [name, action] : comparisons_) {
        if (action->isChecked()) step.show.emplace_back(name);
    }
    if (equations() != nullptr && equations()->shows_numbers()) step.show.emplace_back("numbers");
    if (!workspace_.document().measurements.file.empty()) step.show.emplace_back("measurements");
    const AnalysisContext* analysis_context =
        open_one<AnalysisPanel>() != nullptr ? &dock_layout_.analysis_context() : nullptr;
    step.input = analysis_context != nullptr ? analysis_context->input() : "";
    step.output = analysis_context != nullptr ? analysis_context->output() : "";
}

void StepLayout::restore_docks() {
    for (const auto& [dock, shown] : std::exchange(users_docks_, {})) dock->setVisible(shown);
}

QString StepLayout::panel() const {
    QString page;
    if (const EquationsPanel* board = equations()) page = board->place();
    if (const auto* analysis = open_one<AnalysisPanel>()) page = analysis->page_name();
    if (const auto* measurements = open_one<MeasurementsPanel>()) page = measurements->page_name();
    return page.isEmpty() ? dock_layout_.drawer().current() : dock_layout_.drawer().current() + '/' + page;
}

void StepLayout::open_panel(const QString& path) {
    // At a step, a panel without a page opens on its first, and not where the step before left it.
    const bool wants_first = current_step(workspace_.document()) != nullptr && !path.contains('/');
    const std::map<QString, QString> first{
        {"equations", "/lagrange"}, {"analysis", "/overview"}, {"measurements", "/table"}};
    dock_layout_.drawer().open(wants_first && first.contains(path) ? path + first.at(path) : path);
    hide_tools(hides_tools_);
}

void StepLayout::hide_tools(bool hidden) {
    hides_tools_ = hidden;
    if (EquationsPanel* panel = dock_layout_.equations()) panel->show_tools(!hidden);
    if (AnalysisPanel* panel = dock_layout_.analysis()) panel->show_tools(!hidden);
}

/// At a step the lesson's text takes the place of the notes, but what is wrong must still be told.
void StepLayout::show_banner() {
    dock_layout_.banner().setVisible(current_step(workspace_.document()) == nullptr ||
                                     dock_layout_.banner().property("faulty").toBool());
}

bool StepLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DynamicPropertyChange) show_banner();
    return false;
}

}  // namespace oscilla
