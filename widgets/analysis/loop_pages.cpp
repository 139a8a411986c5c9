#include <QCoreApplication>
#include <QPushButton>
#include <map>

#include "core/analysis/design/controllers.h"
#include "core/base/numbers.h"
#include "core/charts/control_charts.h"
#include "widgets/analysis/pages.h"
#include "widgets/analysis/result_table.h"

namespace oscilla {
namespace {

/// A page about the loop of the input's own controller, or about that of the Control page's design.
class LoopPage : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(LoopPage)

protected:
    /// Runs on the worker. The setup's plant has the controller.
    using LoopWork = std::function<BackgroundTask::Delivery(const AnalysisSetup&, const Poll&)>;

    explicit LoopPage(AnalysisContext& context) : AnalysisPage(context) {
        add_pose_choice();
        add_input_choice();
        source_->setObjectName("loop");
        source_->setAccessibleName(
            tr("Whose loop: that of the model's controller, or of the design on the Control page"));
        source_->setToolTip(source_->accessibleName());
        source_->addItems({tr("model"), tr("design")});
        connect(source_, &QComboBox::activated, this, [this](int index) { this->context().prefer_design(index == 1); });
        add_choice(tr("Loop"), source_);
    }

    virtual LoopWork loop_work() = 0;

private:
    BackgroundTask::Work prepare() override {
        if (context().input().empty())
            throw Error(say("the model has no input to control it by. Add a force or a torque."));
        const bool has_controller = controller_of(workspace().document(), context().input()) != nullptr;
        const bool of_design = !has_controller || context().prefers_design();
        source_->setEnabled(has_controller);
        source_->setCurrentIndex(of_design ? 1 : 0);
        if (of_design) context().follow_controller();
        return [setup = context().setup(), of_design, choices = context().design(),
                settings = context().controller_settings(), work = loop_work()](const Poll& poll, auto&) {
            if (!of_design) return work(setup, poll);
            const ControllerDesign design = design_controller(setup.plant, setup.near, choices, settings, poll);
            return work({design.closed, design.near(), setup.input, setup.output}, poll);
        };
    }

    QComboBox* source_ = new QComboBox;
};

class MarginsPage final : public LoopPage {
    Q_DECLARE_TR_FUNCTIONS(MarginsPage)

public:
    explicit MarginsPage(AnalysisContext& context)
        : LoopPage(context),
          magnitude_(add_chart("loop_magnitude", tr("Magnitude of the open loop"), 2)),
          phase_(add_chart("loop_phase", tr("Phase of the open loop"), 2)),
          nyquist_(add_chart("loop_nyquist", tr("Nyquist plot of the open loop"), 4)),
          table_(new ResultTable("crossovers", tr("Crossovers"), {"f / Hz", tr("Margin")})) {
        auto* plot = new QComboBox;
        plot->setObjectName("loop_plot");
        plot->setAccessibleName(tr("The kind of plot"));
        plot->addItems({"Bode", "Nyquist"});
        const auto show_plot = [this](int index) {
            magnitude_->setVisible(index == 0);
            phase_->setVisible(index == 0);
            nyquist_->setVisible(index == 1);
        };
        connect(plot, &QComboBox::activated, this, show_plot);
        show_plot(0);
        add_choice({}, plot);
        table_->keep_all_columns();
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        add_result(table_, 1);
    }

private:
    LoopWork loop_work() override {
        return [this](const AnalysisSetup& setup, const Poll& poll) -> BackgroundTask::Delivery {
            const ControlLoop loop = break_loop(setup.plant, setup.near, setup.input, poll);
            const Margins margins = find_margins(loop, poll);
            return [this, margins, charts = margin_charts(loop, margins, poll), plant = loop.model.plant,
                    rest = loop.model.plant_state()] {
                show_equilibrium(plant, rest);
                magnitude_->set_chart(charts.magnitude);
                phase_->set_chart(charts.phase);
                nyquist_->set_chart(charts.nyquist);
                list(margins);
                std::vector<Message> sentences = margins_verdict(margins);
                sentences.insert(sentences.end(), margins.notes.begin(), margins.notes.end());
                remark(sentences);
            };
        };
    }

    void list(const Margins& margins) {
        std::multimap<double, QString> by_frequency;
        for (const GainCrossover& at : margins.gain_crossovers)
            by_frequency.emplace(at.point.frequency, figure_text(at.phase_margin, 3) + "°");
        for (const PhaseCrossover& at : margins.phase_crossovers) {
            by_frequency.emplace(at.point.frequency, "×" + figure_text(at.gain_margin(), 3) + " (" +
                                                         figure_text(20 * std::log10(at.gain_margin()), 3) + " dB)");
        }
        std::vector<QStringList> rows;
        for (const auto& [frequency, margin] : by_frequency) rows.push_back({figure_text(frequency, 3), margin});
        if (rows.empty()) rows.push_back({"–", tr("no crossover")});
        table_->set_rows(rows);
    }

