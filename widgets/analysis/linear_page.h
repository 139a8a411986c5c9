#pragma once

#include "core/charts/linear_charts.h"
#include "widgets/analysis/mode_animation.h"
#include "widgets/analysis/page.h"

namespace oscilla {

/// What a page needs to know of the linear model.
struct LinearRequest {
    bool zeros = false;
    bool modes = false;
    bool ranks = false;
    bool frequencies = false;
    bool times = false;
    std::optional<double> duration{};  ///< of the time responses
};

struct LinearResults {
    LinearModel model;
    std::optional<int> input{};
    ChannelLabels labels{};
    Roots roots{};
    Modes modes{};
    std::optional<int> controllable{}, observable{};
    std::vector<ResponsePoint> points{};
    TimeResponse response{};
    std::vector<Message> response_notes{};
};

/// A page about the linear model. Its poles and modes can be clicked to see them move, and its frequencies to drive
/// the model there. The pinned model's are drawn pale behind them.
class LinearPage : public AnalysisPage {
    Q_OBJECT

protected:
    enum class Kind : std::uint8_t { pole, vibration, decay };
    struct Chosen {
        Kind kind;
        int index;

        bool operator==(const Chosen&) const = default;
    };

    LinearPage(AnalysisContext& context, const LinearRequest& wanted);

    /// Shows `results()` with what is chosen.
    virtual void display() = 0;
    BackgroundTask::Work prepare() override;
    void hideEvent(QHideEvent* event) override;

    [[nodiscard]] const LinearResults& results() const { return *linear_results_; }
    /// Null if nothing is pinned.
    [[nodiscard]] const LinearResults* pinned() const { return pinned_.get(); }
    [[nodiscard]] LinearRequest& wanted() { return wanted_; }
    [[nodiscard]] std::optional<int> chosen(Kind kind) const;
    /// Choosing it again lets go of it.
    void choose(Chosen wanted);

    QPushButton* add_start_button(const QString& text);
    ChartView* add_pole_chart(int stretch = 1);
    ChartView* add_mode_chart(int stretch);
    /// `over_frequency` is false for the Nyquist plot.
    ChartView* add_drive_chart(const char* name, const QString& purpose, bool over_frequency = true);
    void drive_at(double frequency);

    [[nodiscard]] Chart poles() const;
    [[nodiscard]] Chart modes(int count) const;
    /// With the pinned model's curve, and the drive's frequency marked.
    [[nodiscard]] Chart over_frequency(const std::function<Chart(const LinearResults&)>& draw) const;
    /// The notes on the results, then `hint`.
    void remark_with(const QString& hint);

private:
    [[nodiscard]] bool shows_vibrations() const {
        return chosen(Kind::vibration) || (!chosen(Kind::decay) && !linear_results_->modes.vibrations.empty());
    }
    void follow_choice();

    LinearRequest wanted_;
    std::shared_ptr<const LinearResults> linear_results_, pinned_;
    std::optional<Chosen> chosen_;
    QPushButton* start_ = nullptr;
    ModeAnimation animation_;
};

}  // namespace oscilla
