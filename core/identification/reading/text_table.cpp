#include "core/identification/reading/text_table.h"

#include <algorithm>
#include <cmath>

#include "core/base/numbers.h"
#include "core/identification/reading/columns.h"

namespace oscilla::reading {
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

}  // namespace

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

bool add_stated_times(const Timing& timing, DataTable& table) {
    const auto holds_times = [&](const DataTable::Column& column) {
        if (column.is_clock || names_time(column.name) || column.name == "t (s)") return true;
        const double step = (column.values.back() - column.values.front()) / static_cast<double>(table.rows() - 1);
        return std::abs(step - timing.interval) < 0.05 * timing.interval;
    };
    if (timing.interval == 0 || std::ranges::any_of(table.columns, holds_times)) return false;
    if (!std::isfinite(timing.start + static_cast<double>(table.rows()) * timing.interval)) return false;
    DataTable::Column times{"t (s)", "s"};
    for (std::size_t row = 0; row < table.rows(); ++row)
        times.values.push_back(rounded(timing.start + static_cast<double>(row) * timing.interval, 14));
    table.columns.insert(table.columns.begin(), std::move(times));
    return true;
}

DataTable read_text_table(std::string_view text, const Dialect& dialect) {
    constexpr std::size_t most_settings = 400;
    constexpr std::size_t most_settings_beside = 60;
    const std::vector<Line> lines = split_lines(text);
    const Layout layout = infer_layout(lines, dialect);
    const Block block = find_block(lines, layout, dialect, ends_open(text));
    DataTable table = read_columns(lines, layout, block, dialect);
    if (std::ranges::all_of(table.columns, &DataTable::Column::is_text))
        throw Error(say("the file holds no column of numbers."));
    note_skipped(block, dialect, table);
    const std::size_t first = block.rows[0] - std::min(block.rows[0], most_settings);
    const std::size_t end = std::min(block.rows[0] + most_settings_beside, block.rows.back() + 1);
    const Timing timing = stated_timing(std::span(lines).subspan(first, end - first), layout.separator);
    if (add_stated_times(timing, table))
        table.notes.push_back(say("the times in the first column follow from the sample interval of %1 s in line %2.",
                                  timing.interval, timing.line));
    return table;
}

}  // namespace oscilla::reading
