#include <QCoreApplication>
#include <QPushButton>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/responses/time_response.h"
#include "core/analysis/signals/signal_evaluator.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/charts/control_charts.h"
#include "core/charts/linear_charts.h"
#include "core/simulation/table.h"
#include "render/analysis/run_charts.h"
#include "widgets/analysis/design_page.h"
#include "widgets/analysis/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

struct ControlResults {
    ControllerDesign design;
    std::vector<Message> notes{};
    Chart poles{};
    std::array<Chart, 2> run{};  ///< the output and the input
};

/// Whether the curve differs from a constant by more than the solver's noise.
bool moves(const Curve& curve) {
    if (curve.y.empty()) return true;
    const auto [low, high] = std::ranges::minmax(curve.y);
    return high - low > 1e-10 + 1e-7 * std::abs(high);
}

/// The nonlinear model under the controller and its limit, from the start values, or from beside them if nothing would
/// move. It ends early if the run fails.
void add_trial_run(ControlResults& results, const AnalysisSetup& setup, double duration, const Poll& poll) {
    constexpr double deflection = 0.01;
    const std::array names{setup.output, setup.input};
    Document document = *results.design.closed->document;
    document.outputs.set("measured_by_the_design", setup.output);
    const auto run = [&](const SharedPlant& plant) {
        for (std::size_t k = 0; k < 2; ++k)
            results.run.at(k) = {{name_notation("t"), "s", 0, duration},
                                 axis_for(*results.design.closed, names.at(k)),
                                 {Curve{.colour = static_cast<int>(k)}}};
        tabulate(
            plant,
            {duration, duration / 600, {"measured_by_the_design", setup.input}, {.tolerance = 1e-7, .on_step = poll}},
            [&](std::span<const double> row) {
                for (std::size_t k = 0; k < 2; ++k) {
                    results.run.at(k).curves[0].x.push_back(row[0]);
                    results.run.at(k).curves[0].y.push_back(row[k + 1]);
                }
            });
    };
    try {
        const SharedPlant plant = assemble(std::move(document));
        run(plant);
        if (moves(results.run[0].curves[0])) return;
        results.notes.push_back(
            say("The output would stay still, so the trial starts with each coordinate and temperature %1 higher.",
                deflection));
        run(twins_of(*plant, 1, deflection).front());
        for (Chart& chart : results.run) {
            if (Curve& curve = chart.curves[0]; !moves(curve)) curve.y.assign(curve.y.size(), double{curve.y[0]});
        }
    } catch (const Error& error) {
        results.notes.push_back(say("The trial run fails at t = %1 s.", rounded(error.first().time.value_or(0), 3)));
    }
}

ControlResults work_out_controller(const AnalysisSetup& setup, const DesignChoices& choices,
                                   const ControllerSettings& settings, const Poll& poll) {
    ControlResults results{design_controller(setup.plant, setup.near, choices, settings, poll)};
    const ControllerDesign& design = results.design;
    const Poles& poles = design.feedback.poles;
    std::vector<Message>& notes = results.notes = design.feedback.notes;
    notes.insert(notes.begin(), stability_verdict(poles));
    if (design.closed->document->parts != setup.plant->document->parts ||
        design.closed->settings != setup.plant->settings)
        notes.insert(notes.begin(), controller_of(*setup.plant->document, setup.input) != nullptr
                                        ? say("A new design: Apply replaces the model's controller and its sliders.")
                                        : say("Not applied yet."));
    Poles slow = poles;  // a derivative's filter has a pole far to the left, which would crowd the others together
    if (const auto& values = poles.values; choices.method == DesignMethod::pid && values.size() > 2 &&
                                           -values.back().real() > 8 * std::abs(values[values.size() - 2])) {
        slow.values.pop_back();
        notes.push_back(say("One more pole lies at %1.", rounded(values.back().real(), 3)));
    }
    const Poles open = find_poles(design.open, poll);
    results.poles =
        design.placed.empty() ? pole_chart({slow}, open.values) : placement_chart(slow, open, design.placed);
    results.poles.curves[0].name = {{QCoreApplication::translate("ControlPage", "closed").toStdString()}};
    results.poles.curves[2].name = {{QCoreApplication::translate("ControlPage", "open").toStdString()}};
    add_trial_run(results, setup, suggested_duration(poles), poll);
    const std::vector<double>& drive = results.run[1].curves[0].y;
    const auto at_limit = [&](double value) {
        return settings.limit && std::abs(value) >= *settings.limit * (1 - 1e-9);
    };
    if (4 * std::ranges::count_if(drive, at_limit) > std::ssize(drive))
        notes.insert(notes.begin(), say("From this start the input stays at its limit, where the poles say nothing."));
    return results;
}

