#include "core/derivation/math/sentence.h"

#include <algorithm>
#include <cctype>

namespace oscilla {
namespace {

constexpr std::string_view name_mark = "\u2063";  // the invisible separator
constexpr char bold_mark = '!';

/// Users' text may hold the mark too, and must stay text.
bool could_be_name(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](unsigned char byte) {
        return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0;
    });
}

}  // namespace

std::string in_sentence(const std::string& name, bool bold) {
    return std::string(name_mark).append(bold ? 1 : 0, bold_mark).append(name).append(name_mark);
}

std::vector<Math> sentence_pieces(std::string_view sentence) {
    std::vector<Math> pieces;
    for (bool is_marked = false; !sentence.empty(); is_marked = !is_marked) {
        const std::size_t end = std::min(sentence.find(name_mark), sentence.size());
        const std::string_view text = sentence.substr(0, end);
        sentence.remove_prefix(std::min(end + name_mark.size(), sentence.size()));
        const std::string name(text.substr(text.starts_with(bold_mark) ? 1 : 0));
        if (is_marked && could_be_name(name)) {
            pieces.push_back(name == text ? math::name(name) : math::bold(name));
        } else if (!text.empty()) {
            pieces.push_back(math::word(std::string(text)));
        }
    }
    return pieces;
}

}  // namespace oscilla
