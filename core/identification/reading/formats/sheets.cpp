#include "core/identification/reading/formats/sheets.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/cells.h"

namespace oscilla::reading {
namespace {

std::size_t numbers_in(const DataTable& table) {
    std::size_t count = 0;
    for (const DataTable::Column& column : table.columns)
        count += std::ranges::count_if(column.values, [](double value) { return !std::isnan(value); });
    return count;
}

std::size_t named_sheet(const Sheets& sheets, const std::string& wanted) {
    if (const auto same = std::ranges::find(sheets, wanted, &Sheet::name); same != sheets.end())
        return same - sheets.begin();
    const double number = read_number(wanted).value_or(0);
    if (number >= 1 && number <= static_cast<double>(sheets.size())) return static_cast<std::size_t>(number) - 1;
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets) names.push_back(sheet.name);
    throw Error(say("there is no sheet '%1'. The file has: %2.", wanted, join(names, ", ")));
}

struct SheetChoice {
    std::size_t index = 0;
    std::optional<DataTable> table{};           ///< if it has been read already
    std::map<std::size_t, Problem> refusals{};  ///< of the sheets that hold no table
};

SheetChoice fullest_sheet(const Sheets& sheets, const Dialect& dialect) {
    const bool all_hidden = std::ranges::all_of(sheets, &Sheet::is_hidden);
    Dialect longest = dialect;
    longest.block = 0;
    SheetChoice choice;
    std::size_t most = 0;
    for (std::size_t k = 0; k < sheets.size(); ++k) {
        if (sheets[k].is_hidden && !all_hidden) continue;
        try {
            std::optional<DataTable> table;
            std::size_t count = 0;
            try {
                count = numbers_in(table.emplace(sheets[k].read(longest)));
            } catch (const Ambiguity& ambiguity) {  // the user is asked only if this sheet is chosen
                count = numbers_in(sheets[k].read(ambiguity.alternatives().back().dialect));
            }
            if (count <= most) continue;
            most = count;
            choice.index = k;
            choice.table = dialect == longest ? std::move(table) : std::nullopt;
        } catch (const Error& error) {
            choice.refusals.emplace(k, error.first());
        }
    }
    if (most > 0 || choice.refusals.empty()) return choice;
    std::vector<Problem> problems;
    for (const auto& [k, problem] : choice.refusals)
        problems.push_back({problem.place, say("sheet '%1': %2", sheets[k].name, problem.cause)});
    problems.resize(std::min<std::size_t>(problems.size(), 10));
    throw Error(problems);
}

}  // namespace

DataTable read_chosen_sheet(const Sheets& sheets, const Dialect& dialect) {
    constexpr std::size_t most_offered = 100;
    if (sheets.empty()) throw Error(say("the file holds no series of numbers."));
    if (sheets.size() == 1 && (dialect.sheet.empty() || sheets[0].name.empty())) return sheets[0].read(dialect);
    SheetChoice choice =
        dialect.sheet.empty() ? fullest_sheet(sheets, dialect) : SheetChoice{named_sheet(sheets, dialect.sheet)};
    DataTable table = choice.table ? std::move(*choice.table) : sheets[choice.index].read(dialect);
    std::vector<std::string> others;
    for (std::size_t k = 0; k < std::min(sheets.size(), most_offered); ++k) {
        if (k == choice.index) continue;
        const std::string& name = sheets[k].name;
        others.push_back(sheets[k].is_hidden ? spell(say("%1 (hidden)", name)) : name);
        if (choice.refusals.contains(k)) {
            table.notes.push_back(say("the sheet '%1' was passed over: %2", name, choice.refusals.at(k).cause));
        } else if (!sheets[k].is_hidden) {
            table.alternatives.push_back({say("Sheet '%1'", name), {.sheet = name}});
        }
    }
    if (!others.empty())
        table.notes.push_back(
            say("this is the sheet '%1'. The file also has: %2.", sheets[choice.index].name, join(others, ", ")));
    return table;
}

std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    for (const char letter : text) {
        if (letter != '\n' && letter != '\r') {
            cell.append(letter == '"' ? 2 : 1, letter);
        } else if (!cell.ends_with(' ')) {
            cell += ' ';
        }
    }
    return cell + '"';
}

std::string number_cell(double number) {
    if (!std::isfinite(number)) return {};
    // A fourth decimal keeps 1.234 from being taken for a thousand and more.
    const std::string text = exact_text(number);
    return read_cell(text).doubtful ? text + '0' : text;
}

}  // namespace oscilla::reading
