#include <cmath>
#include <map>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/identification/reading/columns.h"
#include "core/identification/reading/formats/formats.h"
#include "core/identification/reading/formats/series.h"

namespace oscilla::reading {
namespace {

/// Comments of the form "# key: value", and the numbers below them.
struct OctaveVariable {
    int line = 0;
    std::map<std::string, std::string> keys{};
    std::vector<double> numbers{};
};

std::vector<OctaveVariable> octave_variables(std::string_view text) {
    std::vector<OctaveVariable> all;
    for (const Line& line : split_lines(text)) {
        if (line.text.starts_with("# name: ")) all.push_back({line.number});
        if (all.empty()) continue;
        if (line.text.starts_with('#')) {
            if (const std::size_t colon = line.text.find(':'); colon != std::string_view::npos)
                all.back().keys.emplace(trimmed(line.text.substr(1, colon - 1)), trimmed(line.text.substr(colon + 1)));
            continue;
        }
        for (const std::string& word : split(line.text, ' ')) {
            if (!word.empty()) all.back().numbers.push_back(read_number(word).value_or(NAN));
        }
    }
    return all;
}

/// Not set if the numbers do not fill it.
std::optional<VariableSet::Array> octave_array(const std::string& name, OctaveVariable& variable) {
    const std::vector<double>& numbers = variable.numbers;
    const auto count = static_cast<double>(numbers.size());
    VariableSet::Array array{name, 1};
    if (variable.keys["type"].ends_with("range")) {  // the first, the limit and the step
        const double steps = count >= 3 ? std::floor((numbers[1] - numbers[0]) / numbers[2] + 1e-9) : NAN;
        if (!(steps < 1e8)) return std::nullopt;
        for (int k = 0; k <= steps; ++k) array.values.push_back(numbers[0] + k * numbers[2]);
    } else if (variable.keys.contains("ndims")) {  // the sides, then column after column
        if (count < 2 || numbers[0] < 0 || numbers[0] > count || numbers[0] != std::floor(numbers[0]) ||
            numbers[1] != std::floor(numbers[1]) || numbers[0] * numbers[1] != count - 2)
            return std::nullopt;
        array = {name, static_cast<std::size_t>(numbers[0]), {numbers.begin() + 2, numbers.end()}};
    } else if (count > 0) {  // row after row
        const double rows = read_number(variable.keys["rows"]).value_or(1);
        const double columns = read_number(variable.keys["columns"]).value_or(1);
        if (rows < 1 || columns < 1 || rows != std::floor(rows) || columns != std::floor(columns) ||
            rows * columns != count)
            return std::nullopt;
        array.rows = static_cast<std::size_t>(rows);
        for (std::size_t k = 0; k < numbers.size(); ++k)
            array.values.push_back(numbers[k % array.rows * static_cast<std::size_t>(columns) + k / array.rows]);
    }
    return array;
}

}  // namespace

Sheets octave_sheets(std::string_view text) {
    VariableSet variables;
    std::size_t cells = 0;
    for (OctaveVariable& variable : octave_variables(text)) {
        const std::string name = variable.keys["name"];
        const std::string type = variable.keys["type"];
        const auto is = [&](std::string_view word) { return type.find(word) != std::string::npos; };
        if (is("struct") || is("cell") || is("string")) continue;  // the members follow as variables of their own
        const bool is_plain = (is("matrix") || is("scalar") || is("range")) && !is("complex") && !is("sparse") &&
                              !is("diagonal") && !is("permutation") &&
                              (!variable.keys.contains("ndims") || variable.keys["ndims"] == "2");
        if (!is_plain) {
            variables.left_out.push_back(name);
            continue;
        }
        std::optional<VariableSet::Array> array = octave_array(name, variable);
        if (!array) throw Error(Problem{{.line = variable.line}, say("this .mat file is damaged. Save it again.")});
        cells += array->values.size();
        check_table_size(1, cells, variable.line);
        variables.arrays.push_back(std::move(*array));
    }
    return variable_sheets(variables);
}

}  // namespace oscilla::reading
