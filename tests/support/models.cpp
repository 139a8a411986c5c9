#include "tests/support/models.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/model/file_format.h"

namespace oscilla::test {

Document document_from(const std::string& json) {
    return read_document(trimmed(json).starts_with('{') ? json : R"({"oscilla": 1, )" + json + "}");
}

SharedPlant plant_from(const std::string& json) { return plant_from(document_from(json)); }

SharedPlant plant_from(Document document) { return runnable(assemble(std::move(document))); }

const std::vector<double>& Table::operator[](const std::string& name) const {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw std::out_of_range("the table has no column " + name);
    return columns.at(found - names.begin());
}

double Table::distance(const std::string& name, const std::function<double(double)>& expected) const {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::vector<double>& times = (*this)["t"];
    const std::vector<double>& values = (*this)[name];
    double worst = times.empty() ? infinity : 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        const double gap = std::abs(values[row] - expected(times[row]));
        worst = std::isnan(gap) ? infinity : std::max(worst, gap);
    }
    return worst;
}

double Table::peak(const std::string& name) const {
    return distance(name, [](double) { return 0.0; });
}

Table simulate(const SharedPlant& plant, double duration, double interval, std::vector<std::string> columns,
               double tolerance) {
    if (columns.empty()) columns = state_names(*plant->system);
    Table table{.names = {"t"}};
    table.names.insert(table.names.end(), columns.begin(), columns.end());
    table.columns.resize(table.names.size());
    tabulate(plant, {duration, interval, std::move(columns), {.tolerance = tolerance}},
             [&](std::span<const double> row) {
                 for (std::size_t k = 0; k < row.size(); ++k) table.columns[k].push_back(row[k]);
             });
    return table;
}

Table table_from_csv(const std::string& text) {
    Table table;
    for (const std::string& line : split(trimmed(text), '\n')) {
        const std::vector<std::string> cells = split(line, ',');
        if (table.names.empty()) {
            table.names = cells;
            table.columns.resize(cells.size());
            continue;
        }
        if (cells.size() != table.names.size()) throw std::length_error("a row of the wrong length: " + line);
        for (std::size_t k = 0; k < cells.size(); ++k) {
            table.columns[k].push_back(read_number(cells[k]).value_or(std::nan("")));
        }
    }
    return table;
}

std::string refusal_of(const std::function<void()>& work) {
    std::string text;
    try {
        work();
    } catch (const Error& error) {
        for (const Problem& problem : error.problems()) text += describe(problem) + '\n';
    }
    return text;
}

}  // namespace oscilla::test
