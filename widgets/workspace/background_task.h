#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <deque>
#include <functional>
#include <memory>

#include "core/base/message.h"

namespace oscilla {

/// Runs one piece of work at a time on a thread of its own, and hands the outcome to the window's thread. Whatever
/// the work throws becomes the signal `failed`. The work keeps the language that the window had when it began.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Runs on the window's thread, and never after the task has been destroyed. It may be empty.
    using Delivery = std::function<void()>;
    /// Runs on the worker, so it must hold copies of all it reads. It calls `poll` often, which throws if the work is
    /// to stop, and it may set `progress` from 0 to 1.
    using Work = std::function<Delivery(const std::function<void()>& poll, std::atomic<double>& progress)>;

    explicit BackgroundTask(QObject* parent = nullptr);
    /// Cancels, and waits until the running work has stopped.
    ~BackgroundTask() override;

    /// Replaces earlier work. If that is running and quick it still delivers, so that results flow while a slider
    /// moves; slow work is stopped.
    void run(Work work);
    /// Runs after all earlier work, and replaces none.
    void enqueue(Work work);
    /// Drops all work. Nothing of it is delivered.
    void cancel();
    /// Like `cancel`, but work that finishes before its next poll still delivers: a file that is written must be told.
    void request_stop();
    /// For the end of the program: blocks until all work is done, and delivers nothing.
    void drain();

    [[nodiscard]] bool busy() const { return running_ != nullptr; }
    /// Negative where the work does not tell.
    [[nodiscard]] double progress() const;

Q_SIGNALS:
    /// Just before a delivery.
    void succeeded();
    /// `cause` is the problem as a sentence for the user.
    void failed(const QString& cause, const oscilla::Problem& problem);
    /// The work has ended at a poll, and was not cancelled.
    void stopped();
    void became_idle();

private:
    struct Status;
    void start_next();
    [[nodiscard]] Delivery attempt(const Work& work, Status& status);
    void finish(const Delivery& outcome);

    std::shared_ptr<Status> running_;
    std::deque<Work> waiting_;
    QThreadPool thread_;
};

}  // namespace oscilla
