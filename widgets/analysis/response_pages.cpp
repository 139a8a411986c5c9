#include <QCoreApplication>

#include "widgets/analysis/linear_page.h"
#include "widgets/analysis/pages.h"

namespace oscilla {
namespace {

/// A page about the way from one input to one output.
class ResponsePage : public LinearPage {
protected:
    ResponsePage(AnalysisContext& context, const LinearRequest& wanted) : LinearPage(context, wanted) {
        add_input_choice();
        add_output_choice(QCoreApplication::translate("ResponsePage", "Output"));
    }

    BackgroundTask::Work prepare() override {
        if (context().input().empty())
            throw Error(say("the model has no input to respond to. Add a force or a torque."));
        return LinearPage::prepare();
    }
};

class BodePage final : public ResponsePage {
    Q_DECLARE_TR_FUNCTIONS(BodePage)

public:
    explicit BodePage(AnalysisContext& context)
        : ResponsePage(context, {.frequencies = true}),
          magnitude_(add_drive_chart("magnitude", tr("Magnitude of the frequency response"))),
          phase_(add_drive_chart("phase", tr("Phase of the frequency response"))),
          nyquist_(add_drive_chart("nyquist", tr("Nyquist plot"), false)),
          drive_(number_entry("drive", tr("Drive the input with a sine of this frequency"), "Hz",
                              [this](double frequency) {
                                  if (frequency <= 0) throw Error(say("the frequency must be greater than 0."));
                                  drive_at(frequency);
                              })) {
        add_choice(tr("Drive at"), drive_);
        add_choice({}, plain_label("Hz", "unit"));
    }

private:
    void display() override {
        magnitude_->set_chart(
            over_frequency([](const LinearResults& of) { return magnitude_chart(of.points, of.labels); }));
        phase_->set_chart(over_frequency([](const LinearResults& of) { return phase_chart(of.points); }));
        nyquist_->set_chart(over_frequency([](const LinearResults& of) { return nyquist_chart(of.points); }));
        drive_->show_value(figure_text(drive_frequency(*results().model.plant, *results().input).value_or(NAN), 5));
        remark_with(tr("Click a frequency to drive the model there."));
    }

    ChartView* magnitude_;
    ChartView* phase_;
    ChartView* nyquist_;
    Entry* drive_;
};

class StepPage final : public ResponsePage {
    Q_DECLARE_TR_FUNCTIONS(StepPage)

public:
    explicit StepPage(AnalysisContext& context)
        : ResponsePage(context, {.times = true}),
          step_(add_chart("step", tr("Step response"))),
          impulse_(add_chart("impulse", tr("Impulse response"))),
          duration_(add_duration_choice(wanted().duration)) {}

private:
    void display() override {
        for (const auto& [view, draw] : {std::pair(step_, &step_chart), std::pair(impulse_, &impulse_chart)}) {
            const Chart chart = draw(results().response, results().labels);
            view->set_chart(pinned() != nullptr ? drawn_against(chart, draw(pinned()->response, pinned()->labels))
                                                : chart);
        }
        duration_->show_value(figure_text(results().response.time.back(), 6));
        const double direct = results().model.d.at(0, *results().input);
        remark_with(
            direct != 0
                ? tr("The impulse also passes straight to the output, %1 times as large.").arg(figure_text(direct))
                : tr("Of the linear model, from the equilibrium."));
    }

    ChartView* step_;
    ChartView* impulse_;
    Entry* duration_;
};

}  // namespace

AnalysisPage* make_bode_page(AnalysisContext& context) { return new BodePage(context); }
AnalysisPage* make_step_page(AnalysisContext& context) { return new StepPage(context); }

}  // namespace oscilla
