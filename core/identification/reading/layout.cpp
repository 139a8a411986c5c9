#include "core/identification/reading/layout.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace oscilla::reading {
namespace {

struct Separator {
    std::string_view name;
    char letter;
};
/// Of two that explain a file equally well, the earlier is taken.
constexpr std::array<Separator, 5> separators{
    {{"tab", '\t'}, {"semicolon", ';'}, {"bar", '|'}, {"comma", ','}, {"space", ' '}}};

std::size_t line_end(std::string_view text, std::size_t at) {
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') ++at;
    return at;
}

/// Past LF, CR, CR LF or the CR CR LF of a file that was converted twice.
std::size_t past_line_end(std::string_view text, std::size_t at) {
    if (text.substr(at).starts_with("\r\r\n")) return at + 3;
    return std::min(at + (text.substr(at).starts_with("\r\n") ? 2 : 1), text.size());
}

bool leaves_a_cell_open(std::string_view line) {
    if (line.find('"') == std::string_view::npos) return false;
    bool open = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"')
            open = !open && (at == 0 || std::string_view(",;\t|\"").find(line[at - 1]) != std::string_view::npos);
    }
    return open;
}

/// The beginning, where a short file has its data, and the middle and end, which lie past any settings.
std::vector<Line> sample_of(const std::vector<Line>& lines) {
    constexpr std::size_t stretch = 200;
    std::vector<Line> sample;
    for (std::size_t k = 0; k < lines.size(); ++k) {
        const bool taken =
            k < stretch || k + stretch >= lines.size() || (k >= lines.size() / 2 && k < lines.size() / 2 + stretch);
        if (taken && !comment_in(lines[k].text)) sample.push_back(lines[k]);
    }
    return sample;
}

/// The digits that end up in values speak for a separator, and those in scraps such as "25;0" against it.
double merit_of(char separator, const std::vector<Line>& sample) {
    double merit = 0;
    std::vector<Cell> cells;
    for (const Line& line : sample) {
        const std::size_t arrow = line.text.find(" -> ");  // a time stamp is read alike with any separator
        read_cells(line.text.substr(arrow == std::string_view::npos ? 0 : arrow + 4), separator, cells);
        for (const Cell& cell : cells) {
            const auto digits = static_cast<double>(std::ranges::count_if(cell.text, is_digit));
            if (cell.is_value()) merit += cells.size() > 1 ? digits : digits / 2;
            if (cell.kind == Cell::Kind::text &&
                cell.text.find_first_not_of("0123456789.,;|+-eE\" \t") == std::string_view::npos)
                merit -= 3 * digits;
        }
    }
    return separator == ' ' ? 0.75 * merit : merit;  // blanks also stand inside cells
}

/// Rows such as "3,25" are two whole numbers or one with a decimal comma.
char comma_or_none(const std::vector<Line>& sample, const Dialect& dialect) {
    const Line* heading = nullptr;
    const Line* first = nullptr;
    bool has_fractions = false;
    std::vector<Cell> cells;
    for (const Line& line : sample) {
        read_cells(line.text, ',', cells);
        if (!std::ranges::all_of(cells, &Cell::is_value)) {
            if (first == nullptr) heading = &line;
            continue;
        }
        const Cell whole = read_cell(line.text);
        if (whole.kind != Cell::Kind::number || whole.mark == '.') return ',';
        if (first == nullptr) first = &line;
        has_fractions = has_fractions || cells.size() == 1 || (cells[1].text.size() > 1 && cells[1].text[0] == '0');
    }
    if (first == nullptr || dialect.decimal == "point") return ',';
    if (heading != nullptr && heading->text.find(',') != std::string_view::npos) return ',';
    if (has_fractions || dialect.decimal == "comma") return '\t';
    Dialect two = dialect;
    Dialect one = dialect;
    two.separator = "comma";
    one.decimal = "comma";
    throw Ambiguity({{.line = first->number},
                     say("'%1' can be two columns, or one number with a decimal comma. Choose the separator or the "
                         "decimal mark.",
                         first->text)},
                    {{say("Two columns"), two}, {say("Decimal commas"), one}});
}

