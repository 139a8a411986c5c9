#include "widgets/workspace/background_task.h"

#include <chrono>
#include <utility>

#include "render/language/language.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// Neither an `Error` nor a `std::exception`, which the work might catch and take for a result.
struct WorkStopped {};

/// Work that has been replaced may run for this long in all.
constexpr std::chrono::milliseconds quick_work_time{150};

}  // namespace

/// What the two threads know of the running work.
struct BackgroundTask::Status {
    std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
    std::atomic<bool> is_replaced = false;
    std::atomic<bool> must_stop = false;
    std::atomic<double> progress = -1;
    bool is_wanted = true;  ///< the window's thread's alone

    void poll() const {
        if (must_stop || (is_replaced && std::chrono::steady_clock::now() - begun > quick_work_time))
            throw WorkStopped();
    }
};

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) { thread_.setMaxThreadCount(1); }

BackgroundTask::~BackgroundTask() {
    cancel();
    thread_.waitForDone();
}

void BackgroundTask::run(Work work) {
    waiting_.clear();
    if (running_) running_->is_replaced = true;
    enqueue(std::move(work));
}

void BackgroundTask::enqueue(Work work) {
    waiting_.push_back(std::move(work));
    start_next();
}

void BackgroundTask::cancel() {
    request_stop();
    if (running_) running_->is_wanted = false;
}

void BackgroundTask::request_stop() {
    waiting_.clear();
    if (running_) running_->must_stop = true;
}

void BackgroundTask::drain() {
    thread_.waitForDone();
    if (running_) running_->is_wanted = false;
    for (const Work& work : std::exchange(waiting_, {})) {
        Status status;
        static_cast<void>(attempt(work, status));
    }
}

double BackgroundTask::progress() const { return running_ ? running_->progress.load() : -1; }

void BackgroundTask::start_next() {
    if (running_ || waiting_.empty()) return;
    running_ = std::make_shared<Status>();
    thread_.start([this, status = running_, work = std::move(waiting_.front()), language = current_language()] {
        const InLanguage as_begun(language);
        QMetaObject::invokeMethod(
            this, [this, outcome = attempt(work, *status)] { finish(outcome); }, Qt::QueuedConnection);
    });
    waiting_.pop_front();
}

BackgroundTask::Delivery BackgroundTask::attempt(const Work& work, Status& status) {
    const auto failure = [this](const Problem& problem) {
        return [this, problem] {
            Problem shown = problem;
            shown.place.line = 0;  // the model in the window need not be the one in its file
            Q_EMIT failed(translated(shown), problem);
        };
    };
    try {
        return [this, delivery = work([&status] { status.poll(); }, status.progress)] {
            Q_EMIT succeeded();
            if (delivery) delivery();
        };
    } catch (const WorkStopped&) {
        return [this] { Q_EMIT stopped(); };
    } catch (const Error& error) {
        return failure(error.first());
    } catch (const std::bad_alloc&) {
        return failure({{}, say("there is not enough memory.")});
    } catch (const std::exception& error) {
        return failure({{}, say("an internal error has occurred: %1", error.what())});
    } catch (...) {
        return failure({{}, say("an internal error has occurred: %1", "?")});
    }
}

void BackgroundTask::finish(const Delivery& outcome) {
    const bool is_wanted = std::exchange(running_, nullptr)->is_wanted;
    start_next();
    if (is_wanted) outcome();
    if (!busy()) Q_EMIT became_idle();
}

}  // namespace oscilla
