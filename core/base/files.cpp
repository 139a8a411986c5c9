#include "core/base/files.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <tuple>
#include <utility>

#if __has_include(<unistd.h>)
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "core/base/system_errors.h"

namespace oscilla {
namespace {

[[noreturn]] void refuse_write(const Message& reason) { throw Error(say("cannot be written: %1.", reason)); }

/// Without this, a power cut soon after the rename can leave an empty file.
bool reach_disk([[maybe_unused]] std::FILE* file) {
#if __has_include(<unistd.h>)
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#else
    return true;
#endif
}

/// Only root may give a file away, but anyone may keep a group of their own, as in a shared folder.
void copy_owner([[maybe_unused]] const std::filesystem::path& from, [[maybe_unused]] std::FILE* to) {
#if __has_include(<unistd.h>)
    struct stat old {};
    if (stat(from.c_str(), &old) == 0 && fchown(fileno(to), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
#endif
}

/// Where a chain of symbolic links ends, whether or not a file is there.
std::filesystem::path behind_links(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int k = 0; std::filesystem::is_symlink(path, error); ++k) {
        if (k == most_links) refuse_write(reason_of(std::make_error_code(std::errc::too_many_symbolic_link_levels)));
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

}  // namespace

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string read_file(const std::filesystem::path& path, std::size_t limit_mb) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw Error(say("is a folder, not a file."));
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(say("cannot be opened: %1.", last_reason()));
    const auto refuse_beyond_limit = [&](std::uintmax_t size) {
        if (size > limit_mb << 20U)
            throw Error(say("is larger than the limit of %1 MB.", static_cast<double>(limit_mb)));
    };
    std::string bytes;
    std::error_code sizeless;  // as a pipe is
    if (const std::uintmax_t size = std::filesystem::file_size(path, sizeless); !sizeless) {
        refuse_beyond_limit(size);
        bytes.reserve(size);
    }
    std::string block(std::size_t{1} << 16U, '\0');
    while (file) {
        file.read(block.data(), static_cast<std::streamsize>(block.size()));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
        refuse_beyond_limit(bytes.size());
    }
    if (file.bad()) throw Error(say("cannot be read: %1.", last_reason()));
    return bytes;
}

AtomicFile::AtomicFile(const std::filesystem::path& target) : target_(target) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_ = std::fopen(target.string().c_str(), "wb");
    } else {
        // Renaming would replace even a read-only file.
        if (fs::exists(status) && !std::ofstream(target, std::ios::app)) refuse_write(last_reason());
        target_ = behind_links(target);
        draft_ = target_.parent_path() / (".oscilla-" + std::to_string(std::random_device()()) + ".part");
        file_ = std::fopen(draft_.string().c_str(), "wbx");
    }
    if (file_ == nullptr) refuse_write(last_reason());
    if (!fs::is_regular_file(status)) return;
    copy_owner(target_, file_);
    fs::permissions(draft_, status.permissions(), error);
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    std::error_code ignored;
    if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) refuse_write(last_reason());
}

void AtomicFile::commit() {
    if (std::fflush(file_) != 0 || !reach_disk(file_)) refuse_write(last_reason());
    if (std::fclose(std::exchange(file_, nullptr)) != 0) refuse_write(last_reason());
    if (draft_.empty()) return;
    std::error_code error;
    std::filesystem::rename(draft_, target_, error);
    if (error) refuse_write(reason_of(error));
    draft_.clear();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace oscilla
