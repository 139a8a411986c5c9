#pragma once

#include <QObject>
#include <QThread>
#include <atomic>
#include <memory>

#include "render/export/progress.h"

namespace oscilla {

/// Runs one piece of export work at a time on a thread of its own. New work cancels and replaces the old.
class ExportJob : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, and returns what is then to be done on this object's thread.
    using Work = std::function<std::function<void()>(const ExportProgress&)>;

    using QObject::QObject;
    /// Cancels, and waits until drafts are removed.
    ~ExportJob() override;

    void start(Work work);
    void cancel();
    [[nodiscard]] bool is_running() const { return thread_ != nullptr; }
    [[nodiscard]] double share() const { return share_; }

Q_SIGNALS:
    /// In plain text.
    void failed(const QString& reason);
    void cancelled();

private:
    void finish();

    std::unique_ptr<QThread> thread_;
    Work next_;
    std::function<void()> outcome_;  ///< the worker's until it has finished
    std::atomic<bool> is_cancelled_ = false;
    std::atomic<double> share_ = 0;
};

}  // namespace oscilla
