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

Arrangement::Arrangement(Workspace& workspace, Bench& bench, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      bench_(bench),
      docks_{{"parts", bench.parts_dock()}, {"plots", bench.plots_dock()}, {"parameters", bench.values_dock()}},
      comparisons_{{"linear_ghost", bench.comparisons().ghost()}, {"twins", bench.comparisons().twins()}} {
    bench.banner().installEventFilter(this);
}

template <class Panel>
Panel* Arrangement::open_one() const {
    const Drawer& drawer = bench_.drawer();
    return drawer.current().isEmpty() ? nullptr : qobject_cast<Panel*>(drawer.panels().currentWidget());
}

EquationsPanel* Arrangement::equations() const { return open_one<EquationsPanel>(); }

void Arrangement::apply(bool waiting) {
    const LessonStep* step = current_step(workspace_.document());
    open_panel(waiting ? QString() : QString::fromStdString(workspace_.document().view.panel));
    bench_.plots().hold_back(waiting);
    show_banner();
    if (step == nullptr) return restore_docks();
    for (const auto& [name, dock] : docks_) {
        users_docks_.try_emplace(dock, !dock->isHidden());
        dock->setVisible(shows(*step, name));
    }
    for (const auto& [name, action] : comparisons_) action->setChecked(shows(*step, name));
    if (EquationsPanel* panel = equations()) panel->show_numbers(shows(*step, "numbers"));
    if (workspace_.document().inputs.has(step->input)) bench_.study().choose_input(step->input);
    if (!step->output.empty() && is_readable(*workspace_.plant()->system, step->output))
        bench_.study().choose_output(step->output);
}

void Arrangement::describe(View& view, LessonStep& step) const {
    bench_.canvas().store_camera(view);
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
    const Study* study = open_one<AnalysisPanel>() != nullptr ? &bench_.study() : nullptr;
    step.input = study != nullptr ? study->input() : "";
    step.output = study != nullptr ? study->output() : "";
}

void Arrangement::restore_docks() {
    for (const auto& [dock, shown] : std::exchange(users_docks_, {})) dock->setVisible(shown);
}

QString Arrangement::panel() const {
    QString page;
    if (const EquationsPanel* board = equations()) page = board->place();
    if (const auto* analysis = open_one<AnalysisPanel>()) page = analysis->page_name();
    if (const auto* measurements = open_one<MeasurementsPanel>()) page = measurements->page_name();
    return page.isEmpty() ? bench_.drawer().current() : bench_.drawer().current() + '/' + page;
}

void Arrangement::open_panel(const QString& path) {
    // At a step, a panel without a page opens on its first, and not where the step before left it.
    const bool wants_first = current_step(workspace_.document()) != nullptr && !path.contains('/');
    const std::map<QString, QString> first{
        {"equations", "/lagrange"}, {"analysis", "/overview"}, {"measurements", "/table"}};
    bench_.drawer().open(wants_first && first.contains(path) ? path + first.at(path) : path);
    set_bare(bare_);
}

void Arrangement::set_bare(bool bare) {
    bare_ = bare;
    if (EquationsPanel* panel = bench_.equations()) panel->show_tools(!bare);
    if (AnalysisPanel* panel = bench_.analysis()) panel->show_tools(!bare);
}

/// At a step the lesson's text takes the place of the notes, but what is wrong must still be told.
void Arrangement::show_banner() {
    bench_.banner().setVisible(current_step(workspace_.document()) == nullptr ||
                               bench_.banner().property("faulty").toBool());
}

bool Arrangement::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DynamicPropertyChange) show_banner();
    return false;
}

}  // namespace oscilla
