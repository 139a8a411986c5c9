#pragma once

#include <QWidget>

#include "widgets/measurements/data_link.h"
#include "widgets/measurements/fitter.h"

class QHBoxLayout;
class QLabel;
class QMenu;
class QTabWidget;
class QToolButton;

namespace oscilla {

class ChartView;

/// A measurement file as a table and a plot, its mapping to the model, and the fit.
class MeasurementsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MeasurementsPanel(DataLink& link, QWidget* parent = nullptr);

    /// "table", "columns", "fit" or "report".
    void turn_to(const QString& page);
    [[nodiscard]] QString page_name() const;
    [[nodiscard]] const Fitter& fitter() const { return *fitter_; }
    [[nodiscard]] std::vector<const ChartView*> chart_views() const { return {curves_, residual_}; }

    /// Asks for a file and opens it. Returns false if the user chose none.
    static bool choose_file(DataLink& link, QWidget* parent);

private:
    QWidget* make_invitation();
    void fill_file_menu(QMenu& menu);
    void refresh();
    void show_choices();
    [[nodiscard]] QString verdict(bool& is_bad) const;

    DataLink& link_;
    Fitter* fitter_;
    QWidget* invitation_;
    QWidget* content_;
    QTabWidget* pages_;
    QToolButton* file_;
    QLabel* status_;
    QHBoxLayout* choices_;
    ChartView* curves_;
    ChartView* residual_;
    QStringList offered_;
};

/// Whether a file that is dropped on the window is measurements, and not a model.
bool holds_measurements(const QString& path);

}  // namespace oscilla
