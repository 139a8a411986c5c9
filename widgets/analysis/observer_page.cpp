#include <QAction>
#include <QCoreApplication>
#include <QPushButton>

#include "core/charts/control_charts.h"
#include "core/simulation/table.h"
#include "widgets/analysis/design_page.h"
#include "widgets/analysis/pages.h"

namespace oscilla {
namespace {

struct ObserverResults {
    Observer observer;
    Chart poles{};
    Chart run{};
    std::string shown{};  ///< the state in `run`
    std::vector<Message> notes{};
};

/// Unless the user has chosen one, it is the first state that is not the measured one.
int slot_to_show(const LinearModel& model, const std::string& chosen) {
    const std::vector<std::string> names = state_names(model.system());
    const auto found = std::ranges::find(names, chosen);
    if (found != names.end()) return static_cast<int>(found - names.begin());
    return names.size() > 1 && names[0] == model.outputs[0] ? 1 : 0;
}

ObserverResults work_out_observer(const AnalysisSetup& setup, const PoleList& poles, const std::string& chosen,
                                  const Poll& poll) {
    ObserverResults results{design_observer(setup.plant, setup.near, setup.output, poles, poll)};
    const Observer& observer = results.observer;
    results.notes = observer.model.notes;
    results.notes.insert(results.notes.end(), observer.design.notes.begin(), observer.design.notes.end());
    results.poles = placement_chart(observer.design.poles, find_poles(observer.model, poll), observer.wanted);
    results.poles.curves[0].name = {{QCoreApplication::translate("ObserverPage", "observer").toStdString()}};
    results.poles.curves[2].name = {{QCoreApplication::translate("ObserverPage", "plant").toStdString()}};
    const int slot = slot_to_show(observer.model, chosen);
    results.shown = observer.model.system().state_name(slot);
    try {
        results.run = estimate_chart(setup.plant, observer, slot, results.notes, poll);
    } catch (const Error& error) {
        results.notes.push_back(say("There is no trial run: %1", error.first().cause));
    }
    return results;
}

class ObserverPage final : public DesignPage {
    Q_DECLARE_TR_FUNCTIONS(ObserverPage)

public:
    explicit ObserverPage(AnalysisContext& context)
        : DesignPage(context, &DesignChoices::observer_poles),
          poles_view_(add_chart("observer_poles", tr("The poles of the observer and the plant"))),
          run_(add_chart("estimate", tr("A state and its estimate in a trial run"))),
          state_(new NameChoice(tr("The state in the trial run"), false, [this](const std::string& name) {
              chosen_ = name;
              refresh();
          })) {
        add_pose_choice();
        add_output_choice(tr("Measures"));
        state_->setObjectName("estimated");
        state_->setMinimumContentsLength(6);
        add_choice(tr("Show"), state_);
        add_choice_row();
        add_choice(tr("Poles"),
                   pole_entry(tr("The observer's poles, such as -8±6i, -10; leave it empty to have them chosen")), 1);
        QAction* ghost = context.observer_ghost();
        QPushButton* button = add_button("show_estimate", tr("Ghost"), ghost->toolTip(), {});
        button->setCheckable(true);
        button->setChecked(ghost->isChecked());
        connect(button, &QPushButton::toggled, ghost, &QAction::setChecked);
        connect(ghost, &QAction::toggled, button, &QPushButton::setChecked);
        let_poles_be_dragged(poles_view_, true);
    }

private:
    BackgroundTask::Work prepare() override {
        show_saved_poles();
        return [this, setup = context().setup(), poles = workspace().document().design.observer_poles,
                chosen = chosen_](const Poll& poll, auto&) {
            return [this, results = work_out_observer(setup, poles, chosen, poll)] { display(results); };
        };
    }

    void display(const ObserverResults& results) {
        const LinearModel& model = results.observer.model;
        show_equilibrium(model.plant, model.plant_state());
        show_placed_poles(results.observer.wanted);
        poles_view_->set_chart(results.poles);
        run_->set_chart(results.run);
        run_->setVisible(!results.run.curves.empty());
        QStringList names;
        for (const std::string& name : state_names(model.system())) names.append(QString::fromStdString(name));
        state_->offer(names, results.shown);
        QStringList gains;
        for (const double gain : results.observer.design.gain) gains.append(figure_text(gain));
        remark(results.notes, "l = (" + gains.join(", ") + ")  " + tr("Drag a ring to move a pole."));
    }

    ChartView* poles_view_;
    ChartView* run_;
    NameChoice* state_;
    std::string chosen_;
};

}  // namespace

AnalysisPage* make_observer_page(AnalysisContext& context) { return new ObserverPage(context); }

}  // namespace oscilla
