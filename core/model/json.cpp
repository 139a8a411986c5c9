#include "core/model/json.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <nlohmann/json.hpp>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace oscilla {
namespace {

/// Blanks what people type and JSON forbids, keeping every position: comments, no-break spaces between the
/// tokens, and a comma before a closing bracket. A lone CR becomes a line feed.
std::string blank_extras(std::string_view original) {
    std::string text(original);
    const auto blank = [&](std::size_t from, std::size_t to) {
        for (std::size_t at = from; at < std::min(to, text.size()); ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
    }
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t first = at;
        const char32_t letter = next_code_point(text, at);
        if (letter == U'/' && text[at] == '/') {
            blank(first, text.find('\n', at));
        } else if (letter == U'/' && text[at] == '*') {
            blank(first, std::min(text.find("*/", at + 1), text.size()) + 2);
        } else if (is_space(letter) || letter == 0x1A) {
            blank(first, at);
        } else {
            if ((letter == U']' || letter == U'}') && comma != std::string::npos) text[comma] = ' ';
            comma = letter == U',' ? first : std::string::npos;
            if (letter != U'"') continue;
            while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
            ++at;
        }
    }
    return text;
}

/// Hands the parser one byte after another and counts the lines it has passed.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    reference operator*() const { return *at; }
    CountingIterator& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

/// Builds a `Value` from the parser's events.
class ValueBuilder {
public:
    ValueBuilder(std::string_view text, std::function<void(const Member&, std::size_t)> on_item)
        : text_(text), on_item_(std::move(on_item)) {}

    Value build() {
        nlohmann::json::sax_parse(CountingIterator{text_.data(), &line_},
                                  CountingIterator{text_.data() + text_.size(), &line_}, this);
        return std::move(result_);
    }

    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(static_cast<double>(number)); }
    bool number_unsigned(std::uint64_t number) { return add(static_cast<double>(number)); }
    bool number_float(double number, const std::string& /*text*/) { return add(number); }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(true); }
    bool start_array(std::size_t /*size*/) { return open(false); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        if (!open_.back().keys.insert(name).second)
            throw Error(Problem{place(line_), say("'%1' is given twice.", name)});
        open_.back().record.members().push_back({std::move(name), {}, line_});
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::size_t start = before.rfind('\n') + 1;
        Place where = place(static_cast<int>(std::ranges::count(before, '\n')) + 1);
        for (std::size_t at = start; at < before.size(); ++where.column) next_code_point(before, at);
        ++where.column;
        throw Error(Problem{where, cause(before.size(), token, error.id)});
    }

