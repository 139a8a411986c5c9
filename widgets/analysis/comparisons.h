#pragma once

#include <QAction>

#include "widgets/analysis/analysis_context.h"
#include "widgets/workspace/background_task.h"

namespace oscilla {

/// The runs that can be shown beside the model's own: its linear model, a pinned earlier run, twins, and an
/// observer's estimate.
///
/// The ghost and the twins set out from where the run is when they are turned on, and follow every later change of
/// the model as the run does. They do not feel the pointer. The estimate follows the whole run, pulls and all.
class Comparisons : public QObject {
    Q_OBJECT

public:
    explicit Comparisons(AnalysisContext& context);

    /// Each is checkable: the linear ghost, the pin, the twins.
    [[nodiscard]] QList<QAction*> actions() const { return {ghost_, pin_, twins_}; }
    [[nodiscard]] QAction* ghost() const { return ghost_; }
    [[nodiscard]] QAction* twins() const { return twins_; }
    /// Checkable too: makes the twins a hundred, and turns them on.
    [[nodiscard]] QAction* crowd() const { return crowd_; }

private:
    QAction* add_action(const char* name, const QString& text, const QString& tip, const QString& keys);
    void replace(const std::string& kind, const std::vector<Companion>& companions);
    /// Where the companions of a kind are now, as far as they can go on in the present model.
    [[nodiscard]] std::vector<Instant> instants_of(const std::string& kind) const;
    void update_ghost(bool from_start);
    void update_twins(bool from_start);
    void update_pin();
    void update_estimate();
    void follow_run();

    AnalysisContext& context_;
    Playback& playback_;
    QAction* ghost_;
    QAction* pin_;
    QAction* twins_;
    QAction* crowd_;
    BackgroundTask task_;
    BackgroundTask observer_task_;
};

}  // namespace oscilla
