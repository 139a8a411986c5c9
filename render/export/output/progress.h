#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace oscilla {

/// Tells how far a long piece of work is, from 0 to 1. The listener cancels the work by throwing.
class ExportProgress {
public:
    ExportProgress() : ExportProgress([](double /*share*/) {}) {}
    explicit ExportProgress(std::function<void(double)> listener)
        : shared_(std::make_shared<Shared>(Shared{std::move(listener)})) {}

    void operator()(double share) const { shared_->listener(shared_->last = from_ + share * span_); }

    /// For inner loops that cannot tell how far they are: it repeats the last share, so that they can be cancelled.
    [[nodiscard]] std::function<void()> heartbeat() const {
        return [shared = shared_] { shared->listener(shared->last); };
    }

    /// For a step that takes the work from one share to another.
    [[nodiscard]] ExportProgress part(double from, double to) const {
        ExportProgress step = *this;
        step.from_ = from_ + from * span_;
        step.span_ = (to - from) * span_;
        return step;
    }

private:
    struct Shared {
        std::function<void(double)> listener;
        double last = 0;
    };
    std::shared_ptr<Shared> shared_;
    double from_ = 0;
    double span_ = 1;
};

/// Not set until there is enough to go by.
inline std::optional<int> seconds_left(double elapsed, double share) {
    if (elapsed < 1 || share < 1e-4 * elapsed / 60 || (share < 0.08 && elapsed < 10)) return std::nullopt;
    return 1 + static_cast<int>(elapsed * (1 - share) / share);
}

}  // namespace oscilla
