#pragma once

#include "core/analysis/design/defaults.h"
#include "core/analysis/design/synthesis.h"
#include "widgets/workspace/workspace.h"

class QAction;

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

    /// The saved choices with the present input and output. Where no method is saved, it is that of the input's
    /// controller.
    [[nodiscard]] DesignChoices design() const;
    [[nodiscard]] ControllerSettings& controller_settings() { return controller_settings_; }
    /// Takes the settings from the input's own controller if that has changed, as it does under its sliders.
    void follow_controller();
    /// Whether the pages about a loop show the design's, although the input has a controller.
    [[nodiscard]] bool prefers_design() const { return prefers_design_; }
    void prefer_design(bool prefers);
    /// Gives the model the parts and parameters of `controlled`, and plays it from the start.
    void apply_controller(const QString& what, const Document& controlled);
    /// Checkable: lets the observer's estimate run beside the model.
    [[nodiscard]] QAction* observer_ghost() const { return observer_ghost_; }

Q_SIGNALS:
    /// The model moves otherwise than before, or a choice has changed.
    void changed();
    /// Only the first, or the pose.
    void model_changed();
    /// The user wants to export what this view shows.
    void export_requested(const QWidget* view);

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
    ControllerSettings controller_settings_;
    std::optional<std::array<double, 6>> followed_;  ///< the numbers of the controller that they were last taken from
    bool follows_pid_ = false;
    bool prefers_design_ = false;
    QAction* observer_ghost_;
};

/// The signals that a list offers, with a few of each chain and rod.
QStringList offered_signals(const System& system);

}  // namespace oscilla
