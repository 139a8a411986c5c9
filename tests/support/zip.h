#pragma once

#include <string>
#include <vector>

#include <boost/crc.hpp>

namespace oscilla::test {

struct ZipMember {
    std::string path;
    std::string content;
};

/// A zip archive without compression.
inline std::string zipped(const std::vector<ZipMember>& members) {
    const auto number = [](std::size_t value, std::size_t size) {
        std::string bytes;
        for (std::size_t k = 0; k < size; ++k) bytes += static_cast<char>(value >> (8 * k));
        return bytes;
    };
    std::string files;
    std::string directory;
    for (const auto& [path, content] : members) {
        boost::crc_32_type sum;
        sum.process_bytes(content.data(), content.size());
        const std::string facts = number(10, 2) + std::string(8, '\0') + number(sum.checksum(), 4) +
                                  number(content.size(), 4) + number(content.size(), 4) + number(path.size(), 4);
        directory.append("PK\1\2").append(number(10, 2)).append(facts).append(10, '\0');
        directory.append(number(files.size(), 4)).append(path);
        files.append("PK\3\4").append(facts).append(path).append(content);
    }
    return files + directory + "PK\5\6" + number(0, 4) + number(members.size(), 2) + number(members.size(), 2) +
           number(directory.size(), 4) + number(files.size(), 4) + number(0, 2);
}

}  // namespace oscilla::test
