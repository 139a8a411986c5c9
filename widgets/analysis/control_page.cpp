#include <QCoreApplication>
#include <QPushButton>

#include "core/analysis/design/controllers.h"
#include "core/analysis/responses/time_response.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/charts/linear_charts.h"
#include "core/simulation/table.h"
#include "render/analysis/run_charts.h"
#include "widgets/analysis/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// What the user has asked for. What is not set is chosen for them.
struct DesignSettings {
    bool pid = false;
    std::optional<double> limit;
    std::vector<double> state_weights;
    double input_weight = 1;
    std::optional<double> set_point;
    std::optional<PidGains> gains;
};

struct ControlDesign {
    SharedPlant closed;
    PidLoop loop;
    std::vector<double> gain;  ///< of an LQR
    std::vector<Message> notes;
    Chart poles;
    std::array<Chart, 2> run;  ///< the output and the input
    SharedPlant open;
    State equilibrium;  ///< of `open`
};

/// The nonlinear model under the controller and its limit, from the start values. It ends early if the run fails.
void add_trial_run(ControlDesign& design, const AnalysisSetup& setup, double duration, const Poll& poll) {
    const std::array names{setup.output, setup.input};
    Document document = *design.closed->document;
    document.outputs.set("measured_by_the_design", setup.output);
    for (std::size_t k = 0; k < 2; ++k)
        design.run.at(k) = {{name_notation("t"), "s", 0, duration},
                            axis_for(*design.closed, names.at(k)),
                            {Curve{.colour = static_cast<int>(k)}}};
    try {
        tabulate(
            assemble(std::move(document)),
            {duration, duration / 600, {"measured_by_the_design", setup.input}, {.tolerance = 1e-7, .on_step = poll}},
            [&](std::span<const double> row) {
                for (std::size_t k = 0; k < 2; ++k) {
                    design.run.at(k).curves[0].x.push_back(row[0]);
                    design.run.at(k).curves[0].y.push_back(row[k + 1]);
                }
            });
    } catch (const Error& error) {
        design.notes.push_back(say("The trial run fails at t = %1 s.", rounded(error.first().time.value_or(0), 3)));
    }
}

ControlDesign design_controller(const AnalysisSetup& setup, const DesignSettings& settings, const Poll& poll) {
    const Document& document = *setup.plant->document;
    const SharedPlant open = runnable(assemble(with_open_loop(document, setup.input), setup.plant));
    const LinearModel model =
        linearise(open, carried_over(setup.near, *setup.plant->system, *open->system), {setup.output}, poll);
    const int input = find_input(model.system(), setup.input);
    ControlDesign design{{},
                         {setup.input,
                          setup.output,
                          settings.set_point.value_or(rounded(model.output_values[0], 6)),
                          {},
                          settings.limit}};
    design.open = open;
    design.equilibrium = model.plant_state();
    Poles poles;
    if (settings.pid) {
        design.loop.gains = settings.gains ? *settings.gains : tune_pid(model, input, poll);
        design.closed = runnable(assemble(with_pid(document, design.loop)));
        const LinearModel closed = linearise(
            design.closed, carried_over(model.plant_state(), *open->system, *design.closed->system), {"t"}, poll);
        poles = find_poles(closed, poll);
        design.notes = closed.notes;
    } else {
        StateFeedback feedback = design_lqr(
            model, input, settings.state_weights.empty() ? std::vector(model.states(), 1.0) : settings.state_weights,
            settings.input_weight);
        design.closed =
            runnable(assemble(with_state_feedback(document, setup.input, model, feedback.gain, settings.limit)));
        design.gain = std::move(feedback.gain);
        poles = std::move(feedback.poles);
    }
    design.notes.insert(design.notes.begin(), stability_verdict(poles));
    if (design.closed->document->parts != document.parts || design.closed->settings != setup.plant->settings)
        design.notes.insert(design.notes.begin(),
                            open->system->controllers.size() < setup.plant->system->controllers.size()
                                ? say("A new design: Apply replaces the model's controller and its sliders.")
                                : say("Not applied yet."));
    Roots slow{poles};  // a derivative's filter has a pole far to the left, which would crowd the others together
    if (const auto& values = poles.values;
        settings.pid && values.size() > 2 && -values.back().real() > 8 * std::abs(values[values.size() - 2])) {
        slow.poles.values.pop_back();
        design.notes.push_back(say("One more pole lies at %1.", rounded(values.back().real(), 3)));
    }
    design.poles = pole_chart(slow, find_poles(model, poll).values);
    design.poles.curves[0].name = {{QCoreApplication::translate("ControlPage", "closed").toStdString()}};
    design.poles.curves[2].name = {{QCoreApplication::translate("ControlPage", "open").toStdString()}};
    add_trial_run(design, setup, suggested_duration(poles), poll);
    const std::vector<double>& drive = design.run[1].curves[0].y;
    const auto at_limit = [&](double value) {
        return settings.limit && std::abs(value) >= *settings.limit * (1 - 1e-9);
    };
    if (4 * std::ranges::count_if(drive, at_limit) > std::ssize(drive))
        design.notes.insert(design.notes.begin(),
                            say("From this start the input stays at its limit, where the poles say nothing."));
    return design;
}

class ControlPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(ControlPage)

public:
    explicit ControlPage(AnalysisContext& context)
        : AnalysisPage(context),
          poles_(add_chart("closed_poles", tr("The poles of the closed and the open loop"))),
          run_{add_chart("trial_output", tr("The output in a trial run")),
               add_chart("trial_input", tr("The input in a trial run"))} {
        add_pose_choice();
        add_input_choice();
        limit_ = number_entry("limit", tr("The largest magnitude of the input; leave it empty for none"), "",
                              [this](double limit) {
                                  if (limit <= 0) throw Error(say("the limit must be greater than 0."));
                                  settings_.limit = std::isnan(limit) ? std::nullopt : std::optional(limit);
                              });
        limit_->setPlaceholderText(tr("none"));
        add_choice(tr("Limit"), limit_);
        add_output_choice(tr("Output"));
        remove_ = add_button("remove", tr("Remove"), tr("Take the input's controller out of the model"), [this] {
            workspace().edit(tr("Remove the controller"),
                             with_open_loop(workspace().document(), this->context().input()));
        });
        add_choice_row();
        kind_->setObjectName("design");
        kind_->setAccessibleName(tr("The kind of controller"));
        kind_->addItems({"LQR", "PID"});
        connect(kind_, &QComboBox::activated, this, [this](int index) {
            settings_.pid = index == 1;
            refresh();
        });
        add_choice({}, kind_);
        add_lqr_fields();
        add_pid_fields();
        add_button("apply", tr("Apply"), tr("Put this controller into the model, in place of the input's present one"),
                   [this] { apply(); });
        connect(&workspace(), &Workspace::loaded, this, [this] {
            settings_ = {};
            seen_.reset();
            refresh();
        });
    }

