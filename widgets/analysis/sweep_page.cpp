#include <QCheckBox>
#include <QCoreApplication>

#include "core/base/numbers.h"
#include "core/editing/slider_range.h"
#include "render/analysis/run_charts.h"
#include "widgets/analysis/pages.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

class SweepPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(SweepPage)

public:
    explicit SweepPage(AnalysisContext& context)
        : AnalysisPage(context),
          family_(add_chart("family", tr("The signal in several runs"))),
          measured_(add_chart("measure", tr("The measure against the parameter"))),
          paths_(add_chart("paths", tr("The poles' paths"))) {
        add_axis(0, tr("Vary"));
        for (const std::string& name : measure_names()) kind_->addItem(QString::fromStdString(name));
        kind_->setCurrentIndex(static_cast<int>(Statistic::rms));
        kind_->setObjectName("measure_kind");
        kind_->setAccessibleName(tr("The measure"));
        connect(kind_, &QComboBox::activated, this, &SweepPage::refresh);
        add_choice(" ", kind_);
        add_output_choice(tr("of"));
        add_choice_row();
        add_axis(1, tr("and"));
        connect(&workspace(), &Workspace::loaded, this, [this] {
            for (Range& range : ranges_) range.axis = {};
        });
        duration_entry_ = add_duration_choice(duration_);
        connect(measured_, &ChartView::picked, this, &SweepPage::adopt_values);
    }

