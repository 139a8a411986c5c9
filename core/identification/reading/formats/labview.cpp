#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/numbers.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/series.h"
#include "core/identification/reading/text_table.h"

/// A LabVIEW measurement file is a header and then segments, each of which may have a header of its own. A line of a
/// header is a tag, followed by a value above each channel's column.
namespace oscilla::reading {
namespace {

constexpr std::string_view end_of_header = "***End_of_Header***";

/// Rows with no header between them.
struct Segment {
    std::map<std::string_view, std::vector<Cell>> tags;  ///< their whole lines; "X_Value" is the line of names
    std::vector<std::size_t> rows{};                     ///< indices into the lines
    double shift = 0;                                    ///< added to its times, to follow the segment before

    [[nodiscard]] Cell tag(std::string_view name, std::size_t place) const {
        const auto found = tags.find(name);
        return found != tags.end() && place < found->second.size() ? found->second[place] : Cell{};
    }
    [[nodiscard]] double number(std::string_view name, std::size_t place, double otherwise) const {
        const Cell cell = tag(name, place);
        return cell.is_value() ? cell.value : otherwise;
    }
    /// The time of a channel's sample by the header alone.
    [[nodiscard]] double stated_time(std::size_t place, std::size_t sample) const {
        return number("X0", place, number("X0", 1, 0)) +
               static_cast<double>(sample) * number("Delta_X", place, number("Delta_X", 1, NAN));
    }
    /// When it was recorded, s.
    [[nodiscard]] double stamp() const { return number("Date", 1, 0) + number("Time", 1, 0); }
    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (std::size_t k = 0; tags.contains("X_Value") && k < tags.at("X_Value").size(); ++k)
            all.push_back(name_with_unit(cell_text(tag("X_Value", k)), k > 0 ? cell_text(tag("Y_Unit_Label", k)) : ""));
        return all;
    }
};

/// Segments that make one record.
using Recording = std::vector<Segment>;

class LabviewReader {
public:
    LabviewReader(std::vector<Line> lines, char separator) : lines_(std::move(lines)), separator_(separator) {}

    DataTable read(const Dialect& dialect, bool is_open) {
        std::vector<Segment> segments = find_segments();
        if (segments.empty()) throw Error(say("the file holds no rows of numbers."));
        if (is_open && is_cut_off(segments.back().rows, lines_, separator_)) {
            block_.skipped[Skip::cut_off].push_back(lines_.back().number);
            segments.back().rows.pop_back();
        }
        const std::vector<Recording> all = join_segments(std::move(segments));
        if (dialect.block > std::ssize(all))
            throw Error(
                say("there is no table %1: the file holds %2.", dialect.block, static_cast<double>(all.size())));
        const auto chosen =
            dialect.block > 0 ? all.begin() + dialect.block - 1 : std::ranges::max_element(all, {}, row_count);
        block_.number = static_cast<int>(chosen - all.begin()) + 1;
        for (const Recording& recording : all) block_.starts.push_back(lines_[recording[0].rows[0]].number);
        DataTable table = table_of(*chosen);
        note_skipped(block_, dialect, table);
        return table;
    }

private:
    static std::size_t row_count(const Recording& recording) {
        std::size_t count = 0;
        for (const Segment& segment : recording) count += segment.rows.size();
        return count;
    }

    std::vector<Segment> find_segments() {
        std::vector<Segment> segments;
        Segment next;  // a tag that a header leaves out keeps its value
        std::vector<Cell> cells;
        bool has_header = true;
        bool is_special = false;
        for (std::size_t k = 0; k < lines_.size(); ++k) {
            read_cells(lines_[k].text, separator_, cells);
            const std::string_view tag = cells[0].text;
            is_special = tag == "***Start_Special***" || (is_special && tag != "***End_Special***");
            if (is_special || std::ranges::all_of(cells, &std::string_view::empty, &Cell::text)) continue;
            if (cells[0].kind == Cell::Kind::text) {
                if (is_among(tag, " Channels Date Time X0 Delta_X X_Dimension X_Unit_Label Y_Unit_Label X_Value ")) {
                    next.tags[tag] = cells;
                    has_header = true;
                } else if (!has_header && !tag.starts_with("***")) {
                    block_.skipped[Skip::no_data].push_back(lines_[k].number);
                }
            } else if (next.tags.contains("X_Value")) {
                if (std::exchange(has_header, false)) segments.push_back(next);
                segments.back().rows.push_back(k);
            }
        }
        return segments;
    }

    /// From the file's own column, if it has one.
    [[nodiscard]] double time_at(const Segment& segment, std::size_t sample) const {
        const std::string_view text = lines_[segment.rows[sample]].text;
        const Cell own = read_cell(text.substr(0, text.find(separator_)));
        return own.is_value() ? own.value : segment.stated_time(1, sample);
    }

