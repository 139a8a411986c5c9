#pragma once

#include <memory>
#include <string>
#include <vector>

struct zip;  // NOLINT(readability-identifier-naming): libzip's name

namespace oscilla::reading {

/// A zip archive in memory. Throws `Error` if it is damaged, or would be beyond the limit once it is unpacked.
class Archive {
public:
    explicit Archive(std::string bytes);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() = default;

    /// The paths of its files.
    [[nodiscard]] const std::vector<std::string>& members() const { return members_; }
    [[nodiscard]] bool has(const std::string& member) const;
    /// Empty if there is no such member.
    [[nodiscard]] std::string read(const std::string& member) const;

private:
    std::string bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::vector<std::string> members_;
};

}  // namespace oscilla::reading
