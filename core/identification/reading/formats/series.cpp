#include "core/identification/reading/formats/series.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/text_table.h"

namespace oscilla::reading {
namespace {

bool is_empty_series(const DataTable::Column& series) {
    return std::ranges::none_of(series.values, [](double value) { return std::isfinite(value); }) &&
           std::ranges::all_of(series.texts, &std::string::empty);
}

/// The samples of a matrix run along the side that is as long as a vector of times, or else along the longer side.
bool samples_run_down(const VariableSet::Array& matrix, const std::set<std::size_t>& counts_of_times) {
    const std::size_t columns = matrix.values.size() / matrix.rows;
    if (counts_of_times.contains(matrix.rows) != counts_of_times.contains(columns) && matrix.rows > 1 && columns > 1)
        return counts_of_times.contains(matrix.rows);
    return matrix.rows >= columns;
}

void add_series(const VariableSet::Array& matrix, bool runs_down, SeriesList& all) {
    const std::size_t length = runs_down ? matrix.rows : matrix.values.size() / matrix.rows;
    const std::size_t count = matrix.values.size() / length;
    for (std::size_t k = 0; k < count && all.size() <= max_data_columns; ++k) {
        DataTable::Column series{count == 1 ? matrix.name : matrix.name + " " + std::to_string(k + 1)};
        for (std::size_t row = 0; row < length; ++row)
            series.values.push_back(matrix.values[runs_down ? k * length + row : row * count + k]);
        all.push_back(std::move(series));
    }
}

}  // namespace

DataTable table_of_series(SeriesList all) {
    std::erase_if(all, is_empty_series);
    if (std::ranges::all_of(all, &DataTable::Column::is_text)) throw Error(say("the file holds no series of numbers."));
    std::size_t rows = 0;
    for (const DataTable::Column& series : all) rows = std::max({rows, series.values.size(), series.texts.size()});
    check_table_size(all.size(), rows);
    DataTable table{std::move(all)};
    for (std::size_t row = 0; row < rows; ++row) table.lines.push_back(static_cast<int>(row) + 1);
    std::set<std::string> taken;
    for (DataTable::Column& column : table.columns) {
        std::ranges::replace_if(
            column.name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
        const std::string name(trimmed(column.name));
        column.name = unique_name(name.empty() ? "column " + std::to_string(taken.size() + 1) : name, taken);
        if (column.unit.empty()) column.unit = split_unit(name).unit;
        column.values.resize(rows, NAN);
        std::ranges::replace_if(
            column.values, [](double value) { return std::isinf(value); }, NAN);
        if (column.is_text()) column.texts.resize(rows);
    }
    return table;
}

std::string name_with_unit(const std::string& name, const std::string& unit) {
    const Heading own = split_unit(name);
    const bool has_unit =
        own.unit == unit_symbol(unit) || (is_unit(own.unit) && name.find_first_of("([") != std::string::npos);
    return unit.empty() || has_unit ? name : name + " (" + unit + ")";
}

Sheets variable_sheets(const VariableSet& variables) {
    Timing timing;
    std::set<std::size_t> counts_of_times;
    for (const VariableSet::Array& array : variables.arrays) {
        if (names_time(array.name)) counts_of_times.insert(array.values.size());
        if (array.values.size() != 1) continue;
        const std::string field = array.name.substr(array.name.rfind('.') + 1);
        // `x0` is a system's initial state here, and `Ts` its sample time.
        if (lower_case(field) != "x0")
            note_setting(field == "Ts" ? "dt" : field, {.kind = Cell::Kind::number, .value = array.values[0]}, 0,
                         timing);
    }
    std::map<std::size_t, SeriesList, std::greater<>> by_length;
    for (const VariableSet::Array& array : variables.arrays) {
        if (array.values.size() < 2) continue;
        const bool runs_down = samples_run_down(array, counts_of_times);
        add_series(array, runs_down, by_length[runs_down ? array.rows : array.values.size() / array.rows]);
    }
    std::vector<Message> notes;
    if (!variables.left_out.empty())
        notes.push_back(
            say("only vectors and matrices of real numbers are read, also within structs and cells. Left out: %1.",
                join(variables.left_out, ", ")));
    if (by_length.empty() && !notes.empty()) throw Error(notes[0]);
    Sheets sheets;
    std::set<std::string> taken;
    for (auto& entry : by_length) {
        SeriesList& all = entry.second;
        const auto is_time = [](const DataTable::Column& series) { return names_time(series.name); };
        if (std::ranges::count_if(all, is_time) == 1) std::ranges::stable_partition(all, is_time);
        std::string name = unique_name(all[0].name, taken);
        sheets.push_back({std::move(name), [series = std::move(all), timing, notes](const Dialect&) {
                              DataTable table = table_of_series(series);
                              table.notes = notes;
                              if (add_stated_times(timing, table))
                                  table.notes.push_back(say(
                                      "the times in the first column follow from the file's sample interval of %1 s.",
                                      timing.interval));
                              return table;
                          }});
    }
    return sheets;
}

}  // namespace oscilla::reading
