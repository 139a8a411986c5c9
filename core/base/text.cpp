#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace oscilla {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(big_endian ? first << 8U | second : second << 8U | first);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unit(at);
        if (letter >= 0xD800 && letter < 0xE000) {
            const bool paired = letter < 0xDC00 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00;
            if (paired) at += 2;
            letter = paired ? 0x10000 + ((letter - 0xD800) << 10U) + (unit(at) - 0xDC00) : broken_character;
        }
        append_utf8(text, letter);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view row_80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? row_80[code - 0x80] : code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t before = at;
        if (next_code_point(bytes, at) == broken_character && at == before + 1) {
            return before + 3 > bytes.size() && static_cast<unsigned char>(bytes[before]) >= 0xC2;  // cut off
        }
    }
    return true;
}

/// Insertions, deletions, replacements and swaps of neighbours that turn a into b, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return std::tolower(static_cast<unsigned char>(a[i])) == std::tolower(static_cast<unsigned char>(b[j]));
    };
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i - 1, j - 1) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1)) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

char32_t next_code_point(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return broken_character;
    const std::size_t more = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (at + more > text.size()) return broken_character;
    char32_t letter = lead & (0x3FU >> more);
    for (std::size_t k = 0; k < more; ++k) {
        const auto byte = static_cast<unsigned char>(text[at + k]);
        if ((byte & 0xC0U) != 0x80) return broken_character;
        letter = letter << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> lowest{0, 0x80, 0x800, 0x10000};
    if (letter < lowest.at(more) || letter > 0x10FFFF || (letter >= 0xD800 && letter < 0xE000)) return broken_character;
    at += more;
    return letter;
}

void append_utf8(std::string& text, char32_t letter) {
    if (letter < 0x80) {
        text += static_cast<char>(letter);
        return;
    }
    const unsigned more = 1U + (letter >= 0x800 ? 1U : 0U) + (letter >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> more & 0xFFU) | letter >> (6 * more));
    for (unsigned k = more; k-- > 0;) text += static_cast<char>(0x80U | (letter >> (6 * k) & 0x3FU));
}

std::string decode_text(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xFF\xFE") || view.starts_with("\xFE\xFF")) {
        return from_utf16(view.substr(2), view[0] == '\xFE');
    }
    if (view.size() >= 2 && (view[0] == '\0') != (view[1] == '\0')) return from_utf16(view, view[0] == '\0');
    while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (is_utf8(bytes)) return bytes;
    return from_windows_1252(bytes);
}

bool is_space(char32_t letter) {
    return letter == U' ' || (letter >= U'\t' && letter <= U'\r') || letter == 0xA0 ||
           (letter >= 0x2000 && letter <= 0x200B) || letter == 0x202F;
}

std::string_view trimmed(std::string_view text) {
    std::size_t first = text.size();
    std::size_t last = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t before = at;
        if (is_space(next_code_point(text, at))) continue;
        first = std::min(first, before);
        last = at;
    }
    return first < last ? text.substr(first, last - first) : std::string_view();
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces(1);
    for (const char letter : text) {
        if (letter == separator) {
            pieces.emplace_back();
        } else {
            pieces.back() += letter;
        }
    }
    return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) text += separator;
        text += piece;
    }
    return text;
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
    if (word.size() > 64) return {};
    std::size_t best = std::min(word.size(), word.size() / 3 + 2);
    std::string found;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= word.size() + best || candidate == word) continue;
        if (const std::size_t distance = edit_distance(word, candidate); distance < best) {
            best = distance;
            found = candidate;
        }
    }
    return found;
}

}  // namespace oscilla
