#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oscilla {

inline constexpr char32_t broken_character = 0xFFFD;

/// Reads one character of UTF-8 and moves `at` past it. A stray byte gives `broken_character`.
char32_t next_code_point(std::string_view text, std::size_t& at);
void append_utf8(std::string& text, char32_t letter);

/// A text file's bytes as UTF-8 without a byte-order mark, from UTF-8, UTF-16 or Windows-1252.
std::string decode_text(std::string bytes);

/// Blanks, line ends and the no-break spaces that come with pasted text.
bool is_space(char32_t letter);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// The candidate that `word` is most likely a misspelling of; empty if none is close.
std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace oscilla
