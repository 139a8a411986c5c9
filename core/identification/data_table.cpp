#include "core/identification/data_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/formats/file_kind.h"
#include "core/identification/reading/headings.h"
#include "core/model/examples.h"

namespace oscilla {
namespace {

std::string example_data(const std::string& name) {
    const std::vector<std::pair<std::string, std::vector<const char*>>> built_in{
#include "example_data.inc"
    };
    std::vector<std::string> names;
    for (const auto& [known, lines] : built_in) {
        if (known == name) return join({lines.begin(), lines.end()}, "\n");
        names.push_back(known);
    }
    throw Error(say("there are no such example data. There are: %1.", join(names, ", ")));
}

/// Judges a large file by some lines from its middle and by its count of lines, before any memory goes on the whole.
void check_size_by_sample(const std::filesystem::path& path, const Dialect& dialect) {
    std::string block(std::size_t{1} << 18U, '\0');
    std::error_code sizeless;
    const std::uintmax_t size = std::filesystem::file_size(path, sizeless);
    if (sizeless || size < 8 * block.size() || size > max_data_mb << 20U) return;
    std::ifstream file(path, std::ios::binary);
    const auto read_block = [&] {
        file.read(block.data(), std::ssize(block));
        return std::string_view(block).substr(0, file.gcount());
    };
    if (reading::kind_of_file(read_block()) != reading::FileKind::text) return;
    file.seekg(static_cast<std::streamoff>(size / 2));
    const std::vector<reading::Line> lines = reading::split_lines(read_block());
    if (lines.size() < 3) return;
    std::size_t columns = 0;
    try {
        columns = reading::infer_layout({lines.begin() + 1, lines.end() - 1}, dialect)
                      .typical.size();  // the outer ones are cut
    } catch (const Error&) {
        return;  // the whole file may settle what these lines do not
    }
    std::size_t rows = 0;
    for (file.seekg(0); file && size > max_data_cells;) {
        const std::string_view text = read_block();
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++rows;
    }
    reading::check_table_size(columns, rows);
}

}  // namespace

int DataTable::find(const std::string& column) const {
    const std::string wanted(trimmed(column));
    std::vector<std::string> names;
    for (const Column& known : columns) names.push_back(known.name);
    if (const auto same = std::ranges::find(names, wanted); same != names.end())
        return static_cast<int>(same - names.begin());
    const auto count = static_cast<double>(columns.size());
    if (const std::optional<double> number = read_number(wanted)) {
        if (*number >= 1 && *number <= count && *number == std::floor(*number)) return static_cast<int>(*number) - 1;
        throw Error(say("there is no column %1: the table has the columns 1 to %2.", wanted, count));
    }
    const auto fits = [&](const std::string& name) { return reading::split_unit(name).name == wanted; };
    if (std::ranges::count_if(names, fits) == 1)
        return static_cast<int>(std::ranges::find_if(names, fits) - names.begin());
    const std::string guess = nearest_word(wanted, names);
    throw Error(guess.empty() ? say("there is no column '%1'. The table has: %2.", wanted, join(names, ", "))
                              : say("there is no column '%1'. Did you mean '%2'? The table has: %3.", wanted, guess,
                                    join(names, ", ")));
}

DataTable load_table(const std::string& source, const Dialect& dialect) {
    if (is_example(source)) return read_table(example_data(source.substr(source.find(':') + 1)), dialect);
    check_size_by_sample(path_from_utf8(source), dialect);
    return read_table(read_file(path_from_utf8(source), max_data_mb), dialect);
}

void append_table_row(std::string& text, const DataTable& table, std::size_t row) {
    for (const DataTable::Column& column : table.columns) {
        if (column.is_text() && !column.texts[row].empty()) {
            text += csv_header(std::array{column.texts[row]});
            text.pop_back();
        } else if (std::isfinite(column.values[row])) {
            append_exact(text, column.values[row]);
        }
        text += ',';
    }
    text.back() = '\n';
}

std::vector<std::string> line_lists(const std::vector<int>& lines) {
    constexpr std::size_t longest = 160;
    std::vector<std::string> lists;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] <= lines[last] + 1) ++last;
        if (lists.empty() || lists.back().size() > longest) lists.emplace_back();
        lists.back() += (lists.back().empty() ? "" : ", ") + std::to_string(lines[first]);
        if (lines[last] > lines[first]) lists.back() += "–" + std::to_string(lines[last]);
    }
    return lists;
}

}  // namespace oscilla
