#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/workbook.h"

namespace oscilla {
namespace reading {
namespace {

Message skip_note(Skip reason, const std::string& lines) {
    switch (reason) {
        case Skip::above: return say("skipped as titles or settings above the table: line %1.", lines);
        case Skip::below: return say("skipped as text below the table: line %1.", lines);
        case Skip::no_data: return say("skipped as no data: line %1.", lines);
        case Skip::cut_off: return say("skipped because the file ends in the middle of it: line %1.", lines);
        case Skip::wrong_width: return say("skipped for more or fewer cells than the other rows have: line %1.", lines);
        case Skip::other_table: return say("skipped as part of another table: line %1.", lines);
    }
    return {};
}

void note_skipped(const Block& block, const Dialect& dialect, DataTable& table) {
    constexpr int most_offered = 30;
    std::vector<Message> notes;
    if (block.starts.size() > 1) {
        notes.push_back(say("the file holds %1 tables, one below the other. This is number %2, from line %3.",
                            static_cast<double>(block.starts.size()), block.number, block.starts[block.number - 1]));
    }
    for (int k = 1; k <= std::min<std::ptrdiff_t>(std::ssize(block.starts), most_offered); ++k) {
        if (k == block.number) continue;
        table.alternatives.push_back({say("Table %1, from line %2", k, block.starts[k - 1]), dialect});
        table.alternatives.back().dialect.block = k;
    }
    for (const auto& [reason, lines] : block.skipped) {
        for (const std::string& list : line_lists(lines)) notes.push_back(skip_note(reason, list));
    }
    table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
}

/// A sample interval that is stated in place of times becomes a first column.
void add_stated_times(const Timing& timing, DataTable& table) {
    const auto holds_times = [&](const DataTable::Column& column) {
        if (column.is_clock || names_time(column.name) || column.name == "t (s)") return true;
        const double step = (column.values.back() - column.values.front()) / static_cast<double>(table.rows() - 1);
        return std::abs(step - timing.interval) < 0.05 * timing.interval;
    };
    if (timing.interval == 0 || std::ranges::any_of(table.columns, holds_times)) return;
    if (!std::isfinite(timing.start + static_cast<double>(table.rows()) * timing.interval)) return;
    DataTable::Column times{"t (s)", "s"};
    for (std::size_t row = 0; row < table.rows(); ++row)
        times.values.push_back(rounded(timing.start + static_cast<double>(row) * timing.interval, 14));
    table.columns.insert(table.columns.begin(), std::move(times));
    table.notes.push_back(say("the times in the first column follow from the sample interval of %1 s in line %2.",
                              timing.interval, timing.line));
}

DataTable read_text(std::string_view text, const Dialect& dialect) {
    constexpr std::size_t most_settings = 400;
    constexpr std::size_t most_settings_beside = 60;
    const std::vector<Line> lines = split_lines(text);
    const Layout layout = infer_layout(lines, dialect);
    const bool ends_open = lines.back().text.data() + lines.back().text.size() == text.data() + text.size();
    const Block block = find_block(lines, layout, dialect, ends_open);
    DataTable table = read_columns(lines, layout, block, dialect);
    if (std::ranges::all_of(table.columns, &DataTable::Column::is_text))
        throw Error(say("the file holds no column of numbers."));
    note_skipped(block, dialect, table);
    const std::size_t first = block.rows[0] - std::min(block.rows[0], most_settings);
    const std::size_t end = std::min(block.rows[0] + most_settings_beside, block.rows.back() + 1);
    add_stated_times(stated_timing(std::span(lines).subspan(first, end - first), layout.separator), table);
    return table;
}

DataTable read_workbook(std::string_view bytes, const Dialect& dialect) {
    const Sheet sheet = read_sheet(bytes, dialect.sheet);
    Dialect tabbed = dialect;
    tabbed.separator = "tab";
    DataTable table = read_text(sheet.text, tabbed);
    if (!sheet.others.empty())
        table.notes.push_back(
            say("this is the sheet '%1'. The workbook also has: %2.", sheet.name, join(sheet.others, ", ")));
    for (const std::string& name : sheet.others)
        table.alternatives.push_back({say("Sheet '%1'", name), {.sheet = name}});
    return table;
}

}  // namespace
}  // namespace reading

DataTable read_table(std::string bytes, const Dialect& dialect) {
    if (!dialect.decimal.empty() && dialect.decimal != "point" && dialect.decimal != "comma")
        throw Error(say("there is no decimal mark '%1'. Use point or comma.", dialect.decimal));
    if (bytes.starts_with("PK\x03\x04")) return reading::read_workbook(bytes, dialect);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw Error(say("this is an old .xls workbook, or one with a password. Save it as .xlsx or CSV."));
    std::string text = decode_text(std::move(bytes));
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);  // what a logger pads its file with
    const std::string_view head = std::string_view(text).substr(0, 4096);
    const auto controls =
        std::ranges::count_if(head, [](char letter) { return static_cast<unsigned char>(letter) < '\t'; });
    if (controls > 2 + std::ssize(head) / 50)
        throw Error(say("this is no text file and no .xlsx workbook. Export the measurements as CSV or text."));
    return reading::read_text(text, dialect);
}

}  // namespace oscilla
