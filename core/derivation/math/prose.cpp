#include "core/derivation/math/prose.h"

#include <algorithm>

#include "core/base/text.h"

namespace oscilla {
namespace {

/// The next $ that no backslash escapes.
std::size_t find_dollar(std::string_view text, std::size_t from) {
    for (; from < text.size(); from += text[from] == '\\' ? 2 : 1) {
        if (text[from] == '$') return from;
    }
    return std::string_view::npos;
}

void add_words(Prose& prose, std::string_view text) {
    std::string plain;
    for (std::size_t k = 0; k < text.size(); ++k) {
        if (text[k] == '\n') {
            prose.paragraphs.back().pieces.push_back(math::word(plain));
            plain.clear();
            prose.paragraphs.emplace_back();
        } else if (!text.substr(k).starts_with("\\$") && text[k] != '\r') {
            plain += text[k];
        }
    }
    prose.paragraphs.back().pieces.push_back(math::word(plain));
}

bool is_blank_paragraph(const Prose::Paragraph& paragraph) {
    return std::ranges::all_of(paragraph.pieces, [](const Math& piece) {
        return piece.kind == Math::Kind::word && trimmed(piece.text).empty();
    });
}

}  // namespace

Prose read_prose(std::string_view text) {
    Prose prose;
    prose.paragraphs.emplace_back();
    const auto complain = [&](const Message& fault) {
        if (prose.fault.empty()) prose.fault = fault;
    };
    for (std::size_t open = find_dollar(text, 0); open != std::string_view::npos; open = find_dollar(text, 0)) {
        const std::string_view mark = text.substr(open).starts_with("$$") ? "$$" : "$";
        const std::size_t first = open + mark.size();
        const std::size_t close = find_dollar(text, first);
        if (close == std::string_view::npos || !text.substr(close).starts_with(mark)) {
            complain(say("a formula is not closed. For a dollar sign, put a backslash before it."));
            break;
        }
        add_words(prose, text.substr(0, open));
        try {
            Math formula = read_latex(text.substr(first, close - first));
            formula.text = text.substr(first, close - first);
            if (mark.size() == 2) prose.paragraphs.push_back({{}, true});
            prose.paragraphs.back().pieces.push_back(std::move(formula));
            if (mark.size() == 2) prose.paragraphs.emplace_back();
        } catch (const Error& error) {
            complain(error.first().cause);
            add_words(prose, text.substr(open, close + mark.size() - open));
        }
        text.remove_prefix(close + mark.size());
    }
    add_words(prose, text);
    std::erase_if(prose.paragraphs, is_blank_paragraph);
    return prose;
}

}  // namespace oscilla
