#pragma once

#include "core/editing/slider_range.h"
#include "core/model/quantity.h"
#include "widgets/panels/controls.h"
#include "widgets/workspace/workspace.h"

class QMenu;
class QSpacerItem;
class QToolButton;

namespace oscilla {

/// A parameter or an input: its symbol, a slider, a field and a menu. An input that changes with time shows its
/// formula in the slider's place.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    SettingRow(Workspace& workspace, std::string name, QWidget* parent = nullptr);

    /// For a projector, where the slider needs the room.
    void leave_out_menu();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] bool exists() const;
    [[nodiscard]] bool is_input() const { return workspace_.document().inputs.has(name_); }
    [[nodiscard]] const Value& value() const;
    [[nodiscard]] QString step_name() const;
    /// 1 in the studio, and more where the type is larger.
    [[nodiscard]] double enlargement() const;
    void study();
    void refresh();
    void slide(int position);
    void take_text(const std::string& text);
    void fill_menu(QMenu& menu);
    void open_details();

    Workspace& workspace_;
    std::string name_;
    Usage usage_;
    int colour_ = -1;
    SliderRange range_;
    std::pair<Value, Value> bounds_;  ///< the parameter's own, when the range was chosen
    bool ranged_ = false;
    std::shared_ptr<const System> studied_;
    QSpacerItem* symbol_room_ = nullptr;
    Slider* slider_;
    ErrorLabel* complaint_;
    Entry* entry_;
    QLabel* unit_;
    QToolButton* more_;
};

}  // namespace oscilla
