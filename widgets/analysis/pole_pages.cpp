#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QPushButton>

#include "core/analysis/poles/exact_beam.h"
#include "core/analysis/reports/findings.h"
#include "widgets/analysis/linear_page.h"
#include "widgets/analysis/pages.h"
#include "widgets/analysis/result_table.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

class OverviewPage final : public LinearPage {
    Q_DECLARE_TR_FUNCTIONS(OverviewPage)

public:
    explicit OverviewPage(AnalysisContext& context)
        : LinearPage(context, {.zeros = true, .modes = true, .frequencies = true}),
          poles_(add_pole_chart()),
          shapes_(add_mode_chart(1)),
          magnitude_(add_drive_chart("magnitude", tr("Magnitude of the frequency response"))) {
        add_input_choice();
        add_output_choice(tr("Output"));
        add_start_button(tr("Start in this mode"));
    }

private:
    void display() override {
        poles_->set_chart(poles());
        shapes_->setVisible(results().modes.vibrations.size() + results().modes.decays.size() > 1);
        shapes_->set_chart(modes(3));
        magnitude_->setVisible(results().input.has_value());
        if (results().input)
            magnitude_->set_chart(
                over_frequency([](const LinearResults& of) { return magnitude_chart(of.points, of.labels); }));
        const QString verdict = translated(stability_verdict(results().roots.poles));
        remark_with(results().model.notes.empty() ? verdict + "  " +
                                                        (results().input ? tr("Click a pole, a mode or a frequency.")
                                                                         : tr("Click a pole or a mode."))
                                                  : verdict);
    }

    ChartView* poles_;
    ChartView* shapes_;
    ChartView* magnitude_;
};

class PolesPage final : public LinearPage {
    Q_DECLARE_TR_FUNCTIONS(PolesPage)

public:
    explicit PolesPage(AnalysisContext& context)
        : LinearPage(context, {.zeros = true, .ranks = true}),
          map_(add_pole_chart(4)),
          table_(new ResultTable("pole_table", tr("Poles"), {tr("Pole s"), "f / Hz", "ζ"})) {
        add_input_choice();
        add_output_choice(tr("Output"));
        QPushButton* start = add_start_button(tr("Start in this mode"));
        table_->keep_all_columns();
        // Under the table there is room for the button, which a narrow row of choices lacks.
        auto* listing = new QWidget;
        auto* stack = new QVBoxLayout(listing);
        stack->setContentsMargins(0, 0, 0, 2);
        stack->addWidget(table_, 1);
        stack->addWidget(start, 0, Qt::AlignHCenter);
        add_result(listing, 4);
        table_->on_choice([this](int row) { choose({Kind::pole, listed_[row]}); });

        auto* sheet = new QWidget;
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins(6, 4, 4, 2);
        column->setSpacing(2);
        bar_->setFrameShape(QFrame::HLine);
        for (QLabel* label : {verdicts_, name_, above_, below_}) {
            label->setWordWrap(true);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            if (label == above_ || label == below_) label->setAlignment(Qt::AlignHCenter);
        }
        verdicts_->setObjectName("verdicts");
        below_->setObjectName("denominator");
        for (QWidget* widget : std::initializer_list<QWidget*>{name_, above_, bar_, below_}) column->addWidget(widget);
        column->addSpacing(6);
        column->addWidget(verdicts_);
        column->addStretch();
        QWidget* area = scrolling(sheet);
        area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        area->setMinimumWidth(8 * fontMetrics().height());
        add_result(area, 5);
    }

private:
    void display() override {
        map_->set_chart(poles());
        const std::vector<Complex>& values = results().roots.poles.values;
        std::vector<QStringList> rows;
        std::optional<int> marked;
        listed_.clear();
        for (int k = 0; k < std::ssize(values); ++k) {
            if (values[k].imag() >= 0) {
                const QString pair = values[k].imag() > 0 ? " ± " + figure_text(values[k].imag(), 3) + "i" : "";
                rows.push_back({figure_text(values[k].real(), 3) + pair, figure_text(pole_frequency(values[k]), 3),
                                figure_text(damping_ratio(values[k]), 3)});
                listed_.push_back(k);
            }
            if (chosen(Kind::pole) == k) marked = static_cast<int>(rows.size()) - 1;
        }
        table_->set_rows(rows);
        table_->mark(marked);
        describe();
        remark_with(translated(stability_verdict(results().roots.poles)));
    }

