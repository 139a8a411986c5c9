#pragma once

#include <QToolButton>

#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Says which equilibrium the analysis is about. While it is down, the canvas shows that pose in place of the run.
class EquilibriumButton : public QToolButton {
    Q_OBJECT

public:
    explicit EquilibriumButton(Workspace& workspace);

    /// A null plant hides the button.
    void take(SharedPlant plant, State state);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void pose_canvas(bool shown);

    Workspace& workspace_;
    SharedPlant plant_;  ///< null while there is no equilibrium
    State state_;
};

}  // namespace oscilla
