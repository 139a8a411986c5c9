#pragma once

#include <QDialog>

#include "widgets/workspace/workspace.h"

class QComboBox;
class QListWidget;

namespace oscilla {

bool presents_plots(const Document& document);

/// Which sliders, plots and equations to present. At a step of a lesson the choice is that step's.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    /// `panel` is the one that is open, with its page.
    ChoiceDialog(Workspace& workspace, const QString& panel, QWidget* parent = nullptr);

    /// The document with the choice, whose `view.panel` is the panel to open.
    [[nodiscard]] Document chosen() const;

private:
    void list_panels(const QString& panel);

    Document document_;
    std::vector<Plot> plots_;
    QListWidget* slider_list_;
    QListWidget* plot_list_;
    QComboBox* panels_;
};

}  // namespace oscilla
