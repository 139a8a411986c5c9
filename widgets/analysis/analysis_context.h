#pragma once

#include "core/analysis/design/defaults.h"
#include "core/analysis/linearization/linear_model.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// A plant with the user's choices: a value that a worker may keep.
struct AnalysisSetup {
    SharedPlant plant;
    State near;         ///< where the equilibrium is looked for
    std::string input;  ///< empty if the model has none
    std::string output;

    /// With the chosen output alone.
    [[nodiscard]] LinearModel linearised(const Poll& poll) const { return linearise(plant, near, {output}, poll); }
};

/// What the Analysis panel's pages, the ghosts and the badge share: the choices, and the news that something has
/// changed.
class AnalysisContext : public QObject {
    Q_OBJECT

public:
    enum class Pose : std::uint8_t { start, present, zero };

    explicit AnalysisContext(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const SharedPlant& plant() const { return workspace_.plant(); }
    [[nodiscard]] AnalysisSetup setup() const { return setup_for(plant()); }
    /// The same of the model as it was when its run was pinned; not set if that was another model or is this one.
    [[nodiscard]] std::optional<AnalysisSetup> pinned_setup() const;

    [[nodiscard]] Pose pose() const { return pose_; }
    /// The present pose is the one on the canvas at this moment.
    void choose_pose(Pose pose);
    [[nodiscard]] const std::string& input() const { return input_; }
    void choose_input(const std::string& name);
    /// A signal, or a formula of signals.
    [[nodiscard]] const std::string& output() const { return output_; }
    void choose_output(const std::string& text);
    void pin(SharedPlant plant);

Q_SIGNALS:
    /// The model moves otherwise than before, or a choice has changed.
    void changed();
    /// Only the first, or the pose.
    void model_changed();

private:
    [[nodiscard]] AnalysisSetup setup_for(const SharedPlant& plant) const;
    void follow_document();
    void mend_choices();

    Workspace& workspace_;
    SharedPlant seen_;
    SharedPlant pinned_;
    Pose pose_ = Pose::start;
    SharedPlant posed_plant_;
    State posed_state_;
    std::string input_;
    std::string output_;
};

/// The signals that a list offers, with a few of each chain and rod.
QStringList offered_signals(const System& system);

}  // namespace oscilla
