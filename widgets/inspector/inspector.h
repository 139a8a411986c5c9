#pragma once

#include <QVBoxLayout>

#include "widgets/inspector/field_sheet.h"

namespace oscilla {

/// The selected part's sliders and fields, or with none selected the model's own: title, notes, gravity and outputs.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Part* selected_part() const;
    [[nodiscard]] std::vector<std::string> settings_of_selection() const;
    FieldSheet* make_model_sheet();
    void refresh();

    Workspace& workspace_;
    QVBoxLayout* layout_;
    QLabel* heading_;
    FieldSheet* sheet_ = nullptr;
    std::string outline_;
};

}  // namespace oscilla