class ControlPage final : public DesignPage {
    Q_DECLARE_TR_FUNCTIONS(ControlPage)

public:
    explicit ControlPage(AnalysisContext& context)
        : DesignPage(context, &DesignChoices::poles),
          settings_(context.controller_settings()),
          poles_view_(add_chart("closed_poles", tr("The poles of the closed and the open loop"))),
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
        kind_->addItems({"LQR", "PID", tr("Poles")});
        connect(kind_, &QComboBox::activated, this, [this](int index) {
            const auto method = static_cast<DesignMethod>(index);
            if (method == this->context().design().method) return;
            edit_design(tr("Change the kind of design"), [&](DesignChoices& design) { design.method = method; });
        });
        add_choice({}, kind_);
        add_lqr_fields();
        add_pid_fields();
        pole_field_ = pole_entry(tr("The closed loop's poles, such as -2±3i, -5; leave it empty to have them chosen"));
        add_choice({}, pole_field_, 1);
        let_poles_be_dragged(poles_view_, false);
        add_button("apply", tr("Apply"), tr("Put this controller into the model, in place of the input's present one"),
                   [this] { apply(); });
        connect(&workspace(), &Workspace::loaded, this, [this] { design_.reset(); });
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
                    const Record named = weights.empty() ? Record() : named_weights(weights, *weighted_system());
                    edit_design(tr("Change the weights"), [&](DesignChoices& design) { design.state_weights = named; });
                }),
            1);
        input_weight_ =
            add_field(lqr_fields_, "R",
                      number_entry("input_weight", tr("The weight of the input: a smaller one allows more force"), "",
                                   [this](double weight) {
                                       if (!(weight > 0))
                                           throw Error(say("the input's weight must be greater than 0."));
                                       edit_design(tr("Change the weights"),
                                                   [&](DesignChoices& design) { design.input_weight = weight; });
                                   }));
    }

    void add_pid_fields() {
        set_point_ =
            add_field(pid_fields_, tr("Set point"),
                      number_entry("set_point", tr("Where to hold the output, in SI units"), "", [this](double value) {
                          settings_.set_point = std::isnan(value) ? std::nullopt : std::optional(value);
                      }));
        set_point_->setFixedWidth(set_point_->maximumWidth() * 4 / 3);  // for six digits and a sign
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

    /// That of the open loop. Which states a model with constraints keeps is known only from its last design.
    [[nodiscard]] std::shared_ptr<const System> weighted_system() const {
        if (design_ && design_->open.loops && context().plant()->system->is_constrained())
            return design_->open.loops->system;
        const SharedPlant& plant = context().plant();
        if (plant->system->controller_states.empty()) return plant->system;
        return assemble(with_open_loop(*plant->document, context().input()), plant)->system;
    }

    void show_weights(const Record& named) {
        constexpr int most_named = 12;
        const std::shared_ptr<const System> system = weighted_system();
        QStringList names;
        QStringList weights;
        for (int k = 0; k < std::min(system->states(), most_named); ++k)
            names.append(QString::fromStdString(system->state_name(k)));
        if (system->states() > most_named) names.append("…");
        for (int k = 0; k < std::min(system->states(), max_lqr_states) && !named.members().empty(); ++k)
            weights.append(QString::fromStdString(rounded_text(named[system->state_name(k)].number(1), 6)));
        weights_->setPlaceholderText(tr("1 each for %1").arg(names.join(", ")));
        weights_->setToolTip(as_tooltip(tr("The weights of %1").arg(names.join(", "))));
        weights_->show_value(weights.join(", "));
    }

    void show_wishes() {
        const auto text = [](double number) { return QString::fromStdString(rounded_text(number, 6)); };
        const DesignChoices choices = context().design();
        kind_->setCurrentIndex(static_cast<int>(choices.method.value_or(DesignMethod::lqr)));
        for (QWidget* widget : lqr_fields_) widget->setVisible(choices.method == DesignMethod::lqr);
        for (QWidget* widget : pid_fields_) widget->setVisible(choices.method == DesignMethod::pid);
        pole_field_->setVisible(choices.method == DesignMethod::placement);
        set_stretch(poles_view_, choices.method == DesignMethod::placement ? 2 : 1);
        remove_->setEnabled(controller_of(workspace().document(), choices.input) != nullptr);
        limit_->show_value(settings_.limit ? text(*settings_.limit) : QString());
        input_weight_->show_value(text(choices.input_weight));
        if (choices.method == DesignMethod::lqr) show_weights(choices.state_weights);
        show_saved_poles();
        if (settings_.set_point) set_point_->show_value(text(*settings_.set_point));
        if (design_ && !settings_.set_point) set_point_->show_value(text(design_->loop.set_point));
        for (std::size_t k = 0; k < gains_.size(); ++k)
            gains_.at(k)->show_value(
                text(settings_.gains.value_or(design_ ? design_->loop.gains : PidGains()).*gain_members.at(k)));
    }

    BackgroundTask::Work prepare() override {
        if (!context().input().empty()) context().follow_controller();
        show_wishes();
        if (context().input().empty())
            throw Error(say("the model has no input to control it by. Add a force or a torque."));
        return [this, setup = context().setup(), choices = context().design(), settings = settings_](const Poll& poll,
                                                                                                     auto&) {
            return [this, results = work_out_controller(setup, choices, settings, poll)] { display(results); };
        };
    }

    void display(const ControlResults& results) {
        design_ = results.design;
        show_equilibrium(design_->open.plant, design_->open.plant_state());
        show_wishes();
        show_placed_poles(design_->placed);
        poles_view_->set_chart(results.poles);
        for (std::size_t k = 0; k < run_.size(); ++k) run_.at(k)->set_chart(results.run.at(k));
        QStringList gains;
        for (const double gain : design_->feedback.gain) gains.append(figure_text(gain));
        const QString hint = design_->placed.empty() ? QString() : "  " + tr("Drag a ring to move a pole.");
        remark(results.notes, gains.isEmpty() ? QString() : "K = (" + gains.join(", ") + ")" + hint);
    }

    /// A click on the button ends the editing of a field, so the proposal may still be on its way.
    void apply() {
        if (!idle()) return QTimer::singleShot(10, this, [this] { apply(); });
        if (!design_ || !failure_text().isEmpty()) return;
        context().apply_controller(tr("Apply the controller"), *design_->closed->document);
    }

    static constexpr std::array gain_members{&PidGains::proportional, &PidGains::integral, &PidGains::derivative};

    ControllerSettings& settings_;
    std::optional<ControllerDesign> design_;
    ChartView* poles_view_;
    std::array<ChartView*, 2> run_;
    QComboBox* kind_ = new QComboBox;
    std::vector<QWidget*> lqr_fields_, pid_fields_;
    Entry *limit_, *weights_ = nullptr, *input_weight_ = nullptr, *set_point_ = nullptr, *pole_field_ = nullptr;
    std::array<Entry*, 3> gains_{};
    QPushButton* remove_;
};

}  // namespace

AnalysisPage* make_control_page(AnalysisContext& context) { return new ControlPage(context); }

}  // namespace oscilla