char choose_separator(const std::vector<Line>& sample, const Dialect& dialect) {
    if (!dialect.separator.empty()) {
        const auto* chosen = std::ranges::find(separators, dialect.separator, &Separator::name);
        if (chosen != separators.end()) return chosen->letter;
        throw Error(say("there is no separator '%1'. Use comma, semicolon, tab, bar or space.", dialect.separator));
    }
    if (const std::string_view first = sample[0].text; first.size() >= 5 && lower_case(first.substr(0, 4)) == "sep=")
        return first[4];
    char best = '\t';
    double most = 0;
    for (const Separator& separator : separators) {
        if (const double merit = merit_of(separator.letter, sample); merit > most) {
            most = merit;
            best = separator.letter;
        }
    }
    return best == ',' ? comma_or_none(sample, dialect) : best;
}

/// A letter for each cell, up to the last that is not empty.
std::string shape_of(const std::vector<Cell>& cells) {
    std::string shape;
    for (const Cell& cell : cells) {
        shape += cell.is_value() ? 'v' : cell.kind == Cell::Kind::text ? 't' : ' ';
        if (!cell.label.empty()) shape += '=' + std::to_string(std::hash<std::string_view>()(cell.label));
    }
    return shape.substr(0, shape.find_last_not_of(' ') + 1);
}

}  // namespace

std::vector<Line> split_lines(std::string_view text) {
    constexpr int most_lines_in_a_row = 6;
    std::vector<Line> lines;
    int number = 1;
    for (std::size_t at = 0; at < text.size(); ++number) {
        std::size_t end = line_end(text, at);
        const int first = number;
        std::size_t further = end;
        for (int more = 1;
             more < most_lines_in_a_row && further < text.size() && leaves_a_cell_open(text.substr(at, further - at));
             ++more) {
            further = line_end(text, past_line_end(text, further));
            if (leaves_a_cell_open(text.substr(at, further - at))) continue;
            end = further;
            number += more;
        }
        const std::string_view line = text.substr(at, end - at);
        if (line.find_first_not_of(" \t\f\x1A") != std::string_view::npos) lines.push_back({line, first});
        at = past_line_end(text, end);
    }
    return lines;
}

bool ends_open(std::string_view text) {
    const std::size_t last = text.find_last_not_of(" \t\f\x1A");
    return last != std::string_view::npos && text[last] != '\n' && text[last] != '\r';
}

std::optional<std::string_view> comment_in(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (!line.starts_with('#') && !line.starts_with('%') && !line.starts_with("//")) return std::nullopt;
    return line.substr(std::min(line.find_first_not_of("#%/ "), line.size()));
}

Layout infer_layout(const std::vector<Line>& lines, const Dialect& dialect) {
    const std::vector<Line> sample = sample_of(lines);
    if (sample.empty())
        throw Error(lines.empty() ? say("the file is empty.") : say("the file holds nothing but comments."));
    Layout layout{choose_separator(sample, dialect)};
    std::vector<Cell> cells;
    std::string shape;
    double weight = 0;
    double most = 0;
    for (const Line& line : sample) {
        read_cells(line.text, layout.separator, cells);
        std::string next = shape_of(cells);
        if (next.empty()) continue;
        if (next != shape) weight = 0;
        shape = std::move(next);
        const auto values = std::ranges::count(shape, 'v');
        if (values == 0) continue;
        weight += shape[0] == 't' && values == 1 ? 0.1 : 1;  // a list of settings looks like the former
        if (weight < most) continue;
        layout.typical = cells;
        most = weight;
    }
    for (int k = 0; k < std::ssize(layout.typical); ++k) {
        if (layout.typical[k].is_value()) layout.numeric.push_back(k);
    }
    if (layout.numeric.empty()) throw Error(say("the file holds no rows of numbers."));
    return layout;
}

}  // namespace oscilla::reading
