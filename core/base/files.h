#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace oscilla {

std::filesystem::path path_from_utf8(std::string_view text);

/// The whole file. Throws `Error` if it cannot be read or holds more than `limit_mb` megabytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit_mb);

/// Writes beside the target and takes its place only on `commit`, so that a failure leaves the old file as it was.
/// Symbolic links and permissions stay, and so do owner and group where the system allows it.
/// A target that is no regular file (a pipe, a terminal) is written directly. All failures throw `Error`.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path target_;
    std::filesystem::path draft_;
    std::FILE* file_ = nullptr;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace oscilla
