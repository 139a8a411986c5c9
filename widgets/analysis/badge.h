#pragma once

#include <QTimer>
#include <QToolButton>

#include "core/analysis/checks/plausibility.h"
#include "widgets/analysis/analysis_context.h"
#include "widgets/workspace/background_task.h"

namespace oscilla {

/// Says at a glance whether the run can be trusted. Soon after each change it checks a run over the plots' span, and
/// while the model plays it watches the energy balance of the very run that is shown, pulls included.
class PlausibilityBadge : public QToolButton {
    Q_OBJECT

public:
    explicit PlausibilityBadge(AnalysisContext& context, QWidget* parent = nullptr);

    /// The worst of all; not set while it is not known.
    [[nodiscard]] std::optional<Verdict> verdict() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void forget();
    void check();
    void watch_energy();
    void display();

    AnalysisContext& context_;
    std::vector<Check> checks_;
    QString failure_;
    std::optional<EnergyAccount> account_;
    double watched_time_ = 0;
    QTimer delay_, watch_;
    BackgroundTask task_;
};

/// "✓", "!" or "✗", and its colour.
QString verdict_mark(Verdict verdict);
QColor verdict_colour(Verdict verdict, const Theme& theme);

}  // namespace oscilla
