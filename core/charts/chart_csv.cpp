#include "core/charts/chart_csv.h"

#include <algorithm>
#include <cmath>

#include "core/base/csv.h"
#include "core/base/message.h"
#include "core/base/numbers.h"

namespace oscilla {
namespace {

struct CsvColumns {
    std::vector<std::string> names;
    std::vector<std::vector<double>> values;

    void add(const std::string& name, const std::string& unit, std::vector<double> column) {
        names.push_back(unit.empty() ? name : name + " (" + unit + ")");
        values.push_back(std::move(column));
    }
};

std::string name_or(const Notation& name, const std::string& otherwise) {
    return name.empty() ? otherwise : plain_text(name);
}

std::vector<double> cell_centres(const Axis& axis, double low, double high, int count) {
    std::vector<double> centres;
    for (int k = 0; k < count; ++k) {
        const double share = (k + 0.5) / count;
        centres.push_back(
            rounded(axis.logarithmic ? low * std::pow(high / low, share) : std::lerp(low, high, share), 12));
    }
    return centres;
}

/// Sums of steps leave 0.09999999999999999 where 0.1 is meant.
std::vector<double> without_dust(std::vector<double> places) {
    for (double& place : places) place = std::isfinite(place) ? rounded(place, 13) : place;
    return places;
}

void add_map_columns(CsvColumns& columns, const Chart& chart, const ColourMap& map) {
    columns.add(name_or(chart.x.name, "x"), chart.x.unit, cell_centres(chart.x, map.x_low, map.x_high, map.columns));
    auto cell = map.values.begin();
    for (const double y : cell_centres(chart.y, map.y_low, map.y_high, map.rows)) {
        std::vector<double> row(cell, cell + map.columns);
        cell += map.columns;
        for (double& value : row) value = std::isfinite(value) ? rounded(value, 7) : value;  // all that a float holds
        const std::string place =
            name_or(chart.y.name, "y") + " = " + rounded_text(y, 6) + (chart.y.unit.empty() ? "" : " ");
        columns.add(name_or(map.bar.name, "value") + " at " + place + chart.y.unit, map.bar.unit, std::move(row));
    }
}

/// Quoted cells keep their commas.
std::string with_semicolons(std::string header) {
    bool is_quoted = false;
    for (char& letter : header) {
        if (letter == '"') is_quoted = !is_quoted;
        if (letter == ',' && !is_quoted) letter = ';';
    }
    return header;
}

}  // namespace

std::string chart_csv(const Chart& chart, bool decimal_comma) {
    if (chart.diagram) throw Error(say("a block diagram has no numbers to export. Export it as a figure."));
    CsvColumns columns;
    if (chart.map) add_map_columns(columns, chart, *chart.map);
    const std::vector<double>* last_x = nullptr;
    for (const Curve& curve : chart.curves) {
        // Rings on the points of a line, as on a mode shape, repeat its numbers.
        const bool only_marks = curve.name.empty() && curve.style == CurveStyle::rings &&
                                std::any_of(chart.curves.data(), &curve, [&](const Curve& line) {
                                    return line.style == CurveStyle::solid && line.x == curve.x && line.y == curve.y;
                                });
        if (curve.x.empty() || only_marks) continue;
        if (last_x == nullptr || *last_x != curve.x)
            columns.add(name_or(chart.x.name, "x"), chart.x.unit, without_dust(curve.x));
        last_x = &curve.x;
        columns.add(name_or(curve.name, name_or(chart.y.name, "y")), chart.y.unit, curve.y);
    }
    if (decimal_comma) {
        for (std::string& name : columns.names) std::ranges::replace(name, ';', ',');
    }
    std::size_t count = 0;
    for (const std::vector<double>& column : columns.values) count = std::max(count, column.size());
    std::string rows;
    std::vector<double> row(columns.values.size());
    for (std::size_t k = 0; k < count; ++k) {
        std::ranges::transform(columns.values, row.begin(),
                               [k](const auto& column) { return k < column.size() ? column[k] : NAN; });
        append_csv_row(rows, row);
    }
    if (!decimal_comma) return csv_header(columns.names) + rows;
    std::ranges::replace(rows, ',', ';');
    std::ranges::replace(rows, '.', ',');
    return "\xEF\xBB\xBF" + with_semicolons(csv_header(columns.names)) + rows;
}

}  // namespace oscilla
