#include "core/base/os.h"

#include <cerrno>
#include <tuple>

#include <sys/stat.h>
#include <unistd.h>

namespace oscilla::os {

std::filesystem::path absolute_path(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::absolute(folder / path, ignored).lexically_normal();
}

std::string portable_text(const std::filesystem::path& path) { return path.generic_string(); }

std::filesystem::path behind_links(std::filesystem::path path, std::error_code& error) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int k = 0; k <= most_links; ++k) {
        if (!std::filesystem::is_symlink(path, ignored)) return path;
        path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
    }
    error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return {};
}

std::FILE* create_file(const std::filesystem::path& path) { return std::fopen(path.c_str(), "wbx"); }

// Only root may give a file away, but anyone may keep a group of their own, as in a shared folder.
void copy_rights(const std::filesystem::path& old, const std::filesystem::path& /*path*/, std::FILE* file) {
    struct stat facts {};
    if (stat(old.c_str(), &facts) != 0) return;
    if (fchown(fileno(file), facts.st_uid, facts.st_gid) != 0)
        std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), facts.st_gid);
    fchmod(fileno(file), facts.st_mode & ~static_cast<mode_t>(S_IFMT));
}

bool reach_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target) {
    std::error_code error;
    std::filesystem::rename(draft, target, error);
    return error;
}

bool is_held_open(const std::filesystem::path& /*path*/) { return false; }

bool errors_reach_a_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace oscilla::os