    ChartView* magnitude_;
    ChartView* phase_;
    ChartView* nyquist_;
    ResultTable* table_;
};

class RootLocusPage final : public LoopPage {
    Q_DECLARE_TR_FUNCTIONS(RootLocusPage)

public:
    explicit RootLocusPage(AnalysisContext& context)
        : LoopPage(context),
          view_(add_chart("root_locus", tr("Root locus"), 3)),
          table_(new ResultTable("locus_poles", tr("The poles at this factor"), {tr("Pole s"), "ζ"})),
          factor_entry_(number_entry("factor", tr("The factor on all the controller's gains"), "",
                                     [this](double factor) { choose_factor(std::isnan(factor) ? 1 : factor); })) {
        add_choice("k", factor_entry_);
        add_button("apply_factor", tr("Apply"), tr("Put the controller into the model with this factor on its gains"),
                   [this] { apply(); });
        table_->keep_all_columns();
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        add_result(table_, 1);
        connect(view_, &ChartView::picked, this, [this](QPointF value, int curve) {
            if (!results_ || curve < 0) return;
            const double factor = rounded(factor_at(results_->loop, {value.x(), value.y()}), 3);
            if (!(factor > 0 && factor <= results_->locus.factors.back())) return;
            factor_ = factor;
            display();
        });
        connect(&workspace(), &Workspace::loaded, this, [this] { factor_ = 1; });
    }

private:
    struct Results {
        ControlLoop loop;
        RootLocus locus;
        AnalysisSetup setup;
    };

    LoopWork loop_work() override {
        return [this](const AnalysisSetup& setup, const Poll& poll) -> BackgroundTask::Delivery {
            ControlLoop loop = break_loop(setup.plant, setup.near, setup.input, poll);
            RootLocus locus = trace_root_locus(loop, poll);
            return
                [this, results = std::make_shared<const Results>(Results{std::move(loop), std::move(locus), setup})] {
                    results_ = results;
                    factor_ = std::min(factor_, results->locus.factors.back());
                    display();
                };
        };
    }

    void choose_factor(double factor) {
        const double last = results_ ? results_->locus.factors.back() : 1;
        if (!(factor > 0 && factor <= last))
            throw Error(say("the factor must be greater than 0, and at most %1.", last));
        factor_ = factor;
    }

    void display() {
        const ControlLoop& loop = results_->loop;
        show_equilibrium(loop.model.plant, loop.model.plant_state());
        view_->set_chart(root_locus_chart(loop, results_->locus, factor_));
        factor_entry_->show_value(figure_text(factor_, 6));
        std::vector<QStringList> rows;
        for (const Complex pole : closed_loop_poles(loop, factor_).values) {
            const QString pair = pole.imag() > 0 ? " ± " + figure_text(pole.imag(), 3) + "i" : "";
            if (pole.imag() >= 0)
                rows.push_back({figure_text(pole.real(), 3) + pair, figure_text(damping_ratio(pole), 3)});
        }
        table_->set_rows(rows);
        std::vector<Message> notes = results_->locus.notes;
        notes.insert(notes.begin(), root_locus_verdict(results_->locus));
        remark(notes, tr("Click a branch to choose k."));
    }

    /// A click on the button ends the editing of the factor, so the results may still be on their way.
    void apply() {
        if (!idle()) return QTimer::singleShot(10, this, [this] { apply(); });
        if (!results_ || !failure_text().isEmpty()) return;
        const Document scaled =
            with_scaled_gains(*results_->setup.plant->document, results_->setup.input, std::exchange(factor_, 1));
        context().prefer_design(false);
        context().apply_controller(tr("Scale the controller's gains"), scaled);
        refresh();
    }

    ChartView* view_;
    ResultTable* table_;
    Entry* factor_entry_;
    std::shared_ptr<const Results> results_;
    double factor_ = 1;
};

class DiagramPage final : public LoopPage {
    Q_DECLARE_TR_FUNCTIONS(DiagramPage)

public:
    explicit DiagramPage(AnalysisContext& context)
        : LoopPage(context), view_(add_chart("block_diagram", tr("Block diagram of the loop"))) {
        add_button("export_diagram", tr("Export…"), tr("Save or copy the diagram as a figure"), [this] {
            if (failure_text().isEmpty()) Q_EMIT this->context().export_requested(view_);
        });
    }

private:
    LoopWork loop_work() override {
        return [this](const AnalysisSetup& setup, const Poll& poll) -> BackgroundTask::Delivery {
            std::vector<Message> notes;
            const Chart chart = block_diagram_chart(setup.plant, setup.near, setup.input, notes, poll);
            return [this, chart, notes] {
                view_->set_chart(chart);
                remark(notes, tr("At a circle, the signals add."));
            };
        };
    }

    ChartView* view_;
};

}  // namespace

AnalysisPage* make_margins_page(AnalysisContext& context) { return new MarginsPage(context); }
AnalysisPage* make_root_locus_page(AnalysisContext& context) { return new RootLocusPage(context); }
AnalysisPage* make_diagram_page(AnalysisContext& context) { return new DiagramPage(context); }

}  // namespace oscilla
