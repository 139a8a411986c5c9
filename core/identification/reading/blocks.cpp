#include "core/identification/reading/blocks.h"

#include <algorithm>
#include <utility>

namespace oscilla::reading {
namespace {

enum class LineKind : std::uint8_t {
    blank,
    row,
    annotated_row,  ///< with text where a typical row has none: settings beside the data, or no row at all
    header,
    other,
};

struct SortedLine {
    LineKind kind = LineKind::blank;
    int cells = 0;
    int width = 0;   ///< up to its last value
    double key = 0;  ///< its first value
};

SortedLine sort_line(const Line& line, const Layout& layout, std::vector<Cell>& cells) {
    read_cells(line.text, layout.separator, cells);
    SortedLine sorted{.cells = static_cast<int>(cells.size())};
    int values = 0;
    int misfits = 0;
    int texts = 0;
    bool annotated = false;
    for (int k = 0; k < sorted.cells; ++k) {
        if (is_misfit(cells[k], k, layout)) {
            misfits += k == layout.numeric[0] ? sorted.cells : 1;  // "Mean" in place of a time
        } else if (cells[k].is_value()) {
            if (values++ == 0) sorted.key = cells[k].value;
            sorted.width = k + 1;
        } else if (cells[k].kind == Cell::Kind::text) {
            ++texts;
            annotated = annotated || k >= std::ssize(layout.typical) || layout.typical[k].kind != Cell::Kind::text;
        }
    }
    const auto is_filled = [&](int k) { return k < sorted.cells && cells[k].kind == layout.typical[k].kind; };
    const bool is_remark =
        (texts > 0 || misfits > 0) && (std::ranges::none_of(layout.numeric, is_filled) || comment_in(line.text));
    if (values + misfits + texts == 0) return sorted;
    if (values > 0 && values >= misfits && !is_remark) {
        sorted.kind = annotated || misfits > 0 ? LineKind::annotated_row : LineKind::row;
    } else {
        const bool is_wide = layout.numeric.size() > 1;
        if (is_wide && layout.separator == ' ' && !comment_in(line.text)) cells = header_cells(line, layout);
        sorted.kind = is_wide && could_be_header(cells, layout) ? LineKind::header : LineKind::other;
    }
    return sorted;
}

/// Rows with no header between them.
struct Stretch {
    Header header;
    std::vector<std::size_t> rows;
    std::size_t plain = 0;  ///< how many of them are not annotated
};

std::vector<Stretch> find_stretches(const std::vector<Line>& lines, const std::vector<SortedLine>& sorted,
                                    const Layout& layout) {
    std::vector<Stretch> stretches;
    std::size_t past_last_row = 0;
    bool has_header = true;
    for (std::size_t k = 0; k < lines.size(); ++k) {
        has_header = has_header || sorted[k].kind == LineKind::header;
        if (sorted[k].kind != LineKind::row && sorted[k].kind != LineKind::annotated_row) continue;
        const bool follows_scrap =
            !stretches.empty() && k > past_last_row &&
            (stretches.back().plain == 0 || (stretches.size() == 1 && stretches[0].rows.size() < 3));
        if (std::exchange(has_header, false) || follows_scrap) {
            Header header = read_header(std::span(lines).subspan(past_last_row, k - past_last_row), layout);
            // A header that is repeated on each page, or a remark that looks like one, begins no new table.
            const bool goes_on = !stretches.empty() && stretches.back().plain > 0 &&
                                 (header.names.empty() ||
                                  (sorted[k].key >= sorted[past_last_row - 1].key &&
                                   (header.names == stretches.back().header.names || stretches.back().plain >= 3)));
            if (!goes_on) stretches.push_back({std::move(header)});
        }
        stretches.back().rows.push_back(k);
        stretches.back().plain += sorted[k].kind == LineKind::row ? 1 : 0;
        past_last_row = k + 1;
    }
    // Settings with numbers in them make short stretches too.
    std::size_t most = 0;
    for (const Stretch& stretch : stretches) most = std::max(most, stretch.plain);
    std::erase_if(stretches, [&](const Stretch& stretch) { return stretch.plain < std::min<std::size_t>(most, 3); });
    return stretches;
}

std::size_t cell_count(const Line& line, char separator) {
    std::vector<Cell> cells;
    read_cells(line.text, separator, cells);
    return cells.size();
}

/// How many characters the line's last number has after its decimal mark, or in all if it has none.
std::size_t last_figures(const Line& line, char separator) {
    std::vector<Cell> cells;
    read_cells(line.text, separator, cells);
    const Cell& last = cells.back();
    if (last.kind != Cell::Kind::number) return 0;
    return last.mark != 0 ? 100 + last.text.size() - last.text.rfind(last.mark) : last.text.size();
}

/// Drops the rows whose cells cannot be told to their columns, and returns their indices.
std::vector<std::size_t> drop_odd_rows(Stretch& stretch, const std::vector<SortedLine>& sorted, const Layout& layout) {
    const int typical = layout.numeric.back() + 1;
    const int named = std::max(static_cast<int>(stretch.header.names.size()), static_cast<int>(layout.typical.size()));
    const auto is_wide = [&](std::size_t row) {
        return sorted[row].kind == LineKind::row && sorted[row].width > named;
    };
    const bool wide_is_rare = std::ranges::count_if(stretch.rows, is_wide) <= 1 + std::ssize(stretch.rows) / 50;
    const auto is_short = [&](std::size_t row) { return sorted[row].cells < typical; };
    // Without a header, a short row may have lost its first cells, as a serial log's first line does.
    const bool short_is_rare = std::ranges::count_if(stretch.rows, is_short) <= 2 + std::ssize(stretch.rows) / 50;
    const bool drops_short = layout.separator == ' ' || (stretch.header.names.empty() && short_is_rare);
    std::vector<std::size_t> dropped;
    std::erase_if(stretch.rows, [&](std::size_t row) {
        const bool is_odd = (wide_is_rare && is_wide(row)) || (drops_short && is_short(row));
        if (is_odd) dropped.push_back(row);
        return is_odd;
    });
    return dropped;
}

}  // namespace

bool is_cut_off(const std::vector<std::size_t>& rows, const std::vector<Line>& lines, char separator) {
    constexpr std::size_t compared = 12;
    if (rows.size() < 3 || rows.back() + 1 != lines.size()) return false;
    const Line& before = lines[rows[rows.size() - 2]];
    if (cell_count(lines.back(), separator) < cell_count(before, separator)) return true;
    const std::size_t figures = last_figures(before, separator);
    const auto is_alike = [&](std::size_t row) { return last_figures(lines[row], separator) == figures; };
    const auto count = static_cast<std::ptrdiff_t>(std::min(rows.size(), compared));
    return last_figures(lines.back(), separator) < figures && std::all_of(rows.end() - count, rows.end() - 1, is_alike);
}

bool is_misfit(const Cell& cell, std::size_t place, const Layout& layout) {
    if (place >= layout.typical.size() || !layout.typical[place].is_value() || cell.kind == Cell::Kind::empty)
        return false;
    return cell.kind != layout.typical[place].kind || cell.label != layout.typical[place].label;
}

Block find_block(const std::vector<Line>& lines, const Layout& layout, const Dialect& dialect, bool is_open) {
    std::vector<SortedLine> sorted;
    sorted.reserve(lines.size());
    std::vector<Cell> cells;
    for (const Line& line : lines) sorted.push_back(sort_line(line, layout, cells));
    std::vector<Stretch> stretches = find_stretches(lines, sorted, layout);
    if (stretches.empty()) throw Error(say("the file holds no rows of numbers."));
    if (dialect.block > std::ssize(stretches))
        throw Error(
            say("there is no table %1: the file holds %2.", dialect.block, static_cast<double>(stretches.size())));
    const auto chosen = dialect.block > 0 ? stretches.begin() + dialect.block - 1
                                          : std::ranges::max_element(stretches, {}, &Stretch::plain);

    std::vector<std::optional<Skip>> reasons(lines.size(), Skip::no_data);
    std::fill_n(reasons.begin(), stretches[0].rows[0], Skip::above);
    std::fill(reasons.begin() + static_cast<std::ptrdiff_t>(stretches.back().rows.back()), reasons.end(), Skip::below);
    Block block{.header = chosen->header, .number = static_cast<int>(chosen - stretches.begin()) + 1};
    for (const Stretch& stretch : stretches) {
        block.starts.push_back(lines[stretch.rows[0]].number);
        for (const std::size_t row : stretch.rows) reasons[row] = Skip::other_table;
    }
    if (is_open && is_cut_off(chosen->rows, lines, layout.separator)) {
        reasons.back() = Skip::cut_off;
        chosen->rows.pop_back();
    }
    for (const std::size_t row : drop_odd_rows(*chosen, sorted, layout)) reasons[row] = Skip::wrong_width;
    block.rows = std::move(chosen->rows);
    if (block.rows.empty())
        throw Error(say("the rows of this table have fewer cells than those of the file's longest."));
    for (const std::size_t row : block.rows) reasons[row].reset();
    for (std::size_t k = 0; k < lines.size(); ++k) {
        if (reasons[k] && sorted[k].kind != LineKind::blank &&
            std::ranges::count(block.header.lines, lines[k].number) == 0)
            block.skipped[*reasons[k]].push_back(lines[k].number);
    }
    return block;
}

}  // namespace oscilla::reading