private:
    struct Range {
        SweepAxis axis;  ///< without a name where it is not used
        NameChoice* name = nullptr;
        std::array<Entry*, 3> entries{};
        QCheckBox* logarithmic = nullptr;
    };

    void add_axis(std::size_t index, const QString& label) {
        Range& range = ranges_.at(index);
        range.name = new NameChoice(tr("The parameter to vary"), false, [this, &range](const std::string& name) {
            suggest(range, name);
            refresh();
        });
        range.name->setObjectName(index == 0 ? "varied" : "also_varied");
        const auto end = [](double& target) {
            return [&target](double number) {
                if (std::isnan(number)) throw Error(say("the range needs a number here."));
                target = number;
            };
        };
        range.entries = {number_entry("from", tr("The first value, in SI units"), "", end(range.axis.from)),
                         number_entry("to", tr("The last value, in SI units"), "", end(range.axis.to)),
                         number_entry("count", tr("The number of values"), "", [&range](double count) {
                             if (!(count >= 1 && count <= 1000) || count != std::round(count))
                                 throw Error(say("the count must be a whole number from 1 to 1000."));
                             range.axis.count = static_cast<int>(count);
                         })};
        range.entries[2]->setFixedWidth(fontMetrics().horizontalAdvance("00000"));
        range.logarithmic = new QCheckBox(tr("log"));
        range.logarithmic->setAccessibleName(tr("Equal ratios"));
        range.logarithmic->setToolTip(tr("Equal ratios in place of equal steps"));
        connect(range.logarithmic, &QCheckBox::clicked, this, [this, &range](bool on) {
            range.axis.logarithmic = on;
            refresh();
        });
        QLabel* caption = plain_label(label);
        caption->setMinimumWidth(
            std::max(fontMetrics().horizontalAdvance(tr("Vary")), fontMetrics().horizontalAdvance(tr("and"))) + 4);
        add_choice({}, caption);
        add_choice({}, range.name);
        add_choice({}, range.entries[0]);
        add_choice({}, plain_label("…"));
        add_choice({}, range.entries[1]);
        add_choice("×", range.entries[2]);
        add_choice({}, range.logarithmic);
    }

    /// The stretch of its slider.
    void suggest(Range& range, const std::string& name) {
        range.axis = {};
        if (!variable_names().contains(QString::fromStdString(name))) return;
        const SliderRange slider = slider_range(*context().plant(), name);
        range.axis = {name, slider.low, slider.high, &range == ranges_.data() ? 41 : 15,
                      slider.logarithmic && !slider.whole};
        if (!slider.whole) return;
        const double step = std::ceil((slider.high - slider.low) / (range.axis.count - 1));
        range.axis.count = 1 + static_cast<int>((slider.high - slider.low) / std::max(step, 1.0));
        range.axis.to = slider.low + step * (range.axis.count - 1);
    }

    [[nodiscard]] QStringList variable_names() const {
        QStringList names;
        for (const Parameter& parameter : workspace().document().parameters)
            names.append(QString::fromStdString(parameter.name));
        for (const Member& input : workspace().document().inputs.members()) {
            if (input.value.is_number()) names.append(QString::fromStdString(input.key));
        }
        return names;
    }

    SweepRequest request() {
        constexpr int most_states_for_poles = 60;
        constexpr int most_runs_with_curves = 5000;
        const QStringList names = variable_names();
        if (names.isEmpty()) throw Error(say("the model has no parameter to vary."));
        const AnalysisSetup setup = context().setup();
        SweepRequest wanted{.measures = {{static_cast<Statistic>(kind_->currentIndex()), setup.output}},
                            .duration = duration_.value_or(workspace().playback().tempo().span),
                            .near = setup.near};
        int runs = 1;
        for (Range& range : ranges_) {
            const bool is_first = &range == ranges_.data();
            if (!names.contains(QString::fromStdString(range.axis.name)))
                suggest(range, is_first ? names[0].toStdString() : "");
            const bool used = !range.axis.name.empty();
            range.name->offer(is_first ? names : QStringList("–") + names, used ? range.axis.name : "–");
            const std::array numbers{range.axis.from, range.axis.to, static_cast<double>(range.axis.count)};
            for (std::size_t k = 0; k < numbers.size(); ++k) {
                range.entries.at(k)->setEnabled(used);
                range.entries.at(k)->show_value(used ? QString::fromStdString(rounded_text(numbers.at(k), 6))
                                                     : QString());
            }
            range.logarithmic->setEnabled(used);
            range.logarithmic->setChecked(range.axis.logarithmic);
            if (used) wanted.axes.push_back(range.axis);
            runs *= range.axis.count;
        }
        duration_entry_->show_value(figure_text(wanted.duration, 6));
        wanted.curve_points = runs <= most_runs_with_curves ? 600 : 0;
        wanted.poles = wanted.axes.size() == 1 && setup.plant->system->states() <= most_states_for_poles;
        return wanted;
    }

    BackgroundTask::Work prepare() override {
        return [this, plant = context().plant(), wanted = request()](const Poll& poll, std::atomic<double>& progress) {
            const std::vector<SweepRun> runs = sweep(plant, wanted, [&](int done, int total) {
                progress = static_cast<double>(done) / total;
                poll();
            });
            const auto first_failed =
                std::ranges::find_if(runs, [](const SweepRun& run) { return run.failure.has_value(); });
            const auto failed =
                std::ranges::count_if(runs, [](const SweepRun& run) { return run.failure.has_value(); });
            QString words =
                failed == 0 ? QCoreApplication::translate("SweepPage", "%1 runs. Click the measure to take its values.")
                                  .arg(runs.size())
                            : QCoreApplication::translate("SweepPage", "%1 of %2 runs leave a gap. At %3 = %4: %5")
                                  .arg(failed)
                                  .arg(runs.size())
                                  .arg(QString::fromStdString(wanted.axes[0].name),
                                       figure_text(first_failed->settings[0]), cause_of(*first_failed->failure));
            for (const Message& note : sweep_notes(runs)) words += ' ' + cause_of(Problem{{}, note});
            return [this, words, axes = wanted.axes, family = sweep_family_chart(*plant, wanted, runs),
                    measured = sweep_measure_chart(*plant, wanted, runs), paths = sweep_pole_chart(wanted, runs)] {
                shown_axes_ = axes;
                family_->set_chart(family);
                family_->setVisible(!family.curves.empty());
                measured_->set_chart(measured);
                paths_->set_chart(paths);
                paths_->setVisible(!paths.curves[0].x.empty());
                remark({}, words);
            };
        };
    }

    /// Gives the model the values of the run nearest a click.
    void adopt_values(QPointF clicked) {
        Document document = workspace().document();
        for (std::size_t k = 0; k < shown_axes_.size(); ++k) {
            const SweepAxis& axis = shown_axes_[k];
            if (!variable_names().contains(QString::fromStdString(axis.name))) return;
            const double wanted = k == 0 ? clicked.x() : clicked.y();
            double nearest = axis.from;
            for (int index = 1; index < axis.count; ++index) {
                if (std::abs(axis.value(index) - wanted) < std::abs(nearest - wanted)) nearest = axis.value(index);
            }
            set_value(document, axis.name, rounded(nearest, 6));
        }
        workspace().edit(tr("Take values from the sweep"), std::move(document));
    }

    ChartView* family_;
    ChartView* measured_;
    ChartView* paths_;
    std::array<Range, 2> ranges_;
    std::vector<SweepAxis> shown_axes_;
    QComboBox* kind_ = new QComboBox;
    Entry* duration_entry_;
    std::optional<double> duration_;
};

}  // namespace

AnalysisPage* make_sweep_page(AnalysisContext& context) { return new SweepPage(context); }

}  // namespace oscilla
