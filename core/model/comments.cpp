#include "core/model/comments.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/base/text.h"
#include "core/model/json.h"

namespace oscilla {
namespace {

using Remarks = std::vector<std::string>;

/// A key of the top level or one of its members, or a bracket of the whole file.
struct Landmark {
    std::size_t at = 0;
    Remarks above{}, beside{}, below{};
};

/// Of the landmarks, in their order in the text. An item of a list goes by its id, or else by its number.
std::vector<std::string> landmark_names(const Value& root) {
    std::vector<std::string> names{"{"};
    for (const Member& section : root.record().members()) {
        names.push_back(section.key);
        for (const Member& member : section.value.record().members()) names.push_back(section.key + '/' + member.key);
        const List& items = section.value.list();
        for (std::size_t k = 0; k < items.size(); ++k) {
            const Value& id = items[k]["id"];
            names.push_back(section.key + (id.is_text() ? '/' + id.text() : '#' + std::to_string(k)));
        }
    }
    names.emplace_back("}");
    return names;
}

/// The comment that begins at `at`, which moves past it.
std::string take_remark(std::string_view text, std::size_t& at) {
    const bool is_block = text[at + 1] == '*';
    const std::size_t end = std::min(text.find(is_block ? "*/" : "\n", at + 2), text.size());
    const std::string_view remark = text.substr(at, end - at);
    at = is_block ? end + 2 : end;
    return is_block ? std::string(remark) + "*/" : std::string(trimmed(remark));
}

/// Of valid JSON. Deeper entries are written on one line, so the comments within them count as above them.
std::vector<Landmark> find_landmarks(std::string_view text) {
    constexpr int open_levels = 2;
    std::vector<Landmark> marks;
    Remarks waiting;
    int depth = 0;
    bool entry_is_due = true;
    bool line_has_code = false;
    for (std::size_t at = 0; at < text.size();) {
        if (text.substr(at, 2) == "//" || text.substr(at, 2) == "/*") {
            (depth > open_levels ? marks.back().above
             : line_has_code     ? marks.back().beside
                                 : waiting)
                .push_back(take_remark(text, at));
            continue;
        }
        const std::size_t first = at;
        const char32_t letter = next_code_point(text, at);
        line_has_code = line_has_code && letter != U'\n';
        if (is_space(letter) || letter == 0x1A) continue;
        if (letter == 0) break;  // where the JSON reader stops too
        line_has_code = true;
        const bool closes = letter == U']' || letter == U'}';
        if (closes ? depth == 1 : entry_is_due) {
            marks.push_back({first, std::exchange(waiting, {})});
        } else if (closes) {
            std::ranges::move(std::exchange(waiting, {}), std::back_inserter(marks.back().below));
        }
        const bool opens = letter == U'[' || letter == U'{';
        depth += static_cast<int>(opens) - static_cast<int>(closes);
        entry_is_due = (opens || letter == U',') && depth <= open_levels;
        if (letter != U'"') continue;
        while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
        ++at;
    }
    std::ranges::move(waiting, std::back_inserter(marks.back().below));
    return marks;
}

std::string with_line_feeds(const std::string& text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') plain += text[at] == '\r' ? '\n' : text[at];
    }
    return plain;
}

/// Each landmark of `text` has a line of its own.
std::string with_remarks_at(const std::string& text, const std::vector<Landmark>& marks) {
    std::string result;
    std::size_t done = 0;
    for (const Landmark& mark : marks) {
        const std::size_t begin = text.rfind('\n', mark.at) + 1;
        const std::size_t end = text.find('\n', mark.at);
        const std::string indent(mark.at - begin, ' ');
        result.append(text, done, begin - done);
        const std::string inner = text[mark.at] == '}' ? "  " : indent;
        for (const std::string& remark : mark.above) result.append(inner).append(remark).push_back('\n');
        result.append(text, begin, end - begin);
        bool has_room = true;
        for (const std::string& remark : mark.beside) {
            result.append(has_room ? "  " : '\n' + indent).append(remark);
            has_room = remark.starts_with("/*");
        }
        for (const std::string& remark : mark.below) result.append('\n' + indent).append(remark);
        done = end;
    }
    return result.append(text, done);
}

}  // namespace

std::string with_comments(const std::string& text, std::string earlier) {
    const std::string old_text = with_line_feeds(decode_text(std::move(earlier)));
    if (old_text.find("//") == std::string::npos && old_text.find("/*") == std::string::npos) return text;
    const std::vector<std::string> old_names = landmark_names(read_json(old_text));
    const std::vector<Landmark> old_marks = find_landmarks(old_text);
    const std::vector<std::string> names = landmark_names(read_json(text));
    std::vector<Landmark> marks = find_landmarks(text);
    std::map<std::string_view, Landmark*> by_name;
    for (std::size_t k = 0; k < marks.size(); ++k) by_name.emplace(names.at(k), &marks[k]);

    const auto add = [](Remarks& to, const Remarks& more) { to.insert(to.end(), more.begin(), more.end()); };
    Remarks homeless;
    for (std::size_t k = 0; k < old_marks.size(); ++k) {
        const Landmark& old = old_marks[k];
        const auto found = by_name.find(old_names.at(k));
        const bool is_left = found != by_name.end();
        add(homeless, old.above);
        add(is_left ? found->second->beside : homeless, old.beside);
        add(is_left ? found->second->below : homeless, old.below);
        if (is_left) add(found->second->above, std::exchange(homeless, {}));
    }
    return with_remarks_at(text, marks);
}

}  // namespace oscilla
