#include "core/identification/reading/cells.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/text.h"
#include "core/identification/data_table.h"
#include "core/identification/reading/units.h"

namespace oscilla::reading {
namespace {

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Also the minus signs of typesetting.
bool skip_minus(std::string_view& text) {
    return skip(text, "-") || (text.starts_with('\xE2') && (skip(text, "−") || skip(text, "–")));
}

std::string_view without_blanks(std::string_view text) {
    const auto is_plain = [](char letter) { return letter > ' ' && letter < '\x7F'; };
    return text.empty() || (is_plain(text.front()) && is_plain(text.back())) ? text : trimmed(text);
}

std::size_t count_digits(std::string_view text) {
    std::size_t count = 0;
    while (count < text.size() && is_digit(text[count])) ++count;
    return count;
}

/// A number as `from_chars` wants it.
class Spelling {
public:
    void add(std::string_view piece) {
        if (size_ + piece.size() <= letters_.size()) piece.copy(letters_.data() + size_, piece.size());
        size_ += piece.size();
    }
    std::size_t take_digits(std::string_view& text) {
        const std::size_t count = count_digits(text);
        add(text.substr(0, count));
        text.remove_prefix(count);
        return count;
    }
    bool read(double& value) const {
        return size_ <= letters_.size() &&
               std::from_chars(letters_.data(), letters_.data() + size_, value).ec == std::errc();
    }

private:
    std::array<char, 80> letters_{};
    std::size_t size_ = 0;
};

/// Takes the groups of three digits that follow the leading ones, where these can only be thousands. Returns what
/// separates them.
std::string_view take_thousands(std::string_view& text, Spelling& spelling, bool& doubtful) {
    for (const std::string_view gap : {",", ".", " ", "'", "’", "\u00A0", "\u202F", "\u2009"}) {
        std::string_view rest = text;
        int groups = 0;
        for (; rest.starts_with(gap) && count_digits(rest.substr(gap.size())) == 3; ++groups)
            rest.remove_prefix(gap.size() + 3);
        if (groups == 0) continue;
        if (groups == 1 && (gap == "," || gap == ".") && !rest.starts_with(',') && !rest.starts_with('.')) {
            doubtful = !rest.starts_with('e') && !rest.starts_with('E');
            return {};
        }
        while (groups-- > 0 && skip(text, gap)) spelling.take_digits(text);
        return gap;
    }
    return {};
}

/// Takes a number from the front of `text`.
bool take_number(std::string_view& text, Cell& cell) {
    Spelling spelling;
    if (!skip(text, "+") && skip_minus(text)) spelling.add("-");
    const bool may_group = !text.starts_with('0');
    std::size_t digits = spelling.take_digits(text);
    const bool has_three_behind = text.size() > 3 && (!is_digit(text[1]) || count_digits(text.substr(1)) == 3);
    if (may_group && digits >= 1 && digits <= 3 && has_three_behind) {
        const std::string_view gap = take_thousands(text, spelling, cell.doubtful);
        if (!gap.empty() && text.starts_with(gap)) return false;
        if (gap == "," || gap == ".") cell.mark = gap == "," ? '.' : ',';
    }
    if (text.starts_with('.') || text.starts_with(',')) {
        cell.mark = text[0];
        text.remove_prefix(1);
        spelling.add(".");
        digits += spelling.take_digits(text);
    }
    if (digits == 0) return false;
    if (std::string_view rest = text; skip(rest, "e") || skip(rest, "E") || skip(rest, "D")) {
        const bool negative = !skip(rest, "+") && skip_minus(rest);
        if (count_digits(rest) > 0) {
            spelling.add(negative ? "e-" : "e");
            spelling.take_digits(text = rest);
        }
    }
    return spelling.read(cell.value);
}

bool read_amount(std::string_view text, Cell& cell) {
    // A spreadsheet may show −3.5 as (3.5) or 3.5-. A row of (1), (2), … only numbers the columns.
    const bool is_bracketed = text.starts_with('(') && text.ends_with(')');
    if (is_bracketed) text = text.substr(1, text.size() - 2);
    if (!take_number(text, cell)) return false;
    if (is_bracketed ? text.empty() && cell.mark != 0 : text == "-") {
        cell.value = -std::abs(cell.value);
        text = {};
    } else if (is_bracketed) {
        return false;
    }
    cell.unit = without_blanks(text);
    cell.kind = Cell::Kind::number;
    return cell.unit.empty() || is_unit(cell.unit);
}

bool marks_a_gap(std::string_view text) {
    constexpr std::array<std::string_view, 12> words{"nan",  "-nan", "na", "n/a", "#n/a", "#nv",
                                                     "null", "none", "?",  "–",   "—",    "."};
    if (text.find_first_not_of("-=") == std::string_view::npos) return true;
    return text.size() <= 4 && std::ranges::find(words, lower_case(text)) != words.end();
}

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

void skip_blanks(std::string_view& text) {
    while (!text.empty() && is_blank(text[0])) text.remove_prefix(1);
}

/// Where the quote closes that the text opens with; 0 if it does not.
std::size_t closing_quote(std::string_view text) {
    if (!text.starts_with('"')) return 0;
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
    return at == std::string_view::npos ? 0 : at;
}

/// Between blanks, "x = 3", "Time (s)", "t / s" and "12:00:01 PM" are one cell each.
std::size_t word_length(std::string_view text) {
    std::size_t end = closing_quote(text);
    for (;;) {
        while (end < text.size() && !is_blank(text[end])) ++end;
        std::string_view rest = text.substr(end);
        skip_blanks(rest);
        if (rest.empty()) return end;
        const bool joins = std::string_view(":=/").find(text[end - 1]) != std::string_view::npos ||
                           std::string_view("([=/").find(rest[0]) != std::string_view::npos ||
                           (!is_digit(rest[0]) && is_digit(text[end - 1]) && !is_letter(text[0]) &&
                            (rest.starts_with("AM") || rest.starts_with("PM")));
        if (!joins) return end;
        end = text.size() - rest.size() + 1;
    }
}

std::string_view unquoted(std::string_view text) {
    text = without_blanks(text);
    if (text.starts_with("=\"")) text.remove_prefix(1);  // as a spreadsheet keeps a number as text
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? without_blanks(text.substr(1, text.size() - 2)) : text;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

Cell read_cell(std::string_view text) {
    text = unquoted(text);
    if (text.empty()) return {};
    if (Cell cell{.text = text}; read_amount(text.substr(text[0] == '\'' ? 1 : 0), cell)) return cell;
    if (Cell cell{.text = text}; read_clock(text, cell)) return cell;
    if (marks_a_gap(text)) return {.text = text};
    if (const std::size_t sign = text.find_first_of(":="); sign != std::string_view::npos && is_letter(text[0])) {
        Cell cell{.text = text, .label = without_blanks(text.substr(0, sign))};
        if (cell.label.find_first_of(",;\t|") == std::string_view::npos &&
            read_amount(without_blanks(text.substr(sign + 1)), cell))
            return cell;
    }
    return {.kind = Cell::Kind::text, .text = text};
}

void read_cells(std::string_view line, char separator, std::vector<Cell>& cells) {
    cells.clear();
    if (line.size() > 8 && line[2] == ':') {
        const std::size_t arrow = line.substr(0, 20).find(" ->");
        if (Cell stamp{.text = line.substr(0, arrow)};
            arrow != std::string_view::npos && read_clock(stamp.text, stamp)) {
            cells.push_back(stamp);
            line.remove_prefix(arrow + 3);
        }
    }
    while (cells.size() <= max_data_columns) {
        if (separator == ' ') {
            skip_blanks(line);
            if (line.empty()) return;
            const std::size_t length = word_length(line);
            const Cell cell = read_cell(line.substr(0, length));
            line.remove_prefix(length);
            Cell* before = cells.empty() ? nullptr : &cells.back();
            if (cell.kind == Cell::Kind::text && before != nullptr && before->kind == Cell::Kind::number &&
                before->unit.empty() && is_unit(cell.text)) {
                before->unit = cell.text;
            } else {
                cells.push_back(cell);
            }
            continue;
        }
        while (line.starts_with(' ')) line.remove_prefix(1);
        const std::size_t end = line.find(separator, closing_quote(line));
        cells.push_back(read_cell(line.substr(0, end)));
        if (end == std::string_view::npos) return;
        line.remove_prefix(end + 1);
    }
}

std::string cell_text(const Cell& cell) {
    std::string text;
    for (std::size_t at = 0; at < cell.text.size(); ++at) {
        text += cell.text[at] == '\n' ? ' ' : cell.text[at];
        if (text.back() == '\r') text.pop_back();
        if (cell.text.substr(at).starts_with("\"\"")) ++at;
    }
    return text;
}

}  // namespace oscilla::reading
