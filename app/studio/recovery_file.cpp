#include "app/studio/recovery_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

#include "core/base/files.h"
#include "core/model/comments.h"
#include "core/model/file_format.h"
#include "core/model/json.h"

namespace oscilla {
namespace {

constexpr std::string_view draft_heading = "// Unsaved work: ";

std::string fingerprint(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

/// Empty if the file no longer has that fingerprint.
std::string bytes_if_unchanged(const QString& path, const std::string& print) {
    try {
        std::string bytes = QFileInfo(path).isFile() ? model_bytes(path) : "";
        return fingerprint(bytes) == print ? bytes : std::string();
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

// Qt suspects a lock that is old, but cannot break it while its process lives.
RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {}

std::shared_ptr<RecoveryFile> RecoveryFile::make(const QString& folder) {
    return std::make_shared<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".oscilla"));
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned(const QString& folder) {
    std::vector<std::shared_ptr<RecoveryFile>> drafts;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.oscilla"}, QDir::Files, QDir::Time)) {
        auto draft = std::make_shared<RecoveryFile>(file.filePath());
        if (draft->lock_.tryLock(0) && QFileInfo::exists(draft->path_)) drafts.push_back(std::move(draft));
    }
    return drafts;
}

void RecoveryFile::write(const ModelState& work) {
    if (const QString folder = QFileInfo(path_).path(); !QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!lock_.isLocked()) lock_.tryLock(0);  // a copy without a lock is better than none
    const Record origin{{"file", work.path.toStdString()}, {"sha256", fingerprint(work.file_bytes)}};
    write_file(path_from_utf8(path_.toStdString()), std::string(draft_heading) + write_json(origin) + '\n' +
                                                        with_comments(write_document(work.document), work.file_bytes));
}

ModelState RecoveryFile::read() const {
    std::string text = read_file(path_from_utf8(path_.toStdString()), 2 * max_model_mb);
    Value origin;
    if (text.starts_with(draft_heading)) {
        const std::size_t end = text.find('\n');
        origin = read_json(std::string_view(text).substr(0, end).substr(draft_heading.size()));
        text.erase(0, end + 1);
    }
    ModelState work{read_document(text), QString::fromStdString(origin["file"].text())};
    // A file that has changed since then differs from the draft's own text too, and so is asked about.
    work.file_bytes = bytes_if_unchanged(work.path, origin["sha256"].text());
    if (work.file_bytes.empty()) work.file_bytes = std::move(text);
    return work;
}

void RecoveryFile::remove() {
    QFile::remove(path_);
    lock_.unlock();
}

QDateTime RecoveryFile::time() const { return QFileInfo(path_).lastModified(); }

}  // namespace oscilla
