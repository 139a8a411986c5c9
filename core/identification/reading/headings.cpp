#include "core/identification/reading/headings.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/model/quantity.h"

namespace oscilla::reading {
namespace {

std::string_view without_brackets(std::string_view text) {
    const bool bracketed =
        (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
    return bracketed ? trimmed(text.substr(1, text.size() - 2)) : text;
}

bool is_units_row(const std::vector<Cell>& cells, const Layout& layout) {
    int balance = 0;
    for (const int k : layout.numeric) {
        if (k >= std::ssize(cells) || cells[k].kind == Cell::Kind::empty) continue;
        balance += without_brackets(cells[k].text) != cells[k].text || is_unit(cells[k].text) ? 2 : -1;
    }
    return balance > 0;
}

/// Names that have blanks in them, and nothing but blanks between them. `ends_name` gets the name so far, and the
/// blanks behind it.
std::vector<Cell> split_names(std::string_view text, bool (*ends_name)(std::string_view, std::string_view)) {
    std::vector<Cell> cells;
    text = trimmed(text);
    for (std::size_t at = 0; !text.empty() && cells.size() <= max_data_columns;) {
        const std::size_t end = std::min(text.find_first_of(" \t", at), text.size());
        at = std::min(text.find_first_not_of(" \t", end), text.size());
        if (at < text.size() && !ends_name(text.substr(0, end), text.substr(end, at - end))) continue;
        cells.push_back(read_cell(text.substr(0, end)));
        text.remove_prefix(std::exchange(at, 0));
    }
    return cells;
}

bool has_wide_gap(std::string_view /*name*/, std::string_view gap) { return gap != " "; }

/// "Position x (m)", "Weg in cm", "t / s" and "t/s" are whole.
bool ends_with_unit(std::string_view name, std::string_view /*gap*/) {
    if (name.ends_with(')') || name.ends_with(']')) return true;
    const std::size_t blank = name.rfind(' ');
    const std::string_view word = name.substr(blank + 1);
    const std::string_view before = name.substr(0, blank + 1);
    if (before.ends_with(" in ") || before.ends_with(" / ")) return is_unit(word);
    return word.find('/') != std::string_view::npos && is_unit(word.substr(word.find('/') + 1));
}

std::string name_in(const Cell& cell) {
    if (cell.kind == Cell::Kind::empty || cell.kind == Cell::Kind::clock) return {};
    std::string name = cell_text(cell);
    if (const std::size_t key = name.find("=\""); key != std::string::npos) name.erase(0, key + 1);
    if (name.starts_with('"')) std::erase(name, '"');
    return name;
}

/// Where runs lie side by side, their columns have the same names, and the row above tells them apart.
bool add_run_names(std::vector<std::string>& names, const std::vector<Cell>& runs) {
    const auto repeats = [&](const std::string& name) { return !name.empty() && std::ranges::count(names, name) > 1; };
    const auto named = std::ranges::count(runs, Cell::Kind::text, &Cell::kind);
    if (named < 2 || std::ranges::none_of(names, repeats)) return false;
    std::string run;
    for (std::size_t k = 0; k < names.size(); ++k) {
        if (k < runs.size() && runs[k].kind == Cell::Kind::text) run = name_in(runs[k]);
        if (!run.empty() && !names[k].empty()) names[k] = run + ": " + names[k];
    }
    return true;
}

std::string letters_of(std::string_view text) {
    std::string key = lower_case(text);
    std::erase_if(key, [](char letter) {
        return static_cast<unsigned char>(letter) < 0x80 && !is_letter(letter) && !is_digit(letter);
    });
    return key;
}

}  // namespace

Heading split_unit(const std::string& header) {
    const std::string_view text = header;
    if (const std::size_t open = text.rfind("（"); open != std::string_view::npos && text.ends_with("）") && open > 0) {
        const std::string_view inside = text.substr(open + std::string_view("（").size());
        return {std::string(trimmed(text.substr(0, open))), unit_symbol(trimmed(inside.substr(0, inside.rfind("）"))))};
    }
    if (const std::size_t open = text.find_last_of("(["); open != std::string_view::npos && open > 0) {
        const std::size_t close = text.find_first_of(")]", open);
        const std::string_view inside = trimmed(text.substr(open + 1, close - open - 1));
        if (close != std::string_view::npos && inside != "t")
            return {std::string(trimmed(text.substr(0, open))) + header.substr(close + 1), unit_symbol(inside)};
    }
    for (const std::string_view mark : {" / ", " in ", "/", "_", " "}) {
        for (std::size_t at = text.find(mark, 1); at != std::string_view::npos; at = text.find(mark, at + 1)) {
            std::string unit = header.substr(at + mark.size());
            std::ranges::replace(unit, '_',
                                 unit.starts_with("deg") && unit.find("_s") == std::string::npos ? ' ' : '/');
            if (is_unit(unit)) return {header.substr(0, at), unit_symbol(unit)};
        }
    }
    return {header, header == "millis" ? "ms" : header == "micros" ? "µs" : ""};
}

bool names_time(const std::string& header) {
    const std::string name = split_unit(header).name;
    std::string words = name.size() > 1 ? lower_case(name) : name;  // T is a temperature
    std::ranges::replace_if(
        words, [](char letter) { return static_cast<unsigned char>(letter) < 0x80 && !is_letter(letter); }, ' ');
    return std::ranges::any_of(split(words, ' '), [&](const std::string& word) {
        if (word == "t") return name.find('t') != std::string::npos && name.find("(t)") == std::string::npos;
        return is_among(
            word, " time times tout timestamp elapsed seconds millis micros zeit uhrzeit temps tiempo tijd tid czas ");
    });
}

std::vector<Cell> header_cells(const Line& line, const Layout& layout) {
    std::vector<Cell> cells;
    const std::optional<std::string_view> comment = comment_in(line.text);
    read_cells(line.text, layout.separator, cells);
    const bool is_name = cells.size() > 1 && cells[0].text == "#" && layout.separator != ' ';  // of a row number
    if (comment && !is_name) read_cells(*comment, layout.separator, cells);
    const bool has_blanks = layout.separator == ' ';
    const std::size_t width = has_blanks ? layout.typical.size() : layout.numeric.back() + 1;
    if (has_blanks ? cells.size() == width : cells.size() >= width) return cells;
    const std::string_view text = comment.value_or(line.text);
    for (const char separator : {'\t', ';', ',', ' '}) {
        std::vector<Cell> other;
        read_cells(text, separator, other);
        if (other.size() != width || separator == layout.separator) continue;
        // A title or a remark may have as many words as there are columns.
        const bool is_prose =
            separator == ' ' ? cells.size() == 1 && !comment : has_blanks && cells.size() > width && separator == ',';
        if (!is_prose || names_time(std::string(other[0].text))) return other;
    }
    for (const auto ends_name : {has_wide_gap, ends_with_unit}) {
        if (std::vector<Cell> other = split_names(text, ends_name); other.size() == width) return other;
    }
    return cells;
}

bool could_be_header(const std::vector<Cell>& cells, const Layout& layout) {
    if (std::ssize(cells) <= layout.numeric.back()) return false;
    if (layout.separator == ' ' && cells.size() != layout.typical.size()) return false;
    std::size_t named = 0;
    std::size_t numbered = 0;  // as an oscilloscope names its channels
    for (const int k : layout.numeric) {
        const Cell& cell = cells[k];
        named += cell.kind == Cell::Kind::text ? 1 : 0;
        if (cell.kind != Cell::Kind::number) continue;
        if (cell.mark != 0 || !cell.label.empty() || named == 0) return false;
        ++numbered;
    }
    const bool last_is_named = cells[layout.numeric.back()].kind == Cell::Kind::text;
    return 2 * (named + numbered) + (last_is_named ? 1 : 0) > layout.numeric.size();
}

Header read_header(std::span<const Line> above, const Layout& layout) {
    constexpr std::size_t furthest = 5;
    std::vector<std::vector<Cell>> rows;  // upwards
    std::vector<int> numbers;
    for (auto line = above.rbegin(); line != above.rend() && rows.size() < furthest; ++line) {
        std::vector<Cell> cells = header_cells(*line, layout);
        if (std::ranges::count(cells, Cell::Kind::empty, &Cell::kind) == std::ssize(cells)) continue;
        rows.push_back(std::move(cells));
        numbers.push_back(line->number);
    }
    const auto names_columns = [&](std::size_t k) { return k < rows.size() && could_be_header(rows[k], layout); };
    const auto has_units = [&](std::size_t k) { return names_columns(k + 1) && is_units_row(rows[k], layout); };
    std::size_t at = 0;
    while (at < rows.size() && !names_columns(at) && !has_units(at)) ++at;
    if (at == rows.size()) return {};
    // Below names without a number among them, "#DIV/0!, 10, 0" is a spoilt row and no list of numbered channels.
    const auto has_numbers = [&](std::size_t k) { return std::ranges::any_of(rows[k], &Cell::is_value); };
    if (has_numbers(at) && !has_units(at) && names_columns(at + 1) && !has_numbers(at + 1) &&
        std::ranges::count(rows[at], Cell::Kind::text, &Cell::kind) == 1 && !names_time(std::string(rows[at][0].text)))
        ++at;

    Header header{.lines = {numbers[at]}};
    const std::vector<Cell> units = has_units(at) ? rows[at++] : std::vector<Cell>();
    header.lines.push_back(numbers[at]);
    for (std::size_t k = 0; k < rows[at].size(); ++k) {
        std::string& name = header.names.emplace_back(name_in(rows[at][k]));
        const std::string unit = k < units.size() && units[k].kind == Cell::Kind::text ? name_in(units[k]) : "";
        if (!without_brackets(unit).empty() && !name.empty() &&
            split_unit(name).unit != unit_symbol(without_brackets(unit)))
            name += " (" + std::string(without_brackets(unit)) + ")";
    }
    if (at + 1 < rows.size() && add_run_names(header.names, rows[at + 1])) header.lines.push_back(numbers[at + 1]);
    return header;
}

void note_setting(const std::string& header, const Cell& value, int line, Timing& timing) {
    if (value.kind != Cell::Kind::number) return;
    const Heading heading = split_unit(header);
    const std::string key = letters_of(heading.name);
    const std::string unit = value.unit.empty() ? heading.unit : unit_symbol(value.unit);
    const auto in = [&](const char* si) { return unit.empty() ? 1 : conversion_factor(unit, si).value_or(0); };
    double interval = 0;
    if (is_among(key, " x0 t0 start tstart xzero ")) timing.start = value.value * in("s");
    if (is_among(key,
                 " deltax deltat dt δt Δt interval sampleinterval samplinginterval sampleperiod samplingperiod "
                 "timestep tinterval timeinterval increment xincrement xincr abtastintervall messintervall "))
        interval = value.value * in("s");
    if (is_among(key, " samplerate samplingrate samplefrequency samplingfrequency fs abtastrate ") && in("Hz") > 0)
        interval = 1 / (value.value * in("Hz"));
    if (interval > 0 && interval < 1e12) timing = {timing.start, interval, line};
}

Timing stated_timing(std::span<const Line> lines, char separator) {
    Timing timing;
    std::vector<Cell> cells;
    std::vector<Cell> before;
    for (const Line& line : lines) {
        const std::string_view text = comment_in(line.text).value_or(line.text);
        const Cell whole = read_cell(text);
        note_setting(std::string(whole.label), whole, line.number, timing);
        read_cells(text, separator, cells);
        for (std::size_t k = 0; k < cells.size(); ++k) {
            Cell value = cells[k];
            if (value.unit.empty() && k + 1 < cells.size() && is_unit(cells[k + 1].text))
                value.unit = cells[k + 1].text;
            // A setting's name stands in its own cell, to its left, or above it in a row that is no row of data.
            note_setting(std::string(value.label), value, line.number, timing);
            if (k > 0 && cells[k - 1].kind == Cell::Kind::text)
                note_setting(cell_text(cells[k - 1]), value, line.number, timing);
            if (k < before.size() && before[k].kind == Cell::Kind::text && cells[0].kind == Cell::Kind::text)
                note_setting(cell_text(before[k]), value, line.number, timing);
        }
        before = cells;
    }
    return timing;
}

}  // namespace oscilla::reading
