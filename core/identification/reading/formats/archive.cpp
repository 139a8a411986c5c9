#include "core/identification/reading/formats/archive.h"

#include <zip.h>

#include "core/identification/data_table.h"

namespace oscilla::reading {
namespace {

[[noreturn]] void refuse_archive() {
    throw Error(say("this workbook or archive is damaged, or has a password. Save it again without one."));
}

}  // namespace

Archive::Archive(std::string bytes) : bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
    zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!zip_) {
        zip_source_free(source);
        refuse_archive();
    }
    std::size_t room = max_data_mb << 20U;
    for (zip_int64_t k = 0; k < zip_get_num_entries(zip_.get(), 0); ++k) {
        zip_stat_t facts;
        if (zip_stat_index(zip_.get(), k, 0, &facts) != 0) refuse_archive();
        if (facts.size > room)
            throw Error(say("unpacked, the file is larger than the limit of %1 MB.", static_cast<double>(max_data_mb)));
        room -= facts.size;
        if (facts.size > 0) members_.emplace_back(facts.name);
    }
}

bool Archive::has(const std::string& member) const {
    return zip_name_locate(zip_.get(), member.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string Archive::read(const std::string& member) const {
    zip_stat_t facts;
    if (zip_stat(zip_.get(), member.c_str(), 0, &facts) != 0 &&
        zip_stat(zip_.get(), member.c_str(), ZIP_FL_NOCASE, &facts) != 0)
        return {};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), facts.index, 0),
                                                                  zip_fclose);
    if (!file) refuse_archive();
    // Piece by piece, since the stated size may be false. The checksum is compared only past the last byte.
    std::string content;
    std::string piece(std::size_t{1} << 14U, '\0');
    for (;;) {
        const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0 || content.size() > facts.size) refuse_archive();
        if (count == 0) return content;
        content.append(piece, 0, count);
    }
}

}  // namespace oscilla::reading
