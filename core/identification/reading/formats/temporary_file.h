#pragma once

#include <filesystem>
#include <string_view>

namespace oscilla::reading {

/// Bytes on disk for as long as it lives, for the libraries that read from nothing else. Throws `Error`.
class TemporaryFile {
public:
    explicit TemporaryFile(std::string_view bytes);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    [[nodiscard]] std::string path() const { return (folder_ / "data").string(); }

private:
    std::filesystem::path folder_;  ///< new, and closed to other users
};

}  // namespace oscilla::reading
