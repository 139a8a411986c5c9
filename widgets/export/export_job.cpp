#include "widgets/export/export_job.h"

#include "render/export/export_file.h"
#include "render/language/language.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

struct ExportCancelled : std::exception {};

QString failure_text(const Error& error) {
    const auto* written = dynamic_cast<const WriteError*>(&error);
    if (written == nullptr) return translated(error.first());
    return to_qt(written->path()) + ": " + translated(error.first().cause);
}

}  // namespace

ExportJob::~ExportJob() {
    is_cancelled_ = true;
    if (thread_) thread_->wait();
}

void ExportJob::start(Work work) {
    if (thread_) {
        is_cancelled_ = true;
        next_ = std::move(work);
        return;
    }
    is_cancelled_ = false;
    share_ = 0;
    thread_.reset(QThread::create([this, work = std::move(work), language = current_language()] {
        const InLanguage as_begun(language);
        const auto fail = [this](const QString& reason) { outcome_ = [this, reason] { Q_EMIT failed(reason); }; };
        try {
            outcome_ = work(ExportProgress([this](double share) {
                if (is_cancelled_) throw ExportCancelled();
                share_ = share;
            }));
        } catch (const ExportCancelled&) {
            outcome_ = [this] { Q_EMIT cancelled(); };
        } catch (const Error& error) {
            fail(failure_text(error));
        } catch (const std::bad_alloc&) {
            fail(tr("There is not enough memory."));
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()));
        }
    }));
    connect(thread_.get(), &QThread::finished, this, &ExportJob::finish, Qt::QueuedConnection);
    thread_->start(QThread::LowPriority);
}

void ExportJob::cancel() {
    next_ = nullptr;
    is_cancelled_ = true;
}

void ExportJob::finish() {
    thread_->wait();
    thread_.reset();
    const std::function<void()> outcome = std::exchange(outcome_, nullptr);
    if (next_) {
        start(std::exchange(next_, nullptr));
    } else {
        outcome();
    }
}

}  // namespace oscilla
