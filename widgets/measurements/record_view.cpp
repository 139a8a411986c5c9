#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QToolButton>
#include <cmath>
#include <utility>

#include "core/base/numbers.h"
#include "core/identification/conditioning/decimation.h"
#include "core/model/quantity.h"
#include "render/charts/chart_view.h"
#include "widgets/measurements/pages.h"
#include "widgets/measurements/record_charts.h"
#include "widgets/panels/controls.h"

namespace oscilla {
namespace {

/// The model as it stands, from its t = 0 through the records, for fitting by hand.
Comparison present_run(const SharedPlant& plant, const Experiment& whole, const std::function<void()>& poll) {
    const Experiment experiment = decimated_throughout(whole, max_fitted_rows);
    const std::size_t first = std::ranges::lower_bound(experiment.times, 0.0) - experiment.times.begin();
    if (first == experiment.times.size()) return {};
    State state;
    Integrator(plant, {.tolerance = 1e-7, .on_step = poll}).advance(experiment.times[first], state);
    Comparison run{.modelled = model_curves(plant, experiment, {first, experiment.times.size()}, state,
                                            {.tolerance = 1e-7, .on_step = poll})};
    for (std::size_t row = first; row < experiment.times.size(); ++row)
        run.times.push_back(experiment.origin + experiment.times[row]);
    for (const Experiment::Record& record : experiment.records)
        run.measured.emplace_back(record.values.begin() + static_cast<std::ptrdiff_t>(first), record.values.end());
    return run;
}

class RecordView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RecordView)

public:
    RecordView(DataLink& link, Fitter& fitter, ChartView* curves, ChartView* residual)
        : link_(link),
          fitter_(fitter),
          tools_(new QWidget),
          complaint_(new ErrorLabel),
          from_(limit_entry(&Measurements::from, tr("Fit from"))),
          to_(limit_entry(&Measurements::to, tr("Fit to"))),
          units_(new QComboBox),
          start_(new QToolButton),
          chart_(curves),
          residual_(residual) {
        lay_out_parts();
        chart_->setAccessibleName(tr("Measured and simulated curves"));
        residual_->setAccessibleName(tr("Residual"));
        chart_->installEventFilter(this);
        Workspace& workspace = link.workspace();
        connect(chart_, &ChartView::dragged, this, [this](QPointF value) {
            if (!link_.experiment()) return;
            dragged_to_ = value.x();
            show_charts();
        });
        connect(chart_, &ChartView::picked, this, [this](QPointF value) {
            if (link_.experiment()) link_.workspace().playback().seek(value.x() - link_.experiment()->origin);
        });
        connect(units_, &QComboBox::activated, this, &RecordView::show_charts);
        connect(start_, &QToolButton::clicked, &link, &DataLink::start_from_data);
        connect(&link, &DataLink::changed, this, &RecordView::refresh);
        connect(&fitter, &Fitter::changed, this, &RecordView::show_charts);
        connect(&workspace, &Workspace::theme_changed, this, &RecordView::refresh);
        connect(&workspace.playback(), &Playback::frame_changed, this, &RecordView::move_cursor);
        connect(&runner_, &BackgroundTask::failed, this, [this] {
            present_ = {};  // the banner tells why the run fails
            show_charts();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress)
            pressed_at_ = chart_->value_at(static_cast<QMouseEvent*>(event)->position()).x();
        if (event->type() == QEvent::MouseButtonRelease && dragged_to_) {
            const double end = *std::exchange(dragged_to_, std::nullopt);
            const double grain = nice_below(std::abs(end - pressed_at_) / 100 + 1e-12);
            Measurements changed = link_.link();
            changed.from = rounded(grain * std::round(std::min(pressed_at_, end) / grain), 12);
            changed.to = rounded(grain * std::round(std::max(pressed_at_, end) / grain), 12);
            link_.edit(tr("Choose the range"), std::move(changed));
        }
        return false;
    }

private:
    Entry* limit_entry(std::optional<double> Measurements::*limit, const QString& name) {
        auto* entry = new Entry(*complaint_, [this, limit](const std::string& text) {
            const Value typed = read_quantity(text, "s");
            Measurements changed = link_.link();
            changed.*limit = typed.empty() ? std::nullopt : std::optional(link_.workspace().plant()->evaluate(typed));
            link_.edit(tr("Choose the range"), std::move(changed));
        });
        entry->setAccessibleName(name);
        entry->setToolTip(tr("Drag across the plot to choose the range. The rows beside it test the fit."));
        entry->setFixedWidth(7 * fontMetrics().height() / 2);
        return entry;
    }

    void lay_out_parts() {
        from_->setPlaceholderText(tr("start"));
        to_->setPlaceholderText(tr("end"));
        units_->setAccessibleName(tr("Signals shown"));
        units_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        start_->setText(tr("Start as measured"));
        start_->setObjectName("start_as_measured");
        start_->setProperty("role", "more");
        start_->setToolTip(tr("Give the model the positions and rates that the data have at the start of the range"));
        auto* row = new QHBoxLayout(tools_);
        row->setContentsMargins(8, 2, 6, 2);
        row->setSpacing(4);
        for (QWidget* part : std::initializer_list<QWidget*>{plain_label(tr("Range")), from_, plain_label("–"), to_,
                                                             plain_label("s", "unit")})
            row->addWidget(part);
        row->addStretch();
        row->addWidget(start_);
        row->addWidget(units_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addWidget(tools_);
        layout->addWidget(complaint_);
        layout->addWidget(chart_, 3);
        layout->addWidget(residual_, 2);
        for (ChartView* view : {chart_, residual_}) view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void refresh() {
        if (!isVisible()) return;
        const auto text_of = [](const std::optional<double>& time) {
            return time ? QString::fromStdString(rounded_text(*time, 8)) : QString();
        };
        from_->show_value(text_of(link_.link().from));
        to_->show_value(text_of(link_.link().to));
        start_->setVisible(link_.has_start());
        for (ChartView* view : {chart_, residual_}) view->set_theme(link_.workspace().theme());
        const SharedPlant& plant = link_.workspace().plant();
        const std::shared_ptr<const Experiment>& experiment = link_.experiment();
        const QVariant unit = units_->currentData();
        units_->clear();
        for (const std::string& one : experiment ? record_units(*plant, *experiment) : std::vector<std::string>())
            units_->addItem(one.empty() ? tr("others") : tr("in %1").arg(QString::fromStdString(one)),
                            QString::fromStdString(one));
        units_->setCurrentIndex(std::max(units_->findData(unit), 0));
        units_->setVisible(units_->count() > 1);
        if (units_->count() == 0) present_ = {};
        if (units_->count() > 0 && std::exchange(simulated_, experiment) != experiment) {
            runner_.run([this, plant, experiment](const auto& poll, auto&) -> BackgroundTask::Delivery {
                return [this, run = present_run(plant, *experiment, poll)] {
                    present_ = run;
                    show_charts();
                };
            });
        }
        show_charts();
    }

    void show_charts() {
        if (!isVisible()) return;
        const Measurements& link = link_.link();
        const Estimate* estimate = fitter_.estimate();
        residual_->setVisible(estimate != nullptr && units_->count() > 0);
        if (!link_.experiment() || units_->count() == 0)
            return chart_->set_chart(link.table ? table_chart(*link.table) : Chart());
        std::vector<const Comparison*> parts;
        // Once offsets are applied, the dots have moved away from the curves that were fitted to them.
        if (estimate != nullptr && (estimate->offsets.empty() || !fitter_.is_applied())) {
            parts = {&estimate->fitted, &estimate->unfitted};
        } else if (const Comparison& shown = fitter_.is_running() ? fitter_.curves() : present_; !shown.times.empty()) {
            parts = {&shown};
        }
        const double from = dragged_to_ ? std::min(pressed_at_, *dragged_to_) : link.from.value_or(-INFINITY);
        const double to = dragged_to_ ? std::max(pressed_at_, *dragged_to_) : link.to.value_or(INFINITY);
        RecordCharts charts = record_charts(*link_.workspace().plant(), *link_.experiment(),
                                            units_->currentData().toString().toStdString(), parts, from, to);
        charts.data.cursor = link_.experiment()->origin + link_.workspace().playback().time();
        chart_->set_chart(std::move(charts.data));
        residual_->set_chart(std::move(charts.residual));
    }

    void move_cursor() {
        if (!isVisible() || !link_.experiment() || !chart_->chart().cursor) return;
        const double time = link_.experiment()->origin + link_.workspace().playback().time();
        if (time == *chart_->chart().cursor) return;
        Chart chart = chart_->chart();
        chart.cursor = time;
        chart_->set_chart(std::move(chart));
    }

    DataLink& link_;
    Fitter& fitter_;
    QWidget* tools_;
    ErrorLabel* complaint_;
    Entry* from_;
    Entry* to_;
    QComboBox* units_;
    QToolButton* start_;
    ChartView* chart_;
    ChartView* residual_;
    double pressed_at_ = 0;
    std::optional<double> dragged_to_;
    std::shared_ptr<const Experiment> simulated_;  ///< each edit brings a new one
    Comparison present_;
    BackgroundTask runner_;
};

}  // namespace

QWidget* make_record_view(DataLink& data, Fitter& fitter, ChartView* curves, ChartView* residual) {
    return new RecordView(data, fitter, curves, residual);
}

}  // namespace oscilla
