#pragma once

#include <QDateTime>
#include <QLockFile>
#include <memory>
#include <vector>

#include "app/studio/file_controller.h"

namespace oscilla {

/// A copy of unsaved work: an ordinary model file, whose first line is a comment that says where it belongs.
/// While this object lives it holds a lock, by which other studios know that the work is not abandoned.
class RecoveryFile {
public:
    /// A new one, of which nothing is on disk before `write`.
    static std::shared_ptr<RecoveryFile> make(const QString& folder);
    /// Takes over those whose studios have ended without removing them, the newest first.
    static std::vector<std::shared_ptr<RecoveryFile>> abandoned(const QString& folder);

    explicit RecoveryFile(const QString& path);

    // These two throw `Error`.
    void write(const ModelState& work);
    [[nodiscard]] ModelState read() const;
    void remove();

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QDateTime time() const;

private:
    QString path_;
    QLockFile lock_;
};

}  // namespace oscilla
