#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace oscilla::test {

/// A new folder that goes away with all its files.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::string path(const std::string& name) const { return (folder_ / name).generic_string(); }
    /// Returns the file's path.
    [[nodiscard]] std::string write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    /// Sorted, hidden files included.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::filesystem::path folder_;
};

struct Outcome {
    int status = -1;  ///< the exit status, or 128 + the signal that ended it
    std::string out;
    std::string err;
};

struct Launch {
    std::vector<std::string> environment{};  ///< NAME=VALUE, over ours
    std::function<void(int pid)> meanwhile{};
};

/// Runs `command[0]`, looked up in PATH, with no shell and no display, and waits for it.
Outcome run_command(std::vector<std::string> command, const Launch& launch = {});

/// The `oscilla` that was built beside this test.
std::string oscilla_path();

/// `run_command` for that.
Outcome run_oscilla(std::vector<std::string> arguments, const Launch& launch = {});

/// A file of the repository, such as "docs/file-format.md".
std::filesystem::path source_path(const std::string& relative);

}  // namespace oscilla::test
