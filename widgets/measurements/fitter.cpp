#include "widgets/measurements/fitter.h"

namespace oscilla {
namespace {

bool fits_alike(const Document& a, const Document& b) {
    return a.parameters == b.parameters && a.inputs == b.inputs && a.outputs == b.outputs && a.gravity == b.gravity &&
           a.balanced == b.balanced && a.measurements == b.measurements && a.parts == b.parts;
}

}  // namespace

Fitter::Fitter(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::document_changed, this, &Fitter::follow_document);
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& cause) {
        refusal_ = cause;
        running_ = false;
        Q_EMIT changed();
    });
}

void Fitter::start(FitMethod method) {
    cancel();
    fitted_ = workspace_.plant();
    estimate_.reset();
    applied_.reset();
    running_ = is_current_ = true;
    is_applied_ = false;
    task_.run([this, plant = fitted_, method, round = round_](const auto& poll, auto&) -> BackgroundTask::Delivery {
        using Clock = std::chrono::steady_clock;
        Clock::time_point shown;
        const auto show = [&](const Comparison& curves, std::span<const double> values) {
            if (Clock::now() - shown < std::chrono::milliseconds(50)) return;
            shown = Clock::now();
            QMetaObject::invokeMethod(
                this,
                [this, round, curves, copy = std::vector(values.begin(), values.end())] {
                    if (round != round_ || !running_) return;
                    curves_ = curves;
                    values_ = copy;
                    Q_EMIT changed();
                },
                Qt::QueuedConnection);
        };
        return [this, result = std::make_shared<const Estimate>(identify(plant, method, {poll, show}))] {
            estimate_ = result;
            running_ = false;
            Q_EMIT changed();
        };
    });
    Q_EMIT changed();
}

void Fitter::cancel() {
    task_.cancel();
    ++round_;
    running_ = false;
    refusal_.clear();
    curves_ = {};
    values_.clear();
    Q_EMIT changed();
}

void Fitter::apply() {
    if (!can_apply()) return;
    applied_ = with_estimate(*workspace_.plant(), *estimate_);
    workspace_.playback().set_playing(false);
    workspace_.edit(tr("Apply the fit"), *applied_);
    workspace_.playback().reset();
    follow_document();
}

void Fitter::follow_document() {
    if (!fitted_) return;
    is_applied_ = applied_ && fits_alike(workspace_.document(), *applied_);
    is_current_ = is_applied_ || fits_alike(workspace_.document(), *fitted_->document);
    if (is_current_) {
        Q_EMIT changed();
    } else {
        cancel();
    }
}

}  // namespace oscilla
