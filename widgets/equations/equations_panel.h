#pragma once

#include <QLabel>

#include "widgets/equations/derivation_view.h"

class QActionGroup;
class QMenu;

namespace oscilla {

class AnalysisContext;

/// The derivation of the open model: a choice of routes, their steps one at a time or all at once, in symbols or in
/// numbers. While it is hidden, nothing is derived.
class EquationsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EquationsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// "lagrange", "newton-euler", "algorithmic" or "small-motion". "lagrange/3" reveals that many steps, and
    /// "lagrange/3/2" brings the second equation of the last to the top.
    void turn_to(const QString& path);
    /// Where the reader is, in the same form.
    [[nodiscard]] QString place() const;
    /// One screen or one step on (+1) or back (−1). False at the end.
    bool turn_page(int direction);
    void show_numbers(bool shown);
    [[nodiscard]] bool shows_numbers() const;
    void show_tools(bool shown);
    /// Small motion is then about the equilibrium that the analysis is about, not the one nearest the start.
    void follow(AnalysisContext& analysis);
    [[nodiscard]] DerivationView& view() const { return *view_; }
    /// Whether what is shown is final.
    [[nodiscard]] bool idle() const { return !scheduler_.busy(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* add_action(const char* name, const QString& text, const QString& tip, const std::function<void()>& act);
    QWidget* make_tools();
    void make_copy_menu();
    [[nodiscard]] State near(const SharedPlant& plant) const;
    void ask();
    void take(const std::shared_ptr<TypesetDerivation>& result);
    [[nodiscard]] int step_count() const;
    void show_steps(int steps);
    void update_step_tools();
    void copy_equation(bool as_picture);
    void copy_text(const std::string& text);

    Workspace& workspace_;
    AnalysisContext* analysis_ = nullptr;
    DerivationView* view_;
    QActionGroup* routes_;
    QWidget* tools_ = nullptr;
    QAction *stepwise_ = nullptr, *back_ = nullptr, *forward_ = nullptr, *numbers_ = nullptr;
    QLabel *counter_, *progress_;
    QMenu* copy_menu_;
    Derivation::Method method_ = Derivation::Method::lagrange;
    int steps_ = 1;  ///< that are shown, one at a time
    QTimer progress_delay_;
    DerivationScheduler scheduler_;
};

}  // namespace oscilla
