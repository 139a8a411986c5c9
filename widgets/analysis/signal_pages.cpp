#include <QCoreApplication>

#include "core/analysis/design/model_edits.h"
#include "core/analysis/runs/poincare.h"
#include "core/base/numbers.h"
#include "render/analysis/run_charts.h"
#include "widgets/analysis/pages.h"

namespace oscilla {
namespace {

class SpectrumPage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(SpectrumPage)

public:
    explicit SpectrumPage(AnalysisContext& context)
        : AnalysisPage(context), view_(add_chart("spectrum", tr("Spectrum"))) {
        add_output_choice(tr("Signal"));
        duration_entry_ = add_duration_choice(duration_);
        skip_entry_ =
            number_entry("from", tr("Leave out the start of the run, up to this time"), "s", [this](double time) {
                if (time < 0) throw Error(say("the time must not be negative."));
                skipped_ = std::isnan(time) ? 0 : time;
            });
        add_choice(tr("after"), skip_entry_);
        add_choice({}, plain_label("s", "unit"));
        scale_->addItems({tr("linear"), tr("logarithmic")});
        add_choice(tr("Scale"), scale_);
        connect(scale_, &QComboBox::activated, this, &SpectrumPage::refresh);
    }

private:
    BackgroundTask::Work prepare() override {
        const double duration = duration_.value_or(5 * workspace().playback().tempo().span);
        duration_entry_->show_value(figure_text(duration, 6));
        skip_entry_->show_value(figure_text(skipped_, 6));
        return [this, setup = context().setup(), from = skipped_, duration, logarithmic = scale_->currentIndex() == 1](
                   const Poll& poll, auto&) {
            const Spectrum spectrum = run_spectrum(setup.plant, setup.output, from, from + duration, {.on_step = poll});
            return [this, duration,
                    chart = spectrum_chart(spectrum, axis_for(*setup.plant, setup.output), logarithmic)] {
                view_->set_chart(chart);
                remark({}, QCoreApplication::translate("SpectrumPage",
                                                       "Amplitudes in a run from the start values, without the mean. "
                                                       "Peaks %1 Hz apart are told apart.")
                               .arg(figure_text(2 / duration, 2)));
            };
        };
    }

    ChartView* view_;
    QComboBox* scale_ = new QComboBox;
    Entry* duration_entry_;
    Entry* skip_entry_;
    std::optional<double> duration_;
    double skipped_ = 0;
};

class PoincarePage final : public AnalysisPage {
    Q_DECLARE_TR_FUNCTIONS(PoincarePage)

public:
    explicit PoincarePage(AnalysisContext& context)
        : AnalysisPage(context), view_(add_chart("section", tr("Poincaré section"))) {
        const std::array purposes{
            tr("The signal that is drawn upward"), tr("The signal that is drawn across"),
            tr("A point is taken when this signal rises through a level; t takes one in every period")};
        const std::array labels{tr("Draw"), tr("over"), tr("at")};
        for (std::size_t k = 0; k < choices_.size(); ++k) {
            choices_.at(k) = new NameChoice(purposes.at(k), true, [this, k](const std::string& text) {
                if (text == shown_.at(k)) return;
                chosen_.at(k) = text;
                if (k == trigger) level_.reset();
                refresh();
            });
            add_choice(labels.at(k), choices_.at(k));
        }
        level_entry_ = number_entry(
            "level", tr("The level in SI units, or for t the period; leave it empty for 0 or the drive's period"), "",
            [this](double level) { level_ = std::isnan(level) ? std::nullopt : std::optional(level); });
        add_choice({}, relation_);
        add_choice({}, level_entry_);
        connect(&workspace(), &Workspace::loaded, this, [this] {
            chosen_ = {};
            level_.reset();
        });
        duration_entry_ = add_duration_choice(duration_);
    }

private:
    static constexpr std::size_t trigger = 2;

    /// A driven model is seen once in each period of its drive; a free one whenever its first coordinate passes 0.
    SectionRequest request() {
        const Plant& plant = *context().plant();
        const System& system = *plant.system;
        std::optional<double> frequency;
        for (int k = 0; k < std::ssize(system.inputs) && !frequency; ++k) frequency = drive_frequency(plant, k);
        const int across = !frequency && system.coordinates > 1 ? 1 : 0;
        shown_ = {system.state_name(system.coordinates > 0 ? system.coordinates + across : system.states() - 1),
                  system.state_name(across), frequency ? "t" : system.state_name(0)};
        const QStringList names = offered_signals(system);
        for (std::size_t k = 0; k < shown_.size(); ++k) {
            if (known_ != plant.system && !is_readable(system, chosen_.at(k))) chosen_.at(k).clear();
            if (!chosen_.at(k).empty()) shown_.at(k) = chosen_.at(k);
            choices_.at(k)->offer(k == trigger ? QStringList("t") + names : names, shown_.at(k));
        }
        known_ = plant.system;

        const bool strobed = shown_[trigger] == "t";
        const double span = workspace().playback().tempo().span;
        const double level = level_.value_or(strobed ? 1 / frequency.value_or(10 / span) : 0);
        const double duration = duration_.value_or(nice_below(strobed && level > 0 ? 2000 * level : 100 * span));
        relation_->setText(strobed ? QCoreApplication::translate("PoincarePage", "every") : "=");
        level_entry_->show_value(figure_text(level, 5).replace("−", "-"));
        duration_entry_->show_value(figure_text(duration, 6));
        if (strobed && level <= 0) throw Error(say("the period must be greater than 0."));
        return {shown_[trigger],        strobed ? 0 : level,         strobed ? level : 0,
                {shown_[1], shown_[0]}, strobed ? duration / 20 : 0, duration};
    }

    BackgroundTask::Work prepare() override {
        return [this, plant = context().plant(), wanted = request()](const Poll& poll, std::atomic<double>& progress) {
            std::vector<double> x;
            std::vector<double> y;
            const auto take = [&](std::span<const double> row) {
                progress = row[0] / wanted.duration;
                x.push_back(row[1]);
                y.push_back(row[2]);
            };
            poincare_section(plant, wanted, take, {.tolerance = 1e-8, .on_step = poll});
            if (x.empty())
                throw Error(say("%1 never rises through %2 in this run. Choose another signal or level.",
                                wanted.trigger, wanted.level));
            const auto count = static_cast<int>(x.size());
            return [this, count, skips = wanted.from > 0,
                    chart = section_chart(std::move(x), std::move(y), axis_for(*plant, wanted.columns[0]),
                                          axis_for(*plant, wanted.columns[1]))] {
                view_->set_chart(chart);
                remark({},
                       skips ? QCoreApplication::translate(
                                   "PoincarePage",
                                   "%1 points of a run from the start values, without its first twentieth.")
                                   .arg(count)
                             : QCoreApplication::translate("PoincarePage", "%1 points of a run from the start values.")
                                   .arg(count));
            };
        };
    }

    ChartView* view_;
    std::array<NameChoice*, 3> choices_{};  ///< up, across, trigger
    std::array<std::string, 3> chosen_;     ///< empty where the user has left it to us
    std::array<std::string, 3> shown_;
    std::shared_ptr<const System> known_;
    QLabel* relation_ = plain_label();
    Entry* level_entry_;
    Entry* duration_entry_;
    std::optional<double> level_, duration_;
};

}  // namespace

AnalysisPage* make_spectrum_page(AnalysisContext& context) { return new SpectrumPage(context); }
AnalysisPage* make_poincare_page(AnalysisContext& context) { return new PoincarePage(context); }

}  // namespace oscilla