private:
    Entry* add_field(std::vector<QWidget*>& group, const QString& label, Entry* entry, int stretch = 0) {
        QLabel* caption = plain_label(label);
        caption->setIndent(6);
        add_choice({}, caption);
        add_choice({}, entry, stretch);
        group.insert(group.end(), {caption, entry});
        return entry;
    }

    void add_lqr_fields() {
        weights_ = add_field(
            lqr_fields_, "Q",
            text_entry(
                "state_weights", tr("The weights of the states"),
                [this](const std::string& text) {
                    std::vector<double> weights;
                    for (const std::string& piece : split_formulas(text)) {
                        weights.push_back(context().plant()->evaluate(piece, NAN));
                        if (!(weights.back() >= 0))
                            throw Error(say(
                                "'%1' is no weight. Give a number from 0 up for each state, with commas between them.",
                                piece));
                    }
                    settings_.state_weights = std::move(weights);
                }),
            1);
        input_weight_ =
            add_field(lqr_fields_, "R",
                      number_entry("input_weight", tr("The weight of the input: a smaller one allows more force"), "",
                                   [this](double weight) {
                                       if (!(weight > 0))
                                           throw Error(say("the input's weight must be greater than 0."));
                                       settings_.input_weight = weight;
                                   }));
    }

    void add_pid_fields() {
        set_point_ =
            add_field(pid_fields_, tr("Set point"),
                      number_entry("set_point", tr("Where to hold the output, in SI units"), "", [this](double value) {
                          settings_.set_point = std::isnan(value) ? std::nullopt : std::optional(value);
                      }));
        const std::array purposes{tr("The proportional gain"), tr("The integral gain"), tr("The derivative gain")};
        for (std::size_t k = 0; k < gains_.size(); ++k) {
            gains_.at(k) = add_field(pid_fields_, QString("PID").mid(static_cast<int>(k), 1),
                                     number_entry("gain", purposes.at(k), "", [this, k](double gain) {
                                         if (!settings_.gains)
                                             settings_.gains = design_ ? design_->loop.gains : PidGains();
                                         (*settings_.gains).*gain_members.at(k) = std::isnan(gain) ? 0 : gain;
                                     }));
        }
        pid_fields_.push_back(
            add_button("tune", tr("Tune"), tr("Choose gains for 60° of phase margin and a quick decay"), [this] {
                settings_.gains.reset();
                refresh();
            }));
    }

    /// The fields follow the input's own controller whenever that changes, as under its sliders.
    void follow_controller() {
        const Plant& plant = *context().plant();
        const auto& controllers = plant.system->controllers;
        const auto found =
            std::ranges::find(controllers, find_input(*plant.system, context().input()), &System::Controller::input);
        remove_->setEnabled(found != controllers.end());
        if (found == controllers.end()) return seen_.reset();
        const Plant::Controller& now = plant.controllers[found - controllers.begin()];
        const Expression& error = found->error.expression;
        const double set_point = error.op() == Op::subtract ? plant.evaluate(to_text(error.operands()[0]), NAN) : NAN;
        const std::array values{now.proportional, now.integral, now.derivative,
                                now.filter,       now.high,     std::isnan(set_point) ? 0 : set_point};
        if (std::exchange(seen_, values) == values) return;
        settings_.limit = std::isfinite(now.high) && now.high > 0 ? std::optional(now.high) : std::nullopt;
        settings_.pid = !std::isnan(set_point);
        if (!settings_.pid) return;
        settings_.gains = {now.proportional, now.integral, now.derivative, now.filter};
        settings_.set_point = set_point;
        QTimer::singleShot(0, this,
                           [this, measured = to_text(error.operands()[1])] { context().choose_output(measured); });
    }

    void show_wishes() {
        const auto text = [](double number) { return QString::fromStdString(rounded_text(number, 6)); };
        kind_->setCurrentIndex(settings_.pid ? 1 : 0);
        for (QWidget* widget : lqr_fields_) widget->setVisible(!settings_.pid);
        for (QWidget* widget : pid_fields_) widget->setVisible(settings_.pid);
        limit_->show_value(settings_.limit ? text(*settings_.limit) : QString());
        input_weight_->show_value(text(settings_.input_weight));
        const System& system = *context().plant()->system;
        QStringList names;
        QStringList weights;
        for (int k = 0; k < std::min(system.first_controller_slot(), 12); ++k)
            names.append(QString::fromStdString(system.state_name(k)));
        if (system.first_controller_slot() > names.size()) names.append("…");
        for (const double weight : settings_.state_weights) weights.append(text(weight));
        weights_->setPlaceholderText(tr("1 each for %1").arg(names.join(", ")));
        weights_->setToolTip(as_tooltip(tr("The weights of %1").arg(names.join(", "))));
        weights_->show_value(weights.join(", "));
        if (settings_.set_point) set_point_->show_value(text(*settings_.set_point));
        if (design_ && !settings_.set_point) set_point_->show_value(text(design_->loop.set_point));
        for (std::size_t k = 0; k < gains_.size(); ++k)
            gains_.at(k)->show_value(
                text(settings_.gains.value_or(design_ ? design_->loop.gains : PidGains()).*gain_members.at(k)));
    }

    BackgroundTask::Work prepare() override {
        if (!context().input().empty()) follow_controller();
        show_wishes();
        if (context().input().empty())
            throw Error(say("the model has no input to control it by. Add a force or a torque."));
        return [this, setup = context().setup(), settings = settings_](const Poll& poll, auto&) {
            return [this, design = design_controller(setup, settings, poll)] {
                design_ = design;
                show_equilibrium(design.open, design.equilibrium);
                show_wishes();
                poles_->set_chart(design.poles);
                for (std::size_t k = 0; k < run_.size(); ++k) run_.at(k)->set_chart(design.run.at(k));
                QStringList gains;
                for (const double gain : design.gain) gains.append(figure_text(gain));
                remark(design.notes, gains.isEmpty() ? QString() : "K = (" + gains.join(", ") + ")");
            };
        };
    }

    /// A click on the button ends the editing of a field, so the proposal may still be on its way.
    void apply() {
        if (!idle()) return QTimer::singleShot(10, this, [this] { apply(); });
        if (!design_ || !failure_text().isEmpty()) return;
        Document document = workspace().document();
        document.parameters = design_->closed->document->parameters;
        document.parts = design_->closed->document->parts;
        // The controller's own slow poles are not to change the pace of what is being watched.
        const Tempo tempo = workspace().playback().tempo();
        workspace().playback().set_speed(tempo.speed);
        workspace().playback().set_span(tempo.span);
        workspace().edit(tr("Apply the controller"), std::move(document));
        workspace().playback().reset();
        workspace().playback().set_playing(true);
    }

    static constexpr std::array gain_members{&PidGains::proportional, &PidGains::integral, &PidGains::derivative};

    DesignSettings settings_;
    std::optional<ControlDesign> design_;
    std::optional<std::array<double, 6>> seen_;
    ChartView* poles_;
    std::array<ChartView*, 2> run_;
    QComboBox* kind_ = new QComboBox;
    std::vector<QWidget*> lqr_fields_, pid_fields_;
    Entry *limit_, *weights_ = nullptr, *input_weight_ = nullptr, *set_point_ = nullptr;
    std::array<Entry*, 3> gains_{};
    QPushButton* remove_;
};

}  // namespace

AnalysisPage* make_control_page(AnalysisContext& context) { return new ControlPage(context); }

}  // namespace oscilla
