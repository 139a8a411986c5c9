#pragma once

#include <QVBoxLayout>

#include "widgets/panels/setting_row.h"

namespace oscilla {

/// A row for each of some parameters and inputs. Rows that stay are kept, so a slider is not lost in mid-drag.
class SettingsList : public QWidget {
    Q_OBJECT

public:
    /// `choose` gives the names to show; it is asked after each change of the document or the selection.
    SettingsList(Workspace& workspace, std::function<std::vector<std::string>()> choose, QWidget* parent = nullptr);

private:
    void refresh();
    void clear();

    Workspace& workspace_;
    std::function<std::vector<std::string>()> choose_;
    std::vector<std::string> names_;
    std::map<std::string, SettingRow*> rows_;
    QVBoxLayout* layout_;
    QLabel* overflow_;
};

/// All of a model's parameters, then its inputs, in a panel that scrolls.
QWidget* make_settings_panel(Workspace& workspace);

}  // namespace oscilla
