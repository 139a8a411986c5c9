#include "core/identification/reading/formats/file_kind.h"

#include <algorithm>
#include <array>

#include <boost/endian/conversion.hpp>

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/identification/reading/cells.h"
#include "core/identification/reading/formats/archive.h"

namespace oscilla::reading {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t head_size = 4096;

struct Signature {
    std::string_view format;
    std::string_view bytes;
    std::size_t offset = 0;
};

/// What lies beside the measurements in a lab's folder. No table of text begins like any of these.
constexpr std::array signatures{Signature{"PDF", "%PDF-"},
                                Signature{"PostScript", "%!PS"},
                                Signature{"RTF", "{\\rtf"},
                                Signature{"PNG", "\x89PNG"},
                                Signature{"JPEG", "\xFF\xD8\xFF"},
                                Signature{"GIF", "GIF87a"},
                                Signature{"GIF", "GIF89a"},
                                Signature{"TIFF", "II*\0"sv},
                                Signature{"TIFF", "MM\0*"sv},
                                Signature{"WAV", "WAVEfmt ", 8},
                                Signature{"AVI", "AVI LIST", 8},
                                Signature{"MP4", "ftyp", 4},
                                Signature{"Matroska", "\x1A\x45\xDF\xA3"},
                                Signature{"TDMS", "TDSm"},
                                Signature{"HDF5", "\x89HDF"},
                                Signature{"NetCDF", "CDF\x01"},
                                Signature{"NumPy", "\x93NUMPY"},
                                Signature{"Parquet", "PAR1\x15"},
                                Signature{"SQLite", "SQLite format 3"},
                                Signature{"Origin", "CPYA "},
                                Signature{"Origin", "CPYUA "},
                                Signature{"MDF", "MDF     "},
                                Signature{"Octave -binary", "Octave-1-"},
                                Signature{"gzip", "\x1F\x8B"},
                                Signature{"bzip2", "1AY&SY", 4},
                                Signature{"xz", "\xFD\x37zXZ"},
                                Signature{"7z", "7z\xBC\xAF"},
                                Signature{"RAR", "Rar!\x1A"},
                                Signature{"tar", "ustar\0"sv, 257},
                                Signature{"tar", "ustar  \0"sv, 257},
                                Signature{"ELF", "\177ELF"}};

bool has_at(std::string_view bytes, std::size_t offset, std::string_view wanted) {
    return offset <= bytes.size() && bytes.substr(offset).starts_with(wanted);
}

std::string head_text(std::string_view bytes) {
    const std::string text = decode_text(std::string(bytes.substr(0, head_size)));
    return lower_case(trimmed(text.substr(0, text.find_last_not_of("\0\x1A"sv) + 1)));
}

/// Empty if it is none of the known ones.
std::string_view foreign_format(std::string_view bytes, std::string_view head) {
    for (const Signature& signature : signatures) {
        if (has_at(bytes, signature.offset, signature.bytes)) return signature.format;
    }
    if (head.starts_with("<!doctype html") || head.starts_with("<html")) return "HTML";
    return head.starts_with("<?xml") || head.starts_with("<document>") ? "XML" : "";
}

/// Version 4 has no signature. It begins with five integers: the type, rows, columns, whether the matrix is complex,
/// and the length of the name that follows.
bool is_matlab_4(std::string_view bytes) {
    constexpr std::size_t header = 20;
    if (bytes.size() <= header) return false;
    const bool is_big_endian = bytes[16] == '\0';
    const auto integer = [&](std::size_t index) { return integer_at(bytes, 4 * index, is_big_endian); };
    return integer(0) - (is_big_endian ? 1000 : 0) <= 52 && integer(3) <= 1 && integer(4) >= 2 && integer(4) <= 256 &&
           is_letter(bytes[header]) && has_at(bytes, header + integer(4) - 1, "\0"sv);
}

bool is_binary(std::string_view head) {
    const auto is_control = [](char letter) {
        return static_cast<unsigned char>(letter) < '\t' || (letter > '\r' && letter < '\x1A');
    };
    return std::ranges::count_if(head, is_control) > 2 + std::ssize(head) / 50;
}

[[noreturn]] void refuse_format(std::string_view format) {
    throw Error(
        say("this file's format is %1, from which no measurements can be read. Export them as CSV or text.", format));
}

}  // namespace

std::uint32_t integer_at(std::string_view bytes, std::size_t at, bool is_big_endian) {
    const auto* start = reinterpret_cast<const unsigned char*>(&bytes[at]);
    return is_big_endian ? boost::endian::load_big_u32(start) : boost::endian::load_little_u32(start);
}

FileKind kind_of_file(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06")) return FileKind::zip;
    // A compound file, or the first record of a bare worksheet from Excel 2 to 4, as instruments still write them.
    for (const std::string_view start :
         {"\xD0\xCF\x11\xE0"sv, "\x09\0\x04\0"sv, "\x09\x02\x06\0"sv, "\x09\x04\x06\0"sv}) {
        if (bytes.starts_with(start)) return FileKind::xls;
    }
    for (const std::string_view version : {"\0\x01IM"sv, "\0\x02IM"sv, "\x01\0MI"sv, "\x02\0MI"sv}) {
        if (has_at(bytes, 124, version)) return FileKind::matlab;
    }
    if (is_matlab_4(bytes)) return FileKind::matlab;
    const std::string head = head_text(bytes);
    const auto holds = [&](std::string_view piece) { return head.find(piece) != std::string::npos; };
    if (head.starts_with('<') && holds("<phyphox")) return FileKind::phyphox;
    if (head.starts_with('<') && holds("<cassylab")) return FileKind::cassy;
    if (head.starts_with("# created by octave") && holds("# type: ")) return FileKind::octave_text;
    return !foreign_format(bytes, head).empty() || is_binary(head) ? FileKind::other : FileKind::text;
}

void refuse_file(std::string_view bytes) {
    if (const std::string_view format = foreign_format(bytes, head_text(bytes)); !format.empty()) refuse_format(format);
    throw Error(
        say("this is no text file, and its binary format is not known. Export the measurements as CSV or text."));
}

void refuse_other_documents(const Archive& archive) {
    for (const auto& [member, format] : {std::pair{"content.xml", "OpenDocument"},
                                         {"xl/workbook.bin", ".xlsb"},
                                         {"word/document.xml", "Word"},
                                         {"ppt/presentation.xml", "PowerPoint"},
                                         {"Index/Document.iwa", "iWork"}}) {
        if (archive.has(member)) refuse_format(format);
    }
}

}  // namespace oscilla::reading