    /// With relative times, a segment's own go on from those before. With absolute ones they begin again, and the time
    /// stamps tell how far apart the segments are. A pause of more than a second and a segment's length ends a record.
    std::vector<Recording> join_segments(std::vector<Segment> segments) const {
        std::vector<Recording> all;
        for (Segment& segment : segments) {
            if (all.empty() || all.back().back().names() != segment.names()) {
                all.push_back({std::move(segment)});
                continue;
            }
            const Segment& before = all.back().back();
            const double first = time_at(before, 0);
            const double last = time_at(before, before.rows.size() - 1);
            const double start = time_at(segment, 0);
            const double step = before.rows.size() > 1 ? (last - first) / static_cast<double>(before.rows.size() - 1)
                                                       : before.number("Delta_X", 1, 0);
            const double elapsed = std::round((segment.stamp() - before.stamp()) * 1e6) / 1e6;
            const double pause = elapsed - (last - first) - step;
            const bool has_own_times = lines_[segment.rows[0]].text[0] != separator_;
            if (start > last) {
                segment.shift = before.shift;
            } else if (before.rows.size() == 1 && elapsed > 0) {
                segment.shift = before.shift + first + elapsed - start;
            } else if (pause > std::max(last - first, 1.0) || elapsed < 0 || (elapsed == 0 && has_own_times)) {
                all.emplace_back();
            } else {
                segment.shift = before.shift + last + step + (pause > step / 2 ? pause : 0) - start;
            }
            all.back().push_back(std::move(segment));
        }
        return all;
    }

    /// For the channel in that place, from `X0` and `Delta_X`.
    static std::vector<double> stated_times(const Recording& recording, std::size_t place) {
        std::vector<double> times;
        for (const Segment& segment : recording) {
            for (std::size_t k = 0; k < segment.rows.size(); ++k)
                times.push_back(rounded(segment.shift + segment.stated_time(place, k), 14));
        }
        return times;
    }

    /// Empty if the channel's x is not time, as that of a spectrum.
    static std::string time_unit(const Segment& segment, std::size_t place) {
        const std::string dimension = lower_case(segment.tag("X_Dimension", place).text);
        if (!dimension.empty() && !names_time(dimension)) return {};
        const std::string unit = split_unit("x (" + cell_text(segment.tag("X_Unit_Label", place)) + ")").unit;
        return is_unit(unit) ? unit : "s";
    }

    /// A series for each name.
    SeriesList read_cells_of(const Recording& recording, std::vector<int>& line_numbers) const {
        SeriesList all;
        for (std::string& name : recording[0].names()) all.push_back({std::move(name)});
        check_table_size(all.size(), row_count(recording), lines_[recording[0].rows[0]].number);
        std::vector<Cell> cells;
        for (const Segment& segment : recording) {
            for (const std::size_t row : segment.rows) {
                line_numbers.push_back(lines_[row].number);
                read_cells(lines_[row].text, separator_, cells);
                cells.resize(all.size());
                for (std::size_t k = 0; k < all.size(); ++k) {
                    const double value = cells[k].is_value() ? cells[k].value : NAN;
                    if (all[k].name == "Comment") {
                        all[k].texts.push_back(cell_text(cells[k]));
                    } else if (all[k].name == "X_Value" && segment.shift != 0 && !std::isnan(value)) {
                        all[k].values.push_back(rounded(value + segment.shift, 14));
                    } else {
                        all[k].values.push_back(value);
                    }
                }
            }
        }
        return all;
    }

    [[nodiscard]] DataTable table_of(const Recording& recording) const {
        const auto has_values = [](const DataTable::Column& series) {
            return std::ranges::any_of(series.values, [](double value) { return !std::isnan(value); });
        };
        std::vector<int> line_numbers;
        SeriesList own = read_cells_of(recording, line_numbers);
        const bool has_own_times = has_values(own[0]);
        SeriesList all;
        std::vector<double> last_times;
        for (std::size_t k = 0; k < own.size(); ++k) {
            if (own[k].name == "X_Value") {
                own[k].unit = time_unit(recording[0], k + 1);
            } else if (!has_own_times && has_values(own[k])) {
                // Channels may differ in their rates. Then each gets its own times, to its left.
                if (std::vector<double> times = stated_times(recording, k); times != last_times) {
                    const std::string unit = time_unit(recording[0], k);
                    all.push_back({unit.empty() ? "X_Value" : "t (" + unit + ")", unit, times});
                    last_times = std::move(times);
                }
            }
            all.push_back(std::move(own[k]));
        }
        DataTable table = table_of_series(std::move(all));
        table.lines = std::move(line_numbers);
        if (!last_times.empty() && std::isfinite(last_times[0]))
            table.notes.push_back(say("the times follow from X0 and Delta_X in the file's headers."));
        if (std::ranges::any_of(recording, [](const Segment& segment) { return segment.shift != 0; }))
            table.notes.push_back(
                say("the times begin again in each segment. The segments were put one after the other, with the pauses "
                    "that their time stamps show."));
        return table;
    }

    std::vector<Line> lines_;
    char separator_;
    Block block_;
};

}  // namespace

DataTable read_text(std::string_view text, const Dialect& dialect) {
    constexpr std::string_view names = "X_Value";
    const std::string_view head = text.substr(0, std::size_t{1} << 18U);
    const std::size_t at = head.find(names, head.find(end_of_header));
    const std::size_t after = at == std::string_view::npos ? at : head.find_first_not_of('"', at + names.size());
    if (after == std::string_view::npos || std::string_view("\t,;").find(head[after]) == std::string_view::npos)
        return read_text_table(text, dialect);
    return LabviewReader(split_lines(text), head[after]).read(dialect, ends_open(text));
}

}  // namespace oscilla::reading
