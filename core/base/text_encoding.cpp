#include <array>
#include <cerrno>
#include <cstdint>
#include <iterator>
#include <memory>

#include <boost/locale/utf.hpp>
#include <iconv.h>

#include "core/base/message.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

/// A code unit that means nothing becomes `broken_character`, and half of one at the end is dropped.
std::string converted_to_utf8(std::string bytes, const char* encoding, std::size_t unit_size) {
    iconv_t handle = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw Error(say("this system cannot read text in %1.", encoding));
    const std::unique_ptr<void, decltype(&iconv_close)> converter(handle, iconv_close);
    std::string text;
    std::array<char, 4096> piece{};
    char* source = bytes.data();
    for (std::size_t left = bytes.size(); left >= unit_size;) {
        char* target = piece.data();
        std::size_t room = piece.size();
        const int error = iconv(handle, &source, &left, &target, &room) == SIZE_MAX ? errno : 0;
        text.append(piece.data(), target);
        if (error == 0 || error == E2BIG || left < unit_size) continue;
        append_utf8(text, broken_character);
        source += unit_size;
        left -= unit_size;
    }
    return text;
}

/// Its last character may be cut off.
bool is_utf8(std::string_view bytes) {
    for (auto at = bytes.begin(); at != bytes.end();) {
        if (Utf8::decode(at, bytes.end()) == boost::locale::utf::illegal) return false;
    }
    return true;
}

}  // namespace

char32_t next_code_point(std::string_view text, std::size_t& at) {
    const char* next = text.data() + at;
    const boost::locale::utf::code_point letter = Utf8::decode(next, text.data() + text.size());
    const bool is_whole = boost::locale::utf::is_valid_codepoint(letter);
    at = is_whole ? next - text.data() : at + 1;
    return is_whole ? letter : broken_character;
}

void append_utf8(std::string& text, char32_t letter) { Utf8::encode(letter, std::back_inserter(text)); }

// The encoding follows from fixed rules, since the libraries that guess it go by the statistics of prose. In a table
// of numbers, ICU reads m/s² as ISO 8859-2 and uchardet reads µs as IBM 852, even where the file is valid UTF-8.
std::string decode_text(std::string bytes) {
    const bool has_mark = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (has_mark || (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))) {
        const char* encoding = bytes[0] == (has_mark ? '\xFE' : '\0') ? "UTF-16BE" : "UTF-16LE";
        return converted_to_utf8(std::move(bytes.erase(0, has_mark ? 2 : 0)), encoding, 2);
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (is_utf8(bytes)) return bytes;
    return converted_to_utf8(std::move(bytes), "WINDOWS-1252", 1);
}

}  // namespace oscilla
