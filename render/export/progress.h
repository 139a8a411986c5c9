#pragma once

#include <functional>
#include <utility>

namespace oscilla {

/// Tells how far a long piece of work is, from 0 to 1. The listener cancels the work by throwing.
class ExportProgress {
public:
    ExportProgress() = default;
    explicit ExportProgress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

    void operator()(double share) const {
        if (listener_) listener_(from_ + share * span_);
    }

    /// For a step that takes the work from one share to another.
    [[nodiscard]] ExportProgress part(double from, double to) const {
        ExportProgress step = *this;
        step.from_ = from_ + from * span_;
        step.span_ = (to - from) * span_;
        return step;
    }

private:
    std::function<void(double)> listener_;
    double from_ = 0;
    double span_ = 1;
};

}  // namespace oscilla
