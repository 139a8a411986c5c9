#include "core/identification/data_table.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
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
    return read_table(is_example(source) ? example_data(source.substr(source.find(':') + 1))
                                         : read_file(path_from_utf8(source), max_data_mb),
                      dialect);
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
