#pragma once

#include <QComboBox>
#include <QTimer>

#include "render/charts/chart_view.h"
#include "widgets/analysis/analysis_context.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/background_task.h"

class QBoxLayout;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace oscilla {

class EquilibriumButton;

/// A list of names. An editable one also takes a typed name or formula.
class NameChoice : public QComboBox {
public:
    NameChoice(const QString& purpose, bool editable, std::function<void(const std::string&)> take);
    void offer(const QStringList& names, const std::string& current);
};

/// One page of the Analysis panel: a row of choices, the results side by side, and a line of remarks. It computes on a
/// worker whenever the model or a choice changes while it is visible. If there are no results, it says why.
class AnalysisPage : public QWidget {
    Q_OBJECT

public:
    /// Whether what it shows is up to date.
    [[nodiscard]] bool idle() const { return !task_.busy(); }
    /// What stands in place of the results; empty while they show.
    [[nodiscard]] QString failure_text() const;
    [[nodiscard]] QString remarks() const { return remarks_->text(); }
    [[nodiscard]] const std::vector<const ChartView*>& chart_views() const { return chart_views_; }

protected:
    explicit AnalysisPage(AnalysisContext& context);

    /// Brings the page's own choices in line with the model, and returns what is to be computed. It is called only
    /// for a plant that can run, and may throw `Error`.
    virtual BackgroundTask::Work prepare() = 0;
    void refresh();
    /// The user has chosen another input or output on this page.
    virtual void channel_chosen() {}

    [[nodiscard]] AnalysisContext& context() const { return context_; }
    [[nodiscard]] Workspace& workspace() const { return context_.workspace(); }

    // For the row of choices, from left to right:
    void add_choice(const QString& label, QWidget* widget, int stretch = 0);
    /// What follows goes into a further row.
    void add_choice_row();
    void add_pose_choice();
    void add_input_choice();
    void add_output_choice(const QString& label);
    QPushButton* add_button(const char* name, const QString& text, const QString& tip,
                            const std::function<void()>& action);
    /// A field whose number, or formula of parameters, goes to `take`, which may throw `Error`. Blank text gives NaN.
    Entry* number_entry(const char* name, const QString& purpose, const std::string& unit,
                        std::function<void(double)> take);
    Entry* text_entry(const char* name, const QString& purpose, std::function<void(const std::string&)> take);
    /// "for … s". `duration` is left unset while the user has given none.
    Entry* add_duration_choice(std::optional<double>& duration);

    // For the results, from left to right:
    ChartView* add_chart(const char* name, const QString& purpose, int stretch = 1);
    void add_result(QWidget* widget, int stretch = 1);
    void set_stretch(QWidget* result, int stretch);
    void remark(const std::vector<Message>& notes, const QString& hint = {});
    /// Names the state of the plant that the results are about.
    void show_equilibrium(const SharedPlant& plant, const State& state);

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void show_failure(const QString& text);
    void show_progress();
    void arrange_summary();

    AnalysisContext& context_;
    bool stale_ = true;
    std::vector<std::function<void()>> followers_;  ///< keep the shared choices up to date
    std::vector<const ChartView*> chart_views_;
    QBoxLayout* rows_;
    QBoxLayout* choices_ = nullptr;
    ErrorLabel* complaint_;
    QStackedWidget* stack_;
    QBoxLayout* results_;
    QBoxLayout* summary_;
    EquilibriumButton* equilibrium_ = nullptr;
    QLabel* failure_;
    QLabel* remarks_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer progress_delay_;
    BackgroundTask task_;
};

/// To so many digits, with a true minus sign; "∞"; and nothing for NaN.
QString figure_text(double number, int digits = 4);

}  // namespace oscilla
