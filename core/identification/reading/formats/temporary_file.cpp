#include "core/identification/reading/formats/temporary_file.h"

#include <fstream>
#include <random>

#include "core/base/message.h"

namespace oscilla::reading {

TemporaryFile::TemporaryFile(std::string_view bytes) {
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
    std::random_device random;
    folder_ = parent / ("oscilla-" + std::to_string(random()) + std::to_string(random()));
    if (!error && std::filesystem::create_directory(folder_, error)) {
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, error);
        if (std::ofstream(path(), std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush()) return;
        std::filesystem::remove_all(folder_, error);
    }
    throw Error(
        say("to be read, this file must be copied to the folder for temporary files, which is full or closed."));
}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

}  // namespace oscilla::reading
