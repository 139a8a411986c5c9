#pragma once

#include "core/identification/estimate.h"
#include "widgets/workspace/background_task.h"
#include "widgets/workspace/workspace.h"

namespace oscilla {

/// Runs a fit on a worker and holds its result for as long as that belongs to the open model.
class Fitter : public QObject {
    Q_OBJECT

public:
    explicit Fitter(Workspace& workspace, QObject* parent = nullptr);

    void start(FitMethod method);
    void cancel();
    /// One step of undo.
    void apply();

    [[nodiscard]] bool is_running() const { return running_; }
    /// Null unless the model is the one that was fitted, with or without the result applied.
    [[nodiscard]] const Estimate* estimate() const { return is_current_ ? estimate_.get() : nullptr; }
    /// A failed fit is shown, but its values are not for the model.
    [[nodiscard]] bool can_apply() const { return estimate() != nullptr && estimate_->failure.empty() && !is_applied_; }
    [[nodiscard]] bool is_applied() const { return estimate() != nullptr && is_applied_; }
    /// Why the last fit could not begin.
    [[nodiscard]] const QString& refusal() const { return refusal_; }

    /// Where a running fit has got to; both are empty before its first step.
    [[nodiscard]] const Comparison& curves() const { return curves_; }
    [[nodiscard]] const std::vector<double>& values() const { return values_; }

Q_SIGNALS:
    void changed();

private:
    void follow_document();

    Workspace& workspace_;
    SharedPlant fitted_;
    std::shared_ptr<const Estimate> estimate_;
    std::optional<Document> applied_;
    bool running_ = false;
    bool is_current_ = false;
    bool is_applied_ = false;
    int round_ = 0;
    QString refusal_;
    Comparison curves_;
    std::vector<double> values_;
    BackgroundTask task_;
};

}  // namespace oscilla
