#pragma once

#include <cstdint>
#include <string_view>

namespace oscilla::reading {

class Archive;

enum class FileKind : std::uint8_t { text, zip, xls, matlab, octave_text, phyphox, cassy, other };

/// From four bytes, which must be there.
std::uint32_t integer_at(std::string_view bytes, std::size_t at, bool is_big_endian);

/// By the first few thousand bytes. The file's name does not count.
FileKind kind_of_file(std::string_view bytes);

/// Throws an `Error` that names the format of a file of the kind `other`, if it is a known one.
[[noreturn]] void refuse_file(std::string_view bytes);

/// Throws such an `Error` if the archive is an office document.
void refuse_other_documents(const Archive& archive);

}  // namespace oscilla::reading
