#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "core/analysis/design/model_edits.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Plays a mode on the canvas in place of the run, until the run is played or moved again.
class ModeAnimation : public QObject {
    Q_OBJECT

public:
    explicit ModeAnimation(Workspace& workspace);

    /// One that is showing already goes on in its stride.
    void show(const SharedPlant& plant, ModalMotion motion);
    void stop();
    /// Makes the motion's first instant the model's start, as a step of undo, and plays it.
    void start_model_in_it();

Q_SIGNALS:
    /// The user has gone back to the run.
    void ended();

private:
    void tick();

    Workspace& workspace_;
    SharedPlant plant_;
    ModalMotion motion_;
    double cycle_ = 0;
    QElapsedTimer clock_;
    QTimer ticker_;
};

}  // namespace oscilla
