#pragma once

#include <QPointer>
#include <QWidget>

#include "widgets/teaching/lesson_controller.h"

class QGridLayout;
class QLabel;
class QStackedLayout;

namespace oscilla {

class Canvas;
class PlotsPanel;
class SettingRow;
class StepCard;
class Transport;

/// The view for a projector: the step's text over the model, with only the sliders and plots that were chosen, all
/// sized by its own height. While it lives, the pointer is a highlight.
class Presentation : public QWidget {
    Q_OBJECT

public:
    /// `panels` holds the equations or another panel, and is hidden while there is none. It is borrowed, and must be
    /// taken back before this ends. `camera` is that of the studio's canvas.
    Presentation(LessonController& lesson_controller, QWidget& panels, const View& camera, QWidget* parent = nullptr);
    ~Presentation() override;

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    /// Follows the step, the choice of what to present, and the panel.
    void arrange();

Q_SIGNALS:
    /// By a remote's keys: +1 on, −1 back.
    void turned(int direction);
    void choice_requested();
    void left();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QWidget* make_foot();
    QAction* add_key(const char* name, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& act);
    void arrange_sliders();
    void arrange_body();
    void set_blank(bool blank);
    [[nodiscard]] bool is_blank() const;
    /// 1 at 1280×720.
    [[nodiscard]] double scale() const;

    LessonController& lesson_controller_;
    Workspace& workspace_;
    QPointer<QWidget> panels_;
    StepCard* card_;
    Canvas* canvas_;
    PlotsPanel* plots_;
    QWidget* slider_box_;
    QLabel* counter_;
    Transport* transport_ = nullptr;
    QGridLayout* body_;
    QStackedLayout* screens_;
    std::vector<std::string> slider_names_;
    std::vector<SettingRow*> sliders_;
};

}  // namespace oscilla