private:
    struct Level {
        bool is_record;
        List list;
        Record record;
        std::unordered_set<std::string> keys;
    };

    [[nodiscard]] Message cause(std::size_t at, const std::string& token, int error) const {
        constexpr int number_overflow = 406;
        if (error == number_overflow) return say("the number %1 is too large.", token);
        if (trimmed(text_).empty()) return say("the file is empty.");
        if (at >= text_.size()) return say("the file ends too early. It is cut off, or a closing bracket is missing.");
        if (text_[at] == '\n' || text_[at] == '\r') return say("a closing quote is missing.");
        if (const int code = static_cast<unsigned char>(text_[at]); code < ' ') {
            return say("there is a tab or an invisible control character (code %1) here. Delete it.", code);
        }
        const std::size_t first = std::max(text_.rfind('\n', at) + 1, at - std::min<std::size_t>(at, 24));
        const std::string_view near = trimmed(text_.substr(first, std::min(text_.find('\n', at), at + 16) - first));
        if (text_[at] == '\'' || text_.substr(at).starts_with("\xE2\x80")) {
            return say("text must stand in straight double quotes (\"), near: %1", near);
        }
        if (const std::string_view word = bare_word(at); !word.empty()) {
            return say(
                "%1 is not valid JSON. Names and formulas stand in quotes, and decimals are written with a "
                "point: 0.5.",
                word);
        }
        return say("this is not valid JSON. Check the commas, quotes and brackets near: %1", near);
    }

    /// The unquoted text around a position, such as 1/3 or 9,81.
    [[nodiscard]] std::string_view bare_word(std::size_t at) const {
        const auto is_digit = [&](std::size_t k) { return k < text_.size() && text_[k] >= '0' && text_[k] <= '9'; };
        const auto inside = [&](std::size_t k) {
            if (k >= text_.size()) return false;
            if (text_[k] == ',') return is_digit(k - 1) && is_digit(k + 1);
            return std::string_view("\"[]{}:\n").find(text_[k]) == std::string_view::npos;
        };
        if (!inside(at)) return {};
        std::size_t first = at;
        while (inside(first - 1)) --first;
        while (inside(at)) ++at;
        if (first > 0 && text_[first - 1] == '"') return {};  // the fault is in a text, or just after one
        return trimmed(text_.substr(first, at - first));
    }

    /// Names the part that is being read, where its id has been seen.
    [[nodiscard]] Place place(int line) const {
        for (const Level& level : open_) {
            if (level.record["id"].is_text()) return {Section::part, level.record["id"].text(), {}, line};
        }
        return {.line = line};
    }

    bool open(bool is_record) {
        constexpr int deepest = 32;
        if (open_.size() >= deepest) {
            throw Error(Problem{place(line_), say("brackets are nested deeper than %1 levels.", deepest)});
        }
        open_.push_back({is_record});
        return true;
    }

    bool close() {
        Level level = std::move(open_.back());
        open_.pop_back();
        return add(level.is_record ? Value(std::move(level.record)) : Value(std::move(level.list)));
    }

    bool add(Value value) {
        if (open_.empty()) {
            result_ = std::move(value);
        } else if (open_.back().is_record) {
            open_.back().record.members().back().value = std::move(value);
        } else {
            open_.back().list.push_back(std::move(value));
            if (on_item_ && open_.size() == 2 && open_[0].is_record)
                on_item_(open_[0].record.members().back(), open_[1].list.size());
        }
        return true;
    }

    std::string_view text_;
    std::function<void(const Member&, std::size_t)> on_item_;
    int line_ = 1;
    std::vector<Level> open_;
    Value result_;
};

void append_quoted(const std::string& content, std::string& text) {
    text += nlohmann::json(content).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void append_json(const Value& value, int open_levels, const std::string& indent, std::string& text) {
    if (std::isnan(value.number())) return append_quoted("0/0", text);
    if (std::isinf(value.number())) return append_quoted(value.number() > 0 ? "1/0" : "-1/0", text);
    if (value.is_number()) return append_exact(text, value.number());
    if (value.is_text()) return append_quoted(value.text(), text);
    if (value.is_flag() || value.empty()) {
        const char* flag = value.flag() ? "true" : "false";
        text += value.empty() ? "null" : flag;
        return;
    }
    const auto& members = value.record().members();
    const std::size_t size = value.is_list() ? value.list().size() : members.size();
    const bool open = open_levels > 0 && size > 0;
    const std::string inner = open ? indent + "  " : "";
    text += value.is_list() ? '[' : '{';
    for (std::size_t k = 0; k < size; ++k) {
        if (k > 0) text += open ? "," : ", ";
        text += inner;
        if (value.is_record()) {
            append_quoted(members[k].key, text);
            text += ": ";
        }
        append_json(value.is_list() ? value.list()[k] : members[k].value, open_levels - 1, inner, text);
    }
    if (open) text += indent;
    text += value.is_list() ? ']' : '}';
}

}  // namespace

Value read_json(std::string_view text, const std::function<void(const Member&, std::size_t)>& on_item) {
    return ValueBuilder(blank_extras(text), on_item).build();
}

std::string write_json(const Value& value, int open_levels) {
    std::string text;
    append_json(value, open_levels, "\n", text);
    return text;
}

}  // namespace oscilla
