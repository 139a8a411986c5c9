#include "render/export/output/export_file.h"

#include <random>

#include "core/base/os.h"
#include "core/base/system_errors.h"

namespace oscilla {
namespace {

template <class Work>
void blaming(const std::filesystem::path& path, Work work) {
    try {
        work();
    } catch (const Error& error) {
        throw WriteError(path, error);
    }
}

void check_written(const std::filesystem::path& path, const std::error_code& error) {
    if (error) throw WriteError(path, Error(say("cannot be written: %1.", reason_of(error, path))));
}

}  // namespace

ExportFile::ExportFile(std::filesystem::path path) : path_(std::move(path)) {
    blaming(path_, [&] { file_.emplace(path_); });
}

void ExportFile::write(std::string_view bytes) {
    blaming(path_, [&] { file_->write(bytes); });
}

void ExportFile::commit() {
    blaming(path_, [&] { file_->commit(); });
}

DraftFolder::DraftFolder(const std::filesystem::path& target, bool may_create)
    : target_(target.empty() ? "." : target),
      draft_(target_ / (".oscilla-" + std::to_string(std::random_device()()) + ".part")) {
    std::error_code error;
    if (may_create) is_new_ = std::filesystem::create_directory(target_, error);
    if (!error) std::filesystem::create_directory(draft_, error);
    check_written(target_, error);
}

DraftFolder::~DraftFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(draft_, ignored);
    if (is_new_) std::filesystem::remove(target_, ignored);  // only an empty one goes
}

void DraftFolder::add(const std::filesystem::path& name,
                      const std::function<void(const std::filesystem::path&)>& write) {
    std::error_code ignored;
    if (std::filesystem::is_directory(target_ / name, ignored)) {
        check_written(target_ / name, std::make_error_code(std::errc::is_a_directory));
    }
    try {
        write(draft_ / name);
    } catch (const WriteError& error) {
        throw WriteError(target_ / name, error);
    }
    names_.push_back(name);
}

void DraftFolder::commit() {
    for (const std::filesystem::path& name : names_)
        check_written(target_ / name, os::replace_file(draft_ / name, target_ / name));
}

QString to_qt(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return QString::fromStdString({text.begin(), text.end()});
}

std::filesystem::path to_path(const QString& path) { return path_from_utf8(path.toStdString()); }

}  // namespace oscilla
