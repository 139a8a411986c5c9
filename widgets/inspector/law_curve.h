#pragma once

#include <QWidget>

#include "core/charts/chart.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// The graph of a spring's or damper's law, for the inspector. It follows the document, and a formula that is being
/// typed before that.
class LawCurve : public QWidget {
    Q_OBJECT

public:
    LawCurve(Workspace& workspace, std::string part, const Field& field);

    /// A name that is not known counts as 1, which it will become. While the text is no formula, the last curve stays,
    /// pale.
    void show_formula(const std::string& text);
    [[nodiscard]] const Chart& chart() const { return chart_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow_document();
    /// How far to either side of 0 the argument is shown.
    [[nodiscard]] double reach() const;

    Workspace& workspace_;
    std::string part_;
    const Field& field_;
    Chart chart_;
};

}  // namespace oscilla
