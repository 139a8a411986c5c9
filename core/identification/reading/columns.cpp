#include "core/identification/reading/columns.h"

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/clock_columns.h"
#include "core/model/quantity.h"

namespace oscilla::reading {
namespace {

/// NaN if the units measure different things.
double factor_between(const std::string& from, const std::string& to) {
    return conversion_factor(from, to).value_or(1 / conversion_factor(to, from).value_or(NAN));
}

/// What the cells of one column have shown so far.
struct Tally {
    std::vector<double> values;
    std::vector<double> month_first;                     ///< for each clock
    std::vector<std::pair<std::size_t, Cell>> texts;     ///< with their rows
    std::vector<std::pair<std::size_t, char>> doubtful;  ///< rows and their marks
    Cell first{}, first_doubtful{};                      ///< among the values
    std::size_t filled = 0, points = 0, commas = 0, past_last = 0;
    bool has_hundreds = false;  ///< whole numbers of three digits, which 1.002 may follow

    [[nodiscard]] bool is_text() const { return texts.size() > filled; }

    void take(const Cell& cell, std::size_t row, bool is_misfit) {
        if (cell.kind == Cell::Kind::empty) return;
        past_last = row + 1;
        double factor = 1;
        if (filled > 0 && cell.unit != first.unit && !cell.unit.empty() && !first.unit.empty())
            factor = factor_between(unit_symbol(cell.unit), unit_symbol(first.unit));
        if (!cell.is_value() || is_misfit || std::isnan(factor) || std::isinf(cell.value * factor) ||
            (filled > 0 && cell.kind != first.kind)) {
            texts.emplace_back(row, cell);
            return;
        }
        if (filled++ == 0) first = cell;
        values.resize(row, NAN);
        values.push_back(cell.value * factor);
        if (cell.kind == Cell::Kind::clock) {
            month_first.resize(row, NAN);
            month_first.push_back(cell.month_first);
        } else if (cell.doubtful) {
            if (doubtful.empty()) first_doubtful = cell;
            doubtful.emplace_back(row, cell.mark);
        } else {
            points += cell.mark == '.' ? 1 : 0;
            commas += cell.mark == ',' ? 1 : 0;
            has_hundreds =
                has_hundreds || (cell.mark == 0 && std::abs(cell.value) >= 100 && std::abs(cell.value) < 1000);
        }
    }
};

char likelier_mark(std::size_t points, std::size_t commas) {
    return points == commas ? '\0' : points > commas ? '.' : ',';
}

std::vector<Alternative> both_marks(Dialect dialect) {
    dialect.decimal = "point";
    std::vector<Alternative> alternatives{{say("Decimal points"), dialect}};
    dialect.decimal = "comma";
    alternatives.push_back({say("Decimal commas"), dialect});
    return alternatives;
}

/// Decides what 1,234 is: by the user's word, else by the column's other numbers, else by the file's.
void settle_marks(Tally& tally, const std::string& name, char file_mark, const Dialect& dialect, DataTable& table) {
    if (tally.doubtful.empty()) return;
    const Cell& example = tally.first_doubtful;
    char mark = dialect.decimal.empty()      ? likelier_mark(tally.points, tally.commas)
                : dialect.decimal == "comma" ? ','
                                             : '.';
    if (mark == 0 && file_mark != 0 && file_mark != example.mark && table.alternatives.empty()) {
        table.notes.push_back(say("in column '%1', %2 was read as %3, since other columns have the other decimal mark.",
                                  name, example.text, 1000 * example.value));
        table.alternatives = both_marks(dialect);
    }
    if (mark == 0) mark = file_mark;
    if (mark == 0 && example.mark == '.' && !tally.has_hundreds) mark = '.';
    if (mark == 0) {
        throw Ambiguity({{.line = table.lines[tally.doubtful[0].first]},
                         say("'%1' in column '%2' can mean %3 or %4, and no other number in the file tells which. "
                             "Choose the decimal mark.",
                             example.text, name, example.value, 1000 * example.value)},
                        both_marks(dialect));
    }
    for (const auto& [row, own] : tally.doubtful) {
        if (own != mark) tally.values[row] = std::round(1000 * tally.values[row]);
    }
}

bool holds_clock(const Tally& tally) { return tally.first.kind == Cell::Kind::clock && !tally.is_text(); }

/// The columns of clock times, by their places. A column of dates goes into the nearest one of times, and is left out.
std::map<std::size_t, ClockColumn> find_clocks(const std::vector<Tally>& tallies, const std::vector<bool>& settings,
                                               std::size_t rows) {
    std::map<std::size_t, ClockColumn> times;
    std::map<std::size_t, ClockColumn> dates;
    for (std::size_t k = 0; k < tallies.size(); ++k) {
        const Tally& tally = tallies[k];
        if (settings[k] || !holds_clock(tally)) continue;
        ClockColumn column{tally.values, tally.month_first, tally.first.doubtful, std::string(tally.first.text)};
        column.day_first.resize(rows, NAN);
        column.month_first.resize(rows, NAN);
        (holds_only_dates(column) ? dates : times)[k] = std::move(column);
    }
    if (times.empty()) return dates;
    for (const auto& [place, column] : dates) {
        auto nearest = times.upper_bound(place);
        if (nearest == times.end() || (nearest->first > place + 1 && times.contains(place - 1))) --nearest;
        add_dates(nearest->second, column);
    }
    return times;
}

/// The text of a column, whatever its cells hold.
std::vector<std::string> texts_at(std::size_t place, const std::vector<Line>& lines, const Layout& layout,
                                  const Block& block) {
    std::vector<std::string> texts;
    std::vector<Cell> cells;
    for (const std::size_t row : block.rows) {
        read_cells(lines[row].text, layout.separator, cells);
        texts.push_back(place < cells.size() ? cell_text(cells[place]) : "");
    }
    return texts;
}

/// Settings beside the data are a short column of text, and the short columns to its right.
std::vector<bool> find_settings(const std::vector<Tally>& tallies, const Header& header, std::size_t rows) {
    std::vector<bool> settings(tallies.size());
    for (std::size_t k = 0; k < tallies.size(); ++k) {
        const Tally& tally = tallies[k];
        const bool is_short = tally.past_last > 0 && tally.past_last <= 60 && 10 * tally.past_last <= 7 * rows;
        const bool is_named = k < header.names.size() && !header.names[k].empty();
        const bool has_values_beside =
            k + 1 < tallies.size() && tallies[k + 1].past_last > 0 && tallies[k + 1].past_last <= tally.past_last;
        settings[k] = is_short && ((tally.is_text() && (!is_named || has_values_beside)) || (k > 0 && settings[k - 1]));
    }
    return settings;
}

/// With commas for both, each number falls into two cells.
void refuse_split_decimals(const std::vector<Tally>& tallies, const Line& first, const Layout& layout,
                           const Block& block, const Line* above) {
    if (layout.separator != ',' || !block.header.names.empty() || above == nullptr) return;
    std::vector<Cell> names;
    read_cells(above->text, ',', names);
    const auto is_whole = [](const Tally& tally) { return tally.points + tally.commas + tally.doubtful.size() == 0; };
    if (names.size() < 2 || names.size() >= layout.numeric.size() || !std::ranges::all_of(tallies, is_whole) ||
        std::ranges::count(names, Cell::Kind::text, &Cell::kind) < std::ssize(names))
        return;
    throw Error(
        Problem{{.line = first.number},
                say("the header has %1 names, but this row has %2 whole numbers: commas seem to be both the "
                    "separator and the decimal mark. Save the file with semicolons or tabs, or choose the comma "
                    "as the separator.",
                    static_cast<double>(names.size()), static_cast<double>(layout.numeric.size()))});
}

std::string column_name(const Tally& tally, const Header& header, std::size_t place, const DataTable& table,
                        std::set<std::string>& taken) {
    std::string name(trimmed(place < header.names.size() ? header.names[place] : ""));
    if (name.empty()) name = trimmed(tally.first.label);
    if (name.empty())
        name = tally.first.kind == Cell::Kind::clock ? "time" : "column " + std::to_string(table.columns.size() + 1);
    if (!tally.first.unit.empty() && split_unit(name).unit.empty()) name += " (" + std::string(tally.first.unit) + ")";
    return unique_name(name, taken);
}

void place_texts(const Tally& tally, DataTable::Column& column, DataTable& table) {
    if (tally.is_text()) {
        column.texts.resize(table.rows());
        for (std::size_t row = 0; row < table.rows(); ++row) {
            if (!std::isnan(column.values[row])) column.texts[row] = exact_text(column.values[row]);
        }
        for (const auto& [row, cell] : tally.texts) column.texts[row] = cell_text(cell);
        column.values.assign(table.rows(), NAN);
        return;
    }
    std::vector<int> lines;
    for (const auto& entry : tally.texts) lines.push_back(table.lines[entry.first]);
    for (const std::string& list : line_lists(lines)) {
        table.notes.push_back(
            say("column '%1' has cells such as '%2' that are no number of its kind. They were left empty: line %3.",
                column.name, tally.texts[0].second.text, list));
    }
}

}  // namespace

std::string unique_name(const std::string& name, std::set<std::string>& taken) {
    std::string unique = name;
    for (int copy = 2; !taken.insert(unique).second; ++copy) unique = name + " #" + std::to_string(copy);
    return unique;
}

void check_table_size(std::size_t columns, std::size_t rows, int line) {
    if (columns <= max_data_columns && columns * rows <= max_data_cells) return;
    throw Error(Problem{{.line = line},
                        say("the table has more than the limit of %1 columns or %2 cells.",
                            static_cast<double>(max_data_columns), static_cast<double>(max_data_cells))});
}

DataTable read_columns(const std::vector<Line>& lines, const Layout& layout, const Block& block,
                       const Dialect& dialect) {
    DataTable table;
    std::vector<Tally> tallies;
    std::vector<Cell> cells;
    for (const std::size_t row : block.rows) {
        read_cells(lines[row].text, layout.separator, cells);
        check_table_size(cells.size(), block.rows.size(), lines[row].number);
        tallies.resize(std::max(tallies.size(), cells.size()));
        for (std::size_t k = 0; k < cells.size(); ++k)
            tallies[k].take(cells[k], table.rows(), is_misfit(cells[k], k, layout));
        table.lines.push_back(lines[row].number);
    }
    if (dialect.separator.empty())
        refuse_split_decimals(tallies, lines[block.rows[0]], layout, block,
                              block.rows[0] > 0 ? &lines[block.rows[0] - 1] : nullptr);

    const std::vector<bool> settings = find_settings(tallies, block.header, table.rows());
    std::size_t points = 0;
    std::size_t commas = 0;
    for (const Tally& tally : tallies) {
        points += tally.points;
        commas += tally.commas;
    }
    std::map<std::size_t, ClockColumn> clocks = find_clocks(tallies, settings, table.rows());
    std::set<std::string> taken;
    std::vector<int> beside;
    for (std::size_t k = 0; k < tallies.size(); ++k) {
        Tally& tally = tallies[k];
        if (settings[k]) beside.push_back(static_cast<int>(k) + 1);
        if (settings[k] || tally.past_last == 0) continue;
        DataTable::Column column{column_name(tally, block.header, k, table, taken)};
        column.is_clock = clocks.contains(k);
        if (holds_clock(tally) && !column.is_clock) {
            table.columns.push_back(
                {column.name, "", std::vector<double>(table.rows(), NAN), texts_at(k, lines, layout, block)});
            continue;
        }
        column.unit = column.is_clock ? "s" : split_unit(column.name).unit;
        if (column.is_clock) tally.values = elapsed_seconds(std::move(clocks[k]), column.name, table.notes);
        if (!tally.is_text()) settle_marks(tally, column.name, likelier_mark(points, commas), dialect, table);
        column.values = std::move(tally.values);
        column.values.resize(table.rows(), NAN);
        place_texts(tally, column, table);
        table.columns.push_back(std::move(column));
    }
    for (const std::string& list : line_lists(beside))
        table.notes.push_back(say("left out as settings or remarks beside the data: the file's column %1.", list));
    return table;
}

}  // namespace oscilla::reading