    void describe() {
        const LinearModel& model = results().model;
        QStringList sentences;
        if (results().controllable)
            sentences.append(translated(controllability_verdict(*results().controllable, model.states())));
        if (results().observable)
            sentences.append(translated(observability_verdict(*results().observable, model.states())));
        if (!results().observable)
            sentences.append(
                tr("Zeros, controllability and observability are found for up to %1 states.").arg(max_dense_states));
        const bool written = results().input && model.states() <= max_transfer_states;
        if (results().input && !written)
            sentences.append(tr("A transfer function is written for up to %1 states.").arg(max_transfer_states));
        verdicts_->setText(sentences.join('\n'));
        for (QWidget* widget : std::initializer_list<QWidget*>{name_, above_, bar_, below_})
            widget->setVisible(written);
        if (!written) return;
        const TransferFunction function = transfer_function(results().roots.poles, results().roots.zeros);
        const auto polynomial = [](const std::vector<double>& coefficients) {  // a line may break only before a sign
            return QString::fromStdString(polynomial_text(coefficients, 4))
                .replace(" s", "\u00a0s")
                .replace("+ ", "+\u00a0")
                .replace("− ", "−\u00a0");
        };
        name_->setText(tr("G(s) from %1 to %2")
                           .arg(QString::fromStdString(model.system().inputs[*results().input].name),
                                QString::fromStdString(model.outputs[0])));
        above_->setText(polynomial(function.numerator));
        below_->setText(polynomial(function.denominator));
    }

    ChartView* map_;
    ResultTable* table_;
    std::vector<int> listed_;  ///< the pole of each row
    QLabel* verdicts_ = plain_label();
    QLabel* name_ = plain_label({}, "heading");
    QLabel* above_ = plain_label();
    QFrame* bar_ = new QFrame;
    QLabel* below_ = plain_label();
};

class ModesPage final : public LinearPage {
    Q_DECLARE_TR_FUNCTIONS(ModesPage)

public:
    explicit ModesPage(AnalysisContext& context)
        : LinearPage(context, {.modes = true}),
          table_(new ResultTable("mode_table", tr("Modes"),
                                 {tr("Mode"), tr("Frequency"), "ω", tr("Period or τ"), "βL", tr("exact βL")})) {
        add_start_button(tr("Start in this mode"));
        for (const int column : {4, 5}) table_->horizontalHeader()->moveSection(column, column - 2);  // βL before ω
        table_->keep_all_columns();
        add_result(table_, 2);
        shapes_ = add_mode_chart(3);
        table_->on_choice([this](int row) {
            const auto vibrations = static_cast<int>(results().modes.vibrations.size());
            choose(row < vibrations ? Chosen{Kind::vibration, row} : Chosen{Kind::decay, row - vibrations});
        });
    }

private:
    void display() override {
        const Modes& found = results().modes;
        std::vector<QStringList> rows;
        bool has_computed = false;
        bool has_exact = false;
        for (const Mode& mode : found.vibrations) {
            const QString number = QString::number(rows.size() + 1);
            const std::optional<double> frequency = mode.frequency();
            if (!frequency) rows.push_back({number, tr("unstable")});
            if (frequency)
                rows.push_back({number, figure_text(*frequency) + " Hz", figure_text(std::sqrt(mode.value)) + " rad/s",
                                *frequency > 0 ? figure_text(1 / *frequency) + " s" : tr("rigid body")});
            if (const std::optional<BetaLength> root = beta_length(results().model, mode)) {
                rows.back() << figure_text(root->computed, 6)
                            << (root->exact ? figure_text(*root->exact, 6) : QString());
                has_computed = true;
                has_exact = has_exact || root->exact;
            }
        }
        for (const Mode& mode : found.decays) {
            rows.push_back({QString::number(rows.size() + 1 - found.vibrations.size()),
                            mode.value < 0 ? tr("unstable") : tr("decay"), QString(),
                            mode.value < 0 ? QString() : figure_text(1 / mode.value) + " s"});
        }
        table_->setColumnHidden(4, !has_computed);
        table_->setColumnHidden(5, !has_exact);
        table_->set_rows(rows);
        const std::optional<int> decay = chosen(Kind::decay);
        table_->mark(decay ? std::optional(*decay + static_cast<int>(found.vibrations.size()))
                           : chosen(Kind::vibration));
        shapes_->set_chart(modes(4));
        remark_with(found.vibrations.empty() ? tr("Click a mode to see it decay.")
                                             : tr("Without damping. Click a mode to see it move."));
    }

    ResultTable* table_;
    ChartView* shapes_;
};

}  // namespace

AnalysisPage* make_overview_page(AnalysisContext& context) { return new OverviewPage(context); }
AnalysisPage* make_poles_page(AnalysisContext& context) { return new PolesPage(context); }
AnalysisPage* make_modes_page(AnalysisContext& context) { return new ModesPage(context); }

}  // namespace oscilla
