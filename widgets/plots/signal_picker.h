#pragma once

#include <QDialog>

#include "core/dynamics/plant.h"
#include "widgets/panels/controls.h"

class QListWidget;

namespace oscilla {

/// Chooses the signals of a time plot, or the two of a phase plot.
class SignalPicker : public QDialog {
    Q_OBJECT

public:
    SignalPicker(SharedPlant plant, Plot plot, QWidget* parent);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    void accept() override;

private:
    void list_matches(const QString& filter);
    void describe_choice();

    SharedPlant plant_;
    Plot plot_;
    QListWidget* list_;
    QLabel* summary_;
    ErrorLabel* complaint_;
};

}  // namespace oscilla
