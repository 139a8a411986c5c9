#pragma once

#include <QByteArray>
#include <QString>
#include <filesystem>
#include <optional>
#include <vector>

#include "core/base/files.h"
#include "core/base/message.h"

namespace oscilla {

/// A failure that lies with the file that is written, not with the model.
class WriteError : public Error {
public:
    WriteError(std::filesystem::path path, const Error& error) : Error(error), path_(std::move(path)) {}
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// An `AtomicFile` whose failures are `WriteError`s. Opened before the work, it refuses a missing folder at once.
class ExportFile {
public:
    explicit ExportFile(std::filesystem::path path);

    void write(std::string_view bytes);
    void write(const QByteArray& bytes) { write(std::string_view(bytes.constData(), bytes.size())); }
    void commit();
    [[noreturn]] void fail(Message cause) const { throw WriteError(path_, Error(std::move(cause))); }

private:
    std::filesystem::path path_;
    std::optional<AtomicFile> file_;
};

/// Several files that reach their folder together or not at all. Failures are `WriteError`s.
class DraftFolder {
public:
    /// The target is made if `may_create` and its parent is there.
    DraftFolder(const std::filesystem::path& target, bool may_create);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    /// Calls `write` with the path where a file of this name waits for `commit`.
    void add(const std::filesystem::path& name, const std::function<void(const std::filesystem::path&)>& write);
    void commit();

private:
    std::filesystem::path target_;
    std::filesystem::path draft_;
    std::vector<std::filesystem::path> names_;
    bool is_new_ = false;
};

QString to_qt(const std::filesystem::path& path);
std::filesystem::path to_path(const QString& path);

}  // namespace oscilla
