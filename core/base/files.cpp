#include "core/base/files.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

#include "core/base/message.h"

namespace oscilla {
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

[[noreturn]] void refuse_write(const std::string& reason) { throw Error(say("cannot be written: %1.", reason)); }

/// Without this, a power cut soon after the rename can leave an empty file.
bool reach_disk([[maybe_unused]] std::FILE* file) {
#if __has_include(<unistd.h>)
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#else
    return true;
#endif
}

}  // namespace

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string read_file(const std::filesystem::path& path, std::size_t limit_mb) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw Error(say("is a folder, not a file."));
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(say("cannot be opened: %1.", last_system_error()));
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
    if (file.bad()) throw Error(say("cannot be read: %1.", last_system_error()));
    return bytes;
}

AtomicFile::AtomicFile(const std::filesystem::path& target) : target_(target) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_ = std::fopen(target.string().c_str(), "wb");
    } else {
        if (fs::exists(status)) {
            if (!std::ofstream(target, std::ios::app)) refuse_write(last_system_error());    // read-only stays so
            if (const fs::path real = fs::canonical(target, error); !error) target_ = real;  // a link stays a link
        }
        draft_ = target_.parent_path() / (".oscilla-" + std::to_string(std::random_device()()) + ".part");
        file_ = std::fopen(draft_.string().c_str(), "wbx");
    }
    if (file_ == nullptr) refuse_write(last_system_error());
    if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), error);
}

AtomicFile::~AtomicFile() {
    if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    std::error_code ignored;
    if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) refuse_write(last_system_error());
}

void AtomicFile::commit() {
    if (std::fflush(file_) != 0 || !reach_disk(file_)) refuse_write(last_system_error());
    if (std::fclose(std::exchange(file_, nullptr)) != 0) refuse_write(last_system_error());
    if (draft_.empty()) return;
    std::error_code error;
    std::filesystem::rename(draft_, target_, error);
    if (error) refuse_write(error.message());
    draft_.clear();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace oscilla
