#pragma once

#include <QWidget>

#include "widgets/analysis/page.h"

class QListWidget;

namespace oscilla {

class Comparisons;
class Drawer;

/// A list of pages beside the one that is open. A page is made when it is first opened.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(AnalysisContext& context, QWidget* parent = nullptr);

    /// overview, matrices, poles, modes, response, step, events, spectrum, poincare, sweep, control or checks. Another
    /// name opens the first.
    void turn_to(const QString& name);
    [[nodiscard]] AnalysisPage& page() const;
    [[nodiscard]] QString page_name() const;
    /// The list of pages.
    void show_tools(bool shown);

private:
    void open(int index);

    AnalysisContext& context_;
    QListWidget* list_;
    QStackedWidget* stack_;
    std::vector<AnalysisPage*> pages_;
};

/// Gives a drawer the Analysis panel, and beside its tabs the comparisons and the plausibility badge.
/// Returns the action of the panel, and then those of the comparisons.
QList<QAction*> add_analysis(Drawer& drawer, AnalysisContext& context, const Comparisons& comparisons);

}  // namespace oscilla
