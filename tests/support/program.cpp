#include "tests/support/program.h"

#include <algorithm>
#include <random>

#include "core/base/files.h"

namespace oscilla::test {

ScratchFolder::ScratchFolder() {
    do {
        folder_ = std::filesystem::temp_directory_path() / ("oscilla-test-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(folder_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    write_file(folder_ / name, bytes);
    return path(name);
}

std::string ScratchFolder::read(const std::string& name) const { return read_file(folder_ / name, 1024); }

std::vector<std::string> ScratchFolder::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_))
        found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
}

Outcome run_oscilla(std::vector<std::string> arguments, const Launch& launch) {
    arguments.insert(arguments.begin(), oscilla_path());
    return run_command(std::move(arguments), launch);
}

std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path(OSCILLA_SOURCE_DIR) / relative;
}

}  // namespace oscilla::test
