#pragma once

#include <QComboBox>
#include <QWidget>

#include "widgets/panels/controls.h"
#include "widgets/workspace/workspace.h"

class QToolButton;

namespace oscilla {

/// Reset, play, step, the speed and the timeline. Its `actions()` go into the menu as well.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(Workspace& workspace, QWidget* parent = nullptr);

    /// Frees the key that steps forward for another use.
    void release_step_key();
    /// In pixels, for a presentation.
    void set_sizes(int icon_size, int clock_width);

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& key, const std::function<void()>& act);
    void change_speed(int notches);
    void show_state();
    void show_time();

    Workspace& workspace_;
    Playback& playback_;
    QAction* reset_;
    QAction* play_;
    QAction* step_;
    std::vector<QToolButton*> buttons_;
    QComboBox* speed_;
    Slider* timeline_;
    QLabel* clock_;
    std::pair<double, double> stretch_;  ///< of the timeline; it holds still while the knob is dragged
};

}  // namespace oscilla
