#include "widgets/workspace/background_task.h"

#include <utility>

#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

/// No `Error`, which the work might take for a result.
struct ErrandDropped {};

constexpr std::chrono::milliseconds errand_grace{150};

}  // namespace

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) { worker_.setMaxThreadCount(1); }

BackgroundTask::~BackgroundTask() {
    cancel();
    worker_.waitForDone();
}

void BackgroundTask::run(Work work) {
    if (!ticket_) return start(std::move(work));
    ticket_->overtaken = true;
    next_ = std::move(work);
}

void BackgroundTask::cancel() {
    next_ = nullptr;
    if (ticket_) ticket_->cancelled = true;
}

void BackgroundTask::start(Work work) {
    ticket_ = std::make_shared<Ticket>();
    worker_.start([this, ticket = ticket_, work = std::move(work)] {
        const Poll poll = [&] {
            if (ticket->cancelled ||
                (ticket->overtaken && std::chrono::steady_clock::now() - ticket->begun > errand_grace))
                throw ErrandDropped();
        };
        const auto failure = [this](Problem problem) {
            problem.place.line = 0;  // the model in the window need not be the one in its file
            return [this, problem] { Q_EMIT failed(translated(problem)); };
        };
        Delivery outcome;
        try {
            outcome = [this, delivery = work(poll, ticket->progress)] {
                Q_EMIT succeeded();
                delivery();
            };
        } catch (const Error& error) {
            outcome = failure(error.first());
        } catch (const std::bad_alloc&) {
            outcome = failure({{}, say("there is not enough memory.")});
        } catch (const ErrandDropped&) {
            outcome = nullptr;
        }
        QMetaObject::invokeMethod(
            this, [this, outcome = std::move(outcome)] { finish(outcome); }, Qt::QueuedConnection);
    });
}

void BackgroundTask::finish(const Delivery& delivery) {
    const bool wanted = !std::exchange(ticket_, nullptr)->cancelled;
    if (next_) start(std::exchange(next_, nullptr));
    if (wanted && delivery) delivery();
    if (!busy()) Q_EMIT became_idle();
}

}  // namespace oscilla
