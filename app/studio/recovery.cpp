#include "app/studio/recovery.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <exception>
#include <utility>

#include "render/language/language.h"
#include "widgets/workspace/wording.h"

namespace oscilla {
namespace {

constexpr int draft_delay_ms = 500;
constexpr const char* offer_topic = "recovery";
constexpr const char* warning_topic = "autosave";

}  // namespace

Recovery::Recovery(FileController& files, const QString& folder)
    : folder_(folder), abandoned_(RecoveryFile::abandoned(folder)), delay_(this) {
    connect(&writer_, &BackgroundTask::failed, this, &Recovery::tell_of_writing);
    delay_.setSingleShot(true);
    delay_.setInterval(draft_delay_ms);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write_draft);
    attach(files);
}

void Recovery::attach(FileController& files) {
    if (files_ != nullptr) files_->disconnect(this);
    files_ = &files;
    has_warned_ = false;
    connect(files_, &FileController::changed, this, &Recovery::follow_files);
    follow_files();
    offer();
}

Recovery::~Recovery() {
    if (std::uncaught_exceptions() == 0) drop_draft();
    writer_.drain();
}

void Recovery::flush() {
    if (files_->is_unsaved()) write_draft();
}

QString Recovery::usual_folder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath("recovery");
}

void Recovery::follow_files() {
    if (!files_->is_unsaved()) return drop_draft();
    if (!delay_.isActive()) delay_.start();  // steady editing must not put it off
}

void Recovery::write_draft() {
    if (!draft_) draft_ = RecoveryFile::make(folder_);
    writer_.enqueue([this, draft = draft_, work = files_->work()](const auto& /*poll*/, auto& /*progress*/) {
        draft->write(work);
        return [this] { tell_of_writing({}); };
    });
}

void Recovery::drop_draft() {
    delay_.stop();
    if (!draft_) return;
    writer_.enqueue([draft = std::exchange(draft_, nullptr)](const auto& /*poll*/, auto& /*progress*/) {
        draft->remove();
        return nullptr;
    });
}

void Recovery::tell_of_writing(const QString& failure) {
    const auto hide = [this] { files_->notices().withdraw(warning_topic); };
    const bool is_known = std::exchange(has_warned_, !failure.isEmpty());
    if (failure.isEmpty()) return hide();
    if (is_known) return;
    files_->notices().post(warning_topic,
                           tr("Autosave in %1 does not work, so save your work yourself. %2")
                               .arg(QDir::toNativeSeparators(folder_), failure),
                           {{tr("Close"), hide}});
}

void Recovery::offer() {
    if (abandoned_.empty()) return files_->notices().withdraw(offer_topic);
    const RecoveryFile& draft = *abandoned_.front();
    QString text;
    std::vector<Notices::Choice> choices;
    try {
        const ModelState work = draft.read();
        const QString time =
            QLocale(language_code(current_language())).toString(draft.time(), tr("d MMMM yyyy, HH:mm"));
        text = tr("Unsaved work on “%1” from %2 was kept when Oscilla ended unexpectedly.")
                   .arg(FileController::name_of(work.document, work.path), time);
        choices.push_back({tr("Restore"), [this, work] { restore(work); }});
    } catch (const Error& error) {
        text = tr("Unsaved work was kept in %1, but cannot be read. %2")
                   .arg(QDir::toNativeSeparators(draft.path()), translated(error.first()));
    }
    if (abandoned_.size() > 1) text += ' ' + tr("More after this one: %1.").arg(abandoned_.size() - 1);
    const auto pass_on = [this] {
        abandoned_.erase(abandoned_.begin());
        offer();
    };
    choices.push_back({tr("Discard"), [this, pass_on] {
                           abandoned_.front()->remove();
                           pass_on();
                       }});
    choices.push_back({tr("Later"), pass_on});
    files_->notices().post(offer_topic, text, choices);
}

void Recovery::restore(const ModelState& work) {
    if (!files_->may_discard()) return;
    files_->resume(work);
    // The abandoned draft becomes this studio's own, so the work is on disk at every moment.
    drop_draft();
    draft_ = abandoned_.front();
    abandoned_.erase(abandoned_.begin());
    offer();
}

}  // namespace oscilla
