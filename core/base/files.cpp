#include "core/base/files.h"

#include <fstream>
#include <random>
#include <utility>

#include "core/base/os.h"
#include "core/base/system_errors.h"

namespace oscilla {
namespace {

[[noreturn]] void refuse_write(const Message& reason) { throw Error(say("cannot be written: %1.", reason)); }

}  // namespace

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string read_file(const std::filesystem::path& path, std::size_t limit_mb) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw Error(say("is a folder, not a file."));
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(say("cannot be opened: %1.", last_reason(path)));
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
    // On Windows, NUL and named pipes have such a path and no status.
    const bool is_device = os::portable_text(os::absolute_path(target)).starts_with("//./");
    if (is_device || (fs::exists(status) && !fs::is_regular_file(status))) {
        file_ = std::fopen(target.string().c_str(), "wb");
    } else {
        // Renaming would replace even a read-only file.
        if (fs::exists(status) && !std::ofstream(target, std::ios::app)) refuse_write(last_reason(target));
        std::error_code ring;
        target_ = os::behind_links(target, ring);
        if (ring) refuse_write(reason_of(ring));
        draft_ = target_.parent_path() / (".oscilla-" + std::to_string(std::random_device()()) + ".part");
        file_ = os::create_file(draft_);
    }
    if (file_ == nullptr) refuse_write(last_reason());
    if (!is_device && fs::is_regular_file(status)) os::copy_rights(target_, draft_, file_);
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
    if (std::fflush(file_) != 0 || !os::reach_disk(file_)) refuse_write(last_reason());
    if (std::fclose(std::exchange(file_, nullptr)) != 0) refuse_write(last_reason());
    if (draft_.empty()) return;
    if (const std::error_code error = os::replace_file(draft_, target_)) refuse_write(reason_of(error, target_));
    draft_.clear();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace oscilla
