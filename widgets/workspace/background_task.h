#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <chrono>

#include "core/analysis/sparse.h"

namespace oscilla {

/// Work on a thread of its own, of which only the latest counts. Quick work that is overtaken still delivers, so that
/// results flow while a slider moves; slow work is dropped.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Runs on the window's thread, and never after the errand has gone.
    using Delivery = std::function<void()>;
    /// Runs on the worker, so it must hold copies of all it reads. It may set `progress` from 0 to 1.
    using Work = std::function<Delivery(const Poll& poll, std::atomic<double>& progress)>;

    explicit BackgroundTask(QObject* parent = nullptr);
    ~BackgroundTask() override;

    void run(Work work);
    void cancel();

    [[nodiscard]] bool busy() const { return ticket_ != nullptr; }
    /// Negative where the work does not tell.
    [[nodiscard]] double progress() const { return ticket_ ? ticket_->progress.load() : -1; }

Q_SIGNALS:
    /// Just before a delivery.
    void succeeded();
    void failed(const QString& cause);
    void became_idle();

private:
    struct Ticket {
        std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
        std::atomic<bool> overtaken = false;
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = -1;
    };
    void start(Work work);
    void finish(const Delivery& delivery);

    std::shared_ptr<Ticket> ticket_;
    Work next_;
    QThreadPool worker_;
};

}  // namespace oscilla
